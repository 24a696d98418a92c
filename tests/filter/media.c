/*
 * Frames that come from real decoders and go to real encoders.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>

#include <libavcodec/avcodec.h>

#include "helpers.h"

/* An encoder whose packets go straight to a decoder. */
typedef struct Codec {
    AVCodecContext *encoder, *decoder;
} Codec;

static Codec codec_open(enum AVCodecID id, const AVFrame *like)
{
    const Codec c = {
        avcodec_alloc_context3(avcodec_find_encoder(id)),
        avcodec_alloc_context3(avcodec_find_decoder(id)),
    };
    AVCodecParameters *parameters = avcodec_parameters_alloc();

    ck_assert(c.encoder && c.decoder && parameters);
    c.encoder->width     = like->width;
    c.encoder->height    = like->height;
    c.encoder->pix_fmt   = like->format;
    c.encoder->time_base = (AVRational){ 1, 1000 };
    ck_assert_int_eq(avcodec_open2(c.encoder, NULL, NULL), 0);
    ck_assert_int_ge(avcodec_parameters_from_context(parameters, c.encoder), 0);
    ck_assert_int_ge(avcodec_parameters_to_context(c.decoder, parameters), 0);
    ck_assert_int_eq(avcodec_open2(c.decoder, NULL, NULL), 0);
    avcodec_parameters_free(&parameters);
    return c;
}

static void codec_close(Codec *c)
{
    avcodec_free_context(&c->encoder);
    avcodec_free_context(&c->decoder);
}

static AVFrame *round_trip(const Codec *c, const AVFrame *in)
{
    AVPacket *packet   = av_packet_alloc();
    AVFrame *const out = keep(av_frame_alloc());

    ck_assert(packet && out);
    ck_assert_int_eq(avcodec_send_frame(c->encoder, in), 0);
    ck_assert_int_eq(avcodec_receive_packet(c->encoder, packet), 0);
    ck_assert_int_eq(avcodec_send_packet(c->decoder, packet), 0);
    ck_assert_int_eq(avcodec_receive_frame(c->decoder, out), 0);
    av_packet_free(&packet);
    return out;
}

/* BMP and GIF hold no partly transparent entries. */
static AVFrame *picture(enum AVPixelFormat format)
{
    AVFrame *const frame = noise(format, 67, 45);

    for (int i = 0; format == AV_PIX_FMT_PAL8 && i < AVPALETTE_COUNT; i++)
        ((uint32_t *)frame->data[1])[i] |= 0xff000000;
    return frame;
}

static const struct {
    enum AVCodecID codec;
    enum AVPixelFormat format;
} files[] = {
    { AV_CODEC_ID_PNG, AV_PIX_FMT_RGB24 },
    { AV_CODEC_ID_PNG, AV_PIX_FMT_RGBA64BE },
    { AV_CODEC_ID_PNG, AV_PIX_FMT_PAL8 },
    { AV_CODEC_ID_BMP, AV_PIX_FMT_PAL8 },
    { AV_CODEC_ID_FFV1, AV_PIX_FMT_YUV420P },
    { AV_CODEC_ID_FFV1, AV_PIX_FMT_YUV422P10LE },
};

START_TEST(decoded_frames_are_filtered_as_they_are)
{
    const AVFrame *const like = picture(files[_i].format);
    Codec codec               = codec_open(files[_i].codec, like);
    Graph g                   = open_graph("battlebg=type=1", like);

    for (int ms = 0; ms < 200; ms += 40) {
        AVFrame *const original = picture(files[_i].format);

        original->pts = ms;
        assert_model("type=1", original, ms / 1000.0,
                     filter_at(&g, round_trip(&codec, original), ms));
    }
    graph_close(&g);
    codec_close(&codec);
}
END_TEST

enum { GIF_COLOURS = 5 };

