/*
 * Makes and compares frames of any pixel format.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_SUPPORT_FRAMES_H
#define TESTS_SUPPORT_FRAMES_H

#include <stdbool.h>
#include <stdint.h>

#include <libavutil/frame.h>

#include "guarded.h"

/* None of these returns NULL: a test that has no memory left aborts. */

/* All bytes are zero, and so is the PTS. */
AVFrame *frame_new(enum AVPixelFormat format, int w, int h);

/* A writable copy, with the same properties. */
AVFrame *frame_copy(const AVFrame *frame);

/* The same, with every row guarded. Freeing it aborts if a guard was hit. */
AVFrame *frame_guarded_copy(const AVFrame *frame, Placement place,
                            bool negative_stride);

/* Of the size, the format, each row's bytes and any palette. */
uint32_t frame_crc(const AVFrame *frame);
bool frames_equal(const AVFrame *a, const AVFrame *b);

/* Not counting a palette as a plane. */
int frame_planes(const AVFrame *frame);
int frame_row_size(const AVFrame *frame, int plane);
int frame_rows(const AVFrame *frame, int plane);

#ifdef AV_FRAME_FLAG_INTERLACED
#define frame_is_interlaced(frame) \
    (((frame)->flags & AV_FRAME_FLAG_INTERLACED) != 0)
#define frame_interlace(frame) ((frame)->flags |= AV_FRAME_FLAG_INTERLACED)
#else
#define frame_is_interlaced(frame) ((frame)->interlaced_frame != 0)
#define frame_interlace(frame)     ((frame)->interlaced_frame = 1)
#endif

static inline uint8_t *frame_row(const AVFrame *frame, int plane, int y)
{
    return frame->data[plane] + (ptrdiff_t)y * frame->linesize[plane];
}

#endif
