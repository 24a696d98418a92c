/*
 * The option table, and the lists of choices that it names
 *
 * Everything else about an option is made from its row: its number, its field in
 * the parameters, FFmpeg's help, and the panels of OBS and the editors. Users have
 * stored these names and numbers, so never rename or reorder what is here.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_TABLE_H
#define AVFILTER_BATTLEBG_BASE_TABLE_H

/* clang-format off */

/* A choice is X(ID, name, help, ...). Its number is its place in the list. */

/** The rest of a row fills a BBWaveType. */
#define BB_TYPES(X)                                                            \
    X(HORIZONTAL, horizontal, "rows sway from side to side",                   \
      .across = { 1, 1 })                                                      \
    X(INTERLACED, interlaced, "even and odd lines sway in opposite directions", \
      .across = { 1, -1 })                                                     \
    X(VERTICAL, vertical, "rows bunch up and spread out",                      \
      .moves_down = true)                                                      \
    X(ECCO, ecco, "the water of Ecco the Dolphin",                             \
      .across = { 1, 1 }, .is_ecco = true)

#define BB_SHAPES(X)                                                           \
    X(SINE,     sine,     "smooth",)                                           \
    X(TRIANGLE, triangle, "zigzag",)                                           \
    X(SQUARE,   square,   "jumps between two offsets",)                        \
    X(SAW,      saw,      "rises, then jumps back",)

#define BB_EDGES(X)                                                            \
    X(WRAP,   wrap,   "repeat the picture",)                                   \
    X(SMEAR,  smear,  "repeat the edge pixel",)                                \
    X(MIRROR, mirror, "reflect the picture",)                                  \
    X(BLANK,  blank,  "black, or transparent where there is alpha",)

#define BB_INTERPS(X)                                                          \
    X(NEAREST, nearest, "whole pixels, the console look",)                     \
    X(LINEAR,  linear,  "smooth sub-pixel motion",)

#define BB_CYCLES(X)                                                           \
    X(NONE,   none,   "colours stay in place",)                                \
    X(ROTATE, rotate, "colours go round",)                                     \
    X(BOUNCE, bounce, "colours go back and forth",)

#define BB_MIXES(X)                                                            \
    X(BLEND,      blend,      "weighted mean of the layers",)                  \
    X(INTERLEAVE, interleave, "even lines from the first layer, odd from the second",) \
    X(SUM,        sum,        "both waves move the first layer's picture",)

#define BB_SWITCHES(X)                                                         \
    X(OFF, off, "colours jump from step to step",)                             \
    X(ON,  on,  "each colour fades into the next",)

#define BB_PATTERNS(X)                                                         \
    X(NONE,      none,      "the layer's input",)                              \
    X(DIAMONDS,  diamonds,  "nested diamonds",)                                \
    X(RINGS,     rings,     "rings that meet in stars",)                       \
    X(PLASMA,    plasma,    "flowing blobs",)                                  \
    X(CHECKS,    checks,    "a chessboard of nested squares",)                 \
    X(SQUARES,   squares,   "nested squares",)                                 \
    X(CIRCLES,   circles,   "overlapping circles",)                            \
    X(SCALES,    scales,    "fish scales",)                                    \
    X(CHEVRONS,  chevrons,  "zigzag bands",)                                   \
    X(WEAVE,     weave,     "a basket weave",)                                 \
    X(CELLS,     cells,     "cracked cells",)                                  \
    X(MAZE,      maze,      "a maze of diagonals",)                            \
    X(SPIRAL,    spiral,    "mirrored spirals",)                               \
    X(TUNNEL,    tunnel,    "a square tunnel",)                                \
    X(STARS,     stars,     "four-pointed stars",)                             \
    X(WAVES,     waves,     "wavy bands",)                                     \
    X(STRIPES,   stripes,   "diagonal stripes",)                               \
    X(BRICKS,    bricks,    "a brick wall",)                                   \
    X(HONEYCOMB, honeycomb, "hexagons",)                                       \
    X(TRIANGLES, triangles, "triangles, up and down",)                         \
    X(CROSSES,   crosses,   "nested crosses",)                                 \
    X(FLOWERS,   flowers,   "six-petalled flowers",)                           \
    X(SUNBURST,  sunburst,  "rays from a centre",)                             \
    X(PIPES,     pipes,     "winding pipes",)                                  \
    X(QUILT,     quilt,     "soft cushions",)                                  \
    X(MARBLE,    marble,    "veins of marble",)                                \
    X(LANTERNS,  lanterns,  "swelling columns",)                               \
    X(BUBBLES,   bubbles,   "packed bubbles",)

