/*
 * Periods of motion, and rates that fit a loop
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "ecco.h"
#include "loop.h"

#define NB_RATES 4
/** Part of a cycle by which a period may miss. */
#define PERIOD_TOLERANCE 1e-7

typedef struct Rate {
    double *per_second;
    double cycle; ///< in the rate's unit; 0 if the motion never repeats
} Rate;

static void list_rates(Rate rate[NB_RATES], BBLayerParams *p,
                       const BBScene *scene, int layer)
{
    const BBGeometry g = ff_bb_scene_geometry(scene, layer);
    const int lines    = scene->params.lines;
    const double scale = lines ? (double)lines / g.out_h : 1;

    rate[0] = (Rate){ &p->speed,
                      p->type == BB_TYPE_ECCO ? BB_ECCO_STEPS : BB_TAU };
    rate[1] = (Rate){ &p->scroll_x, ff_bb_edge_period(p->edge, g.in_w) * scale };
    rate[2] = (Rate){ &p->scroll_y, ff_bb_edge_period(p->edge, g.in_h) * scale };
    rate[3] = (Rate){ &p->cycle_speed, scene->layer[layer].cycle_steps };
}

double ff_bb_loop_time(double t, double loop)
{
    double wrapped;

    if (loop == 0)
        return t;
    /* In whole nanoseconds, so that rounding in t cannot make laps differ. */
    wrapped = rint((t - floor(t / loop) * loop) * 1e9) / 1e9;
    return wrapped > 0 && wrapped < loop ? wrapped : 0;
}

void ff_bb_loop_fit(BBScene *scene)
{
    const double loop = scene->params.loop;

    for (int layer = 0; layer < scene->params.layers; layer++) {
        Rate rate[NB_RATES];

        list_rates(rate, &scene->params.layer[layer], scene, layer);
        for (const Rate *r = rate; r < rate + NB_RATES; r++) {
            const double asked = *r->per_second;
            double cycles;

            if (asked == 0 || r->cycle == 0)
                continue;
            cycles         = fmax(rint(fabs(asked) * loop / r->cycle), 1);
            *r->per_second = copysign(cycles * r->cycle / loop, asked);
        }
    }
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

double ff_bb_loop_period(const BBScene *scene)
{
    double period = 0;

    for (int layer = 0; layer < scene->params.layers; layer++) {
        BBLayerParams p = scene->params.layer[layer];
        Rate rate[NB_RATES];

        if (p.amp == 0 && !p.wave)
            p.speed = 0;
        if (scene->layer[layer].cycle_steps == 0)
            p.cycle_speed = 0;

        list_rates(rate, &p, scene, layer);
        for (const Rate *r = rate; r < rate + NB_RATES; r++) {
            double own;

            if (*r->per_second == 0)
                continue;
            if (r->cycle == 0)
                return -1;
            own    = r->cycle / fabs(*r->per_second);
            period = period == 0 ? own : common_period(period, own);
            if (period < 0 || period > BB_MAX_PERIOD)
                return -1;
        }
    }
    return period;
}
