/*
 * The kernels for x86 processors with AVX-512
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "dsp.h"

#ifdef __x86_64__
#define KERNELS      ff_bb_dsp_avx512
#define VECTOR_BYTES 64
#define X86_FEATURES "avx512bw,avx512vl,avx512dq,avx512vbmi"
#include "kernels_template.h"
#endif
