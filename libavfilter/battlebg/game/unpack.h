/*
 * The game's compression format, in which tiles and tile maps are stored.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_UNPACK_H
#define AVFILTER_BATTLEBG_GAME_UNPACK_H

#include "bytes.h"
#include "../base/error.h"

/**
 * Unpack the commands at the start of packed, up to their end mark. Every
 * command writes at least a byte, so capacity also bounds the work.
 *
 * @return the number of bytes written, or -1 with the cause in error
 */
int ff_bb_unpack(uint8_t *out, int capacity, BBBytes packed, BBError *error);

#endif /* AVFILTER_BATTLEBG_GAME_UNPACK_H */
