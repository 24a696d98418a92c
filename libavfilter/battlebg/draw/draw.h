/*
 * Drawing a scene on the processor, in slices
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_DRAW_H
#define AVFILTER_BATTLEBG_DRAW_DRAW_H

#include "../base/scene.h"
#include "../dsp/dsp.h"

/** Bytes of scratch memory that one slice needs. */
size_t ff_bb_draw_scratch_size(const BBScene *scene);

/** Whether the output may be the first layer's picture itself. */
bool ff_bb_draw_fits_in_place(const BBScene *scene);

/** How many slices are worth a thread each: at least 1. */
int ff_bb_draw_useful_slices(const BBScene *scene, bool in_place);

/**
 * Draw one of nb_slices bands of the output. Slices may run at the same time,
 * each with its own scratch.
 */
void ff_bb_draw_slice(const BBScene *scene, const BBDSP *dsp, const BBImage *out,
                      int slice, int nb_slices, uint8_t *scratch);

#endif /* AVFILTER_BATTLEBG_DRAW_DRAW_H */
