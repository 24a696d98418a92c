/*
 * Making an output row from shifted source rows
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_WARP_H
#define AVFILTER_BATTLEBG_WARP_H

#include "dsp.h"
#include "format.h"
#include "params.h"

/**
 * Write count pixels of step bytes, where pixel X is pixel X + shift of src, a
 * row of width pixels that repeats without end. 0 <= shift < width.
 */
void ff_bb_warp_wrap(const BBDSP *dsp, uint8_t *dst, int count,
                     const uint8_t *src, int width, int shift, int step);

#endif /* AVFILTER_BATTLEBG_WARP_H */
