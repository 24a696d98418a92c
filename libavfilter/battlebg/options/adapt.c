/*
 * Adapting a look to the user's colours
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "../base/maths.h"
#include "adapt.h"
#include "theme.h"

/** Without a look's own pace to go by, a palette makes at most these laps a second. */
#define PLAIN_LAPS 2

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

/** @param p what the layer would have without the user's palettes */
static void apply_theme(BBSettings *s, int layer, const BBLayerParams *p,
                        const BBPalette *theme)
{
    const BBPalette *const own = ff_bb_layer_palette(p, false);
    BBPalette *const palette   = &s->adapted.palette[layer];

    if (!own) {
        ff_bb_theme_ramp(palette, theme);
    } else if (!ff_bb_theme_lights(palette, own, theme)) {
        ff_bb_theme_ring(palette, theme);
        if (layer)
            offset_ring(palette);
    }
    adapt(s, layer * BB_TWIN + BB_OPT_PALETTE, BB_PALETTE_CUSTOM, palette);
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

/** @param bare the settings from which own was resolved */
static void calm_cycling(BBSettings *s, const BBSettings *bare,
                         const BBParams *own)
{
    BBParams params;

    ff_bb_settings_resolve(s, &params);
    for (int i = 0; i < ff_bb_drawn_layers(&params); i++) {
        const int id     = i * BB_TWIN + BB_OPT_CYCLE_SPEED;
        const int source = ff_bb_settings_source(bare, id);
        double speed;

        if (s->value[source].given)
            continue;
        speed = calm_speed(&params.layer[i], &own->layer[i],
                           ff_bb_settings_stated(bare, source));
        /* The second layer may follow a first one that has just been slowed. */
        if (speed != ff_bb_settings_number(s, id))
            adapt(s, id, speed, NULL);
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
    calm_cycling(s, &bare, &own);
}
