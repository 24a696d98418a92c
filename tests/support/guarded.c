/*
 * Rows of memory that notice any access outside them, by assembly too.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "guarded.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { GUARD_BYTE = 0xa5 };

static size_t page_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

/* The map is a closed page, then each row's room and another closed page. */
static size_t room_offset(const Guarded *g, int row)
{
    return page_size() + (size_t)row * (g->room + page_size());
}

static void require(bool success, const char *call)
{
    if (!success) {
        perror(call);
        abort();
    }
}

Guarded guarded_alloc(size_t row_size, int rows, Placement place, size_t unit)
{
    const size_t page = page_size();
    const size_t skew = place == PLACE_SKEWED ? unit : 0;
    const size_t used = row_size + skew * (size_t)rows;
    Guarded g         = { .row_size = row_size, .rows = rows };

    g.room = (used / page + 1) * page;
    g.map = mmap(NULL, room_offset(&g, rows), PROT_NONE, MAP_PRIVATE | MAP_ANON,
                 -1, 0);
    require(g.map != MAP_FAILED, "mmap");
    for (int y = 0; y < rows; y++) {
        uint8_t *const room = g.map + room_offset(&g, y);

        require(!mprotect(room, g.room, PROT_READ | PROT_WRITE), "mprotect");
        memset(room, GUARD_BYTE, g.room);
    }
    g.data = g.map + page + (place == PLACE_AT_END ? g.room - row_size : skew);
    g.stride = (ptrdiff_t)(g.room + page + skew);
    return g;
}

void guarded_free(Guarded *g)
{
    require(!munmap(g->map, room_offset(g, g->rows)), "munmap");
    *g = (Guarded){ 0 };
}

static bool untouched(const uint8_t *from, const uint8_t *to)
{
    return from == to || (*from == GUARD_BYTE &&
                          !memcmp(from, from + 1, (size_t)(to - from) - 1));
}

bool guarded_intact(const Guarded *g)
{
    for (int y = 0; y < g->rows; y++) {
        const uint8_t *const room = g->map + room_offset(g, y);
        const uint8_t *const row  = g->data + y * g->stride;

        if (!untouched(room, row) ||
            !untouched(row + g->row_size, room + g->room))
            return false;
    }
    return true;
}
