/*
 * Makes and compares frames of any pixel format.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "frames.h"

#include <string.h>

#include <libavutil/avassert.h>
#include <libavutil/crc.h>
#include <libavutil/imgutils.h>
#include <libavutil/mem.h>
#include <libavutil/pixdesc.h>

int frame_planes(const AVFrame *frame)
{
    return av_pix_fmt_count_planes(frame->format);
}

int frame_row_size(const AVFrame *frame, int plane)
{
    return av_image_get_linesize(frame->format, frame->width, plane);
}

int frame_rows(const AVFrame *frame, int plane)
{
    const int shift = av_pix_fmt_desc_get(frame->format)->log2_chroma_h;

    return plane == 1 || plane == 2 ? AV_CEIL_RSHIFT(frame->height, shift)
                                    : frame->height;
}

static AVFrame *frame_without_data(enum AVPixelFormat format, int w, int h)
{
    AVFrame *const frame = av_frame_alloc();

    av_assert0(frame);
    frame->format              = format;
    frame->width               = w;
    frame->height              = h;
    frame->pts                 = 0;
    frame->sample_aspect_ratio = (AVRational){ 1, 1 };
    return frame;
}

AVFrame *frame_new(enum AVPixelFormat format, int w, int h)
{
    AVFrame *const frame = frame_without_data(format, w, h);

    av_assert0(av_frame_get_buffer(frame, 0) >= 0);
    memset(frame->buf[0]->data, 0, frame->buf[0]->size);
    return frame;
}

static AVFrame *filled_from(AVFrame *copy, const AVFrame *frame)
{
    av_assert0(av_frame_copy(copy, frame) >= 0);
    av_assert0(av_frame_copy_props(copy, frame) >= 0);
    return copy;
}

AVFrame *frame_copy(const AVFrame *frame)
{
    return filled_from(frame_new(frame->format, frame->width, frame->height),
                       frame);
}

// NOLINTNEXTLINE(readability-non-const-parameter): av_buffer_create's type
static void release_plane(void *opaque, uint8_t *data)
{
    Guarded *const plane = opaque;

    av_assert0(data == plane->data && guarded_intact(plane));
    guarded_free(plane);
    av_free(plane);
}

static void attach_plane(AVFrame *frame, int index, Guarded memory)
{
    Guarded *const plane = av_memdup(&memory, sizeof(memory));
    const size_t size    = (size_t)(memory.stride * (memory.rows - 1)) +
                        memory.row_size;

    av_assert0(plane);
    frame->buf[index] = av_buffer_create(plane->data, size, release_plane,
                                         plane, 0);
    av_assert0(frame->buf[index]);
    frame->data[index]     = plane->data;
    frame->linesize[index] = (int)plane->stride;
}

AVFrame *frame_guarded_copy(const AVFrame *frame, Placement place,
                            bool negative_stride)
{
    AVFrame *const copy = frame_without_data(frame->format, frame->width,
                                             frame->height);

    for (int p = 0; p < frame_planes(frame); p++) {
        const int rows        = frame_rows(frame, p);
        const size_t row_size = (size_t)frame_row_size(frame, p);

        attach_plane(copy, p, guarded_alloc(row_size, rows, place, 1));
        if (negative_stride) {
            copy->data[p] = frame_row(copy, p, rows - 1);
            copy->linesize[p] *= -1;
        }
    }
    if (frame->format == AV_PIX_FMT_PAL8)
        attach_plane(copy, 1, guarded_alloc(AVPALETTE_SIZE, 1, PLACE_AT_END, 1));
    return filled_from(copy, frame);
}

uint32_t frame_crc(const AVFrame *frame)
{
    const AVCRC *const table = av_crc_get_table(AV_CRC_32_IEEE_LE);
    const char *const name   = av_get_pix_fmt_name(frame->format);
    uint32_t crc = (uint32_t)frame->width << 16 | (uint32_t)frame->height;

    crc = av_crc(table, crc, (const uint8_t *)name, strlen(name));
    for (int p = 0; p < frame_planes(frame); p++)
        for (int y = 0; y < frame_rows(frame, p); y++)
            crc = av_crc(table, crc, frame_row(frame, p, y),
                         (size_t)frame_row_size(frame, p));
    if (frame->format == AV_PIX_FMT_PAL8)
        crc = av_crc(table, crc, frame->data[1], AVPALETTE_SIZE);
    return crc;
}

bool frames_equal(const AVFrame *a, const AVFrame *b)
{
    if (a->format != b->format || a->width != b->width || a->height != b->height)
        return false;
    for (int p = 0; p < frame_planes(a); p++)
        for (int y = 0; y < frame_rows(a, p); y++)
            if (memcmp(frame_row(a, p, y), frame_row(b, p, y),
                       (size_t)frame_row_size(a, p)) != 0)
                return false;
    return a->format != AV_PIX_FMT_PAL8 ||
           !memcmp(a->data[1], b->data[1], AVPALETTE_SIZE);
}
