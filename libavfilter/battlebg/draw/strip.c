/*
 * Drawing a strip: the rows that share one row of chroma
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "strip.h"
#include "mean.h"

static size_t band_size(int width)
{
    return ff_bb_scratch_align((size_t)width + 1);
}

size_t ff_bb_strip_scratch_size(const BBFormat *format, int width)
{
    size_t windows = 0;

    for (int p = 0; p < format->nb_planes; p++) {
        const BBPlane *const plane = &format->plane[p];
        const int count            = ff_bb_subsampled(width, plane->log2_w);
        /* Each luma row reads two rows, from each position within a sample
         * and from one more. */
        const size_t most = (size_t)2 * ((1U << plane->log2_w) + 1)
                            << plane->log2_h;

        windows = BB_MAX(windows, most * ff_bb_window_size(plane, count));
    }
    return windows + (BB_MAX_SUBSAMPLING + 1) * band_size(width);
}

static BBSource source_of(const BBScene *scene, const BBLayer *layer, int p)
{
    const BBImage *const picture = &layer->picture;
    const bool expand            = picture->palette &&
                        scene->format.model != BB_MODEL_INDEXED;
    const BBPlane *const plane = &scene->format.plane[p];
    const int count = ff_bb_subsampled(scene->out.width, plane->log2_w);

    BBSource source = {
        .dsp         = scene->dsp,
        .data        = picture->data[p],
        .stride      = picture->stride[p],
        .colors      = expand ? layer->colors : NULL,
        .width       = picture->width,
        .edge        = layer->edge,
        .overwritten = picture->data[p] == scene->out.data[p],
        .count       = count,
        .size        = (ptrdiff_t)count * plane->step,
        .reach = !expand && picture->width == count << plane->log2_w ? count : 0,
        .plane = *plane,
    };

    /* A sample to spare, for the last one of an odd width. */
    source.is_ring = !expand && picture->width == scene->out.width &&
                     source.edge == BB_EDGE_WRAP &&
                     source.size >= BB_DSP_MIN_SIZE + plane->step;
    source.least_margin = BB_MIN(count, BB_DSP_MIN_SIZE / plane->step);
    return source;
}

void ff_bb_strip_init(BBStrip *strip, const BBScene *scene, uint8_t *scratch)
{
    const size_t band = band_size(scene->out.width);

    *strip         = (BBStrip){ .scene = scene };
    strip->windows = scratch + (BB_MAX_SUBSAMPLING + 1) * band;

    for (int p = 0; p < scene->format.nb_planes; p++) {
        if (ff_bb_plane_is_subsampled(&scene->format.plane[p]))
            strip->last_chroma = p;
        else
            strip->full[strip->nb_full++] = p;
        for (int i = 0; i < scene->params.layers; i++)
            strip->source[i][p] = source_of(scene, &scene->layer[i], p);
    }
    if (strip->last_chroma)
        strip->chroma_window = ff_bb_window_size(&scene->format.plane[1],
                                                 strip->source[0][1].count);
    for (int r = 0; r < BB_MAX_SUBSAMPLING; r++)
        strip->ink[r] = (BBInkRow){
            .dsp    = scene->dsp,
            .format = &scene->format,
            .spare  = scratch,
            .band   = scratch + (size_t)(r + 1) * band,
        };
}

static void warp_bilinear(const BBScene *scene, const BBSource *source, int p,
                          const BBRow *row, const uint8_t *next, uint8_t *dst,
                          uint8_t *scratch)
{
    const int width      = scene->out.width;
    const uint32_t below = row->frac_y * (BB_MEAN_PART >> BB_FRAC_BITS);
    const uint8_t *src[5];
    BBMean mean;

    mean.count = 0;
    for (int i = 0; i < (below ? 2 : 1); i++) {
        const uint32_t weight = i ? below : BB_MEAN_PART - below;
        const uint32_t right  = (uint32_t)((uint64_t)weight * row->frac_x >>
                                          BB_FRAC_BITS);
        const uint8_t *const window =
            ff_bb_window_open(source, scratch, i ? row->y_next : row->y, row->x,
                              row->x + (row->frac_x != 0), 0);

        src[mean.count]           = window;
        mean.weight[mean.count++] = weight - right;
        if (row->frac_x) {
            src[mean.count]           = window + source->plane.step;
            mean.weight[mean.count++] = right;
        }
        scratch += ff_bb_window_size(&source->plane, width);
    }
    ff_bb_mean_prepare(&mean, &source->plane, 1);
    ff_bb_mean(scene->dsp, &scene->format, p, dst, width, src, &mean, next);
}

