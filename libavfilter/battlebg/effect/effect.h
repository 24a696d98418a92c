/*
 * The effect at one moment: from parameters and a time to a scene
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_EFFECT_H
#define AVFILTER_BATTLEBG_EFFECT_EFFECT_H

#include "../base/scene.h"
#include "rate.h"

/** How each layer moves. All zero is the state before the first frame. */
typedef struct BBRates {
    /** Whether a rate that changes goes on from where it was, with no jump. */
    bool is_live;
    bool has_rates;
    BBRate rate[BB_MAX_LAYERS][BB_NB_RATES]; ///< as the last frame had them
    /** How far earlier rates went beyond where the present ones would be. */
    double head_start[BB_MAX_LAYERS][BB_NB_RATES];
} BBRates;

/**
 * How far a layer's rate has come at a time, by its enum BBRateId. Set has_rates
 * once all of a frame's rates have been asked for.
 *
 * @param reach the most travel that a live host keeps when the rate changes
 */
double ff_bb_rates_travel(BBRates *rates, int layer, int id, const BBRate *rate,
                          double t, double reach);

/**
 * Complete a scene that has its format, size, params, pictures and memory for its
 * plans. No pixels are read.
 *
 * @param t from ff_bb_effect_time()
 * @return 0, or -1 if a layer's own wave gave an unusable number
 */
int ff_bb_effect_prepare(BBScene *scene, BBRates *rates, double t);

#endif /* AVFILTER_BATTLEBG_EFFECT_EFFECT_H */
