/*
 * Outlines: patterns of thin marks on a plain ground
 *
 * The ground has level 0. The other levels follow each other along the marks, so
 * that light runs along them when those places of a palette cycle. Saved looks
 * show these shapes, so none may ever change.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_OUTLINE_TEMPLATE_H
#define AVFILTER_BATTLEBG_EFFECT_OUTLINE_TEMPLATE_H

#include "../base/patterns.h"
#include "square.h"

/** Half the width of a line, which is at least a pixel wide in a tile of a size. */
static int pen_of(int size)
{
    return BB_MAX(10, LOTS / 2 / size + 1) * UNIT;
}

/** What lies at a point. */
typedef struct Mark {
    int distance; ///< from the middle of the nearest line; a mark lies within the pen
    int along; ///< how far along that line, in a lap of SIDE
} Mark;

static Mark nearer(Mark a, Mark b)
{
    return a.distance <= b.distance ? a : b;
}

/** A point as seen from a spot that chance picks in its cell of a lattice. */
typedef struct Spot {
    int x, y;
    int lot[2]; ///< more of that cell's chance, from 0 up to LOTS
} Spot;

/** The spot keeps a margin from the sides of its cell. Odd rows lie half a cell on. */
static Spot spot_in_cell(Point p, int cells, int margin)
{
    const int side = SIDE / cells, row = p.v / side;
    const int u = wrap(p.u + row % 2 * side / 2), column = u / side;
    const int room = side - 2 * margin;

    return (Spot){
        u % side - margin - chance(p, column, row, cells, 0) * room / SIDE,
        p.v % side - margin - chance(p, column, row, cells, 1) * room / SIDE,
        { lot(p, column, row, cells, 2), lot(p, column, row, cells, 3) },
    };
}

/** Large stars of four points, and motes between them. */
static Mark sparks(Point p, int pen)
{
    const Spot star = spot_in_cell(p, 4, 100 * UNIT),
               mote = spot_in_cell(p, 8, 16 * UNIT);
    const int x = abs(star.x), y = abs(star.y);
    const int reach    = (52 + star.lot[0] * star.lot[0] / (21 * LOTS)) * UNIT;
    const int pinched  = x + y + 3 * length(x, y) * BB_MIN(x, y) / (x + y + 1);
    const bool is_mote = mote.lot[0] < LOTS / 2 && x + y > reach + 30 * UNIT;
    const Mark of_star = { (3 * pen + pinched - reach) / 3,
                           star.lot[1] * UNIT - 3 * (x + y) };

    return pinched < reach || !is_mote
               ? of_star
               : nearer(of_star,
                        (Mark){ length(mote.x, mote.y), mote.lot[1] * UNIT });
}

static Mark ring(int x, int y, int radius)
{
    return (Mark){ abs(length(x, y) - radius), bearing(x, y) };
}

static Mark hoops(Point p)
{
    const int x = p.u - HALF, y = p.v - HALF;
    const int corner_x = wrap(p.u + HALF) - HALF,
              corner_y = wrap(p.v + HALF) - HALF;

    return nearer(nearer(ring(x, y, 440 * UNIT),
                         ring(corner_y, corner_x, 440 * UNIT)),
                  nearer(ring(y, x, 150 * UNIT),
                         ring(corner_x, corner_y, 150 * UNIT)));
}

static Mark wires(Point p)
{
    const Point in = turned_cell(p);
    const Mark arc = nearer(ring(in.u, in.v, HALF),
                            ring(SIDE - in.u, SIDE - in.v, HALF));

    return (Mark){ arc.distance / 4, p.u + p.v };
}

static Mark web(Point p)
{
    int nearest[2];

    scatter(p, nearest);
    return (Mark){ (nearest[1] - nearest[0]) / 5, p.u + nearest[0] };
}

static Mark confetti(Point p)
{
    const Spot s = spot_in_cell(p, 4, 100 * UNIT);
    const int x = abs(s.x), y = abs(s.y), size = (46 + s.lot[1] % 20) * UNIT;
    const int up      = s.lot[1] & 32 ? s.y : -s.y;
    const int sizes[] = {
        length(x, y) * 7 / 8,
        BB_MAX(x, y),
        (x + y) * 3 / 4,
        BB_MAX(up, (7 * x - 4 * up) / 8) + size / 3,
    };

    return (Mark){ abs(sizes[s.lot[0] % BB_COUNT(sizes)] - size),
                   s.lot[1] * UNIT + bearing(s.x, s.y) };
}

static Mark rain(Point p, int pen)
{
    const int lanes = 8, across = wrap(p.u + p.v) * lanes;
    const int along = wrap(2 * p.v + chance(p, across / SIDE, 0, lanes, 0));
    const int reach = HALF + chance(p, across / SIDE, 0, lanes, 1) / 4;
    /* How far it lies beyond the streak's nearer end. Within the streak that is below 0. */
    const int beyond = along < reach ? -1 - BB_MIN(along, reach - 1 - along) / 2
                                     : BB_MIN(along - reach, SIDE - along) / 2;

    return (Mark){ BB_MAX(fold(across) * 3 / (4 * lanes), pen + beyond),
                   along + chance(p, across / SIDE, 0, lanes, 2) };
}

static Mark mark_at(enum BBPattern pattern, Point p, int pen)
{
    switch (pattern) {
    case BB_PATTERN_SPARKS:
        return sparks(p, pen);
    case BB_PATTERN_HOOPS:
        return hoops(p);
    case BB_PATTERN_WIRES:
        return wires(p);
    case BB_PATTERN_WEB:
        return web(p);
    case BB_PATTERN_CONFETTI:
        return confetti(p);
    default:
        return rain(p, pen);
    }
}

#endif /* AVFILTER_BATTLEBG_EFFECT_OUTLINE_TEMPLATE_H */
