/*
 * The plan: where in the picture each output row comes from
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_PLAN_H
#define AVFILTER_BATTLEBG_EFFECT_PLAN_H

#include <stdint.h>

#include "../base/edge.h"
#include "../base/params.h"

/** Fractions of a pixel are in 1 / (1 << BB_FRAC_BITS). */
#define BB_FRAC_BITS 14

/** Output pixel X of the row shows source pixel X + x, under the edge rule. */
typedef struct BBRow {
    int32_t x;      ///< either sign; at most the two widths, or one period
    int32_t y;      ///< a row of the picture, or BB_OUTSIDE
    int32_t y_next; ///< the row after y under the edge rule, if frac_y is not 0
    uint16_t frac_x, frac_y; ///< weight of the next pixel and row
} BBRow;

typedef struct BBGeometry {
    int in_w, in_h;
    int out_w, out_h;
} BBGeometry;

/** The line of the virtual screen that an output row belongs to. */
static inline int ff_bb_line_of_row(int row, int lines, int height)
{
    return lines ? (int)((int64_t)row * lines / height) : row;
}

/** It absorbs timestamps that a container has rounded to milliseconds. */
#define BB_STEP_SLACK 0.125

/** The whole step at a position. */
static inline double ff_bb_step(double position)
{
    return ff_bb_floor(position + BB_STEP_SLACK);
}

/**
 * Write the out_h rows of one layer's plan at time t, in seconds.
 * Neither params->start nor params->loop is applied here.
 *
 * @return 0, or -1 if the layer's own wave gave an unusable number
 */
int ff_bb_plan(BBRow *plan, const BBParams *params, int layer,
               const BBGeometry *geometry, double t);

#endif /* AVFILTER_BATTLEBG_EFFECT_PLAN_H */
