/*
 * The option table
 *
 * Everything else about an option is made from its row: its number, its field in
 * the parameters, FFmpeg's help, and the panels of OBS and the editors. Users have
 * stored these names and numbers, so never rename or reorder what is here.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_TABLE_H
#define AVFILTER_BATTLEBG_BASE_TABLE_H

#include "choices.h"
#include "patterns.h"
#include "styles.h"

/* clang-format off */

/*
 * An option is O(ID, name, kind, help, label, group, ...), where the rest of
 * the row fills a BBOption. The name is also that of its field. The kinds are:
 *
 *   NUMBER(default)             or an expression, where the host has them
 *   WAVE_NUMBER(default, ecco)  the same, with another default for type=ecco
 *   INTEGER(default), TIME(default)
 *   CHOICE(list, enum)          its default is the first
 *   PRESET(), PALETTE(), COLORS(), RANGES(), WAVE(), PATH(), SIZE(), INPUTS()
 */

/** Options that have a twin for the second layer, in positional order. */
#define BB_LAYER_OPTIONS(O)                                                    \
    O(TYPE, type, CHOICE(BB_TYPES, BBType), "kind of distortion",              \
      "Type", WAVE, .frei0r = { 3, 28 }, .yields_to_motion = true)             \
    O(AMP, amp, WAVE_NUMBER(16, 32), "peak displacement in pixels",            \
      "Amplitude", WAVE, .span = { -128, 128, "px" }, .decimals = 1,           \
      .frei0r = { 4, 29, 1000 }, .yields_to_motion = true)                     \
    O(FREQ, freq, WAVE_NUMBER(0.1, 1), "radians or ecco steps per line",       \
      "Frequency", WAVE, .span = { -2, 2, "rad/line" }, .decimals = 3,         \
      .ecco_span = { -2, 2, "steps/line" }, .frei0r = { 5, 30, 10 },           \
      .yields_to_motion = true)                                                \
    O(SPEED, speed, WAVE_NUMBER(3, 60), "radians or ecco steps per second",    \
      "Speed", WAVE, .span = { -20, 20, "rad/s" }, .decimals = 2,              \
      .ecco_span = { -120, 120, "steps/s" }, .is_main = true,                  \
      .frei0r = { 6, 31, 1000 }, .yields_to_motion = true, .is_rate = true)    \
    O(COMPRESSION, compression, NUMBER(1),                                     \
      "source lines per output line, for type=vertical",                       \
      "Compression", WAVE, .span = { -4, 4 }, .decimals = 2,                   \
      .frei0r = { 7, 32, 10 }, .yields_to_motion = true)                       \
    O(PHASE, phase, NUMBER(0), "starting angle in radians or ecco steps",      \
      "Phase", WAVE, .span = { -6.3, 6.3, "rad" }, .decimals = 2,              \
      .ecco_span = { -256, 256, "steps" }, .frei0r = { 8, 33, 1000 },          \
      .yields_to_motion = true)                                                \
    O(EDGE, edge, CHOICE(BB_EDGES, BBEdge), "what lies beyond the picture",    \
      "Edge", PLACE, .frei0r = { 9, 34 })                                      \
    O(SHAPE, shape, CHOICE(BB_SHAPES, BBShape), "shape of the wave",           \
      "Shape", WAVE, .frei0r = { 10, 35 }, .yields_to_motion = true)           \
    O(EXPR, expr, WAVE(), "a line's offset in pixels, in place of the wave",   \
      "Expression", WAVE, .needs = BB_HAS_EXPRESSIONS,                         \
      .yields_to_motion = true)                                                \
    O(SEED, seed, INTEGER(1440), "start of the ecco generator, or of a pattern", \
      "Seed", WAVE, .span = { 1, 65535 }, .is_advanced = true,                 \
      .frei0r = { 11, 36, 100000 }, .yields_to_motion = true)                  \
    O(X, x, NUMBER(0), "horizontal position on the picture in pixels",         \
      "X", PLACE, .span = { -4096, 4096, "px" }, .frei0r = { 12, 37, 10000 })  \
    O(Y, y, NUMBER(0), "vertical position on the picture in pixels",           \
      "Y", PLACE, .span = { -4096, 4096, "px" }, .frei0r = { 13, 38, 10000 })  \
    O(SCROLL_X, scroll_x, NUMBER(0), "pixels per second to the left",          \
      "Scroll X", PLACE, .span = { -500, 500, "px/s" }, .decimals = 1,         \
      .frei0r = { 14, 39, 1000 }, .yields_to_motion = true, .is_rate = true)   \
    O(SCROLL_Y, scroll_y, NUMBER(0), "pixels per second upwards",              \
      "Scroll Y", PLACE, .span = { -500, 500, "px/s" }, .decimals = 1,         \
      .frei0r = { 15, 40, 1000 }, .yields_to_motion = true, .is_rate = true)   \
    O(SHEAR, shear, NUMBER(0), "slant in pixels per line",                     \
      "Shear", PLACE, .span = { -4, 4, "px/line" }, .decimals = 2,             \
      .frei0r = { 16, 41, 10 }, .yields_to_motion = true)                      \
    O(PALETTE, palette, PALETTE(),                                             \
      "colours of the brightness bands, c1|c2|... or a name",                  \
      "Palette", COLOUR, .span = { 2, BB_MAX_COLORS }, .is_main = true,        \
      .frei0r = { 17, 42 })                                                    \
    O(CYCLE, cycle, CHOICE(BB_CYCLES, BBCycle), "how the colours cycle",       \
      "Cycle", COLOUR, .frei0r = { 18, 43 })                                   \
    O(CYCLE_RANGE, cycle_range, RANGES(),                                      \
      "colours that cycle, first-last[@factor]|... (default all)",             \
      "Cycle range", COLOUR, .is_advanced = true, .frei0r = { 19, 44 })        \
    O(CYCLE_SPEED, cycle_speed, NUMBER(8), "cycling steps per second",         \
      "Cycle speed", COLOUR, .span = { -60, 60, "steps/s" }, .decimals = 1,    \
      .frei0r = { 20, 45, 100 }, .is_rate = true)                              \
    O(TILE, tile, INTEGER(0),                                                  \
      "height of the repeating picture in virtual pixels, or 0 to leave it",   \
      "Tile", PICTURE, .span = { 0, BB_MAX_TILE, "px" }, .is_main = true,      \
      .frei0r = { 48, 49, 10000 })                                             \
    O(PATTERN, pattern, CHOICE(BB_PATTERNS, BBPattern),                        \
      "a generated tile in place of the picture",                              \
      "Pattern", PICTURE, .is_main = true, .frei0r = { 50, 51 })               \
    O(MOTION, motion, INTEGER(0),                                              \
      "number of the game's background whose motion to use, or 0",             \
      "Motion", GAME, .span = { 0, BB_LAST_BACKGROUND }, .is_advanced = true,  \
      .frei0r = { 52, 53, 1000 })                                              \
    O(ANGLE, angle, NUMBER(0),                                                 \
      "degrees by which the wave's lines are turned: 0 is rows, 90 columns",   \
      "Angle", WAVE, .span = { -180, 180, "deg" }, .decimals = 1,              \
      .frei0r = { 56, 57, 1000 })                                              \
    O(RAMP_START, ramp_start, NUMBER(0),                                       \
      "fraction of the way across the lines where the wave is still",          \
      "Ramp start", WAVE, .span = { 0, 1 }, .decimals = 2,                     \
      .frei0r = { 58, 59, 1 })                                                 \
    O(RAMP_END, ramp_end, NUMBER(0),                                           \
      "fraction of the way across the lines where the wave is full",           \
      "Ramp end", WAVE, .span = { 0, 1 }, .decimals = 2,                       \
      .frei0r = { 60, 61, 1 })                                                 \
    O(CYCLE_FADE, cycle_fade, CHOICE(BB_SWITCHES, BBSwitch),                   \
      "whether colours fade between steps",                                    \
      "Cycle fade", COLOUR, .frei0r = { 62, 63 })                              \
    O(CYCLE_COLORS, cycle_colors, COLORS(),                                    \
      "exact colours, c1|c2|..., that cycle wherever the picture has them",    \
      "Cycle colours", COLOUR, .span = { 2, BB_MAX_COLORS },                   \
      .is_advanced = true, .frei0r = { 64, 65 })                               \
    O(PALETTE_FILE, palette_file, PATH(),                                      \
      "a .gpl, .pal, .txt or .hex file in place of palette",                   \
      "Palette file", COLOUR, .is_advanced = true, .frei0r = { 66, 67 })       \
    O(ANCHOR, anchor, CHOICE(BB_ANCHORS, BBAnchor),                            \
      "which point of the picture and the screen x and y count from",          \
      "Anchor", PLACE, .is_advanced = true, .frei0r = { 73, 74 })

