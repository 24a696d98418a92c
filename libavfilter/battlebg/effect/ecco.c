/*
 * The table of offsets behind Ecco the Dolphin's water
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "wave.h"
#include "../base/maths.h"

#define FEEDBACK_TAPS 0xB400

void ff_bb_ecco_table(uint8_t table[BB_ECCO_STEPS], int seed)
{
    BBOscillator wave = ff_bb_oscillator(0, BB_TAU / BB_ECCO_STEPS);
    uint8_t offset[BB_ECCO_STEPS];
    unsigned state = (unsigned)seed;

    for (int i = 0; i <= BB_ECCO_STEPS / 2; i++) {
        offset[i] = (uint8_t)((65 - lrint(64 * wave.cos)) >> 1);
        offset[(BB_ECCO_STEPS - i) % BB_ECCO_STEPS] = offset[i];
        ff_bb_oscillator_advance(&wave);
    }

    /* The cosine is read in the order of a 16-bit shift register. */
    for (int i = 0; i < BB_ECCO_STEPS; i++) {
        table[i] = offset[state % BB_ECCO_STEPS];
        state    = (state >> 1) ^ (state & 1) * FEEDBACK_TAPS;
    }
}
