/*
 * Tiles whose colours change while their pixels stay
 *
 * What depends on the pixels is worked out once for a picture, so that a frame
 * only has to look its colours up.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "channel.h"
#include "prepare.h"

/** A pixel of the tile has a list of these, one for each index under it. */
typedef struct Share {
    float part; ///< of the pixel's area
    uint8_t index;
    bool is_last;
} Share;

bool ff_bb_indexed_takes(const BBFormat *format)
{
    return (format->model == BB_MODEL_RGB || format->model == BB_MODEL_YUV) &&
           format->plane[0].sample == BB_SAMPLE_U8 && !format->limited_range &&
           format->transfer == BB_TRANSFER_SDR;
}

bool ff_bb_indexed_levels(const BBImage *levels, const BBImage *tile,
                          const BBFormat *format)
{
    const bool is_rgb = format->model == BB_MODEL_RGB;
    int alpha         = UINT8_MAX;

    for (int y = 0; y < tile->height; y++) {
        uint8_t *const dst = ff_bb_image_row(levels, 0, y);
        const int step     = format->comp[0].step;
        const uint8_t *src[4];

        /* Luma is the brightness of a gray that has it in every component. */
        for (int c = 0; c < 3 + format->has_alpha; c++) {
            const BBComponent *const comp = &format->comp[is_rgb || c == 3 ? c : 0];

            src[c] = ff_bb_image_row(tile, comp->plane, y) + comp->offset;
        }
        for (ptrdiff_t x = 0; x < tile->width; x++)
            dst[x] = (uint8_t)ff_bb_brightness(
                (uint32_t)(src[0][x * step] << 16 | src[1][x * step] << 8 |
                           src[2][x * step]));
        for (ptrdiff_t x = 0; format->has_alpha && x < tile->width; x++)
            alpha &= src[3][x * format->comp[3].step];
    }
    return alpha == UINT8_MAX;
}

bool ff_bb_indexed_is_opaque(const BBImage *picture)
{
    uint32_t common = BB_ALPHA;

    for (int i = 0; i < BB_MAX_COLORS; i++)
        common &= picture->palette[i];
    return common == BB_ALPHA;
}

bool ff_bb_indexed_loses_alpha(const BBScene *scene, int layer, bool is_opaque,
                               const BBFormat *wanted)
{
    const BBImage *const picture = &scene->layer[layer].picture;

    if (!scene->format.has_alpha)
        return false;
    if (wanted->has_alpha)
        return !picture->palette && !is_opaque;
    /* With no alpha to store, only a blend still counts colours by it. */
    if (!ff_bb_scene_blends(scene))
        return false;
    return scene->params.layer[layer].edge == BB_EDGE_BLANK ||
           !(picture->palette ? ff_bb_indexed_is_opaque(picture) : is_opaque);
}

void ff_bb_indexed_expand(const BBImage *dst, const BBScene *scene, int layer,
                          const BBDSP *dsp)
{
    for (int p = 0; p < scene->format.nb_planes; p++) {
        const BBSource source = ff_bb_source(scene, dsp, layer, p);
        const BBPlane *plane  = &source.plane;

        for (int y = 0; y < ff_bb_subsampled(dst->height, plane->log2_h); y++)
            ff_bb_source_read_runs(&source, ff_bb_image_row(dst, p, y),
                                   ff_bb_subsampled(dst->width, plane->log2_w),
                                   y << plane->log2_h, 0);
    }
}

size_t ff_bb_indexed_shares_size(const BBImage *tile, const BBImage *picture)
{
    /* Each border between the tile's pixels cuts a row or a column in two. */
    const size_t pieces = (size_t)(picture->width + tile->width) *
                          (size_t)(picture->height + tile->height);
    const size_t pixels = (size_t)tile->width * (size_t)tile->height;

    return sizeof(Share) * BB_MIN(pieces, pixels * BB_MAX_COLORS);
}

/**
 * List the shares of the tile's pixel (column, line).
 *
 * @param area for each index; all are 0 before and after
 */
static Share *list_shares(Share *share, const BBImage *tile,
                          const BBImage *picture, int64_t column, int64_t line,
                          int64_t area[BB_MAX_COLORS])
{
    const int w = picture->width, h = picture->height;
    const double whole = (double)w * h;
    uint8_t found[BB_MAX_COLORS];
    int count = 0;

    for (int64_t y = line * h / tile->height; y * tile->height < (line + 1) * h;
         y++) {
        const uint8_t *const row = ff_bb_image_row(picture, 0, (int)y);
        const int64_t height = ff_bb_overlap(line, tile->height, h, y, y + 1);

        for (int64_t x = column * w / tile->width;
             x * tile->width < (column + 1) * w; x++) {
            if (!area[row[x]])
                found[count++] = row[x];
            area[row[x]] += height *
                            ff_bb_overlap(column, tile->width, w, x, x + 1);
        }
    }
    for (int i = 0; i < count; i++) {
        *share++ = (Share){ (float)((double)area[found[i]] / whole), found[i],
                            i == count - 1 };
        area[found[i]] = 0;
    }
    return share;
}

void ff_bb_indexed_find_shares(void *shares, const BBImage *tile,
                               const BBImage *picture)
{
    int64_t area[BB_MAX_COLORS] = { 0 };

    for (int y = 0; y < tile->height; y++)
        for (int x = 0; x < tile->width; x++)
            shares = list_shares(shares, tile, picture, x, y, area);
}

static BB_ALWAYS_INLINE void mix_shares(enum BBSample sample,
                                        const BBImage *tile, const Share *share,
                                        const BBSums *colors,
                                        const BBFormat *format)
{
    for (int y = 0; y < tile->height; y++) {
        const BBTileRow row = ff_bb_tile_row(tile, format, y);

        for (int x = 0; x < tile->width; x++) {
            BBSums sums = { 0 };

            do
                sums += colors[share->index] * share->part;
            while (!share++->is_last);
            ff_bb_tile_put(&row, sample, x, sums, !format->premultiplied);
        }
    }
}

void ff_bb_indexed_reduce(const BBImage *tile, const void *shares,
                          const BBLayer *layer, const BBFormat *format)
{
    const float most = format->has_alpha
                           ? (float)ff_bb_component_max(format,
                                                        format->nb_components - 1)
                           : 1;
    BBSums colors[BB_MAX_COLORS];

    for (int i = 0; i < BB_MAX_COLORS; i++) {
        const float alpha = (float)(layer->colors[i] >> 24) * (most / UINT8_MAX);

        colors[i][3] = alpha;
        for (int c = 0; c < 3; c++) {
            const BBComponent *const comp = &format->comp[c];

            colors[i][c] = (format->premultiplied ? 1 : alpha) *
                           (float)ff_bb_component_get(format, c,
                                                      layer->expanded[comp->plane] +
                                                          i * comp->step);
        }
    }
    BB_FOR_SAMPLE(SAMPLE, format->plane,
                  mix_shares(SAMPLE, tile, shares, colors, format));
}
