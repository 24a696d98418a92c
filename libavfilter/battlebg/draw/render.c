/*
 * Drawing a prepared scene, a slice at a time
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "render.h"
#include "mix.h"
#include "plain.h"

/** Waking a thread can cost as much as copying this many bytes. */
#define MIN_SLICE_BYTES 6000000
/** Roughly what it costs, in copies, to mix and to paint. */
#define MIXING_COST   2
#define PAINTING_COST 4

static size_t row_size(const BBPlane *plane, int width)
{
    return (size_t)ff_bb_subsampled(width, plane->log2_w) * (size_t)plane->step;
}

/** Bytes for one plane of a strip. */
static size_t strip_plane_size(const BBFormat *format, int p, int width)
{
    const BBPlane *const plane = &format->plane[p];

    return ff_bb_scratch_align(row_size(plane, width))
           << (format->log2_chroma_h - plane->log2_h);
}

size_t ff_bb_render_scratch_size(const BBFormat *format, int width)
{
    size_t size = ff_bb_strip_scratch_size(format, width) +
                  ff_bb_scratch_align(1);

    for (int p = 0; p < format->nb_planes; p++)
        size += BB_MAX_LAYERS * strip_plane_size(format, p, width);
    return size;
}

/** Lay a strip's image out in scratch, and return what follows it. */
static uint8_t *take_image(BBImage *image, const BBFormat *format, int width,
                           uint8_t *scratch)
{
    *image = (BBImage){ .width = width };
    for (int p = 0; p < format->nb_planes; p++) {
        image->data[p]   = scratch;
        image->stride[p] = (ptrdiff_t)ff_bb_scratch_align(
            row_size(&format->plane[p], width));
        scratch += strip_plane_size(format, p, width);
    }
    return scratch;
}

bool ff_bb_render_fits_in_place(const BBScene *scene)
{
    const BBLayer *const layer = &scene->layer[0];

    if (scene->params.layers > 1 || !ff_bb_plain_fits(scene) ||
        layer->picture.width != scene->out.width ||
        layer->picture.height != scene->out.height ||
        (layer->picture.palette && scene->format.model != BB_MODEL_INDEXED))
        return false;

    for (int y = 0; y < scene->out.height; y++)
        if (layer->plan[y].y != y)
            return false;
    return true;
}

int ff_bb_render_useful_slices(const BBScene *scene)
{
    const BBFormat *const format = &scene->format;
    const int nb_strips          = ff_bb_subsampled(scene->out.height,
                                                    format->log2_chroma_h);
    size_t cost                  = 0;

    for (int p = 0; p < format->nb_planes; p++)
        cost += strip_plane_size(format, p, scene->out.width) * (size_t)nb_strips;
    if (scene->params.layers > 1 || scene->params.interp == BB_INTERP_LINEAR)
        cost *= MIXING_COST;
    if (scene->layer[0].bands)
        cost *= PAINTING_COST;
    if (scene->out.data[0] == scene->layer[0].picture.data[0])
        cost /= 2;
    return (int)BB_MAX(BB_MIN(cost / MIN_SLICE_BYTES, (size_t)nb_strips), 1);
}

static void set_owner(BBStrip *strip, int layer)
{
    for (int r = 0; r < BB_MAX_SUBSAMPLING; r++)
        strip->owner[r] = layer;
}

static void interleave_owners(BBStrip *strip)
{
    const int lines  = strip->scene->params.lines;
    const int height = strip->scene->out.height;

    for (int r = 0; r < strip->rows; r++)
        strip->owner[r] = ff_bb_line_of_row(strip->y + r, lines, height) & 1;
}

void ff_bb_render(const BBScene *scene, int slice, int nb_slices,
                  uint8_t *scratch)
{
    const BBFormat *const format = &scene->format;
    const int log2_h             = format->log2_chroma_h;
    const int64_t nb_strips      = ff_bb_subsampled(scene->out.height, log2_h);
    const int first              = (int)(nb_strips * slice / nb_slices);
    const int end                = (int)(nb_strips * (slice + 1) / nb_slices);
    const int top                = first << log2_h;
    const int bottom             = BB_MIN(end << log2_h, scene->out.height);
    const bool two_layers        = scene->params.layers > 1;
    const bool plain             = ff_bb_plain_fits(scene);
    /* The plain way takes a whole slice of one layer at once. */
    const int rows = plain && !two_layers ? bottom - top : 1 << log2_h;
    void (*const draw)(BBStrip *, const BBImage *) = plain ? ff_bb_plain_draw
                                                           : ff_bb_strip_draw;
    BBImage aside[BB_MAX_LAYERS], dst = scene->out;
    BBStrip strip;
    BBMean opacity;

    scratch += ff_bb_scratch_align((uintptr_t)scratch) - (uintptr_t)scratch;
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        scratch = take_image(&aside[i], format, dst.width, scratch);
    ff_bb_strip_init(&strip, scene, scratch);
    ff_bb_mix_weights(&opacity, scene);

    for (strip.y = top; strip.y < bottom; strip.y += rows) {
        strip.rows = BB_MIN(rows, bottom - strip.y);
        for (int p = 0; p < format->nb_planes; p++)
            dst.data[p] = ff_bb_image_row(&scene->out, p,
                                          strip.y >> format->plane[p].log2_h);

        if (two_layers && scene->params.mix == BB_MIX_BLEND) {
            for (int i = 0; i < BB_MAX_LAYERS; i++) {
                set_owner(&strip, i);
                draw(&strip, &aside[i]);
            }
            ff_bb_mix_blend(scene, &opacity, &dst, aside, strip.rows);
        } else {
            if (two_layers)
                interleave_owners(&strip);
            draw(&strip, &dst);
        }
    }
}
