/* Calls the hook as ONNX Runtime declares it. */
#include <mlas.h>

extern "C" bool MlasActivationRvv(const MLAS_ACTIVATION *, float *, const float *, size_t, size_t,
                                  size_t);

int main() {
    const float bias[] = {1, 2};
    float values[] = {-3, 9, 3, 9};
    MLAS_ACTIVATION activation = {MlasClipActivation, {{-1, 4}}};
    if (!MlasActivationRvv(&activation, values, bias, 2, 1, 2)) return 1;
    if (values[0] != -1 || values[1] != 9 || values[2] != 4 || values[3] != 9) return 2;

    activation.ActivationKind = MlasActivationKindCount;
    if (MlasActivationRvv(&activation, values, bias, 1, 1, 1) || values[0] != -1) return 3;
#ifndef OLDER_MLAS
    activation.ActivationKind = MlasHardSwishActivation;
    if (!MlasActivationRvv(&activation, values + 1, bias, 1, 1, 1) || values[1] != 10) return 4;
#endif
    return 0;
}
