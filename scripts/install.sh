#!/bin/sh
# `ninja install`: copies what was built to $DESTDIR and configure's prefix.
set -eu
# shellcheck source=/dev/null
. ./build/tools.sh
# shellcheck source=common.sh
. ./scripts/common.sh
top=${DESTDIR:-}$PREFIX

# put MODE FILE PLACE
put() {
    echo "installing $top/$3"
    install -D -m "$1" "$2" "$top/$3"
}

put_with_version() { sed "s/@VERSION@/$VERSION/" "$1" | put 644 /dev/stdin "$2"; }

put 755 build/rvvgen bin/rvvgen
put_with_version docs/rvvgen.1 share/man/man1/rvvgen.1
put 644 LICENSE share/doc/rvvgen/LICENSE

if [ -z "$RVV_CC" ]; then
    echo "The riscv64 library is left out: configure found no compiler for it."
    exit
fi
put 644 build/librvk.a lib/librvk.a
put 755 build/rvk-tune lib/rvvgen/rvk-tune
put 644 generated/rvk.h include/rvk.h
for header in runtime/adapters/*.h; do
    put 644 "$header" "include/rvk_${header##*/}"
done
put_with_version packaging/rvk.pc lib/pkgconfig/rvk.pc
put 644 packaging/rvk-config.cmake lib/cmake/rvk/rvk-config.cmake
put_with_version packaging/rvk-config-version.cmake lib/cmake/rvk/rvk-config-version.cmake
