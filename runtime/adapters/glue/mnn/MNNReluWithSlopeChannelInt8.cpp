/* The kernel that MNN binds when it finds V. */
#include "mnn.h"
#include "rvk_kernels.h"
#include "scalar_code.h"

#if RVK_HAS_PRELU_S8_AWAY
#include <backend/cpu/compute/Int8FunctionsOpt.h>

static_assert(sizeof(QuanPrePostParameters) == sizeof(rvk_mnn_pre_post),
              "QuanPrePostParameters has changed size");
static_assert(offsetof(QuanPrePostParameters, inputScale) ==
                  offsetof(rvk_mnn_pre_post, input_scale),
              "inputScale has moved");
static_assert(offsetof(QuanPrePostParameters, outputScale) ==
                  offsetof(rvk_mnn_pre_post, output_scale),
              "outputScale has moved");
static_assert(offsetof(QuanPrePostParameters, inputZeroPoint) ==
                  offsetof(rvk_mnn_pre_post, input_zero),
              "inputZeroPoint has moved");
static_assert(offsetof(QuanPrePostParameters, outputZeroPoint) ==
                  offsetof(rvk_mnn_pre_post, output_zero),
              "outputZeroPoint has moved");
static_assert(offsetof(QuanPrePostParameters, minValue) == offsetof(rvk_mnn_pre_post, min),
              "minValue has moved");
static_assert(offsetof(QuanPrePostParameters, maxValue) == offsetof(rvk_mnn_pre_post, max),
              "maxValue has moved");

RVK_SCALAR void MNNReluWithSlopeChannelInt8_RVV(int8_t *dst, const int8_t *src, const float *slope,
                                                size_t plane, size_t blocks,
                                                const QuanPrePostParameters *q, size_t pack) {
    rvk_MNNReluWithSlopeChannelInt8(dst, src, slope, plane, blocks,
                                    reinterpret_cast<const rvk_mnn_pre_post *>(q), pack);
}
#endif
