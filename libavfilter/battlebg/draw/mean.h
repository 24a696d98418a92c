/*
 * Weighted means of rows: the stage that samples, subsamples and blends
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_MEAN_H
#define AVFILTER_BATTLEBG_DRAW_MEAN_H

#include "strip.h"

/** Whether every pixel of a row of the alpha's plane is opaque. */
bool ff_bb_is_opaque(const BBStrip *strip, const uint8_t *row, int count);

/**
 * Write the mean of the terms to the rows in dst, rounded once. Unless they are
 * opaque, each colour counts by its alpha too. The terms of subsampled planes
 * then bring a row of alpha with as many samples.
 */
void ff_bb_mean(const BBStrip *strip, uint8_t *const *dst,
                const BBPlanes *planes, const BBTerms *terms);

/** Replace the terms by one: their mean, in scratch memory. */
void ff_bb_resolve(BBStrip *strip, const BBPlanes *planes, BBTerms *terms);

/** Write the blend of two layers' means. It uses their terms up. */
void ff_bb_blend(BBStrip *strip, uint8_t *const *dst, const BBPlanes *planes,
                 BBTerms *first, BBTerms *second);

#endif /* AVFILTER_BATTLEBG_DRAW_MEAN_H */
