/* A user's program. It prints a sum, and the VLEN that the kernels use. */
#include <rvk.h>
#include <stdio.h>

int main(void) {
    const float a[3] = {1, 2, 3};
    const float b[3] = {10, 20, 30};
    const rvk_matrix_pair shape = {.rows = 1, .columns = 3};
    float y[3];
    if (rvk_add_f32(y, a, b, &shape) != RVK_OK) return 1;
    printf("%g %g %g at VLEN %u\n", y[0], y[1], y[2], rvk_this_core().vlen);
    return 0;
}
