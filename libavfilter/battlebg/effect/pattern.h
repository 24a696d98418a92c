/*
 * Patterns: squares of 16 levels, or of finer ones for a smooth look
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_PATTERN_H
#define AVFILTER_BATTLEBG_EFFECT_PATTERN_H

#include "../base/maths.h"
#include "../base/params.h"

#define BB_PATTERN_LEVELS 16
/** A smooth pattern has this many fine levels in each of those, and so BB_MAX_COLORS. */
#define BB_FINE_LEVELS 16

/*
 * In a smooth pattern that has a ground, that is 0. Any other index is 1 + BB_MARK_PLACES * (c - 1) + p,
 * for a pixel of which a mark covers c of BB_MARK_COVERS parts, at place p along it.
 */
enum { BB_MARK_PLACES = 4 * (BB_PATTERN_LEVELS - 1), BB_MARK_COVERS = 4 };

/** The share of its pixel that a mark covers, by such an index. */
static inline double ff_bb_mark_cover(int index)
{
    const int parts = (index + BB_MARK_PLACES - 1) / BB_MARK_PLACES;

    return (double)BB_MIN(parts, BB_MARK_COVERS) / BB_MARK_COVERS;
}

static inline int ff_bb_mark_place(int index)
{
    return (index + BB_MARK_PLACES - 1) % BB_MARK_PLACES;
}

/** Write size rows of size levels. */
void ff_bb_pattern_draw(uint8_t *levels, int size, enum BBPattern pattern,
                        int seed);

/**
 * Write the same shapes in fine levels, at any size.
 *
 * @param tile the size that it has in whole pixels
 * @return the fine levels that usually lie between a pixel and the next
 */
double ff_bb_pattern_draw_smooth(uint8_t *levels, int size, int tile,
                                 enum BBPattern pattern, int seed);

#endif /* AVFILTER_BATTLEBG_EFFECT_PATTERN_H */
