/*
 * The pattern `rubble`: rings of broken blocks on a plain ground
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_RUBBLE_H
#define AVFILTER_BATTLEBG_EFFECT_RUBBLE_H

#include <stdbool.h>
#include <stdint.h>

/** Write size rows of size levels or, if it is smooth, of an outline's indices. */
void ff_bb_rubble_draw(uint8_t *levels, int size, int seed, bool is_smooth);

#endif /* AVFILTER_BATTLEBG_EFFECT_RUBBLE_H */
