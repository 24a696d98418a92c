/*
 * Patterns at the output's resolution, in fine levels
 *
 * Such a tile has millions of pixels, but its function is mostly flat or a gentle slope.
 * So that is worked out on a lattice, whose cells are halved only where it bends or jumps.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#define UNIT 16

#include <string.h>

#include "figure.h"
#include "outline_template.h"
#include "pattern.h"
#include "relief_template.h"
#include "rubble.h"

_Static_assert(SIDE == BB_FIGURE_LAP, "the values of all patterns wrap alike");

/** Values are sorted into levels by these many of their top bits. */
enum { RANK_BITS = 12, RANKS = 1 << RANK_BITS, VALUE_BITS = 14 };
enum { LARGEST_CELL = 32 };
/** No cell is wider than this share of its tile, so that no shape can hide in one. */
enum { RELIEF_CELLS = 24, OUTLINE_CELLS = 64, FIGURE_CELLS = 80 };

typedef struct Canvas {
    uint8_t *levels;
    int size;
    enum BBPattern pattern;
    bool is_figure;
    BBFigure figure;
    Luck luck;
    uint8_t level[RANKS];
} Canvas;

/** A square of pixels, and the values at its first pixel and at those just past its other corners. */
typedef struct Cell {
    int x, y, side;
    int corner[2][2];
} Cell;

static int value_at(const Canvas *c, int x, int y)
{
    return c->is_figure
               ? ff_bb_figure_at(&c->figure, x, y, c->size)
               : relief_at(c->pattern, point_of_pixel(x, y, c->size, &c->luck));
}

/** A value, moved by whole laps to lie nearest to another. */
static int near(int value, int other)
{
    return other + wrap(value - other + HALF) - HALF;
}

/** Levels go by rank, as in whole pixels. */
static void rank_values(Canvas *c)
{
    enum { SAMPLES = 1 << 14 };
    int count[RANKS] = { 0 };

    for (uint32_t i = 0; i < SAMPLES; i++) {
        const BBSpot spot = ff_bb_spread_spot(i, SIDE, SIDE);
        const Point p     = { spot.x, spot.y, &c->luck };

        count[wrap(relief_at(c->pattern, p)) >> (VALUE_BITS - RANK_BITS)]++;
    }
    /* The first and the last level blend with each other, so only values that wrap get them. */
    for (int rank = 0, below = 0; rank < RANKS; below += count[rank++]) {
        const int unranked = rank * BB_MAX_COLORS / RANKS;

        c->level[rank] = (uint8_t)
            ff_bb_clip((below + count[rank] / 2) * BB_MAX_COLORS / SAMPLES,
                       BB_MIN(unranked, 1), BB_MAX(unranked, BB_MAX_COLORS - 2));
    }
}

/** Fill a cell with the slope between its corners. Sums wrap as the values do. */
static void fill_slope(const Canvas *c, const Cell *cell)
{
    const int shift = 32 - VALUE_BITS - __builtin_ctz((unsigned)cell->side);
    const int width = BB_MIN(cell->side, c->size - cell->x);
    const int end   = BB_MIN(cell->y + cell->side, c->size);
    const int(*const at)[2] = cell->corner;
    const uint32_t down     = (uint32_t)(at[1][0] - at[0][0]) << shift;
    const uint32_t twist = (uint32_t)(at[1][1] - at[1][0] - at[0][1] + at[0][0])
                           << (shift - __builtin_ctz((unsigned)cell->side));
    uint32_t first = (uint32_t)at[0][0] << (32 - VALUE_BITS);
    uint32_t right = (uint32_t)(at[0][1] - at[0][0]) << shift;

    for (int y = cell->y; y < end; y++, first += down, right += twist) {
        uint8_t *restrict const row = c->levels + (ptrdiff_t)y * c->size +
                                      cell->x;
        uint32_t value = first;

        for (int x = 0; x < width; x++, value += right)
            row[x] = c->level[value >> (32 - RANK_BITS)];
    }
}

