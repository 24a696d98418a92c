/*
 * The table of offsets behind Ecco the Dolphin's water
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_ECCO_H
#define AVFILTER_BATTLEBG_EFFECT_ECCO_H

#include <stdint.h>

#define BB_ECCO_STEPS 256
/** The table's values lie within this distance of its centre. */
#define BB_ECCO_PEAK 32

/** Seed 1440 gives the game's table. */
void ff_bb_ecco_table(uint8_t table[BB_ECCO_STEPS], int seed);

#endif /* AVFILTER_BATTLEBG_EFFECT_ECCO_H */
