/*
 * The plan: where in the picture each output row comes from
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_PLAN_H
#define AVFILTER_BATTLEBG_EFFECT_PLAN_H

#include "../base/scene.h"

typedef struct BBGeometry {
    int in_w, in_h;
    int out_w, out_h;
} BBGeometry;

/** It absorbs timestamps that a container has rounded to milliseconds. */
#define BB_STEP_SLACK 0.125

/** The whole step at a position. */
static inline double ff_bb_step(double position)
{
    return ff_bb_floor(position + BB_STEP_SLACK);
}

/**
 * Write the out_h rows of one layer's plan at time t, in seconds.
 * Neither params->start nor params->loop is applied here.
 *
 * @return 0, or -1 if the layer's own wave gave an unusable number
 */
int ff_bb_plan(BBRow *plan, const BBParams *params, int layer,
               const BBGeometry *geometry, double t);

#endif /* AVFILTER_BATTLEBG_EFFECT_PLAN_H */
