/*
 * Reliefs: patterns that repeat, and whose levels are equally common
 *
 * Each is a function of a point in the square, in integers alone, so that it is the
 * same everywhere. Its value wraps at SIDE, as a palette that cycles does. Saved looks
 * show these shapes, so none may ever change.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_RELIEF_TEMPLATE_H
#define AVFILTER_BATTLEBG_EFFECT_RELIEF_TEMPLATE_H

#include "../base/patterns.h"
#include "square.h"

/** Random heights on a lattice, joined smoothly. */
static int hills(Point p, int cells, int which)
{
    const int column = p.u * cells / SIDE, row = p.v * cells / SIDE;
    const int right = QUARTER - sine(wrap(p.u * cells) / 2 + QUARTER);
    const int down  = QUARTER - sine(wrap(p.v * cells) / 2 + QUARTER);
    int64_t sum     = 0;

    for (int i = 0; i < 4; i++)
        sum += (int64_t)chance(p, column + i % 2, row + i / 2, cells, which) *
               (i % 2 ? right : HALF - right) * (i / 2 ? down : HALF - down);
    return (int)(sum / HALF / HALF);
}

static int scales(Point p)
{
    /* A disc shows where the row of discs above it does not cover it. */
    const int row = p.v / HALF, y = p.v % HALF;
    const int own = length(fold(p.u + row * HALF), y);

    return (own < HALF ? own : length(fold(p.u + (row + 1) * HALF), HALF - y)) *
           2;
}

/** One point of a cell that holds an upright triangle between two halves. */
static int triangles(int from_middle, int down)
{
    const bool is_upright = 2 * from_middle < down;

    return is_upright * HALF +
           BB_MIN(abs(2 * from_middle - down), is_upright ? SIDE - down : down);
}

/** The size of the smallest splinter through a point, of five that point every way. */
static int shards(Point p)
{
    static const int heading[][2] = { { 8, 1 },  { 7, 4 },  { 4, 7 },  { 1, 8 },
                                      { -1, 8 }, { -4, 7 }, { -7, 4 }, { -8, 1 } };
    /* No splinter from beyond the four nearest squares is smaller than this. */
    int least = 9 * HALF;

    for (int i = 0; i < 5; i++) {
        const int *const to = heading[(lot(p, 0, 0, 5, 2) + 3 * i) % 8];
        const int sign      = lot(p, i, 0, 5, 3) & 1 ? 1 : -1;
        const int u = wrap(p.u - i * SIDE / 5 - chance(p, i, 0, 5, 0) / 8);
        const int v = wrap(p.v - 2 * i * SIDE / 5 - chance(p, i, 0, 5, 1) / 8);

        for (int square = 0; square < 4; square++) {
            const int x = u - square % 2 * SIDE, y = v - square / 2 * SIDE;
            const int ahead  = sign * (x * to[0] + y * to[1]);
            const int beside = y * to[0] - x * to[1];

            least = BB_MIN(least, BB_MAX(ahead * 3 / 5 + 7 * abs(beside) / 4,
                                         beside / 3 - ahead));
        }
    }
    return (least - 1) * 2 / 9;
}

/** Upright bands that lean slowly one way, and then snap back. */
static int bolts(Point p)
{
    const int along = wrap(p.u + p.v);

    return p.u + BB_MIN(along * 2 / 3, 2 * (SIDE - along));
}

