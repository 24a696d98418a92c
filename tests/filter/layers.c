/*
 * Two layers, from one input or from two.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include <libavfilter/buffersink.h>

#include "helpers.h"
#include "model/model.h"

static const struct {
    const char *implied, *spelled_out;
} twins[] = {
    { "type=1:amp=7:speed=t:x=3:layers=2",
      "type=1:amp=7:speed=t:x=3:type2=1:amp2=7:speed2=-t:x2=3" },
    { "amp=7:phase=1:type2=ecco",
      "amp=7:phase=1:type2=ecco:amp2=32:freq2=1:speed2=60:phase2=0" },
    { "type=ecco:speed=9:type2=0",
      "type=ecco:speed=9:type2=0:amp2=16:freq2=0.1:speed2=3" },
    { "expr=l:expr2=:opacity=1", "speed=-3" },
    { "layers=2:opacity=0", "" },
};

START_TEST(an_unset_twin_follows_the_first_layer)
{
    const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 70, 20);

    assert_same(battlebg(twins[_i].implied, in, 700),
                battlebg(twins[_i].spelled_out, in, 700));
}
END_TEST

static AVFrame *two_pixels(const uint8_t rgba[8])
{
    AVFrame *const frame = keep(frame_new(AV_PIX_FMT_RGBA, 2, 1));

    memcpy(frame->data[0], rgba, 8);
    return frame;
}

START_TEST(a_transparent_pixels_colour_never_shows)
{
    static const uint8_t in[]   = { 255, 0, 0, 0, 10, 20, 30, 255 };
    static const uint8_t want[] = { 10, 20, 30, 128, 10, 20, 30, 128 };

    ck_assert_mem_eq(battlebg("amp=0:x2=1", two_pixels(in), 0)->data[0], want, 8);
}
END_TEST

#if BB_HAVE_LINK_ALPHA_MODE
START_TEST(premultiplied_colours_are_not_weighted_again)
{
    static const uint8_t pixels[]  = { 0, 0, 0, 0, 10, 20, 30, 255 };
    static const uint8_t mixed[]   = { 5, 10, 15, 128, 5, 10, 15, 128 };
    static const uint8_t painted[] = { 0, 0, 0, 0, 255, 0, 0, 255 };
    AVFrame *const in              = two_pixels(pixels);

    in->alpha_mode = AVALPHA_MODE_PREMULTIPLIED;

    const AVFrame *const out = battlebg("amp=0:x2=1", in, 0);
    ck_assert_mem_eq(out->data[0], mixed, 8);
    ck_assert_int_eq(out->alpha_mode, AVALPHA_MODE_PREMULTIPLIED);
    ck_assert_mem_eq(battlebg("amp=0:palette=red|blue", in, 0)->data[0],
                     painted, 8);
}
END_TEST

static const char *const halved[] = { "palette=red@0.5|red@0.5",
                                      "pattern=rings:palette=red@0.5|red@0.5" };

START_TEST(premultiplied_colours_are_multiplied_by_their_own_alpha)
{
    static const uint8_t pixels[]  = { 9, 9, 9, 255, 9, 9, 9, 128 };
    static const uint8_t want[][8] = { { 128, 0, 0, 128, 64, 0, 0, 64 },
                                       { 128, 0, 0, 128, 128, 0, 0, 128 } };
    AVFrame *const in              = two_pixels(pixels);

    in->alpha_mode = AVALPHA_MODE_PREMULTIPLIED;
    ck_assert_mem_eq(battlebg(text("amp=0:%s", halved[_i]), in, 0)->data[0],
                     want[_i], 8);
}
END_TEST

/* Painted chroma goes through scratch memory, whose old bits must not show. */
START_TEST(premultiplied_chroma_is_painted_within_its_depth)
{
    AVFrame *const in = noise(AV_PIX_FMT_YUVA420P10, 320, 64);

    in->alpha_mode = AVALPHA_MODE_PREMULTIPLIED;

    const AVFrame *const out = battlebg("palette=prism:interp=linear:layers=2",
                                        in, 0);
    for (int y = 0; y < out->height / 2; y++)
        for (int x = 0; x < out->width / 2; x++)
            for (int p = 1; p <= 2; p++)
                ck_assert_int_lt(((const uint16_t *)frame_row(out, p, y))[x],
                                 1 << 10);
}
END_TEST
#endif

/* The second input's frames, in its own ticks of 1/4 s. */
static const struct {
    int count;
    int64_t pts[4];
    int shown[10]; /* under each of the first input's frames, 1/5 s apart */
} schedules[] = {
    { 1, { 0 }, { 0 } },
    { 3, { 0, 1, 2 }, { 0, 0, 1, 2, 2, 2, 2, 2, 2, 2 } },
    { 2, { 3, 4 }, { 0, 0, 0, 0, 0, 1, 1, 1, 1, 1 } },
    { 4, { 0, 4, 40, 80 }, { 0, 0, 0, 0, 0, 1, 1, 1, 1, 1 } },
    { 3, { -8, -4, 6 }, { 1, 1, 1, 1, 1, 1, 1, 1, 2, 2 } },
};

