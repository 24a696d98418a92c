/*
 * Reading and writing single components.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>

#include <libavutil/intreadwrite.h>

#include "battlebg/base/format.h"
#include "support/runner.h"

static BBFormat gray(BBComponent component, bool is_float, bool big_endian)
{
    BBFormat format = {
        .model         = BB_MODEL_GRAY,
        .nb_components = 1,
        .comp[0]       = component,
        .is_float      = is_float,
        .big_endian    = big_endian,
    };

    ff_bb_format_derive(&format);
    return format;
}

START_TEST(a_component_rounds_half_up_and_spares_its_neighbours)
{
    const BBFormat format =
        gray((BBComponent){ .step = 2, .shift = 5, .depth = 6 }, false, _i);
    uint8_t pixel[2] = { 0xff, 0xff };

    ff_bb_component_put(&format, 0, pixel, 20.5);
    ck_assert_int_eq(_i ? AV_RB16(pixel) : AV_RL16(pixel), 0xf81f | 21 << 5);
    ck_assert_double_eq(ff_bb_component_get(&format, 0, pixel), 21);
    ck_assert_double_eq(ff_bb_component_max(&format, 0), 63);
}
END_TEST

START_TEST(every_finite_half_float_survives_a_round_trip)
{
    enum { SIGN = 0x8000, INFINITE = 0x7c00 };
    const BBFormat format = gray((BBComponent){ .step = 2, .depth = 16 }, true,
                                 false);

    for (int bits = 1; bits <= UINT16_MAX; bits++) {
        const int magnitude = bits & ~SIGN, exponent = magnitude >> 10;
        const double value = exponent
                                 ? ldexp(1024 + (bits & 1023), exponent - 25)
                                 : ldexp(magnitude, -24);
        uint8_t pixel[2], copy[2] = { 0 };

        if (magnitude >= INFINITE || !magnitude)
            continue;
        AV_WL16(pixel, bits);

        const double read = ff_bb_component_get(&format, 0, pixel);
        ff_bb_component_put(&format, 0, copy, read);
        if (read != (bits & SIGN ? -value : value) || AV_RL16(copy) != bits)
            ck_abort_msg("%04x reads as %g and is written as %04x", bits, read,
                         AV_RL16(copy));
    }
}
END_TEST

TEST_GROUP(format)
{
    tcase_add_loop_test(tc, a_component_rounds_half_up_and_spares_its_neighbours,
                        0, 2);
    tcase_add_test(tc, every_finite_half_float_survives_a_round_trip);
}
