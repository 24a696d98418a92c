/*
 * What happens to frames: properties, memory, threads and changing sizes.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <string.h>

#include <libavfilter/buffersink.h>

#include "helpers.h"

/* One of each way in which the filter draws. */
static const char *const modes[] = {
    "type=interlaced",
    "type=vertical:compression=1.3",
    "lines=7:edge=mirror:x=-9",
    "edge=blank:scroll_y=5",
    "interp=linear:y=0.4",
    "layers=2:opacity=0.3",
    "type2=vertical:mix=interleave",
    "palette=#102030|#f0a000|#00c0ff:cycle=rotate",
};

static const enum AVPixelFormat layouts[] = {
    AV_PIX_FMT_YUV420P, AV_PIX_FMT_YUVA420P, AV_PIX_FMT_P010LE,
    AV_PIX_FMT_RGBA,    AV_PIX_FMT_RGB24,    AV_PIX_FMT_PAL8,
};

static AVFrame *tagged_frame(void)
{
    AVFrame *const frame        = noise(AV_PIX_FMT_YUV420P, 32, 16);
    AVFrameSideData *const side = av_frame_new_side_data(frame,
                                                         AV_FRAME_DATA_A53_CC,
                                                         3);

    ck_assert_ptr_nonnull(side);
    memcpy(side->data, "cc", 3);
    ck_assert_int_ge(av_dict_set(&frame->metadata, "key", "value", 0), 0);
    frame->pts                 = 1234;
    frame->color_range         = AVCOL_RANGE_JPEG;
    frame->colorspace          = AVCOL_SPC_BT709;
    frame->color_primaries     = AVCOL_PRI_BT2020;
    frame->color_trc           = AVCOL_TRC_SMPTE2084;
    frame->chroma_location     = AVCHROMA_LOC_TOPLEFT;
    frame->sample_aspect_ratio = (AVRational){ 8, 7 };
#ifdef AV_FRAME_FLAG_INTERLACED
    frame->flags    = AV_FRAME_FLAG_INTERLACED | AV_FRAME_FLAG_TOP_FIELD_FIRST;
    frame->duration = 40;
#else
    frame->interlaced_frame = frame->top_field_first = 1;
#endif
    return frame;
}

static const char *const routes[] = {
    "battlebg",
    "copy,battlebg",
    "battlebg=size=8x8",
    "split,battlebg=inputs=2",
};

START_TEST(properties_pass_through)
{
    const AVFrame *const in  = tagged_frame();
    const AVFrame *const out = render(routes[_i], in, in->pts);
    const AVFrameSideData *const side =
        av_frame_get_side_data(out, AV_FRAME_DATA_A53_CC);

    ck_assert(side && !strcmp((const char *)side->data, "cc"));
    ck_assert_ptr_nonnull(av_dict_get(out->metadata, "key", NULL, 0));
    ck_assert_int_eq(out->pts, in->pts);
    ck_assert_int_eq(out->color_range, in->color_range);
    ck_assert_int_eq(out->colorspace, in->colorspace);
    ck_assert_int_eq(out->color_primaries, in->color_primaries);
    ck_assert_int_eq(out->color_trc, in->color_trc);
    ck_assert_int_eq(out->chroma_location, in->chroma_location);
    ck_assert(!av_cmp_q(out->sample_aspect_ratio, in->sample_aspect_ratio));
    ck_assert_int_eq(out->flags, in->flags);
#ifdef AV_FRAME_FLAG_INTERLACED
    ck_assert_int_eq(out->duration, in->duration);
#else
    ck_assert(out->interlaced_frame && out->top_field_first);
#endif
}
END_TEST

/* Gray is black at 0 unless it is tagged as limited. */
START_TEST(blank_is_black_in_the_frames_range)
{
    AVFrame *const yuv  = noise(AV_PIX_FMT_YUVA420P, 2, 2);
    AVFrame *const gray = noise(AV_PIX_FMT_GRAY8, 2, 2);
    const bool full = _i == AVCOL_RANGE_JPEG, limited = _i == AVCOL_RANGE_MPEG;

    yuv->color_range = gray->color_range = _i;

    const AVFrame *const out = battlebg("edge=blank:x=99", yuv, 0);
    ck_assert_int_eq(*out->data[0], full ? 0 : 16);
    ck_assert_int_eq(*out->data[1], 128);
    ck_assert_int_eq(*out->data[2], 128);
    ck_assert_int_eq(*out->data[3], 0);
    ck_assert_int_eq(*battlebg("edge=blank:x=99", gray, 0)->data[0],
                     limited ? 16 : 0);
}
END_TEST

/* FFmpeg's frame pool starts out as zeros. */
START_TEST(nothing_is_written_between_output_rows)
{
    for (int i = 0; i < COUNT(layouts); i++) {
        const AVFrame *const out = battlebg(modes[_i],
                                            noise(layouts[i], 139, 9), 700);

        for (int p = 0; p < frame_planes(out); p++) {
            const int size = frame_row_size(out, p);
            int written    = 0;

            ck_assert_int_gt(out->linesize[p], size);
            for (int y = 0; y < frame_rows(out, p); y++)
                for (int x = size; x < out->linesize[p]; x++)
                    written |= frame_row(out, p, y)[x];
            ck_assert_int_eq(written, 0);
        }
    }
}
END_TEST

