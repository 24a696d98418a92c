/*
 * The kernels for x86 processors with AVX2
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "dsp.h"

#ifdef __x86_64__
#define KERNELS      ff_bb_dsp_avx2
#define VECTOR_BYTES 32
#define X86_FEATURES "avx2"
#include "kernels_template.h"
#endif
