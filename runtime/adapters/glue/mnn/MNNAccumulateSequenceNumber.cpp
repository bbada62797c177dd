/* The kernel that MNN binds when it finds V. */
#include "mnn.h"
#include "rvk_kernels.h"
#include "scalar_code.h"

#if RVK_HAS_SUM_F32_FAST
RVK_SCALAR void MNNAccumulateSequenceNumber_RVV(float *dst, const float *src, int n) {
    rvk_MNNAccumulateSequenceNumber(dst, src, n);
}
#endif
