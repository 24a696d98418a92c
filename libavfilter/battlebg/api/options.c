/*
 * Setting, checking and reading back options
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "../options/adapt.h"
#include "../options/look.h"
#include "../options/random.h"
#include "../options/validate.h"
#include "instance.h"

/** The options that a look may give by position: type to compression. */
#define NB_POSITIONAL 5

static int refuse(BB *bb, int id, const char *text, const char *cause)
{
    const char *const name = ff_bb_options[id].name;

    if (bb->host.is_forgiving)
        ff_bb_say(bb, BB_MESSAGE_REFUSAL, "ignoring %s=%.40s: %s", name, text,
                  cause);
    else
        ff_bb_say(bb, BB_MESSAGE_REFUSAL, "Invalid %s '%.200s': %s", name, text,
                  cause);
    return BB_REFUSED;
}

bool ff_bb_has(const BB *bb, int id)
{
    return !(ff_bb_options[id].needs & ~bb->host.features);
}

/** Why the output's format cannot show the options, or NULL. */
static const char *obstacle(const BB *bb)
{
    const enum BBModel model = bb->links.output;
    const BBNeeds needs      = ff_bb_needs(bb);

    if (model == BB_MODEL_INDEXED && needs.mixes)
        return "an indexed picture cannot hold mixed colours";
    if ((model == BB_MODEL_GRAY || model == BB_MODEL_XYZ) && needs.paints)
        return "a palette needs an RGB or YUV format";
    return NULL;
}

static void warn_of_surprises(BB *bb)
{
    const BBSettings *const s = &bb->settings;
    BBParams params;

    ff_bb_settings_resolve(s, &params);
    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const char *const why = s->value[id].given
                                    ? ff_bb_idle_reason(s, &params, id)
                                    : NULL;

        if (why)
            ff_bb_say(bb, BB_MESSAGE_WARNING, "Option %s has no effect: %s",
                      ff_bb_options[id].name, why);
    }
    if (params.shuffle > 0 && !params.layer[0].palette &&
        !ff_bb_settings_shows_game(s))
        ff_bb_say(
            bb, BB_MESSAGE_WARNING,
            "The looks of shuffle melt through their palettes, so with palette=none they are cut");
    for (int i = 0; i < ff_bb_drawn_layers(&params); i++)
        if (params.layer[i].cycle != BB_CYCLE_NONE &&
            !params.layer[i].palette && !params.layer[i].pattern &&
            !params.layer[i].cycle_colors && !bb->links.may_be_indexed[i])
            ff_bb_say(
                bb, BB_MESSAGE_WARNING,
                "The picture has no palette to cycle, so it is repainted in prism; palette=prism says that you mean that. "
                "A GIF, or an indexed picture after scale, arrives as RGB: name its colours in cycle_colors, and enlarge with tile");
}

static void choose_random_look(BBSettings *s)
{
    memset(s->adapted.value, 0, sizeof(s->adapted.value));
    ff_bb_random_choose(s);
    ff_bb_settings_adapt(s);
}

int ff_bb_choose_look(BB *bb)
{
    int ret;

    choose_random_look(&bb->settings);
    ret = ff_bb_game_check(bb);
    if (ff_bb_game_is_on_show(bb))
        ff_bb_settings_adapt(&bb->settings);
    return bb->host.is_forgiving ? 0 : ret;
}

int ff_bb_check(BB *bb, const BBLinks *links)
{
    int ret;

    bb->links = *links;
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        BBValue *const ranges =
            &bb->settings.value[i * BB_TWIN + BB_OPT_CYCLE_RANGE];
        BBError why = { "" };

        if (ff_bb_validate_ranges(&bb->settings, i, links->may_be_indexed[i],
                                  &why) >= 0)
            continue;
        ff_bb_say(bb, BB_MESSAGE_REFUSAL, "%s%s", why.text,
                  bb->host.is_forgiving ? "; cycling all colours" : "");
        if (!bb->host.is_forgiving)
            return BB_REFUSED;
        ff_bb_value_free(ranges, NULL);
        ranges->given = bb->settings_are_new = true;
    }
    bb->settings_are_new = true;
    if ((ret = ff_bb_choose_look(bb)) < 0)
        return ret;
    warn_of_surprises(bb);
    bb->is_checked = true;
    return 0;
}

