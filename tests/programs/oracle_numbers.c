/* The oracle's own arithmetic, on which every other test leans. */
#include "expect.h"
#include "oracle.h"

static uint64_t f16_bits(double value) {
    return rvk_encode(RVK_TYPE_F16, rvk_round(RVK_TYPE_F16, value));
}

static void test_f16_landmarks(void) {
    EXPECT(f16_bits(1) == 0x3c00);
    EXPECT(f16_bits(-0.0) == 0x8000);
    EXPECT(f16_bits(1.0 / 6) == 0x3155);
    EXPECT(f16_bits(65519.99) == 0x7bff);
    EXPECT(f16_bits(65520) == 0x7c00);
    EXPECT(f16_bits(0x1p-24) == 0x0001);
    EXPECT(f16_bits(-0x1p-25) == 0x8000);
    EXPECT(f16_bits(-NAN) == 0x7e00);
}

static void test_every_f16(void) {
    unsigned wrong = 0;
    for (uint64_t bits = 0; bits < 0x10000; bits++) {
        double value = rvk_decode(RVK_TYPE_F16, bits);
        wrong += rvk_encode(RVK_TYPE_F16, value) != bits; /* signalling NaNs too */
        if ((bits & 0x7fff) >= 0x7bff) continue;
        double tie = (value + rvk_decode(RVK_TYPE_F16, bits + 1)) / 2;
        wrong += f16_bits(tie) != bits + (bits & 1);
        wrong += f16_bits(tie * (1 - 0x1p-50)) != bits;
        wrong += f16_bits(tie * (1 + 0x1p-50)) != bits + 1;
    }
    EXPECT(wrong == 0);
}

static void test_f32(void) {
    EXPECT(rvk_decode(RVK_TYPE_F32, 0x80000001) == -0x1p-149);
    EXPECT(rvk_encode(RVK_TYPE_F32, rvk_decode(RVK_TYPE_F32, 0xff812345)) == 0xff812345);
    EXPECT(rvk_ulp(RVK_TYPE_F32, -1.5) == 0x1p-23);
    EXPECT(rvk_ulp(RVK_TYPE_F32, 0) == 0x1p-149);
    double a = 1 + 0x1p-12;
    double c = -(1 + 0x1p-11);
    EXPECT(rvk_fma(RVK_TYPE_F32, a, a, c) == 0x1p-24);
    EXPECT(rvk_round(RVK_TYPE_F32, rvk_round(RVK_TYPE_F32, a * a) + c) == 0);
}

static bool meets(double exact, double bound, double value) {
    return rvk_meets(&(rvk_estimate){exact, bound, true}, RVK_TYPE_F16, value);
}

static void test_bounds(void) {
    EXPECT(meets(1.2, 0.25, 1) && !meets(1.3, 0.25, 1));
    EXPECT(meets(NAN, 0, -NAN) && !meets(NAN, 1, 0) && !meets(0, 1, NAN));
    EXPECT(meets(INFINITY, 1, INFINITY) && !meets(INFINITY, 1, 65504));
    EXPECT(meets(65500, 32, INFINITY) && !meets(65400, 32, INFINITY));
    EXPECT(meets(1e6, 32, INFINITY) && !meets(1e6, 32, -INFINITY));
}

int main(void) {
    test_f16_landmarks();
    test_every_f16();
    test_f32();
    test_bounds();
    return expect_report();
}
