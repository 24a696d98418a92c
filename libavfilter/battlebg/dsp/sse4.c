/*
 * The kernels for x86 processors with SSE4.1
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "dsp.h"

#ifdef __x86_64__
#define KERNELS      ff_bb_dsp_sse4
#define VECTOR_BYTES 16
#define X86_FEATURES "sse4.1"
#include "kernels_template.h"
#endif
