/* Two kernels as people write them by hand, with their own tests. Each has a fault that QEMU's
 * default machine forgives; -DREPAIRED takes it out. The argument names the kernel to test. */
#include <riscv_vector.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST = 300, CHANNELS = 4 };

/* y[i] = x[i] * scale[i % 4], which is right only if every chunk is a multiple of 4. */
static void scale_channels(float *y, const float *x, const float *scale, size_t count) {
    size_t vlmax = __riscv_vsetvlmax_e32m2();
    vuint32m2_t channel = __riscv_vand_vx_u32m2(__riscv_vid_v_u32m2(vlmax), CHANNELS - 1, vlmax);
    vfloat32m2_t scales =
        __riscv_vluxei32_v_f32m2(scale, __riscv_vsll_vx_u32m2(channel, 2, vlmax), vlmax);
    while (count > 0) {
#ifdef REPAIRED
        size_t vl = count < vlmax ? count : vlmax;
#else
        size_t vl = __riscv_vsetvl_e32m2(count);
#endif
        vfloat32m2_t chunk = __riscv_vle32_v_f32m2(x, vl);
        __riscv_vse32_v_f32m2(y, __riscv_vfmul_vv_f32m2(chunk, scales, vl), vl);
        x += vl, y += vl, count -= vl;
    }
}

/* The final reduction takes in lanes that a short chunk was free to overwrite. */
static float sum(const float *x, size_t count) {
    size_t vlmax = __riscv_vsetvlmax_e32m1();
    vfloat32m1_t zero = __riscv_vfmv_v_f_f32m1(0, vlmax);
    vfloat32m1_t totals = zero;
    while (count > 0) {
        size_t vl = __riscv_vsetvl_e32m1(count);
#ifdef REPAIRED
        totals = __riscv_vfadd_vv_f32m1_tu(totals, totals, __riscv_vle32_v_f32m1(x, vl), vl);
#else
        totals = __riscv_vfadd_vv_f32m1(totals, __riscv_vle32_v_f32m1(x, vl), vl);
#endif
        x += vl, count -= vl;
    }
    return __riscv_vfmv_f_s_f32m1_f32(__riscv_vfredusum_vs_f32m1_f32m1(totals, zero, vlmax));
}

int main(int argc, char **argv) {
    static const float scale[CHANNELS] = {1, 2, 3, 4};
    float ones[LONGEST], scaled[LONGEST];
    for (size_t i = 0; i < LONGEST; i++)
        ones[i] = 1;
    int test_sum = argc > 1 && strcmp(argv[1], "sum") == 0;
    for (size_t count = 0; count <= LONGEST; count += test_sum ? 1 : CHANNELS) {
        if (test_sum) {
            if (sum(ones, count) == (float)count) continue;
            printf("the sum of %zu ones is %g\n", count, sum(ones, count));
            return 1;
        }
        scale_channels(scaled, ones, scale, count);
        for (size_t i = 0; i < count; i++) {
            if (scaled[i] == scale[i % CHANNELS]) continue;
            printf("element %zu of %zu is %g\n", i, count, scaled[i]);
            return 1;
        }
    }
    return 0;
}
