/*
 * Timestamps: any order, any size, none at all, and the timeline.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "helpers.h"
#include "support/options.h"

#define MOVING "type=1:scroll_x=31:palette=#000000|#ff8000|#ffffff:cycle=rotate"

static void assert_order_is_irrelevant(Random *r, const char *filter,
                                       const AVFrame *in)
{
    enum { FRAMES = 24, PERIOD_MS = 40 };
    const AVFrame *played[FRAMES];
    Graph g = open_graph(filter, in);

    for (int n = 0; n < FRAMES; n++)
        played[n] = filter_at(&g, in, (int64_t)n * PERIOD_MS);
    graph_close(&g);

    g = open_graph(filter, in);
    for (int i = 0; i < FRAMES; i++) {
        const int64_t n = random_int(r, 0, FRAMES - 1);

        ck_assert_msg(frames_equal(filter_at(&g, in, n * PERIOD_MS), played[n]),
                      "frame %d of %.2000s", (int)n, filter);
    }
    graph_close(&g);
}

START_TEST(shuffled_timestamps_give_the_same_frames)
{
    const bool indexed = _i % 3 == 0;
    Random r           = { (uint64_t)_i };
    char options[OPTIONS_SIZE];

    random_options(&r, (Freedom){ true, true, indexed }, options);
    assert_order_is_irrelevant(&r, text("battlebg=%s", options),
                               noise(indexed ? AV_PIX_FMT_PAL8
                                             : AV_PIX_FMT_YUV420P,
                                     50, 20));
}
END_TEST

static const char *const stateful[] = {
    "battlebg=amp='st(0,ld(0)+3)'",
    "battlebg=amp='40*random(0)'",
    "battlebg=expr='40*random(1)+t'",
    "battlebg=expr='st(0,ld(0)+1)':layers=2",
    "battlebg=amp='st(0,t*1000);16*random(0)'",
};

START_TEST(expressions_remember_no_earlier_frame)
{
    assert_order_is_irrelevant(&(Random){ 1 }, stateful[_i],
                               noise(AV_PIX_FMT_GRAY8, 50, 20));
}
END_TEST

static const struct {
    AVRational time_base;
    int64_t pts;
} moments[] = {
    { { 1, 1000 }, -1 },
    { { 1, 90000 }, -123456789 },
    { { 1001, 30000 }, 77682001 },        /* a month */
    { { 1, 1000000 }, 1800000000123456 }, /* the wall clock */
    { { 1, 1000000000 }, 1800000000123456789 },
};

START_TEST(far_times_keep_full_precision)
{
    const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 67, 40);
    const AVRational tb     = moments[_i].time_base;
    const GraphSetup setup  = { .in[0] = { .like = in, .time_base = tb } };
    const int64_t sixtieth  = FFMAX(1, tb.den / tb.num / 60);

    for (int type = 0; type < 4; type++) {
        const char *const options = text("%s:type=%d", MOVING, type);
        Graph g = open_setup(&setup, text("battlebg=%s", options));

        for (int n = 0; n < 4; n++) {
            const int64_t pts = moments[_i].pts + n * sixtieth;

            assert_model(options, in, (double)pts * av_q2d(tb),
                         filter_at(&g, in, pts));
        }
        graph_close(&g);
    }
}
END_TEST

static const struct {
    const char *start;
    int ms;
} starts[] = {
    { "2.5", 2500 },   { "-2.5", -2500 },   { "250ms", 250 },
    { "-9/4", -2250 }, { "1\\:30", 90000 }, { "-1\\:00\\:00", -3600000 },
};

START_TEST(start_adds_to_the_time)
{
    const AVFrame *const in = noise(AV_PIX_FMT_RGBA, 50, 20);

    assert_same(battlebg(text(MOVING ":start='%s'", starts[_i].start), in, 500),
                battlebg(MOVING, in, 500 + starts[_i].ms));
}
END_TEST

