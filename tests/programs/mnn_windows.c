/* MNN's pooling and depthwise entry points: values worked out by hand, and the engine's formulas
 * at any steps. */
#include "expect.h"
#include "fill.h"
#include "mnn.h"

enum { MOST = 1 << 14, TRIALS = 200, UNTOUCHED = 77 };

static _Alignas(16) int8_t src[MOST], weight[MOST], dst[MOST];
static _Alignas(16) float float_src[MOST], float_weight[MOST], float_dst[MOST];
static int32_t bias[16];
static float scale[16];

static void test_worked_pools(void) {
    memset(src, 1, 16 * 9);
    src[1] = -9, src[16 * 8 + 2] = 100;
    rvk_MNNMaxPoolInt8(dst, src, 1, 3, 3, 3, 1);
    EXPECT_ELEMENTS(int8_t, dst, 1, 1, 100, 1);
    rvk_MNNAvgPoolInt8(dst, src, 1, 3, 3, 3, 1, 0, (1 << 24) / 9);
    EXPECT_ELEMENTS(int8_t, dst, 0, -1, 11, 0);
    rvk_MNNAvgPoolInt8(dst, src, 1, 3, 3, 3, 1, 0, 1 << 25); /* 216 wraps */
    EXPECT_ELEMENTS(int8_t, dst, 18, -2, -40, 18);
    rvk_MNNMaxPoolInt8(dst, src, 1, 3, 0, 3, 1);
    EXPECT_ELEMENTS(int8_t, dst, -128, -128);
    memset(src, -128, 16 * 400);
    rvk_MNNAvgPoolInt8(dst, src, 1, 20, 20, 20, 20, 0, (1 << 24) / 400);
    EXPECT_ELEMENTS(int8_t, dst, -128, -128);
}

static void test_worked_bytes(size_t extent, size_t step) {
    int32_t sum = (int32_t)(extent * extent) << 14;
    const int32_t offsets[16] = {0, 5 - sum, -5 - sum, 0, 0, (1 << 24) + 1 - sum, -sum};
    const float scales[16] = {0x1p-14F, 0.5F, 0.5F, NAN, -INFINITY, 0x1p-25F};
    const rvk_mnn_post post = {.scale = scales, .bias = offsets, .min = -90, .max = 80};
    memset(src, -128, MOST);
    memset(weight, -128, MOST);
    rvk_MNNLineDepthWiseInt8AddBiasScaleUnit(dst, src, weight, &post, 9, step, extent, extent, 16,
                                             512, NULL);
    EXPECT_ELEMENTS(int8_t, dst + 16 * 8, (int8_t)(extent * extent), 3, -3, 80, -90, 1, 0);
}

static void test_worked_floats(void) {
    const float near_one = 1 + 0x1p-12F, relu6[] = {0, 6}, crossed[] = {2, 1};
    const float x[] = {near_one, NAN, -0.0F, INFINITY}, taps[] = {near_one, 1, 1, 1};
    const float offsets[] = {-(1 + 0x1p-11F), 0, -0.0F, 0};
    rvk_MNNConvRunForLineDepthwise(float_dst, x, taps, 1, 4, 1, 1, 4, 4, 1, 4, 4, offsets, relu6);
    EXPECT_ELEMENTS(float, float_dst, 0x1p-24F, NAN, -0.0F, 6);
    rvk_MNNConvRunForLineDepthwise(float_dst, x, taps, 1, 4, 0, 1, 4, 4, 1, 4, 4, offsets, crossed);
    EXPECT_ELEMENTS(float, float_dst, 2, 2, 2, 2);
}

/* Steps count elements, and are as an engine's or anything at all. */
typedef struct {
    size_t width, height, fw, fh, step, dx, dy, src_row;
} line;

static line random_line(rvk_random *random, size_t pack) {
    static const size_t squares[] = {2, 3, 3, 5};
    size_t extent = squares[rvk_random_below(random, COUNT_OF(squares))];
    size_t stride = 1 + rvk_random_below(random, 2), width = rvk_random_below(random, 20);
    size_t row = pack * (stride * width + extent);
    line call = {width,       rvk_random_below(random, 6), extent, extent, stride * pack, pack, row,
                 stride * row};
    size_t *const steps[] = {&call.step, &call.dx, &call.dy, &call.src_row};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (rvk_random_below(random, 6) == 0) *steps[i] = rvk_random_below(random, 4 * pack);
    if (rvk_random_below(random, 3) == 0)
        call.fw = rvk_random_below(random, 8), call.fh = rvk_random_below(random, 8);
    return call;
}

