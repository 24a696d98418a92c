/*
 * Which look of a shuffle shows at a time, and how far it has melted
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../base/maths.h"
#include "shuffle.h"

/** A time this close to a change of look, in seconds, is rounded to it. */
#define TIE 1e-6

/** How far a look has melted at a distance from a change, if that takes fade seconds. */
static double melted(double distance, double fade)
{
    const double part = fade > 0 ? 1 - distance / (fade / 2) : 0;

    return part > 0 ? part * part * (3 - 2 * part) : 0;
}

BBShuffle ff_bb_shuffle_at(const BBParams *params, double t)
{
    double length = params->shuffle, in_loop = 0, look, since, fade;

    /* A loop takes no look under 2 s, unless shorter ones were asked for. */
    if (length > 0 && params->loop > 0) {
        in_loop = fmin(rint(params->loop / length),
                       floor(params->loop /
                             (length < 2 ? BB_SHORTEST_SHUFFLE : 2)));
        length  = in_loop > 1 ? params->loop / in_loop : 0;
    }
    if (length == 0 || t < 0)
        return (BBShuffle){ 0 };

    /* The count must fit its integer, however late the time. */
    t     = fmin(t, BB_MAX_NUMBER);
    look  = floor((t + TIE) / length);
    fade  = fmin(params->shuffle_fade, length);
    since = fmin(fmax(t - look * length, 0), length);
    if (since > length / 2)
        return (BBShuffle){ (int64_t)look, (int64_t)look,
                            melted(length - since, fade) };
    /* Outside a loop, no look comes before the first. */
    if (look + in_loop == 0)
        return (BBShuffle){ 0 };
    return (BBShuffle){ (int64_t)look, (int64_t)(look > 0 ? look : in_loop) - 1,
                        melted(since, fade) };
}

uint32_t ff_bb_shuffle_melt(uint32_t color, BBMelt melt)
{
    return melt.part > 0
               ? (color & BB_ALPHA) |
                     ff_bb_color_fade(color & ~BB_ALPHA, melt.flat, melt.part)
               : color;
}
