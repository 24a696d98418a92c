/*
 * What the tests of battlebgsrc share.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_GAME_TEST_H
#define TESTS_GAME_TEST_H

#include "battlebg/game/battle.h"
#include "fixture/gamefile.h"
#include "model.h"
#include "support/graph.h"
#include "support/runner.h"

/* A scratch file, which lies beside the test program. */
extern char rom_path[];

/* Writes the file there, and frees it. */
void save_file(GameFile file);
void save_game(const Game *game, FileKind kind);

/* Reads through the core alone. The battle lasts until the next call. */
const BBBattle *read_battle(const Game *game, int first, int second);

/* Opens battlebgsrc on rom_path; more options, and filters, follow a colon. */
__attribute__((format(printf, 2, 3))) int open_source(Graph *g,
                                                      const char *format, ...);

/* Takes the next frame, which must show the model. Returns its PTS. */
int64_t expect_frame(Graph *g, const Model *m, int letterbox);

/* Our filter has logged one error, of one line, that holds these words. */
void expect_error(const char *words);

#endif