#define BB_LETTERBOXES(X)                                                      \
    X(NONE,   none,   "show all 224 lines",)                                   \
    X(SMALL,  small,  "show 129 lines",)                                       \
    X(MEDIUM, medium, "show 109 lines",)                                       \
    X(LARGE,  large,  "show 89 lines",)

/** The groups of a panel, from the top, as X(ID, name, label). */
#define BB_GROUPS(X)                                                           \
    X(MAIN,   main,   "",)                                                     \
    X(PICTURE, picture, "Picture",)                                            \
    X(WAVE,   wave,   "Wave",)                                                 \
    X(PLACE,  place,  "Position and scrolling",)                               \
    X(COLOUR, colour, "Colour",)                                               \
    X(LAYERS, layers, "Second layer",)                                         \
    X(GAME,   game,   "From the game",)                                        \
    X(SCREEN, screen, "Screen",)                                               \
    X(TIME,   time,   "Time",)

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
      "Type", WAVE, .frei0r = { 3, 28 })                                       \
    O(AMP, amp, WAVE_NUMBER(16, 32), "peak displacement in pixels",            \
      "Amplitude", WAVE, .span = { -128, 128, "px" }, .decimals = 1,           \
      .frei0r = { 4, 29, 1000 })                                               \
    O(FREQ, freq, WAVE_NUMBER(0.1, 1), "radians or ecco steps per line",       \
      "Frequency", WAVE, .span = { -2, 2, "rad/line" }, .decimals = 3,         \
      .ecco_span = { -2, 2, "steps/line" }, .frei0r = { 5, 30, 10 })           \
    O(SPEED, speed, WAVE_NUMBER(3, 60), "radians or ecco steps per second",    \
      "Speed", WAVE, .span = { -20, 20, "rad/s" }, .decimals = 2,              \
      .ecco_span = { -120, 120, "steps/s" }, .is_main = true,                  \
      .frei0r = { 6, 31, 1000 })                                               \
    O(COMPRESSION, compression, NUMBER(1),                                     \
      "source lines per output line, for type=vertical",                       \
      "Compression", WAVE, .span = { -4, 4 }, .decimals = 2,                   \
      .frei0r = { 7, 32, 10 })                                                 \
    O(PHASE, phase, NUMBER(0), "starting angle in radians or ecco steps",      \
      "Phase", WAVE, .span = { -6.3, 6.3, "rad" }, .decimals = 2,              \
      .ecco_span = { -256, 256, "steps" }, .frei0r = { 8, 33, 1000 })          \
    O(EDGE, edge, CHOICE(BB_EDGES, BBEdge), "what lies beyond the picture",    \
      "Edge", PLACE, .frei0r = { 9, 34 })                                      \
    O(SHAPE, shape, CHOICE(BB_SHAPES, BBShape), "shape of the wave",           \
      "Shape", WAVE, .frei0r = { 10, 35 })                                     \
    O(EXPR, expr, WAVE(), "a line's offset in pixels, in place of the wave",   \
      "Expression", WAVE, .needs = BB_HAS_EXPRESSIONS)                         \
    O(SEED, seed, INTEGER(1440), "start of the ecco generator, or of a pattern", \
      "Seed", WAVE, .span = { 1, 65535 }, .is_advanced = true,                 \
      .frei0r = { 11, 36, 100000 })                                            \
    O(X, x, NUMBER(0), "horizontal position on the picture in pixels",         \
      "X", PLACE, .span = { -4096, 4096, "px" }, .frei0r = { 12, 37, 10000 })  \
    O(Y, y, NUMBER(0), "vertical position on the picture in pixels",           \
      "Y", PLACE, .span = { -4096, 4096, "px" }, .frei0r = { 13, 38, 10000 })  \
    O(SCROLL_X, scroll_x, NUMBER(0), "pixels per second to the left",          \
      "Scroll X", PLACE, .span = { -500, 500, "px/s" }, .decimals = 1,         \
      .frei0r = { 14, 39, 1000 })                                              \
    O(SCROLL_Y, scroll_y, NUMBER(0), "pixels per second upwards",              \
      "Scroll Y", PLACE, .span = { -500, 500, "px/s" }, .decimals = 1,         \
      .frei0r = { 15, 40, 1000 })                                              \
    O(SHEAR, shear, NUMBER(0), "slant in pixels per line",                     \
      "Shear", PLACE, .span = { -4, 4, "px/line" }, .decimals = 2,             \
      .frei0r = { 16, 41, 10 })                                                \
    O(PALETTE, palette, PALETTE(),                                             \
      "colours of the brightness bands, c1|c2|... or a name",                  \
      "Palette", COLOUR, .is_main = true, .frei0r = { 17, 42 })                \
    O(CYCLE, cycle, CHOICE(BB_CYCLES, BBCycle), "how the colours cycle",       \
      "Cycle", COLOUR, .frei0r = { 18, 43 })                                   \
    O(CYCLE_RANGE, cycle_range, RANGES(),                                      \
      "colours that cycle, first-last[@factor]|... (default all)",             \
      "Cycle range", COLOUR, .is_advanced = true, .frei0r = { 19, 44 })        \
    O(CYCLE_SPEED, cycle_speed, NUMBER(8), "cycling steps per second",         \
      "Cycle speed", COLOUR, .span = { -60, 60, "steps/s" }, .decimals = 1,    \
      .frei0r = { 20, 45, 100 })                                               \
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
      "Cycle colours", COLOUR, .is_advanced = true, .frei0r = { 64, 65 })      \
    O(PALETTE_FILE, palette_file, PATH(),                                      \
      "a .gpl, .pal, .txt or .hex file in place of palette",                   \
      "Palette file", COLOUR, .is_advanced = true, .frei0r = { 66, 67 })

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
      .needs = BB_IS_SOURCE)                                                   \
    O(LETTERBOX, letterbox, CHOICE(BB_LETTERBOXES, BBLetterbox),               \
      "height of the game's black bars",                                       \
      "Letterbox", GAME, .needs = BB_IS_SOURCE)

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
      "Random look", MAIN, .span = { 0, 999999999 }, .is_main = true,          \
      .frei0r = { 46, 0, 100000 })                                             \
    O(LINES, lines, INTEGER(0),                                                \
      "height of the virtual screen, or 0 for one line per row",               \
      "Lines", SCREEN, .span = { 0, BB_MAX_SIZE }, .frei0r = { 21, 0, 10000 }) \
    O(INTERP, interp, CHOICE(BB_INTERPS, BBInterp), "how pixels are sampled",  \
      "Interpolation", SCREEN, .frei0r = { 22 })                               \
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

