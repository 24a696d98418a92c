/*
 * Picking a look, and the dice
 *
 * The dice's result is always a style and a number, with what was kept beside them as
 * explicit options. So it is an ordinary look, and the next throw has its style.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "../options/line.h"
#include "../options/validate.h"
#include "instance.h"

/** The throws that a variation gets to be calm, before it is slowed. */
#define THROWS 6

/** Replace the settings by next, which may borrow from them. */
static int adopt(BB *bb, const BBSettings *next)
{
    const bool was_checked = bb->is_checked;
    BBText line            = { 0 };
    int ret;

    ff_bb_line_write(&line, next->value);
    line.size = line.length + 1;
    if (!(line.data = malloc(line.size)))
        return BB_NO_MEMORY;
    line = ff_bb_text(line.data, line.size);
    ff_bb_line_write(&line, next->value);

    ff_bb_reset(bb);
    bb->nb_shuffled = 0;
    ret             = ff_bb_set_look(bb, line.data);
    free(line.data);
    return ret >= 0 && was_checked ? ff_bb_check(bb, &bb->links) : ret;
}

/** Resolve the look in force as one that stays. @param pace the factor by which it is slowed */
static int hold(BB *bb, BBLook *held, double *pace)
{
    const int ret = ff_bb_find_tempo(bb, pace);
    BBSettings s  = bb->settings;

    s.value[BB_OPT_SHUFFLE] = (BBValue){ 0 };
    ff_bb_look_resolve(held, &s,
                       (BBDraw){ bb->look.number,
                                 { bb->background[0], bb->background[1] } });
    *pace = *pace == held->params.tempo ? 1 : *pace / held->params.tempo;
    return ret;
}

/** Write every rate out, slowed, since a look that has one is no longer measured. */
static void slow_rates(BBSettings *next, const BBLook *look, double pace)
{
    for (int id = 0; id < look->params.layers * BB_TWIN; id++)
        if (ff_bb_options[id].is_rate && look->value[id].number != 0 &&
            !ff_bb_idle_reason(look, id))
            ff_bb_give(next, id, rint(look->value[id].number * pace * 1e4) / 1e4);
}

/** Find the calm tempo of settings whose rates would keep them from being measured later. */
static int measure(BB *bb, const BBSettings *s, BBLook *look, double *tempo)
{
    ff_bb_look_resolve(look, s,
                       (BBDraw){ .number = ff_bb_settings_number(s, 0) });
    *tempo = look->params.tempo;
    return ff_bb_has_own_pace(s) ? ff_bb_measure(bb, look, tempo) : 0;
}

/** Keep parts of the old look in one of another style, which must not flash for it. */
static int pick_style(BB *bb, BBSettings *next, const BBLook *was, double pace,
                      unsigned kept)
{
    double tempo;
    BBLook look;
    int ret;

    ff_bb_keep_parts(next, was, kept, pace);
    if ((ret = measure(bb, next, &look, &tempo)) >= 0 &&
        tempo != look.params.tempo)
        slow_rates(next, &look, tempo / look.params.tempo);
    return ret;
}

static int pick_shuffle(BB *bb, BBSettings *next, const BBLook *was,
                        double pace, unsigned kept)
{
    /* Under shuffle this is the number on show, which `random` is not. */
    if (was->number)
        ff_bb_give(next, BB_OPT_RANDOM, was->number);
    else
        ff_bb_give(next, BB_OPT_STYLE, BB_LOOK_ALL);
    if (next->value[BB_OPT_SHUFFLE].number > 0) {
        ff_bb_clear_look(next);
        if (!ff_bb_look_shows_game(was))
            ff_bb_keep_parts(next, was, kept, pace);
    } else {
        next->value[BB_OPT_SHUFFLE] = (BBValue){ 0 };
        if (pace != 1 && ff_bb_has_own_pace(next))
            slow_rates(next, was, pace);
    }
    return adopt(bb, next);
}

