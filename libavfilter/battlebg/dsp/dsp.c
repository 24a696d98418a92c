/*
 * The portable kernels, and the choice among all of them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#define KERNELS      ff_bb_dsp_portable
#define VECTOR_BYTES 16
#include "kernels_template.h"

const BBDSP *ff_bb_dsp_select(BB_UNUSED enum BBInstructions limit)
{
#ifdef __x86_64__
    /* Processors before VBMI2 lower their clock for 64-byte vectors. */
    if (limit == BB_INSTRUCTIONS_ANY && __builtin_cpu_supports("avx512vbmi") &&
        __builtin_cpu_supports("avx512vbmi2"))
        return &ff_bb_dsp_avx512;
    if (limit <= BB_INSTRUCTIONS_AVX2 && __builtin_cpu_supports("avx2"))
        return &ff_bb_dsp_avx2;
    if (limit <= BB_INSTRUCTIONS_SSE4 && __builtin_cpu_supports("sse4.1"))
        return &ff_bb_dsp_sse4;
#endif
    return &ff_bb_dsp_portable;
}
