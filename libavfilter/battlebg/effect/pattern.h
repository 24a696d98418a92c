/*
 * Patterns: squares of 16 levels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_PATTERN_H
#define AVFILTER_BATTLEBG_EFFECT_PATTERN_H

#include "../base/params.h"

#define BB_PATTERN_LEVELS 16

/** Write size rows of size levels. */
void ff_bb_pattern_draw(uint8_t *levels, int size, enum BBPattern pattern,
                        int seed);

/** The same for a pattern of the kind BB_OUTLINE, and for one of BB_FIGURE. */
void ff_bb_outline_draw(uint8_t *levels, int size, enum BBPattern pattern,
                        int seed);
void ff_bb_figure_draw(uint8_t *levels, int size, enum BBPattern pattern,
                       int seed);

#endif /* AVFILTER_BATTLEBG_EFFECT_PATTERN_H */
