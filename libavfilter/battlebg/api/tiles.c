/*
 * Giving tiled layers their pictures: a pattern, or the input resized
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "../draw/prepare.h"
#include "../effect/colors.h"
#include "../effect/pattern.h"
#include "instance.h"

/** No tile in whole pixels is larger. A smooth one that would be gets a coarser grid. */
#define MOST_PIXELS ((double)BB_MAX_TILE * BB_MAX_SIZE)
/** A contour is drawn over at least so many fine levels. */
#define LEAST_SOFTNESS   1.5
#define PICTURE_SOFTNESS 3

static int rounded_ratio(int64_t a, int b, int divisor)
{
    return (int)BB_MIN(BB_MAX((2 * a * b + divisor) / (2LL * divisor), 1),
                       INT32_MAX);
}

/** The size of a layer's tile on a grid that has so many rows for the screen's lines. */
static BBSize tile_size(const BBLayerParams *p, const BBImage *input, int rows,
                        int lines)
{
    const int height = rounded_ratio(p->tile, rows, lines);

    return (BBSize){ p->pattern
                         ? height
                         : rounded_ratio(input->width, height, input->height),
                     height };
}

/** Tiles are drawn in lines or, if they are smooth, in as many of the rows as they can be. */
static int grid_rows(const BBScene *scene, const BBFrame *frame, int lines)
{
    double rows = scene->params.interp == BB_INTERP_LINEAR ? scene->height
                                                           : lines;

    for (int i = 0; i < ff_bb_drawn_layers(&scene->params); i++) {
        const BBSize size = tile_size(&scene->params.layer[i],
                                      &frame->picture[i], 1, 1);

        if (scene->params.layer[i].tile)
            rows = fmin(rows,
                        lines * fmin(sqrt(MOST_PIXELS / size.width / size.height),
                                     (BB_MAX_SIZE - 1.0) / (size.width + 1)));
    }
    return BB_MIN(BB_MAX((int)rows, lines), scene->height);
}

