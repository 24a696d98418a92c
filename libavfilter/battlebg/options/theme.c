/*
 * The palettes that a few colours make
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "../base/maths.h"
#include "../base/oklab.h"
#include "theme.h"

#define PLACES 16
/** A line of less lightness is lost on black. */
#define DIMMEST_LIGHT 0.2
/** A step in luminance that is seen as a jolt. */
#define STARK_STEP 0.08
/** The lightness between one flat tint and the next. */
#define TINT_STEP 0.13
/** White text reads on any colour of up to this lightness. */
#define UNDER_WHITE 0.53
/** A colour of more lightness would be mud if it were darkened for white text. */
#define PALE 0.75

/** Colours that a palette passes through, from dark to light. */
typedef struct Stops {
    int count;
    uint32_t color[PLACES];
} Stops;

static double lightness_of(uint32_t color)
{
    return ff_bb_shade_of(color).lightness;
}

static int by_lightness(const void *first, const void *second)
{
    const double a = lightness_of(*(const uint32_t *)first),
                 b = lightness_of(*(const uint32_t *)second);

    return (a > b) - (a < b);
}

/** Sort colours from dark to light, and drop repeats. @return how many are left */
static int sort_distinct(uint32_t *color, int count)
{
    int kept = 0;

    qsort(color, (size_t)count, sizeof(*color), by_lightness);
    for (int i = 0; i < count; i++)
        if (!kept || color[i] != color[kept - 1])
            color[kept++] = color[i];
    return kept;
}

static bool is_built_in(const BBPalette *theme)
{
    return theme->count > BB_MAX_THEME_COLORS;
}

/** The side of a built-in palette that rises from its first colour to its lightest. */
static Stops rising_side(const BBPalette *palette)
{
    Stops stops = { 1, { palette->color[0] } };

    for (int i = 1; i < BB_MIN(palette->count, PLACES); i++)
        if (lightness_of(palette->color[i]) >
            lightness_of(stops.color[stops.count - 1]))
            stops.color[stops.count++] = palette->color[i];
    return stops;
}

static Stops stops_of(const BBPalette *theme)
{
    Stops stops;

    if (is_built_in(theme))
        return rising_side(theme);
    memcpy(stops.color, theme->color, sizeof(stops.color));
    stops.count = sort_distinct(stops.color, theme->count);
    return stops;
}

/** Put a lone colour between a darker and a lighter tint of itself. */
static Stops with_tints(Stops stops)
{
    const BBShade own = ff_bb_shade_of(stops.color[0]);
    BBShade dark = own, light = own;

    if (stops.count > 1)
        return stops;
    dark.lightness *= 0.55;
    dark.chroma *= 0.6;
    light.lightness += (1 - own.lightness) * 0.45;
    return (Stops){
        3, { ff_bb_shade_color(dark), stops.color[0], ff_bb_shade_color(light) }
    };
}

static double gap_between(const Stops *stops, int gap)
{
    return ff_bb_shade_distance(ff_bb_shade_of(stops->color[gap]),
                                ff_bb_shade_of(stops->color[gap + 1]));
}

/**
 * Put the stops on the places from 0 to last, as far apart as they look, and
 * fill in between.
 *
 * @param lingers whether the steps are smaller near a stop, so that it shows more
 */
static void spread(uint32_t *color, int last, const Stops *stops, bool lingers)
{
    const int gaps = stops->count - 1;
    double whole = 0, gone = 0;

    for (int gap = 0; gap < gaps; gap++)
        whole += gap_between(stops, gap);
    for (int gap = 0, first = 0, end; gap < gaps; gap++, first = end) {
        const BBShade from = ff_bb_shade_of(stops->color[gap]),
                      to   = ff_bb_shade_of(stops->color[gap + 1]);

        gone += gap_between(stops, gap);
        end          = ff_bb_clip((int)lrint(last * gone / whole), first + 1,
                                  last - (gaps - 1 - gap));
        color[first] = stops->color[gap];
        for (int place = first + 1; place < end; place++) {
            const double part = (double)(place - first) / (end - first);

            color[place] = ff_bb_shade_color(
                ff_bb_shade_between(from, to,
                                    lingers ? (1 - cos(part * BB_TAU / 2)) / 2
                                            : part));
        }
    }
    color[last] = stops->color[gaps];
}

/**
 * The stops on one side of a ring. Where there are several between its ends,
 * the sides take turns at them, which leaves more steps from one to the next.
 */
static Stops side_of(const Stops *stops, int side)
{
    Stops some = { 0 };

    for (int i = 0; i < stops->count; i++)
        if (stops->count < 4 || !i || i == stops->count - 1 || i % 2 != side)
            some.color[some.count++] = stops->color[i];
    return some;
}

/** 16 colours from dark to light and back. */
static void make_ring(BBPalette *ring, const Stops *stops)
{
    const Stops rising = side_of(stops, 0), falling = side_of(stops, 1);
    uint32_t back[PLACES / 2 + 1] = { 0 };

    *ring = (BBPalette){ .count = PLACES };
    spread(ring->color, PLACES / 2, &rising, true);
    spread(back, PLACES / 2, &falling, true);
    for (int i = 1; i < PLACES / 2; i++)
        ring->color[PLACES - i] = back[i];
}

