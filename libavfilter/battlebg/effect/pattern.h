/*
 * Patterns: seamless squares of 16 levels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_PATTERN_H
#define AVFILTER_BATTLEBG_EFFECT_PATTERN_H

#include "../base/params.h"

#define BB_PATTERN_LEVELS 16

/** Write size rows of size levels, which are about equally common. */
void ff_bb_pattern_draw(uint8_t *levels, int size, enum BBPattern pattern,
                        int seed);

#endif /* AVFILTER_BATTLEBG_EFFECT_PATTERN_H */
