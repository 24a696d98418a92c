/*
 * duration and rate: which frames are made, and from what.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>
#include <string.h>

#include <libavfilter/buffersink.h>

#include "helpers.h"
#include "support/random.h"

/* The input is three frames, at these milliseconds after its start. */
static const int input_times[] = { 0, 33, 67 };

static const struct {
    const char *options;
    int start, rate;
    const char *shown; /* the input frame that each output frame shows */
} paces[] = {
    { "duration=0.15", 0, 60, "001122222" },
    { "d=50ms", 0, 60, "001" },
    { "d=0", 0, 60, "" },
    { "d=1/3:r=15", 0, 15, "02222" },
    { "rate=60", 0, 60, "001122" },
    { "rate=10", 0, 10, "0" },
    { "d=0.1:r=30", 5000, 30, "012" },
    { "d=0.1:r=30", -5000, 30, "012" },
};

START_TEST(each_frame_shows_the_latest_input_at_its_own_time)
{
    const char *const look = "type=1:speed=50:tile=9";
    AVFrame *in[COUNT(input_times)], *none;
    Graph g;

    for (int i = 0; i < COUNT(in); i++) {
        in[i]      = noise(AV_PIX_FMT_YUV420P, 40, 20);
        in[i]->pts = paces[_i].start + input_times[i];
    }
    g = open_setup(&(GraphSetup){ .in[0] = { .like       = in[0],
                                             .frame_rate = { 30, 1 } } },
                   text("battlebg=%s:%s", look, paces[_i].options));
    for (int i = 0; i <= COUNT(in); i++)
        ck_assert_int_eq(graph_push(&g, 0, i < COUNT(in) ? in[i] : NULL), 0);

    for (int n = 0; paces[_i].shown[n]; n++) {
        const AVFrame *const out = pull(&g);

        ck_assert_int_eq(out->pts, paces[_i].start * paces[_i].rate / 1000 + n);
        assert_model(look, in[paces[_i].shown[n] - '0'],
                     (double)out->pts / paces[_i].rate, out);
    }
    ck_assert_int_eq(graph_pull(&g, &none), AVERROR_EOF);
    graph_close(&g);
}
END_TEST

static const AVRational own_rates[] = { { 30000, 1001 },
                                        { 24, 1 },
                                        { 60000, 1001 } };

/* Of a seek, in twentieths of a frame. */
enum { OFFSETS = 20, KEPT_FRAMES = 70 };

/* Frames whose one pixel is their number, with times in whole milliseconds. */
static void push_numbered(Graph *g, int input, AVRational rate, int offset)
{
    for (int n = 0; n < KEPT_FRAMES; n++) {
        AVFrame *frame = frame_new(AV_PIX_FMT_GRAY8, 1, 1);

        frame->data[0][0] = (uint8_t)n;
        frame->pts = av_rescale(1000LL * (n * OFFSETS + offset), rate.den,
                                (int64_t)OFFSETS * rate.num);
        ck_assert_int_eq(graph_give(g, input, &frame), 0);
    }
    ck_assert_int_eq(graph_push(g, input, NULL), 0);
}

static Graph open_numbered(const char *options, AVRational rate)
{
    const GraphInput in = { .like       = noise(AV_PIX_FMT_GRAY8, 1, 1),
                            .frame_rate = rate };

    return open_setup(&(GraphSetup){ .in = { in, in } },
                      text("battlebg=amp=0:%s", options));
}

START_TEST(at_its_own_rate_every_frame_is_kept_once)
{
    const AVRational rate = own_rates[_i];

    for (int offset = 0; offset < OFFSETS; offset++) {
        Graph g = open_numbered(text("rate=%d/%d", rate.num, rate.den), rate);
        AVFrame *none;

        push_numbered(&g, 0, rate, offset);
        for (int n = 0; n < KEPT_FRAMES; n++)
            ck_assert_msg(pull(&g)->data[0][0] == n, "frame %d, offset %d", n,
                          offset);
        ck_assert_int_eq(graph_pull(&g, &none), AVERROR_EOF);
        graph_close(&g);
    }
}
END_TEST

