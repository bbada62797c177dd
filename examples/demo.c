/* Applies an activation, quantizes the result, and shows which variants did the work.
 * `ninja demo` runs this one binary on three different machines. */
#include "rvk.h"

#include <stdio.h>
#include <stdlib.h>

enum { PIXELS = 250, CHANNELS = 4, COUNT = PIXELS * CHANNELS, SHOWN = 8 };

static void print_variant(const rvk_call *call, void *context) {
    (void)context;
    printf("  variant  %s_%s\n", call->choice.case_name, call->choice.label);
}

static void require(rvk_status status) {
    if (status == RVK_OK) return;
    fprintf(stderr, "demo: %s\n", rvk_status_text(status));
    exit(EXIT_FAILURE);
}

int main(void) {
    rvk_core core = rvk_this_core();
    if (core.vlen)
        printf("VLEN %u\n", core.vlen);
    else
        printf("No vector unit in use\n");
    rvk_observe(print_variant, NULL);

    float x[COUNT];
    for (int index = 0; index < COUNT; index++)
        x[index] = (float)(index * 37 % 101 - 50) / 8;

    /* In place: x = leaky_relu(x). */
    rvk_matrix one_row = {.rows = 1, .columns = COUNT};
    rvk_activation leaky_relu = {.kind = RVK_ACTIVATION_LEAKY_RELU, .alpha = 0.25};
    require(rvk_activate_f32(x, x, &one_row, &leaky_relu, NULL, RVK_BIAS_NONE));

    /* y = round(x * scale[channel] + 3), as int8. */
    const float scale[CHANNELS] = {4, 8, 16, 32};
    const float zero_point = 3;
    rvk_tensor image = {.batches = 1, .channels = CHANNELS, .pixels = PIXELS, .layout = RVK_NHWC};
    rvk_quantization how = {
        .scale = scale,
        .scale_per = RVK_PER_CHANNEL,
        .zero_point = &zero_point,
        .min = INT8_MIN,
        .max = INT8_MAX,
        .rounding = RVK_ROUND_AWAY,
    };
    int8_t y[COUNT];
    require(rvk_quantize_f32_s8(y, x, &image, &how));

    uint32_t checksum = 0;
    for (int index = 0; index < COUNT; index++)
        checksum = checksum * 31 + (uint8_t)y[index];
    printf("  result  ");
    for (int index = 0; index < SHOWN; index++)
        printf(" %d", y[index]);
    printf(" ... (checksum of all %d: %08x)\n", COUNT, (unsigned)checksum);
    return EXIT_SUCCESS;
}
