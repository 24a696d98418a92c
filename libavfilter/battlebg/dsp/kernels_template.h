/*
 * All kernels for one instruction set; dsp.h gives their contracts
 *
 * The including file defines KERNELS, the name of the table, and VECTOR_BYTES.
 * On x86 it may define X86_FEATURES, which the kernels are then compiled for.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "vector.h"

#include "gather_template.h"
#include "mean_template.h"
#include "move_template.h"
#include "paint_template.h"

#define IS_DOUBLE  0
#define Real       float
#define NAME(name) name##_in_floats
#include "alpha_template.h"

#define IS_DOUBLE  1
#define Real       double
#define NAME(name) name##_in_doubles
#include "alpha_template.h"

/* Sums over bytes are below 2^24, so floats hold them exactly. */
KERNEL void alpha_mean_8(uint8_t *const *dst, const BBAlphaMean *mean,
                         ptrdiff_t size)
{
    mean_of_planes_in_floats(dst, mean, size, 8);
}

KERNEL void alpha_mean32(uint8_t *const *dst, const BBAlphaMean *mean,
                         ptrdiff_t size)
{
    /* Alpha is the first byte of a pixel or the last. */
    if (!ff_bb_byte_shift(mean->alpha))
        mean_of_row_in_floats(dst, *mean, size,
                              (Layout){ 8, 1, 3, { 0 }, { 0, 8, 16, 24 } });
    else
        mean_of_row_in_floats(dst, *mean, size,
                              (Layout){ 8, 1, 3, { 0 }, { 24, 0, 8, 16 } });
}

KERNEL void alpha_mean_16(uint8_t *const *dst, const BBAlphaMean *mean,
                          ptrdiff_t size)
{
    if (mean->exact)
        mean_of_planes_in_doubles(dst, mean, size, 16);
    else
        mean_of_planes_in_floats(dst, mean, size, 16);
}

KERNEL void alpha_mean_float(uint8_t *const *dst, const BBAlphaMean *mean,
                             ptrdiff_t size)
{
    mean_of_planes_in_doubles(dst, mean, size, 32);
}

const BBDSP KERNELS = {
    .copy             = copy,
    .move             = move,
    .rotate           = rotate,
    .pad              = pad,
    .reverse          = reverse,
    .split            = split,
    .join             = join,
    .mean2            = { mean2_8, mean2_16 },
    .mean4            = { mean4_8, mean4_16 },
    .weigh            = { weigh_8, weigh_16, weigh_float },
    .add_rows         = add_rows,
    .spread           = spread,
    .gather           = gather,
    .gather_between   = gather_between,
    .all_equal        = all_equal,
    .alpha_mean       = { alpha_mean_8, alpha_mean_16, alpha_mean_float },
    .alpha_mean32     = alpha_mean32,
    .find_bands       = { find_bands_8, find_bands_16 },
    .find_float_bands = find_float_bands,
    .look_up          = look_up,
    .paint32          = paint32,
};
