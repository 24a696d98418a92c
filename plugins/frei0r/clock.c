/*
 * From the time that a host passes to seconds
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "clock.h"

#include <math.h>
#include <stdint.h>

/** Above wall-clock times, below "no time" in 64-bit nanoseconds. */
#define MAX_SECONDS 9e9
/** In milliseconds; as seconds it would be a slide show. */
#define MIN_FRAME_PERIOD 4

/**
 * FFmpeg's missing timestamp is INT64_MIN ticks, which gives the tick away.
 * Many inputs tick once a frame.
 */
static double guess_frame_period(double absurd_seconds)
{
    const double tick = absurd_seconds / (double)INT64_MIN;

    return tick >= MIN_FRAME_PERIOD / 1000.0 && tick <= 1 ? tick : 1.0 / 25;
}

double clock_seconds(Clock *clock, double time, enum TimeUnit chosen)
{
    const double step = clock->started ? fabs(time - clock->last_time) : 0;
    double seconds;

    if (clock->unit == TIME_UNIT_UNKNOWN && step > 0)
        clock->unit = step < MIN_FRAME_PERIOD ? TIME_UNIT_SECONDS
                                              : TIME_UNIT_MILLISECONDS;
    if (chosen == TIME_UNIT_UNKNOWN)
        chosen = clock->unit;
    seconds = chosen == TIME_UNIT_MILLISECONDS ? time / 1000 : time;

    if (!(fabs(seconds) < MAX_SECONDS)) {
        seconds     = clock->started
                          ? clock->last_seconds + guess_frame_period(seconds)
                          : 0;
        clock->lost = true;
    }
    clock->started      = true;
    clock->last_time    = time;
    clock->last_seconds = seconds;
    return seconds;
}
