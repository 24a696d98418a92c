/*
 * Giving tiled layers their pictures: a pattern, or the input resized
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "../draw/recolor.h"
#include "../draw/tile.h"
#include "../effect/pattern.h"
#include "instance.h"

static int rounded_ratio(int64_t a, int b, int divisor)
{
    return (int)BB_MIN(BB_MAX((2 * a * b + divisor) / (2LL * divisor), 1),
                       INT32_MAX);
}

/** A screen of more lines than rows is drawn in rows, and its tiles are smaller. */
static int tile_height(int tile, int lines, int rows)
{
    return lines && lines > rows ? rounded_ratio(tile, rows, lines) : tile;
}

bool ff_bb_reduces(const BB *bb, int height)
{
    BBParams params;

    ff_bb_settings_resolve(&bb->settings, &params);
    return params.layer->tile && !params.layer->pattern &&
           tile_height(params.layer->tile, params.lines,
                       params.size.height ? params.size.height : height) < height;
}

static BBSize tile_size(const BBScene *scene, const BBLayerParams *p,
                        const BBImage *input)
{
    const int height = tile_height(p->tile, scene->params.lines, scene->height);

    return (BBSize){ p->pattern
                         ? height
                         : rounded_ratio(input->width, height, input->height),
                     height };
}

/** Lay an image out in its memory, in a format or, if that is NULL, as indices. */
static bool lay_out(BBTile *tile, BBSize size, const BBFormat *format)
{
    size_t offset[BB_MAX_PLANES + 1] = { 0 };

    tile->image = (BBImage){ .width = size.width, .height = size.height };
    for (int p = 0; p < BB_MAX_PLANES; p++) {
        const BBPlane plane = format ? format->plane[p]
                                     : (BBPlane){ .step = !p };

        tile->image.stride[p] = (ptrdiff_t)ff_bb_subsampled(size.width,
                                                            plane.log2_w) *
                                plane.step;
        offset[p + 1] = offset[p] +
                        (size_t)tile->image.stride[p] *
                            (size_t)ff_bb_subsampled(size.height, plane.log2_h);
    }
    if (!ff_bb_reserve(&tile->memory, offset[BB_MAX_PLANES]))
        return false;
    for (int p = 0; p < BB_MAX_PLANES; p++)
        tile->image.data[p] = (uint8_t *)tile->memory.data + offset[p];
    return true;
}

static int draw_pattern(BBTile *tile, const BBLayerParams *p, BBSize size)
{
    if (tile->pattern == p->pattern && tile->seed == p->seed &&
        tile->image.height == size.height)
        return 0;
    tile->pattern    = BB_PATTERN_NONE;
    tile->picture_id = 0;
    if (!lay_out(tile, size, NULL))
        return BB_NO_MEMORY;
    ff_bb_pattern_draw(tile->image.data[0], size.height, p->pattern, p->seed);
    tile->pattern = p->pattern;
    tile->seed    = p->seed;

    /* As the brightness of a gray, each level takes its place in the palette. */
    for (uint32_t i = 0; i < BB_MAX_COLORS; i++)
        tile->grays[i] = BB_ALPHA | (i < BB_PATTERN_LEVELS ? i * 0x111111 : 0);
    tile->image.palette = tile->grays;
    return 0;
}

