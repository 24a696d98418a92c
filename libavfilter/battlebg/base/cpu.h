/*
 * The instruction sets that kernels are built for
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_CPU_H
#define AVFILTER_BATTLEBG_BASE_CPU_H

/** As a limit, each allows those after it too. All give the same pixels. */
enum BBInstructions {
    BB_INSTRUCTIONS_ANY,
    BB_INSTRUCTIONS_AVX2,
    BB_INSTRUCTIONS_SSE4,
    /** What the compiler may assume, which on 64-bit Arm includes NEON. */
    BB_INSTRUCTIONS_PORTABLE,
};

#endif /* AVFILTER_BATTLEBG_BASE_CPU_H */
