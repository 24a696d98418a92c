/*
 * Seeded random numbers that are the same on every platform (SplitMix64).
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Any value is a good seed. Draw once per statement: compilers differ in the
 * order in which they evaluate arguments and initialisers. */
typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_bits(Random *r)
{
    uint64_t z = r->state += 0x9e3779b97f4a7c15;

    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
}

/* Both ends are included. */
static inline int random_int(Random *r, int min, int max)
{
    const uint64_t span = (uint64_t)((int64_t)max - min) + 1;

    return (int)(min + (int64_t)(random_bits(r) % span));
}

static inline bool random_one_in(Random *r, int n)
{
    return random_int(r, 1, n) == 1;
}

static inline void random_fill(Random *r, uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)random_bits(r);
}

#define RANDOM_PICK(r, array) \
    (array)[random_bits(r) % (sizeof(array) / sizeof((array)[0]))]

#endif
