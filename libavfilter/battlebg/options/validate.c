/*
 * Options that do not go together, and options that have no effect
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "validate.h"

int ff_bb_validate_ranges(const BBSettings *s, int layer, bool is_indexed,
                          BBError *error)
{
    const BBValue *const origin  = ff_bb_settings_origin(s,
                                                         layer * BB_TWIN +
                                                             BB_OPT_CYCLE_RANGE);
    const BBRanges *const ranges = origin->list;
    const BBPalette *palette;
    BBParams params;

    ff_bb_settings_resolve(s, &params);
    palette = ff_bb_layer_palette(&params.layer[layer], is_indexed);
    if (layer >= params.layers || params.layer[layer].cycle == BB_CYCLE_NONE ||
        !ranges || !palette)
        return 0;

    for (const BBRange *r = ranges->range; r < ranges->range + ranges->count; r++)
        if (r->last >= palette->count)
            return ff_bb_error(
                error,
                "Invalid %s '%d-%d': the %spalette has %d colours, so use places from 0 to %d",
                ff_bb_options[origin - s->value].name, r->first, r->last,
                layer ? "second layer's " : "", palette->count,
                palette->count - 1);
    return 0;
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
        return wave            ? "expr replaces the wave"
               : !type.is_ecco ? "it needs type=ecco"
                               : NULL;
    case BB_OPT_CYCLE_RANGE:
    case BB_OPT_CYCLE_SPEED:
        return p->cycle == BB_CYCLE_NONE
                   ? "it needs cycle=rotate or cycle=bounce"
                   : NULL;
    default:
        return NULL;
    }
}

const char *ff_bb_idle_reason(const BBSettings *s, const BBParams *params, int id)
{
    if (ff_bb_option_is_twin(id))
        return idle_in_layer(s, params, 1, id - BB_TWIN);
    if (id < BB_TWIN) {
        const bool twin_uses_it = ff_bb_settings_follows(s, id + BB_TWIN) &&
                                  !idle_in_layer(s, params, 1, id);

        return twin_uses_it ? NULL : idle_in_layer(s, params, 0, id);
    }
    if ((id == BB_OPT_MIX || id == BB_OPT_OPACITY) && params->layers == 1)
        return "it needs layers=2";
    if (id == BB_OPT_OPACITY && params->mix != BB_MIX_BLEND)
        return "it needs mix=blend";
    return NULL;
}
