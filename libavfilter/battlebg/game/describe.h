/*
 * Describes a battle in natural units, for the log.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_DESCRIBE_H
#define AVFILTER_BATTLEBG_GAME_DESCRIBE_H

#include "battle.h"

/** Takes one line, with no trailing newline. */
typedef void BBLineSink(void *opaque, const char *line);

/** Each layer's colours, distortions and scrolls as they play, then the loop. */
void ff_bb_battle_describe(const BBBattle *battle, BBLineSink *sink,
                           void *opaque);

#endif /* AVFILTER_BATTLEBG_GAME_DESCRIBE_H */
