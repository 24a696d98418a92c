/*
 * The game as it runs on the console: state that is stepped tick by tick, and
 * pixels worked out one at a time. It shares no code with the filter.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_GAME_MODEL_H
#define TESTS_GAME_MODEL_H

#include <stdbool.h>

#include "fixture/game.h"

typedef struct ModelSequence {
    int cursor, countdown;
} ModelSequence;

typedef struct ModelLayer {
    const BackgroundEntry *entry;
    ModelSequence scroll_sequence, distortion_sequence;
    ScrollEntry scroll;
    DistortionEntry distortion;
    int x, y;
    int table[224];
    bool has_table;
} ModelLayer;

typedef struct Model {
    const Game *game;
    ModelLayer layer[2];
    int layers;
    int tick; /* the last one run */
} Model;

/* Loads the backgrounds that are not 0, and runs tick 0. */
void model_start(Model *m, const Game *game, int first, int second);

/* Runs the ticks up to and including this one. */
void model_run_to(Model *m, int tick);

/* 0xRRGGBB at any x from 0 up, on line 0 to 223. */
uint32_t model_pixel(const Model *m, int letterbox, int x, int line);

#endif
