/*
 * The instruction sets that this processor can be held to.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_SUPPORT_CPU_H
#define TESTS_SUPPORT_CPU_H

#include <libavutil/cpu.h>

/* Level 0 has the portable kernels; the last is all that the processor has. */
enum { CPU_LEVELS = 5 };

/* Holds FFmpeg to a level from now on, and returns the flags left. */
static inline int cpu_limit(int level)
{
    /* Off x86 those in between are harmless subsets. */
    static const int masks[CPU_LEVELS] = {
        0,
        2 * AV_CPU_FLAG_SSE2 - 1,
        2 * AV_CPU_FLAG_SSE42 - 1,
        2 * AV_CPU_FLAG_AVX2 - 1,
        -1,
    };

    av_force_cpu_flags(-1);
    av_force_cpu_flags(av_get_cpu_flags() & masks[level]);
    return av_get_cpu_flags();
}

#endif
