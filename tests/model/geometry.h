/*
 * The model's geometry: where an output pixel comes from.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_MODEL_GEOMETRY_H
#define TESTS_MODEL_GEOMETRY_H

#include "look.h"
#include "picture.h"

enum { OUTSIDE = -1 };

/* In pixels; whole unless the look is linear. */
typedef struct Shift {
    double x, y;
} Shift;

/* Whether a row counts as an odd line, for interlacing and interleaving. */
bool is_odd(const Look *look, int row);

/* Whether a layer's shifts may differ along a row. */
bool is_turned(const Look *look, const Layer *layer);

/* For a pixel of a layer's screen. Where there are fields, y counts one's rows. */
Shift shift_of(const Look *look, const Layer *layer, const Picture *picture,
               int x, int y);

/* position + shift under the edge rule, or OUTSIDE. The shift is whole. */
int locate(int edge, int position, double shift, int size);

#endif
