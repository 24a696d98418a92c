/*
 * Which shifted source rows a row of chroma is the mean of
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "taps.h"

static inline int window_for(BBTaps *taps, int layer, int y, int phase, int shift)
{
    for (int n = 0; n < taps->nb_windows; n++) {
        BBWindow *const w = &taps->window[n];
        const int first   = BB_MIN(w->first, shift);
        const int last    = BB_MAX(w->last, shift + 1);

        if (w->y == y && w->layer == layer && w->phase == phase &&
            last - first <= BB_WINDOW_SPREAD)
            return n;
    }
    taps->window[taps->nb_windows] = (BBWindow){ layer, y, phase, shift, shift };
    return taps->nb_windows++;
}

static inline void add_tap(BBTaps *taps, int window, int shift, uint32_t weight)
{
    BBWindow *const w = &taps->window[window];

    if (!weight)
        return;
    for (int n = 0; n < taps->mean.count; n++) {
        if (taps->tap[n].window == window && taps->tap[n].shift == shift) {
            taps->mean.weight[n] += weight;
            return;
        }
    }
    w->first                              = BB_MIN(w->first, shift);
    w->last                               = BB_MAX(w->last, shift);
    taps->tap[taps->mean.count]           = (BBTap){ window, shift };
    taps->mean.weight[taps->mean.count++] = weight;
}

/** Add one source row, sampled at luma positions from x + frac_x on. */
static BB_ALWAYS_INLINE void add_source_row(BBTaps *taps, int layer, int y,
                                            int x, uint32_t frac_x, int cover,
                                            uint32_t weight)
{
    const int log2      = taps->scene->format.log2_chroma_w;
    const int mask      = (1 << log2) - 1;
    const uint32_t next = (uint32_t)((uint64_t)weight * frac_x >> BB_FRAC_BITS);

    if (y != BB_OUTSIDE)
        y >>= taps->scene->format.log2_chroma_h;

    if (cover > mask && !(taps->scene->layer[layer].picture.width & mask)) {
        /* Edges fall between samples, so the pixels share two samples. */
        const int window    = window_for(taps, layer, y, 0, x >> log2);
        const uint32_t late = (uint32_t)(x & mask) * weight + next;

        add_tap(taps, window, x >> log2, (uint32_t)cover * weight - late);
        add_tap(taps, window, (x >> log2) + 1, late);
        return;
    }

    for (int i = 0; i < cover + (next != 0); i++) {
        const int shift  = (x + i) >> log2;
        const int window = window_for(taps, layer, y, (x + i) & mask, shift);

        add_tap(taps, window, shift,
                i == 0       ? weight - next
                : i == cover ? next
                             : weight);
    }
}

void ff_bb_taps_add_row(BBTaps *taps, int layer, const BBRow *row, int x,
                        int cover)
{
    const uint32_t below = row->frac_y * (BB_MEAN_PART >> BB_FRAC_BITS);

    add_source_row(taps, layer, row->y, x + row->x, row->frac_x, cover,
                   BB_MEAN_PART - below);
    if (below)
        add_source_row(taps, layer, row->y_next, x + row->x, row->frac_x, cover,
                       below);
}
