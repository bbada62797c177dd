/* The hook that MlasActivation offers its work to when the CPU has V, and the kernels behind it. */
#include <mlas.h>

#include "mlas.h"
#include "rvk.c"

static_assert(sizeof(MLAS_ACTIVATION) == sizeof(rvk_mlas_activation),
              "MLAS_ACTIVATION has changed size");
static_assert(offsetof(MLAS_ACTIVATION, ActivationKind) == offsetof(rvk_mlas_activation, kind) &&
                  sizeof(MLAS_ACTIVATION_KIND) == sizeof(int),
              "ActivationKind has moved");
static_assert(offsetof(MLAS_ACTIVATION, Parameters) == offsetof(rvk_mlas_activation, values),
              "Parameters has moved");
static_assert(int(MlasIdentityActivation) == RVK_MLAS_IDENTITY &&
                  int(MlasReluActivation) == RVK_MLAS_RELU &&
                  int(MlasLeakyReluActivation) == RVK_MLAS_LEAKY_RELU &&
                  int(MlasTanhActivation) == RVK_MLAS_TANH &&
                  int(MlasLogisticActivation) == RVK_MLAS_LOGISTIC &&
                  int(MlasClipActivation) == RVK_MLAS_CLIP &&
                  int(MlasHardSigmoidActivation) == RVK_MLAS_HARD_SIGMOID,
              "the kinds have been renumbered");

/* Older versions of MLAS lack HardSwish, and give its number another meaning. */
template <class Kind>
static constexpr int rvk_last_kind(decltype(Kind::MlasHardSwishActivation) *) {
    static_assert(int(Kind::MlasHardSwishActivation) == RVK_MLAS_HARD_SWISH,
                  "HardSwish has been renumbered");
    return RVK_MLAS_HARD_SWISH;
}

template <class Kind> static constexpr int rvk_last_kind(...) { return RVK_MLAS_HARD_SIGMOID; }

extern "C" RVK_SCALAR bool MLASCALL MlasActivationRvv(const MLAS_ACTIVATION *activation,
                                                      float *buffer, const float *bias, size_t m,
                                                      size_t n, size_t ldc) {
    constexpr int last_kind = rvk_last_kind<MLAS_ACTIVATION_KIND>(nullptr);
    /* A copy, since the compiler sees both types here and may assume that they never alias. */
    rvk_mlas_activation copy;
    __builtin_memcpy(&copy, activation, sizeof copy);
    return copy.kind <= last_kind && rvk_MlasActivation(&copy, buffer, bias, m, n, ldc);
}
