/*
 * Time in a live host, where a rate may change while the picture moves
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_OBS_MOTION_H
#define BATTLEBG_OBS_MOTION_H

#include <stdbool.h>
#include <stdint.h>

#include "battlebg/effect/scene.h"

/** Wave, horizontal and vertical scrolling, and cycling. */
#define NB_RATES 4

/** All zero is time 0, about to start. */
typedef struct Motion {
    bool running;
    uint64_t began, now; ///< nanoseconds, so no error ever accumulates

    bool drawn;
    double rate[BB_MAX_LAYERS][NB_RATES];  ///< of the last frame drawn
    double carry[BB_MAX_LAYERS][NB_RATES]; ///< travel owed to earlier rates
} Motion;

/** Move on to the frame with this timestamp, in nanoseconds. */
void motion_tick(Motion *motion, uint64_t now);

/**
 * Prepare the scene for the current frame. Where a rate is not the last
 * frame's, motion goes on from where it is instead of jumping.
 */
void motion_prepare(Motion *motion, BBScene *scene, const BBParams *params);

#endif /* BATTLEBG_OBS_MOTION_H */
