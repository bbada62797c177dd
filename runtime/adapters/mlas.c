/* ONNX Runtime's activation hook, as a call of rvk_activate_f32's kernels. */
#include "mlas.h"

#include "rvk_kernels.h"

#if RVK_HAS_ACTIVATE_F32
RVK_SCALAR bool rvk_MlasActivation(const rvk_mlas_activation *activation, float *buffer,
                                   const float *bias, size_t m, size_t n, size_t ldc) {
    if ((unsigned)activation->kind > RVK_MLAS_HARD_SWISH) return false;
    rvk_activation_kind kind = (rvk_activation_kind)activation->kind; /* numbered alike */
    float alpha = activation->values[0], beta = activation->values[1];
    if (bias)
        return rvk_run_activate_f32(buffer, buffer, bias, m, n, ldc, ldc, alpha, beta, kind,
                                    RVK_BIAS_ROW) == RVK_OK;
    return kind == RVK_ACTIVATION_IDENTITY ||
           rvk_run_activate_f32(buffer, buffer, bias, m, n, ldc, ldc, alpha, beta, kind,
                                RVK_BIAS_NONE) == RVK_OK;
}
#endif
