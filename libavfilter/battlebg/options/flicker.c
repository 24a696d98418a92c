/*
 * How fast a layer flickers, estimated from its options alone
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>

#include "../base/maths.h"
#include "flicker.h"

/** The luminance of white, and the least change that counts as a turn. */
enum { WHITE = 100 * 255 * 255, TURN = WHITE / 12 };

/** The pixels in which a busy photo runs through all its bands, at any `tile`. */
#define PHOTO_GRAIN 40

/** Relative luminance, with a gamma of 2. */
static int luminance(uint32_t color)
{
    const int r = color >> 16 & 0xFF, g = color >> 8 & 0xFF, b = color & 0xFF;

    return 21 * r * r + 72 * g * g + 7 * b * b;
}

/** The turns in one lap of a palette. The first of two laps only finds the way. */
static int turns_in_lap(const BBPalette *palette)
{
    int extreme = luminance(palette->color[0]), way = 0, turns = 0;

    for (int i = 1; i < 2 * palette->count; i++) {
        const int change = luminance(palette->color[i % palette->count]) -
                           extreme;

        if (change * way > 0) {
            extreme += change;
        } else if (abs(change) >= TURN) {
            extreme += change;
            way = change > 0 ? 1 : -1;
            turns += i >= palette->count;
        }
    }
    return turns;
}

/** The pixels that the picture passes in a second, while the wave is fast. */
static double pace(const BBLayerParams *p)
{
    const BBWaveType type = ff_bb_wave_type(p->type);
    const double sway     = type.is_ecco ? 0 : fabs(p->amp * p->speed) * 7 / 8;
    const double x        = fabs(p->scroll_x) + (type.moves_down ? 0 : sway);
    const double y        = fabs(p->scroll_y) + (type.moves_down ? sway : 0);

    return BB_MAX(x, y) + BB_MIN(x, y) / 2;
}

double ff_bb_flicker(const BBLayerParams *p)
{
    const BBPatternTraits traits = ff_bb_pattern_traits(p->pattern);
    double laps = p->pattern ? pace(p) * traits.detail / (10 * p->tile)
                             : pace(p) / PHOTO_GRAIN;

    /* While an outline's ground is still, colours change on little of the screen. */
    if (!p->palette || (traits.kind == BB_OUTLINE && p->cycle_range))
        return 2 * laps;
    if (p->cycle != BB_CYCLE_NONE)
        laps += fabs(p->cycle_speed) / p->palette->count;
    /* A thin line on black turns again when a step of the cycling pulls it back. */
    if (p->pattern && !p->palette->color[0])
        laps *= 1.75;
    return BB_MAX(turns_in_lap(p->palette), 2) * laps;
}
