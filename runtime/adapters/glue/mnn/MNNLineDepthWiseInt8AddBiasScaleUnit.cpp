/* The kernel that MNN binds when it finds V. */
#include "mnn.h"
#include "rvk_kernels.h"
#include "scalar_code.h"

#if RVK_HAS_DEPTHWISE_QUANTIZED_S8_AWAY
#include <backend/cpu/compute/Int8FunctionsOpt.h>

static_assert(sizeof(QuanPostTreatParameters) == sizeof(rvk_mnn_post),
              "QuanPostTreatParameters has changed size");
static_assert(offsetof(QuanPostTreatParameters, scale) == offsetof(rvk_mnn_post, scale),
              "scale has moved");
static_assert(offsetof(QuanPostTreatParameters, maxValue) == offsetof(rvk_mnn_post, max),
              "maxValue has moved");
static_assert(offsetof(QuanPostTreatParameters, minValue) == offsetof(rvk_mnn_post, min),
              "minValue has moved");
static_assert(offsetof(QuanPostTreatParameters, bias) == offsetof(rvk_mnn_post, bias),
              "bias has moved");

RVK_SCALAR void MNNLineDepthWiseInt8AddBiasScaleUnit_RVV(
    int8_t *dst, const int8_t *src, const int8_t *weight, const QuanPostTreatParameters *post,
    size_t width, size_t src_step, size_t fw, size_t fh, size_t dx, size_t dy, int8_t *order) {
    rvk_MNNLineDepthWiseInt8AddBiasScaleUnit(dst, src, weight,
                                             reinterpret_cast<const rvk_mnn_post *>(post), width,
                                             src_step, fw, fh, dx, dy, order);
}
#endif
