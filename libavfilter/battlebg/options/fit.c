/*
 * Fitting a look to the user's colours and pattern
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../base/maths.h"
#include "fit.h"
#include "theme.h"

/** Without a look's own pace to go by, a palette makes at most these laps a second. */
#define PLAIN_LAPS 2

static const BBRanges all_marks = { 1, { { 1, 15, 1 } } };

/** State a value, unless it is the user's to decide. */
static void fit(BBLook *look, int id, double number)
{
    if (look->value[id].origin != BB_FROM_USER)
        look->stated[id] = (BBValue){ .origin = BB_FROM_FITTING,
                                      .number = number };
}

/** A layer as it would be without the user's palette and cycle ranges. */
static BBLayerParams in_own_colors(const BBLook *look, const BBValue *own,
                                   int layer)
{
    const BBValue *palette = &own[layer * BB_TWIN + BB_OPT_PALETTE];
    const BBValue *ranges  = &own[layer * BB_TWIN + BB_OPT_CYCLE_RANGE];
    BBLayerParams p        = look->params.layer[layer];

    palette       = palette->origin ? palette : &own[BB_OPT_PALETTE];
    ranges        = ranges->origin ? ranges : &own[BB_OPT_CYCLE_RANGE];
    p.cycle_range = ranges->role == BB_ROLE_MARKS ? &all_marks : NULL;
    p.palette     = !palette->origin && p.pattern
                        ? ff_bb_builtin_palette(BB_PALETTE_ORCHID)
                        : ff_bb_value_palette(palette);
    return p;
}

/** The style that a theme keeps of some colours. A preset goes with its palette. */
static enum BBLookStyle kept_style(const BBLook *look, const BBPalette *own)
{
    if (own == &look->chosen[0] || own == &look->chosen[1])
        return look->style == BB_LOOK_NEON || look->style == BB_LOOK_PORTAL
                   ? BB_LOOK_WALLPAPER
                   : look->style;
    return own == ff_bb_builtin_palette(BB_PALETTE_CLASH)   ? BB_LOOK_DUOTONE
           : own == ff_bb_builtin_palette(BB_PALETTE_CANDY) ? BB_LOOK_PASTEL
           : own == ff_bb_builtin_palette(BB_PALETTE_SLATE) ? BB_LOOK_QUIET
           : own == ff_bb_builtin_palette(BB_PALETTE_RUBY)  ? BB_LOOK_BOSS
                                                            : BB_LOOK_WALLPAPER;
}

static void apply_theme(BBLook *look, int layer, const BBLayerParams *own)
{
    BBValue *const stated   = &look->stated[layer * BB_TWIN];
    BBPalette *const themed = &look->themed[layer];

    if (stated[BB_OPT_PALETTE].origin == BB_FROM_USER ||
        stated[BB_OPT_PALETTE_FILE].origin)
        return;
    look->themed_as[layer] = kept_style(look, own->palette);
    if (ff_bb_theme_layer(themed, look->params.theme, own,
                          look->themed_as[layer], layer))
        fit(look, layer * BB_TWIN + BB_OPT_CYCLE_FADE, BB_SWITCH_ON);
    stated[BB_OPT_PALETTE]            = (BBValue){ .origin = BB_FROM_FITTING,
                                                   .number = BB_PALETTE_CUSTOM,
                                                   .list   = themed };
    look->params.layer[layer].palette = themed;
}

/**
 * The colours in the shortest lap of a layer's palette. A range of a quarter of
 * it or less is only a sparkle, and is left out.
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

/** A lap of a short palette lasts as long as one of the look's own colours. */
static void pace_cycle(BBLook *look, int layer, const BBLayerParams *own)
{
    const BBLayerParams *const p = &look->params.layer[layer];
    const int id                 = layer * BB_TWIN + BB_OPT_CYCLE_SPEED;
    const BBValue *const value   = &look->value[id];
    double speed                 = p->cycle_speed;

    if (p->cycle != BB_CYCLE_NONE && p->palette && !p->cycle_colors)
        speed = value->origin
                    ? speed *
                          fmin((double)colors_in_lap(p) / colors_in_lap(own), 1)
                    : fmin(speed,
                           PLAIN_LAPS *
                               ff_bb_cycle_period(p->cycle, colors_in_lap(p)));
    /* The second layer may follow a first one that has just been slowed. */
    if (speed != (value->follows && look->stated[id - BB_TWIN].origin
                      ? look->stated[id - BB_TWIN].number
                      : value->number))
        fit(look, id, speed);
}

/** List the marks as far as the palette goes, so that the look can be written out. */
static void list_marks(BBLook *look, int layer)
{
    BBLayerParams *const p      = &look->params.layer[layer];
    const BBPalette *const list = p->cycle_colors ? p->cycle_colors : p->palette;
    const int id                = layer * BB_TWIN + BB_OPT_CYCLE_RANGE;
    const int last              = BB_MIN(list ? list->count - 1 : INT32_MAX,
                            all_marks.range->last);

    if (look->value[id].role != BB_ROLE_MARKS)
        return;
    p->cycle_range = &all_marks;
    /* One colour is no range, so two stand still. */
    look->marks[layer] = (BBRanges){
        1, { last > 1 ? (BBRange){ 1, last, 1 } : (BBRange){ 0, 1, 0 } }
    };
    look->stated[id] = (BBValue){ .origin = BB_FROM_FITTING,
                                  .role   = BB_ROLE_MARKS,
                                  .list   = &look->marks[layer] };
}

/** A figure that the user puts in a look must fill the screen, and stay in its middle. */
static void place_figure(BBLook *look, int layer)
{
    static const BBPresetEntry place[] = {
        BB_SET(TILE, BB_FIGURE_TILE),
        BB_SET(ANCHOR, BB_ANCHOR_CENTER),
        BB_SET(SCROLL_X, 0),
        BB_SET(SCROLL_Y, 0),
        BB_SET(SHEAR, 0),
    };
    const int twin = layer * BB_TWIN;

    if (look->stated[twin + BB_OPT_PATTERN].origin != BB_FROM_USER ||
        look->stated[twin + BB_OPT_TILE].origin == BB_FROM_USER ||
        ff_bb_pattern_traits(look->params.layer[layer].pattern).kind != BB_FIGURE)
        return;
    for (int i = 0; i < BB_COUNT(place); i++)
        if (look->value[twin + place[i].id].number != place[i].value)
            fit(look, twin + place[i].id, place[i].value);
}

void ff_bb_look_fit(BBLook *look, const BBValue own[2 * BB_TWIN])
{
    for (int i = 0; i < ff_bb_drawn_layers(&look->params); i++) {
        const BBLayerParams before = in_own_colors(look, own, i);

        if (look->params.theme)
            apply_theme(look, i, &before);
        list_marks(look, i);
        pace_cycle(look, i, &before);
        place_figure(look, i);
    }
}
