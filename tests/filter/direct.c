/*
 * Painted tiles that are drawn straight into the YUV that the next filter wants.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include <libavutil/avstring.h>

#include "helpers.h"
#include "support/options.h"

#define LOOK "size=96x60:lines=20:tile=9:palette=ember:cycle=rotate:amp=3"

static const enum AVPixelFormat inputs[] = {
    AV_PIX_FMT_RGB24,    AV_PIX_FMT_BGR0, AV_PIX_FMT_RGBA,
    AV_PIX_FMT_YUVJ420P, AV_PIX_FMT_GBRP, AV_PIX_FMT_PAL8,
};

static const char *const looks[] = {
    LOOK,
    LOOK ":tile=70:edge=blank:letterbox=small",
    LOOK ":tile2=14:palette2=red|blue|white:opacity=0.3",
    LOOK ":pattern2=rings:mix=interleave:angle=30",
};

static AVFrame *picture(enum AVPixelFormat format, bool is_opaque)
{
    AVFrame *const frame = noise(format, 50, 30);

    for (int i = 0; is_opaque && format == AV_PIX_FMT_RGBA && i < 50 * 30; i++)
        frame_row(frame, 0, i / 50)[i % 50 * 4 + 3] = 0xff;
    for (int i = 0; format == AV_PIX_FMT_PAL8 && i < AVPALETTE_COUNT; i++)
        ((uint32_t *)frame->data[1])[i] |= 0xff000000;
    return frame;
}

/* Automatic conversion is off, so the graph opens only if we draw the YUV. */
static Graph open_direct(const char *options, const AVFrame *in)
{
    return open_graph(text("battlebg=%s,format=yuv444p", options), in);
}

/* The same look in the input's format, and then converted by FFmpeg. */
static void assert_as_if_converted(const AVFrame *got, const char *options,
                                   const AVFrame *in)
{
    const AVFrame *const wanted =
        render(text("scale=out_color_matrix=%s:out_range=%s,format=%s",
                    got->colorspace == AVCOL_SPC_BT709 ? "bt709" : "bt601",
                    got->color_range == AVCOL_RANGE_JPEG ? "pc" : "tv",
                    av_get_pix_fmt_name(got->format)),
               battlebg(options, in, 700), 0);
    /* Subsampling has blurred the chroma of that one. */
    const int planes = in->format == AV_PIX_FMT_YUVJ420P ? 1 : frame_planes(got);

    for (int p = 0; p < planes; p++)
        for (int y = 0; y < got->height; y++)
            for (int x = 0; x < got->width; x++)
                ck_assert_msg(abs(frame_row(got, p, y)[x] -
                                  frame_row(wanted, p, y)[x]) <= 2,
                              "%.2000s on %s: plane %d at (%d, %d)", options,
                              av_get_pix_fmt_name(in->format), p, x, y);
}

START_TEST(a_painted_tile_needs_no_converter)
{
    const AVFrame *const in = picture(inputs[_i], true);

    for (int i = 0; i < COUNT(looks); i++) {
        Graph g = open_direct(looks[i], in);

        assert_as_if_converted(filter_at(&g, in, 700), looks[i], in);
        graph_close(&g);
    }
}
END_TEST

START_TEST(clear_colours_reach_the_alpha_of_yuv)
{
    const char *const look =
        "tile=20:palette=red@0|lime@0.5|white:reveal=0.7:letterbox=small";
    const AVFrame *const in = picture(AV_PIX_FMT_RGBA, true);
    Graph g = open_graph(text("battlebg=%s,format=yuva444p", look), in);

    assert_as_if_converted(filter_at(&g, in, 700), look, in);
    graph_close(&g);
}
END_TEST

/* A random look whose layers are all painted tiles, reduced or enlarged. */
static void draw_painted_look(Random *r, char look[OPTIONS_SIZE])
{
    random_options(r, (Freedom){ .arithmetic = true }, look);
    add_random_framing(r, look);
    av_strlcatf(look, OPTIONS_SIZE,
                ":interp=nearest:palette=ember:cycle=rotate:tile=%d",
                random_int(r, 1, 24));
    if (strstr(look, "layers"))
        av_strlcatf(look, OPTIONS_SIZE, ":palette2=red|blue|white:tile2=%d",
                    random_int(r, 1, 24));
    if (strstr(look, "layers") && random_one_in(r, 3))
        av_strlcat(look, ":pattern2=rings", OPTIONS_SIZE);
}

static AVFrame *rgba_copy(const AVFrame *indexed)
{
    const uint32_t *const palette = (const uint32_t *)indexed->data[1];
    AVFrame *const copy           = keep(
                  frame_new(AV_PIX_FMT_RGB32, indexed->width, indexed->height));

    for (int y = 0; y < copy->height; y++)
        for (int x = 0; x < copy->width; x++)
            ((uint32_t *)frame_row(copy, 0,
                                   y))[x] = palette[frame_row(indexed, 0, y)[x]];
    return copy;
}

/* Half of the palettes of noise have entries that are clear, or partly so. */
START_TEST(alpha_counts_as_it_would_before_a_converter)
{
    const char *const format = _i % 2 ? "yuva444p" : "yuv444p";
    Random r                 = { (uint64_t)_i };

    for (int i = 0; i < 200; i++) {
        const AVFrame *in = noise(AV_PIX_FMT_PAL8, 24, 14);
        char look[OPTIONS_SIZE];

        draw_painted_look(&r, look);
        in = _i / 2 ? rgba_copy(in) : in;
        assert_as_if_converted(render(text("battlebg=%s,format=%s", look, format),
                                      in, 700),
                               look, in);
    }
}
END_TEST

