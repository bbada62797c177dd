/* The kernel that MNN binds when it finds V. */
#include "mnn.h"
#include "rvk_kernels.h"
#include "scalar_code.h"

#if RVK_HAS_QUANTIZE_F32_S8_MULTIPLY_AWAY
RVK_SCALAR void MNNFloat2Int8_RVV(const float *src, int8_t *dst, size_t quads, const float *scale,
                                  ssize_t min, ssize_t max, const float *zero, ssize_t mode) {
    rvk_MNNFloat2Int8(src, dst, quads, scale, min, max, zero, mode);
}
#endif
