/*
 * Choosing the kernels for this processor
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_ADAPTER_SIMD_H
#define AVFILTER_BATTLEBG_ADAPTER_SIMD_H

#include "config.h"

#include "libavfilter/battlebg/dsp/dsp.h"

static inline void ff_bb_dsp_init(BBDSP *dsp)
{
    *dsp = ff_bb_dsp_c;
#if ARCH_X86_64 && HAVE_X86ASM
    ff_bb_dsp_init_x86(dsp);
#elif ARCH_AARCH64 && HAVE_NEON
    ff_bb_dsp_init_aarch64(dsp);
#endif
}

#endif /* AVFILTER_BATTLEBG_ADAPTER_SIMD_H */