/* vflip and pad lend the filter upside-down and unaligned frames to fill. */
START_TEST(output_may_have_any_stride_and_alignment)
{
    static const char *const lenders[] = { "vflip", "pad=iw+6:ih+2:2:2" };
    const AVFrame *const in            = noise(AV_PIX_FMT_YUV420P, 138, 10);
    const AVFrame *const out           = battlebg(modes[_i], in, 700);

    for (int i = 0; i < COUNT(lenders); i++)
        assert_same(battlebg(text("%s,%s", modes[_i], lenders[i]), in, 700),
                    render(lenders[i], out, 700));
}
END_TEST

static int slices_run;

/* NOLINTBEGIN(readability-non-const-parameter): avfilter_execute_func's type */
static int count_slices(AVFilterContext *ctx, avfilter_action_func *func,
                        void *arg, av_unused int *ret, int nb_jobs)
{
    for (slices_run = 0; slices_run < nb_jobs; slices_run++)
        func(ctx, arg, slices_run, nb_jobs);
    return 0;
}
/* NOLINTEND(readability-non-const-parameter) */

/* Frames so large that the filter finds them worth slicing, or is told to. */
static const struct {
    enum AVPixelFormat format;
    const char *size, *filters;
} sliced[] = {
    { AV_PIX_FMT_YUV420P, "3841x2161", "battlebg=type=interlaced" },
    { AV_PIX_FMT_YUV420P, "3840x2160", "battlebg=type=vertical:compression=1.3" },
    { AV_PIX_FMT_P010LE, "3840x2160", "copy,battlebg=lines=7:edge=mirror:x=-9" },
    { AV_PIX_FMT_RGBA, "3840x2161", "copy,battlebg=type=ecco" },
    { AV_PIX_FMT_RGB24, "3841x2161", "battlebg=edge=blank:scroll_y=5" },
    { AV_PIX_FMT_P010LE, "1923x1083", "battlebg=interp=linear:y=0.4" },
    { AV_PIX_FMT_RGBA, "1923x1083", "battlebg=layers=2:opacity=0.3" },
    { AV_PIX_FMT_PAL8, "2923x1083", "battlebg=type2=vertical:mix=interleave" },
    { AV_PIX_FMT_YUVA420P, "1923x1083", "battlebg=preset=battle" },
    { AV_PIX_FMT_YUV420P, "33x9", "battlebg=threads=5" },
    { AV_PIX_FMT_YUV420P, "320x448",
      "battlebg=threads=5:preset=showdown:interp=linear" },
    { AV_PIX_FMT_RGBA, "320x448",
      "battlebg=threads=5:preset=swirl:reveal=0.5:interp=linear" },
    { AV_PIX_FMT_YUV420P, "320x448",
      "battlebg=threads=5:shuffle=1:letterbox=small" },
};

START_TEST(any_thread_count_gives_the_same_bytes)
{
    static const GraphSetup runners[] = {
        { .threads = 2 },
        { .threads = 64 },
        { .threads = 7, .execute = count_slices },
    };
    const AVFrame *const tile = noise(sliced[_i].format, 131, 67);
    const AVFrame *const in = battlebg(text("size=%s", sliced[_i].size), tile, 0);
    const AVFrame *const want = render(sliced[_i].filters, in, 700);

    slices_run = 0;
    for (int i = 0; i < COUNT(runners); i++) {
        GraphSetup setup = runners[i];

        setup.in[0].like = in;
        Graph g          = open_setup(&setup, sliced[_i].filters);
        assert_same(filter_at(&g, in, 700), want);
        graph_close(&g);
    }
    ck_assert_int_gt(slices_run, 1);
}
END_TEST

static const struct {
    int w, h;
} sizes[] = { { 32, 16 }, { 300, 71 }, { 1, 1 }, { 33, 200 }, { 32, 16 } };

START_TEST(each_frame_is_filtered_at_its_own_size)
{
    const char *const options = text("%s:amp=w/8+h/16", modes[_i]);
    Graph g                   = open_graph(text("battlebg=%s", options),
                                           noise(AV_PIX_FMT_YUV420P, 32, 16));

    for (int i = 0; i < COUNT(sizes); i++) {
        const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, sizes[i].w,
                                        sizes[i].h);

        assert_model(options, in, 0.7, filter_at(&g, in, 700));
    }
    graph_close(&g);
}
END_TEST

START_TEST(size_holds_while_the_input_changes)
{
    Graph g = open_graph("battlebg=size=50x20", noise(AV_PIX_FMT_NV12, 32, 16));

    ck_assert_int_eq(av_buffersink_get_w(g.sink), 50);
    ck_assert_int_eq(av_buffersink_get_h(g.sink), 20);

    for (int i = 0; i < COUNT(sizes); i++) {
        const AVFrame *const in = noise(AV_PIX_FMT_NV12, sizes[i].w, sizes[i].h);

        assert_model("size=50x20", in, 0.7, filter_at(&g, in, 700));
    }
    graph_close(&g);
}
END_TEST

