/*
 * The effect at one moment: from parameters and a time to a scene
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../game/motion.h"
#include "colors.h"
#include "effect.h"
#include "plan.h"

/** The pixels of a layer's screen as virtual ones. */
static double to_virtual(const BBScene *scene, int layer, int pixels)
{
    return pixels * (scene->params.lines
                         ? (double)scene->params.lines /
                               ff_bb_layer_screen(scene, layer).height
                         : 1);
}

/** A smooth tile's size is rounded to real pixels, which must not change how it loops. */
static void fit_rate(BBRate *rate, const BBScene *scene, int index, int id)
{
    const BBLayer *const layer = &scene->layer[index];
    const double cycle         = rate->cycle;

    if (layer->softness > 0 && scene->params.lines <= scene->height &&
        (id == BB_RATE_SCROLL_X || id == BB_RATE_SCROLL_Y))
        rate->cycle = ff_bb_edge_period(scene->params.layer[index].edge,
                                        id == BB_RATE_SCROLL_X
                                            ? layer->coarse.width
                                            : layer->coarse.height);
    ff_bb_rate_fit(rate, scene->params.loop);
    if (rate->cycle != cycle)
        *rate = (BBRate){ rate->per_second * cycle / rate->cycle, cycle,
                          rate->shows, rate->round_trip };
}

static void list_rates(BBRate rate[BB_NB_RATES], const BBScene *scene,
                       int layer, const BBCycling *cycling)
{
    const BBLayerParams *const p = &scene->params.layer[layer];
    const BBSize size            = scene->layer[layer].size;
    const double across          = to_virtual(scene, layer,
                                              ff_bb_edge_period(p->edge, size.width));
    const double down            = to_virtual(scene, layer,
                                              ff_bb_edge_period(p->edge, size.height));
    const double wave_cycle = ff_bb_wave_type(p->type).is_ecco ? BB_ECCO_STEPS
                                                               : BB_TAU;

    rate[BB_RATE_WAVE]     = (BBRate){ p->speed, wave_cycle,
                                       p->amp != 0 || p->expr.offset, 0 };
    rate[BB_RATE_SCROLL_X] = (BBRate){ p->scroll_x, across, true, 0 };
    rate[BB_RATE_SCROLL_Y] = (BBRate){ p->scroll_y, down, true, 0 };
    rate[BB_RATE_GAME]     = (BBRate){ 0 };
    if (p->game_motion) {
        rate[BB_RATE_WAVE] = rate[BB_RATE_SCROLL_X] = rate[BB_RATE_SCROLL_Y] =
            (BBRate){ 0 };
        rate[BB_RATE_GAME] = (BBRate){ BB_TICKS_PER_SECOND, 0, true, 0 };
    }
    for (int n = 0; n < BB_MAX_RANGES; n++) {
        const int count = n < cycling->count ? cycling->group[n].count : 0;

        rate[BB_RATE_COLORS + n] = (BBRate){
            p->cycle_speed *
                (count && p->cycle_range ? p->cycle_range->range[n].factor : 1),
            ff_bb_cycle_period(p->cycle, count), count > 1, 0
        };
    }

    for (int r = 0; layer && scene->params.mix == BB_MIX_SUM && r < BB_NB_RATES;
         r++)
        rate[r].shows &= r == BB_RATE_WAVE || r == BB_RATE_GAME;

    for (int r = 0; r < BB_NB_RATES; r++)
        rate[r].per_second *= scene->params.tempo;

    /* A rate that changes with time would be fitted anew in every frame. */
    for (int r = 0; scene->params.loop > 0 && r < BB_NB_RATES; r++)
        if (!scene->params.uses_time[layer * BB_TWIN + ff_bb_rate_option(r)] &&
            (r < BB_RATE_COLORS || rate[r].shows))
            fit_rate(&rate[r], scene, layer, r);
}

