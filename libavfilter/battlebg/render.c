/*
 * Drawing a prepared scene, a slice at a time
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "render.h"
#include "mix.h"
#include "strip.h"
#include "warp.h"

/** Waking a thread costs about as much as copying this many bytes. */
#define MIN_SLICE_BYTES (1 << 20)
/** How much more than a copy it costs to mix or to paint. */
#define ARITHMETIC_COST 2

static size_t row_size(const BBPlane *plane, int width)
{
    return (size_t)ff_bb_subsampled(width, plane->log2_w) * (size_t)plane->step;
}

/** Bytes for one plane of a strip. */
static size_t strip_plane_size(const BBFormat *format, int p, int width)
{
    const BBPlane *const plane = &format->plane[p];

    return ff_bb_scratch_align(row_size(plane, width)) << (format->log2_chroma_h - plane->log2_h);
}

size_t ff_bb_render_scratch_size(const BBFormat *format, int width)
{
    size_t size = ff_bb_strip_scratch_size(format, width) + ff_bb_scratch_align(1);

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
        image->stride[p] = (ptrdiff_t)ff_bb_scratch_align(row_size(&format->plane[p], width));
        scratch += strip_plane_size(format, p, width);
    }
    return scratch;
}

bool ff_bb_render_fits_in_place(const BBScene *scene)
{
    const BBLayer *const layer = &scene->layer[0];

    if (scene->params.layers > 1 || layer->picture.width != scene->out.width ||
        layer->picture.height != scene->out.height ||
        (layer->picture.palette && scene->format.model != BB_MODEL_INDEXED))
        return false;

    for (int y = 0; y < scene->out.height; y++)
        if (layer->plan[y].y != y || layer->plan[y].frac_y)
            return false;
    return true;
}

int ff_bb_render_useful_slices(const BBScene *scene)
{
    const BBFormat *const format = &scene->format;
    const int nb_strips = ff_bb_subsampled(scene->out.height, format->log2_chroma_h);
    size_t cost         = 0;

    for (int p = 0; p < format->nb_planes; p++)
        cost += strip_plane_size(format, p, scene->out.width) * (size_t)nb_strips;
    if (scene->params.layers > 1 || scene->params.interp == BB_INTERP_LINEAR || scene->layer[0].bands)
        cost *= ARITHMETIC_COST;
    return (int)BB_MAX(BB_MIN(cost / MIN_SLICE_BYTES, (size_t)nb_strips), 1);
}

static void copy_strip(const BBScene *scene, const BBImage *dst,
                       const BBImage *src, int rows)
{
    for (int p = 0; p < scene->format.nb_planes; p++) {
        const BBPlane *const plane = &scene->format.plane[p];

        for (int y = 0; y < ff_bb_subsampled(rows, plane->log2_h); y++)
            ff_bb_copy(scene->dsp, ff_bb_image_row(dst, p, y), ff_bb_image_row(src, p, y),
                       (ptrdiff_t)row_size(plane, src->width));
    }
}

static void draw_layer(const BBScene *scene, const BBStrip *strip, int layer,
                       const BBImage *dst)
{
    const BBLayer *const only      = &scene->layer[layer];
    const BBLayer *const owner[BB_MAX_SUBSAMPLING] = { only, only, only, only };

    ff_bb_strip_draw(scene, strip, owner, dst);
}

static void draw_interleaved(const BBScene *scene, const BBStrip *strip,
                             const BBImage *dst)
{
    const BBLayer *owner[BB_MAX_SUBSAMPLING];

    for (int r = 0; r < strip->rows; r++) {
        const int line = ff_bb_line_of_row(strip->y + r, scene->params.lines, scene->out.height);

        owner[r] = &scene->layer[line & 1];
    }
    ff_bb_strip_draw(scene, strip, owner, dst);
}

void ff_bb_render(const BBScene *scene, int slice, int nb_slices, uint8_t *scratch)
{
    const BBFormat *const format = &scene->format;
    const int log2_h             = format->log2_chroma_h;
    const int64_t nb_strips      = ff_bb_subsampled(scene->out.height, log2_h);
    const int end                = (int)(nb_strips * (slice + 1) / nb_slices);
    const bool in_place          = scene->out.data[0] == scene->layer[0].picture.data[0];
    BBImage aside[BB_MAX_LAYERS], dst = scene->out;
    BBStrip strip;

    strip.scratch = scratch + (ff_bb_scratch_align((uintptr_t)scratch) - (uintptr_t)scratch);
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        strip.scratch = take_image(&aside[i], format, dst.width, strip.scratch);

    for (int n = (int)(nb_strips * slice / nb_slices); n < end; n++) {
        strip.y    = n << log2_h;
        strip.rows = BB_MIN(1 << log2_h, dst.height - strip.y);
        for (int p = 0; p < format->nb_planes; p++)
            dst.data[p] = ff_bb_image_row(&scene->out, p, strip.y >> format->plane[p].log2_h);

        if (in_place) {
            draw_layer(scene, &strip, 0, &aside[0]);
            copy_strip(scene, &dst, &aside[0], strip.rows);
        } else if (scene->params.layers == 1) {
            draw_layer(scene, &strip, 0, &dst);
        } else if (scene->params.mix == BB_MIX_INTERLEAVE) {
            draw_interleaved(scene, &strip, &dst);
        } else {
            draw_layer(scene, &strip, 0, &aside[0]);
            draw_layer(scene, &strip, 1, &aside[1]);
            ff_bb_mix_blend(scene, &dst, aside, strip.rows);
        }
    }
}
