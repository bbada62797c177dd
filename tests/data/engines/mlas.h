/* Stands in for ONNX Runtime's header. -DOLDER_MLAS gives a version without HardSwish. */
#pragma once
#include <stddef.h>

#define MLASCALL

enum MLAS_ACTIVATION_KIND {
    MlasIdentityActivation,
    MlasReluActivation,
    MlasLeakyReluActivation,
    MlasTanhActivation,
    MlasLogisticActivation,
    MlasClipActivation,
    MlasHardSigmoidActivation,
#ifndef OLDER_MLAS
    MlasHardSwishActivation,
#endif
    MlasActivationKindCount
};

struct MLAS_ACTIVATION {
    MLAS_ACTIVATION_KIND ActivationKind;
    union {
        float Values[2];
    } Parameters;
};