START_TEST(so_is_every_frame_of_a_second_input)
{
    const AVRational rate  = own_rates[_i / 2];
    const char *const pace = _i % 2 ? text("rate=%d/%d", rate.num, rate.den)
                                    : "start=0";
    char options[64];

    snprintf(options, sizeof(options), "inputs=2:opacity=1:%s", pace);
    for (int offset = 0; offset < OFFSETS; offset++) {
        Graph g = open_numbered(options, rate);
        int shown;

        push_numbered(&g, 0, rate, 7);
        push_numbered(&g, 1, rate, offset);
        /* The second input may begin a frame late. */
        pull(&g);
        shown = pull(&g)->data[0][0];
        ck_assert_int_le(shown, 1);
        for (int n = 2; n < KEPT_FRAMES; n++)
            ck_assert_msg(pull(&g)->data[0][0] == ++shown,
                          "frame %d, offset %d", n, offset);
        graph_close(&g);
    }
}
END_TEST

/* What a link may claim of footage that has 30 frames a second. */
static const AVRational claimed_rates[] = {
    { 30, 1 }, { 0, 1 }, { 120, 1 }, { 1000, 1 }
};

START_TEST(scattered_timestamps_lose_no_frame)
{
    enum { SCATTER_MS = 8 };
    /* Such a rate cuts the last frame short, and costs a repeat to get in step. */
    const bool is_too_high = claimed_rates[_i].num > 30;

    for (int offset = 0; offset < 34; offset++) {
        Graph g   = open_numbered("rate=30", claimed_rates[_i]);
        Random r  = { (uint64_t)offset };
        int shown = 0, repeats = 0;

        for (int n = 0; n < KEPT_FRAMES; n++) {
            AVFrame *frame = frame_new(AV_PIX_FMT_GRAY8, 1, 1);

            frame->data[0][0] = (uint8_t)n;
            frame->pts        = offset + n * 100 / 3 +
                         random_int(&r, -SCATTER_MS, SCATTER_MS);
            ck_assert_int_eq(graph_give(&g, 0, &frame), 0);
        }
        ck_assert_int_eq(graph_push(&g, 0, NULL), 0);
        ck_assert_int_eq(pull(&g)->data[0][0], 0);
        while (shown < KEPT_FRAMES - 1 - is_too_high) {
            const int next = pull(&g)->data[0][0];

            ck_assert_msg(next <= shown + 1, "frame %d, offset %d", next, offset);
            repeats += next == shown;
            shown = next;
        }
        ck_assert_int_le(repeats, is_too_high);
        graph_close(&g);
    }
}
END_TEST

static const struct {
    const char *options;
    AVRational in, out;
} kept_rates[] = {
    { "d=1", { 120, 1 }, { 120, 1 } },
    { "d=-1", { 120000, 1001 }, { 120000, 1001 } },
    { "d=1", { 25, 1 }, { 60, 1 } },
    { "d=1", { 0, 1 }, { 60, 1 } },
    { "d=1", { 1000, 1 }, { 60, 1 } },
    { "d=1:r=60", { 120, 1 }, { 60, 1 } },
};

START_TEST(duration_alone_keeps_a_true_rate_above_60)
{
    Graph g = open_numbered(kept_rates[_i].options, kept_rates[_i].in);

    ck_assert(
        !av_cmp_q(av_buffersink_get_frame_rate(g.sink), kept_rates[_i].out));
    if (!av_cmp_q(kept_rates[_i].in, kept_rates[_i].out)) {
        push_numbered(&g, 0, kept_rates[_i].in, 0);
        for (int n = 0; n < KEPT_FRAMES; n++)
            ck_assert_int_eq(pull(&g)->data[0][0], n);
    }
    graph_close(&g);
}
END_TEST