/** Lay an image out in its memory, in a format or, if that is NULL, as indices. */
static bool lay_out(BBTile *tile, BBSize size, const BBFormat *format)
{
    size_t offset[BB_MAX_PLANES + 1] = { 0 };

    tile->picture_id = 0;
    tile->image      = (BBImage){ .width = size.width, .height = size.height };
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

/** As the brightness of a gray, each level takes its place in a layer's palette. */
static void give_grays(BBTile *tile, uint32_t levels)
{
    for (uint32_t i = 0; i < BB_MAX_COLORS; i++)
        tile->colors[i] = BB_ALPHA |
                          (i < levels ? i * 255 / (levels - 1) * 0x010101 : 0);
    tile->image.palette = tile->colors;
}

/** Give a layer its pattern, which is drawn only if neither layer has it already. */
static bool show_pattern(BB *bb, int index)
{
    const BBLayerParams *const p = &bb->scene.params.layer[index];
    BBLayer *const layer         = &bb->scene.layer[index];
    const bool is_smooth         = layer->softness > 0;
    const int size               = layer->size.height;
    const int seed = ff_bb_pattern_has_chance(p->pattern) ? p->seed : 0;
    /* Each of these fits in 16 bits. */
    const uint64_t id = (uint64_t)p->pattern << 48 | (uint64_t)seed << 32 |
                        (uint64_t)size << 16 |
                        (uint64_t)(is_smooth ? p->tile : 0);
    BBTile *const tiles = is_smooth ? bb->smooth : bb->pattern;
    BBTile *const tile  = &tiles[tiles->picture_id == id ? 0 : index];

    if (tile->picture_id != id) {
        if (!lay_out(tile, layer->size, NULL))
            return false;
        if (is_smooth)
            tile->softness = fmax(ff_bb_pattern_draw_smooth(tile->image.data[0],
                                                            size, p->tile,
                                                            p->pattern, p->seed),
                                  LEAST_SOFTNESS);
        else
            ff_bb_pattern_draw(tile->image.data[0], size, p->pattern, p->seed);
        give_grays(tile, is_smooth ? BB_MAX_COLORS : BB_PATTERN_LEVELS);
    }
    layer->picture    = tile->image;
    layer->softness   = tile->softness;
    layer->picture_id = tile->picture_id = id;
    return true;
}

/** Whether a tile was made of this very picture, at this height. */
static bool is_current(const BBTile *tile, uint64_t picture_id, int height)
{
    return picture_id && tile->picture_id == picture_id &&
           tile->image.height == height;
}

/**
 * A tile takes means if it is smaller than its picture or, when smooth, larger. But indices
 * that must stay cannot be averaged, and enlarged pixel art in its own colours stays sharp.
 */
static bool takes_means(const BBScene *scene, int index)
{
    const BBLayer *const layer = &scene->layer[index];

    return layer->size.height < layer->picture.height
               ? scene->format.model != BB_MODEL_INDEXED
               : layer->size.height > layer->picture.height &&
                     layer->softness > 0 &&
                     (!layer->picture.palette ||
                      scene->params.layer[index].palette);
}

/** Make a layer's tile of its picture, as far as it is not made already. */
static bool resize(BB *bb, int index, uint64_t picture_id)
{
    const BBScene *const scene = &bb->scene;
    const BBLayer *const layer = &scene->layer[index];
    const BBImage *const input = &layer->picture;
    const BBFormat full        = ff_bb_format_unsubsampled(&scene->format);
    BBTile *const tile         = &bb->tile[index];
    const bool averages        = takes_means(scene, index);
    const int method           = !!input->palette + 2 * averages +
                       4 * ff_bb_tile_is_luma(scene, index);
    const bool is_new = !is_current(tile, picture_id, layer->size.height) ||
                        tile->method != method;

    tile->method = method;
    if (!lay_out(tile, layer->size, input->palette && !averages ? NULL : &full))
        return false;

    if (!averages) {
        if (is_new)
            ff_bb_tile_repeat(&tile->image, input, &scene->format);
        tile->image.palette = input->palette;
    } else if (input->palette) {
        if (!ff_bb_reserve(&tile->shares,
                           ff_bb_indexed_shares_size(&tile->image, input)))
            return false;
        if (is_new)
            ff_bb_indexed_find_shares(tile->shares.data, &tile->image, input);
        if (is_new ||
            memcmp(tile->colors, layer->colors, sizeof(tile->colors)) != 0)
            ff_bb_indexed_reduce(&tile->image, tile->shares.data, layer, &full);
        memcpy(tile->colors, layer->colors, sizeof(tile->colors));
    } else if (is_new) {
        if (!ff_bb_reserve(&bb->tile_scratch,
                           ff_bb_tile_scratch_size(&tile->image, input)))
            return false;
        ff_bb_tile_reduce(&tile->image, scene, index, bb->dsp,
                          bb->tile_scratch.data);
    }
    tile->picture_id = picture_id;
    return true;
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

/**
 * Whether an indexed picture's bands are cut after its tile's means are taken, as they are
 * of any other. In whole pixels, an opaque one has its entries painted instead, which is frozen.
 */
static bool is_painted_as_colors(const BBScene *scene, int index)
{
    const BBLayer *const layer = &scene->layer[index];

    return scene->params.layer[index].palette && layer->picture.palette &&
           takes_means(scene, index) &&
           (layer->softness > 0 || !ff_bb_indexed_is_opaque(&layer->picture));
}

static bool expand_indices(BB *bb, int index, uint64_t picture_id)
{
    BBLayer *const layer = &bb->scene.layer[index];
    BBTile *const copy   = &bb->recolored[index];
    const BBSize size    = { layer->picture.width, layer->picture.height };

    if (!is_current(copy, picture_id, size.height)) {
        if (!lay_out(copy, size, &bb->scene.format))
            return false;
        memcpy(layer->colors, layer->picture.palette, sizeof(layer->colors));
        ff_bb_colors_expand(layer, &bb->scene.format);
        ff_bb_indexed_expand(&copy->image, &bb->scene, index, bb->dsp);
        copy->picture_id = picture_id;
    }
    layer->picture = copy->image;
    return true;
}

/** Two inputs may share a buffer and still differ, as after split and crop. */
static bool is_same_picture(const BBImage *a, const BBImage *b)
{
    return !memcmp(a->data, b->data, sizeof(a->data)) &&
           !memcmp(a->stride, b->stride, sizeof(a->stride)) &&
           a->width == b->width && a->height == b->height &&
           a->is_interlaced == b->is_interlaced;
}

int ff_bb_tiles_fill(BB *bb, const BBFrame *frame)
{
    BBScene *const scene  = &bb->scene;
    bool first_is_resized = false;

    if (bb->has_tiles)
        return 0;
    for (int i = 0; i < ff_bb_drawn_layers(&scene->params); i++) {
        BBLayer *const layer = &scene->layer[i];

        if (layer->replaced && !replace_colors(bb, i))
            return BB_NO_MEMORY;
        if (!scene->params.layer[i].tile || scene->params.layer[i].pattern)
            continue;
        /* Luma that is the right size already needs no copy. */
        if (ff_bb_tile_is_luma(scene, i) &&
            layer->size.height == layer->picture.height)
            continue;
        if (first_is_resized && !scene->layer[0].replaced &&
            ff_bb_tile_is_luma(scene, 0) == ff_bb_tile_is_luma(scene, i) &&
            !layer->picture.palette &&
            is_same_picture(&layer->picture, &frame->picture[0]) &&
            layer->size.height == scene->layer[0].size.height) {
            layer->picture = scene->layer[0].picture;
            continue;
        }
        /* Colours that are replaced change while the picture stays. */
        if (!resize(bb, i, layer->replaced ? 0 : frame->picture_id[i]))
            return BB_NO_MEMORY;
        layer->picture   = bb->tile[i].image;
        first_is_resized = true;
    }
    bb->has_tiles = true;
    return 0;
}

/** Write a layer's tile as levels, unless it is indexed already. */
static bool find_levels(BB *bb, int index, uint64_t picture_id)
{
    const BBLayer *const layer = &bb->scene.layer[index];
    BBTile *const levels       = &bb->levels[index];

    if (layer->picture.palette ||
        is_current(levels, picture_id, layer->size.height))
        return true;
    if (!lay_out(levels, layer->size, NULL))
        return false;
    levels->is_opaque = ff_bb_indexed_levels(&levels->image, &layer->picture,
                                             &bb->scene.format);
    give_grays(levels, BB_MAX_COLORS);
    levels->picture_id = picture_id;
    return true;
}

/** If all layers can become indexed pictures, draw them in the wanted format. */
static int index_tiles(BB *bb, const BBFrame *frame)
{
    BBScene *const scene = &bb->scene;
    const int layers     = ff_bb_drawn_layers(&scene->params);
    int ret;

    if (!ff_bb_needs_of(&scene->params).is_indexed ||
        !ff_bb_indexed_takes(&scene->format))
        return 0;
    /* With a palette, cycle_colors changes that and not the picture. */
    for (int i = 0; i < layers; i++)
        scene->layer[i].replaced = NULL;
    /* The tile of an indexed picture may need its colours, and so is made later. */
    if ((!scene->layer[0].picture.palette ||
         !scene->layer[layers - 1].picture.palette) &&
        (ret = ff_bb_tiles_fill(bb, frame)) < 0)
        return ret;

    for (int i = 0; i < layers; i++) {
        if (!find_levels(bb, i, frame->picture_id[i]))
            return BB_NO_MEMORY;
        if (ff_bb_indexed_loses_alpha(scene, i, bb->levels[i].is_opaque,
                                      frame->wanted))
            return 0;
    }
    for (int i = 0; i < layers; i++)
        if (!scene->layer[i].picture.palette)
            scene->layer[i].picture = bb->levels[i].image;
    scene->format    = *frame->wanted;
    bb->draws_wanted = true;
    return 0;
}

void ff_bb_tiles_lay_grid(BBScene *scene, int lines)
{
    scene->grid.height = BB_MIN(lines, scene->height);
    scene->grid.width  = ff_bb_line_of_row(scene->width - 1, scene->grid.height,
                                           scene->height) +
                        1;
    for (int i = 0; i < BB_MAX_LAYERS; i++)
        scene->layer[i].is_on_grid = scene->params.layer[i].tile &&
                                     (scene->grid.height < scene->height ||
                                      (ff_bb_plane_is_subsampled(
                                           &scene->format.plane[1]) &&
                                       !ff_bb_tile_is_luma(scene, i)));
}

int ff_bb_tiles_measure(BB *bb, const BBFrame *frame)
{
    BBScene *const scene = &bb->scene;
    const int lines = scene->params.lines ? scene->params.lines : scene->height;
    const int rows  = grid_rows(scene, frame, lines);
    int ret;

    scene->format = frame->format;
    bb->has_tiles = bb->draws_wanted = false;
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        const BBLayerParams *const p = &scene->params.layer[i];
        BBLayer *const layer         = &scene->layer[i];
        const bool is_drawn          = i < ff_bb_drawn_layers(&scene->params);

        layer->picture    = frame->picture[i];
        layer->picture_id = 0;
        layer->softness   = p->tile && scene->params.interp == BB_INTERP_LINEAR
                                ? PICTURE_SOFTNESS
                                : 0;
        layer->coarse     = tile_size(p, &layer->picture, 1, 1);
        layer->size       = p->tile ? tile_size(p, &layer->picture, rows, lines)
                                    : (BBSize){ layer->picture.width,
                                                layer->picture.height };
        if (!p->tile || !is_drawn)
            continue;
        if (layer->size.width > BB_MAX_SIZE) {
            BBError tile = { "" }, why = { "" };

            ff_bb_error(&tile, "%d", p->tile);
            ff_bb_error(&why, "a picture of %dx%d would be over %d wide",
                        layer->picture.width, layer->picture.height,
                        BB_MAX_SIZE);
            return ff_bb_refuse(bb, BB_MISFIT, i * BB_TWIN + BB_OPT_TILE,
                                tile.text, why.text);
        }
        if (p->pattern ? !show_pattern(bb, i)
                       : is_painted_as_colors(scene, i) &&
                             !expand_indices(bb, i, frame->picture_id[i]))
            return BB_NO_MEMORY;
    }
    ret = frame->wanted ? index_tiles(bb, frame) : 0;
    ff_bb_tiles_lay_grid(scene, rows);
    return ret;
}

void ff_bb_tiles_free(BB *bb)
{
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        free(bb->recolored[i].memory.data);
        free(bb->tile[i].memory.data);
        free(bb->tile[i].shares.data);
        free(bb->levels[i].memory.data);
        free(bb->pattern[i].memory.data);
        free(bb->smooth[i].memory.data);
    }
    free(bb->tile_scratch.data);
}
