/*
 * What the options ask of a pixel format
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "instance.h"

BBNeeds ff_bb_needs_of(const BBParams *params)
{
    /* Any look of a shuffle may have two layers. */
    BBNeeds needs = { .mixes = ff_bb_drawn_layers(params) > 1 ||
                               params->shuffle > 0 ||
                               params->interp == BB_INTERP_LINEAR,
                      .repaints   = true,
                      .is_indexed = params->interp != BB_INTERP_LINEAR };

    for (int i = 0; i < ff_bb_drawn_layers(params); i++) {
        const BBLayerParams *const p = &params->layer[i];

        needs.paints |= p->pattern || p->cycle_colors ||
                        ff_bb_layer_palette(p, false);
        needs.repaints &= ff_bb_layer_is_painted(p, false);
        needs.clears |= ff_bb_palette_clearness(p->palette) ||
                        (ff_bb_layer_is_painted(p, false) &&
                         (params->reveal < 1 ||
                          params->uses_time[BB_OPT_REVEAL]));
        needs.is_indexed &= p->pattern || (p->tile && p->palette);
        needs.tiles |= p->tile && !p->pattern;
    }
    return needs;
}

BBNeeds ff_bb_needs(BB *bb)
{
    return ff_bb_needs_of(&ff_bb_look(bb)->params);
}