/* That is what a still looks like after ffmpeg has rebuilt the graph. */
START_TEST(the_first_input_stands_in_for_an_empty_second)
{
    const AVFrame *const in      = noise(AV_PIX_FMT_YUV420P, 50, 20);
    const AVFrame *const alone[] = { battlebg("layers=2:tile2=9", in, 0),
                                     battlebg("layers=2:tile2=9", in, 40) };
    Graph g = open_setup(&(GraphSetup){ .in = { { .like = in }, { .like = in } } },
                         "battlebg=inputs=2:tile2=9");

    ck_assert_int_eq(graph_push(&g, 1, NULL), 0);
    for (int n = 0; n < COUNT(alone); n++)
        assert_same(filter_at(&g, in, 40LL * n), alone[n]);
    assert_logged(AV_LOG_WARNING, "second input has no picture");
    assert_warnings(1);
    graph_close(&g);
}
END_TEST

START_TEST(a_held_still_follows_commands_and_the_timeline)
{
    AVFrame *const in = noise(AV_PIX_FMT_RGB24, 40, 20);
    Graph g = open_graph("battlebg=tile=9:d=-1:r=1:enable='not(eq(t,2))'", in);

    ck_assert(!graph_push(&g, 0, in) && !graph_push(&g, 0, NULL));
    assert_same(pull(&g), battlebg("tile=9", in, 0));
    ck_assert_int_ge(graph_command(&g, "tile", "5"), 0);
    assert_same(pull(&g), battlebg("tile=5", in, 1000));
    assert_same(pull(&g), in);
    ck_assert_int_ge(graph_command(&g, "pattern", "rings"), 0);
    assert_same(pull(&g), battlebg("tile=5:pattern=rings", in, 3000));
    ck_assert_int_ge(graph_command(&g, "pattern", "none"), 0);
    assert_same(pull(&g), battlebg("tile=5", in, 4000));
    graph_close(&g);
}
END_TEST

START_TEST(only_a_lone_picture_gets_the_hint)
{
    const AVFrame *const in = noise(AV_PIX_FMT_RGB24, 8, 8);
    Graph g                 = open_graph("battlebg", in);
    AVFrame *none;

    for (int i = 0; i <= _i; i++)
        filter_at(&g, in, i);
    ck_assert(!graph_push(&g, 0, NULL) && graph_pull(&g, &none) == AVERROR_EOF);
    ck_assert_int_eq(strstr(log_ours(AV_LOG_INFO), "add duration=") != NULL, !_i);
    graph_close(&g);
}
END_TEST

static const char *const refusals[][2] = {
    { "rate=10001", "rate '10001': use up to 10000" },
    { "rate=fast", "rate 'fast'" },
    { "duration=400000000", "at most 10 years" },
    { "duration=long", "duration 'long'" },
};

START_TEST(a_pace_past_its_limits_is_refused)
{
    Graph g;

    ck_assert_int_lt(graph_open(&g,
                                &(GraphSetup){
                                    .in[0].like = noise(AV_PIX_FMT_RGB24, 8, 8) },
                                text("battlebg=%s", refusals[_i][0])),
                     0);
    assert_logged(AV_LOG_ERROR, refusals[_i][1]);
}
END_TEST

TEST_GROUP(pace)
{
    add_filter_fixture(tc);
    add_table_test(tc, each_frame_shows_the_latest_input_at_its_own_time, paces);
    add_table_test(tc, at_its_own_rate_every_frame_is_kept_once, own_rates);
    tcase_add_loop_test(tc, so_is_every_frame_of_a_second_input, 0,
                        2 * COUNT(own_rates));
    add_table_test(tc, scattered_timestamps_lose_no_frame, claimed_rates);
    add_table_test(tc, duration_alone_keeps_a_true_rate_above_60, kept_rates);
    tcase_add_test(tc, the_first_input_stands_in_for_an_empty_second);
    tcase_add_test(tc, a_held_still_follows_commands_and_the_timeline);
    tcase_add_loop_test(tc, only_a_lone_picture_gets_the_hint, 0, 2);
    add_table_test(tc, a_pace_past_its_limits_is_refused, refusals);
}
