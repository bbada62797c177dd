/* One function for each thing that the disassembly scan must report, and some that it must not. */
#include <riscv_vector.h>

void elsewhere(float *y);

static inline void copy(float *y, const float *x, size_t n) {
    __riscv_vse32_v_f32m1(y, __riscv_vle32_v_f32m1(x, n), n);
}

void clean_m1(float *y, const float *x, size_t n) { copy(y, x, n); }

void tail_jump_m1(float *y, const float *x, size_t n) {
    copy(y, x, n);
    elsewhere(y);
}

void calls_m1(float *y, const float *x, size_t n) {
    elsewhere(y);
    copy(y, x, n);
}

void spills_m8(float *y, const float *x, size_t n) {
    vfloat32m8_t a = __riscv_vle32_v_f32m8(x, n), b = __riscv_vle32_v_f32m8(x + n, n);
    vfloat32m8_t c = __riscv_vle32_v_f32m8(x + 2 * n, n), d = __riscv_vle32_v_f32m8(x + 3 * n, n);
    vfloat32m8_t e = __riscv_vle32_v_f32m8(x + 4 * n, n);
    for (size_t i = 0; i < n; i++) {
        a = __riscv_vfmacc_vv_f32m8(a, b, c, n);
        b = __riscv_vfmacc_vv_f32m8(b, c, d, n);
        c = __riscv_vfmacc_vv_f32m8(c, d, e, n);
        d = __riscv_vfmacc_vv_f32m8(d, e, a, n);
        e = __riscv_vfmacc_vv_f32m8(e, a, b, n);
    }
    __riscv_vse32_v_f32m8(y, e, n);
}

void rounds_m1(float *y, const float *x, size_t n) {
    vfloat32m1_t v = __riscv_vle32_v_f32m1(x, n);
    __riscv_vse32_v_f32m1(y, __riscv_vfadd_vv_f32m1_rm(v, v, __RISCV_FRM_RMM, n), n);
}

float large_frame_scalar(size_t n) {
    volatile float scratch[2100];
    return scratch[n];
}

float fair_frame_scalar(size_t n) {
    volatile float scratch[2000];
    return scratch[n];
}

float calls_scalar(float *y) {
    elsewhere(y);
    return *y;
}

void vectorised_scalar(float *y, const float *x, size_t n) { copy(y, x, n); }

void stray_vector_code(float *y, const float *x, size_t n) { copy(y, x, n); }

size_t rvk_probe_lanes(void) { return __riscv_vsetvlmax_e8m1(); }

long cycles(void) {
    long count;
    __asm__ volatile("rdcycle %0" : "=r"(count));
    return count;
}