/** Whether a slope through 3 by 3 values would move no contour by more than a part of a pixel. */
static bool is_slope(int at[3][3], int side)
{
    int bend = abs(at[0][0] + at[2][2] + at[0][2] + at[2][0] - 4 * at[1][1]) / 2;

    for (int i = 0; i < 3; i++) {
        bend = BB_MAX(bend, abs(at[i][0] + at[i][2] - 2 * at[i][1]));
        bend = BB_MAX(bend, abs(at[0][i] + at[2][i] - 2 * at[1][i]));
    }
    /* The functions' own rounding is worth a few steps. */
    return bend <=
           UNIT / 2 + (abs(at[1][2] - at[1][0]) + abs(at[2][1] - at[0][1])) /
                          (side + 2);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void fill_cell(const Canvas *c, const Cell *cell)
{
    const int half = cell->side / 2;
    int at[3][3];
    bool is_flat;

    if (half <= 1) {
        for (int y = cell->y; y < BB_MIN(cell->y + cell->side, c->size); y++)
            for (int x = cell->x; x < BB_MIN(cell->x + cell->side, c->size); x++)
                c->levels[(ptrdiff_t)y * c->size + x] =
                    c->level[wrap(x == cell->x && y == cell->y
                                      ? cell->corner[0][0]
                                      : value_at(c, x, y)) >>
                             (VALUE_BITS - RANK_BITS)];
        return;
    }
    for (int i = 0; i < 9; i++) {
        const int row = i / 3, column = i % 3;

        at[row][column] = near(row % 2 || column % 2
                                   ? value_at(c, cell->x + column * half,
                                              cell->y + row * half)
                                   : cell->corner[row / 2][column / 2],
                               cell->corner[0][0]);
    }
    is_flat = is_slope(at, cell->side);
    for (int i = 0; i < 4; i++) {
        const int row = i / 2, column = i % 2;
        const Cell part = { cell->x + column * half,
                            cell->y + row * half,
                            half,
                            { { at[row][column], at[row][column + 1] },
                              { at[row + 1][column], at[row + 1][column + 1] } } };

        if (is_flat)
            fill_slope(c, &part);
        else
            fill_cell(c, &part);
    }
}

static int cell_side(int size, int cells)
{
    int side = 1;

    while (side < LARGEST_CELL && 2 * side * cells <= size)
        side *= 2;
    return side;
}

static void draw_values(Canvas *c)
{
    const int side = cell_side(c->size,
                               c->is_figure ? FIGURE_CELLS : RELIEF_CELLS);

    for (int y = 0; y < c->size; y += side) {
        Cell cell = { 0,
                      y,
                      side,
                      { { 0, value_at(c, 0, y) },
                        { 0, side > 2 ? value_at(c, 0, y + side) : 0 } } };

        for (; cell.x < c->size; cell.x += side) {
            for (int row = 0; row < 1 + (side > 2); row++) {
                cell.corner[row][0] = cell.corner[row][1];
                cell.corner[row][1] = value_at(c, cell.x + side, y + row * side);
            }
            fill_cell(c, &cell);
        }
    }
}

/** Only cells whose middle lies near a mark are looked at pixel by pixel. */
static void draw_marks(const Canvas *c, int pen)
{
    const int size = c->size, side = cell_side(size, OUTLINE_CELLS),
              pixel = SIDE / size + 1;

    memset(c->levels, 0, (size_t)size * (size_t)size);
    for (int top = 0; top < size; top += side) {
        for (int left = 0; left < size; left += side) {
            const Point middle = point_of_pixel(left + side / 2, top + side / 2,
                                                size, &c->luck);

            if (side > 1 && mark_at(c->pattern, middle, pen).distance >
                                pen + (side + 1) * pixel)
                continue;
            for (int y = top; y < BB_MIN(top + side, size); y++) {
                for (int x = left; x < BB_MIN(left + side, size); x++) {
                    const Mark mark = mark_at(c->pattern,
                                              point_of_pixel(x, y, size,
                                                             &c->luck),
                                              pen);
                    const int cover = BB_MIN(((pen - mark.distance) *
                                                  BB_MARK_COVERS +
                                              (BB_MARK_COVERS + 1) * pixel / 2) /
                                                 pixel,
                                             BB_MARK_COVERS);

                    if (cover > 0)
                        c->levels[(ptrdiff_t)y * size + x] =
                            (uint8_t)(1 + BB_MARK_PLACES * (cover - 1) +
                                      wrap(mark.along) * BB_MARK_PLACES / SIDE);
                }
            }
        }
    }
}

/** The median slope, in the middle half of the tile, which is what shows of a figure. */
static double usual_slope(const Canvas *c)
{
    enum { SAMPLES = 512, REACH = 4 };
    int count[BB_MAX_COLORS + 1] = { 0 }, below = 0, steps = 0;

    if (c->size <= 4 * REACH)
        return BB_FINE_LEVELS;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        const uint32_t lot = ff_bb_scramble(i), half = (uint32_t)c->size / 2;
        const uint8_t *const at = c->levels +
                                  (ptrdiff_t)(half / 2 + lot % half) * c->size +
                                  half / 2 + lot / half % half;
        const double across = (int8_t)(at[REACH] - *at);
        const double down   = (int8_t)(at[(ptrdiff_t)REACH * c->size] - *at);

        /* hypot() would make the plugins need glibc 2.35. */
        count[(int)sqrt(across * across + down * down)]++;
    }
    while ((below += count[steps]) < SAMPLES / 2)
        steps++;
    return (double)steps / REACH;
}

double ff_bb_pattern_draw_smooth(uint8_t *levels, int size, int tile,
                                 enum BBPattern pattern, int seed)
{
    const enum BBPatternKind kind = ff_bb_pattern_traits(pattern).kind;
    Canvas c                      = { levels, size, pattern, kind == BB_FIGURE,
                                      .figure = ff_bb_figure(pattern, seed) };

    if (pattern == BB_PATTERN_RUBBLE) {
        ff_bb_rubble_draw(levels, size, seed, true);
        return 0;
    }
    draw_lots(&c.luck, seed);
    if (kind == BB_OUTLINE) {
        draw_marks(&c, pen_of(tile));
        return 0;
    }
    if (kind == BB_RELIEF)
        rank_values(&c);
    for (int rank = 0; c.is_figure && rank < RANKS; rank++)
        c.level[rank] = (uint8_t)(rank * BB_MAX_COLORS / RANKS);
    draw_values(&c);
    return usual_slope(&c);
}
