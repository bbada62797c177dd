#!/bin/sh
# Intrinsics that GCC 14 gets wrong must stay out of generated/.
# shellcheck source=../lib.sh
. "$(dirname "$0")/../lib.sh"

# It deletes a vsetvl whose AVL came from another, so lengths are set in plain C and vsetvl is never
# called. An intrinsic with a rounding mode changes the rounding of the scalar code beside it.
BANNED='__riscv_vsetvl_|__riscv_[a-z0-9_]*_rm(_[a-z]+)?\(|__RISCV_FRM_'

is_clean() {
    grep -q __riscv_vsetvlmax_ "$@" || fail "there is no vector code to look at"
    ! grep -nE "$BANNED" "$@"
}

is_noticed() {
    printf 'size_t vlmax = __riscv_vsetvlmax_e32m1();\n%s\n' "$1" >planted.c
    expect_status 1 is_clean planted.c
    expect_contains stdout "$1"
}

check "generated/ is clean" is_clean "$ROOT"/generated/*.c
check "vsetvl of vsetvlmax is noticed" is_noticed 'vl = __riscv_vsetvl_e32m1(vlmax);'
check "a rounding mode is noticed" is_noticed 'n = __riscv_vfcvt_x_f_v_i32m1_rm_tu(n, x, 4, vl);'
finish
