/*
 * Periods of motion, and rates that fit a loop
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_LOOP_H
#define AVFILTER_BATTLEBG_EFFECT_LOOP_H

#include "scene.h"

/** The natural period is looked for up to this many seconds. */
#define BB_MAX_PERIOD 86400

/** t, wrapped to lie from 0 up to loop, unless that is 0. */
double ff_bb_loop_time(double t, double loop);

/**
 * Move the rates in scene->params to whole cycles of its loop. It needs the
 * sizes, and each layer's cycle_steps.
 */
void ff_bb_loop_fit(BBScene *scene);

/**
 * Seconds after which a prepared scene repeats, if its rates are constant.
 *
 * @return 0 if nothing moves, or -1 if there is no such time
 */
double ff_bb_loop_period(const BBScene *scene);

#endif /* AVFILTER_BATTLEBG_EFFECT_LOOP_H */
