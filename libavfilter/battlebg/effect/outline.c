/*
 * Outlines: patterns of thin marks on a plain ground
 *
 * The ground has level 0. The other levels follow each other along the marks, so
 * that light runs along them when those places of a palette cycle. Saved looks
 * show these shapes, so none may ever change.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "pattern.h"
#include "square.h"

/** Half the width of a line, where the tile is large enough to show it. */
#define PEN 10

/** What lies at a point. */
typedef struct Mark {
    int distance; ///< from the middle of the nearest line
    int along;    ///< how far along that line, in a lap of SIDE
} Mark;

static Mark nearer(Mark a, Mark b)
{
    return a.distance <= b.distance ? a : b;
}

/** A point as seen from a spot that chance picks in its cell of a lattice. */
typedef struct Spot {
    int x, y;
    int lot[2]; ///< more of that cell's chance, from 0 up to SIDE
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
        { chance(p, column, row, cells, 2), chance(p, column, row, cells, 3) },
    };
}

/** Large stars of four points, and motes between them. */
static Mark sparks(Point p)
{
    const Spot star = spot_in_cell(p, 4, 100), mote = spot_in_cell(p, 8, 16);
    const int x = abs(star.x), y = abs(star.y);
    const int reach    = 52 + star.lot[0] * star.lot[0] / (21 * SIDE);
    const int pinched  = x + y + 3 * length(x, y) * BB_MIN(x, y) / (x + y + 1);
    const bool is_mote = mote.lot[0] < SIDE / 2 && x + y > reach + 30;

    if (pinched < reach)
        return (Mark){ 0, star.lot[1] - 3 * (x + y) };
    return (Mark){ is_mote ? length(mote.x, mote.y) : SIDE, mote.lot[1] };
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

    return nearer(nearer(ring(x, y, 440), ring(corner_y, corner_x, 440)),
                  nearer(ring(y, x, 150), ring(corner_x, corner_y, 150)));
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
    const Spot s = spot_in_cell(p, 4, 100);
    const int x = abs(s.x), y = abs(s.y), size = 46 + s.lot[1] % 20;
    const int up      = s.lot[1] & 32 ? s.y : -s.y;
    const int sizes[] = {
        length(x, y) * 7 / 8,
        BB_MAX(x, y),
        (x + y) * 3 / 4,
        BB_MAX(up, (7 * x - 4 * up) / 8) + size / 3,
    };

    return (Mark){ abs(sizes[s.lot[0] % BB_COUNT(sizes)] - size),
                   s.lot[1] + bearing(s.x, s.y) };
}

static Mark rain(Point p)
{
    const int lanes = 8, across = wrap(p.u + p.v) * lanes;
    const int along = wrap(2 * p.v + chance(p, across / SIDE, 0, lanes, 0));
    const int reach = HALF + chance(p, across / SIDE, 0, lanes, 1) / 4;

    return (Mark){ along < reach ? fold(across) * 3 / (4 * lanes) : SIDE,
                   along + chance(p, across / SIDE, 0, lanes, 2) };
}

void ff_bb_outline_draw(uint8_t *levels, int size, enum BBPattern pattern,
                        int seed)
{
    /* In the order of BB_PATTERNS. */
    static Mark (*const marks[])(Point) = { sparks, hoops,    wires,
                                            web,    confetti, rain };
    const int pen                       = BB_MAX(PEN, HALF / size + 1);
    Luck luck;

    draw_lots(&luck, seed);
    for (int i = 0; i < size * size; i++) {
        const Mark mark = marks[pattern - BB_PATTERN_SPARKS](
            point_of_pixel(i, size, &luck));

        levels[i] = mark.distance < pen
                        ? 1 + wrap(mark.along) * (BB_PATTERN_LEVELS - 1) / SIDE
                        : 0;
    }
}
