/*
 * Plans, and the arithmetic under them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "battlebg/effect/plan.h"
#include "support/runner.h"
#include "support/crc.h"

START_TEST(seed_1440_gives_the_games_ecco_table)
{
    static const uint8_t first[] = { 55, 20, 59, 42, 51, 18, 5, 1 };
    uint8_t table[BB_ECCO_STEPS];
    int sum = 0, low = 255, high = 0;

    ff_bb_ecco_table(table, 1440);
    for (int i = 0; i < BB_ECCO_STEPS; i++) {
        sum += table[i];
        low  = BB_MIN(low, table[i]);
        high = BB_MAX(high, table[i]);
    }
    ck_assert_mem_eq(table, first, sizeof(first));
    ck_assert_int_eq(sum, 8186);
    ck_assert_int_eq(low, 0);
    ck_assert_int_eq(high, 64);
    ck_assert_uint_eq(crc32_of(table, sizeof(table)), 0x0060e3a0);
}
END_TEST

START_TEST(step_absorbs_millisecond_timestamps)
{
    for (int frame = -600; frame <= 600; frame++)
        ck_assert_double_eq(ff_bb_step(60 * (rint(frame * 1000.0 / 60) / 1000)),
                            frame);
}
END_TEST

START_TEST(mod_is_never_negative_at_any_size)
{
    for (int value = -30; value <= 30; value++)
        ck_assert_int_eq(ff_bb_mod(value, 7), (value + 35) % 7);
    /* 2^3 is 1 mod 7. */
    ck_assert_int_eq(ff_bb_mod_whole(0x1p100, 7), 2);
    ck_assert_int_eq(ff_bb_mod_whole(-0x1p63, 7), 6);
}
END_TEST

START_TEST(time_wraps_from_zero_up_to_the_loop)
{
    ck_assert_double_eq(ff_bb_effect_time(5.5, 0, 2), 1.5);
    ck_assert_double_eq(ff_bb_effect_time(-0.5, 0, 2), 1.5);
    ck_assert_double_eq(ff_bb_effect_time(4, 0, 2), 0);
    ck_assert_double_lt(ff_bb_effect_time(-1e-300, 0, 2), 2);
    ck_assert_double_eq(ff_bb_effect_time(-7, 0, 0), -7);
}
END_TEST

static BBScene scene_of(BBRow *plan, int width, int height)
{
    return (BBScene){
        .width    = width,
        .height   = height,
        .params   = { .layers               = 1,
                      .strength             = 1,
                      .horizon              = 1,
                      .layer[0].compression = 1 },
        .layer[0] = { .size = { width, height }, .plan = plan },
    };
}

static const struct {
    double amp, freq, speed, phase, t;
} sines[] = {
    { 16, 0.1, 3, 0, 0.7 },
    { 16, 0.1, 3, 0, 1.8e9 },
    { 8000, -2.9, 1, 0.3, 5 },
    { 1, BB_TAU / 12, 0, 0, 0 }, /* sin() is 1/2 but for its rounding */
    { 1e14, 0.37, 1, 0, 1 },
};

/* Whatever short cut stands in for sin(), it must round the same way. */
START_TEST(the_tallest_plan_follows_the_formula)
{
    enum { SIZE = BB_MAX_SIZE };
    static BBRow plan[SIZE];
    BBScene scene                        = scene_of(plan, SIZE, SIZE);
    BBLayerParams *const p               = &scene.params.layer[0];
    const BBTravel travel[BB_MAX_LAYERS] = { { { sines[_i].speed *
                                                 sines[_i].t } } };

    p->amp   = sines[_i].amp;
    p->freq  = sines[_i].freq;
    p->speed = sines[_i].speed;
    p->phase = sines[_i].phase;
    ck_assert_int_eq(ff_bb_plan(&scene, 0, travel), 0);
    for (int l = 0; l < SIZE; l++) {
        const double a = p->freq * l + p->speed * sines[_i].t + p->phase;

        if (plan[l].y != l || fmod(plan[l].x - rint(p->amp * sin(a)), SIZE) != 0)
            ck_abort_msg("line %d is (%d, %d)", l, plan[l].x, plan[l].y);
    }
}
END_TEST

static double count_lines(void *opaque, double line, double angle)
{
    int *const next = opaque;

    ck_assert_double_eq(line, *next);
    ck_assert_double_eq(angle, 2 * line + 1);
    return (*next)++ < 5 ? line : NAN;
}

START_TEST(a_wave_of_the_callers_is_asked_once_a_line_in_order)
{
    const BBTravel travel[BB_MAX_LAYERS] = { { { 0 } } };
    int calls                            = 0;
    BBRow plan[12];
    BBScene scene = scene_of(plan, 100, 12);

    scene.params.lines    = 4;
    scene.params.layer[0] = (BBLayerParams){ .freq  = 2,
                                             .phase = 1,
                                             .expr  = { count_lines, &calls } };
    ck_assert_int_eq(ff_bb_plan(&scene, 0, travel), 0);
    ck_assert_int_eq(calls, 4);
    for (int y = 0; y < 12; y++)
        ck_assert_int_eq(plan[y].x, y - y % 3);

    calls = scene.params.lines = 0;
    ck_assert_int_eq(ff_bb_plan(&scene, 0, travel), -1);
}
END_TEST

TEST_GROUP(plan)
{
    tcase_add_test(tc, seed_1440_gives_the_games_ecco_table);
    tcase_add_test(tc, step_absorbs_millisecond_timestamps);
    tcase_add_test(tc, mod_is_never_negative_at_any_size);
    tcase_add_test(tc, time_wraps_from_zero_up_to_the_loop);
    add_table_test(tc, the_tallest_plan_follows_the_formula, sines);
    tcase_add_test(tc, a_wave_of_the_callers_is_asked_once_a_line_in_order);
}
