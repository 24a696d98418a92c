/*
 * Enlarging the lines of the virtual screen to hard, square pixels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_GRID_H
#define AVFILTER_BATTLEBG_DRAW_GRID_H

#include "source.h"

/** Enlarged lines that are kept: a strip of one field spans no more than these. */
#define BB_KEPT_LINES (2 * BB_MAX_SUBSAMPLING)

typedef struct BBGrid {
    BBImage line; ///< it has no stride, so every line is drawn to the same place
    /* For each plane, how the spread kernel enlarges that line. */
    int *first[BB_MAX_PLANES];
    uint8_t *index[BB_MAX_PLANES];
    ptrdiff_t size[BB_MAX_PLANES];
    /* Line n is kept in place n % BB_KEPT_LINES, with full chroma. */
    int kept[BB_KEPT_LINES];
    uint8_t *enlarged[BB_KEPT_LINES][BB_MAX_PLANES];
} BBGrid;

size_t ff_bb_grid_scratch_size(const BBScene *scene);

void ff_bb_grid_init(BBGrid *grid, const BBScene *scene, uint8_t *scratch);

/** Enlarge and keep the line that has just been drawn. */
void ff_bb_grid_keep(BBGrid *grid, const BBDSP *dsp, int line);

#endif /* AVFILTER_BATTLEBG_DRAW_GRID_H */
