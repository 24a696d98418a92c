/*
 * Watches the allocations of libavutil and of our core, and makes a chosen one fail.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "heap.h"

#include <errno.h>
#include <stdbool.h>

#include <libavutil/dict.h>

/* From clang's <sanitizer/allocator_interface.h>, which gcc lacks. */
size_t __sanitizer_get_current_allocated_bytes(void);

/* All that they allocate with; the linker's --wrap sends it here. */
int __real_posix_memalign(void **memory, size_t alignment, size_t size);
int __wrap_posix_memalign(void **memory, size_t alignment, size_t size);
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);
void *__real_calloc(size_t items, size_t size);
void *__wrap_calloc(size_t items, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_realloc(void *memory, size_t size);

int __real_av_dict_set(AVDictionary **d, const char *key, const char *value,
                       int flags);
int __wrap_av_dict_set(AVDictionary **d, const char *key, const char *value,
                       int flags);

static bool watching;
static int count, doomed_number;

size_t heap_in_use(void)
{
    return __sanitizer_get_current_allocated_bytes();
}

void heap_watch(int doomed)
{
    watching      = true;
    count         = 0;
    doomed_number = doomed;
}

int heap_unwatch(void)
{
    watching = false;
    return count;
}

static bool must_fail(void)
{
    return watching && ++count == doomed_number;
}

int __wrap_posix_memalign(void **memory, size_t alignment, size_t size)
{
    return must_fail() ? ENOMEM : __real_posix_memalign(memory, alignment, size);
}

void *__wrap_malloc(size_t size)
{
    return must_fail() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t items, size_t size)
{
    return must_fail() ? NULL : __real_calloc(items, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return must_fail() ? NULL : __real_realloc(memory, size);
}

/* FFmpeg's graph parser drops an option, unreported, if this call fails. */
int __wrap_av_dict_set(AVDictionary **d, const char *key, const char *value,
                       int flags)
{
    const bool was_watching = watching;

    watching = false;

    const int ret = __real_av_dict_set(d, key, value, flags);
    watching      = was_watching;
    return ret;
}
