/*
 * Frames as plain numbers, whatever their pixel format.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_MODEL_PICTURE_H
#define TESTS_MODEL_PICTURE_H

#include <stdbool.h>

#include <libavutil/frame.h>
#include <libavutil/pixdesc.h>

/* A pixel is R, G, B or Y, U, V, then alpha. Gray leaves two unused. */
enum { ALPHA = 3, CHANNELS = 4 };

/* What a frame's numbers mean. Indexed frames count as 8-bit RGBA. */
typedef struct Space {
    const AVPixFmtDescriptor *desc;
    int component[CHANNELS]; /* in desc, or -1 where the format has none */
    double max[CHANNELS];
    double blank[CHANNELS];
    int depth;
    bool is_float, is_rgb, limited;
    double kr, kb;
} Space;

/* Every pixel has the chroma sample that lies under it. */
typedef struct Picture {
    int w, h;
    bool interlaced;
    double (*pixel)[CHANNELS];
    /* How much greater each value may be, where a mean is all but a tie; or NULL. */
    double (*doubt)[CHANNELS];
} Picture;

Space space_of(const AVFrame *frame);

/* An indexed frame is looked up in `palette`. Free .pixel with av_free(). */
Picture picture_read(const AVFrame *frame, const uint32_t *palette);

/* The row of chroma that lies under a row. */
int picture_chroma_row(const Picture *p, const Space *s, int y);

/* The picture as a tile of this height, by means or by picking pixels. It frees the old ones. */
void picture_resize(Picture *p, const Space *space, int height, bool picks);

static inline bool has_fields(const Picture *picture)
{
    return picture->interlaced && picture->h > 1;
}

static inline const double *picture_at(const Picture *p, int x, int y)
{
    return p->pixel[(ptrdiff_t)y * p->w + x];
}

#endif
