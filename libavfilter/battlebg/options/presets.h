/*
 * The presets
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_PRESETS_H
#define AVFILTER_BATTLEBG_OPTIONS_PRESETS_H

#include "options.h"
#include "palettes.h"

/* clang-format off */

/** X(_, ID, name, help, BB_SET(option, value), ...) */
#define BB_PRESETS(X, _)                                                       \
    X(_, NONE, none, "no preset", { 0 })                                       \
    X(_, RIPPLE, ripple, "the classic sideways ripple",                        \
      BB_CONSOLE, BB_SET(AMP, 8), BB_SET(FREQ, 0.098), BB_SET(SPEED, 3))       \
    X(_, SHIMMER, shimmer, "interlaced lines that pull the picture apart",     \
      BB_CONSOLE, BB_SET(TYPE, BB_TYPE_INTERLACED), BB_SET(AMP, 10),           \
      BB_SET(FREQ, 0.049), BB_SET(SPEED, 2))                                   \
    X(_, SQUEEZE, squeeze, "bands that stretch and squash vertically",         \
      BB_CONSOLE, BB_SET(TYPE, BB_TYPE_VERTICAL), BB_SET(AMP, 11),             \
      BB_SET(FREQ, 0.07), BB_SET(SPEED, 2.5))                                  \
    X(_, ECCO, ecco, "the water of Ecco the Dolphin",                          \
      BB_CONSOLE, BB_SET(TYPE, BB_TYPE_ECCO), BB_SET_WAVE_CENTER(-32))         \
    X(_, WATER, water, "a gentle, smooth swell",                               \
      BB_SMOOTH, BB_SET(AMP, 2.5), BB_SET(FREQ, 0.09), BB_SET(SPEED, 1.6))     \
    X(_, HAZE, haze, "hot air rising",                                         \
      BB_SMOOTH, BB_SET(AMP, 1.3), BB_SET(FREQ, 0.6), BB_SET(SPEED, 8),        \
      BB_SET(FREQ2, 0.37), BB_SET(SPEED2, 6))                                  \
    X(_, REFLECTION, reflection, "the picture upside down, as a lake shows it", \
      BB_SMOOTH, BB_SET_ONE_PICTURE_DOWN, BB_SET(AMP, 3.5),                    \
      BB_SET(FREQ, 0.42),                                                      \
      BB_SET(SPEED, -3), BB_SET(AMP2, 2.5), BB_SET(FREQ2, 0.9),                \
      BB_SET(SPEED2, -4.5), BB_SET(OPACITY, 0.3))                              \
    X(_, DREAM, dream, "a double image that drifts together and apart",        \
      BB_SMOOTH, BB_SET(AMP, 9), BB_SET(FREQ, 0.02), BB_SET(SPEED, 1.5),       \
      BB_SET(AMP2, -9), BB_SET(SPEED2, 1.5))                                   \
    X(_, SHATTER, shatter, "slabs that slide past each other",                 \
      BB_CONSOLE, BB_SET(SHAPE, BB_SHAPE_SQUARE), BB_SET(AMP, 9),              \
      BB_SET(FREQ, 0.14), BB_SET(SPEED, -4))                                   \
    X(_, ZIGZAG, zigzag, "sharp folds on a slanted picture",                   \
      BB_CONSOLE, BB_SET(SHAPE, BB_SHAPE_TRIANGLE), BB_SET(AMP, 10),           \
      BB_SET(FREQ, 0.2), BB_SET(SPEED, 3), BB_SET(SHEAR, 0.25),                \
      BB_SET_WAVE_CENTER(-28))                                                 \
    X(_, BATTLE, battle, "two waves crossing in rotating rainbow colours",     \
      BB_CONSOLE, BB_CYCLING(PRISM, ROTATE, 8), BB_SET(AMP, 18),               \
      BB_SET(FREQ, 0.049), BB_SET(SPEED, 2), BB_SET(FREQ2, 0.074))             \
    X(_, INFERNO, inferno, "flames that climb through two layers",             \
      BB_CONSOLE, BB_CYCLING(EMBER, ROTATE, 12), BB_SET(AMP, 6),               \
      BB_SET(FREQ, 0.15), BB_SET(SPEED, 6),                                    \
      BB_SET(TYPE2, BB_TYPE_VERTICAL), BB_SET(AMP2, 14),                       \
      BB_SET(FREQ2, 0.05), BB_SET(SPEED2, 3), BB_SET(OPACITY, 0.35))           \
    X(_, ABYSS, abyss, "slow blue currents in two layers",                     \
      BB_CONSOLE, BB_CYCLING(LAGOON, BOUNCE, 6),                               \
      BB_SET(TYPE, BB_TYPE_VERTICAL), BB_SET(AMP, 18), BB_SET(FREQ, 0.035),    \
      BB_SET(SPEED, 1.2), BB_SET(TYPE2, BB_TYPE_HORIZONTAL))                   \
    X(_, PSI, psi, "neon scanlines from two interleaved layers",               \
      BB_CONSOLE, BB_CYCLING(NEON, ROTATE, 8), BB_SET(AMP, 20),                \
      BB_SET(FREQ, 0.028), BB_SET(SPEED, 2.5), BB_SET(CYCLE_SPEED2, -8),       \
      BB_SET(MIX, BB_MIX_INTERLEAVE))                                          \
    X(_, TOXIC, toxic, "an acid swirl that scrolls by",                        \
      BB_CONSOLE, BB_CYCLING(VENOM, ROTATE, -8),                               \
      BB_SET(TYPE, BB_TYPE_INTERLACED), BB_SET(AMP, 6), BB_SET(FREQ, 0.11),    \
      BB_SET(SPEED, 3), BB_SET(SHEAR, -0.5), BB_SET(SCROLL_X, -64))            \
    X(_, ENCOUNTER, encounter, "magenta diamonds under drifting rings",        \
      BB_PATTERNED(, DIAMONDS, 56, ORCHID, 8),                                 \
      BB_WAVING(, HORIZONTAL, 12, 0.049, 2, 12, 8),                            \
      BB_PATTERNED(2, RINGS, 112, INDIGO, -6),                                 \
      BB_WAVING(2, VERTICAL, 14, 0.037, 1.5, -8, 0),                           \
      BB_SET(LINES, 224), BB_SET(OPACITY, 0.35))                               \
    X(_, REEF, reef, "turquoise scales under slow bubbles",                    \
      BB_PATTERNED(, SCALES, 48, TEAL, 6),                                     \
      BB_WAVING(, HORIZONTAL, 10, 0.049, 1.6, 0, -8),                          \
      BB_PATTERNED(2, BUBBLES, 128, GLACIER, 5),                               \
      BB_WAVING(2, VERTICAL, 16, 0.037, 1.2, 6, 16),                           \
      BB_SET(LINES, 224), BB_SET(OPACITY, 0.3))                                \
    X(_, FURNACE, furnace, "glowing cells behind rising chevrons",             \
      BB_PATTERNED(, CELLS, 112, RUST, 7),                                     \
      BB_WAVING(, VERTICAL, 14, 0.049, 2.2, 0, 12),                            \
      BB_PATTERNED(2, CHEVRONS, 64, GARNET, -9),                               \
      BB_WAVING(2, HORIZONTAL, 10, 0.074, 2, 0, 20),                           \
      BB_SET(LINES, 224), BB_SET(OPACITY, 0.35))                               \
    X(_, CIRCUIT, circuit, "a green maze over a chessboard",                   \
      BB_PATTERNED(, MAZE, 96, FOREST, 6),                                     \
      BB_WAVING(, HORIZONTAL, 14, 0.037, 1.4, 12, 12),                         \
      BB_PATTERNED(2, CHECKS, 112, JADE, -5),                                  \
      BB_WAVING(2, VERTICAL, 18, 0.025, 1.1, -12, 0),                          \
      BB_SET(LINES, 224), BB_SET(OPACITY, 0.3))                                \
    X(_, COSMOS, cosmos, "stars in a violet nebula",                           \
      BB_PATTERNED(, STARS, 56, MIDNIGHT, 7),                                  \
      BB_WAVING(, VERTICAL, 12, 0.049, 1.5, -10, 6),                           \
      BB_PATTERNED(2, PLASMA, 128, PLUM, 6),                                   \
      BB_WAVING(2, HORIZONTAL, 20, 0.025, 1.2, 8, -8),                         \
      BB_SET(LINES, 224), BB_SET(OPACITY, 0.4))                                \
    X(_, BAZAAR, bazaar, "golden flowers on a woven rug",                      \
      BB_PATTERNED(, FLOWERS, 64, AMBER, 6),                                   \
      BB_WAVING(, HORIZONTAL, 8, 0.074, 1.8, 8, -8),                           \
      BB_PATTERNED(2, WEAVE, 112, CORAL, -6),                                  \
      BB_WAVING(2, VERTICAL, 14, 0.049, 1.4, -8, 0),                           \
      BB_SET(LINES, 224), BB_SET(OPACITY, 0.3))                                \
    X(_, MOTIF, motif, "the picture as a small motif under flowing plasma",    \
      BB_TILED(48, AZURE),                                                     \
      BB_WAVING(, HORIZONTAL, 12, 0.049, 2, 12, 8),                            \
      BB_PATTERNED(2, PLASMA, 128, INDIGO, 7),                                 \
      BB_WAVING(2, VERTICAL, 16, 0.037, 1.4, -8, 0),                           \
      BB_SET(LINES, 224), BB_SET(OPACITY, 0.35))                               \
    X(_, TAPESTRY, tapestry, "the picture as a motif under diamonds",          \
      BB_TILED(56, ROSE),                                                      \
      BB_WAVING(, VERTICAL, 12, 0.049, 1.6, -12, 6),                           \
      BB_PATTERNED(2, DIAMONDS, 112, PLUM, 8),                                 \
      BB_WAVING(2, HORIZONTAL, 14, 0.037, 1.8, 8, 8),                          \
      BB_SET(LINES, 224), BB_SET(OPACITY, 0.35))                               \
    X(_, LAKE, lake, "water below the horizon, with waves that grow nearby",   \
      BB_SMOOTH, BB_SET(HORIZON, 0.6), BB_SET(RAMP_START, 0.6),                \
      BB_SET(RAMP_END, 1), BB_SET(AMP, 3), BB_SET(FREQ, 0.55),                 \
      BB_SET(SPEED, -3), BB_SET(MIX, BB_MIX_SUM),                              \
      BB_SET(TYPE2, BB_TYPE_VERTICAL), BB_SET(AMP2, 3),                        \
      BB_SET(FREQ2, 0.33), BB_SET(SPEED2, -2))                                 \
    X(_, FLAG, flag, "a flag in the wind, pinned at the left",                 \
      BB_UNFRAMED, BB_SET(ANGLE, 90), BB_SET(RAMP_END, 1), BB_SET(AMP, 12),    \
      BB_SET(FREQ, 0.04), BB_SET(SPEED, -5))                                   \
    X(_, UNDERWATER, underwater, "a swell along both axes",                    \
      BB_SMOOTH, BB_BOTH_AXES, BB_SET(AMP, 3), BB_SET(FREQ, 0.07),             \
      BB_SET(SPEED, 1.8), BB_SET(FREQ2, 0.05), BB_SET(SPEED2, 1.4))            \
    X(_, WOBBLE, wobble, "a gentle jelly, for a logo with alpha",              \
      BB_UNFRAMED, BB_BOTH_AXES, BB_SET(AMP, 3), BB_SET(FREQ, 0.03),           \
      BB_SET(SPEED, 4), BB_SET(FREQ2, 0.025), BB_SET(SPEED2, 3))               \
    X(_, TITLE, title, "a bold wave, for text with alpha",                     \
      BB_UNFRAMED, BB_SET(ANGLE, 90), BB_SET(AMP, 22), BB_SET(FREQ, 0.015),    \
      BB_SET(SPEED, -3))                                                       \
    X(_, CARNIVAL, carnival, "duotone: orange and violet scales",              \
      BB_PATTERNED(, SCALES, 88, CLASH, 6), BB_SET(LINES, 224),                \
      BB_WAVING(, HORIZONTAL, 10, 0.037, 1.6, 11, -11))                        \
    X(_, ARCADE, arcade, "neon: glowing hexagons",                             \
      BB_PATTERNED(, HONEYCOMB, 144, LASER, 5), BB_SET(LINES, 224),            \
      BB_WAVING(, HORIZONTAL, 9, 0.037, 1.3, 0, 0) )                           \
    X(_, DAYDREAM, daydream, "pastel: rolling rainbows",                       \
      BB_PATTERNED(, WAVES, 160, CANDY, 6), BB_SET(LINES, 224),                \
      BB_WAVING(, VERTICAL, 14, 0.037, 1.4, 20, 0))                            \
    X(_, HUSH, hush, "quiet: dim blue rings",                                  \
      BB_PATTERNED(, RINGS, 112, SLATE, 3), BB_SET(LINES, 224),                \
      BB_WAVING(, HORIZONTAL, 10, 0.037, 0.9, -12, 12),                        \
      BB_SET(CYCLE_FADE, BB_SWITCH_ON))                                        \
    X(_, WORMHOLE, wormhole, "portal: a whirl of fire",                        \
      BB_PATTERNED(, VORTEX, BB_FIGURE_TILE, EMBER, 10), BB_SET(LINES, 224),   \
      BB_WAVING(, HORIZONTAL, 6, 0.049, 1.6, 0, 0),                            \
      BB_SET(ANCHOR, BB_ANCHOR_CENTER), BB_SET(SEED, 5))                       \
    X(_, SHOWDOWN, showdown, "boss: red rings of broken blocks",               \
      BB_PATTERNED(, RUBBLE, BB_FIGURE_TILE, RUBY, 7), BB_SET(LINES, 224),     \
      BB_WAVING(, HORIZONTAL, 9, 0.037, 1.5, 0, 0), BB_SET(PHASE2, 3.14),      \
      BB_SET(ANCHOR, BB_ANCHOR_CENTER), BB_SET(SEED, 7), BB_SET_MARKS_CYCLE)   \
    X(_, SWIRL, swirl, "a battle's opening: it closes as reveal rises",        \
      BB_PATTERNED(, SWIRL, BB_FIGURE_TILE, INDIGO, 8), BB_SET(LINES, 224),    \
      BB_WAVING(, HORIZONTAL, 2, 0.049, 3, 0, 0),                              \
      BB_SET(ANCHOR, BB_ANCHOR_CENTER), BB_SET(SEED, 3))

