/*
 * The plan of a layer: which row each output row shows, and at what shift
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_PLAN_H
#define AVFILTER_BATTLEBG_EFFECT_PLAN_H

#include "../base/scene.h"
#include "rate.h"

#define BB_ECCO_STEPS 256
/** The table's values lie within this distance of its centre. */
#define BB_ECCO_PEAK 32

/** Seed 1440 gives the game's table. */
void ff_bb_ecco_table(uint8_t table[BB_ECCO_STEPS], int seed);

/**
 * Write a layer's plan.
 *
 * @param travel how far each of its rates has come
 * @return 0, or -1 if the layer's own wave gave an unusable number
 */
int ff_bb_plan(const BBScene *scene, int layer, const double travel[BB_NB_RATES]);

#endif /* AVFILTER_BATTLEBG_EFFECT_PLAN_H */
