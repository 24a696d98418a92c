/*
 * The fast way to draw a scene that only moves whole pixels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "plain.h"

/** Bytes up to which a mispredicted seam costs more than copy_near does. */
#define SHORT_ROW 2560

bool ff_bb_plain_fits(const BBScene *scene)
{
    const BBPlane *const chroma = &scene->format.plane[1];

    for (int i = 0; i < scene->params.layers; i++)
        if (scene->layer[i].bands)
            return false;
    return scene->params.interp == BB_INTERP_NEAREST &&
           (!ff_bb_plane_is_subsampled(chroma) ||
            (chroma->log2_w == 1 && chroma->log2_h <= 1 &&
             chroma->sample <= BB_SAMPLE_U16));
}

static BB_ALWAYS_INLINE void draw_row(const BBSource *source, const BBRow *row,
                                      uint8_t *dst, uint8_t *scratch)
{
    if (abs(row->x) < source->near_wrap && source->size <= SHORT_ROW) {
        const uint8_t *const src = source->data + row->y * source->stride;
        BBNear shifts;

        shifts.before   = src + source->size - BB_NEAR;
        shifts.after    = src;
        shifts.shift[0] = (ptrdiff_t)row->x * source->plane.step;
        source->dsp->copy_near(dst, src, source->size, 0, &shifts);
    } else if (source->overwritten) {
        ff_bb_warp_in_place(source, dst, row->y, row->x, scratch);
    } else {
        ff_bb_warp_row(source, dst, row->y, row->x);
    }
}

/** The two luma rows over a row of chroma. A lone row counts twice. */
typedef struct Pair {
    const BBSource *planes[2]; ///< of each row's layer
    int x[2];                  ///< shifts, in luma pixels
    int y[2];                  ///< source rows of chroma
} Pair;

/** Whether both rows read one source row, with shifts of under limit. */
static inline bool is_close(const Pair *pair, int limit)
{
    return pair->planes[0] == pair->planes[1] && pair->y[0] == pair->y[1] &&
           abs(pair->x[0]) < limit && abs(pair->x[1]) < limit;
}

/**
 * A sample covers a left and a right luma pixel. For the rows from first to
 * last, which read one source row, point src[r] at the chroma under the left
 * pixels and src[r + 2] at that under the right ones.
 */
static inline void open_rows(const Pair *pair, int p, int first, int last,
                             uint8_t *scratch, size_t window_size,
                             const uint8_t *src[4])
{
    const BBSource *const source = &pair->planes[first][p];
    const int y                  = pair->y[first];
    const int low                = BB_MIN(pair->x[first], pair->x[last]) >> 1;
    const int high = (BB_MAX(pair->x[first], pair->x[last]) + 1) >> 1;
    const uint8_t *window[2];

    /* Past the edge of an odd width, odd positions differ from even ones. */
    window[0] = window[1] = ff_bb_warp_window(source, scratch, y, low, high, 0);
    if (source->width & 1)
        window[1] = ff_bb_warp_window(source, scratch + window_size, y, low,
                                      high, 1);

    for (int r = first; r <= last; r++) {
        const int left = pair->x[r], right = left + 1;

        src[r] = window[left & 1] + ((left >> 1) - low) * source->plane.step;
        src[r + 2] = window[right & 1] +
                     ((right >> 1) - low) * source->plane.step;
    }
}

static void draw_any_pair(const BBStrip *strip, const Pair *pair, int p,
                          uint8_t *dst)
{
    const BBPlane *const plane = &pair->planes[0][p].plane;
    const int width            = strip->scene->out.width;
    const ptrdiff_t size       = (ptrdiff_t)(width >> 1) * plane->step;
    const int low_mask         = plane->low_mask;
    const BBDSP *const dsp     = ff_bb_dsp_for(strip->scene->dsp, size);
    const size_t window        = strip->chroma_window;
    const uint8_t *src[4];

    if (is_close(pair, BB_WINDOW_SPREAD)) {
        open_rows(pair, p, 0, 1, strip->windows, window, src);
    } else {
        open_rows(pair, p, 0, 0, strip->windows, window, src);
        open_rows(pair, p, 1, 1, strip->windows + 2 * window, window, src);
    }

    if (src[0] == src[2] && src[1] == src[3])
        dsp->mean2[plane->sample](dst, src, size, low_mask);
    else
        dsp->mean4[plane->sample](dst, src, size, low_mask);

    if (width & 1) {
        const uint8_t *const left[] = { src[0] + size, src[1] + size };

        ff_bb_dsp_c.mean2[plane->sample](dst + size, left, plane->step, low_mask);
    }
}

static BB_ALWAYS_INLINE void draw_unshifted_pair(const Pair *pair, int p,
                                                 uint8_t *dst)
{
    const BBSource *const source = &pair->planes[0][p];
    const uint8_t *const src[]   = { source->data + pair->y[0] * source->stride,
                                     source->data + pair->y[1] * source->stride };

    source->dsp->mean2[source->plane.sample](dst, src, source->size,
                                             source->plane.low_mask);
}