int ff_bb_pick(BB *bb, int id, const char *text, unsigned kept)
{
    const bool was_shuffled = bb->settings.value[BB_OPT_SHUFFLE].number > 0;
    BBValue picked          = { 0 };
    BBError why             = { "" };
    BBSettings next         = bb->settings;
    BBValue *const value    = next.value;
    char *const trimmed     = ff_bb_copy_trimmed(text);
    double pace             = 1;
    BBLook was;
    int ret;

    if (!trimmed)
        return BB_NO_MEMORY;
    ret = hold(bb, &was, &pace);
    if (ret >= 0 && *trimmed) {
        ret           = ff_bb_value_from_text(&picked, id, trimmed, BB_TYPED,
                                              bb->host.expressions, &why);
        picked.origin = BB_FROM_USER;
    }
    if (ret == BB_REFUSED)
        ff_bb_refuse(bb, BB_BAD_VALUE, id, trimmed, why.text);

    if (id == BB_OPT_PRESET || id == BB_OPT_STYLE ||
        (id == BB_OPT_RANDOM && picked.number > 0))
        ff_bb_clear_look(&next);
    if (id == BB_OPT_PRESET)
        value[BB_OPT_RANDOM] = value[BB_OPT_STYLE] = value[BB_OPT_SHUFFLE] =
            (BBValue){ 0 };
    if (id == BB_OPT_THEME && picked.number != 0) {
        /* The second palette may be all that asks for a second layer. */
        if (value[BB_OPT_PALETTE2].origin || value[BB_OPT_PALETTE_FILE2].origin)
            ff_bb_give(&next, BB_OPT_LAYERS, was.params.layers);
        value[BB_OPT_PALETTE]          = value[BB_OPT_PALETTE2] =
            value[BB_OPT_PALETTE_FILE] = value[BB_OPT_PALETTE_FILE2] =
                (BBValue){ 0 };
    }
    value[id] = id == BB_OPT_THEME && picked.number == 0 ? (BBValue){ 0 }
                                                         : picked;
    if (ret >= 0 && id == BB_OPT_STYLE && kept && !ff_bb_look_shows_game(&was))
        ret = pick_style(bb, &next, &was, pace, kept);
    if (ret >= 0)
        ret = id == BB_OPT_SHUFFLE && was_shuffled != (picked.number > 0)
                  ? pick_shuffle(bb, &next, &was, pace, kept)
                  : adopt(bb, &next);
    ff_bb_value_free(&picked, bb->host.expressions);
    free(trimmed);
    return ret;
}

/** Make next, a whole new look, a variation of the old that flashes no more than that did. */
static int vary(BB *bb, BBSettings *next, const BBLook *was, double pace,
                unsigned kept)
{
    const BBSettings whole = *next;
    double tempo           = was->params.tempo;
    int ret = ff_bb_has_own_pace(&bb->settings) ? ff_bb_measure(bb, was, &tempo)
                                                : 0;
    const bool may_flash = tempo != was->params.tempo;
    BBLook look;

    for (uint32_t i = 0; ret >= 0 && i < THROWS; i++) {
        const uint32_t last = (uint32_t)next->value[BB_OPT_RANDOM].number;

        *next = whole;
        if (i)
            ff_bb_give(next, BB_OPT_RANDOM,
                       1 + ff_bb_scramble(~last) % BB_DICE_SIDES);
        ff_bb_find_match(next, was, kept);
        ff_bb_keep_parts(next, was, kept, pace);
        if (may_flash || (ret = measure(bb, next, &look, &tempo)) < 0 ||
            tempo == was->params.tempo)
            return ret;
    }
    if (ret >= 0)
        slow_rates(next, &look, tempo / was->params.tempo);
    return ret;
}

int ff_bb_roll(BB *bb, int number, unsigned kept)
{
    const int background = 1 + number % BB_LAST_BACKGROUND;
    BBSettings next      = bb->settings;
    double pace;
    BBLook was;
    int ret = hold(bb, &was, &pace);

    ff_bb_clear_look(&next);
    ff_bb_give(&next, BB_OPT_RANDOM, number);
    if (!next.value[BB_OPT_STYLE].origin ||
        next.value[BB_OPT_STYLE].number == BB_LOOK_ANY)
        ff_bb_give(&next, BB_OPT_STYLE, BB_LOOK_ALL);
    if (ret >= 0 && kept && !ff_bb_look_shows_game(&was))
        ret = vary(bb, &next, &was, pace, kept);

    /* A source with a ROM shows the game, unless it takes only motion from it. */
    if (next.is_source && next.value[BB_OPT_ROM].origin) {
        if (kept && ff_bb_look_shows_game(&was)) {
            ff_bb_give(&next, BB_OPT_LAYER1, was.params.layer1);
            ff_bb_give(&next, BB_OPT_LAYER2, background);
        } else if (kept && !ff_bb_settings_has_motion(&next)) {
            ff_bb_give(&next, BB_OPT_MOTION, background);
        }
        if (!ff_bb_settings_has_motion(&next))
            next.value[BB_OPT_STYLE] = (BBValue){ 0 };
    }
    return ret < 0 ? ret : adopt(bb, &next);
}
