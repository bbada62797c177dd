/* The kernel that MNN binds when it finds V. */
#include "mnn.h"
#include "rvk_kernels.h"
#include "scalar_code.h"

#if RVK_HAS_AVERAGE_POOL_S8_FLOOR
RVK_SCALAR void MNNAvgPoolInt8_RVV(int8_t *dst, int8_t *src, size_t out_w, size_t in_w, size_t kx,
                                   size_t ky, size_t stride, ssize_t pad, ssize_t factor) {
    rvk_MNNAvgPoolInt8(dst, src, out_w, in_w, kx, ky, stride, pad, factor);
}
#endif