START_TEST(a_clear_indexed_picture_is_painted_as_its_rgba_copy_is)
{
    Random r = { 0 };

    for (int i = 0; i < 200; i++) {
        const AVFrame *const in = noise(AV_PIX_FMT_PAL8, 24, 14);
        char look[OPTIONS_SIZE];

        ((uint32_t *)in->data[1])[frame_row(in, 0, 0)[0]] &= 0xFFFFFF;
        draw_painted_look(&r, look);
        ck_assert_msg(frames_equal(battlebg(look, in, 700),
                                   battlebg(look, rgba_copy(in), 700)),
                      "%.2000s", look);
    }
}
END_TEST

/* The sum is that of release 0.3.0. Never update it. */
START_TEST(an_opaque_indexed_picture_keeps_its_looks)
{
    AVFrame *const in = keep(frame_new(AV_PIX_FMT_PAL8, 256, 224));
    uint32_t sum;

    for (uint32_t i = 0; i < 256; i++)
        ((uint32_t *)in->data[1])[i] = 0xFF000000 | i * 0x010101;
    for (int i = 0; i < 256 * 224; i++)
        frame_row(in, 0, i / 256)[i % 256] = (uint8_t)(i % 256 ^ i / 256);
    sum = frame_crc(battlebg("random=7", in, 0));
    ck_assert_msg(sum == 0xa4995814, "0x%08x", sum);
}
END_TEST

START_TEST(a_held_indexed_still_may_gain_and_lose_a_palette)
{
    static const char *const palettes[] = { "none", "ember", "none" };
    const AVFrame *const in             = noise(AV_PIX_FMT_PAL8, 50, 30);
    Graph g = open_graph(text("battlebg=tile=9:d=-1:r=1:palette=%s",
                              palettes[_i]),
                         in);

    ck_assert(!graph_push(&g, 0, in) && !graph_push(&g, 0, NULL));
    pull(&g);
    ck_assert_int_ge(graph_command(&g, "palette", palettes[_i + 1]), 0);
    assert_same(pull(&g),
                battlebg(text("tile=9:palette=%s", palettes[_i + 1]), in, 1000));
    graph_close(&g);
}
END_TEST

/* Each is an option, a value that no index can show, and the value that it had. */
static const char *const commands[][3] = {
    { "tile", "0", "9" },
    { "interp", "linear", "nearest" },
    { "amp", "1/(t-0.7)", "3" },
};

START_TEST(a_command_may_ask_for_what_no_index_can_show)
{
    const char *const *const command = commands[_i];
    const AVFrame *const in          = picture(AV_PIX_FMT_RGB24, true);
    Graph g                          = open_direct(LOOK, in);
    const AVFrame *const before      = filter_at(&g, in, 700);

    ck_assert_int_ge(graph_command(&g, command[0], command[1]), 0);
    assert_as_if_converted(filter_at(&g, in, 700),
                           text(LOOK ":%s=%s", command[0], command[1]), in);
    ck_assert_int_ge(graph_command(&g, command[0], command[2]), 0);
    assert_same(filter_at(&g, in, 700), before);
    graph_close(&g);
}
END_TEST

static const char *const held_looks[] = {
    LOOK ":cycle_fade=on",
    "tile=9:cycle=rotate:cycle_speed=3",
    "tile=9",
};

START_TEST(a_held_still_gives_what_new_frames_of_it_give)
{
    const AVFrame *const in = picture(_i % 2 ? AV_PIX_FMT_PAL8 : AV_PIX_FMT_RGB24,
                                      true);
    const GraphSetup setup = { .in[0].like = in, .convert = true };
    Graph held  = open_setup(&setup, text("battlebg=%s:d=1:r=10,format=yuv420p",
                                          held_looks[_i / 2]));
    Graph fresh = open_setup(&setup, text("battlebg=%s,format=yuv420p",
                                          held_looks[_i / 2]));

    ck_assert(!graph_push(&held, 0, in) && !graph_push(&held, 0, NULL));
    for (int ms = 0; ms < 1000; ms += 100)
        assert_same(pull(&held), filter_at(&fresh, in, ms));
    graph_close(&held);
    graph_close(&fresh);
}
END_TEST

TEST_GROUP(direct)
{
    add_filter_fixture(tc);
    tcase_add_test(tc, clear_colours_reach_the_alpha_of_yuv);
    add_table_test(tc, a_painted_tile_needs_no_converter, inputs);
    tcase_add_loop_test(tc, alpha_counts_as_it_would_before_a_converter, 0, 4);
    tcase_add_test(tc, an_opaque_indexed_picture_keeps_its_looks);
    tcase_add_test(tc, a_clear_indexed_picture_is_painted_as_its_rgba_copy_is);
    tcase_add_loop_test(tc, a_held_indexed_still_may_gain_and_lose_a_palette, 0,
                        2);
    add_table_test(tc, a_command_may_ask_for_what_no_index_can_show, commands);
    tcase_add_loop_test(tc, a_held_still_gives_what_new_frames_of_it_give, 0,
                        2 * COUNT(held_looks));
}
