/*
 * Choosing the Arm kernels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/aarch64/cpu.h"
#include "libavutil/attributes.h"
#include "libavutil/cpu.h"

#include "libavfilter/battlebg/dsp/dsp.h"

BB_DECLARE_KERNELS(neon);

av_cold void ff_bb_dsp_init_aarch64(BBDSP *dsp)
{
    if (!have_neon(av_get_cpu_flags()))
        return;

    /* move, rotate and unroll stay with libc, whose copies are NEON already. */
    dsp->copy       = ff_bb_copy_neon;
    dsp->reverse[0] = ff_bb_reverse1_neon;
    dsp->reverse[1] = ff_bb_reverse2_neon;
    dsp->reverse[2] = ff_bb_reverse4_neon;
    dsp->even_bytes = ff_bb_even_bytes_neon;
    dsp->mean2[0]   = ff_bb_mean2_8_neon;
    dsp->mean2[1]   = ff_bb_mean2_16_neon;
    dsp->mean4[0]   = ff_bb_mean4_8_neon;
    dsp->mean4[1]   = ff_bb_mean4_16_neon;
    dsp->weigh[0]   = ff_bb_weigh_8_neon;
    dsp->weigh[1]   = ff_bb_weigh_16_neon;
    dsp->differ     = ff_bb_differ_neon;
    dsp->quantize   = ff_bb_quantize_neon;
    dsp->lookup     = ff_bb_lookup_neon;
    dsp->recolor32  = ff_bb_recolor32_neon;
}
