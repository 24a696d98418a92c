/*
 * Figures: patterns of one large shape that radiates from the middle
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_FIGURE_H
#define AVFILTER_BATTLEBG_EFFECT_FIGURE_H

#include <stdint.h>

#include "../base/patterns.h"

/** A figure's value runs through all levels in this many steps, and then wraps. */
#define BB_FIGURE_LAP (1 << 14)

/** What `seed` decides. */
typedef struct BBFigure {
    enum BBPattern pattern;
    int points; ///< of its symmetry, from 3 to 8
    int bands;  ///< how closely they follow each other, from 5 to 8
    int twist;  ///< -1, 0 or 1
    int depth;  ///< of its lobes, from 2 to 4
} BBFigure;

BBFigure ff_bb_figure(enum BBPattern pattern, int seed);

/** The value at a pixel of a tile of a size, or a little beyond it. */
int ff_bb_figure_at(const BBFigure *f, int column, int row, int size);

/** As ff_bb_pattern_draw(). */
void ff_bb_figure_draw(uint8_t *levels, int size, enum BBPattern pattern,
                       int seed);

#endif /* AVFILTER_BATTLEBG_EFFECT_FIGURE_H */
