/*
 * Rates: how far the wave, the scrolling and the colours have come at a time
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_RATE_H
#define AVFILTER_BATTLEBG_EFFECT_RATE_H

#include "../base/params.h"

/** The natural period is looked for up to this many seconds. */
#define BB_MAX_PERIOD 86400

enum BBRateId {
    BB_RATE_WAVE,
    BB_RATE_SCROLL_X,
    BB_RATE_SCROLL_Y,
    BB_RATE_GAME,   ///< ticks of `motion`
    BB_RATE_COLORS, ///< of the first cycle range; the others follow
    BB_NB_RATES = BB_RATE_COLORS + BB_MAX_RANGES,
};

typedef struct BBRate {
    double per_second;
    /** The travel after which the picture repeats, or 0 if it never does. */
    double cycle;
    bool shows; ///< whether the travel changes the picture at all
    /** If not 0, it goes out and back in these seconds; per_second is its peak. */
    double round_trip;
} BBRate;

/** How far each of a layer's rates has come. */
typedef struct BBTravel {
    double of[BB_NB_RATES];
} BBTravel;

/** The option that sets a rate of the first layer. */
static inline int ff_bb_rate_option(int rate)
{
    static const int options[] = { BB_OPT_SPEED, BB_OPT_SCROLL_X,
                                   BB_OPT_SCROLL_Y, BB_OPT_MOTION,
                                   BB_OPT_CYCLE_SPEED };

    return options[rate < BB_RATE_COLORS ? rate : BB_RATE_COLORS];
}

/** The time that the effect sees: t plus start, wrapped at loop. */
double ff_bb_effect_time(double t, double start, double loop);

/** Make a rate repeat after loop seconds, changing it as little as possible. */
void ff_bb_rate_fit(BBRate *rate, double loop);

double ff_bb_rate_travel(const BBRate *rate, double t);

/**
 * Seconds after which both a period and a rate repeat.
 *
 * @param period 0 if nothing moves so far, or -1 if it has none
 * @return 0 if nothing moves, or -1 if there is no such time
 */
double ff_bb_rate_common_period(const BBRate *rate, double period);

#endif /* AVFILTER_BATTLEBG_EFFECT_RATE_H */
