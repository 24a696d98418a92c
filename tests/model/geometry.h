/*
 * The model's geometry: where an output pixel comes from.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_MODEL_GEOMETRY_H
#define TESTS_MODEL_GEOMETRY_H

#include "look.h"

enum { OUTSIDE = -1 };

/* In pixels; whole unless the look is linear. */
typedef struct Shift {
    double x, y;
} Shift;

/* Whether a row counts as an odd line, for interlacing and interleaving. */
bool is_odd(const Look *look, int row);

/* For an output row of a layer whose picture is w by h. */
Shift shift_of(const Look *look, const Layer *layer, int w, int h, int row);

/* position + shift under the edge rule, or OUTSIDE. The shift is whole. */
int locate(int edge, int position, double shift, int size);

#endif
