/*
 * Watches libavutil's allocations, and makes a chosen one fail.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_ENDURANCE_HEAP_H
#define TESTS_ENDURANCE_HEAP_H

#include <stddef.h>

/* Bytes that the whole process has allocated and not freed. */
size_t heap_in_use(void);

/* Starts counting from 1. Allocation number `doomed` fails; 0 is none. */
void heap_watch(int doomed);

/* Stops, and returns how many allocations were asked for. */
int heap_unwatch(void);

#endif