START_TEST(the_first_input_sets_the_times_and_the_length)
{
    const char *const options = "inputs=2:type2=vertical";
    AVFrame *const first      = noise(AV_PIX_FMT_YUV420P, 50, 20);
    AVFrame *second[4], *after_the_end;

    for (int i = 0; i < COUNT(second); i++)
        second[i] = noise(AV_PIX_FMT_YUV420P, 31 + 40 * i, 33 - 9 * i);

    const GraphSetup setup = {
        .in[0] = { .like = first, .time_base = { 1, 5 } },
        .in[1] = { .like = second[0], .time_base = { 1, 4 } },
    };
    Graph g = open_setup(&setup, text("battlebg=%s", options));
    for (int i = 0; i < schedules[_i].count; i++) {
        second[i]->pts = schedules[_i].pts[i];
        ck_assert_int_eq(graph_push(&g, 1, second[i]), 0);
    }
    for (first->pts = 0; first->pts < 10; first->pts++)
        ck_assert_int_eq(graph_push(&g, 0, first), 0);
    ck_assert_int_eq(graph_push(&g, 0, NULL), 0);
    ck_assert_int_eq(graph_push(&g, 1, NULL), 0);

    for (int n = 0; n < 10; n++) {
        const AVFrame *const out = pull(&g);
        const char *const objection =
            model_objection(options, first, second[schedules[_i].shown[n]],
                            n / 5.0, out);

        ck_assert_msg(!objection, "frame %d: %s", n, objection);
        ck_assert_int_eq(av_compare_ts(out->pts,
                                       av_buffersink_get_time_base(g.sink), n,
                                       (AVRational){ 1, 5 }),
                         0);
    }
    ck_assert_int_eq(graph_pull(&g, &after_the_end), AVERROR_EOF);
    graph_close(&g);
}
END_TEST

static const struct {
    AVRational first, second;
    int64_t pts; /* of the first input's first frame */
} clocks[] = {
    { { 1, 90000 }, { 1001, 30000 }, -3001 },
    { { 1, 15360 }, { 1, 1000 }, 77 },
    { { 1, 10000000 }, { 1, 25 }, 123456789 },
    { { 1, 1000000 }, { 1, 25 }, 1800000000123456 },
    { { 1, 1000 }, { 1, 25 }, AV_NOPTS_VALUE },
};

START_TEST(a_second_input_leaves_the_first_ones_timestamps_alone)
{
    const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 50, 20);
    const GraphSetup setup  = {
         .in[0] = { .like = in, .time_base = clocks[_i].first },
         .in[1] = { .like = in, .time_base = clocks[_i].second },
    };
    const int64_t period = clocks[_i].pts == AV_NOPTS_VALUE ? 0 : 3003;
    Graph one            = open_setup(&setup, "battlebg=layers=2");
    Graph two            = open_setup(&setup, "battlebg=inputs=2");

    ck_assert_int_eq(graph_push(&two, 1, in), 0);
    ck_assert_int_eq(graph_push(&two, 1, NULL), 0);
    ck_assert(!av_cmp_q(av_buffersink_get_time_base(two.sink), clocks[_i].first));
    for (int n = 0; n < 4; n++) {
        const int64_t pts        = clocks[_i].pts + n * period;
        const AVFrame *const out = filter_at(&two, in, pts);

        ck_assert_int_eq(out->pts, pts);
        assert_same(out, filter_at(&one, in, pts));
    }
    graph_close(&one);
    graph_close(&two);
}
END_TEST

static const enum AVPixelFormat kinds[] = {
    AV_PIX_FMT_YUV420P, AV_PIX_FMT_RGB24,  AV_PIX_FMT_RGBA,    AV_PIX_FMT_GRAY8,
    AV_PIX_FMT_PAL8,    AV_PIX_FMT_P010LE, AV_PIX_FMT_YUYV422,
};

static bool has_alpha(enum AVPixelFormat format)
{
    return av_pix_fmt_desc_get(format)->flags & AV_PIX_FMT_FLAG_ALPHA;
}

static AVFrame *converted(const AVFrame *in, enum AVPixelFormat format)
{
    return render(text("scale,format=%s", av_get_pix_fmt_name(format)), in, 0);
}

/* One colour, as far as the format can hold it; `rgba` is what it holds. */
static AVFrame *flat(enum AVPixelFormat format, int w, uint32_t argb,
                     uint8_t rgba[4])
{
    AVFrame *frame = keep(frame_new(AV_PIX_FMT_PAL8, w, 16));

    *(uint32_t *)frame->data[1] = has_alpha(format) ? argb : argb | 0xff000000;
    if (format != AV_PIX_FMT_PAL8)
        frame = converted(frame, format);
    memcpy(rgba, converted(frame, AV_PIX_FMT_RGBA)->data[0], 4);
    return frame;
}

