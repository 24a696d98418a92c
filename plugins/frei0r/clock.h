/*
 * From the time that a host passes to seconds
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_FREI0R_CLOCK_H
#define BATTLEBG_FREI0R_CLOCK_H

#include <stdbool.h>

enum TimeUnit {
    TIME_UNIT_UNKNOWN,
    TIME_UNIT_SECONDS,
    TIME_UNIT_MILLISECONDS,
};

typedef struct Clock {
    enum TimeUnit unit; ///< the host's; if unknown, its first step decides
    bool started;
    double last_time; ///< as it was passed
    double last_seconds;
    bool lost; ///< some frame came with no usable time
} Clock;

/**
 * The moment to draw. With no usable time, it is one frame after the last.
 *
 * @param chosen the user's unit, which wins unless it is unknown
 */
double clock_seconds(Clock *clock, double time, enum TimeUnit chosen);

#endif /* BATTLEBG_FREI0R_CLOCK_H */