static BB_ALWAYS_INLINE void draw_near_pair(const Pair *pair, int p,
                                            uint8_t *dst, uint8_t *scratch)
{
    const BBSource *const source = &pair->planes[0][p];
    const ptrdiff_t step = source->plane.step, size = source->size;
    const uint8_t *row = source->data + pair->y[0] * source->stride;
    BBNear shifts;

    if (source->overwritten) {
        source->dsp->copy(scratch + 2 * BB_NEAR, row, size);
        row = scratch + 2 * BB_NEAR;
    }
    shifts.before = row + size - BB_NEAR;
    shifts.after  = row;
    if (source->edge != BB_EDGE_WRAP) {
        ff_bb_warp_margin(source, scratch, row, BB_NEAR, false);
        ff_bb_warp_margin(source, scratch + BB_NEAR, row, BB_NEAR, true);
        shifts.before = scratch;
        shifts.after  = scratch + BB_NEAR;
    }
    for (int r = 0; r < 2; r++) {
        shifts.shift[r]     = (pair->x[r] >> 1) * step;
        shifts.shift[r + 2] = ((pair->x[r] + 1) >> 1) * step;
    }
    source->dsp->mean4_near[source->plane.sample](dst, row, size,
                                                  source->plane.low_mask,
                                                  &shifts);
}

enum Way { WAY_UNSHIFTED, WAY_NEAR, WAY_ANY };

/** @param limit see near_limit() */
static inline enum Way fastest_way(const Pair *pair, int limit)
{
    if (!limit || pair->y[0] == BB_OUTSIDE || pair->y[1] == BB_OUTSIDE)
        return WAY_ANY;
    if (!pair->x[0] && !pair->x[1] && !pair->planes[0]->overwritten)
        return WAY_UNSHIFTED;
    return is_close(pair, limit) ? WAY_NEAR : WAY_ANY;
}

static BB_ALWAYS_INLINE void draw_pair(const BBStrip *strip, const Pair *pair,
                                       enum Way way, int p, uint8_t *dst)
{
    if (way == WAY_NEAR)
        draw_near_pair(pair, p, dst, strip->windows);
    else if (way == WAY_UNSHIFTED)
        draw_unshifted_pair(pair, p, dst);
    else
        draw_any_pair(strip, pair, p, dst);
}

/** Luma, and alpha if there is any. */
static BB_ALWAYS_INLINE void draw_full_planes(const BBStrip *strip,
                                              const BBSource *planes,
                                              const BBRow *row,
                                              const BBImage *dst, int y)
{
    const int alpha = strip->full[1];

    draw_row(planes, row, ff_bb_image_row(dst, 0, y), strip->windows);
    if (alpha)
        draw_row(&planes[alpha], row, ff_bb_image_row(dst, alpha, y),
                 strip->windows);
}

/** Luma shifts below this are near for a chroma plane; 0 if none is. */
static inline int near_limit(const BBSource *chroma)
{
    const bool fits = chroma->reach && chroma->size >= BB_NEAR_MIN_SIZE;

    return fits ? 2 * BB_NEAR / chroma->plane.step + 1 : 0;
}

static BB_ALWAYS_INLINE void draw_subsampled(const BBStrip *strip,
                                             const BBImage *dst, int log2_h)
{
    const int owner[]        = { strip->owner[0], strip->owner[log2_h] };
    const BBRow *const upper = strip->scene->layer[owner[0]].plan + strip->y;
    const BBRow *const lower = strip->scene->layer[owner[1]].plan + strip->y;
    const BBSource *const chroma = &strip->source[owner[0]][1];
    const int limit = owner[0] == owner[1] ? near_limit(chroma) : 0;

    for (int y = 0; y < strip->rows; y += 1 << log2_h) {
        const bool lone      = !log2_h || y + 1 == strip->rows;
        const BBRow *const a = &upper[y];
        const BBRow *const b = lone ? a : &lower[y + 1];

        const Pair pair = {
            .planes = { strip->source[owner[0]], strip->source[owner[!lone]] },
            .x      = { a->x, b->x },
            .y      = { a->y >> log2_h, b->y >> log2_h },
        };
        const enum Way way = fastest_way(&pair, limit);

        /* Luma waits for memory and chroma computes: in turns, they overlap. */
        draw_full_planes(strip, pair.planes[0], a, dst, y);
        draw_pair(strip, &pair, way, 1, ff_bb_image_row(dst, 1, y >> log2_h));
        if (!lone)
            draw_full_planes(strip, pair.planes[1], b, dst, y + 1);
        if (strip->last_chroma == 2)
            draw_pair(strip, &pair, way, 2, ff_bb_image_row(dst, 2, y >> log2_h));
    }
}

void ff_bb_plain_draw(BBStrip *strip, const BBImage *dst)
{
    const BBScene *const scene = strip->scene;
    const BBRow *const plan    = scene->layer[strip->owner[0]].plan + strip->y;

    if (scene->format.log2_chroma_h) {
        draw_subsampled(strip, dst, 1);
    } else if (scene->format.log2_chroma_w) {
        draw_subsampled(strip, dst, 0);
    } else {
        for (int p = 0; p < strip->nb_full; p++)
            for (int y = 0; y < strip->rows; y++)
                draw_row(&strip->source[strip->owner[0]][p], &plan[y],
                         ff_bb_image_row(dst, p, y), strip->windows);
    }
}
