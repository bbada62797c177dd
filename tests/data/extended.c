/* Calls the kernels of examples/templates/ as their user would, and prints the results. */
#include "rvk.h"

#include <stdio.h>

static void note_label(const rvk_call *call, void *context) {
    *(const char **)context = call->choice.label;
}

int main(void) {
    enum { COUNT = 200 };
    const char *label = "none";
    rvk_observe(note_label, (void *)&label);

    float guess[COUNT], truth[COUNT], y[COUNT];
    int8_t x[COUNT], w[COUNT];
    for (int i = 0; i < COUNT; i++) {
        guess[i] = (float)i;
        truth[i] = 0.5f;
        x[i] = -128;
        w[i] = (int8_t)(i % 2 ? -128 : 1);
    }

    rvk_huber_matrix shape = {1, COUNT, 0, 0, 0};
    if (rvk_huber_f32(y, guess, truth, 1.0f, &shape) != RVK_OK) return 1;
    printf("huber %g %g by %s\n", y[0], y[COUNT - 1], label);

    int32_t sum = 0;
    if (rvk_dot_s8(&sum, x, w, COUNT) != RVK_OK) return 1;
    printf("dot %d by %s\n", (int)sum, label);

    /* Pixel i of the output is softsign(1 + guess[i] + guess[i + 1]). */
    const float weight[] = {1, 1}, bias = 1;
    rvk_plane plane = {
        .batches = 1, .channels = 1, .height = 1, .width = COUNT, .layout = RVK_NHWC};
    plane.window_height = 1;
    plane.window_width = 2;
    rvk_activation softsign = {RVK_ACTIVATION_SOFTSIGN, 0, 0};
    if (rvk_depthwise_f32(y, guess, weight, &bias, &plane, &softsign) != RVK_OK) return 1;
    printf("depthwise %g %g by %s\n", y[1], y[11], label);
    return 0;
}
