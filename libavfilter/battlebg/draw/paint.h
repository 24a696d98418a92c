/*
 * Painting: each band of brightness gets a colour of the palette
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_PAINT_H
#define AVFILTER_BATTLEBG_DRAW_PAINT_H

#include "strip.h"

/** Convert the palette of a layer that has bands to the working format. */
void ff_bb_paint_init(BBStrip *strip, int layer);

/**
 * Replace the row's one term by its painted pixels, and find its bands.
 *
 * @param dst where to put each plane that is painted, or NULL for scratch
 */
void ff_bb_paint_row(BBStrip *strip, BBLayerRow *row, uint8_t *const *dst);

/**
 * Give a term the chroma of one pixel of a painted row for each sample: that
 * in the given column for the first sample, and so on. The term must have their alphas
 * already, if the format is premultiplied.
 *
 * @param bands the bands of those pixels
 */
void ff_bb_paint_chroma(BBStrip *strip, const BBLayerRow *row, BBTerm *term,
                        const BBPlanes *planes, const uint8_t *bands,
                        int column);

#endif /* AVFILTER_BATTLEBG_DRAW_PAINT_H */
