/* rvk_MlasActivation's exact kinds, against what MLAS's scalar code is defined to give. */
#include "expect.h"
#include "mlas.h"
#include "region.h"

#include <math.h>

enum { VALUES = 8, REPEATS = 41 }; /* so that each value is met in the body and in the tail */

#define SIGNALLING_NAN __builtin_nansf("0x1234")

static const float inputs[VALUES] = {-4,   -1.5F,    -0.0F,     0,
                                     1.5F, INFINITY, -INFINITY, SIGNALLING_NAN};

/* The results for `inputs`, provided that every repeat gave the same. */
static const float *apply(int kind, float a, float b, const float *bias) {
    static float row[VALUES * REPEATS];
    for (size_t k = 0; k < REPEATS; k++)
        memcpy(row + k * VALUES, inputs, sizeof inputs);
    EXPECT(rvk_MlasActivation(&(rvk_mlas_activation){kind, {a, b}}, row, bias, 1, COUNT_OF(row),
                              COUNT_OF(row)));
    expect_elements_at(row + VALUES, row, sizeof *row, COUNT_OF(row) - VALUES, __FILE__, __LINE__);
    return row;
}

static void test_selects_pass_bits(void) {
    /* Parameters that a kind does not use may hold anything. */
    EXPECT_ELEMENTS(float, apply(RVK_MLAS_IDENTITY, NAN, NAN, NULL), -4, -1.5F, -0.0F, 0, 1.5F,
                    INFINITY, -INFINITY, SIGNALLING_NAN);
    EXPECT_ELEMENTS(float, apply(RVK_MLAS_RELU, NAN, NAN, NULL), 0, 0, -0.0F, 0, 1.5F, INFINITY, 0,
                    SIGNALLING_NAN);
    EXPECT_ELEMENTS(float, apply(RVK_MLAS_CLIP, 0, 6, NULL), 0, 0, -0.0F, 0, 1.5F, 6, 0,
                    SIGNALLING_NAN);
    EXPECT_ELEMENTS(float, apply(RVK_MLAS_CLIP, 2, 1, NULL), 1, 1, 1, 1, 1, 1, 1, SIGNALLING_NAN);
    EXPECT_ELEMENTS(float, apply(RVK_MLAS_CLIP, NAN, 1, NULL), -4, -1.5F, -0.0F, 0, 1, 1, -INFINITY,
                    SIGNALLING_NAN);
}

static void test_arithmetic(void) {
    EXPECT_ELEMENTS(float, apply(RVK_MLAS_IDENTITY, 0, 0, (const float[]){0}), -4, -1.5F, 0, 0,
                    1.5F, INFINITY, -INFINITY, NAN);
    EXPECT_ELEMENTS(float, apply(RVK_MLAS_LEAKY_RELU, 0.25F, NAN, NULL), -1, -0.375F, -0.0F, 0,
                    1.5F, INFINITY, -INFINITY, NAN);
    EXPECT_ELEMENTS(float, apply(RVK_MLAS_LEAKY_RELU, -2, NAN, NULL), 8, 3, 0, -0.0F, 1.5F,
                    INFINITY, INFINITY, NAN);
    EXPECT_ELEMENTS(float, apply(RVK_MLAS_HARD_SIGMOID, 0.25F, 0.5F, NULL), 0, 0.125F, 0.5F, 0.5F,
                    0.875F, 1, 0, NAN);
    /* The float nearest 1/6 is 1/6 + 2^-26 / 3, so the gate at -1.5 is 0.25 - 2^-27: a tie that
     * goes to 0.25. */
    EXPECT_ELEMENTS(float, apply(RVK_MLAS_HARD_SWISH, NAN, NAN, NULL), -0.0F, -0.375F, -0.0F, 0,
                    1.125F, INFINITY, NAN, NAN);

    float fused = 0x1.001p0F;
    EXPECT(rvk_MlasActivation(&(rvk_mlas_activation){RVK_MLAS_HARD_SIGMOID, {fused, -0x1.002p0F}},
                              &fused, NULL, 1, 1, 1));
    EXPECT(fused == 0x1p-24F);
}

/* The bias is per row. The last row ends at a guard page, and padding is another thread's. */
static bool keeps_to_its_rows(rvk_region *region, size_t m, size_t n, size_t ldc) {
    static const float bias[] = {1, -20, 300};
    size_t count = m && n ? (m - 1) * ldc + n : 0;
    float *buffer = (float *)(region->start + region->size) - count;
    for (size_t i = 0; i < count; i++)
        buffer[i] = (float)i - 30;
    if (!rvk_MlasActivation(&(rvk_mlas_activation){.kind = RVK_MLAS_RELU}, buffer, bias, m, n, ldc))
        return false;
    for (size_t i = 0; i < count; i++) {
        float x = (float)i - 30;
        if (buffer[i] == (i % ldc < n ? fmaxf(x + bias[i / ldc], 0) : x)) continue;
        printf("m %zu, n %zu, ldc %zu: element %zu is %g\n", m, n, ldc, i, buffer[i]);
        return false;
    }
    return true;
}

static void test_shapes(void) {
    rvk_region region = {0};
    if (!EXPECT(rvk_region_reserve(&region, 4096))) return;
    for (size_t m = 0; m <= 3; m++) {
        size_t n = 0;
        while (n <= 70 && keeps_to_its_rows(&region, m, n, n) &&
               keeps_to_its_rows(&region, m, n, n + 3))
            n++;
        EXPECT(n > 70);
    }
    /* Identity with no bias touches no memory, not even this guard page. */
    EXPECT(rvk_MlasActivation(&(rvk_mlas_activation){.kind = RVK_MLAS_IDENTITY},
                              (float *)(region.start + region.size), NULL, 2, 8, 8));
    rvk_region_release(&region);
}

static void test_unknown_kinds(void) {
    static const int kinds[] = {-1, RVK_MLAS_HARD_SWISH + 1, 1000};
    for (size_t k = 0; k < COUNT_OF(kinds); k++) {
        float buffer[] = {-1, 2};
        EXPECT(!rvk_MlasActivation(&(rvk_mlas_activation){.kind = kinds[k]}, buffer,
                                   (const float[]){1}, 1, 2, 2));
        EXPECT_ELEMENTS(float, buffer, -1, 2);
    }
}

int main(void) {
    test_selects_pass_bits();
    test_arithmetic();
    test_shapes();
    test_unknown_kinds();
    return expect_report();
}