/**
 * In a palette of lights on black the black stays, and the lights take the theme's
 * colours, the brightest the lightest. @return false if the palette has no black
 */
static bool make_lights(BBPalette *lights, const BBPalette *own,
                        const BBPalette *theme)
{
    const Stops stops = stops_of(theme);
    /* The darker half of a built-in palette would hardly show on black. */
    int usable       = is_built_in(theme) ? (stops.count + 1) / 2 : stops.count;
    BBPalette sorted = *own;

    sorted.count = sort_distinct(sorted.color, own->count);
    if (sorted.color[0])
        return false;
    while (usable > 1 &&
           lightness_of(stops.color[stops.count - usable]) < DIMMEST_LIGHT)
        usable--;
    *lights = *own;
    for (int rank = 1; rank < sorted.count; rank++) {
        const int down = (sorted.count - 1 - rank) * usable / (sorted.count - 1);

        for (int i = 0; i < own->count; i++)
            if (own->color[i] == sorted.color[rank])
                lights->color[i] = stops.color[stops.count - 1 - down];
    }
    return true;
}

/** Whether a layer keeps its picture readable: it has no palette, or a still ramp. */
static bool is_readable(const BBLayerParams *p, const BBPalette *own)
{
    for (int i = 1; own && i < own->count; i++)
        if (lightness_of(own->color[i]) >
            lightness_of(own->color[own->count - 1]))
            return false;
    return !own || (!p->pattern && p->cycle == BB_CYCLE_NONE);
}

/** Luminance is about the cube of lightness. */
static bool has_stark_step(const BBPalette *ring)
{
    for (int i = 0; i < ring->count; i++)
        if (fabs(pow(lightness_of(ring->color[i]), 3) -
                 pow(lightness_of(ring->color[(i + 1) % ring->count]), 3)) >
            STARK_STEP)
            return true;
    return false;
}

/**
 * Some flat colours, the most wanted first: the darkest, the lightest, those between,
 * and then tints of the darkest.
 */
static Stops inks_of(const Stops *stops, int count)
{
    const int given = BB_MIN(stops->count, count), last = stops->count - 1;
    BBShade tint      = ff_bb_shade_of(stops->color[0]);
    const double step = tint.lightness < UNDER_WHITE ? TINT_STEP : -TINT_STEP;
    Stops inks        = { count, { stops->color[0], stops->color[last] } };

    for (int i = 2; i < given; i++)
        inks.color[i] = stops->color[(i - 1) * last / (given - 1)];
    tint.lightness = fmax(tint.lightness, DIMMEST_LIGHT);
    for (int i = given; i < count; i++) {
        tint.lightness += step;
        /* A pale colour would turn gray as it darkened. */
        tint.chroma   = fmax(tint.chroma, fmin(tint.chroma * 1.6, 0.12));
        inks.color[i] = ff_bb_shade_color(tint);
    }
    return inks;
}

static int places_of(const BBPalette *palette, uint32_t color)
{
    int places = 0;

    for (int i = 0; i < palette->count; i++)
        places += palette->color[i] == color;
    return places;
}

/** Give each of a look's own flat colours the ink in the same place of a list. */
static void replace(BBPalette *palette, const BBPalette *own,
                    const uint32_t *flat, const Stops *inks)
{
    for (int i = 0; i < own->count; i++)
        for (int ink = 0; ink < inks->count; ink++)
            if (own->color[i] == flat[ink])
                palette->color[i] = inks->color[ink];
}

/** A pattern's largest shapes take the theme's ends. A picture goes from dark to light. */
static void make_duotone(BBPalette *palette, const BBPalette *theme,
                         const BBPalette *own, bool is_pattern)
{
    const Stops stops = stops_of(theme);
    const int given   = is_built_in(theme) ? 0 : stops.count;
    /* Most of a photo lies in nine bands. */
    const int first = is_pattern ? 0 : 2, bands = is_pattern ? own->count : 9;
    BBPalette flat = *own;
    Stops inks;

    flat.count = sort_distinct(flat.color, own->count);
    if (is_pattern && given <= flat.count) {
        /* Of three colours, the rarest goes last. */
        for (int i = 0; i < flat.count - 1; i++) {
            const uint32_t color = flat.color[i];

            if (places_of(own, color) < places_of(own, flat.color[i + 1])) {
                flat.color[i]     = flat.color[i + 1];
                flat.color[i + 1] = color;
            }
        }
        inks = inks_of(&stops, flat.count);
        replace(palette, own, flat.color, &inks);
        return;
    }
    /* A picture, or a pattern with too few colours, gets a band for each. */
    inks       = inks_of(&stops, BB_MAX(given, 3));
    inks.count = sort_distinct(inks.color, inks.count);
    for (int i = 0; i < own->count; i++)
        palette->color[i] = inks.color[ff_bb_clip((i - first) * inks.count / bands,
                                                  0, inks.count - 1)];
}

