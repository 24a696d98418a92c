/*
 * Memory that is kept from frame to frame, and only ever grows
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "buffer.h"

bool ff_bb_reserve(BBBuffer *buffer, size_t size)
{
    if (size <= buffer->size)
        return true;
    free(buffer->data);
    buffer->data = malloc(size);
    buffer->size = buffer->data ? size : 0;
    /* Kernels prefetch past their rows, which is slow on pages never touched. With
     * bytes that are not 0, the tests notice any stage that reads before it writes. */
    if (buffer->data)
        memset(buffer->data, 0xD7, size);
    return buffer->data;
}