/* battlebgsrc takes its options by position in the order of the next lists. */

#define BB_FILE_OPTIONS(O)                                                     \
    O(ROM, rom, PATH(), "your EarthBound (US) ROM image, or bgs.dat",          \
      "ROM", GAME, .is_advanced = true, .frei0r = { 47 })

#define BB_SOURCE_OPTIONS(O)                                                   \
    O(LAYER1, layer1, INTEGER(0), "number of the first background, 0 for none", \
      "Background", GAME, .span = { 0, BB_LAST_BACKGROUND },                   \
      .needs = BB_IS_SOURCE)                                                   \
    O(LAYER2, layer2, INTEGER(0),                                              \
      "number of the background to blend with it, 0 for none",                 \
      "Second background", GAME, .span = { 0, BB_LAST_BACKGROUND },            \
      .needs = BB_IS_SOURCE)

#define BB_LETTERBOX_OPTIONS(O)                                                \
    O(LETTERBOX, letterbox, CHOICE(BB_LETTERBOXES, BBLetterbox),               \
      "black bars at the top and bottom, as in the game",                      \
      "Letterbox", SCREEN, .frei0r = { 72 })

#define BB_SIZE_OPTIONS(O)                                                     \
    O(SIZE, size, SIZE(),                                                      \
      "output size (default the input's, or 256x224 for a source)",            \
      "Size", SCREEN, .needs = BB_HAS_SIZE)

