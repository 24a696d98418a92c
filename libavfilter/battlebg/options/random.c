/*
 * The look that a style and a number of the option `random` stand for
 *
 * It is frozen, as chooser.h says.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "chooser.h"
#include "random.h"

/** The seconds from which a loop need not rock to and fro. */
#define SHORT_LOOP 5

/** Stop any scrolling that could not make half a cycle in a short loop. */
static void stop_crawling(BBValue *layer)
{
    const bool is_picture = !layer[BB_OPT_PATTERN].origin;
    const double down     = layer[BB_OPT_TILE].number * (is_picture ? 2 : 1);
    const double across   = is_picture ? down * 16 / 9 : down;

    if (fabs(layer[BB_OPT_SCROLL_X].number) * 2 * SHORT_LOOP < across)
        layer[BB_OPT_SCROLL_X].number = 0;
    if (fabs(layer[BB_OPT_SCROLL_Y].number) * 2 * SHORT_LOOP < down)
        layer[BB_OPT_SCROLL_Y].number = 0;
}

void ff_bb_random_choose(BBLook *look, const BBSettings *s)
{
    const enum BBLookStyle asked = (enum BBLookStyle)s->value[BB_OPT_STYLE].number;
    BBChooser d                  = { look,
                                     s->value[BB_OPT_INPUTS].number > 1 || s->nb_pictures > 1,
                                     look->number, asked,
                                     ff_bb_scramble((uint32_t)look->number) };

    if (asked == BB_LOOK_ALL)
        d.style = look->number % 7 ? BB_LOOK_ANY : BB_LOOK_BOSS;
    if (d.style == BB_LOOK_ANY)
        d.style = DEAL(&d, BB_LOOK_WALLPAPER, BB_LOOK_DUOTONE, BB_LOOK_NEON,
                       BB_LOOK_PASTEL, BB_LOOK_QUIET, BB_LOOK_PORTAL);

    look->style = (enum BBLookStyle)d.style;
    choose(&d, BB_OPT_LINES, 224);
    if (d.style == BB_LOOK_WALLPAPER)
        ff_bb_choose_wallpaper(&d);
    else
        ff_bb_choose_styled(&d);

    /* The layers of `boss` must stay in step, and are calm as they are chosen. */
    if (asked == BB_LOOK_WALLPAPER || d.style == BB_LOOK_BOSS)
        return;
    for (int twin = 0; twin <= BB_TWIN; twin += BB_TWIN)
        if (look->stated[twin + BB_OPT_TILE].origin) {
            stop_crawling(look->stated + twin);
            ff_bb_choose_calmer(look->stated + twin);
        }
}