#define BB_SET(id, value)         { BB_OPT_##id, value, BB_ROLE_PLAIN }
#define BB_SET_WAVE_CENTER(value) { BB_OPT_X, value, BB_ROLE_WAVE_CENTER }
#define BB_SET_ONE_PICTURE_DOWN   { BB_OPT_Y, 224, BB_ROLE_ONE_PICTURE_DOWN }
#define BB_SET_MARKS_CYCLE        { BB_OPT_CYCLE_RANGE, 0, BB_ROLE_MARKS }

#define BB_CONSOLE BB_SET(LINES, 224), BB_SET(EDGE, BB_EDGE_MIRROR)
#define BB_SMOOTH  BB_CONSOLE, BB_SET(INTERP, BB_INTERP_LINEAR)
#define BB_UNFRAMED                                                            \
    BB_SET(LINES, 224), { BB_OPT_EDGE, BB_EDGE_BLANK, BB_ROLE_PICTURE_EDGE },  \
    BB_SET(INTERP, BB_INTERP_LINEAR)
#define BB_BOTH_AXES BB_SET(MIX, BB_MIX_SUM), BB_SET(ANGLE2, 90)
#define BB_CYCLING(palette, cycle, speed)                                      \
    BB_SET(PALETTE, BB_PALETTE_##palette), BB_SET(CYCLE, BB_CYCLE_##cycle),    \
    BB_SET(CYCLE_SPEED, speed)

#define BB_TILED(tile, palette)                                                \
    BB_SET(TILE, tile), BB_SET(EDGE, BB_EDGE_MIRROR),                          \
    BB_SET(PALETTE, BB_PALETTE_##palette)

/* The first argument of these is 2 for the second layer, and else empty. */
#define BB_PATTERNED(twin, pattern, tile, palette, speed)                      \
    BB_SET(PATTERN##twin, BB_PATTERN_##pattern), BB_SET(TILE##twin, tile),     \
    BB_SET(EDGE##twin, BB_EDGE_WRAP),                                          \
    BB_SET(PALETTE##twin, BB_PALETTE_##palette),                               \
    BB_SET(CYCLE##twin, BB_CYCLE_ROTATE), BB_SET(CYCLE_SPEED##twin, speed)
#define BB_WAVING(twin, type, amp, freq, speed, scroll_x, scroll_y)            \
    BB_SET(TYPE##twin, BB_TYPE_##type), BB_SET(AMP##twin, amp),                \
    BB_SET(FREQ##twin, freq), BB_SET(SPEED##twin, speed),                      \
    BB_SET(SCROLL_X##twin, scroll_x), BB_SET(SCROLL_Y##twin, scroll_y)

/* clang-format on */

/** What a preset's value does that the same value from a user would not. */
enum BBRole {
    BB_ROLE_PLAIN,
    BB_ROLE_WAVE_CENTER, ///< an x that is part of the wave, and fades with it
    BB_ROLE_ONE_PICTURE_DOWN, ///< a y of the picture's height, whatever that is
    BB_ROLE_PICTURE_EDGE, ///< an edge for a picture alone: a pattern repeats
    BB_ROLE_MARKS, ///< a cycle_range of all colours but the first, which is the ground
};

typedef struct BBPresetEntry {
    int id; ///< of the option
    double value;
    enum BBRole role;
} BBPresetEntry;

/** @return one of the values that a preset gives, or NULL after the last */
const BBPresetEntry *ff_bb_preset_entry(int preset, int index);

/** Whether a preset brings a pattern or a motif, and not only a wave. */
bool ff_bb_preset_is_background(int preset);

#endif /* AVFILTER_BATTLEBG_OPTIONS_PRESETS_H */