#define BB_COMMON_OPTIONS(O)                                                   \
    O(START, start, TIME(0), "seconds added to every frame's time",            \
      "Start", TIME, .span = { -3600, 3600, "s" }, .decimals = 2,              \
      .is_advanced = true, .frei0r = { 23, 0, 1000 })                          \
    O(PRESET, preset, PRESET(), "a named look; other options win over it",     \
      "Preset", MAIN, .is_main = true, .frei0r = { 0 })                        \
    O(RANDOM, random, INTEGER(0),                                              \
      "a number from 1 that chooses a look; other options win over it",        \
      "Random look", MAIN, .span = { 0, BB_LAST_LOOK }, .is_main = true,       \
      .frei0r = { 46, 0, 100000 })                                             \
    O(LINES, lines, INTEGER(0),                                                \
      "height of the virtual screen, or 0 for one line per row",               \
      "Lines", SCREEN, .span = { 0, BB_MAX_SIZE }, .frei0r = { 21, 0, 10000 }) \
    O(INTERP, interp, CHOICE(BB_INTERPS, BBInterp), "whole pixels, or smooth", \
      "Smooth", SCREEN, .is_main = true, .frei0r = { 22 })                     \
    O(LOOP, loop, TIME(0), "seconds after which all motion repeats, or 0",     \
      "Loop", TIME, .span = { 0, 60, "s" }, .decimals = 2,                     \
      .frei0r = { 24, 0, 100 })                                                \
    O(LAYERS, layers, INTEGER(1),                                              \
      "number of layers; any second-layer option implies 2",                   \
      "Layers", LAYERS, .span = { 1, BB_MAX_LAYERS }, .is_advanced = true,     \
      .frei0r = { 25, 0, 10 })                                                 \
    O(MIX, mix, CHOICE(BB_MIXES, BBMix), "how two layers are combined",        \
      "Mix", LAYERS, .is_advanced = true, .frei0r = { 26 })                    \
    O(OPACITY, opacity, NUMBER(0.5), "the second layer's weight in mix=blend", \
      "Opacity", LAYERS, .span = { 0, 1 }, .is_bounded = true, .decimals = 2,  \
      .is_advanced = true, .frei0r = { 27, 0, 1 })                             \
    O(STRENGTH, strength, NUMBER(1), "how much of the distortion applies",     \
      "Strength", WAVE, .span = { 0, 3 }, .decimals = 2, .is_main = true,      \
      .frei0r = { 54, 0, 10 })                                                 \
    O(HORIZON, horizon, NUMBER(1),                                             \
      "fraction of the height below which the picture is mirrored",            \
      "Horizon", PICTURE, .span = { 0, 1 }, .is_bounded = true,                \
      .decimals = 2, .frei0r = { 55, 0, 1 })

