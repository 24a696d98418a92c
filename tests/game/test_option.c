/*
 * The filter's options, commands, timing and log.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>
#include <unistd.h>

#include <libavfilter/buffersink.h>

#include "battlebg/base/version.h"
#include "support/log.h"
#include "support/frames.h"
#include "test.h"

enum { DAMAGED = 50 };

static Game game;

static void save_calm_game(void)
{
    game_calm(&game);
    game.background[DAMAGED].depth = 5;
    save_game(&game, KIND_TRUNCATED);
}

START_TEST(the_default_is_the_consoles_screen)
{
    Graph g;

    ck_assert_int_eq(open_source(&g, "layer1=1"), 0);
    ck_assert_int_eq(av_buffersink_get_w(g.sink), 256);
    ck_assert_int_eq(av_buffersink_get_h(g.sink), 224);
    ck_assert_int_eq(av_buffersink_get_format(g.sink), AV_PIX_FMT_0RGB32);
    ck_assert(!av_cmp_q(av_buffersink_get_frame_rate(g.sink), av_make_q(60, 1)));
    ck_assert(!av_cmp_q(av_buffersink_get_sample_aspect_ratio(g.sink),
                        av_make_q(1, 1)));
    graph_close(&g);
}
END_TEST

/* Automatic conversion is off, so the graph opens only if we draw the YUV. */
START_TEST(the_screen_is_drawn_straight_into_bt709)
{
    static const char *const sizes[] = { "100x60", "256x224", "700x450" };
    AVFrame *frame[2];

    for (int i = 0; i < 2; i++) {
        Graph g;

        ck_assert_int_eq(
            open_source(&g,
                        "layer1=219:layer2=218:letterbox=small:s=%s,format=%s",
                        sizes[_i], i ? "yuv420p" : "rgb24"),
            0);
        ck_assert_int_eq(graph_pull(&g, &frame[i]), 0);
        graph_close(&g);
    }
    ck_assert_int_eq(frame[1]->colorspace, AVCOL_SPC_BT709);
    for (int y = 0; y < frame[0]->height; y++) {
        for (ptrdiff_t x = 0; x < frame[0]->width; x++) {
            const uint8_t *const rgb = frame_row(frame[0], 0, y) + 3 * x;
            const double luma        = 0.2126 * rgb[0] + 0.7152 * rgb[1] +
                                0.0722 * rgb[2];

            if (fabs(frame_row(frame[1], 0, y)[x] - 16 - luma * 219 / 255) > 0.51)
                ck_abort_msg("the luma at %td,%d is wrong", x, y);
        }
    }
    av_frame_free(&frame[0]);
    av_frame_free(&frame[1]);
}
END_TEST

static const struct {
    const char *options;
    int ticks[5];
} timings[] = {
    { "rate=30", { 0, 2, 4, 6, 8 } },
    { "r=24", { 0, 2, 5, 7, 10 } },
    { "r=60000/1001", { 0, 1, 2, 3, 4 } },
    { "r=1/100", { 0, 6000, 12000, 18000, 24000 } },
    /* A tick begins an eighth early, which covers rounding to milliseconds. */
    { "start=0.033", { 2, 3, 4, 5, 6 } },
    { "r=480:start=0.0125", { 0, 1, 1, 1, 1 } },
    { "start=7/480", { 1, 2, 3, 4, 5 } },
    { "start=-0.001", { 0, 1, 2, 3, 4 } },
    { "start=3600", { 216000, 216001, 216002, 216003, 216004 } },
};

START_TEST(a_frame_shows_the_tick_at_its_time)
{
    Graph g;
    Model m;

    ck_assert_int_eq(open_source(&g, "layer1=2:layer2=9:s=16x224:%s",
                                 timings[_i].options),
                     0);
    model_start(&m, &game, 2, 9);
    for (int frame = 0; frame < COUNT(timings[_i].ticks); frame++) {
        model_run_to(&m, timings[_i].ticks[frame]);
        ck_assert_int_eq(expect_frame(&g, &m, 0), frame);
    }
    graph_close(&g);
}
END_TEST

/* Background 2 loops in 256 ticks, so also in every 64 seconds. */
static const char *const whole_loops[] = { "-64", "1800000000", "9000000000000",
                                           "-9000000000000" };

START_TEST(far_and_negative_times_keep_the_rhythm)
{
    Graph g;
    Model m;

    ck_assert_int_eq(open_source(&g, "layer1=2:start=%s", whole_loops[_i]), 0);
    model_start(&m, &game, 2, 0);
    for (int tick = 0; tick < 3; tick++) {
        model_run_to(&m, tick);
        expect_frame(&g, &m, 0);
    }
    graph_close(&g);
}
END_TEST

static const struct {
    const char *options;
    int frames;
} durations[] = {
    { "duration=1", 60 },
    { "d=0.5:r=25", 13 },
    { "d=0", 0 },
    { "d=1:start=9", 60 },
};

START_TEST(duration_ends_the_stream)
{
    AVFrame *frame;
    Graph g;

    ck_assert_int_eq(open_source(&g, "layer1=1:%s", durations[_i].options), 0);
    for (int i = 0; i < durations[_i].frames; i++) {
        ck_assert_int_eq(graph_pull(&g, &frame), 0);
        av_frame_free(&frame);
    }
    ck_assert_int_eq(graph_pull(&g, &frame), AVERROR_EOF);
    graph_close(&g);
}
END_TEST