static bool pools_match(line call, ssize_t factor) {
    size_t in_w = call.dy / 16, stride = call.step / 16, count = 16 * call.width;
    int8_t *means = dst + MOST / 2;
    dst[count] = means[count] = UNTOUCHED;
    rvk_MNNMaxPoolInt8(dst, src, call.width, in_w, call.fw, call.fh, stride);
    rvk_MNNAvgPoolInt8(means, src, call.width, in_w, call.fw, call.fh, stride, 0, factor);
    for (size_t i = 0; i < count; i++) {
        int64_t greatest = INT8_MIN, sum = 0;
        for (size_t tap = 0; tap < call.fw * call.fh; tap++) {
            size_t pixel = i / 16 * stride + tap % call.fw + tap / call.fw * in_w;
            int8_t value = src[16 * pixel + i % 16];
            sum += value, greatest = value > greatest ? value : greatest;
        }
        if (dst[i] != greatest || means[i] != (int8_t)((sum * factor) >> 24)) return false;
    }
    return dst[count] == UNTOUCHED && means[count] == UNTOUCHED;
}

static size_t tap_offset(line call, size_t tap) {
    return tap / call.fw * call.dy + tap % call.fw * call.dx;
}

static bool bytes_match(line call, const int8_t *x) {
    const rvk_mnn_post post = {.scale = scale, .bias = bias, .min = -127, .max = 127};
    dst[16 * call.width] = UNTOUCHED;
    rvk_MNNLineDepthWiseInt8AddBiasScaleUnit(dst, x, weight, &post, call.width, call.step, call.fw,
                                             call.fh, call.dx, call.dy, NULL);
    for (size_t i = 0; i < 16 * call.width; i++) {
        size_t c = i % 16;
        int32_t sum = bias[c];
        for (size_t tap = 0; tap < call.fw * call.fh; tap++)
            sum += x[i / 16 * call.step + tap_offset(call, tap) + c] * weight[16 * tap + c];
        if (dst[i] != (int8_t)fminf(fmaxf(roundf((float)sum * scale[c]), -127), 127)) return false;
    }
    return dst[16 * call.width] == UNTOUCHED;
}

/* One untouched pixel follows each row. */
static bool floats_match(line call, const float *x) {
    const float range[] = {-1, 2};
    size_t dst_row = 4 * call.width + 4;
    for (size_t i = 0; i < call.height * dst_row; i++)
        float_dst[i] = UNTOUCHED;
    rvk_MNNConvRunForLineDepthwise(float_dst, x, float_weight, call.width, call.step, call.fw,
                                   call.fh, call.dx, call.dy, call.height, call.src_row, dst_row,
                                   scale, range);
    for (size_t i = 0; i < call.height * dst_row; i++) {
        size_t c = i % 4, pixel = i % dst_row / 4;
        const float *first = x + i / dst_row * call.src_row + pixel * call.step + c;
        float sum = scale[c];
        for (size_t tap = 0; tap < call.fw * call.fh; tap++)
            sum = fmaf(first[tap_offset(call, tap)], float_weight[4 * tap + c], sum);
        if (float_dst[i] != (pixel < call.width ? fminf(fmaxf(sum, -1), 2) : UNTOUCHED))
            return false;
    }
    return true;
}

static void test_random_lines(void) {
    rvk_random random = {1};
    for (size_t i = 0; i < MOST; i++) {
        uint64_t bits = rvk_random_bits(&random);
        src[i] = (int8_t)bits, weight[i] = (int8_t)(bits >> 8);
        float_src[i] = (float)src[i] / 100, float_weight[i] = (float)weight[i] / 100;
        bias[i % 16] = (int16_t)(bits >> 16), scale[i % 16] = (float)(1 + i % 7) / 2000;
    }
    for (size_t trial = 0; trial < TRIALS; trial++) {
        size_t misalignment = trial % 5 == 0;
        line call = random_line(&random, 16);
        size_t taps = call.fw * call.fh;
        EXPECT(pools_match(call, trial % 4 && taps ? (1 << 24) / (ssize_t)taps
                                                   : (int32_t)rvk_random_bits(&random)));
        EXPECT(bytes_match(call, src + misalignment));
        EXPECT(floats_match(random_line(&random, 4), float_src + misalignment));
    }
}

int main(void) {
    test_worked_pools();
    test_worked_bytes(3, 16);
    test_worked_bytes(3, 32);
    test_worked_bytes(5, 16);
    test_worked_bytes(4, 16);
    test_worked_floats();
    test_random_lines();
    return expect_report();
}
