/*
 * A strip's subsampled planes: the mean over the luma pixels covered
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>

#include "strip.h"
#include "taps.h"

/**
 * For one or two luma rows with shifts x, which read the same source row, point
 * src[r] at the chroma under each pair's left pixel and src[r + 2] the right.
 */
static BB_ALWAYS_INLINE void open_pairs(const BBSource *source, uint8_t *scratch,
                                        int count, int y, const int *x, int rows,
                                        const uint8_t **src)
{
    const ptrdiff_t step = source->plane.step;
    const int first      = BB_MIN(x[0], x[rows - 1]) >> 1;
    const int last       = (BB_MAX(x[0], x[rows - 1]) + 1) >> 1;
    const int size       = count + last - first;
    const uint8_t *window[2];

    /* Past the edge of an odd width, even and odd positions part company. */
    window[0] = window[1] = ff_bb_warp_window(source, scratch, size, y, 2 * first, 1);
    if (source->width & 1)
        window[1] = ff_bb_warp_window(source, scratch + ff_bb_window_size(&source->plane, count),
                                      size, y, 2 * first + 1, 1);

    for (int r = 0; r < rows; r++) {
        src[r]     = window[x[r] & 1] + ((x[r] >> 1) - first) * step;
        src[r + 2] = window[~x[r] & 1] + (((x[r] + 1) >> 1) - first) * step;
    }
}

static inline int chroma_row(const BBRow *row, int log2_h)
{
    return row->y >> log2_h; // BB_OUTSIDE stays what it is
}

void ff_bb_strip_plain_chroma(const BBStrip *strip, const BBImage *dst)
{
    const BBScene *const scene = strip->scene;
    const BBPlane *const plane = &scene->format.plane[1];
    const int width            = scene->out.width;
    const int count            = (width + 1) >> 1;
    const ptrdiff_t size       = (ptrdiff_t)(width >> 1) * plane->step;
    const int low_mask         = (1 << plane->low_bits) - 1;
    const BBDSP *const dsp     = ff_bb_dsp_for(scene->dsp, size);
    /* A lone row counts twice. */
    const int upper = strip->owner[0], lower = strip->owner[strip->rows - 1];
    const BBRow *const a = &scene->layer[upper].plan[strip->y];
    const BBRow *const b = &scene->layer[lower].plan[strip->y + strip->rows - 1];
    const int x[2] = { a->x, b->x };
    const int y[2] = { chroma_row(a, plane->log2_h), chroma_row(b, plane->log2_h) };
    const bool shared = upper == lower && y[0] == y[1] && abs(x[0] - x[1]) < BB_WINDOW_SPREAD;

    for (int p = 1; p <= strip->last_chroma; p++) {
        const uint8_t *src[4]; // left pixels of both rows, then right ones

        if (shared) {
            open_pairs(&strip->source[upper][p], strip->windows, count, y[0], x, 2, src);
        } else {
            open_pairs(&strip->source[upper][p], strip->windows, count, y[0], x, 1, src);
            open_pairs(&strip->source[lower][p], strip->windows + 2 * ff_bb_window_size(plane, count),
                       count, y[1], x + 1, 1, src + 1);
        }

        if (src[0] == src[2] && src[1] == src[3])
            dsp->mean2[plane->sample](dst->data[p], src, size, low_mask);
        else
            dsp->mean4[plane->sample](dst->data[p], src, size, low_mask);

        if (width & 1)
            ff_bb_dsp_c.mean2[plane->sample](dst->data[p] + size,
                                             (const uint8_t *[]){ src[0] + size, src[1] + size },
                                             plane->step, low_mask);
    }
}

/** Point src at each tap's first sample, and return the scratch left. */
static uint8_t *open_taps(const BBStrip *strip, const BBTaps *taps, int nb_taps,
                          int p, int count, const uint8_t **src)
{
    const BBPlane *const plane = &strip->scene->format.plane[p];
    const uint8_t *start[BB_MAX_TAPS];
    uint8_t *scratch = strip->windows;

    for (int n = 0; n < taps->nb_windows; n++) {
        const BBWindow *const w = &taps->window[n];

        start[n] = ff_bb_warp_window(&strip->source[w->layer][p], scratch, count + w->last - w->first,
                                     w->y, w->first * (1 << plane->log2_w) + w->phase, plane->log2_w);
        scratch += ff_bb_window_size(plane, count);
    }
    for (int n = 0; n < nb_taps; n++) {
        const BBTap tap = taps->tap[n];

        src[n] = start[tap.window] + (ptrdiff_t)(tap.shift - taps->window[tap.window].first) * plane->step;
    }
    return scratch;
}

/** Draw count samples from the first on, each over cover luma columns. */
static void draw_columns(const BBStrip *strip, const BBImage *dst, int first, int count, int cover)
{
    const BBScene *const scene = strip->scene;
    const BBPlane *const plane = &scene->format.plane[1];
    const int x                = first << plane->log2_w;
    int painted[BB_MAX_SUBSAMPLING], nb_painted = 0, nb_taps;
    BBTaps taps;

    ff_bb_taps_start(&taps, scene);
    for (int r = 0; r < strip->rows; r++) {
        const BBLayer *const layer = &scene->layer[strip->owner[r]];

        if (layer->bands)
            painted[nb_painted++] = r;
        else
            ff_bb_taps_add_row(&taps, strip->owner[r], &layer->plan[strip->y + r], x, cover);
    }

    /* Each pixel of a painted row adds the colour of its band. */
    nb_taps = taps.mean.count;
    while (taps.mean.count < nb_taps + nb_painted * cover)
        taps.mean.weight[taps.mean.count++] = BB_MEAN_PART;
    ff_bb_mean_prepare(&taps.mean, plane, strip->rows * cover);

    for (int p = 1; p <= strip->last_chroma; p++) {
        const uint8_t *src[BB_MAX_TAPS + 1];
        uint8_t *scratch = open_taps(strip, &taps, nb_taps, p, count, src);

        for (int i = 0; i < nb_painted * cover; i++) {
            ff_bb_strip_paint(strip, painted[i / cover], p, scratch, count, x + i % cover);
            src[nb_taps + i] = scratch;
            scratch += ff_bb_window_size(plane, count);
        }
        ff_bb_mean(scene->dsp, &scene->format, p, dst->data[p] + (ptrdiff_t)first * plane->step,
                   count, src, &taps.mean);
    }
}

void ff_bb_strip_any_chroma(const BBStrip *strip, const BBImage *dst)
{
    const int log2_w = strip->scene->format.log2_chroma_w;
    const int whole  = strip->scene->out.width >> log2_w;
    const int rest   = strip->scene->out.width - (whole << log2_w);

    if (whole)
        draw_columns(strip, dst, 0, whole, 1 << log2_w);
    if (rest)
        draw_columns(strip, dst, whole, 1, rest);
}
