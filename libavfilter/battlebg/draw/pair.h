/*
 * The row of chroma under two luma rows that are shifted by whole pixels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_PAIR_H
#define AVFILTER_BATTLEBG_DRAW_PAIR_H

#include "window.h"

/** Windows of scratch that a pair takes: two for each row. */
#define BB_PAIR_WINDOWS 4

/**
 * A sample covers a left and a right pixel of each row, so it is the mean of
 * four taps. A lone row counts twice.
 */
typedef struct BBPair {
    const BBSource *planes[2]; ///< of each row's layer
    int x[2];                  ///< shifts, in luma pixels
    int y[2];                  ///< source rows of chroma
    int next_y; ///< of the pair to come, in the first row's layer
    bool odd;   ///< whether the output's width is odd
    uint8_t *scratch;
    size_t window; ///< bytes of scratch for one
} BBPair;

/** Where the taps are read. */
enum BBPairWay {
    BB_PAIR_UNSHIFTED, ///< in the picture
    BB_PAIR_RING,      ///< in one row, unrolled
    BB_PAIR_TWO_RINGS,
    BB_PAIR_WINDOWED, ///< for any edge and size
};

static inline bool ff_bb_pair_shares_row(const BBPair *pair)
{
    return pair->planes[0] == pair->planes[1] && pair->y[0] == pair->y[1];
}

/*
 * The next two functions open rows first to last, which share a source row.
 * They point tap[r] at the left tap of row r, and tap[r + 2] at the right one.
 */

static BB_ALWAYS_INLINE void ff_bb_pair_unroll(const BBPair *pair, int p,
                                               int first, int last,
                                               const uint8_t *tap[4])
{
    const BBSource *const source = &pair->planes[first][p];
    const uint8_t *const row     = ff_bb_source_row(source, pair->y[first]);
    const ptrdiff_t step         = pair->planes[0][1].plane.step;
    const int low                = BB_MIN(pair->x[first], pair->x[last]) >> 1;
    const int high      = (BB_MAX(pair->x[first], pair->x[last]) + 1) >> 1;
    uint8_t *const ring = pair->scratch + 2 * (size_t)first * pair->window +
                          ff_bb_window_margin(pair->planes[0][1].size);

    source->dsp->unroll(ring, row, source->size, -low * step, high * step);
    /* The last sample of an odd width covers one pixel, so every other
     * position wraps without meeting it. */
    if (pair->odd)
        source->dsp->unroll(ring + pair->window, row, source->size - step,
                            -low * step, high * step);

    /* The second plane goes where the first was, so its taps are the same. */
    for (int r = first; r <= last && p == 1; r++) {
        for (int side = 0; side < 2; side++) {
            const int x = pair->x[r] + side;

            tap[r + 2 * side] = ring + (x >> 1) * step;
            if (pair->odd)
                tap[r + 2 * side] += (size_t)((x & 1) ^ (x < 0)) * pair->window;
        }
    }
}

static BB_ALWAYS_INLINE void ff_bb_pair_window(const BBPair *pair, int p,
                                               int first, int last,
                                               const uint8_t *tap[4])
{
    const BBSource *const source = &pair->planes[first][p];
    uint8_t *const scratch = pair->scratch + 2 * (size_t)first * pair->window;
    const int y            = pair->y[first];
    const int low          = BB_MIN(pair->x[first], pair->x[last]) >> 1;
    const int high         = (BB_MAX(pair->x[first], pair->x[last]) + 1) >> 1;
    const uint8_t *window[2];

    /* Past the edge of an odd width, odd positions differ from even ones. */
    window[0] = window[1] = ff_bb_window_open(source, scratch, y, low, high, 0);
    if (source->width & 1)
        window[1] = ff_bb_window_open(source, scratch + pair->window, y, low,
                                      high, 1);

    for (int r = first; r <= last; r++) {
        for (int side = 0; side < 2; side++) {
            const int x = pair->x[r] + side;

            tap[r + 2 * side] = window[x & 1] + (ptrdiff_t)((x >> 1) - low) *
                                                    source->plane.step;
        }
    }
}

/** Make plane p ready to draw. Plane 1 comes first, and 2 takes its scratch. */
static BB_ALWAYS_INLINE void ff_bb_pair_open(const BBPair *pair,
                                             enum BBPairWay way, int p,
                                             const uint8_t *tap[4])
{
    if (way == BB_PAIR_UNSHIFTED) {
        for (int r = 0; r < 2; r++)
            tap[r] = tap[r + 2] = ff_bb_source_row(&pair->planes[r][p],
                                                   pair->y[r]);
    } else if (way == BB_PAIR_RING) {
        ff_bb_pair_unroll(pair, p, 0, 1, tap);
    } else if (way == BB_PAIR_TWO_RINGS) {
        ff_bb_pair_unroll(pair, p, 0, 0, tap);
        ff_bb_pair_unroll(pair, p, 1, 1, tap);
    } else if (ff_bb_pair_shares_row(pair) &&
               abs(pair->x[0] - pair->x[1]) < BB_WINDOW_SPREAD) {
        ff_bb_pair_window(pair, p, 0, 1, tap);
    } else {
        ff_bb_pair_window(pair, p, 0, 0, tap);
        ff_bb_pair_window(pair, p, 1, 1, tap);
    }
}

/** Whether the taps are equal in twos. The middle two are then one of each. */
static inline bool ff_bb_pair_has_two_taps(const uint8_t *const tap[4])
{
    return (tap[0] == tap[2] && tap[1] == tap[3]) ||
           (tap[0] == tap[1] && tap[2] == tap[3]);
}

static BB_ALWAYS_INLINE void ff_bb_pair_draw(const BBPair *pair,
                                             enum BBPairWay way, int p,
                                             uint8_t *dst,
                                             const uint8_t *const tap[4])
{
    const BBSource *const source = &pair->planes[0][p];
    const int next_y = way == BB_PAIR_WINDOWED ? BB_MAX(pair->next_y, 0)
                                               : pair->next_y;
    const uint8_t *const next  = ff_bb_source_row(source, next_y);
    const BBPlane *const plane = &source->plane;
    const ptrdiff_t size       = source->size - (pair->odd ? plane->step : 0);
    const BBDSP *const dsp     = way == BB_PAIR_WINDOWED
                                     ? ff_bb_dsp_for(source->dsp, size)
                                     : source->dsp;

    if (way == BB_PAIR_UNSHIFTED || ff_bb_pair_has_two_taps(tap))
        dsp->mean2[plane->sample](dst, tap + 1, size, plane->low_mask, next);
    else
        dsp->mean4[plane->sample](dst, tap, size, plane->low_mask, next);

    if (pair->odd) {
        const uint8_t *const left[] = { tap[0] + size, tap[1] + size };

        ff_bb_dsp_c.mean2[plane->sample](dst + size, left, plane->step,
                                         plane->low_mask, next);
    }
}

#endif /* AVFILTER_BATTLEBG_DRAW_PAIR_H */
