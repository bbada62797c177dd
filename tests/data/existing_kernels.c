/* A user's kernels for `rvk-tune --compare`: a product that is wrong once in each row, and a sum
 * that wins by doing nothing. */
#include <stddef.h>

void rvk_existing_MNNMatrixProd(float *c, const float *a, const float *b, size_t quads,
                                size_t c_row, size_t a_row, size_t b_row, size_t height) {
    for (size_t y = 0; y < height; y++) {
        for (size_t x = 0; x < 4 * quads; x++)
            c[y * c_row + x] = a[y * a_row + x] * b[y * b_row + x] + (x == 5 ? 1.0F : -0.0F);
    }
}

void rvk_existing_MNNAccumulateSequenceNumber(float *dst, const float *src, int n) {
    (void)src, (void)n;
    *dst = 1e9F;
}
