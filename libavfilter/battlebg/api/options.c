/*
 * Setting, checking and reading back options
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "../options/line.h"
#include "../options/validate.h"
#include "instance.h"

/** The options that a look may give by position: type to compression. */
#define NB_POSITIONAL 5

BBLook *ff_bb_look(BB *bb)
{
    if (!bb->is_resolved)
        ff_bb_look_resolve(&bb->look, &bb->settings,
                           (BBDraw){ ff_bb_settings_number(&bb->settings,
                                                           bb->nb_shuffled),
                                     { bb->background[0], bb->background[1] } });
    bb->is_resolved = true;
    return &bb->look;
}

bool ff_bb_has(const BB *bb, int id)
{
    return !(ff_bb_options[id].needs & ~bb->host.features);
}

/** Why the output's format cannot show the options, or NULL. */
static const char *obstacle(BB *bb)
{
    const enum BBModel model = bb->links.output;
    const BBNeeds needs      = ff_bb_needs(bb);

    if (model == BB_MODEL_INDEXED && needs.mixes)
        return "an indexed picture cannot hold mixed colours; put format=rgba before this filter";
    if ((model == BB_MODEL_GRAY || model == BB_MODEL_XYZ) && needs.paints)
        return "a palette needs an RGB or YUV format; put format=rgba before this filter";
    return NULL;
}

/** A forgiving host cycles all colours in place of ranges that do not fit. */
static int check_ranges(BB *bb, int layer)
{
    const int twin = layer * BB_TWIN + BB_OPT_CYCLE_RANGE;
    const int id   = ff_bb_look(bb)->value[twin].follows ? BB_OPT_CYCLE_RANGE
                                                         : twin;
    BBError why    = { "" };
    const BBRange *const range =
        ff_bb_overlong_range(&bb->look, layer, bb->links.may_be_indexed[layer],
                             &why);
    char text[16];

    if (!range)
        return 0;
    snprintf(text, sizeof(text), "%d-%d", range->first, range->last);
    ff_bb_refuse(bb, BB_MISFIT, id, text, why.text);
    if (!bb->host.is_forgiving)
        return BB_REFUSED;
    ff_bb_value_free(&bb->settings.value[twin], NULL);
    bb->settings.value[twin].origin = BB_FROM_USER;
    ff_bb_touch(bb);
    return 0;
}

int ff_bb_check(BB *bb, const BBLinks *links)
{
    int ret;

    if (bb->settings.nb_pictures != links->nb_pictures)
        ff_bb_touch(bb);
    bb->links                = *links;
    bb->settings.nb_pictures = links->nb_pictures;
    if ((ret = check_ranges(bb, 0)) < 0 || (ret = check_ranges(bb, 1)) < 0 ||
        (ret = ff_bb_game_check(bb)) < 0)
        return ret;
    ff_bb_say_surprises(bb);
    bb->is_checked = true;
    return 0;
}

/** Put a value in force, unless that fails. Whichever is left over is freed. */
static int install(BB *bb, int id, BBValue value, const char *text)
{
    BBValue *const place = &bb->settings.value[id];
    BBValue old          = *place;
    int ret              = 0;

    value.origin = ff_bb_options[id].kind != BB_KIND_PATH || value.text
                       ? BB_FROM_USER
                       : BB_FROM_DEFAULT;
    *place       = value;
    ff_bb_touch(bb);
    if (!ff_bb_has(bb, id))
        ret = ff_bb_refuse(bb, BB_LACKED_OPTION, id, text,
                           "this program does not have that option");
    else if (bb->is_checked)
        ret = obstacle(bb) ? ff_bb_refuse(bb, BB_MISFIT, id, text, obstacle(bb))
                           : ff_bb_check(bb, &bb->links);
    if (ret < 0) {
        *place = old;
        old    = value;
        ff_bb_touch(bb);
    }
    ff_bb_value_free(&old, bb->host.expressions);
    return ret;
}

static int refuse_text(BB *bb, int id, const char *text, const char *cause)
{
    const size_t joiner = strcspn(text, ";&,|");

    if (ff_bb_options[id].kind == BB_KIND_PATH)
        return ff_bb_refuse(bb, BB_BAD_FILE, id, text, cause);
    if (strchr(text + joiner, '='))
        return ff_bb_refuse(bb, BB_WRONG_JOINER, id, text,
                            "join options with ':'");
    return ff_bb_refuse(bb, BB_BAD_VALUE, id, text, cause);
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
    if (ret == BB_REFUSED)
        refuse_text(bb, id, trimmed, why.text);
    if (ret < 0)
        ff_bb_value_free(&value, bb->host.expressions);
    else
        ret = install(bb, id, value, trimmed);
    free(trimmed);
    return ret;
}

int ff_bb_set_number(BB *bb, int id, double number, enum BBSender sender)
{
    BBValue value = { 0 };
    BBError why   = { "" };
    char text[32];

    ff_bb_write_number(text, number);
    return ff_bb_value_from_number(&value, id, number, sender, &why) < 0
               ? ff_bb_refuse(bb, BB_BAD_VALUE, id, text, why.text)
               : install(bb, id, value, text);
}

static int set_pair(BB *bb, BBPair pair, int position)
{
    const int id = ff_bb_option_find(pair.name ? pair.name : pair.value);

    if (pair.name)
        return id >= 0 ? ff_bb_set(bb, id, pair.value, BB_TYPED)
                       : ff_bb_refuse(bb, BB_UNKNOWN_OPTION, -1, pair.name,
                                      "this program has no such option");
    if (id >= 0)
        return ff_bb_refuse(bb, BB_NO_VALUE, id, pair.value,
                            "give it a value after '='");
    if (position >= NB_POSITIONAL ||
        (!position && ff_bb_parse_choice(ff_bb_options->choices, pair.value) < 0))
        return ff_bb_refuse(bb, BB_NO_NAME, -1, pair.value, "write name=value");
    return ff_bb_set(bb, position, pair.value, BB_TYPED);
}

int ff_bb_set_look(BB *bb, const char *look)
{
    char *const copy = ff_bb_copy_trimmed(look);
    int result = 0, position = 0;
    BBPair pair;

    if (!copy)
        return BB_NO_MEMORY;
    for (char *rest = ff_bb_line_unwrap(copy); ff_bb_line_next(&rest, &pair);) {
        const int ret = set_pair(bb, pair, position);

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
    memset(bb->background, 0, sizeof(bb->background));
    bb->is_checked = false;
    ff_bb_touch(bb);
}

BBSetting ff_bb_get(BB *bb, int id)
{
    const BBLook *const look   = ff_bb_look(bb);
    const BBValue *const value = &look->value[id];
    const BBOption *const o    = &ff_bb_options[id];

    return (BBSetting){
        .number = value->number,
        .colors = o->kind == BB_KIND_PALETTE ? ff_bb_value_palette(value) : NULL,
        .given  = bb->settings.value[id].origin,
        .follows = value->follows,
        .idle    = ff_bb_idle_reason(look, id),
        .span = o->ecco_span.unit && ff_bb_look_is_ecco(look, id) ? o->ecco_span
                                                                  : o->span,
    };
}

size_t ff_bb_get_text(BB *bb, int id, char *text, size_t size)
{
    BBText written = ff_bb_text(text, size);

    ff_bb_value_write(&written, &ff_bb_look(bb)->value[id], id);
    return written.length;
}

size_t ff_bb_get_look(const BB *bb, char *text, size_t size)
{
    BBText written = ff_bb_text(text, size);

    ff_bb_line_write(&written, bb->settings.value);
    return written.length;
}
