/*
 * Options that do not go together, and options that have no effect
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "validate.h"

const BBRange *ff_bb_overlong_range(const BBLook *look, int layer,
                                    bool is_indexed, BBError *error)
{
    const BBLayerParams *const p   = &look->params.layer[layer];
    const BBRanges *const ranges   = p->cycle_range;
    const BBPalette *const palette = p->cycle_colors
                                         ? p->cycle_colors
                                         : ff_bb_layer_palette(p, is_indexed ||
                                                                      p->pattern);

    /* The palettes of a shuffle differ in length, and each cuts a range short. */
    if (layer >= ff_bb_drawn_layers(&look->params) || look->params.shuffle > 0 ||
        look->value[layer * BB_TWIN + BB_OPT_CYCLE_RANGE].origin != BB_FROM_USER ||
        p->cycle == BB_CYCLE_NONE || !ranges || !palette)
        return NULL;

    for (const BBRange *r = ranges->range; r < ranges->range + ranges->count;
         r++) {
        if (r->last >= palette->count) {
            ff_bb_error(error,
                        "the %spalette has %d colours, so use places from 0 to %d",
                        layer ? "second layer's " : "", palette->count,
                        palette->count - 1);
            return r;
        }
    }
    return NULL;
}

static bool is_part_of_wave(int id)
{
    return ff_bb_options[id].group == BB_GROUP_WAVE || id == BB_OPT_SHEAR ||
           id == BB_OPT_MOTION;
}

/** Why a layer makes no use of one of its options, or NULL. */
static const char *idle_in_layer(const BBLook *look, int layer, int id)
{
    const BBParams *const params = &look->params;
    const BBLayerParams *const p = &params->layer[layer];
    const BBWaveType type        = ff_bb_wave_type(p->type);
    const BBValue *const expr    = &look->value[layer * BB_TWIN + BB_OPT_EXPR];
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
    case BB_OPT_SHUFFLE_FADE:
    case BB_OPT_TEMPO:
    case BB_OPT_START:
    case BB_OPT_LOOP:
        return NULL;
    default:
        return "the game's backgrounds are shown as they are";
    }
}

const char *ff_bb_idle_reason(const BBLook *look, int id)
{
    const BBParams *const params = &look->params;

    if (id == BB_OPT_SHUFFLE_FADE && params->shuffle == 0)
        return "it needs shuffle";
    if (ff_bb_look_shows_game(look))
        return idle_in_game(id);
    /* What one look of a shuffle leaves idle, the next may use. */
    if (params->shuffle > 0)
        return NULL;
    if (id == BB_OPT_REVEAL && !ff_bb_layer_is_painted(params->layer, false) &&
        !ff_bb_layer_is_painted(&params->layer[ff_bb_drawn_layers(params) - 1],
                                false))
        return "the picture keeps its own colours; it needs a palette, a theme or a pattern";
    if (id == BB_OPT_THEME && params->theme &&
        look->stated[BB_OPT_PALETTE].origin != BB_FROM_FITTING &&
        look->stated[BB_OPT_PALETTE2].origin != BB_FROM_FITTING)
        return "a palette that is given wins over it";
    if (ff_bb_option_is_twin(id))
        return idle_in_layer(look, 1, id - BB_TWIN);
    if (id < BB_TWIN) {
        const bool twin_uses_it = look->value[id + BB_TWIN].follows &&
                                  !idle_in_layer(look, 1, id);

        return twin_uses_it ? NULL : idle_in_layer(look, 0, id);
    }
    if ((id == BB_OPT_MIX || id == BB_OPT_OPACITY) && params->layers == 1)
        return "it needs layers=2";
    if (id == BB_OPT_INPUTS && params->inputs > ff_bb_drawn_layers(params) &&
        params->layers > 1)
        return "mix=sum takes only the second layer's wave";
    if (id == BB_OPT_OPACITY && params->mix != BB_MIX_BLEND)
        return "it needs mix=blend";
    return NULL;
}
