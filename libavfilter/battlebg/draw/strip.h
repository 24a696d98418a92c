/*
 * Drawing a strip: the rows that share one row of chroma
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_STRIP_H
#define AVFILTER_BATTLEBG_DRAW_STRIP_H

#include "../effect/scene.h"
#include "window.h"

/** The state of one thread as it draws strip after strip. */
typedef struct BBStrip {
    /* Set by the caller for each strip. */
    int y;    ///< first output row
    int rows; ///< luma rows; fewer at the bottom of an odd height
    int owner[BB_MAX_SUBSAMPLING]; ///< the layer of each; 0 to begin with

    const BBScene *scene;
    int nb_full, full[BB_MAX_PLANES]; ///< the planes that are not subsampled
    int last_chroma;                  ///< the others are 1 to this
    BBSource source[BB_MAX_LAYERS][BB_MAX_PLANES];
    BBInkRow ink[BB_MAX_SUBSAMPLING]; ///< of the rows whose layer has bands
    uint8_t *windows;                 ///< scratch for copies of source rows
    size_t chroma_window;             ///< bytes for one of chroma, or 0
} BBStrip;

size_t ff_bb_strip_scratch_size(const BBFormat *format, int width);

void ff_bb_strip_init(BBStrip *strip, const BBScene *scene, uint8_t *scratch);

/** The row of plane p that is read next after row r's, as far as one can tell. */
static inline const uint8_t *ff_bb_strip_next_row(const BBStrip *strip, int r,
                                                  int p)
{
    const BBSource *const source = &strip->source[strip->owner[r]][p];
    const int log2_h             = source->plane.log2_h;
    const int y                  = BB_MIN(strip->y + r + (1 << log2_h),
                                          strip->scene->out.height - 1);
    const BBRow *const row = &strip->scene->layer[strip->owner[r]].plan[y];

    return ff_bb_source_row(source,
                            BB_MAX(row->frac_y ? row->y_next : row->y, 0) >>
                                log2_h);
}

/** Warp and paint the strip into the first rows of dst. */
void ff_bb_strip_draw(BBStrip *strip, const BBImage *dst);

/** The subsampled planes in any scene, for ff_bb_strip_draw(). */
void ff_bb_strip_chroma(const BBStrip *strip, const BBImage *dst);

/** Paint row r's count samples of plane p from luma position x on. */
void ff_bb_strip_paint(const BBStrip *strip, int r, int p, uint8_t *dst,
                       int count, int x);

#endif /* AVFILTER_BATTLEBG_DRAW_STRIP_H */
