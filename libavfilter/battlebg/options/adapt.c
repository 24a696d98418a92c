/*
 * Adapting a look to the user's colours and pattern
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "../base/maths.h"
#include "../base/oklab.h"
#include "adapt.h"
#include "presets.h"
#include "theme.h"

/** Without a look's own pace to go by, a palette makes at most these laps a second. */
#define PLAIN_LAPS 2
/** A step in luminance that comes near the flash test's 0.1. */
#define STARK_STEP 0.08

static void adapt(BBSettings *s, int id, double number, BBPalette *list)
{
    s->adapted.value[id] = (BBValue){ .given  = true,
                                      .number = number,
                                      .list   = list };
}

static bool has_users_palette(const BBSettings *s, int twin)
{
    return s->value[twin + BB_OPT_PALETTE].given ||
           s->value[twin + BB_OPT_PALETTE_FILE].given;
}

/** Start a ring a quarter further on, so that two layers of one theme differ. */
static void offset_ring(BBPalette *ring)
{
    const BBPalette before = *ring;

    for (int i = 0; i < ring->count; i++)
        ring->color[i] = before.color[(i + ring->count / 4) % ring->count];
}

static double lightness_at(const BBPalette *palette, int place)
{
    return ff_bb_shade_of(palette->color[place % palette->count]).lightness;
}

/** Whether a layer keeps its picture readable: it has no palette, or a still ramp. */
static bool is_readable(const BBLayerParams *p, const BBPalette *own)
{
    for (int i = 1; own && i < own->count; i++)
        if (lightness_at(own, i) > lightness_at(own, own->count - 1))
            return false;
    return !own || (!p->pattern && p->cycle == BB_CYCLE_NONE);
}

/** Luminance is about the cube of lightness. */
static bool has_stark_step(const BBPalette *ring)
{
    for (int i = 0; i < ring->count; i++)
        if (fabs(pow(lightness_at(ring, i), 3) -
                 pow(lightness_at(ring, i + 1), 3)) > STARK_STEP)
            return true;
    return false;
}

/** @param p what the layer would have without the user's palettes */
static void apply_theme(BBSettings *s, int layer, const BBLayerParams *p,
                        const BBPalette *theme)
{
    const BBPalette *const own = ff_bb_layer_palette(p, false);
    BBPalette *const palette   = &s->adapted.palette[layer];
    const int twin             = layer * BB_TWIN;

    adapt(s, twin + BB_OPT_PALETTE, BB_PALETTE_CUSTOM, palette);
    if (own && ff_bb_theme_lights(palette, own, theme))
        return;
    if (is_readable(p, own)) {
        ff_bb_theme_ramp(palette, theme);
        return;
    }
    ff_bb_theme_ring(palette, theme);
    if (layer)
        offset_ring(palette);
    /* Where the picture moves against its colours, each stark step would be a flash. */
    if (p->cycle != BB_CYCLE_NONE && has_stark_step(palette) &&
        !ff_bb_settings_origin(s, twin + BB_OPT_CYCLE_FADE)->given)
        adapt(s, twin + BB_OPT_CYCLE_FADE, BB_SWITCH_ON, NULL);
}

/**
 * The colours in the shortest lap of a layer's palette. A range of a quarter of
 * it or less is left out: that is a sparkle, and cannot flash the screen.
 */
static int colors_in_lap(const BBLayerParams *p)
{
    const int count = ff_bb_layer_palette(p, false)->count;
    int fewest      = count;

    for (int i = 0; p->cycle_range && i < p->cycle_range->count; i++) {
        const BBRange range = p->cycle_range->range[i];
        const int length    = range.last - range.first + 1;

        if (4 * length > count)
            fewest = BB_MIN(fewest, length);
    }
    return fewest;
}

/** @param own what the layer would have without the user's palettes */
static double calm_speed(const BBLayerParams *p, const BBLayerParams *own,
                         bool is_looks_speed)
{
    if (p->cycle == BB_CYCLE_NONE || !p->palette || p->cycle_colors)
        return p->cycle_speed;
    if (is_looks_speed)
        return p->cycle_speed *
               fmin((double)colors_in_lap(p) / colors_in_lap(own), 1);
    return fmin(p->cycle_speed,
                PLAIN_LAPS * ff_bb_cycle_period(p->cycle, colors_in_lap(p)));
}

