/*
 * Frames of random pixels, valid in their format.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "noise.h"

#include <libavutil/common.h>
#include <libavutil/intfloat.h>
#include <libavutil/pixdesc.h>

#include "frames.h"

enum { HALF_FLOAT_ONE = 0x3c00, HALF_FLOAT_SIXTEENTH = 0x2c00 };

/* One sample in `extremes` is none or full. */
static uint32_t random_sample(Random *r, int depth, bool is_float, int extremes)
{
    const uint32_t full = !is_float     ? UINT32_MAX >> (32 - depth)
                          : depth == 16 ? HALF_FLOAT_ONE
                                        : av_float2int(1);

    if (random_one_in(r, extremes))
        return random_one_in(r, 2) ? full : 0;
    if (!is_float)
        return (uint32_t)random_bits(r) & full;
    if (depth == 16)
        return (uint32_t)random_int(r, HALF_FLOAT_SIXTEENTH, HALF_FLOAT_ONE);
    return av_float2int((float)random_int(r, 0, 1 << 20) / (1 << 20));
}

static void fill_component(Random *r, AVFrame *frame, int c)
{
    const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(frame->format);
    const bool is_float                  = desc->flags & AV_PIX_FMT_FLAG_FLOAT;
    const bool alpha = (desc->flags & AV_PIX_FMT_FLAG_ALPHA) &&
                       c == desc->nb_components - 1;
    const bool chroma = c == 1 || c == 2;
    const int log2_w  = chroma ? desc->log2_chroma_w : 0;
    const int log2_h  = chroma ? desc->log2_chroma_h : 0;

    for (int y = 0; y < AV_CEIL_RSHIFT(frame->height, log2_h); y++) {
        for (int x = 0; x < AV_CEIL_RSHIFT(frame->width, log2_w); x++) {
            const uint32_t bits = random_sample(r, desc->comp[c].depth,
                                                is_float, alpha ? 2 : 8);

            av_write_image_line2(&bits, frame->data, frame->linesize, desc, x,
                                 y, c, 1, sizeof(bits));
        }
    }
}

static void fill_indexed(Random *r, AVFrame *frame)
{
    uint32_t *const palette = (uint32_t *)frame->data[1];
    const bool opaque       = random_one_in(r, 2);
    const int spacing       = random_int(r, 1, 3);
    const int last          = random_int(r, 1, 250 / spacing);

    for (int i = 0; i < AVPALETTE_COUNT; i++) {
        palette[i] = (uint32_t)random_bits(r) & 0xffffff;
        palette[i] |= (opaque ? 255 : random_sample(r, 8, false, 2)) << 24;
    }
    for (int y = 0; y < frame->height; y++) {
        uint8_t *const row = frame_row(frame, 0, y);

        for (int x = 0; x < frame->width; x++)
            row[x] = (uint8_t)(spacing * random_int(r, 0, last));
    }
}

AVFrame *frame_noise(Random *r, enum AVPixelFormat format, int w, int h)
{
    AVFrame *const frame = frame_new(format, w, h);

    if (format == AV_PIX_FMT_PAL8)
        fill_indexed(r, frame);
    else if (format == AV_PIX_FMT_RGB8) /* its layout differs in FFmpeg 5.1 */
        for (int y = 0; y < h; y++)
            random_fill(r, frame_row(frame, 0, y), (size_t)w);
    else
        for (int c = 0; c < av_pix_fmt_desc_get(format)->nb_components; c++)
            fill_component(r, frame, c);
    return frame;
}
