/*
 * Options that do not go together, and options that have no effect
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "validate.h"

int ff_bb_validate_ranges(const BBSettings *s, int layer, bool is_indexed,
                          BBError *error)
{
    const int id = ff_bb_settings_source(s, layer * BB_TWIN + BB_OPT_CYCLE_RANGE);
    const BBRanges *const ranges = s->value[id].list;
    const BBPalette *palette;
    BBParams params;

    ff_bb_settings_resolve(s, &params);
    palette = ff_bb_layer_palette(&params.layer[layer],
                                  is_indexed || params.layer[layer].pattern);
    if (params.layer[layer].cycle_colors)
        palette = params.layer[layer].cycle_colors;
    /* The palettes of a shuffle differ in length, and each cuts a range short. */
    if (layer >= ff_bb_drawn_layers(&params) || params.shuffle > 0 ||
        params.layer[layer].cycle == BB_CYCLE_NONE || !ranges || !palette)
        return 0;

    for (const BBRange *r = ranges->range; r < ranges->range + ranges->count; r++)
        if (r->last >= palette->count)
            return ff_bb_error(
                error,
                "Invalid %s '%d-%d': the %spalette has %d colours, so use places from 0 to %d",
                ff_bb_options[id].name, r->first, r->last,
                layer ? "second layer's " : "", palette->count,
                palette->count - 1);
    return 0;
}

static bool is_part_of_wave(int id)
{
    return ff_bb_options[id].group == BB_GROUP_WAVE || id == BB_OPT_SHEAR ||
           id == BB_OPT_MOTION;
}

/** Why a layer makes no use of one of its options, or NULL. */
static const char *idle_in_layer(const BBSettings *s, const BBParams *params,
                                 int layer, int id)
{
    const BBLayerParams *const p = &params->layer[layer];
    const BBWaveType type        = ff_bb_wave_type(p->type);
    const BBValue *const expr    = ff_bb_settings_origin(s, layer * BB_TWIN +
                                                                BB_OPT_EXPR);
    const bool wave              = expr->expression;

    if (layer >= params->layers)
        return "it needs layers=2";
    if (layer >= ff_bb_drawn_layers(params) && !is_part_of_wave(id))
        return "mix=sum takes only the second layer's wave";

    if (p->motion && ff_bb_options[id].yields_to_motion &&
        !(id == BB_OPT_SEED && ff_bb_pattern_has_chance(p->pattern)))
        return "motion replaces it";

    switch (id) {
    case BB_OPT_AMP:
        return wave && !(expr->uses & 1 << BB_VAR_AMP) ? "expr does not use amp"
                                                       : NULL;
    case BB_OPT_FREQ:
    case BB_OPT_SPEED:
    case BB_OPT_PHASE:
        return wave && !(expr->uses & 1 << BB_VAR_A)
                   ? "expr does not use the angle a"
                   : NULL;
    case BB_OPT_COMPRESSION:
        return !type.moves_down ? "it needs type=vertical" : NULL;
    case BB_OPT_SHAPE:
        return wave           ? "expr replaces the wave"
               : type.is_ecco ? "type=ecco has a shape of its own"
                              : NULL;
    case BB_OPT_SEED:
        return ff_bb_pattern_has_chance(p->pattern) ? NULL
               : wave                               ? "expr replaces the wave"
               : !type.is_ecco
                   ? "it needs type=ecco, or a pattern with chance in it"
                   : NULL;
    case BB_OPT_PALETTE:
        return p->palette_file ? "palette_file replaces it" : NULL;
    case BB_OPT_CYCLE_FADE:
    case BB_OPT_CYCLE_RANGE:
    case BB_OPT_CYCLE_SPEED:
        return p->cycle == BB_CYCLE_NONE
                   ? "it needs cycle=rotate or cycle=bounce"
                   : NULL;
    default:
        return NULL;
    }
}

static const char *idle_in_game(int id)
{
    switch (id) {
    case BB_OPT_ROM:
    case BB_OPT_LAYER1:
    case BB_OPT_LAYER2:
    case BB_OPT_LETTERBOX:
    case BB_OPT_SIZE:
    case BB_OPT_RANDOM:
    case BB_OPT_SHUFFLE:
    case BB_OPT_TEMPO:
    case BB_OPT_START:
    case BB_OPT_LOOP:
        return NULL;
    default:
        return "the game's backgrounds are shown as they are";
    }
}

const char *ff_bb_idle_reason(const BBSettings *s, const BBParams *params, int id)
{
    if (ff_bb_settings_shows_game(s))
        return idle_in_game(id);
    /* What one look of a shuffle leaves idle, the next may use. */
    if (params->shuffle > 0)
        return NULL;
    if (id == BB_OPT_THEME && params->theme &&
        !s->adapted.value[BB_OPT_PALETTE].given &&
        !s->adapted.value[BB_OPT_PALETTE2].given)
        return "a palette that is given wins over it";
    if (ff_bb_option_is_twin(id))
        return idle_in_layer(s, params, 1, id - BB_TWIN);
    if (id < BB_TWIN) {
        const bool twin_uses_it = ff_bb_settings_follows(s, id + BB_TWIN) &&
                                  !idle_in_layer(s, params, 1, id);

        return twin_uses_it ? NULL : idle_in_layer(s, params, 0, id);
    }
    if ((id == BB_OPT_MIX || id == BB_OPT_OPACITY) && params->layers == 1)
        return "it needs layers=2";
    if (id == BB_OPT_INPUTS &&
        s->value[id].number > ff_bb_drawn_layers(params) && params->layers > 1)
        return "mix=sum takes only the second layer's wave";
    if (id == BB_OPT_OPACITY && params->mix != BB_MIX_BLEND)
        return "it needs mix=blend";
    return NULL;
}