START_TEST(frames_without_a_timestamp_continue_by_one_period)
{
    const AVFrame *const in = noise(AV_PIX_FMT_RGBA, 50, 20);
    const bool known        = _i;
    const GraphSetup setup  = {
         .in[0] = { .like = in, .frame_rate = { known ? 10 : 0, known } },
    };
    const double period = known ? 0.1 : 0.04;
    Graph g             = open_setup(&setup, "battlebg=type=1");

    assert_model("type=1", in, 0, filter_at(&g, in, AV_NOPTS_VALUE));
    assert_model("type=1", in, period, filter_at(&g, in, AV_NOPTS_VALUE));
    filter_at(&g, in, 5000);
    for (int n = 1; n <= 3; n++) {
        const AVFrame *const out = filter_at(&g, in, AV_NOPTS_VALUE);

        assert_model("type=1", in, 5 + n * period, out);
        ck_assert(out->pts == AV_NOPTS_VALUE);
    }
    assert_warnings(1);
    graph_close(&g);
}
END_TEST

/* Each is unusable from 1 s to 2 s, and 5 at other times. */
static const struct {
    const char *option, *bad;
} lapses[] = {
    { "amp", "1/0" },      { "freq", "0/0" },   { "speed", "-1/0" },
    { "phase", "1e16" },   { "x", "sqrt(-1)" }, { "scroll_y", "1/0" },
    { "shear", "0/0" },    { "amp2", "0/0" },   { "expr", "1/(l-7)" },
    { "expr", "1e300*l" },
};

START_TEST(an_unusable_expression_leaves_that_frame_undistorted)
{
    const AVFrame *const in    = noise(AV_PIX_FMT_YUV420P, 50, 20);
    const char *const option   = lapses[_i].option;
    const AVFrame *const after = battlebg(text("%s=5", option), in, 3000);
    Graph g = open_graph(text("battlebg=%s='if(between(t,1,2),%s,5)'", option,
                              lapses[_i].bad),
                         in);

    assert_differ(filter_at(&g, in, 500), in);
    assert_warnings(0);
    assert_same(filter_at(&g, in, 1000), in);
    assert_same(filter_at(&g, in, 1500), in);
    assert_same(filter_at(&g, in, 3000), after);
    assert_warnings(1);
    assert_logged(AV_LOG_WARNING, option);
    graph_close(&g);
}
END_TEST

static const struct {
    const char *route, *options, *disabled;
} timelines[] = {
    { "battlebg=", MOVING, "amp=0" },
    { "battlebg=", MOVING ":size=80x9", "amp=0:size=80x9" },
    { "split,battlebg=inputs=2:", MOVING ":layers=2", "amp=0" },
};

START_TEST(the_wave_keeps_time_while_disabled)
{
    const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 50, 20);
    Graph g = open_graph(text("%s%s:enable='not(between(t,1,2))'",
                              timelines[_i].route, timelines[_i].options),
                         in);

    for (int ms = 100; ms < 3000; ms += 400)
        assert_model(ms >= 1000 && ms <= 2000 ? timelines[_i].disabled
                                              : timelines[_i].options,
                     in, ms / 1000.0, filter_at(&g, in, ms));
    graph_close(&g);
}
END_TEST

/* Frames wait in the filter's queue until the sink asks. */
START_TEST(queued_frames_all_come_out_before_the_end)
{
    AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 50, 20);
    AVFrame *out;
    Graph g = open_graph("battlebg", in);

    ck_assert_int_eq(graph_pull(&g, &out), AVERROR(EAGAIN));
    for (in->pts = 0; in->pts < 500; in->pts += 100)
        ck_assert_int_eq(graph_push(&g, 0, in), 0);
    for (int ms = 0; ms < 500; ms += 100) {
        if (ms == 300)
            ck_assert_int_eq(graph_push(&g, 0, NULL), 0);
        assert_model("", in, ms / 1000.0, pull(&g));
    }
    ck_assert_int_eq(graph_pull(&g, &out), AVERROR_EOF);
    graph_close(&g);
}
END_TEST

TEST_GROUP(timing)
{
    add_filter_fixture(tc);
    tcase_add_loop_test(tc, shuffled_timestamps_give_the_same_frames, 0, 30);
    add_table_test(tc, expressions_remember_no_earlier_frame, stateful);
    add_table_test(tc, far_times_keep_full_precision, moments);
    add_table_test(tc, start_adds_to_the_time, starts);
    tcase_add_loop_test(tc, frames_without_a_timestamp_continue_by_one_period,
                        0, 2);
    add_table_test(tc, an_unusable_expression_leaves_that_frame_undistorted,
                   lapses);
    add_table_test(tc, the_wave_keeps_time_while_disabled, timelines);
    tcase_add_test(tc, queued_frames_all_come_out_before_the_end);
}
