#!/bin/sh
# Kernels that move several elements as one word do so only at aligned addresses.
# shellcheck source=tests/lib.sh
. "$(dirname "$0")/../lib.sh"

KERNELS=$SCRATCH/kernels
check_kernels() { rvvgen check "$KERNELS" --work "$SCRATCH/work" --alignment --machines "$MACHINE" "$@"; }
if [ "$(uname -m)" = riscv64 ]; then MACHINE=native; else MACHINE=v256; fi

accesses_are_aligned() {
    rvvgen generate --all --lmul 4 -o "$KERNELS" \
        --kernels 'max_pool*,average_pool_s8_floor,depthwise_quantized_s8_away,depthwise_f??_relu,convolve*'
    check_kernels --kernels '*'
}

a_missing_guard_is_caught() {
    sed -E '/uintptr_t/ s/% [248] /% 1 /' "$KERNELS/max_pool_s8.c" >unguarded.c
    mv unguarded.c "$KERNELS/max_pool_s8.c"
    expect_status 1 check_kernels --kernels max_pool
    expect_contains stdout "made a misaligned access"
}

check "vector accesses are aligned to their elements" accesses_are_aligned
check "a missing guard is caught" a_missing_guard_is_caught
finish
