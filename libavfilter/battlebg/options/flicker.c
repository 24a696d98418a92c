/*
 * How the styles calm a layer, by an estimate of its flicker from its options
 *
 * It is frozen, as chooser.h says. effect/flash.c measures the finished look.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>

#include "chooser.h"

/** The turns in a second that a layer may make. */
#define CALM_FLICKER 6
/** A wave is made no smaller and no slower than this, in pixels and radians. */
#define LEAST_AMP   3
#define LEAST_SPEED 0.8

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

/**
 * How often in a second the busier parts of a layer turn from getting darker to
 * getting lighter, or back. It counts on strong colours and on a busy photo.
 */
static double flicker(const BBLayerParams *p)
{
    const BBPatternTraits traits = ff_bb_pattern_traits(p->pattern);
    double laps = p->pattern ? pace(p) * traits.detail / (10 * p->tile)
                             : pace(p) / PHOTO_GRAIN;

    /* An outline's ground is still, so colours change on little of the screen. */
    if (!p->palette || traits.kind == BB_OUTLINE)
        return 2 * laps;
    if (p->cycle != BB_CYCLE_NONE)
        laps += fabs(p->cycle_speed) / p->palette->count;
    /* A thin line on black turns again when a step of the cycling pulls it back. */
    if (p->pattern && !p->palette->color[0])
        laps *= 1.75;
    return BB_MAX(turns_in_lap(p->palette), 2) * laps;
}

static double flicker_of(const BBValue *layer)
{
    return flicker(&(BBLayerParams){
        .pattern     = (enum BBPattern)layer[BB_OPT_PATTERN].number,
        .tile        = (int)layer[BB_OPT_TILE].number,
        .type        = (enum BBType)layer[BB_OPT_TYPE].number,
        .amp         = layer[BB_OPT_AMP].number,
        .speed       = layer[BB_OPT_SPEED].number,
        .scroll_x    = layer[BB_OPT_SCROLL_X].number,
        .scroll_y    = layer[BB_OPT_SCROLL_Y].number,
        .palette     = layer[BB_OPT_PALETTE].list,
        .cycle       = (enum BBCycle)layer[BB_OPT_CYCLE].number,
        .cycle_speed = layer[BB_OPT_CYCLE_SPEED].number,
    });
}

/** Take a fifth off a number, in tenths, but keep it from falling below least. */
static void lessen(double *number, double least)
{
    const double size = fabs(*number);

    *number = copysign(BB_MIN(size, BB_MAX(floor(size * 8) / 10, least)),
                       *number);
}

/*
 * The wave gets slower and smaller by turns. Slower scrolling would crawl, so that
 * loses one axis and then both.
 */
void ff_bb_choose_calmer(BBValue *layer)
{
    for (int step = 0; step < 12 && flicker_of(layer) > CALM_FLICKER; step++) {
        if (step == 2 && layer[BB_OPT_SCROLL_X].number != 0)
            layer[BB_OPT_SCROLL_Y].number = 0;
        else if (step == 4)
            layer[BB_OPT_SCROLL_X].number = layer[BB_OPT_SCROLL_Y].number = 0;
        else if (step % 2)
            lessen(&layer[BB_OPT_AMP].number, LEAST_AMP);
        else
            lessen(&layer[BB_OPT_SPEED].number, LEAST_SPEED);
    }
}