static const struct {
    const char *options;
    bool transparent;
} animations[] = {
    { "cycle=rotate:amp=0", false },
    { "cycle=bounce:amp=0", false },
    { "cycle=rotate:cycle_range=1-3:amp=0", false },
    { "cycle=rotate", false },
    { "cycle=bounce:amp=2", false },
    { "cycle=rotate:amp=0", true },
    { "cycle=bounce", true },
    { "cycle=rotate:edge=blank", false },
};

/* Flat patches, so that a wave leaves many pixels as they were. */
static AVFrame *patches(bool transparent)
{
    AVFrame *const frame = picture(AV_PIX_FMT_PAL8);

    for (int y = 0; y < frame->height; y++)
        for (int x = 0; x < frame->width; x++)
            frame_row(frame, 0, y)[x] = (uint8_t)((x / 9 + y / 7) % GIF_COLOURS);
    if (transparent)
        ((uint32_t *)frame->data[1])[2] &= 0xffffff;
    return frame;
}

static bool looks_the_same(const AVFrame *rgb32, const AVFrame *indexed)
{
    const uint32_t *const palette = (const uint32_t *)indexed->data[1];

    for (int y = 0; y < indexed->height; y++) {
        for (int x = 0; x < indexed->width; x++) {
            const uint32_t got  = ((const uint32_t *)frame_row(rgb32, 0, y))[x];
            const uint32_t want = palette[frame_row(indexed, 0, y)[x]];

            if (got != want && (got | want) >> 24)
                return false;
        }
    }
    return true;
}

/* The encoder leaves out what it takes for unchanged, so this needs laps. */
START_TEST(an_indexed_png_keeps_its_exact_colours_in_a_gif)
{
    enum { FRAME_MS = 100, LAP_MS = 2 * GIF_COLOURS * 1000 / 8 };
    const char *const options     = animations[_i].options;
    const AVFrame *const original = patches(animations[_i].transparent);
    Codec png                     = codec_open(AV_CODEC_ID_PNG, original);
    Codec gif                     = codec_open(AV_CODEC_ID_GIF, original);
    const AVFrame *const in       = round_trip(&png, original);

    for (int ms = 0; ms < 3 * LAP_MS; ms += FRAME_MS) {
        const AVFrame *const out = battlebg(options, in, ms);

        assert_model(options, original, ms / 1000.0, out);
        ck_assert_msg(looks_the_same(round_trip(&gif, out), out),
                      "%s: the GIF is wrong at %d ms", options, ms);
    }
    codec_close(&png);
    codec_close(&gif);
}
END_TEST

/* The encoder crops a frame to what is not transparent. */
START_TEST(a_transparent_gif_keeps_the_ends_of_its_last_row)
{
    AVFrame *const frame = patches(true);
    Codec gif            = codec_open(AV_CODEC_ID_GIF, frame);

    for (int y = 0; y < frame->height; y++) {
        memset(frame_row(frame, 0, y), 2, (size_t)frame->width);
        memset(frame_row(frame, 0, y) + 30, 1, 4);
    }
    frame_row(frame, 0, frame->height - 1)[9]  = 3;
    frame_row(frame, 0, frame->height - 1)[60] = 4;
    ck_assert(looks_the_same(round_trip(&gif, frame), frame));
    codec_close(&gif);
}
END_TEST

TEST_GROUP(media)
{
    const bool png = avcodec_find_encoder(AV_CODEC_ID_PNG);

    add_filter_fixture(tc);
    for (int i = 0; i < COUNT(files); i++)
        if (png || files[i].codec != AV_CODEC_ID_PNG)
            tcase_add_loop_test(tc, decoded_frames_are_filtered_as_they_are, i,
                                i + 1);
    tcase_add_test(tc, a_transparent_gif_keeps_the_ends_of_its_last_row);
    if (png)
        add_table_test(tc, an_indexed_png_keeps_its_exact_colours_in_a_gif,
                       animations);
    else
        fputs("SKIP the PNG tests: this FFmpeg was built without zlib\n", stderr);
}
