/*
 * The look that a style and a number of the option `random` stand for
 *
 * It is frozen, as chooser.h says.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "chooser.h"
#include "flicker.h"
#include "random.h"

/** A wave is made no smaller and no slower than this, in pixels and radians. */
#define LEAST_AMP   3
#define LEAST_SPEED 0.8
/** The seconds from which a loop need not rock to and fro. */
#define SHORT_LOOP 5

static double flicker_of(const BBValue *layer)
{
    return ff_bb_flicker(&(BBLayerParams){
        .pattern     = (enum BBPattern)layer[BB_OPT_PATTERN].number,
        .tile        = (int)layer[BB_OPT_TILE].number,
        .type        = (enum BBType)layer[BB_OPT_TYPE].number,
        .amp         = layer[BB_OPT_AMP].number,
        .speed       = layer[BB_OPT_SPEED].number,
        .scroll_x    = layer[BB_OPT_SCROLL_X].number,
        .scroll_y    = layer[BB_OPT_SCROLL_Y].number,
        .palette     = layer[BB_OPT_PALETTE].list,
        .cycle       = (enum BBCycle)layer[BB_OPT_CYCLE].number,
        .cycle_range = layer[BB_OPT_CYCLE_RANGE].list,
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

/** Stop any scrolling that could not make half a cycle in a short loop. */
static void stop_crawling(BBValue *layer)
{
    const bool is_picture = !layer[BB_OPT_PATTERN].given;
    const double down     = layer[BB_OPT_TILE].number * (is_picture ? 2 : 1);
    const double across   = is_picture ? down * 16 / 9 : down;

    if (fabs(layer[BB_OPT_SCROLL_X].number) * 2 * SHORT_LOOP < across)
        layer[BB_OPT_SCROLL_X].number = 0;
    if (fabs(layer[BB_OPT_SCROLL_Y].number) * 2 * SHORT_LOOP < down)
        layer[BB_OPT_SCROLL_Y].number = 0;
}

/**
 * Calm a layer until it does not flash. Its wave gets slower and smaller by
 * turns. Slower scrolling would crawl, so that loses one axis and then both.
 */
static void calm(BBValue *layer)
{
    for (int step = 0; step < 12 && flicker_of(layer) > BB_CALM_FLICKER; step++) {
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

void ff_bb_random_choose(BBSettings *s)
{
    const int number             = ff_bb_settings_look_number(s);
    const enum BBLookStyle asked = (enum BBLookStyle)s->value[BB_OPT_STYLE].number;
    BBChooser d = { s, number, asked, ff_bb_scramble((uint32_t)number) };

    memset(s->chosen.value, 0, sizeof(s->chosen.value));
    if (!number)
        return;
    if (asked == BB_LOOK_ANY)
        d.style = DEAL(&d, BB_LOOK_WALLPAPER, BB_LOOK_DUOTONE, BB_LOOK_NEON,
                       BB_LOOK_PASTEL, BB_LOOK_QUIET, BB_LOOK_PORTAL);

    choose(&d, BB_OPT_LINES, 224);
    if (d.style == BB_LOOK_WALLPAPER)
        ff_bb_choose_wallpaper(&d);
    else
        ff_bb_choose_styled(&d);

    if (asked == BB_LOOK_WALLPAPER)
        return;
    for (int twin = 0; twin <= BB_TWIN; twin += BB_TWIN)
        if (s->chosen.value[twin + BB_OPT_TILE].given) {
            stop_crawling(s->chosen.value + twin);
            calm(s->chosen.value + twin);
        }
}
