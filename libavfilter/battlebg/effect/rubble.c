/*
 * The pattern `rubble`: rings of broken blocks on a plain ground
 *
 * The ground has level 0. Each piece is a convex polygon of one level, so that light
 * runs from block to block when the other levels cycle. It is in integers alone, and
 * saved looks show these shapes, so none may ever change.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#define UNIT 16

#include <stddef.h>
#include <string.h>

#include "pattern.h"
#include "rubble.h"
#include "square.h"

/** Lengths are in steps of which SIDE reach from the tile's middle to its side. */
enum { LINE = 2 * SIDE / BB_FIGURE_TILE };
/** A pixel is measured in this many steps, along this many of its rows. */
enum { PIXEL = 256, SCANS = BB_MARK_COVERS };
enum { MOST_CORNERS = 6, MOST_PIECES = 3 };

typedef struct Corner {
    int x, y;
} Corner;

typedef struct Piece {
    int count;
    Corner corner[MOST_CORNERS];
} Piece;

/* clang-format off */

/** The ways in which a block breaks, in hundredths along its ring and outwards. */
static const Piece breaks[][MOST_PIECES] = {
    { { 4, { { 0, 0 }, { 100, 0 }, { 100, 100 }, { 0, 100 } } } },
    { { 4, { { 0, 0 }, { 100, 0 }, { 100, 100 }, { 0, 100 } } } },
    { { 5, { { 0, 0 }, { 100, 0 }, { 100, 50 }, { 72, 100 }, { 0, 100 } } } },
    { { 6, { { 18, 0 }, { 100, 0 }, { 100, 70 }, { 86, 100 }, { 0, 100 }, { 0, 40 } } } },
    { { 4, { { 0, 0 }, { 58, 0 }, { 32, 100 }, { 0, 100 } } },
      { 4, { { 69, 0 }, { 100, 0 }, { 100, 100 }, { 43, 100 } } } },
    { { 5, { { 0, 0 }, { 100, 0 }, { 100, 18 }, { 42, 100 }, { 0, 100 } } },
      { 3, { { 100, 40 }, { 100, 100 }, { 58, 100 } } } },
    { { 4, { { 0, 0 }, { 36, 0 }, { 50, 100 }, { 0, 100 } } },
      { 4, { { 46, 0 }, { 100, 0 }, { 100, 30 }, { 53, 48 } } },
      { 4, { { 55, 64 }, { 100, 46 }, { 92, 100 }, { 60, 100 } } } },
    { { 4, { { 4, 22 }, { 46, 6 }, { 54, 76 }, { 12, 92 } } },
      { 4, { { 70, 34 }, { 98, 44 }, { 90, 90 }, { 66, 78 } } } },
};

/* clang-format on */

typedef struct Rubble {
    uint8_t *levels;
    int size;
    bool is_smooth;
    uint32_t luck;
    /* `seed` decides the rest. */
    int sides; ///< of a ring, or 0 if it is round
    int width; ///< of the circle that a ring is drawn on, in percent of its height
    int length; ///< of a block, in percent of its thickness
    int lean;   ///< of a block's ends, in percent of its length
    int arms;   ///< of the spiral in which the levels follow each other
} Rubble;

/** A number from low to high, both included. Draw once in each statement. */
static int draw_lot(Rubble *r, int low, int high)
{
    r->luck += 0x9E3779B9;
    return low + (int)(ff_bb_scramble(r->luck) % (uint32_t)(high - low + 1));
}

/** Find where a polygon begins and ends at a height. It ends first if it is not there. */
static void find_span(const Piece *p, int y, int *left, int *right)
{
    *left  = INT32_MAX / 2;
    *right = -*left;
    for (int i = 0; i < p->count; i++) {
        const Corner a = p->corner[i], b = p->corner[(i + 1) % p->count];

        if (a.y != b.y && (a.y <= y) != (b.y <= y)) {
            const int x = a.x +
                          (int)((int64_t)(b.x - a.x) * (y - a.y) / (b.y - a.y));

            *left  = BB_MIN(*left, x);
            *right = BB_MAX(*right, x);
        }
    }
}

/** The index of a pixel of which a piece covers some of SCANS * PIXEL parts. */
static uint8_t index_of(const Rubble *r, int covered, int place)
{
    const int cover = (covered + PIXEL / 2) / PIXEL;

    if (r->is_smooth)
        return (uint8_t)(cover ? 1 + BB_MARK_PLACES * (cover - 1) + place : 0);
    return (uint8_t)(2 * covered >= SCANS * PIXEL
                         ? 1 + place * (BB_PATTERN_LEVELS - 1) / BB_MARK_PLACES
                         : 0);
}

static void fill_row(const Rubble *r, const Piece *p, int y, int place)
{
    uint8_t *const row = r->levels + (ptrdiff_t)y * r->size;
    int left[SCANS], right[SCANS], first = r->size, last = -1,
                                   solid_end = r->size;

    for (int i = 0; i < SCANS; i++) {
        find_span(p, y * PIXEL + (2 * i + 1) * PIXEL / (2 * SCANS), &left[i],
                  &right[i]);
        first     = BB_MIN(first, left[i] / PIXEL);
        last      = BB_MAX(last, right[i] / PIXEL);
        solid_end = BB_MIN(solid_end, right[i] / PIXEL);
    }
    for (int x = BB_MAX(first, 0), run; x <= BB_MIN(last, r->size - 1);
         x += run) {
        int covered = 0;
        uint8_t index;

        for (int i = 0; i < SCANS; i++)
            covered += BB_MAX(BB_MIN(right[i], (x + 1) * PIXEL) -
                                  BB_MAX(left[i], x * PIXEL),
                              0);
        run   = covered == SCANS * PIXEL ? solid_end - x : 1;
        index = index_of(r, covered, place);
        if (index > row[x] || run > 1)
            memset(row + x, index, (size_t)run);
    }
}

