/*
 * The square that repeating patterns are drawn in, and its integer geometry
 *
 * Whoever includes this defines UNIT, the steps in a length of 1: one for whole
 * pixels, and more for a smooth look. Saved looks show what these functions give, so none may ever change.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_SQUARE_H
#define AVFILTER_BATTLEBG_EFFECT_SQUARE_H

#include <stdbool.h>
#include <stdlib.h>

#include "../base/maths.h"

enum { LOTS = 1024, SIDE = LOTS * UNIT, HALF = SIDE / 2, QUARTER = SIDE / 4 };

/** What a seed gives: four numbers for each cell of a lattice of up to 8 by 8. */
typedef struct Luck {
    int of[4][64]; ///< from 0 up to LOTS
} Luck;

typedef struct Point {
    int u, v; ///< from 0 up to SIDE
    const Luck *luck;
} Point;

static inline void draw_lots(Luck *luck, int seed)
{
    for (int which = 0; which < BB_COUNT(luck->of); which++)
        for (int cell = 0; cell < BB_COUNT(luck->of[0]); cell++)
            luck->of[which][cell] = (int)(ff_bb_scramble(
                                              (uint32_t)seed << 12 |
                                              (uint32_t)(which << 8 | cell)) %
                                          LOTS);
}

static inline int wrap(int a)
{
    return a & (SIDE - 1);
}

/** The distance from the middle of a side, which repeats: 0 to HALF. */
static inline int fold(int a)
{
    return abs(wrap(a) - HALF);
}

/** Bhaskara's sine of a turn of SIDE, from -QUARTER to QUARTER. */
static inline int sine(int angle)
{
    const int arch = (angle & (HALF - 1)) * (HALF - (angle & (HALF - 1)));
    const int size = (int)(QUARTER * 16LL * arch / (5 * HALF * HALF - 4 * arch));

    return angle & HALF ? -size : size;
}

/** The root is of a whole number below 2^31, where it rounds down exactly. */
static inline int length(int x, int y)
{
    return (int)sqrt(x * x + y * y);
}

/** The direction of a vector, in a turn of SIDE, to within a few degrees. */
static inline int bearing(int x, int y)
{
    const int slope = QUARTER * abs(y) / BB_MAX(abs(x) + abs(y), 1);
    const int angle = x < 0 ? HALF - slope : slope;

    return y < 0 ? SIDE - angle : angle;
}

/** A number from 0 up to LOTS for each cell of a lattice that repeats, from cell -1 on. */
static inline int lot(Point p, int column, int row, int cells, int which)
{
    return p.luck
        ->of[which][(row + cells) % cells * cells + (column + cells) % cells];
}

/** The same as a length, from 0 up to SIDE. */
static inline int chance(Point p, int column, int row, int cells, int which)
{
    return lot(p, column, row, cells, which) * UNIT;
}

/** The distances to the nearest two of nine scattered points, in cells of SIDE. */
static inline void scatter(Point p, int nearest[2])
{
    int64_t least[2] = { INT64_MAX, INT64_MAX };

    for (int i = 0; i < 9; i++) {
        const int column = p.u * 3 / SIDE + i % 3 - 1,
                  row    = p.v * 3 / SIDE + i / 3 - 1;
        const int x      = column * SIDE + SIDE / 8 +
                      chance(p, column, row, 3, 0) * 3 / 4;
        const int y = row * SIDE + SIDE / 8 +
                      chance(p, column, row, 3, 1) * 3 / 4;
        const int64_t squared = (int64_t)(x - 3 * p.u) * (x - 3 * p.u) +
                                (int64_t)(y - 3 * p.v) * (y - 3 * p.v);

        least[1] = BB_MIN(least[1], BB_MAX(least[0], squared));
        least[0] = BB_MIN(least[0], squared);
    }
    for (int i = 0; i < 2; i++)
        nearest[i] = (int)sqrt((double)least[i]);
}

/** A point within its cell of a 4 by 4 lattice, in which chance mirrors cells. */
static inline Point turned_cell(Point p)
{
    const bool flips = lot(p, p.u / QUARTER, p.v / QUARTER, 4, 0) & 1;

    return (Point){ flips ? SIDE - wrap(4 * p.u) : wrap(4 * p.u), wrap(4 * p.v),
                    p.luck };
}

/** The middle of a pixel of a tile of a size, or of the next tile. */
static inline Point point_of_pixel(int x, int y, int size, const Luck *luck)
{
    return (Point){ wrap((2 * x + 1) * HALF / size),
                    wrap((2 * y + 1) * HALF / size), luck };
}

#endif /* AVFILTER_BATTLEBG_EFFECT_SQUARE_H */
