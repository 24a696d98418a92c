/*
 * The style `wallpaper`: embossed shapes of one hue
 *
 * It is frozen, as chooser.h says.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "chooser.h"
#include "palettes.h"

/* Only the patterns and palettes from the first to the last of these are drawn. */
#define FIRST_PATTERN BB_PATTERN_DIAMONDS
#define LAST_PATTERN  BB_PATTERN_BUBBLES
#define FIRST_PALETTE BB_PALETTE_ORCHID
#define LAST_PALETTE  BB_PALETTE_PLUM

/** Patterns with many small shapes need a larger tile. */
static bool is_detailed(int pattern)
{
    return ff_bb_pattern_has_chance((enum BBPattern)pattern) ||
           pattern == BB_PATTERN_TRIANGLES || pattern == BB_PATTERN_SPIRAL ||
           pattern == BB_PATTERN_SUNBURST;
}

static int choose_other_pattern(BBChooser *d, int twin, int other)
{
    int pattern;

    do
        pattern = roll(d, FIRST_PATTERN, LAST_PATTERN);
    while (pattern == other);
    choose_pattern(d, twin, pattern);
    return pattern;
}

static int choose_tile(BBChooser *d, int twin, int pattern)
{
    const int tile = !pattern               ? (twin ? PICK(d, 112, 140, 168)
                                                    : PICK(d, 40, 48, 56, 64, 72))
                     : is_detailed(pattern) ? PICK(d, 96, 112, 128)
                     : twin                 ? PICK(d, 64, 96, 112)
                                            : PICK(d, 40, 48, 56, 64, 64);

    choose(d, twin + BB_OPT_TILE, tile);
    if (!pattern)
        choose(d, twin + BB_OPT_EDGE, BB_EDGE_MIRROR);
    return tile;
}

/**
 * A few of a palette's colours give flat areas as in the game, and going round
 * it again gives more contours.
 */
static void choose_colors(BBChooser *d, int twin, int hue, int pattern)
{
    const BBPalette *const ring = ff_bb_builtin_palette(FIRST_PALETTE + hue);
    BBPalette *const palette    = choose_palette(d, twin);
    const int steps = pattern ? PICK(d, 4, 4, 8, 8, 8, 16) : PICK(d, 10, 12, 16);
    const int laps  = pattern && steps < 16 && !is_detailed(pattern)
                          ? roll(d, 1, 2)
                          : 1;

    for (palette->count = 0; palette->count < steps * laps; palette->count++)
        palette->color[palette->count] =
            ring->color[palette->count % steps * ring->count / steps];

    /* A picture's bands are not equally common, so it would throb if it cycled in front. */
    if (pattern || twin) {
        choose(d, twin + BB_OPT_CYCLE, BB_CYCLE_ROTATE);
        choose(d, twin + BB_OPT_CYCLE_SPEED,
               either_way(d, roll(d, 3, 6)) * (steps + 8) / 16.0);
    }
}

/* As in the game, a wave is one to four times across the screen. */
static void choose_motion(BBChooser *d, int twin, int tile, bool may_interlace)
{
    const int kind = roll(d, 0, may_interlace ? 10 : 6);
    const int type = kind < 3   ? BB_TYPE_HORIZONTAL
                     : kind < 7 ? BB_TYPE_VERTICAL
                                : BB_TYPE_INTERLACED;
    const int freq = PICK(d, 25, 37, 49, 49, 74, 98);
    /* The steepest slope of the wave, in thousandths, keeps the shapes whole. */
    const int slope = type == BB_TYPE_INTERLACED ? roll(d, 300, 700)
                                                 : roll(d, 400, 800);
    const int amp   = BB_MIN(slope / freq,
                           type == BB_TYPE_INTERLACED ? tile / 4 : 32);

    choose(d, twin + BB_OPT_TYPE, type);
    choose(d, twin + BB_OPT_FREQ, freq / 1000.0);
    choose(d, twin + BB_OPT_AMP, BB_MAX(amp, 3));
    choose(d, twin + BB_OPT_SPEED, either_way(d, roll(d, 10, 26)) / 10.0);
    choose(d, twin + BB_OPT_SCROLL_X, either_way(d, PICK(d, 0, 8, 12, 16, 24)));
    choose(d, twin + BB_OPT_SCROLL_Y, either_way(d, PICK(d, 0, 8, 12, 16, 24)));
    choose(d, twin + BB_OPT_SHEAR,
           either_way(d, PICK(d, 0, 0, 0, 0, 0, 1, 2)) / 4.0);
}

void ff_bb_choose_wallpaper(BBChooser *d)
{
    const int layers  = PICK(d, 1, 1, 1, 2, 2),
              nb_hues = LAST_PALETTE - FIRST_PALETTE + 1;
    int hue = roll(d, 0, nb_hues - 1), pattern = BB_PATTERN_NONE;

    for (int twin = 0; twin < layers * BB_TWIN; twin += BB_TWIN) {
        if (d->look->is_source)
            pattern = choose_other_pattern(d, twin, pattern);
        choose_motion(d, twin, choose_tile(d, twin, pattern), layers == 1);
        choose_colors(d, twin, hue, pattern);
        /* The palettes go round the colour wheel, so neighbours never mix to mud. */
        hue = ff_bb_mod(hue + either_way(d, roll(d, 1, 2)), nb_hues);
    }
    if (layers > 1)
        choose(d, BB_OPT_OPACITY, (pattern ? PICK(d, 30, 35, 40) : 25) / 100.0);
}