/** Options that work on a whole look, whatever chose it. */
#define BB_LOOK_OPTIONS(O)                                                     \
    O(STYLE, style, CHOICE(BB_STYLES, BBLookStyle),                            \
      "the family from which random draws; alone, it implies random=1",        \
      "Style", MAIN, .is_main = true, .frei0r = { 68 })                        \
    O(THEME, theme, PALETTE(),                                                 \
      "1 to 8 colours, or a palette's name, that recolour the whole look",     \
      "Theme", MAIN, .span = { 1, BB_MAX_THEME_COLORS }, .is_main = true,      \
      .frei0r = { 69 })                                                        \
    O(TEMPO, tempo, NUMBER(1), "multiplies every rate; 0 freezes the picture", \
      "Tempo", MAIN, .span = { -4, 4 }, .limit = 100, .is_plain = true,        \
      .decimals = 2, .is_main = true, .frei0r = { 70, 0, 100 })                \
    O(SHUFFLE, shuffle, TIME(0),                                               \
      "seconds, 1 or more, after which the next random look comes, or 0",      \
      "Shuffle", MAIN, .span = { 0, 600, "s" }, .least = BB_SHORTEST_SHUFFLE,  \
      .decimals = 1, .is_main = true, .frei0r = { 71, 0, 1000 })               \
    O(SHUFFLE_FADE, shuffle_fade, TIME(0.7),                                   \
      "seconds that a change of look takes; 0 cuts",                           \
      "Shuffle fade", MAIN, .span = { 0, 10, "s" }, .decimals = 2,             \
      .frei0r = { 75, 0, 100 })                                                \
    O(REVEAL, reveal, NUMBER(1), "how much of a painted look shows, from 0 to 1", \
      "Reveal", SCREEN, .span = { 0, 1 }, .is_bounded = true,                  \
      .is_clamped = true, .decimals = 2, .frei0r = { 76, 0, 1 })

#define BB_FILTER_OPTIONS(O)                                                   \
    O(INPUTS, inputs, INPUTS(),                                                \
      "2 takes the second layer's picture from a second input",                \
      "Inputs", LAYERS, .span = { 1, BB_MAX_LAYERS }, .needs = BB_HAS_INPUTS)

#define BB_GLOBAL_OPTIONS(O)                                                   \
    BB_FILE_OPTIONS(O) BB_SOURCE_OPTIONS(O) BB_LETTERBOX_OPTIONS(O)            \
    BB_SIZE_OPTIONS(O) BB_COMMON_OPTIONS(O) BB_LOOK_OPTIONS(O)                 \
    BB_FILTER_OPTIONS(O)

#define BB_OPTION_ID(id, ...)    BB_OPT_##id,
#define BB_TWIN_ID(id, ...)      BB_OPT_##id##2,

enum BBOptionId {
    BB_LAYER_OPTIONS(BB_OPTION_ID)
    BB_LAYER_OPTIONS(BB_TWIN_ID)
    BB_GLOBAL_OPTIONS(BB_OPTION_ID)
    BB_NB_OPTIONS
};

/* clang-format on */

/** The twin of a layer option is its id plus this. */
#define BB_TWIN BB_OPT_TYPE2

#endif /* AVFILTER_BATTLEBG_BASE_TABLE_H */
