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

START_TEST(an_indexed_png_keeps_its_exact_colours_in_a_gif)
{
    const AVFrame *const original = picture(AV_PIX_FMT_PAL8);
    Codec png                     = codec_open(AV_CODEC_ID_PNG, original);
    Codec gif                     = codec_open(AV_CODEC_ID_GIF, original);
    const AVFrame *const in       = round_trip(&png, original);
    /* The GIF decoder gives 32-bit RGB, as two layers do. */
    const char *const as_rgb = "cycle=rotate:layers=2:opacity=0";

    for (int ms = 0; ms < 1000; ms += 200)
        assert_model(as_rgb, original, ms / 1000.0,
                     round_trip(&gif, battlebg("cycle=rotate", in, ms)));
    codec_close(&png);
    codec_close(&gif);
}
END_TEST

TCase *media_case(void)
{
    TCase *const tc = filter_case("media");
    const bool png  = avcodec_find_encoder(AV_CODEC_ID_PNG);

    for (int i = 0; i < COUNT(files); i++)
        if (png || files[i].codec != AV_CODEC_ID_PNG)
            tcase_add_loop_test(tc, decoded_frames_are_filtered_as_they_are, i,
                                i + 1);
    if (png)
        tcase_add_test(tc, an_indexed_png_keeps_its_exact_colours_in_a_gif);
    else
        fputs("SKIP the PNG tests: this FFmpeg was built without zlib\n", stderr);
    return tc;
}
