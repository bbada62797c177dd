/* The kernel that MNN binds when it finds V. */
#include "mnn.h"
#include "rvk_kernels.h"
#include "scalar_code.h"

#if RVK_HAS_ABS_MAX_F32
RVK_SCALAR void MNNAbsMaxFP32_RVV(const float *src, float *absmax, size_t blocks, size_t positions,
                                  int pack) {
    rvk_MNNAbsMaxFP32(src, absmax, blocks, positions, pack);
}
#endif
