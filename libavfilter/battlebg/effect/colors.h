/*
 * A layer's colours at one moment: its palette, cycled
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_COLORS_H
#define AVFILTER_BATTLEBG_EFFECT_COLORS_H

#include "../base/scene.h"

/** The groups of a layer's colours that cycle. The earlier wins an overlap. */
typedef struct BBCycling {
    int count;
    BBColorGroup group[BB_MAX_RANGES];
} BBCycling;

void ff_bb_colors_find_cycling(BBCycling *cycling, const BBLayer *layer,
                               const BBLayerParams *p);

/**
 * Set the layer's bands and colors.
 *
 * @param steps how far each group has cycled
 */
void ff_bb_colors_update(BBScene *scene, int index, const BBCycling *cycling,
                         const double *steps);

/** Convert an indexed layer's colors to pixels of a format. */
void ff_bb_colors_expand(BBLayer *layer, const BBFormat *format);

/** Choose the entries with which an indexed output shows blank and the bars. */
void ff_bb_colors_claim_blank(BBScene *scene);

#endif /* AVFILTER_BATTLEBG_EFFECT_COLORS_H */
