/*
 * Patterns: seamless squares of 16 levels
 *
 * Each is a function of a point in a square of side SIDE, in integers alone, so
 * that it is the same everywhere. Its value wraps at SIDE, as a palette that cycles
 * does. Saved looks show these shapes, so none may ever change.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>

#include "../base/maths.h"
#include "pattern.h"

enum { SIDE = 1024, HALF = SIDE / 2, QUARTER = SIDE / 4 };

typedef struct Point {
    int u, v; ///< from 0 up to SIDE
    int seed;
} Point;

static int wrap(int a)
{
    return a & (SIDE - 1);
}

/** The distance from the middle of a side, which repeats: 0 to HALF. */
static int fold(int a)
{
    return abs(wrap(a) - HALF);
}

/** Bhaskara's sine of a turn of SIDE, from -QUARTER to QUARTER. */
static int sine(int angle)
{
    const int arch = (angle & (HALF - 1)) * (HALF - (angle & (HALF - 1)));
    const int size = QUARTER * 16 * arch / (5 * HALF * HALF - 4 * arch);

    return angle & HALF ? -size : size;
}

/** The root is of a whole number below 2^26, where it rounds down exactly. */
static int length(int x, int y)
{
    return (int)sqrt(x * x + y * y);
}

/** The direction of a vector, in a turn of SIDE, to within a few degrees. */
static int bearing(int x, int y)
{
    const int slope = QUARTER * abs(y) / BB_MAX(abs(x) + abs(y), 1);
    const int angle = x < 0 ? HALF - slope : slope;

    return y < 0 ? SIDE - angle : angle;
}

/** A number from 0 up to SIDE for each cell of a lattice that repeats. */
static int chance(Point p, int column, int row, int cells, int which)
{
    const int cell = ff_bb_mod(row, cells) * cells + ff_bb_mod(column, cells);

    return (int)(ff_bb_scramble((uint32_t)p.seed << 12 |
                                (uint32_t)(which << 8 | cell)) %
                 SIDE);
}

/** Random heights on a lattice, joined smoothly. */
static int hills(Point p, int cells, int which)
{
    const int column = p.u * cells / SIDE, row = p.v * cells / SIDE;
    const int right = QUARTER - sine(wrap(p.u * cells) / 2 + QUARTER);
    const int down  = QUARTER - sine(wrap(p.v * cells) / 2 + QUARTER);
    int sum         = 0;

    for (int i = 0; i < 4; i++)
        sum += chance(p, column + i % 2, row + i / 2, cells, which) *
               (i % 2 ? right : HALF - right) * (i / 2 ? down : HALF - down);
    return sum / (HALF * HALF);
}

/** The distances to the nearest two of nine scattered points, in cells of SIDE. */
static void scatter(Point p, int nearest[2])
{
    nearest[0] = nearest[1] = 4 * SIDE;
    for (int i = 0; i < 9; i++) {
        const int column = p.u * 3 / SIDE + i % 3 - 1,
                  row    = p.v * 3 / SIDE + i / 3 - 1;
        const int x      = column * SIDE + SIDE / 8 +
                      chance(p, column, row, 3, 0) * 3 / 4;
        const int y = row * SIDE + SIDE / 8 +
                      chance(p, column, row, 3, 1) * 3 / 4;
        const int far = length(x - 3 * p.u, y - 3 * p.v);

        nearest[1] = BB_MIN(nearest[1], BB_MAX(nearest[0], far));
        nearest[0] = BB_MIN(nearest[0], far);
    }
}

/** A point within its cell of a 4 by 4 lattice, in which chance mirrors cells. */
static Point turned_cell(Point p)
{
    const bool flips = chance(p, p.u / QUARTER, p.v / QUARTER, 4, 0) & 1;

    return (Point){ flips ? SIDE - wrap(4 * p.u) : wrap(4 * p.u), wrap(4 * p.v),
                    p.seed };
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

static int value_at(enum BBPattern pattern, Point p)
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
        return 640000 / (BB_MAX(x, y) + 200) + (x > y) * QUARTER / 2;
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
        return BB_MIN(middle * 2048 / (1024 + sine(6 * bearing(x, y) + QUARTER)),
                      SIDE - 1 - corner / 2);
    case BB_PATTERN_SUNBURST:
        return 4 * 2 * fold(2 * angle) + middle / 2;
    case BB_PATTERN_PIPES:
        p = turned_cell(p);
        return BB_MIN(abs(length(p.u, p.v) - HALF),
                      abs(length(SIDE - p.u, SIDE - p.v) - HALF));
    case BB_PATTERN_QUILT:
        return HALF + sine(u) * sine(v) / (QUARTER / 2 + 1);
    case BB_PATTERN_MARBLE:
        return hills(p, 3, 0) * 3 / 2 + hills(p, 6, 1) / 2;
    case BB_PATTERN_LANTERNS:
        return 2 * abs(x - QUARTER + sine(v + QUARTER) * 7 / 8) +
               (x < QUARTER - sine(v + QUARTER) * 7 / 8) * HALF / 4;
    case BB_PATTERN_BUBBLES:
        scatter(p, nearest);
        return BB_MIN(nearest[0], SIDE - 1);
    }
    return 0;
}

static int value_of_pixel(enum BBPattern pattern, int seed, int size, int i)
{
    return wrap(
        value_at(pattern, (Point){ (2 * (i % size) + 1) * HALF / size,
                                   (2 * (i / size) + 1) * HALF / size, seed }));
}

/* Levels go by rank, so that the screen's brightness holds still as they cycle. */
void ff_bb_pattern_draw(uint8_t *levels, int size, enum BBPattern pattern,
                        int seed)
{
    const int pixels = size * size;
    int count[SIDE]  = { 0 };
    uint8_t level[SIDE];

    for (int i = 0; i < pixels; i++)
        count[value_of_pixel(pattern, seed, size, i)]++;
    for (int value = 0, below = 0; value < SIDE; below += count[value++])
        level[value] = (uint8_t)BB_MIN((below + count[value] / 2) *
                                           BB_PATTERN_LEVELS / pixels,
                                       BB_PATTERN_LEVELS - 1);
    for (int i = 0; i < pixels; i++)
        levels[i] = level[value_of_pixel(pattern, seed, size, i)];
}