/** A black ground stays. The other colours become the theme's, and tints where it has too few. */
static void make_boss(BBPalette *palette, const BBPalette *theme,
                      const BBPalette *own)
{
    const bool is_on_black = !own->color[0];
    /* The dark end of a built-in palette would hardly show on black. */
    const double dimmest = is_built_in(theme) ? 2 * DIMMEST_LIGHT
                                              : DIMMEST_LIGHT;
    BBPalette flat       = *own;
    Stops stops          = stops_of(theme);
    const int count      = sort_distinct(flat.color, own->count) - is_on_black;
    BBShade glint        = ff_bb_shade_of(stops.color[stops.count - 1]);

    while (is_on_black && stops.count > 1 &&
           lightness_of(stops.color[0]) < dimmest)
        memmove(stops.color, stops.color + 1,
                (size_t)--stops.count * sizeof(*stops.color));
    /* The look's lightest colour is rare, so a tint takes it and leaves the theme's own more room. */
    if (stops.count < count && glint.lightness > UNDER_WHITE &&
        glint.lightness < 1 - TINT_STEP) {
        glint.lightness += TINT_STEP;
        stops.color[stops.count++] = ff_bb_shade_color(glint);
    }
    stops = inks_of(&stops, count);
    qsort(stops.color, (size_t)count, sizeof(*stops.color), by_lightness);
    replace(palette, own, flat.color + is_on_black, &stops);
}

/** A ring of light tints, which is flat where the look's own colours are. */
static void make_pastel(BBPalette *palette, const BBPalette *theme,
                        const BBPalette *own)
{
    Stops stops = with_tints(stops_of(theme));
    BBPalette ring;

    for (int i = 0; i < stops.count; i++) {
        BBShade tint = ff_bb_shade_of(stops.color[i]);

        tint.lightness = 0.8 + 0.14 * i / (stops.count - 1);
        tint.chroma    = fmin(tint.chroma * 1.5, 0.4 - tint.lightness * 0.36);
        stops.color[i] = ff_bb_shade_color(tint);
    }
    make_ring(&ring, &stops);
    for (int i = 0; i < own->count; i++)
        palette->color[i] = i && own->color[i] == own->color[i - 1]
                                ? palette->color[i - 1]
                                : ring.color[i * PLACES / own->count];
}

/** Shades around the darkest colour, as far apart as the look's own. */
static void make_quiet(BBPalette *palette, const BBPalette *theme,
                       const BBPalette *own)
{
    const Stops stops = stops_of(theme);
    /* A built-in palette begins too near black to show its hue. */
    const BBShade base = ff_bb_shade_of(
        stops.color[is_built_in(theme) ? stops.count / 4 : 0]);
    const bool is_dark = base.lightness < PALE;
    double low = 1, high = 0, start;

    for (int i = 0; i < own->count; i++) {
        low  = fmin(low, lightness_of(own->color[i]));
        high = fmax(high, lightness_of(own->color[i]));
    }
    start = fmax(base.lightness - (high - low) / 2, DIMMEST_LIGHT);
    start = fmin(start, (is_dark ? UNDER_WHITE : 0.98) - (high - low));
    for (int i = 0; i < own->count; i++)
        palette->color[i] = ff_bb_shade_color((BBShade){
            start + lightness_of(own->color[i]) - low, base.chroma, base.hue });
}

/** Lights on black, a ramp that keeps a picture readable, or else a ring. */
static bool make_plain(BBPalette *palette, const BBPalette *theme,
                       const BBLayerParams *own, int layer)
{
    const BBPalette *const colors = ff_bb_layer_palette(own, false);
    const Stops stops             = with_tints(stops_of(theme));
    BBPalette ring                = *theme;

    if (colors && make_lights(palette, colors, theme))
        return false;
    if (is_readable(own, colors)) {
        *palette = (BBPalette){ .count = PLACES };
        spread(palette->color, PLACES - 1, &stops, false);
        return false;
    }
    /* A built-in palette is its own ring, unless it only rises. */
    if (!is_built_in(theme) || stops.count == theme->count)
        make_ring(&ring, &stops);
    /* The second layer starts a quarter further on, so that the two differ. */
    *palette = ring;
    for (int i = 0; i < ring.count; i++)
        palette->color[i] = ring.color[(i + layer * (ring.count / 4)) % ring.count];
    return own->cycle != BB_CYCLE_NONE && has_stark_step(palette);
}

bool ff_bb_theme_layer(BBPalette *palette, const BBPalette *theme,
                       const BBLayerParams *own, enum BBLookStyle style,
                       int layer)
{
    if (!own->palette)
        return make_plain(palette, theme, own, layer);
    *palette = *own->palette;
    switch (style) {
    case BB_LOOK_DUOTONE:
        make_duotone(palette, theme, own->palette, own->pattern);
        return false;
    case BB_LOOK_PASTEL:
        make_pastel(palette, theme, own->palette);
        return false;
    case BB_LOOK_QUIET:
        make_quiet(palette, theme, own->palette);
        return false;
    case BB_LOOK_BOSS:
        make_boss(palette, theme, own->palette);
        return false;
    default:
        return make_plain(palette, theme, own, layer);
    }
}
