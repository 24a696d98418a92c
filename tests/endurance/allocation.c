/*
 * How much the filter allocates, and what it does when it cannot.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "support/runner.h"
#include "heap.h"
#include "support/frames.h"
#include "support/graph.h"
#include "support/noise.h"

static const struct {
    enum AVPixelFormat format;
    const char *filter;
} jobs[] = {
    { AV_PIX_FMT_RGBA, "battlebgsrc=rom=earthbound.sfc:layer1=219:layer2=218" },
    { AV_PIX_FMT_YUV420P, "battlebg" },
    { AV_PIX_FMT_YUV420P, "battlebg=preset=battle:amp=9*t:x2=w/3:size=90x9" },
    { AV_PIX_FMT_RGBA, "battlebg=expr=l*t:interp=linear:loop=2:palette=red|tan" },
    { AV_PIX_FMT_PAL8, "battlebg=cycle=rotate:edge=blank" },
    { AV_PIX_FMT_PAL8, "battlebg=inputs=2:cycle2=bounce" },
    { AV_PIX_FMT_YUV420P, "battlebg=lines=20:tile=6:pattern2=maze:angle=30" },
    { AV_PIX_FMT_RGBA, "battlebg=cycle_colors=red|tan:angle=9:interp=linear" },
    { AV_PIX_FMT_RGBA, "battlebg=rom=earthbound.sfc:motion2=9" },
    { AV_PIX_FMT_YUV420P,
      "battlebg=style=any:shuffle=2:start=1.6:theme=red|tan:letterbox=small" },
};

/* Adds the result to `digest`. The second input, if any, must have a frame. */
static int draw(Graph *g, const AVFrame *in, uint32_t *digest)
{
    AVFrame *out;
    int ret = g->source[0] ? graph_push(g, 0, in) : 0;

    if (ret >= 0)
        ret = graph_pull(g, &out);
    if (ret < 0)
        return ret;
    *digest = *digest * 31 + frame_crc(out);
    av_frame_free(&out);
    return 0;
}

static int start(Graph *g, const char *filter, const AVFrame *in)
{
    const GraphSetup setup = { .in = { { .like = in }, { .like = in } } };
    int ret                = graph_open(g, &setup, filter);

    if (ret >= 0 && g->source[1])
        ret = graph_push(g, 1, in);
    if (ret >= 0 && g->source[1])
        ret = graph_push(g, 1, NULL);
    return ret;
}

/* A filter's whole life: start-up, frames that grow, commands and the end. */
static int live(const char *filter, AVFrame *const in[2], uint32_t *digest)
{
    Graph g;
    int ret = start(&g, filter, in[0]);

    *digest = 0;
    if (ret >= 0)
        ret = draw(&g, in[0], digest);
    if (ret >= 0)
        ret = graph_command(&g, g.source[0] ? "freq" : "layer1", "4");
    if (ret >= 0 && g.source[0])
        ret = graph_command(&g, "expr", "amp*cos(a)");
    if (ret >= 0)
        ret = draw(&g, in[1], digest);
    graph_close(&g);
    return ret;
}

START_TEST(each_failed_allocation_gives_an_error_and_no_leak)
{
    Random r = { 1 };
    AVFrame *in[2];
    uint32_t want, got;

    in[0]      = frame_noise(&r, jobs[_i].format, 40, 8);
    in[1]      = frame_noise(&r, jobs[_i].format, 300, 90);
    in[1]->pts = 700;
    heap_watch(0);
    ck_assert_int_eq(live(jobs[_i].filter, in, &want), 0);

    const int allocations = heap_unwatch();
    int errors            = 0;
    for (int doomed = 1; doomed <= allocations; doomed++) {
        const size_t before = heap_in_use();

        heap_watch(doomed);
        const int ret = live(jobs[_i].filter, in, &got);
        heap_unwatch();

        const size_t leaked = heap_in_use() - before;
        ck_assert_msg(!leaked, "allocation %d leaks %zu bytes", doomed, leaked);
        ck_assert_msg(ret < 0 || got == want,
                      "allocation %d changes the picture with no error", doomed);
        errors += ret < 0;
    }
    ck_assert_int_gt(errors, allocations / 2);
    av_frame_free(&in[0]);
    av_frame_free(&in[1]);
}
END_TEST

