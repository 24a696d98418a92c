/*
 * Colours as a player shows them: by a frame's tag, or else by its size.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>

#include "helpers.h"

/* A green that BT.601 and BT.709 disagree on by over 20 levels. */
#define GREEN "20c040"
static const double green[] = { 0x20, 0xc0, 0x40 };

#define PAINT  "battlebg=palette=" GREEN "|" GREEN
#define SOURCE "battlebgsrc=palette=" GREEN "|" GREEN

/* What ffmpeg puts before its JPEG encoder. */
#define TO_JPEG ",format=yuv444p:color_ranges=pc"

/* The inputs are all of that green. Untagged video is so to a player. */
enum Input { NONE, PICTURE, SD_VIDEO, HD_VIDEO, TAGGED_VIDEO };

static AVFrame *green_input(enum Input kind)
{
    static const uint8_t samples[][4] = {
        [PICTURE]      = { 0x20, 0xc0, 0x40 },
        [SD_VIDEO]     = { 123, 95, 66 },
        [HD_VIDEO]     = { 144, 88, 63 },
        [TAGGED_VIDEO] = { 144, 88, 63 },
    };
    AVFrame *const frame = keep(
        frame_new(kind == PICTURE ? AV_PIX_FMT_RGB24 : AV_PIX_FMT_YUV420P,
                  kind == HD_VIDEO ? 1280 : 64, 16));

    for (int p = 0; p < frame_planes(frame); p++)
        for (int y = 0; y < frame_rows(frame, p); y++)
            for (int i = 0; i < frame_row_size(frame, p); i++)
                frame_row(frame, p,
                          y)[i] = samples[kind][kind == PICTURE ? i % 3 : p];
    if (kind == TAGGED_VIDEO)
        frame->colorspace = AVCOL_SPC_BT709;
    return frame;
}

/* The frame is rgb24, or planar YUV of 8 bits. Full range stands for JPEG, and so BT.601. */
static void play(double rgb[3], const AVFrame *frame, int x)
{
    const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(frame->format);
    const bool is_full = frame->format == AV_PIX_FMT_YUVJ420P ||
                         frame->color_range == AVCOL_RANGE_JPEG;
    const bool is_709 = !is_full && (frame->colorspace == AVCOL_SPC_UNSPECIFIED
                                         ? frame->width >= 1280
                                         : frame->colorspace == AVCOL_SPC_BT709);
    const double kr = is_709 ? 0.2126 : 0.299, kb = is_709 ? 0.0722 : 0.114;
    double luma, chroma[2];

    if (frame->format == AV_PIX_FMT_RGB24) {
        for (int c = 0; c < 3; c++)
            rgb[c] = frame->data[0][3 * x + c];
        return;
    }
    luma = is_full ? frame->data[0][x] : (frame->data[0][x] - 16) * 255.0 / 219;
    for (int c = 0; c < 2; c++)
        chroma[c] = (frame->data[1 + c][x >> desc->log2_chroma_w] - 128) *
                    (is_full ? 1 : 255.0 / 224);
    rgb[0] = luma + 2 * (1 - kr) * chroma[1];
    rgb[2] = luma + 2 * (1 - kb) * chroma[0];
    rgb[1] = (luma - kr * rgb[0] - kb * rgb[2]) / (1 - kr - kb);
}

