/*
 * What lies beyond a picture's edge
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_EDGE_H
#define AVFILTER_BATTLEBG_BASE_EDGE_H

#include "maths.h"
#include "params.h"

#define BB_OUTSIDE (-1)

/** Pixels after which a picture of this size repeats, or 0 if it does not. */
static inline int ff_bb_edge_period(enum BBEdge edge, int size)
{
    return edge == BB_EDGE_WRAP ? size : edge == BB_EDGE_MIRROR ? 2 * size : 0;
}

/** The pixel that shows at a position along one axis, or BB_OUTSIDE. */
static inline int ff_bb_edge_pixel(enum BBEdge edge, int position, int size)
{
    if (position >= 0 && position < size)
        return position;

    switch (edge) {
    case BB_EDGE_WRAP:
        return ff_bb_mod(position, size);
    case BB_EDGE_MIRROR:
        position = ff_bb_mod(position, 2 * size);
        return BB_MIN(position, 2 * size - 1 - position);
    case BB_EDGE_SMEAR:
        return position < 0 ? 0 : size - 1;
    default:
        return BB_OUTSIDE;
    }
}

static inline int ff_bb_horizon_row(double horizon, int height)
{
    return horizon < 1 ? (int)(horizon * height + 0.5) : height;
}

/**
 * The row that shows at a position, in a picture that is mirrored from a fraction
 * of its height down; or BB_OUTSIDE.
 */
static inline int ff_bb_edge_row(enum BBEdge edge, int position, int height,
                                 double horizon)
{
    const int y      = ff_bb_edge_pixel(edge, position, height);
    const int mirror = ff_bb_horizon_row(horizon, height);

    return y < mirror ? y : ff_bb_edge_pixel(edge, 2 * mirror - 1 - y, height);
}

/** The same for a position that counts the rows of one field, 0 or 1. */
static inline int ff_bb_edge_field_row(enum BBEdge edge, int position,
                                       int field, int height, double horizon)
{
    const int y = ff_bb_edge_row(edge, position, (height + 1 - field) / 2,
                                 horizon);

    return y == BB_OUTSIDE ? y : 2 * y + field;
}

#endif /* AVFILTER_BATTLEBG_BASE_EDGE_H */
