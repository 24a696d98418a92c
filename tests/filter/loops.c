/*
 * Seamless loops, and what the log says about periods.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "helpers.h"

#define CYCLING "palette=#000040|#0080ff|#ffffff|#ff8000|#400000:cycle"

static const char *const motions[] = {
    "type=1:speed=2.2",
    "speed=1",
    "type=ecco:speed=-77",
    "amp=0:scroll_x=13:scroll_y=-29",
    "amp=0:scroll_x=13:edge=mirror:lines=14",
    // NOLINTNEXTLINE(bugprone-suspicious-missing-comma)
    "amp=0:" CYCLING "=rotate:cycle_range=0-1|2-4",
    "type2=2:scroll_x=7:scroll_y2=11:" CYCLING "=bounce:cycle_speed2=-3",
    "preset=battle",
    "amp=0:scroll_x=40:edge=blank",
    "amp=0:scroll_y=-40:edge=smear",
};

/* At 49 frames a second, 49 times the time base is just short of 1. */
START_TEST(the_frame_after_the_last_is_the_first)
{
    static const AVRational periods[] = { { 1, 60 }, { 1, 49 }, { 1, 25 } };
    const AVFrame *const in           = noise(AV_PIX_FMT_YUV420P, 64, 56);

    for (int i = 0; i < COUNT(periods); i++) {
        const GraphSetup setup = { .in[0] = { .like      = in,
                                              .time_base = periods[i] } };
        const int64_t frames   = 2LL * periods[i].den;
        Graph g = open_setup(&setup, text("battlebg=loop=2:%s", motions[_i]));

        for (int n = 0; n < 3; n++) {
            const AVFrame *const first = filter_at(&g, in, n);

            assert_same(filter_at(&g, in, n + frames), first);
            assert_same(filter_at(&g, in, n - 3 * frames), first);
        }
        assert_differ(filter_at(&g, in, frames / 8), filter_at(&g, in, 0));
        graph_close(&g);
    }
}
END_TEST

/* Wrapping time alone would pass the test above, but not this one. */
START_TEST(motion_arrives_at_the_first_frame_without_a_jump)
{
    const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 64, 56);
    const GraphSetup setup  = { .in[0] = { .like      = in,
                                           .time_base = { 1, 100000000 } } };
    Graph g = open_setup(&setup, text("battlebg=loop=2:%s", motions[_i]));

    assert_same(filter_at(&g, in, 200000000 - 1), filter_at(&g, in, 0));
    graph_close(&g);
}
END_TEST

START_TEST(the_log_gives_the_rates_that_were_chosen)
{
    battlebg("loop=2:speed=7:scroll_x=70:cycle=rotate:cycle_speed=21",
             noise(AV_PIX_FMT_RGBA, 75, 8), 0);
    assert_logged(AV_LOG_INFO, "speed=6.28");
    assert_logged(AV_LOG_INFO, "scroll_x=75");
    assert_logged(AV_LOG_INFO, "cycle_speed=24");
}
END_TEST

/* Each pair shows the same picture half way through a loop of 2 s. */
static const struct {
    const char *looped, *still;
} kept[] = {
    { "amp=0:scroll_x=10", "amp=0:x=20/PI" },
    { "amp=0:scroll_x=10:edge=smear", "amp=0:x=20/PI:edge=smear" },
    { "speed=-0.5", "speed=0:phase=-1/PI" },
    { "speed=4.7+sin(PI*t)", "speed=4.7" },
};

START_TEST(a_loop_keeps_the_pace_that_was_asked)
{
    const AVFrame *const in = noise(AV_PIX_FMT_RGB24, 1920, 4);

    assert_same(battlebg(text("loop=2:%s", kept[_i].looped), in, 1000),
                battlebg(kept[_i].still, in, 1000));
}
END_TEST

START_TEST(each_range_is_fitted_on_its_own)
{
    battlebg("loop=2:speed=0:scroll_x=1:palette=prism:cycle=rotate:cycle_range=0-6|7-11|12-15",
             noise(AV_PIX_FMT_RGBA, 75, 8), 0);
    assert_logged(AV_LOG_INFO, "scroll_x=1 (out and back) cycle_speed=7|7.5|8\n");
    assert_warnings(0);
}
END_TEST

/* On a picture 60 wide. */
static const struct {
    const char *options, *seconds;
} natural[] = {
    { "speed=PI", " 2 s" },
    { "speed=3", " 2.094" },
    { "type=ecco", " 4.266" },
    { "speed=PI:scroll_x=20", " 6 s" },
    { "speed=PI:scroll_x=12:edge=mirror", " 10 s" },
    { "speed=PI:speed2=2*PI/7:cycle=bounce", " 28 s" },
};

START_TEST(the_verbose_log_gives_the_natural_period)
{
    battlebg(natural[_i].options, noise(AV_PIX_FMT_RGBA, 60, 8), 0);
    assert_logged(AV_LOG_VERBOSE, natural[_i].seconds);
}
END_TEST

static const char *const aperiodic[] = {
    "speed=PI:scroll_x=30:edge=smear",
    "speed=PI:amp=t",
    "speed=PI:expr=l*t",
};

START_TEST(no_period_is_claimed_where_there_is_none)
{
    battlebg(aperiodic[_i], noise(AV_PIX_FMT_RGBA, 60, 8), 0);
    ck_assert_ptr_null(strstr(log_ours(AV_LOG_VERBOSE), " 2 s"));
}
END_TEST

TEST_GROUP(loops)
{
    add_filter_fixture(tc);
    add_table_test(tc, the_frame_after_the_last_is_the_first, motions);
    add_table_test(tc, motion_arrives_at_the_first_frame_without_a_jump, motions);
    tcase_add_test(tc, the_log_gives_the_rates_that_were_chosen);
    add_table_test(tc, a_loop_keeps_the_pace_that_was_asked, kept);
    tcase_add_test(tc, each_range_is_fitted_on_its_own);
    add_table_test(tc, the_verbose_log_gives_the_natural_period, natural);
    add_table_test(tc, no_period_is_claimed_where_there_is_none, aperiodic);
}