static const struct {
    enum Input in[2];
    bool needs_negotiation; /* which FFmpeg has from 7.0 on */
    const char *filters;
} graphs[] = {
    { { NONE }, false, SOURCE ":s=64x16,format=yuv420p" },
    { { NONE }, false, SOURCE ":s=1280x16,format=yuv420p" },
    { { NONE }, false, SOURCE ":s=64x16,format=yuv420p,scale=1280:16" },
    { { NONE }, true, SOURCE ":s=64x16,scale=1280:16,format=yuv420p" },
    { { PICTURE }, true, SOURCE ":s=1280x16[bg];[bg][in]overlay,format=yuv420p" },
    { { PICTURE }, true, SOURCE ":s=128x16[bg];[bg][in]overlay,format=yuv420p" },

    { { SD_VIDEO }, false, PAINT },
    { { HD_VIDEO }, false, PAINT },
    { { SD_VIDEO }, false, PAINT ",scale=1280:16" },
    { { HD_VIDEO }, false, PAINT ",scale=64:16,format=yuv444p" },
    { { HD_VIDEO }, false, PAINT ",format=rgb24" },
    { { HD_VIDEO }, false, PAINT ",format=yuvj420p" },
    { { HD_VIDEO }, true, PAINT ",scale=out_color_matrix=bt709" },
    { { SD_VIDEO }, true, PAINT ",setparams=colorspace=bt709" },
    { { HD_VIDEO }, true, "format=rgba," PAINT ",format=yuv420p" },
    { { TAGGED_VIDEO }, false, PAINT ",scale=1280:16" },

    { { PICTURE }, false, PAINT ",format=yuv420p" },
    { { PICTURE }, true, PAINT ":s=1280x16,format=yuv420p" },
    { { PICTURE }, false, PAINT ":s=1280x16:tile=4,format=yuv420p" },
    { { PICTURE }, true, PAINT ",format=yuv420p,scale=1280:16" },
    { { PICTURE }, true, "scale=1280:16," PAINT ",format=yuv420p" },
    { { PICTURE, PICTURE },
      true,
      PAINT ":s=1280x16:tile=4[bg];[bg][in]overlay,format=yuv420p" },

    { { NONE }, true, SOURCE ":s=1280x16" TO_JPEG },
    { { PICTURE }, true, PAINT ":s=1280x16" TO_JPEG },
    { { PICTURE }, true, PAINT ":s=1280x16:tile=4" TO_JPEG },
    { { HD_VIDEO }, true, PAINT TO_JPEG },

    /* Footage keeps its colours. */
    { { HD_VIDEO },
      false,
      "scale=320:16,battlebg=cycle_colors=red|blue,scale=1280:16" },
    { { HD_VIDEO }, false, "battlebg=cycle_colors=red|blue,scale=1920:16" },
    { { HD_VIDEO },
      false,
      "format=rgba,battlebg=cycle_colors=red|blue,format=yuv420p" },
    { { HD_VIDEO }, false, PAINT ":enable=0,scale=1920:16" },
    { { HD_VIDEO }, false, "split[a][b];[a]" PAINT "[c];[b]scale[d];[c][d]hstack" },
    { { PICTURE, HD_VIDEO }, true, PAINT "[logo];[in][logo]overlay" },
    { { PICTURE, HD_VIDEO },
      true,
      PAINT ":s=1280x16:tile=4[bg];[in]scale=64:16[small];[bg][small]overlay" },
    { { HD_VIDEO }, false, SOURCE ":s=1920x16[bg];[bg][in]overlay" },
    { { HD_VIDEO }, true, SOURCE ":s=1920x16[bg];[bg][in]overlay,scale=1280:16" },
    { { HD_VIDEO }, true, SOURCE ":s=64x16,scale=1920:16[bg];[bg][in]overlay" },
    { { HD_VIDEO },
      false,
      SOURCE ":s=128x16[bg];[in]scale=64:16[small];[bg][small]overlay" },
    { { HD_VIDEO }, false, SOURCE ":s=64x16[logo];[in][logo]overlay" },
    { { HD_VIDEO }, false, SOURCE ":s=64x16[side];[in][side]hstack" },
    { { HD_VIDEO }, false, SOURCE ":s=1280x16[card];[card][in]concat" },
    /* Here the paint cannot be right too, so the footage covers it. */
    { { HD_VIDEO },
      true,
      SOURCE ":s=64x16,scale=1280:16[bg];[bg][in]overlay,scale=1920:16" },
    { { PICTURE, HD_VIDEO },
      true,
      PAINT ":s=1280x16[bg];[bg][in]overlay,scale=1920:16" },
};

