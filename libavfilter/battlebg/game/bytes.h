/*
 * A bounded run of bytes, and the console's little-endian words.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_BYTES_H
#define AVFILTER_BATTLEBG_GAME_BYTES_H

#include <stddef.h>
#include <stdint.h>

typedef struct BBBytes {
    const uint8_t *data;
    size_t size;
} BBBytes;

static inline uint16_t ff_bb_read_word(const uint8_t *p)
{
    return (uint16_t)(p[0] | p[1] << 8);
}

#endif /* AVFILTER_BATTLEBG_GAME_BYTES_H */