/* This scale rewrites its link's size before every frame. */
START_TEST(frames_may_grow_behind_scale)
{
    const char *const grow  = "scale=w=32+t*100:h=16+t*60:eval=frame";
    const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 32, 16);
    Graph scaled            = open_graph(grow, in);
    Graph g                 = open_graph(text("%s,battlebg=type=1", grow), in);

    for (int seconds = 0; seconds < 4; seconds++) {
        const AVFrame *const big = filter_at(&scaled, in, seconds * 1000LL);

        ck_assert_int_eq(big->width, 32 + seconds * 100);
        assert_model("type=1", big, seconds, filter_at(&g, in, seconds * 1000LL));
    }
    graph_close(&scaled);
    graph_close(&g);
}
END_TEST

/* Chroma that is smooth, with each 4:2:0 sample repeated in the 4:4:4 frame. */
static AVFrame *smooth_chroma(enum AVPixelFormat format, int shift)
{
    AVFrame *const frame = keep(frame_new(format, 128, 64));

    for (int y = 0; y < 64; y++)
        for (int x = 0; x < 128; x++)
            frame_row(frame, 1, y >> shift)[x >> shift] = (uint8_t)lrint(
                128 + 100 * sin((x >> 1) * M_PI / 8) * cos((y >> 1) * M_PI / 16));
    return frame;
}

/* The squared error of 4:2:0 chroma against the 4:4:4 result. */
static double chroma_error(const char *options)
{
    const AVFrame *const full = battlebg(options,
                                         smooth_chroma(AV_PIX_FMT_YUV444P, 0),
                                         700);
    const AVFrame *const half = battlebg(options,
                                         smooth_chroma(AV_PIX_FMT_YUV420P, 1),
                                         700);
    double error              = 0;

    for (int y = 0; y < 64; y++) {
        for (int x = 0; x < 128; x++) {
            const int miss = frame_row(full, 1, y)[x] -
                             frame_row(half, 1, y / 2)[x / 2];

            error += miss * miss;
        }
    }
    return error;
}

START_TEST(linear_chroma_is_as_close_to_444_as_nearest)
{
    ck_assert_double_le(chroma_error(text("type=%d:interp=linear", _i)),
                        chroma_error(text("type=%d", _i)));
}
END_TEST

static const char *const vertical_moves[] = {
    "y=1",
    "type=vertical",
    "y=0.7:interp=linear",
    "edge=mirror:scroll_y=-70:layers=2",
};

/* Every plane has one value in its even rows, and another in its odd ones. */
START_TEST(the_fields_of_an_interlaced_frame_never_mix)
{
    AVFrame *const in = keep(frame_new(AV_PIX_FMT_YUV420P, 200, 24));

    for (int p = 0; p < 3; p++)
        for (int y = 0; y < frame_rows(in, p); y++)
            memset(frame_row(in, p, y), y % 2 ? 200 : 50,
                   (size_t)frame_row_size(in, p));
    assert_differ(battlebg(vertical_moves[_i], in, 700), in);
    frame_interlace(in);
    assert_same(battlebg(vertical_moves[_i], in, 700), in);
}
END_TEST

START_TEST(side_data_of_another_size_is_dropped)
{
    AVFrame *const in = noise(AV_PIX_FMT_RGB24, 40, 20);

    av_frame_new_side_data(in, AV_FRAME_DATA_REGIONS_OF_INTEREST,
                           sizeof(AVRegionOfInterest));
    av_frame_new_side_data(in, AV_FRAME_DATA_A53_CC, 3);
    ck_assert_int_eq(battlebg("size=40x20", in, 0)->nb_side_data, 2);

    const AVFrame *const out = battlebg("size=30x20", in, 0);
    ck_assert_int_eq(out->nb_side_data, 1);
    ck_assert_int_eq(out->side_data[0]->type, AV_FRAME_DATA_A53_CC);
}
END_TEST

TEST_GROUP(frames)
{
    add_filter_fixture(tc);
    add_table_test(tc, properties_pass_through, routes);
    tcase_add_loop_test(tc, blank_is_black_in_the_frames_range, 0,
                        AVCOL_RANGE_NB);
    add_table_test(tc, nothing_is_written_between_output_rows, modes);
    add_table_test(tc, output_may_have_any_stride_and_alignment, modes);
    add_table_test(tc, any_thread_count_gives_the_same_bytes, sliced);
    add_table_test(tc, each_frame_is_filtered_at_its_own_size, modes);
    tcase_add_test(tc, size_holds_while_the_input_changes);
    tcase_add_test(tc, frames_may_grow_behind_scale);
    tcase_add_loop_test(tc, linear_chroma_is_as_close_to_444_as_nearest, 0, 4);
    add_table_test(tc, the_fields_of_an_interlaced_frame_never_mix,
                   vertical_moves);
    tcase_add_test(tc, side_data_of_another_size_is_dropped);
}
