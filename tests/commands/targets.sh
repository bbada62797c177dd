#!/bin/sh
# Embedded targets and one that is not shipped, from the target to running code.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

EMBEDDED=$ROOT/tests/data/embedded

# firmware_runs_vector_code EXTENSION VLEN: on a core that has that extension and no more.
firmware_runs_vector_code() {
    tool "$RVV_CC" -O2 -static -Ibundle -DVLEN="$2" \
        -DEXTENSION="RVK_EXTENSION_$(echo "$1" | tr '[:lower:]' '[:upper:]')" \
        "$EMBEDDED/firmware.c" bundle/rvk.c -lm -o firmware
    case $1 in zve32*) elen=32 ;; *) elen=64 ;; esac
    run_riscv "$1=true,vext_spec=v1.0,vlen=$2,elen=$elen" ./firmware >ran
    grep -x 'blend_s32_.*_m[1248]' ran
}

zve32x() {
    rvvgen vendor --target zve32x --bare-metal --templates "$EMBEDDED" \
        --kernels blend,max_pool_s8,add_f32 -o bundle
    expect_contains bundle/rvk.c __riscv_vmax_vv_i8
    expect_lacks bundle/rvk.c vfloat32
    firmware_runs_vector_code zve32x 64
    rvvgen check bundle
}

# At VLEN 64, a pack of four floats needs two registers.
zve32f_with_a_pack_wider_than_a_register() {
    rvvgen vendor --target zve32f --bare-metal --lmul 1 --templates "$EMBEDDED" \
        --kernels blend,quantize_f32_s8_multiply_away,depthwise_f32_relu,add_f64 -o bundle
    expect_contains bundle/rvk.c vfloat32m1_t
    expect_lacks bundle/rvk.c vfloat64
    firmware_runs_vector_code zve32f 64
    rvvgen check bundle
}

a_target_that_is_not_shipped() {
    cp -r "$EMBEDDED" kernels
    cat >board.lua <<'END'
return {
  extension = "zve64f",
  vlens = { 512, 4096 },
  lmuls = { "mf2", 2 },
  kernels = { "blend", "sum_f32", "dequantize_s8_f32" },
  templates = { "kernels" },
}
END
    rvvgen vendor --target board.lua --bare-metal -o bundle
    expect_lacks bundle/rvk.c m4_t
    firmware_runs_vector_code zve64f 512
    rvvgen check bundle >report 2>&1 || fail "$(cat report)"
    [ -z "$QEMU" ] || expect_contains report 4096
}

check "Zve32x" zve32x
check "Zve32f, with a pack wider than a register" zve32f_with_a_pack_wider_than_a_register
check "a target that is not shipped" a_target_that_is_not_shipped
finish