static int relief_at(enum BBPattern pattern, Point p)
{
    const int u = p.u, v = p.v, x = fold(u), y = fold(v);
    const int cell_x = fold(2 * u), cell_y = fold(2 * v);
    const int middle = length(x, y), corner = length(HALF - x, HALF - y);
    const bool is_odd = (u / HALF + v / HALF) % 2;
    const int angle   = bearing(u - HALF, v - HALF);
    int nearest[2];

    switch (pattern) {
    case BB_PATTERN_NONE:
    case BB_PATTERN_DIAMONDS:
        return x + y;
    case BB_PATTERN_RINGS:
        return middle * 5 / 2;
    case BB_PATTERN_PLASMA:
        return sine(u + chance(p, 0, 0, 1, 0)) + sine(v + chance(p, 0, 0, 1, 1)) +
               sine(u + v + sine(2 * v + chance(p, 0, 0, 1, 2)) / 2) +
               sine(2 * u - v + chance(p, 0, 0, 1, 3)) / 2;
    case BB_PATTERN_CHECKS:
        return is_odd * HALF + BB_MAX(cell_x, cell_y) * 7 / 8;
    case BB_PATTERN_SQUARES:
        return 2 * BB_MAX(x, y);
    case BB_PATTERN_CIRCLES:
        return BB_MAX(HALF - middle, 0) + BB_MAX(HALF - corner, 0) +
               (middle < HALF && corner < HALF) * HALF;
    case BB_PATTERN_SCALES:
        return scales(p);
    case BB_PATTERN_CHEVRONS:
        return v + 2 * x;
    case BB_PATTERN_WEAVE:
        return is_odd ? cell_x + cell_y / 4 : HALF + cell_y + cell_x / 4;
    case BB_PATTERN_CELLS:
        scatter(p, nearest);
        return BB_MIN(nearest[1] - nearest[0], SIDE - 1);
    case BB_PATTERN_MAZE:
        p = turned_cell(p);
        return BB_MIN(abs(p.u - p.v), SIDE - abs(p.u - p.v));
    case BB_PATTERN_SPIRAL:
        return bearing(cell_x * (u % HALF < QUARTER ? -1 : 1) *
                           (u < HALF ? 1 : -1),
                       cell_y * (v % HALF < QUARTER ? -1 : 1) *
                           (v < HALF ? 1 : -1)) +
               2 * length(cell_x, cell_y);
    case BB_PATTERN_TUNNEL:
        return 640000 * UNIT * UNIT / (BB_MAX(x, y) + 200 * UNIT) +
               (x > y) * QUARTER / 2;
    case BB_PATTERN_STARS:
        return (int)sqrt(x * HALF) + (int)sqrt(y * HALF);
    case BB_PATTERN_WAVES:
        return 2 * v + sine(u) * 3 / 2;
    case BB_PATTERN_STRIPES:
        return u + v;
    case BB_PATTERN_BRICKS:
        return BB_MAX(2 * fold(u + v / HALF * HALF) - HALF, cell_y);
    case BB_PATTERN_HONEYCOMB:
        return BB_MIN(BB_MAX(2 * x, x + 3 * y / 2),
                      BB_MAX(2 * (HALF - x), HALF - x + 3 * (HALF - y) / 2));
    case BB_PATTERN_TRIANGLES:
        return triangles(fold(2 * u + v / HALF * HALF), wrap(2 * v));
    case BB_PATTERN_CROSSES:
        return BB_MAX(3 * BB_MIN(x, y), BB_MAX(x, y)) * 2 / 3;
    case BB_PATTERN_FLOWERS:
        return BB_MIN(middle * 2 * SIDE /
                          (SIDE + sine(6 * bearing(x, y) + QUARTER)),
                      SIDE - 1 - corner / 2);
    case BB_PATTERN_SUNBURST:
        return 4 * 2 * fold(2 * angle) + middle / 2;
    case BB_PATTERN_PIPES:
        p = turned_cell(p);
        return BB_MIN(abs(length(p.u, p.v) - HALF),
                      abs(length(SIDE - p.u, SIDE - p.v) - HALF));
    case BB_PATTERN_QUILT:
        return HALF + sine(u) * sine(v) / (QUARTER / 2 + UNIT);
    case BB_PATTERN_MARBLE:
        return hills(p, 3, 0) * 3 / 2 + hills(p, 6, 1) / 2;
    case BB_PATTERN_LANTERNS:
        return 2 * abs(x - QUARTER + sine(v + QUARTER) * 7 / 8) +
               (x < QUARTER - sine(v + QUARTER) * 7 / 8) * HALF / 4;
    case BB_PATTERN_BUBBLES:
        scatter(p, nearest);
        return BB_MIN(nearest[0], SIDE - 1);
    case BB_PATTERN_SHARDS:
        return shards(p);
    case BB_PATTERN_BOLTS:
        return bolts(p);
    default:
        return 0;
    }
}

#endif /* AVFILTER_BATTLEBG_EFFECT_RELIEF_TEMPLATE_H */
