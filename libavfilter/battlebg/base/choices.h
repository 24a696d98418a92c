/*
 * The lists of choices that the option table names
 *
 * Users have stored these names and numbers, so a list grows only at its end.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_CHOICES_H
#define AVFILTER_BATTLEBG_BASE_CHOICES_H

/* clang-format off */

/*
 * A choice is X(_, ID, name, help, ...), and its number is its place in the
 * list. A list hands its second argument on to each X.
 */
#define BB_CHOICE_ID(prefix, id, ...) prefix##id,

/** The rest of a row fills a BBWaveType. */
#define BB_TYPES(X, _)                                                         \
    X(_, HORIZONTAL, horizontal, "rows sway from side to side",                \
      .across = { 1, 1 })                                                      \
    X(_, INTERLACED, interlaced, "even and odd lines sway in opposite directions", \
      .across = { 1, -1 })                                                     \
    X(_, VERTICAL, vertical, "rows bunch up and spread out",                   \
      .moves_down = true)                                                      \
    X(_, ECCO, ecco, "the water of Ecco the Dolphin",                          \
      .across = { 1, 1 }, .is_ecco = true)
enum BBType { BB_TYPES(BB_CHOICE_ID, BB_TYPE_) };

#define BB_SHAPES(X, _)                                                        \
    X(_, SINE,     sine,     "smooth",)                                        \
    X(_, TRIANGLE, triangle, "zigzag",)                                        \
    X(_, SQUARE,   square,   "jumps between two offsets",)                     \
    X(_, SAW,      saw,      "rises, then jumps back",)
enum BBShape { BB_SHAPES(BB_CHOICE_ID, BB_SHAPE_) };

#define BB_EDGES(X, _)                                                         \
    X(_, WRAP,   wrap,   "repeat the picture",)                                \
    X(_, SMEAR,  smear,  "repeat the edge pixel",)                             \
    X(_, MIRROR, mirror, "reflect the picture",)                               \
    X(_, BLANK,  blank,  "black, or transparent where there is alpha",)
enum BBEdge { BB_EDGES(BB_CHOICE_ID, BB_EDGE_) };

#define BB_INTERPS(X, _)                                                       \
    X(_, NEAREST, nearest, "whole pixels, the console look",)                  \
    X(_, LINEAR,  linear,  "smooth motion, curves and colours",)
enum BBInterp { BB_INTERPS(BB_CHOICE_ID, BB_INTERP_) };

#define BB_CYCLES(X, _)                                                        \
    X(_, NONE,   none,   "colours stay in place",)                             \
    X(_, ROTATE, rotate, "colours go round",)                                  \
    X(_, BOUNCE, bounce, "colours go back and forth",)
enum BBCycle { BB_CYCLES(BB_CHOICE_ID, BB_CYCLE_) };

#define BB_MIXES(X, _)                                                         \
    X(_, BLEND,      blend,      "weighted mean of the layers",)               \
    X(_, INTERLEAVE, interleave, "even lines from the first layer, odd from the second",) \
    X(_, SUM,        sum,        "both waves move the first layer's picture",)
enum BBMix { BB_MIXES(BB_CHOICE_ID, BB_MIX_) };

#define BB_SWITCHES(X, _)                                                      \
    X(_, OFF, off, "colours jump from step to step",)                          \
    X(_, ON,  on,  "each colour fades into the next",)
enum BBSwitch { BB_SWITCHES(BB_CHOICE_ID, BB_SWITCH_) };

#define BB_LETTERBOXES(X, _)                                                   \
    X(_, NONE,   none,   "show all 224 lines",)                                \
    X(_, SMALL,  small,  "show 129 lines",)                                    \
    X(_, MEDIUM, medium, "show 109 lines",)                                    \
    X(_, LARGE,  large,  "show 89 lines",)
enum BBLetterbox { BB_LETTERBOXES(BB_CHOICE_ID, BB_LETTERBOX_) };

#define BB_ANCHORS(X, _)                                                       \
    X(_, CORNER, corner, "the picture starts at the top left",)                \
    X(_, CENTER, center, "the picture's middle is the screen's",)
enum BBAnchor { BB_ANCHORS(BB_CHOICE_ID, BB_ANCHOR_) };

/** The groups of a panel, from the top, as X(_, ID, name, label). */
#define BB_GROUPS(X, _)                                                        \
    X(_, MAIN,   main,   "",)                                                  \
    X(_, PICTURE, picture, "Picture",)                                         \
    X(_, WAVE,   wave,   "Wave",)                                              \
    X(_, PLACE,  place,  "Position and scrolling",)                            \
    X(_, COLOUR, colour, "Colour",)                                            \
    X(_, LAYERS, layers, "Second layer",)                                      \
    X(_, GAME,   game,   "From the game",)                                     \
    X(_, SCREEN, screen, "Screen",)                                            \
    X(_, TIME,   time,   "Time",)
enum BBGroup { BB_GROUPS(BB_CHOICE_ID, BB_GROUP_) BB_NB_GROUPS };

/* clang-format on */

#endif /* AVFILTER_BATTLEBG_BASE_CHOICES_H */