/** Put a value in force, unless that fails. Whichever is left over is freed. */
static int install(BB *bb, int id, BBValue value, int ret, const char *text,
                   BBError *why)
{
    BBValue *const place  = &bb->settings.value[id];
    BBValue old           = *place;
    const BBChosen chosen = bb->settings.chosen, adapted = bb->settings.adapted;

    *place = value;
    choose_random_look(&bb->settings);
    if (ret >= 0 && !ff_bb_has(bb, id))
        ret = ff_bb_error(why, "this program does not have that option");
    if (ret >= 0 && bb->is_checked && obstacle(bb))
        ret = ff_bb_error(why, "%s; put format=rgba before this filter",
                          obstacle(bb));
    if (ret == BB_REFUSED)
        refuse(bb, id, text, why->text);
    if (ret >= 0 && bb->is_checked)
        ret = ff_bb_check(bb, &bb->links);

    if (ret < 0) {
        bb->settings.chosen  = chosen;
        bb->settings.adapted = adapted;
        *place               = old;
        old                  = value;
    }
    ff_bb_value_free(&old, bb->host.expressions);
    bb->settings_are_new = true;
    return ret;
}

int ff_bb_set(BB *bb, int id, const char *text, enum BBSender sender)
{
    char *const trimmed = ff_bb_copy_trimmed(text);
    BBValue value       = { 0 };
    BBError why         = { "" };
    int ret;

    if (!trimmed)
        return BB_NO_MEMORY;
    ret = ff_bb_value_from_text(&value, id, trimmed, sender,
                                bb->host.expressions, &why);
    ret = install(bb, id, value, ret, trimmed, &why);
    free(trimmed);
    return ret;
}

int ff_bb_set_number(BB *bb, int id, double number, enum BBSender sender)
{
    BBValue value = { 0 };
    BBError why   = { "" };
    const int ret = ff_bb_value_from_number(&value, id, number, sender, &why);
    char text[32];

    ff_bb_write_number(text, number);
    return install(bb, id, value, ret, text, &why);
}

int ff_bb_set_look(BB *bb, const char *look)
{
    char *const copy = ff_bb_copy_trimmed(look);
    char *rest;
    int result = 0, position = 0;
    BBPair pair;

    if (!copy)
        return BB_NO_MEMORY;
    rest = ff_bb_look_unwrap(copy);
    while (ff_bb_look_next(&rest, &pair)) {
        const int id  = pair.name ? ff_bb_option_find(pair.name)
                        : position < NB_POSITIONAL ? position
                                                   : -1;
        const int ret = id < 0 ? BB_REFUSED
                               : ff_bb_set(bb, id, pair.value, BB_TYPED);

        if (id < 0)
            ff_bb_say(bb, BB_MESSAGE_REFUSAL, "ignoring '%.40s': %s",
                      pair.name ? pair.name : pair.value,
                      pair.name ? "this program has no such option"
                                : "write name=value");
        position = pair.name ? NB_POSITIONAL : position + 1;
        result   = BB_MIN(result, ret);
    }
    free(copy);
    return result;
}

void ff_bb_reset(BB *bb)
{
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        ff_bb_value_free(&bb->settings.value[id], bb->host.expressions);
    choose_random_look(&bb->settings);
    bb->settings_are_new = true;
    bb->is_checked       = false;
}

BBSetting ff_bb_get(const BB *bb, int id)
{
    const BBSettings *const s = &bb->settings;
    const BBOption *const o   = &ff_bb_options[id];
    BBParams params;

    ff_bb_settings_resolve(s, &params);
    return (BBSetting){
        .number  = ff_bb_settings_number(s, id),
        .given   = s->value[id].given,
        .follows = ff_bb_settings_follows(s, id),
        .idle    = ff_bb_idle_reason(s, &params, id),
        .span = o->ecco_span.unit && ff_bb_settings_is_ecco(s, id) ? o->ecco_span
                                                                   : o->span,
    };
}

size_t ff_bb_get_text(const BB *bb, int id, char *text, size_t size)
{
    BBText written = ff_bb_text(text, size);

    ff_bb_value_write(&written, &bb->settings, id);
    return written.length;
}

size_t ff_bb_get_look(const BB *bb, bool spelled_out, char *text, size_t size)
{
    BBText written = ff_bb_text(text, size);

    ff_bb_look_write(&written, &bb->settings, spelled_out);
    return written.length;
}
