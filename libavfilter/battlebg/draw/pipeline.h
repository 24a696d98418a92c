/*
 * The pipeline that draws any scene in any format: read, sample, paint, mix, store
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_PIPELINE_H
#define AVFILTER_BATTLEBG_DRAW_PIPELINE_H

#include "source.h"

/** Bytes of scratch memory for one thread, whatever the options. */
size_t ff_bb_pipeline_scratch_size(const BBFormat *format, int width);

/**
 * Draw the output's rows from top, where a strip begins, up to bottom.
 *
 * @param scratch starts on a cache line
 */
void ff_bb_pipeline_draw(const BBScene *scene, const BBDSP *dsp,
                         const BBImage *out, int top, int bottom,
                         uint8_t *scratch);

#endif /* AVFILTER_BATTLEBG_DRAW_PIPELINE_H */
