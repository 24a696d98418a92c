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
#include "split_template.h"

#include "alpha_template.h"
#include "paint_template.h"

const BBDSP KERNELS = {
    .copy             = copy,
    .wrap             = wrap,
    .reverse          = reverse,
    .split            = split,
    .join             = join,
    .average          = average,
    .weigh            = weigh,
    .add_rows         = add_rows,
    .spread           = spread,
    .trace            = trace,
    .gather           = gather,
    .weigh_taps       = weigh_taps,
    .interpolate      = interpolate,
    .is_opaque        = is_opaque,
    .mean_by_alpha    = mean_by_alpha,
    .multiply_alpha   = multiply_alpha,
    .find_bands       = find_bands,
    .find_float_bands = find_float_bands,
    .look_up          = look_up,
    .paint            = paint,
};
