/*
 * Colours that flow: the table of a smooth layer
 *
 * A step of the cycling moves each contour on by one band, so part of a step moves
 * it part of the way. A fine level has the mean colour of about a pixel around it,
 * which is what gives contours clean edges.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../base/maths.h"
#include "flow.h"
#include "pattern.h"

/** Blue, green and red, each times its alpha, and then that alpha: sums of colours. */
typedef double Light __attribute__((vector_size(4 * sizeof(double))));

static void add(Light *sum, uint32_t color, double weight)
{
    if (weight > 0)
        *sum += (Light){ color & 0xFF, color >> 8 & 0xFF, color >> 16 & 0xFF,
                         1 } *
                (weight * (0xFF - (color >> 24)));
}

/** Add up the colours between two fine levels, as real numbers. Past its ends a palette repeats. */
static void add_between(Light *sum, const BBFlow *flow, double from, double to,
                        double weight)
{
    const double low  = from * flow->count / BB_MAX_COLORS,
                 high = to * flow->count / BB_MAX_COLORS;

    weight /= high - low;
    for (int band = (int)ff_bb_floor(low); band < high; band++) {
        const int i         = ff_bb_mod(band, flow->count);
        const bool is_above = flow->comes_from_above;
        const double border = band +
                              (is_above ? 1 - flow->part[i] : flow->part[i]);

        add(sum, is_above ? flow->now[i] : flow->next[i],
            weight * (BB_MIN(border, high) - BB_MAX(band, low)));
        add(sum, is_above ? flow->next[i] : flow->now[i],
            weight * (BB_MIN(band + 1, high) - BB_MAX(border, low)));
    }
}

static uint32_t color_of(const Light *sum)
{
    const double scale = (*sum)[3] > 0 ? 1 / (*sum)[3] : 0;
    uint32_t color     = (uint32_t)(0xFF - lrint((*sum)[3])) << 24;

    for (int c = 0; c < 3; c++)
        color |= (uint32_t)lrint((*sum)[c] * scale) << 8 * c;
    return color;
}

static void paint_outline(uint32_t table[BB_MAX_COLORS], const BBFlow *flow)
{
    const double stretch = (double)(BB_MAX_COLORS - BB_FINE_LEVELS) /
                           BB_MARK_PLACES;

    for (int i = 0; i < BB_MAX_COLORS; i++) {
        const double cover = ff_bb_mark_cover(i);
        const double place = BB_FINE_LEVELS + ff_bb_mark_place(i) * stretch;
        Light sum          = { 0 };

        add_between(&sum, flow, 0, BB_FINE_LEVELS, 1 - cover);
        add_between(&sum, flow, place, place + stretch, cover);
        table[i] = color_of(&sum);
    }
}

void ff_bb_flow_paint(uint32_t table[BB_MAX_COLORS], const BBFlow *flow,
                      enum BBPattern pattern, double softness)
{
    if (ff_bb_pattern_has_ground(pattern)) {
        paint_outline(table, flow);
        return;
    }
    for (int i = 0; i < BB_MAX_COLORS; i++) {
        const double from = i + 0.5 - softness / 2, to = from + softness;
        Light sum = { 0 };

        /* A pattern's levels are a ring, but a picture's black does not border its white. */
        add_between(&sum, flow, pattern ? from : fmax(from, 0),
                    pattern ? to : fmin(to, BB_MAX_COLORS), 1);
        table[i] = color_of(&sum);
    }
}
