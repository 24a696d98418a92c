/*
 * One component of a row, sample by sample, for work that has no kernel
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_CHANNEL_H
#define AVFILTER_BATTLEBG_DRAW_CHANNEL_H

#include "source.h"

typedef struct BBChannel {
    const BBFormat *format;
    uint8_t *row;
    int c, step, offset, log2_w;
} BBChannel;

/** @param y counts the rows of the component's plane */
static inline BBChannel ff_bb_channel(const BBImage *image,
                                      const BBFormat *format, int c, int y)
{
    const BBComponent *const comp = &format->comp[c];
    const int log2_w              = format->plane[comp->plane].log2_w;
    uint8_t *const row            = ff_bb_image_row(image, comp->plane, y);

    return (BBChannel){ format, row, c, comp->step, comp->offset, log2_w };
}

/** As BB_FOR_THREE, for the kind of a plane's samples. Any with unused bits are other. */
#define BB_FOR_SAMPLE(name, plane, ...)                               \
    BB_FOR_THREE(name, (plane)->low_mask ? -1 : (int)(plane)->sample, \
                 BB_SAMPLE_U8, BB_SAMPLE_U16, BB_SAMPLE_OTHER, __VA_ARGS__)

static inline uint8_t *ff_bb_channel_pixel(BBChannel channel, int x)
{
    return channel.row + (ptrdiff_t)(x >> channel.log2_w) * channel.step;
}

/** The sample under luma column x, if it is a byte or 16 bits. */
static BB_ALWAYS_INLINE int ff_bb_channel_get_whole(BBChannel channel,
                                                    enum BBSample sample, int x)
{
    const uint8_t *const at = ff_bb_channel_pixel(channel, x) + channel.offset;
    uint16_t word;

    if (sample == BB_SAMPLE_U8)
        return *at;
    memcpy(&word, at, sizeof(word));
    return word;
}

/** The same for any kind that BB_FOR_SAMPLE gives. */
static BB_ALWAYS_INLINE float ff_bb_channel_get(BBChannel channel,
                                                enum BBSample sample, int x)
{
    if (sample == BB_SAMPLE_OTHER)
        return (float)ff_bb_component_get(channel.format, channel.c,
                                          ff_bb_channel_pixel(channel, x));
    return (float)ff_bb_channel_get_whole(channel, sample, x);
}

/** Store a value that is in range, rounding half up. */
static BB_ALWAYS_INLINE void ff_bb_channel_put(BBChannel channel,
                                               enum BBSample sample, int x,
                                               double value)
{
    uint8_t *const pixel = ff_bb_channel_pixel(channel, x);

    if (sample == BB_SAMPLE_U8)
        pixel[channel.offset] = (uint8_t)(value + 0.5);
    else if (sample == BB_SAMPLE_U16)
        memcpy(pixel + channel.offset, &(uint16_t){ (uint16_t)(value + 0.5) }, 2);
    else
        ff_bb_component_put(channel.format, channel.c, pixel, value);
}

/** How much of part i of a length, cut into parts, lies between two pixels; in 1 / parts. */
static inline int64_t ff_bb_overlap(int64_t i, int parts, int length,
                                    int64_t from, int64_t to)
{
    return BB_MIN((i + 1) * length, to * parts) -
           BB_MAX(i * length, from * parts);
}

/** Over a pixel of a tile, the sums of three colours times their alpha, and of that. */
typedef float BBSums __attribute__((vector_size(16), aligned(4), may_alias));

/** A row of a tile, whose pixels are given as sums. */
typedef struct BBTileRow {
    BBChannel channel[4];
    int nb_colors;
    BBSums black;
    double most[4];
} BBTileRow;

/** The row starts as black, for the bits that no component has. Its chroma is at full size. */
static inline BBTileRow ff_bb_tile_row(const BBImage *tile,
                                       const BBFormat *format, int y)
{
    BBTileRow row = { .nb_colors = format->nb_components - format->has_alpha };

    for (int p = 0; p < format->nb_planes; p++)
        ff_bb_fill(ff_bb_image_row(tile, p, y), format->plane[p].black,
                   format->plane[p].step, tile->stride[p]);
    for (int c = 0; c < format->nb_components; c++) {
        const int i = c < row.nb_colors ? c : 3;

        row.channel[i] = ff_bb_channel(tile, format, c, y);
        row.black[i]   = (float)ff_bb_component_black(format, c);
        row.most[i]    = format->is_float ? INFINITY
                                          : ff_bb_component_max(format, c);
    }
    return row;
}

/** @param weighs whether the colours in sums have been multiplied by alpha */
static BB_ALWAYS_INLINE void ff_bb_tile_put(const BBTileRow *row,
                                            enum BBSample sample, int x,
                                            BBSums sums, bool weighs)
{
    const bool is_seen = sums[3] > 0x1p-40F;
    BBSums mean        = row->black;

    if (!weighs || is_seen)
        mean = sums / (weighs ? sums[3] : 1);
    for (int c = 0; c < row->nb_colors; c++)
        ff_bb_channel_put(row->channel[c], sample, x,
                          BB_MIN(mean[c], row->most[c]));
    if (row->channel[3].format)
        ff_bb_channel_put(row->channel[3], sample, x,
                          is_seen ? BB_MIN(sums[3], row->most[3]) : 0);
}

#endif /* AVFILTER_BATTLEBG_DRAW_CHANNEL_H */
