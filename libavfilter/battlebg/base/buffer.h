/*
 * Memory that is kept from frame to frame, and only ever grows
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_BUFFER_H
#define AVFILTER_BATTLEBG_BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct BBBuffer {
    void *data;
    size_t size;
} BBBuffer;

/** Make a buffer hold size bytes. What it held is lost. @return false if memory runs out */
bool ff_bb_reserve(BBBuffer *buffer, size_t size);

#endif /* AVFILTER_BATTLEBG_BASE_BUFFER_H */