static AVFrame *first_frame(const char *filters, const enum Input kind[2])
{
    GraphSetup setup = { .convert = true };
    AVFrame *out;
    Graph g;

    for (int i = 0; i < 2 && kind[i]; i++)
        setup.in[i].like = green_input(kind[i]);
    g = open_setup(&setup, filters);
    for (int i = 0; i < 2 && kind[i]; i++)
        ck_assert(!graph_push(&g, i, setup.in[i].like) &&
                  !graph_push(&g, i, NULL));
    out = pull(&g);
    graph_close(&g);
    return out;
}

START_TEST(paint_and_footage_both_play_as_they_should)
{
    const AVFrame *const out = first_frame(graphs[_i].filters, graphs[_i].in);

    /* What is laid over or beside something else lies at the left. */
    for (int x = 8; x < out->width; x += out->width - 16) {
        double rgb[3];

        play(rgb, out, x);
        for (int c = 0; c < 3; c++)
            ck_assert_msg(fabs(rgb[c] - green[c]) < 4,
                          "%s plays as (%.0f,%.0f,%.0f) at %d",
                          graphs[_i].filters, rgb[0], rgb[1], rgb[2], x);
    }
}
END_TEST

/* FFmpeg's conversion is some levels off, and none would be over 20. */
START_TEST(sd_footage_is_converted_to_the_matrix_of_an_hd_source)
{
    double rgb[3];

    play(rgb,
         first_frame(SOURCE ":s=1280x16[bg];[bg][in]overlay",
                     (enum Input[2]){ SD_VIDEO }),
         8);
    ck_assert_double_eq_tol(rgb[1], green[1], 10);
}
END_TEST

static const struct {
    enum Input in[2];
    const char *filters;
    enum AVColorSpace matrix;
} tags[] = {
    { { NONE }, SOURCE ":s=64x16,format=yuv420p", AVCOL_SPC_BT709 },
    { { HD_VIDEO }, SOURCE ":s=1920x16[bg];[bg][in]overlay", AVCOL_SPC_BT709 },
    { { SD_VIDEO }, PAINT, AVCOL_SPC_SMPTE170M },
    { { HD_VIDEO }, PAINT, AVCOL_SPC_BT709 },
    { { HD_VIDEO }, "battlebg", AVCOL_SPC_UNSPECIFIED },
};

START_TEST(what_is_painted_names_its_matrix)
{
    ck_assert_int_eq(first_frame(tags[_i].filters, tags[_i].in)->colorspace,
                     tags[_i].matrix);
}
END_TEST

/* A browser would ignore the matrix alone. */
START_TEST(our_own_paint_has_all_three_tags)
{
    const AVFrame *const video = green_input(TAGGED_VIDEO);
    Graph g = open_setup(&(GraphSetup){ 0 }, SOURCE ",format=yuv420p");
    const AVFrame *const painted[] = { pull(&g), render(PAINT, video, 0) };

    for (int i = 0; i < COUNT(painted); i++) {
        ck_assert_int_eq(painted[i]->color_primaries, AVCOL_PRI_BT709);
        ck_assert_int_eq(painted[i]->color_trc, AVCOL_TRC_BT709);
    }
    ck_assert_int_eq(battlebg("cycle_colors=red|blue", video, 0)->color_trc,
                     AVCOL_TRC_UNSPECIFIED);
    graph_close(&g);
}
END_TEST

TEST_GROUP(matrix)
{
    add_filter_fixture(tc);
    tcase_add_test(tc, our_own_paint_has_all_three_tags);
    for (int i = 0; i < COUNT(graphs); i++)
        if (BB_HAVE_LINK_COLORS || !graphs[i].needs_negotiation)
            tcase_add_loop_test(tc, paint_and_footage_both_play_as_they_should,
                                i, i + 1);
    if (BB_HAVE_LINK_COLORS)
        tcase_add_test(tc, sd_footage_is_converted_to_the_matrix_of_an_hd_source);
    else
        fputs("SKIP the colours that need negotiation: this FFmpeg has none\n",
              stderr);
    add_table_test(tc, what_is_painted_names_its_matrix, tags);
}
