/* The kernel that MNN binds when it finds V. */
#include "mnn.h"
#include "rvk_kernels.h"
#include "scalar_code.h"

#if RVK_HAS_DEQUANTIZE_S8_F32
RVK_SCALAR void MNNInt8ScaleToFloat_RVV(float *dst, const int8_t *src, const float *scale,
                                        size_t quads, const float *zero, ssize_t mode) {
    rvk_MNNInt8ScaleToFloat(dst, src, scale, quads, zero, mode);
}
#endif
