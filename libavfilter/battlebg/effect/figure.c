/*
 * Figures: patterns of one large shape that radiates from the middle
 *
 * Each is a function of a point's distance and direction, in integers alone, so
 * that it is the same everywhere. Its value runs through the levels once in a
 * LAP. Saved looks show these shapes, so none may ever change.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stddef.h>
#include <stdlib.h>

#include "../base/maths.h"
#include "figure.h"
#include "pattern.h"

enum {
    LAP = BB_FIGURE_LAP, ///< a whole circle, and one run through all levels
    ONE = LAP,           ///< 1 in fixed point, and half the tile's side
};

/** The root is of a whole number below 2^31, where it rounds down exactly. */
static int root(int square)
{
    return (int)sqrt(square);
}

/** It falls from ONE to 0 and rises again in a LAP, in straight lines. */
static int zigzag(int angle)
{
    return abs(2 * (angle & (LAP - 1)) - LAP);
}

/** The same with round ends, much as a cosine. */
static int swell(int angle)
{
    const int z = zigzag(angle);

    return z * z / ONE * (3 * ONE - 2 * z) / ONE;
}

/** It rises from a sharp foot to a round top of ONE, and falls again, in a LAP. */
static int arch(int angle)
{
    const int z = ONE - zigzag(angle);

    return ONE - z * z / ONE;
}

/** The angle between a vector of positive parts and the y axis, within 0.1 degrees. */
static int direction(int x, int y)
{
    const int slope = BB_MIN(x, y) * ONE / BB_MAX(BB_MAX(x, y), 1);
    const int angle = slope / 8 +
                      slope * (ONE - slope) / ONE * (638 + slope / 95) / ONE;

    return x < y ? angle : LAP / 4 - angle;
}

/** The cosine of up to a quarter of a LAP, by a polynomial that fits it. */
static int cosine(int angle)
{
    const int square = 16 * angle * angle / ONE;

    return ONE - square * (20070 - square * 3686 / ONE) / ONE;
}

/** Bands grow wider away from the middle, as if they came nearer. */
static int outwards(const BBFigure *f, int radius)
{
    return root((radius + ONE / 64) * ONE) * f->bands * 3 / 4;
}

/** The size of the star through a point. Its straight sides lean away from its tips. */
static int star_radius(const BBFigure *f, int radius, int angle)
{
    static const int tips_of[] = { 4, 5, 5, 7, 8, 10 };
    const int tips             = tips_of[f->points - 3];
    const int off_tip          = (ONE - zigzag(tips * angle)) / (2 * tips);

    return radius * cosine(LAP / 4 - LAP / (8 + 3 * f->depth) - off_tip) / ONE *
           3 / 2;
}

/** Nested polygons, or circles in place of heptagons. Every other wall is a shade on. */
static int shaft(const BBFigure *f, int radius, int angle)
{
    const int half_wall  = LAP / (2 * f->points);
    const int off_corner = (ONE - zigzag(f->points * angle)) / (2 * f->points);
    const int wall       = f->points * angle / LAP;

    if (f->points == 7)
        return outwards(f, radius);
    return outwards(f, radius * cosine(half_wall - off_corner) / ONE) +
           (f->points % 2 ? 0 : wall % 2 * LAP / 8);
}

/** It rises just once, from the rim to the middle, and arms that wind inwards lead the way. */
static int swirl(const BBFigure *f, int radius, int angle)
{
    const int arms  = 2 + f->points % 3;
    const int wound = (f->twist < 0 ? -angle : angle) * arms +
                      outwards(f, radius) * arms / 4;
    const int reach  = BB_MIN(radius * 5, ONE);
    const int behind = radius * 3 / 4 + swell(wound) * reach / ONE * 3 / 8;

    /* It keeps clear of the ends of a LAP, where the levels would wrap. */
    return BB_MAX(LAP * 63 / 64 - behind, LAP / 64);
}

static int value_at(const BBFigure *f, int radius, int angle)
{
    const int turned = angle + f->twist * radius / 6;
    int out;

    switch (f->pattern) {
    case BB_PATTERN_BLOOM:
        return outwards(f, radius - radius * arch((f->points + 2) * turned) /
                                        ONE * f->depth / 10);
    case BB_PATTERN_NOVA:
        return outwards(f, star_radius(f, radius, angle));
    case BB_PATTERN_VORTEX:
        return outwards(f, radius) +
               (f->twist < 0 ? -angle : angle) * (f->points - 2) +
               (f->twist ? 0 : swell(4 * f->depth * angle) * radius / ONE / 2);
    case BB_PATTERN_SHAFT:
        return shaft(f, radius, turned);
    case BB_PATTERN_CORONA:
        return (f->points + 3) * turned +
               swell(outwards(f, radius)) * (f->depth - 1) / 5;
    case BB_PATTERN_SWIRL:
        return swirl(f, radius, angle);
    case BB_PATTERN_DARTBOARD:
        return outwards(f, radius) +
               (f->points + 2) * turned / (LAP / 2) % 2 * LAP / 2;
    default:
        /* Each ring of petals stands between those of the ring within it. */
        out = outwards(f, radius) * 5 / 4;
        return out - arch((f->points + 5) * turned + out / LAP * LAP / 2) *
                         f->depth / 4;
    }
}

static uint8_t level_at(const BBFigure *f, int radius, int angle)
{
    return (uint8_t)((value_at(f, radius, angle) & (LAP - 1)) /
                     (LAP / BB_PATTERN_LEVELS));
}

BBFigure ff_bb_figure(enum BBPattern pattern, int seed)
{
    const uint32_t luck = ff_bb_scramble((uint32_t)seed);

    return (BBFigure){ pattern, 3 + (int)(luck % 6), 5 + (int)(luck / 6 % 4),
                       (int)(luck / 24 % 4 + 1) / 2 - 1,
                       2 + (int)(luck / 96 % 3) };
}

int ff_bb_figure_at(const BBFigure *f, int column, int row, int size)
{
    const int right = 2 * column + 1 - size, up = size - 1 - 2 * row;
    const int x = abs(right) * ONE / size, y = abs(up) * ONE / size;
    const int angle = up < 0 ? LAP / 2 - direction(x, y) : direction(x, y);

    return value_at(f, root(x * x + y * y),
                    right < 0 ? 2 * LAP - angle : LAP + angle);
}

/* A figure is large, so four pixels share the work of finding where they lie. */
void ff_bb_figure_draw(uint8_t *levels, int size, enum BBPattern pattern,
                       int seed)
{
    const BBFigure f = ff_bb_figure(pattern, seed);

    for (int row = 0; 2 * row < size; row++) {
        uint8_t *const upper = levels + (ptrdiff_t)row * size;
        uint8_t *const lower = levels + (ptrdiff_t)(size - 1 - row) * size;
        const int y          = (size - 1 - 2 * row) * ONE / size;

        for (int left = 0, right = size - 1; left <= right; left++, right--) {
            const int x      = (right - left) * ONE / size;
            const int radius = root(x * x + y * y), angle = direction(x, y);

            upper[right] = level_at(&f, radius, LAP + angle);
            lower[right] = level_at(&f, radius, LAP + LAP / 2 - angle);
            lower[left]  = level_at(&f, radius, LAP + LAP / 2 + angle);
            upper[left]  = level_at(&f, radius, 2 * LAP - angle);
        }
    }
}
