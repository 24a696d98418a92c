/*
 * Which pixel formats are taken as they are, and which are converted.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>

#include <libavutil/avstring.h>
#include <libswscale/swscale.h>

#include <libavfilter/buffersink.h>

#include "helpers.h"
#include "native.h"

/* Guards is_native(), which decides what the other tests cover. */
START_TEST(common_formats_are_native)
{
    static const char *const names[] = {
        "yuv420p",  "yuvj420p",     "yuv410p",   "yuv411p",   "yuv440p",
        "yuva420p", "yuv422p10le",  "gbrp",      "gbrap16le", "gbrapf32le",
        "gray",     "gray16be",     "grayf32le", "ya8",       "ya16le",
        "rgb24",    "rgba",         "bgr0",      "rgba64be",  "nv12",
        "nv21",     "yuva444p16be", "p010le",    "p016le",    "xyz12le",
        "pal8",
    };

    for (int i = 0; i < COUNT(names); i++)
        ck_assert_msg(is_native(av_get_pix_fmt(names[i])), "%s", names[i]);
}
END_TEST

/* Unused bits hold noise here: a copy keeps those too. */
START_TEST(no_amplitude_is_a_bit_exact_copy)
{
    AVFrame *const in                    = noise(_i, 77, 9);
    const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(_i);
    Random r                             = { 1 };

    if (!(desc->flags & AV_PIX_FMT_FLAG_PLANAR))
        for (int y = 0; y < in->height; y++)
            random_fill(&r, frame_row(in, 0, y), (size_t)frame_row_size(in, 0));
    for (int type = 0; type < 4; type++)
        assert_same(battlebg(text("type=%d:amp=0", type), in, 700), in);
    if (native_freedom(_i).arithmetic && _i != AV_PIX_FMT_PAL8) {
        const AVFrame *const clean = noise(_i, 77, 9);

        assert_same(battlebg("amp=0:interp=linear", clean, 700), clean);
    }
}
END_TEST

/* The filter works in another format, and does there what it should. */
static void assert_converted(enum AVPixelFormat format, const char *options)
{
    const AVFrame *const in  = noise(format, 32, 16);
    const GraphSetup setup   = { .in[0].like = in, .convert = true };
    Graph g                  = open_setup(&setup, text("battlebg=%s", options));
    const AVFrame *const out = filter_at(&g, in, 700);

    graph_close(&g);
    ck_assert_int_ne(out->format, format);

    g = open_setup(&setup, text("scale%s,format=%s",
                                out->colorspace == AVCOL_SPC_BT709
                                    ? "=out_color_matrix=bt709"
                                    : "",
                                av_get_pix_fmt_name(out->format)));
    assert_model(options, filter_at(&g, in, 700), 0.7, out);
    graph_close(&g);
}

static const struct {
    enum AVPixelFormat format;
    const char *options;
} conversions[] = {
    { AV_PIX_FMT_YUYV422, "type=1" },
    { AV_PIX_FMT_UYVY422, "type=1" },
    { AV_PIX_FMT_BAYER_RGGB8, "type=1" },
    { AV_PIX_FMT_MONOBLACK, "type=1" },
    { AV_PIX_FMT_YUV420P10BE, "type=1" },
    { AV_PIX_FMT_RGB48BE, "interp=linear" },
    { AV_PIX_FMT_RGB565LE, "layers=2" },
    { AV_PIX_FMT_GRAY8, "palette=#ff0000|#0000ff" },
    { AV_PIX_FMT_XYZ12LE, "palette=#ff0000|#0000ff" },
};

START_TEST(other_formats_are_converted)
{
    assert_converted(conversions[_i].format, conversions[_i].options);
}
END_TEST

START_TEST(every_readable_format_runs_with_everything_on)
{
    const AVFrame *const in = keep(frame_new(_i, 32, 16));
    const GraphSetup setup  = { .in[0].like = in, .convert = true };
    Graph g = open_setup(&setup, "battlebg=interp=linear:layers=2:"
                                 "palette=red|blue:cycle=rotate");
    const AVFrame *const out = filter_at(&g, in, 700);

    ck_assert_int_ge(av_pix_fmt_desc_get(out->format)->nb_components, 3);
    graph_close(&g);
}
END_TEST

static bool is_readable(enum AVPixelFormat format)
{
    if (!sws_isSupportedInput(format))
        return false;
    if (LIBSWSCALE_VERSION_MAJOR == 9 &&
        av_strstart(av_get_pix_fmt_name(format), "yaf32", NULL)) {
        fputs("SKIP converting yaf32: FFmpeg 8.1's libswscale aborts\n", stderr);
        return false;
    }
    return true;
}

/* What ffmpeg puts before its GIF encoder. */
#define TO_GIF ",format=rgb8|bgr8|rgb4_byte|bgr4_byte|gray|pal8"

static const char *const ways_to_a_gif[] = {
    "battlebgsrc" TO_GIF,
    "battlebgsrc,fps=25" TO_GIF,
    "battlebgsrc,scale=64:56" TO_GIF,
    "battlebgsrc,battlebg" TO_GIF,
    "battlebgsrc[bg];battlebgsrc=s=8x8[logo];[bg][logo]overlay" TO_GIF,
};

START_TEST(a_gif_of_the_source_has_colour)
{
    Graph g = open_setup(&(GraphSetup){ .convert = true }, ways_to_a_gif[_i]);
    const enum AVPixelFormat format = pull(&g)->format;

    ck_assert_msg(format == AV_PIX_FMT_RGB8 || format == AV_PIX_FMT_BGR8, "%s",
                  av_get_pix_fmt_name(format));
    graph_close(&g);
}
END_TEST

START_TEST(the_source_takes_the_largest_size)
{
    Graph g = open_setup(&(GraphSetup){ 0 }, "battlebgsrc=size=16384x16384");

    ck_assert_int_eq(av_buffersink_get_w(g.sink), 16384);
    ck_assert_int_eq(av_buffersink_get_h(g.sink), 16384);
    graph_close(&g);
}
END_TEST

TEST_GROUP(formats)
{
    add_filter_fixture(tc);
    tcase_add_test(tc, common_formats_are_native);
    add_table_test(tc, other_formats_are_converted, conversions);
    for (int f = 0; f < format_count(); f++) {
        if (is_native(f))
            tcase_add_loop_test(tc, no_amplitude_is_a_bit_exact_copy, f, f + 1);
        if (is_readable(f))
            tcase_add_loop_test(tc,
                                every_readable_format_runs_with_everything_on,
                                f, f + 1);
    }
    add_table_test(tc, a_gif_of_the_source_has_colour, ways_to_a_gif);
    tcase_add_test(tc, the_source_takes_the_largest_size);
}