START_TEST(a_command_that_finds_no_memory_changes_nothing)
{
    AVFrame *in     = frame_noise(&(Random){ 1 }, jobs[_i].format, 40, 8);
    uint32_t before = 0;
    int doomed      = 0, ret;
    Graph g;

    in->pts = 700;
    ck_assert_int_eq(start(&g, jobs[_i].filter, in), 0);
    ck_assert_int_eq(draw(&g, in, &before), 0);
    do {
        uint32_t after = 0;

        heap_watch(++doomed);
        ret = graph_command(&g, "x", "77+t");
        heap_unwatch();
        ck_assert_int_eq(draw(&g, in, &after), 0);
        ck_assert_int_eq(after == before, ret < 0);
    } while (ret < 0);
    ck_assert_int_gt(doomed, 1);
    graph_close(&g);
    av_frame_free(&in);
}
END_TEST

typedef struct Appetite {
    int allocations_per_frame;
    size_t held;
} Appetite;

static Appetite appetite(const char *filter, AVFrame *in)
{
    const size_t before = heap_in_use();
    uint32_t digest     = 0;
    Graph g;

    ck_assert_int_eq(start(&g, filter, in), 0);
    for (in->pts = 0; in->pts < 3; in->pts++) {
        heap_watch(0);
        ck_assert_int_eq(draw(&g, in, &digest), 0);
    }

    const int allocations = heap_unwatch();
    const Appetite result = { allocations, heap_in_use() - before };
    graph_close(&g);
    return result;
}

static const char *const steady[] = {
    "battlebg=type=1",
    "battlebg=preset=battle:amp=9*t",
    "battlebg=expr=l*t:interp=linear",
};

/* copy allocates just its output, and holds just the pool of those frames. */
START_TEST(the_filter_needs_little_more_than_copy)
{
    AVFrame *in         = frame_new(AV_PIX_FMT_YUV420P, 1920, 1080);
    const Appetite copy = appetite("copy", in);
    const Appetite ours = appetite(steady[_i], in);

    ck_assert_int_eq(ours.allocations_per_frame, copy.allocations_per_frame);
    /* The plans and rows together are smaller than one plane of chroma. */
    ck_assert_uint_lt(ours.held, copy.held + in->buf[0]->size / 6);
    av_frame_free(&in);
}
END_TEST

/** The allocations of one lap of a loop of eight looks, at four frames a second. */
static int allocations_in_lap(Graph *g, AVFrame *in)
{
    uint32_t digest = 0;
    int failures    = 0;

    heap_watch(0);
    for (int i = 0; i < 64; i++, in->pts += 250)
        failures += draw(g, in, &digest) < 0;

    const int allocations = heap_unwatch();
    ck_assert_int_eq(failures, 0);
    return allocations;
}

/* The first lap grows the buffers to fit each look. */
START_TEST(a_shuffle_allocates_no_more_than_a_look_that_stays)
{
    static const char *const filters[] = {
        "battlebg=random=1",
        "battlebg=style=any:shuffle=2:loop=16:theme=red|tan:tempo=2",
    };
    AVFrame *in = frame_noise(&(Random){ 1 }, AV_PIX_FMT_RGBA, 40, 30);
    int allocations[COUNT(filters)];

    for (int i = 0; i < COUNT(filters); i++) {
        Graph g;

        in->pts = 0;
        ck_assert_int_eq(start(&g, filters[i], in), 0);
        allocations_in_lap(&g, in);

        const size_t held = heap_in_use();
        allocations[i]    = allocations_in_lap(&g, in);
        ck_assert_uint_eq(heap_in_use(), held);
        graph_close(&g);
    }
    ck_assert_int_eq(allocations[1], allocations[0]);
    av_frame_free(&in);
}
END_TEST

TEST_GROUP(allocation)
{
    add_table_test(tc, each_failed_allocation_gives_an_error_and_no_leak, jobs);
    /* The source filter, which is the first job, has no such command. */
    tcase_add_loop_test(tc, a_command_that_finds_no_memory_changes_nothing, 1,
                        COUNT(jobs));
    add_table_test(tc, the_filter_needs_little_more_than_copy, steady);
    tcase_add_test(tc, a_shuffle_allocates_no_more_than_a_look_that_stays);
}