/**
 * Give a rate that has changed the head start that keeps the picture in place.
 *
 * @param reach the most travel that may be kept
 */
static void carry_on(double *head_start, const BBRate *before,
                     const BBRate *now, double t, double reach)
{
    double travel;

    if (reach > 0 && now->per_second == before->per_second &&
        now->round_trip == before->round_trip)
        return;
    travel      = *head_start + ff_bb_rate_travel(before, t);
    *head_start = fmin(fmax(travel, -reach), reach) - ff_bb_rate_travel(now, t);
}

double ff_bb_rates_travel(BBRates *rates, int layer, int id, const BBRate *rate,
                          double t, double reach)
{
    double *const head_start = &rates->head_start[layer][id];

    if (rates->is_live && rates->has_rates)
        carry_on(head_start, &rates->rate[layer][id], rate, t, reach);
    rates->rate[layer][id] = *rate;
    return ff_bb_rate_travel(rate, t) + *head_start;
}

/**
 * A picture that does not repeat must not be lost beyond its edge, and goes back
 * to its place when its scrolling is switched off.
 */
static double reach_of(const BBScene *scene, int layer, int id)
{
    const BBLayerParams *const p = &scene->params.layer[layer];
    const BBSize size            = scene->layer[layer].size,
                 screen          = ff_bb_layer_screen(scene, layer);
    const bool is_across         = id == BB_RATE_SCROLL_X;

    if ((!is_across && id != BB_RATE_SCROLL_Y) ||
        (ff_bb_edge_period(p->edge, 1) && !p->game_motion))
        return INFINITY;
    if ((is_across ? p->scroll_x : p->scroll_y) == 0 || p->game_motion)
        return 0;
    return to_virtual(scene, layer,
                      is_across ? BB_MAX(size.width, screen.width)
                                : BB_MAX(size.height, screen.height));
}

static void find_travel(double travel[BB_NB_RATES], BBRates *rates,
                        const BBScene *scene, int layer,
                        const BBCycling *cycling, double t)
{
    BBRate rate[BB_NB_RATES];

    list_rates(rate, scene, layer, cycling);
    for (int r = 0; r < BB_NB_RATES; r++)
        travel[r] = ff_bb_rates_travel(rates, layer, r, &rate[r], t,
                                       reach_of(scene, layer, r));
}

/** Make x and y count from the corners, as the plan needs them. */
static void apply_anchor(BBScene *scene, int layer)
{
    BBLayerParams *const p = &scene->params.layer[layer];
    const BBSize size      = scene->layer[layer].size,
                 screen    = ff_bb_layer_screen(scene, layer);

    if (p->anchor == BB_ANCHOR_CENTER) {
        p->x += to_virtual(scene, layer, (size.width - screen.width) / 2);
        p->y += to_virtual(scene, layer, (size.height - screen.height) / 2);
    }
}

int ff_bb_effect_prepare(BBScene *scene, BBRates *rates, double t)
{
    const int drawn = ff_bb_drawn_layers(&scene->params);
    BBTravel travel[BB_MAX_LAYERS];

    scene->bar_alpha = 0xFF;
    /* A live second layer keeps time while it is hidden. */
    for (int i = 0; i < (rates->is_live ? BB_MAX_LAYERS : scene->params.layers);
         i++) {
        const BBLayerParams *const p = &scene->params.layer[i];
        BBLayer *const layer         = &scene->layer[i];
        BBCycling cycling;

        ff_bb_colors_find_cycling(&cycling, layer, p);
        find_travel(travel[i].of, rates, scene, i, &cycling, t);
        apply_anchor(scene, i);
        layer->edge = p->edge;
        if (i < drawn)
            ff_bb_colors_update(scene, i, &cycling,
                                travel[i].of + BB_RATE_COLORS);
    }
    rates->has_rates = true;

    for (int i = 0; i < drawn; i++)
        if (ff_bb_plan(scene, i, travel) < 0)
            return -1;
    return 0;
}