/** A maze's walls are so fine that in a few stark colours they flicker as they move. */
static void calm_maze(BBSettings *s, int twin)
{
    static const int rates[] = { BB_OPT_SPEED, BB_OPT_SCROLL_X, BB_OPT_SCROLL_Y };

    for (int i = 0; i < BB_COUNT(rates); i++) {
        const int id                = twin + rates[i];
        const double *const of_look = ff_bb_settings_stated(s, id);

        if (of_look && !s->value[id].given)
            adapt(s, id, *of_look / 2, NULL);
    }
}

/** @param bare the settings from which own was resolved */
static void calm_layers(BBSettings *s, const BBSettings *bare,
                        const BBParams *own)
{
    BBParams params;

    ff_bb_settings_resolve(s, &params);
    for (int i = 0; i < ff_bb_drawn_layers(&params); i++) {
        const int id     = i * BB_TWIN + BB_OPT_CYCLE_SPEED;
        const int source = ff_bb_settings_source(bare, id);
        double speed;

        if (params.layer[i].pattern == BB_PATTERN_MAZE &&
            params.layer[i].palette &&
            params.layer[i].palette->count < own->layer[i].palette->count)
            calm_maze(s, i * BB_TWIN);
        if (s->value[source].given)
            continue;
        speed = calm_speed(&params.layer[i], &own->layer[i],
                           ff_bb_settings_stated(bare, source));
        /* The second layer may follow a first one that has just been slowed. */
        if (speed != ff_bb_settings_number(s, id))
            adapt(s, id, speed, NULL);
    }
}

/** A figure that the user puts in a look must fill the screen, and stay in its middle. */
static void fit_figure(BBSettings *s, int twin, enum BBPattern figure)
{
    const BBPresetEntry fitting[] = {
        { .id = BB_OPT_TILE, .value = ff_bb_pattern_tile(figure) },
        { .id = BB_OPT_ANCHOR, .value = BB_ANCHOR_CENTER },
        { .id = BB_OPT_SCROLL_X },
        { .id = BB_OPT_SCROLL_Y },
        { .id = BB_OPT_SHEAR },
    };

    for (int i = 0; i < BB_COUNT(fitting); i++) {
        const int id = twin + fitting[i].id;

        if (ff_bb_settings_number(s, id) != fitting[i].value &&
            !s->value[ff_bb_settings_source(s, id)].given)
            adapt(s, id, fitting[i].value, NULL);
    }
}

/** @param bare takes the settings without the user's palettes, and own points into it */
static void resolve_own_colors(BBParams *own, BBSettings *bare,
                               const BBSettings *s)
{
    *bare = *s;
    for (int twin = 0; twin <= BB_TWIN; twin += BB_TWIN)
        bare->value[twin + BB_OPT_PALETTE] =
            bare->value[twin + BB_OPT_PALETTE_FILE] =
                bare->value[twin + BB_OPT_CYCLE_RANGE] = (BBValue){ 0 };
    ff_bb_settings_resolve(bare, own);
}

void ff_bb_settings_adapt(BBSettings *s)
{
    BBParams params, own;
    BBSettings bare;

    memset(s->adapted.value, 0, sizeof(s->adapted.value));
    if (ff_bb_settings_shows_game(s))
        return;
    ff_bb_settings_resolve(s, &params);
    resolve_own_colors(&own, &bare, s);
    for (int i = 0; params.theme && i < ff_bb_drawn_layers(&params); i++)
        if (!has_users_palette(s, i * BB_TWIN))
            apply_theme(s, i, &own.layer[i], params.theme);
    calm_layers(s, &bare, &own);
    for (int i = 0; i < ff_bb_drawn_layers(&params); i++) {
        const int twin               = i * BB_TWIN;
        const enum BBPattern pattern = params.layer[i].pattern;

        if (s->value[twin + BB_OPT_PATTERN].given &&
            !s->value[twin + BB_OPT_TILE].given &&
            ff_bb_pattern_traits(pattern).kind == BB_FIGURE)
            fit_figure(s, twin, pattern);
    }
}
