/*
 * Rates: how far the wave, the scrolling and the colours have come at a time
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../base/maths.h"
#include "rate.h"

/** Part of a cycle by which a period may miss. */
#define PERIOD_TOLERANCE 1e-7

double ff_bb_effect_time(double t, double start, double loop)
{
    double wrapped;

    t += start;
    if (loop == 0)
        return t;
    /* It counts whole nanoseconds, so that rounding cannot make laps differ. */
    wrapped = rint((t - floor(t / loop) * loop) * 1e9) / 1e9;
    return wrapped > 0 && wrapped < loop ? wrapped : 0;
}

void ff_bb_rate_fit(BBRate *rate, double loop)
{
    const double cycles = rate->cycle > 0
                              ? fabs(rate->per_second) * loop / rate->cycle
                              : 0;

    if (rate->per_second == 0)
        return;
    /* One whole cycle would be more than twice as fast as was asked. */
    if (cycles < 0.5)
        rate->round_trip = loop;
    else
        rate->per_second = copysign(fmax(rint(cycles), 1) * rate->cycle / loop,
                                    rate->per_second);
}

double ff_bb_rate_travel(const BBRate *rate, double t)
{
    const double trip = rate->round_trip;

    if (trip > 0)
        return rate->per_second * trip / BB_TAU * (1 - cos(BB_TAU * t / trip));
    return rate->per_second * t;
}

/** The least multiple of a that is one of b too, by continued fraction. */
static double common_period(double a, double b)
{
    const double ratio = a / b;
    double rest = ratio, times = 1, times_before = 0;

    while (fabs(times * ratio - rint(times * ratio)) > PERIOD_TOLERANCE ||
           times * ratio < 0.5) {
        const double before = times_before;

        rest         = 1 / (rest - floor(rest));
        times_before = times;
        times        = floor(rest) * times + before;
        if (!(times * a <= BB_MAX_PERIOD))
            return -1;
    }
    return times * a;
}

double ff_bb_rate_common_period(const BBRate *rate, double period)
{
    double own;

    if (period < 0 || !rate->shows || rate->per_second == 0)
        return period;
    if (rate->cycle == 0)
        return -1;
    own    = rate->cycle / fabs(rate->per_second);
    period = period == 0 ? own : common_period(period, own);
    return period > BB_MAX_PERIOD ? -1 : period;
}
