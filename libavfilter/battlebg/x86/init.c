/*
 * Choosing the x86 kernels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/attributes.h"
#include "libavutil/cpu.h"
#include "libavutil/x86/cpu.h"

#include "libavfilter/battlebg/dsp/dsp.h"

BB_DECLARE_KERNELS(sse2);
BB_DECLARE_KERNELS(ssse3);
BB_DECLARE_KERNELS(avx2);
BB_DECLARE_KERNELS(avx512icl);

#define SET_SSE2_KERNELS(isa)                     \
    do {                                          \
        dsp->copy       = ff_bb_copy_##isa;       \
        dsp->unroll     = ff_bb_unroll_##isa;     \
        dsp->even_bytes = ff_bb_even_bytes_##isa; \
        dsp->differ     = ff_bb_differ_##isa;     \
        dsp->move       = ff_bb_move_##isa;       \
        dsp->mean2[0]   = ff_bb_mean2_8_##isa;    \
        dsp->mean2[1]   = ff_bb_mean2_16_##isa;   \
        dsp->mean4[0]   = ff_bb_mean4_8_##isa;    \
        dsp->mean4[1]   = ff_bb_mean4_16_##isa;   \
        dsp->weigh[1]   = ff_bb_weigh_16_##isa;   \
    } while (0)

#define SET_SSSE3_KERNELS(isa)                  \
    do {                                        \
        dsp->weigh[0]  = ff_bb_weigh_8_##isa;   \
        dsp->lookup    = ff_bb_lookup_##isa;    \
        dsp->recolor32 = ff_bb_recolor32_##isa; \
    } while (0)

#define SET_REVERSE_KERNELS(isa)                \
    do {                                        \
        dsp->reverse[0] = ff_bb_reverse1_##isa; \
        dsp->reverse[1] = ff_bb_reverse2_##isa; \
        dsp->reverse[2] = ff_bb_reverse4_##isa; \
    } while (0)

av_cold void ff_bb_dsp_init_x86(BBDSP *dsp)
{
    const int flags = av_get_cpu_flags();

    if (EXTERNAL_SSE2(flags)) {
        SET_SSE2_KERNELS(sse2);
        dsp->rotate   = ff_bb_rotate_sse2;
        dsp->quantize = ff_bb_quantize_sse2;
    }
    if (EXTERNAL_SSSE3(flags)) {
        SET_SSSE3_KERNELS(ssse3);
        SET_REVERSE_KERNELS(ssse3);
    }
    if (EXTERNAL_AVX2_FAST(flags)) {
        SET_SSE2_KERNELS(avx2);
        SET_SSSE3_KERNELS(avx2);
        SET_REVERSE_KERNELS(avx2);
        dsp->rotate   = ff_bb_rotate_avx2;
        dsp->quantize = ff_bb_quantize_avx2;
    }
    if (EXTERNAL_AVX512ICL(flags)) {
        SET_SSE2_KERNELS(avx512icl);
        SET_SSSE3_KERNELS(avx512icl);
    }
}
