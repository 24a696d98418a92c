/*
 * Which shifted source rows a row of chroma is the mean of
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_TAPS_H
#define AVFILTER_BATTLEBG_DRAW_TAPS_H

#include "mean.h"
#include "strip.h"

/** A stretch of a source row, with the edge rule applied. */
typedef struct BBWindow {
    int layer;
    int y;           ///< row of the plane, or BB_OUTSIDE
    int phase;       ///< luma position within a sample
    int first, last; ///< least and greatest shift of its taps, in samples
} BBWindow;

typedef struct BBTap {
    int window;
    int shift; ///< samples
} BBTap;

/** Both chroma planes use the same taps. A luma pixel weighs BB_MEAN_PART. */
typedef struct BBTaps {
    const BBScene *scene;
    int nb_windows;
    BBWindow window[BB_MAX_TAPS];
    BBTap tap[BB_MAX_TAPS];
    BBMean mean; ///< the taps' count and weights
} BBTaps;

static inline void ff_bb_taps_start(BBTaps *taps, const BBScene *scene)
{
    taps->scene      = scene;
    taps->nb_windows = 0;
    taps->mean.count = 0;
}

/**
 * Add what one luma row contributes to samples that cover this many of its
 * pixels: all that the subsampling allows, or fewer in the last column.
 *
 * @param x luma position of the first of those samples
 */
void ff_bb_taps_add_row(BBTaps *taps, int layer, const BBRow *row, int x,
                        int cover);

#endif /* AVFILTER_BATTLEBG_DRAW_TAPS_H */
