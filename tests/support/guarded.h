/*
 * Rows of memory that notice any access outside them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_SUPPORT_GUARDED_H
#define TESTS_SUPPORT_GUARDED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Where each row lies between its two inaccessible pages. */
typedef enum Placement {
    PLACE_AT_START, /* aligned; an access before the row faults */
    PLACE_AT_END,   /* an access after the row faults */
    PLACE_SKEWED,   /* each row has another alignment; only writes show */
    PLACEMENT_COUNT
} Placement;

typedef struct Guarded {
    uint8_t *data; /* the first row */
    ptrdiff_t stride;
    size_t row_size;
    int rows;
    uint8_t *map;
    size_t room; /* accessible bytes for each row, guard bytes included */
} Guarded;

/* Rows start at multiples of `unit`, which divides row_size. */
Guarded guarded_alloc(size_t row_size, int rows, Placement place, size_t unit);
void guarded_free(Guarded *g);

/* Whether every byte outside the rows still has its first value. */
bool guarded_intact(const Guarded *g);

#endif
