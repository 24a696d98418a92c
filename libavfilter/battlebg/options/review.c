/*
 * Checks on settings as a whole
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stddef.h>

#include "../effect/colors.h"
#include "review.h"

int ff_bb_review_ranges(const BBSettings *s, int layer, bool indexed,
                        BBError *error)
{
    const int id = layer * BB_TWIN + BB_OPT_CYCLE_RANGE;
    const BBLayerParams *p;
    const BBPalette *palette;
    BBParams params;

    ff_bb_settings_resolve(s, &params);
    p       = &params.layer[layer];
    palette = ff_bb_colors_palette(p, indexed);
    if (layer >= params.layers || p->cycle == BB_CYCLE_NONE || !p->ranges ||
        !palette)
        return 0;

    for (int n = 0; n < p->ranges->count; n++) {
        const BBRange range = p->ranges->range[n];

        if (range.last >= palette->count)
            return ff_bb_error(
                error,
                "Invalid %s '%d-%d': the %spalette has %d colours, so use places from 0 to %d",
                ff_bb_options[ff_bb_settings_origin(s, id)].name, range.first,
                range.last, layer ? "second layer's " : "", palette->count,
                palette->count - 1);
    }
    return 0;
}

void ff_bb_review_mend_ranges(BBSettings *s, BBError *notes)
{
    for (int layer = 0; layer < BB_MAX_LAYERS; layer++) {
        const int id = layer * BB_TWIN + BB_OPT_CYCLE_RANGE;
        BBError why  = { "" };

        if (ff_bb_review_ranges(s, layer, false, &why) < 0) {
            ff_bb_error(notes, "%s; cycling all colours\n", why.text);
            ff_bb_settings_set_text(s, id, "all", &why);
        }
    }
}

/** Why a layer makes no use of one of its options, or NULL. */
static const char *unused_by_layer(const BBSettings *s, const BBParams *params,
                                   int layer, int id)
{
    const BBLayerParams *const p = &params->layer[layer];
    const int wave = (int)ff_bb_settings_get(s, layer * BB_TWIN + BB_OPT_EXPR);

    if (layer >= params->layers)
        return "it needs layers=2";

    switch (id) {
    case BB_OPT_AMP:
        return wave && !(wave & BB_WAVE_USES_AMP) ? "expr does not use amp"
                                                  : NULL;
    case BB_OPT_FREQ:
    case BB_OPT_SPEED:
    case BB_OPT_PHASE:
        return wave && !(wave & BB_WAVE_USES_ANGLE)
                   ? "expr does not use the angle a"
                   : NULL;
    case BB_OPT_COMPRESSION:
        return p->type != BB_TYPE_VERTICAL ? "it needs type=vertical" : NULL;
    case BB_OPT_SHAPE:
        return wave                      ? "expr replaces the wave"
               : p->type == BB_TYPE_ECCO ? "type=ecco has a shape of its own"
                                         : NULL;
    case BB_OPT_SEED:
        return wave                      ? "expr replaces the wave"
               : p->type != BB_TYPE_ECCO ? "it needs type=ecco"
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

const char *ff_bb_review_unused(const BBSettings *s, int id)
{
    BBParams params;

    if (!s->given[id])
        return NULL;
    ff_bb_settings_resolve(s, &params);

    if (ff_bb_option_is_twin(id))
        return unused_by_layer(s, &params, 1, id - BB_TWIN);
    if (id < BB_TWIN) {
        const bool twin_uses_it = ff_bb_settings_origin(s, id + BB_TWIN) == id &&
                                  !unused_by_layer(s, &params, 1, id);

        return twin_uses_it ? NULL : unused_by_layer(s, &params, 0, id);
    }
    if ((id == BB_OPT_MIX || id == BB_OPT_OPACITY) && params.layers == 1)
        return "it needs layers=2";
    if (id == BB_OPT_OPACITY && params.mix != BB_MIX_BLEND)
        return "it needs mix=blend";
    return NULL;
}
