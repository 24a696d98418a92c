/*
 * Every option's name, default, range and help, for all front ends
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_OPTIONS_H
#define AVFILTER_BATTLEBG_OPTIONS_OPTIONS_H

#include "../base/params.h"

/* clang-format off */

/* A choice is X(name, help, ...); its value is its place in the list. */

#define BB_TYPES(X)                                                            \
    X(horizontal, "rows sway from side to side")                               \
    X(interlaced, "even and odd lines sway in opposite directions")            \
    X(vertical,   "rows bunch up and spread out")                              \
    X(ecco,       "the water of Ecco the Dolphin")

#define BB_SHAPES(X)                                                           \
    X(sine,     "smooth")                                                      \
    X(triangle, "zigzag")                                                      \
    X(square,   "jumps between two offsets")                                   \
    X(saw,      "rises, then jumps back")

#define BB_EDGES(X)                                                            \
    X(wrap,   "repeat the picture")                                            \
    X(smear,  "repeat the edge pixel")                                         \
    X(mirror, "reflect the picture")                                           \
    X(blank,  "black, or transparent where there is alpha")

#define BB_INTERPS(X)                                                          \
    X(nearest, "whole pixels, the console look")                               \
    X(linear,  "smooth sub-pixel motion")

#define BB_CYCLES(X)                                                           \
    X(none,   "colours stay in place")                                         \
    X(rotate, "colours go round")                                              \
    X(bounce, "colours go back and forth")

#define BB_MIXES(X)                                                            \
    X(blend,      "weighted mean of the layers")                               \
    X(interleave, "even lines from the first layer, odd from the second")

/* The defaults that differ for type=ecco. */
#define BB_ECCO_AMP   32
#define BB_ECCO_FREQ  1
#define BB_ECCO_SPEED 60

#define BB_QUOTE(x) #x
#define BB_ECCO_NOTE(x) ", ecco " BB_QUOTE(x)

/*
 * An option is one of
 *   VALUE (ID, name, kind, default, low, high, help, note on the default)
 *   PICK  (ID, name, kind, list, help)             its default is the first
 * where low and high are the span that is useful on a slider.
 */

/** Options that have a twin for the second layer, in positional order. */
#define BB_LAYER_OPTIONS(VALUE, PICK)                                          \
    PICK(TYPE, type, CHOICE, BB_TYPES, "kind of distortion")                   \
    VALUE(AMP, amp, NUMBER, 16, -128, 128,                                     \
          "peak displacement in pixels", BB_ECCO_NOTE(BB_ECCO_AMP))            \
    VALUE(FREQ, freq, NUMBER, 0.1, -2, 2,                                      \
          "radians or ecco steps per line", BB_ECCO_NOTE(BB_ECCO_FREQ))        \
    VALUE(SPEED, speed, NUMBER, 3, -120, 120,                                  \
          "radians or ecco steps per second", BB_ECCO_NOTE(BB_ECCO_SPEED))     \
    VALUE(COMPRESSION, compression, NUMBER, 1, -4, 4,                          \
          "source lines per output line, for type=vertical", "")               \
    VALUE(PHASE, phase, NUMBER, 0, -256, 256,                                  \
          "starting angle in radians or ecco steps", "")                       \
    PICK(EDGE, edge, CHOICE, BB_EDGES, "what lies beyond the picture")         \
    PICK(SHAPE, shape, CHOICE, BB_SHAPES, "shape of the wave")                 \
    VALUE(EXPR, expr, WAVE, 0, 0, 0,                                           \
          "a line's offset in pixels, in place of the wave", "")               \
    VALUE(SEED, seed, INTEGER, 1440, 1, 65535,                                 \
          "start of the ecco generator", "")                                   \
    VALUE(X, x, NUMBER, 0, -4096, 4096,                                        \
          "horizontal position on the picture in pixels", "")                  \
    VALUE(Y, y, NUMBER, 0, -4096, 4096,                                        \
          "vertical position on the picture in pixels", "")                    \
    VALUE(SCROLL_X, scroll_x, NUMBER, 0, -500, 500,                            \
          "pixels per second to the left", "")                                 \
    VALUE(SCROLL_Y, scroll_y, NUMBER, 0, -500, 500,                            \
          "pixels per second upwards", "")                                     \
    VALUE(SHEAR, shear, NUMBER, 0, -4, 4, "slant in pixels per line", "")      \
    PICK(PALETTE, palette, PALETTE, BB_PALETTES,                               \
         "colours of the brightness bands, c1|c2|... or a name")               \
    PICK(CYCLE, cycle, CHOICE, BB_CYCLES, "how the colours cycle")             \
    VALUE(CYCLE_RANGE, cycle_range, RANGES, 0, 0, 0,                           \
          "colours that cycle, first-last|... (default all in use)", "")       \
    VALUE(CYCLE_SPEED, cycle_speed, NUMBER, 8, -60, 60,                        \
          "cycling steps per second", "")