static Corner between(Corner from, Corner to, int part, int whole)
{
    return (Corner){ from.x + (to.x - from.x) * part / whole,
                     from.y + (to.y - from.y) * part / whole };
}

/** Draw a piece of the block that has some corners: the inner two, then the outer. */
static void draw_piece(const Rubble *r, Piece p, const Corner block[4], int place)
{
    int top = INT32_MAX, bottom = INT32_MIN;

    for (Corner *c = p.corner; c < p.corner + p.count; c++) {
        const Corner at = between(between(block[0], block[1], c->x, 100),
                                  between(block[2], block[3], c->x, 100), c->y,
                                  100);

        c->x   = (int)((int64_t)(SIDE + at.x) * r->size * PIXEL / (2LL * SIDE));
        c->y   = (int)((int64_t)(SIDE + at.y) * r->size * PIXEL / (2LL * SIDE));
        top    = BB_MIN(top, c->y / PIXEL);
        bottom = BB_MAX(bottom, c->y / PIXEL);
    }
    for (int y = BB_MAX(top, 0); y <= BB_MIN(bottom, r->size - 1); y++)
        fill_row(r, &p, y, place);
}

static Corner on_circle(const Rubble *r, int radius, int angle)
{
    return (Corner){ radius * sine(angle) / QUARTER * r->width / 100,
                     -radius * sine(angle + QUARTER) / QUARTER };
}

/** The point that lies a part of SIDE around a ring, from its top. */
static Corner on_ring(const Rubble *r, int radius, int around)
{
    const int side = wrap(around) * r->sides / SIDE;

    return r->sides ? between(on_circle(r, radius, side * SIDE / r->sides),
                              on_circle(r, radius, (side + 1) * SIDE / r->sides),
                              wrap(around * r->sides), SIDE)
                    : on_circle(r, radius, around);
}

/** @param along how far the levels have run at the ring's top, in a lap of SIDE */
static void draw_ring(Rubble *r, int radius, int thickness, int along)
{
    const int sides   = BB_MAX(r->sides, 1);
    const int fitting = (radius + thickness / 2) * 600 / thickness / r->length;
    const int count   = BB_MAX((fitting + sides / 2) / sides, 1) * sides;
    const int step = SIDE / count, turn = r->sides ? 0 : draw_lot(r, 0, step);

    for (int n = 0; n < count; n++) {
        const Piece *const pieces = breaks[draw_lot(r, 0, BB_COUNT(breaks) - 1)];
        const int mirrored        = draw_lot(r, 0, 3);
        const int inner  = radius + draw_lot(r, -8, 8) * thickness / 100;
        const int around = turn + n * SIDE / count;
        Corner block[4];

        for (int i = 0; i < 4; i++) {
            const int end = i % 2 ? 100 - draw_lot(r, 5, 10)
                                  : draw_lot(r, 5, 10);

            block[i ^ mirrored] = on_ring(
                r, inner + (i / 2 * 100 + draw_lot(r, -6, 6)) * thickness / 100,
                around + (end + (i / 2 ? r->lean : -r->lean)) * step / 100);
        }
        for (int i = 0; i < MOST_PIECES && pieces[i].count; i++)
            draw_piece(r, pieces[i], block,
                       wrap(along + r->arms * around + draw_lot(r, 0, SIDE / 5)) *
                           BB_MARK_PLACES / SIDE);
    }
}

void ff_bb_rubble_draw(uint8_t *levels, int size, int seed, bool is_smooth)
{
    static const int sides[] = { 0, 0, 0, 0, 4, 6, 8, 5 };
    Rubble r                 = { levels, size, is_smooth,
                                 .luck = ff_bb_scramble((uint32_t)seed) };
    int least, growth, spacing;

    r.sides  = sides[draw_lot(&r, 0, BB_COUNT(sides) - 1)];
    r.width  = 100 + draw_lot(&r, 0, 2) * 20;
    r.length = draw_lot(&r, 130, 230);
    r.lean   = r.sides ? 0 : draw_lot(&r, -3, 3) / 2 * 20;
    r.arms   = draw_lot(&r, -3, 3);
    least    = draw_lot(&r, 8, 13) * LINE;
    growth   = draw_lot(&r, 3, 10);
    spacing  = draw_lot(&r, 165, 215);

    memset(levels, 0, (size_t)size * (size_t)size);
    /* Blocks grow away from the middle, as if they came nearer. */
    for (int ring = 0, radius = least * 3 / 2; radius < 2 * SIDE; ring++) {
        const int thickness = least + radius * growth / 100;

        draw_ring(&r, radius, thickness, ring * SIDE / 5);
        radius += thickness * spacing / 100;
    }
}
