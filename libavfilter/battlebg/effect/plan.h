/*
 * The plan of a layer: which row each output row shows, and at what shift
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_PLAN_H
#define AVFILTER_BATTLEBG_EFFECT_PLAN_H

#include "wave.h"

/**
 * Write a layer's plan, or its turns. Under mix=sum the first layer takes the
 * second's wave too, and the memory of its plan.
 *
 * @return 0, or -1 if a wave gave an unusable number
 */
int ff_bb_plan(BBScene *scene, int index, const BBTravel travel[BB_MAX_LAYERS]);

#endif /* AVFILTER_BATTLEBG_EFFECT_PLAN_H */
