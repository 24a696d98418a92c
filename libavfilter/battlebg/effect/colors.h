/*
 * A layer's colours at one moment
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_COLORS_H
#define AVFILTER_BATTLEBG_EFFECT_COLORS_H

#include "scene.h"

/** Which entries of an indexed picture's palette its pixels use. */
typedef struct BBUsage {
    bool used[BB_MAX_COLORS];
} BBUsage;

/** The palette that paints a layer's bands, or NULL if it keeps its colours. */
const BBPalette *ff_bb_colors_palette(const BBLayerParams *p, bool indexed);

/** Look at the pixels, if the layer is indexed and its options need that. */
void ff_bb_colors_survey(BBUsage *usage, const BBLayer *layer,
                         const BBLayerParams *p);

/** Steps until the layer's colours repeat, or 0 if they do not cycle. */
double ff_bb_colors_period(const BBLayer *layer, const BBLayerParams *p,
                           const BBUsage *usage);

/** Set the layer's bands and colors for time t. */
void ff_bb_colors_update(BBLayer *layer, const BBLayerParams *p,
                         const BBUsage *usage, double t);

/** Choose the entry of an indexed layer that stands for blank, and clear it. */
uint8_t ff_bb_colors_claim_blank(BBLayer *layer, const BBUsage *usage);

#endif /* AVFILTER_BATTLEBG_EFFECT_COLORS_H */