static const struct {
    const char *options, *words;
} refusals[] = {
    { "layer1=0", "choose one with layer1=" },
    { "layer1=327", "from 0 to 326" },
    { "layer1=1:layer2=-1", "from 0 to 326" },
    { "layer1=1:letterbox=huge", "'huge': use none, small, medium or large" },
    { "layer1=1:start=1/0", "start '1/0'" },
    { "layer1=1:size=16385x10", "size '16385x10'" },
    { "layer1=1:rate=0", "rate" },
};

START_TEST(bad_options_are_refused)
{
    Graph g;

    ck_assert_int_lt(open_source(&g, "%s", refusals[_i].options), 0);
    ck_assert_msg(strstr(log_text(), refusals[_i].words), "%s", log_text());
}
END_TEST

START_TEST(a_file_must_be_named)
{
    Graph g;

    ck_assert_int_lt(graph_open(&g, &(GraphSetup){ 0 }, "battlebgsrc=layer1=1"),
                     0);
    expect_error("rom=");
}
END_TEST

static const struct {
    const char *option, *value;
    bool accepted;
    int first, second, letterbox, start;
} script[] = {
    { "layer2", "9", true, 2, 9, 0, 0 },
    { "layer1", "50", false, 2, 9, 0, 0 },
    { "layer2", "4", true, 2, 4, 0, 0 },
    { "layer2", "327", false, 2, 4, 0, 0 },
    { "layer2", "many", false, 2, 4, 0, 0 },
    { "layer1", "0", true, 0, 4, 0, 0 },
    { "layer2", "0", false, 0, 4, 0, 0 },
    { "letterbox", "Medium", true, 0, 4, 2, 0 },
    { "letterbox", "4", false, 0, 4, 2, 0 },
    { "start", "3", true, 0, 4, 2, 3 },
    { "start", "soon", false, 0, 4, 2, 3 },
    { "size", "64x64", false, 0, 4, 2, 3 },
    { "rom", "other.sfc", false, 0, 4, 2, 3 },
    { "layer1", "7", true, 7, 4, 2, 3 },
};

START_TEST(commands_take_effect_or_change_nothing)
{
    Graph g;
    Model m;

    ck_assert_int_eq(open_source(&g, "layer1=2"), 0);
    /* As when a hack is rebuilt while it is on show. */
    ck_assert_int_eq(truncate(rom_path, 0), 0);
    for (int i = 0; i < COUNT(script); i++) {
        const int ret = graph_command(&g, script[i].option, script[i].value);

        ck_assert_msg((ret >= 0) == script[i].accepted, "step %d gave %d", i,
                      ret);
        model_start(&m, &game, script[i].first, script[i].second);
        model_run_to(&m, 60 * script[i].start + i);
        expect_frame(&g, &m, script[i].letterbox);
    }
    graph_close(&g);
}
END_TEST

START_TEST(the_verbose_log_describes_the_layers)
{
    static const char *const lines[] = {
        BB_VERSION,
        "truncated bgs.dat",
        "background 2: 16 colours, distortion redrawn every other tick\n",
        "  distortion: style 4 (interlaced with shear), amplitude 8 px, ",
        "wavelength 256 rows, speed 2/256 turn a tick\n",
        "  scroll: 1,-1 px a tick\n",
        "  cycling: rotate colours 1-8 and 12-15, 8 ticks a step\n",
        "background 3: 4 colours",
        "  distortion: style 3 (vertical), amplitude 1 px (-0.5 a tick), ",
        "wavelength 64 rows, speed -1/256 turn a tick, compression 1.5, ",
        "for 3 ticks\n",
        "  scroll: none\n",
        "  cycling: bounce colours 1-2, 8 ticks a step\n",
        "loop: 768 ticks (12.800 s), from tick 1 (start=0.017)\n",
    };
    Graph g;

    game.distortion[4]           = (DistortionEntry){ 3,   3, 1024, 512, 0,
                                                      128, 0, -256, -1,  0 };
    game.background[3].scroll[0] = 0;
    save_game(&game, KIND_TRUNCATED);
    ck_assert_int_eq(open_source(&g, "layer1=2:layer2=3"), 0);
    for (int i = 0; i < COUNT(lines); i++)
        ck_assert_msg(strstr(log_ours(AV_LOG_VERBOSE), lines[i]),
                      "no \"%s\" in:\n%s", lines[i], log_ours(AV_LOG_VERBOSE));
    graph_close(&g);
}
END_TEST

TEST_GROUP(option)
{
    tcase_add_checked_fixture(tc, save_calm_game, NULL);
    tcase_add_test(tc, the_default_is_the_consoles_screen);
    tcase_add_loop_test(tc, the_screen_is_drawn_straight_into_bt709, 0, 3);
    add_table_test(tc, a_frame_shows_the_tick_at_its_time, timings);
    add_table_test(tc, far_and_negative_times_keep_the_rhythm, whole_loops);
    add_table_test(tc, duration_ends_the_stream, durations);
    add_table_test(tc, bad_options_are_refused, refusals);
    tcase_add_test(tc, a_file_must_be_named);
    tcase_add_test(tc, commands_take_effect_or_change_nothing);
    tcase_add_test(tc, the_verbose_log_describes_the_layers);
}