#define BB_GLOBAL_OPTIONS(VALUE, PICK)                                         \
    PICK(PRESET, preset, CHOICE, BB_PRESETS,                                   \
         "a named look; other options win over it")                            \
    VALUE(LINES, lines, INTEGER, 0, 0, BB_MAX_SIZE,                            \
          "height of the virtual screen, or 0 for one line per row", "")       \
    PICK(INTERP, interp, CHOICE, BB_INTERPS, "how pixels are sampled")         \
    VALUE(START, start, TIME, 0, -3600, 3600,                                  \
          "seconds added to every frame's time", "")                           \
    VALUE(LOOP, loop, TIME, 0, 0, 60,                                          \
          "seconds after which all motion repeats, or 0", "")                  \
    VALUE(LAYERS, layers, INTEGER, 1, 1, BB_MAX_LAYERS,                        \
          "number of layers; any second-layer option implies 2", "")           \
    PICK(MIX, mix, CHOICE, BB_MIXES, "how two layers are combined")            \
    VALUE(OPACITY, opacity, NUMBER, 0.5, 0, 1,                                 \
          "the second layer's weight in mix=blend", "")

#define BB_OPTION_ID(id, ...) BB_OPT_##id,
#define BB_TWIN_ID(id, ...)   BB_OPT_##id##2,

enum BBOptionId {
    BB_LAYER_OPTIONS(BB_OPTION_ID, BB_OPTION_ID)
    BB_LAYER_OPTIONS(BB_TWIN_ID, BB_TWIN_ID)
    BB_GLOBAL_OPTIONS(BB_OPTION_ID, BB_OPTION_ID)
    BB_NB_OPTIONS
};

/* clang-format on */

/** The twin of a layer option is its id plus this. */
#define BB_TWIN BB_OPT_TYPE2

enum BBKind {
    BB_KIND_NUMBER,  ///< may be an expression where the front end has them
    BB_KIND_INTEGER, ///< from low to high
    BB_KIND_TIME,    ///< seconds
    BB_KIND_CHOICE,
    BB_KIND_PALETTE, ///< a choice, or a list of colours
    BB_KIND_RANGES,
    BB_KIND_WAVE, ///< only where the front end has expressions
};

typedef struct BBChoice {
    const char *name;
    const char *help;
} BBChoice;

typedef struct BBOption {
    const char *name;
    const char *help;
    enum BBKind kind;
    double def;
    double low, high;        ///< the span that is useful on a slider
    const BBChoice *choices; ///< ends with a NULL name; NULL if it has none
} BBOption;

/** Indexed by enum BBOptionId. */
extern const BBOption ff_bb_options[BB_NB_OPTIONS];

/** @return the id of the option with this name, or -1 */
int ff_bb_option_find(const char *name);

static inline int ff_bb_option_is_twin(int id)
{
    return id >= BB_TWIN && id < 2 * BB_TWIN;
}

/** The option that id is the twin of, or else id. */
static inline int ff_bb_option_base(int id)
{
    return ff_bb_option_is_twin(id) ? id - BB_TWIN : id;
}

#endif /* AVFILTER_BATTLEBG_OPTIONS_OPTIONS_H */