/** Warp row r of a plane that is not subsampled. */
static BB_ALWAYS_INLINE void warp_full_row(const BBStrip *strip, int r, int p,
                                           uint8_t *dst, uint8_t *scratch)
{
    const BBScene *const scene   = strip->scene;
    const BBSource *const source = &strip->source[strip->owner[r]][p];
    const BBRow *const row = &scene->layer[strip->owner[r]].plan[strip->y + r];

    if (row->frac_x || row->frac_y)
        warp_bilinear(scene, source, p, row, ff_bb_strip_next_row(strip, r, p),
                      dst, scratch);
    else
        ff_bb_warp_row(source, dst, row->y, row->x);
}

/** Undo the painting of the samples that lie beyond a blank edge. */
static void restore_blank(const BBStrip *strip, int r, int p, uint8_t *dst,
                          int count, int x)
{
    const BBLayer *const layer = &strip->scene->layer[strip->owner[r]];
    const BBPlane *const plane = &strip->scene->format.plane[p];
    const BBRow *const row     = &layer->plan[strip->y + r];
    int first, end;

    if (layer->edge != BB_EDGE_BLANK)
        return;

    x += row->x;
    first = ff_bb_clip(ff_bb_subsampled(-x - (row->frac_x != 0), plane->log2_w),
                       0, count);
    end = ff_bb_clip(ff_bb_subsampled(layer->picture.width - x, plane->log2_w),
                     first, count);
    if (row->y == BB_OUTSIDE && (!row->frac_y || row->y_next == BB_OUTSIDE))
        end = first;
    ff_bb_warp_blank(plane, dst, first);
    ff_bb_warp_blank(plane, dst + (ptrdiff_t)end * plane->step, count - end);
}

void ff_bb_strip_paint(const BBStrip *strip, int r, int p, uint8_t *dst,
                       int count, int x)
{
    ff_bb_ink_paint(&strip->ink[r], p, dst, count, x);
    restore_blank(strip, r, p, dst, count, x);
}

/** Draw row r of the planes that are not subsampled, for a layer with bands. */
static void draw_painted_row(BBStrip *strip, int r, const BBImage *dst)
{
    const BBScene *const scene = strip->scene;
    const BBInk *const ink     = &scene->layer[strip->owner[r]].ink;
    const int width            = scene->out.width;

    if (ink->is_packed) {
        uint8_t *const warped = strip->windows;
        uint8_t *const out    = ff_bb_image_row(dst, 0, r);

        warp_full_row(strip, r, 0, warped,
                      warped + ff_bb_window_size(scene->format.plane, width));
        ff_bb_dsp_for(scene->dsp, width)
            ->recolor32(out, warped, (ptrdiff_t)width * 4, &ink->packed);
        restore_blank(strip, r, 0, out, width, 0);
        return;
    }

    strip->ink[r].ink = ink;
    for (int i = 0; i < strip->nb_full; i++) {
        const int p = strip->full[i];

        strip->ink[r].plane[p] = ff_bb_image_row(dst, p, r);
        warp_full_row(strip, r, p, ff_bb_image_row(dst, p, r), strip->windows);
    }
    ff_bb_ink_measure(&strip->ink[r], width);
    for (int i = 0; i < strip->nb_full; i++)
        ff_bb_strip_paint(strip, r, strip->full[i],
                          ff_bb_image_row(dst, strip->full[i], r), width, 0);
}

void ff_bb_strip_draw(BBStrip *strip, const BBImage *dst)
{
    for (int r = 0; r < strip->rows; r++) {
        if (strip->scene->layer[strip->owner[r]].bands) {
            draw_painted_row(strip, r, dst);
            continue;
        }
        for (int i = 0; i < strip->nb_full; i++)
            warp_full_row(strip, r, strip->full[i],
                          ff_bb_image_row(dst, strip->full[i], r),
                          strip->windows);
    }

    if (strip->last_chroma)
        ff_bb_strip_chroma(strip, dst);
}