/* Lines take turns, so each input's colour and alpha can be read back. */
START_TEST(two_inputs_of_any_formats_keep_colour_and_alpha)
{
    enum { CONVERSION_ERROR = 4 };
    uint8_t want[2][4];
    const AVFrame *const in[2] = {
        flat(kinds[_i / COUNT(kinds)], 32, 0xa0c04020, want[0]),
        flat(kinds[_i % COUNT(kinds)], 48, 0x602080d0, want[1]),
    };
    const GraphSetup setup = {
        .in      = { { .like = in[0] }, { .like = in[1] } },
        .convert = true,
    };
    Graph g = open_setup(&setup, "battlebg=inputs=2:mix=interleave:lines=2");

    for (int i = 0; i < 2; i++) {
        ck_assert_int_eq(graph_push(&g, i, in[i]), 0);
        ck_assert_int_eq(graph_push(&g, i, NULL), 0);
    }

    const AVFrame *const out = converted(pull(&g), AV_PIX_FMT_RGBA);
    for (int i = 0; i < 2; i++) {
        const uint8_t *const got = frame_row(out, 0, i * 15);

        for (int c = 0; c < 4; c++)
            ck_assert_msg(abs(got[c] - want[i][c]) <= CONVERSION_ERROR,
                          "%s with %s: byte %d of input %d is %d, not %d",
                          av_get_pix_fmt_name(in[0]->format),
                          av_get_pix_fmt_name(in[1]->format), c, i, got[c],
                          want[i][c]);
    }
    graph_close(&g);
}
END_TEST

static const struct {
    enum AVPixelFormat deep, other;
} depths[] = {
    { AV_PIX_FMT_YUV420P10, AV_PIX_FMT_RGBA },
    { AV_PIX_FMT_GBRPF32, AV_PIX_FMT_RGBA },
    { AV_PIX_FMT_GRAY16, AV_PIX_FMT_RGB24 },
    { AV_PIX_FMT_RGB48, AV_PIX_FMT_PAL8 },
    { AV_PIX_FMT_GBRPF32, AV_PIX_FMT_PAL8 },
    { AV_PIX_FMT_P010, AV_PIX_FMT_YUV420P },
};

/* The top row is a ramp of the deep input, be it the first or the second. */
START_TEST(two_inputs_keep_the_depth_of_both)
{
    enum { WIDTH = 800 };
    const int deep      = _i % 2;
    AVFrame *const ramp = keep(frame_new(AV_PIX_FMT_GRAY16, WIDTH, 16));
    const AVFrame *in[2];
    uint8_t want[4];
    int levels = 0;

    for (int i = 0; i < WIDTH * 16; i++)
        ((uint16_t *)frame_row(ramp, 0, i / WIDTH))[i % WIDTH] =
            (uint16_t)(i % WIDTH * 80);
    in[deep]  = converted(ramp, depths[_i / 2].deep);
    in[!deep] = flat(depths[_i / 2].other, WIDTH, 0x602080d0, want);

    const GraphSetup setup = { .in = { { .like = in[0] }, { .like = in[1] } },
                               .convert = true };
    Graph g                = open_setup(&setup,
                                        "battlebg=inputs=2:amp=0:mix=interleave:lines=2");
    for (int i = 0; i < 2; i++) {
        ck_assert_int_eq(graph_push(&g, i, in[i]), 0);
        ck_assert_int_eq(graph_push(&g, i, NULL), 0);
    }

    const AVFrame *const out    = pull(&g);
    const uint16_t *const level = (const uint16_t *)
        frame_row(converted(out, AV_PIX_FMT_GRAY16), 0, deep * 15);
    const uint8_t *const other = frame_row(converted(out, AV_PIX_FMT_RGBA), 0,
                                           !deep * 15);
    for (int x = 1; x < WIDTH; x++)
        levels += level[x] != level[x - 1];
    /* Eight bits would keep 256. The converter of FFmpeg 7.1 loses some in floats. */
    ck_assert_msg(levels > 512, "%s keeps %d levels",
                  av_get_pix_fmt_name(out->format), levels);
    for (int c = 0; c < 4; c++)
        ck_assert_int_le(abs(other[c] - want[c]), 4);
    graph_close(&g);
}
END_TEST

TEST_GROUP(layers)
{
    add_filter_fixture(tc);
    add_table_test(tc, an_unset_twin_follows_the_first_layer, twins);
    tcase_add_test(tc, a_transparent_pixels_colour_never_shows);
#if BB_HAVE_LINK_ALPHA_MODE
    tcase_add_test(tc, premultiplied_colours_are_not_weighted_again);
    add_table_test(tc, premultiplied_colours_are_multiplied_by_their_own_alpha,
                   halved);
    tcase_add_test(tc, premultiplied_chroma_is_painted_within_its_depth);
#endif
    add_table_test(tc, the_first_input_sets_the_times_and_the_length, schedules);
    tcase_add_loop_test(tc, two_inputs_of_any_formats_keep_colour_and_alpha, 0,
                        COUNT(kinds) * COUNT(kinds));
    add_table_test(tc, a_second_input_leaves_the_first_ones_timestamps_alone,
                   clocks);
    tcase_add_loop_test(tc, two_inputs_keep_the_depth_of_both, 0,
                        2 * COUNT(depths));
}