static int resize_input(BB *bb, int layer, BBSize size, uint64_t picture_id)
{
    BBScene *const scene       = &bb->scene;
    BBTile *const tile         = &bb->tile[layer];
    BBLayer *const from        = &scene->layer[layer];
    const BBImage *const input = &from->picture;
    const BBFormat full        = ff_bb_format_unsubsampled(&scene->format);
    /* Indices cannot be averaged, so where they must stay, pixels are picked. */
    const bool averages = size.height < input->height &&
                          scene->format.model != BB_MODEL_INDEXED;
    const bool is_indexed = input->palette && !averages;

    /* A picture whose own colours cycle is resized with those that it has now. */
    if ((input->palette && averages) || from->replaced)
        picture_id = 0;
    if (!picture_id || tile->picture_id != picture_id ||
        tile->image.height != size.height) {
        tile->pattern    = BB_PATTERN_NONE;
        tile->picture_id = 0;
        if (!lay_out(tile, size, is_indexed ? NULL : &full) ||
            !ff_bb_reserve(&bb->tile_scratch,
                           ff_bb_tile_scratch_size(&tile->image, input)))
            return BB_NO_MEMORY;
        if (averages)
            ff_bb_tile_reduce(&tile->image, scene, layer, bb->dsp,
                              bb->tile_scratch.data);
        else
            ff_bb_tile_repeat(&tile->image, input, &scene->format);
        tile->picture_id = picture_id;
    }
    tile->image.palette = is_indexed ? input->palette : NULL;
    return 0;
}

int ff_bb_tiles_measure(BB *bb)
{
    BBScene *const scene = &bb->scene;
    const int lines      = scene->params.lines;

    scene->grid.height = lines ? BB_MIN(lines, scene->height) : scene->height;
    scene->grid.width  = ff_bb_line_of_row(scene->width - 1, scene->grid.height,
                                           scene->height) +
                        1;

    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        const BBLayerParams *const p = &scene->params.layer[i];
        BBLayer *const layer         = &scene->layer[i];

        layer->is_on_grid = p->tile &&
                            (scene->grid.height < scene->height ||
                             ff_bb_plane_is_subsampled(&scene->format.plane[1]));
        layer->size = p->tile ? tile_size(scene, p, &layer->picture)
                              : (BBSize){ layer->picture.width,
                                          layer->picture.height };
        if (!p->tile)
            continue;
        if (layer->size.width > BB_MAX_SIZE &&
            i < ff_bb_drawn_layers(&scene->params)) {
            ff_bb_say(bb, BB_MESSAGE_REFUSAL,
                      "Invalid tile '%d': a picture of %dx%d would be over %d wide",
                      p->tile, layer->picture.width, layer->picture.height,
                      BB_MAX_SIZE);
            return BB_REFUSED;
        }
        if (p->pattern && draw_pattern(&bb->tile[i], p, layer->size) < 0)
            return BB_NO_MEMORY;
        if (p->pattern)
            layer->picture = bb->tile[i].image;
    }
    return 0;
}

static bool replace_colors(BB *bb, int index)
{
    BBLayer *const layer = &bb->scene.layer[index];
    BBTile *const copy   = &bb->recolored[index];

    if (!lay_out(copy, (BBSize){ layer->picture.width, layer->picture.height },
                 &bb->scene.format))
        return false;
    copy->image.is_interlaced = layer->picture.is_interlaced;
    ff_bb_recolor(&copy->image, layer, &bb->scene.format);
    layer->picture = copy->image;
    return true;
}

int ff_bb_tiles_fill(BB *bb, const BBFrame *frame)
{
    BBScene *const scene  = &bb->scene;
    bool first_is_resized = false;

    for (int i = 0; i < scene->params.layers; i++) {
        BBLayer *const layer = &scene->layer[i];

        if (layer->replaced && !replace_colors(bb, i))
            return BB_NO_MEMORY;
        if (!scene->params.layer[i].tile || scene->params.layer[i].pattern)
            continue;
        if (first_is_resized && !scene->layer[0].replaced &&
            !layer->picture.palette &&
            layer->picture.data[0] == frame->picture[0].data[0] &&
            layer->size.height == scene->layer[0].size.height) {
            layer->picture = scene->layer[0].picture;
            continue;
        }
        if (resize_input(bb, i, layer->size, frame->picture_id[i]) < 0)
            return BB_NO_MEMORY;
        layer->picture   = bb->tile[i].image;
        first_is_resized = true;
    }
    return 0;
}
