/*
 * Subsampled chroma: each sample is a mean over the pixels that it covers
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_CHROMA_H
#define AVFILTER_BATTLEBG_DRAW_CHROMA_H

#include "strip.h"

/**
 * Draw the strip's row of each subsampled plane to dst.
 *
 * @param rows the strip's nb_rows rows: of each layer, if the two are blended
 */
void ff_bb_chroma_draw(BBStrip *strip, uint8_t *const *dst,
                       BBLayerRow rows[][BB_MAX_SUBSAMPLING], int nb_rows);

#endif /* AVFILTER_BATTLEBG_DRAW_CHROMA_H */