#define BB_FILTER_OPTIONS(O)                                                   \
    O(INPUTS, inputs, INPUTS(),                                                \
      "2 takes the second layer's picture from a second input",                \
      "Inputs", LAYERS, .span = { 1, BB_MAX_LAYERS }, .needs = BB_HAS_INPUTS)

#define BB_GLOBAL_OPTIONS(O)                                                   \
    BB_FILE_OPTIONS(O) BB_SOURCE_OPTIONS(O) BB_SIZE_OPTIONS(O)                 \
    BB_COMMON_OPTIONS(O) BB_FILTER_OPTIONS(O)

#define BB_TYPE_ID(id, ...)      BB_TYPE_##id,
#define BB_SHAPE_ID(id, ...)     BB_SHAPE_##id,
#define BB_EDGE_ID(id, ...)      BB_EDGE_##id,
#define BB_INTERP_ID(id, ...)    BB_INTERP_##id,
#define BB_CYCLE_ID(id, ...)     BB_CYCLE_##id,
#define BB_MIX_ID(id, ...)       BB_MIX_##id,
#define BB_PATTERN_ID(id, ...)   BB_PATTERN_##id,
#define BB_LETTERBOX_ID(id, ...) BB_LETTERBOX_##id,
#define BB_SWITCH_ID(id, ...)    BB_SWITCH_##id,
#define BB_GROUP_ID(id, ...)     BB_GROUP_##id,
#define BB_OPTION_ID(id, ...)    BB_OPT_##id,
#define BB_TWIN_ID(id, ...)      BB_OPT_##id##2,

enum BBType      { BB_TYPES(BB_TYPE_ID) };
enum BBShape     { BB_SHAPES(BB_SHAPE_ID) };
enum BBEdge      { BB_EDGES(BB_EDGE_ID) };
enum BBInterp    { BB_INTERPS(BB_INTERP_ID) };
enum BBCycle     { BB_CYCLES(BB_CYCLE_ID) };
enum BBMix       { BB_MIXES(BB_MIX_ID) };
enum BBPattern   { BB_PATTERNS(BB_PATTERN_ID) };
enum BBLetterbox { BB_LETTERBOXES(BB_LETTERBOX_ID) };
enum BBSwitch    { BB_SWITCHES(BB_SWITCH_ID) };
enum BBGroup     { BB_GROUPS(BB_GROUP_ID) BB_NB_GROUPS };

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
