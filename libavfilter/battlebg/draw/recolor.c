/*
 * cycle_colors on a picture that has no palette
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "../base/light.h"
#include "channel.h"
#include "prepare.h"

/** Colours are compared at 8 bits a component, which are called levels here. */
typedef struct Swaps {
    int count;
    int slack; ///< in YUV a level either way, as converters round differently
    float to_level;
    int64_t factor; ///< the same for whole samples, in 1 / (1 << 24)
    uint8_t level[BB_MAX_COLORS][3];
    double value[BB_MAX_COLORS][3]; ///< of the new colours, as the format holds them
    /** Whether any colour has these second and third levels. Most pixels end here. */
    bool may_match[256][256];
    int last_key, last_found; ///< art has long runs of one colour
} Swaps;

static int level_of(const Swaps *s, float value)
{
    return value > 0 ? (int)BB_MIN(value * s->to_level + 0.5F, 255) : 0;
}

static void list_swaps(Swaps *s, const BBLayer *layer, const BBFormat *format)
{
    s->count    = layer->replaced->count;
    s->slack    = format->model == BB_MODEL_YUV;
    s->last_key = s->last_found = -1;
    s->to_level = s->slack ? ldexpf(1, 8 - format->comp[0].depth)
                           : (float)(255 / ff_bb_component_max(format, 0));
    s->factor   = llrint(
          0x1p24 * (s->slack ? s->to_level : 255 / ff_bb_component_max(format, 0)));
    memset(s->may_match, 0, sizeof(s->may_match));

    for (int i = 0; i < s->count; i++) {
        uint8_t *const level = s->level[i];
        double old[3];

        ff_bb_convert_color(format, layer->replaced->color[i], old);
        ff_bb_convert_color(format, layer->colors[i], s->value[i]);
        for (int c = 0; c < 3; c++) {
            level[c] = (uint8_t)level_of(s, (float)old[c]);
            if (!format->is_float)
                s->value[i][c] = floor(s->value[i][c] + 0.5);
        }
        for (int u = level[1] - s->slack; u <= level[1] + s->slack; u++)
            for (int v = level[2] - s->slack; v <= level[2] + s->slack; v++)
                s->may_match[ff_bb_clip(u, 0, 255)][ff_bb_clip(v, 0, 255)] = true;
    }
}

/** @return the place of the nearest colour within the slack, or -1 */
static inline int find(Swaps *s, int a, int b, int c)
{
    const int key = a << 16 | b << 8 | c;
    int nearest   = INT32_MAX;

    if (key == s->last_key)
        return s->last_found;
    s->last_key   = key;
    s->last_found = -1;
    for (int i = 0; i < s->count; i++) {
        const int da = abs(s->level[i][0] - a), db = abs(s->level[i][1] - b),
                  dc = abs(s->level[i][2] - c);

        if (BB_MAX(da, BB_MAX(db, dc)) <= s->slack && da + db + dc < nearest) {
            nearest       = da + db + dc;
            s->last_found = i;
        }
    }
    return s->last_found;
}

/** The rows of an image that share one row of chroma. */
typedef struct Strip {
    BBChannel first[BB_MAX_SUBSAMPLING], second, third;
    int nb_rows, width;
} Strip;

static BB_ALWAYS_INLINE int level_at(const Swaps *s, BBChannel channel,
                                     enum BBSample sample, int x)
{
    if (sample == BB_SAMPLE_U8)
        return ff_bb_channel_get_whole(channel, sample, x);
    if (sample == BB_SAMPLE_U16)
        return (
            int)BB_MIN((ff_bb_channel_get_whole(channel, sample, x) * s->factor +
                        (1 << 23)) >>
                           24,
                       255);
    return level_of(s, ff_bb_channel_get(channel, sample, x));
}

/** Recolour the pixels under one chroma sample, which becomes the mean of theirs. */
static BB_ALWAYS_INLINE void recolor_block(enum BBSample sample, Swaps *s,
                                           const Strip *strip, int left, int b,
                                           int c)
{
    const int right  = BB_MIN(left + (1 << strip->second.log2_w), strip->width);
    const int pixels = (right - left) * strip->nb_rows;
    double second = 0, third = 0;
    int kept = pixels;

    for (int r = 0; r < strip->nb_rows; r++) {
        for (int x = left; x < right; x++) {
            const int i = find(s, level_at(s, strip->first[r], sample, x), b, c);

            if (i < 0)
                continue;
            ff_bb_channel_put(strip->first[r], sample, x, s->value[i][0]);
            second += s->value[i][1];
            third += s->value[i][2];
            kept--;
        }
    }
    if (kept == pixels)
        return;
    if (pixels > 1) {
        second = (second + (double)kept *
                               ff_bb_channel_get(strip->second, sample, left)) /
                 pixels;
        third = (third +
                 (double)kept * ff_bb_channel_get(strip->third, sample, left)) /
                pixels;
    }
    ff_bb_channel_put(strip->second, sample, left, second);
    ff_bb_channel_put(strip->third, sample, left, third);
}

static BB_ALWAYS_INLINE void recolor_strip(enum BBSample sample, Swaps *s,
                                           const Strip *strip)
{
    BBChannel second = strip->second, third = strip->third;
    const int log2 = second.log2_w, count = ff_bb_subsampled(strip->width, log2);

    second.log2_w = third.log2_w = 0;
    for (int x = 0; x < count; x++) {
        const int b = level_at(s, second, sample, x),
                  c = level_at(s, third, sample, x);

        if (__builtin_expect(s->may_match[b][c], false))
            recolor_block(sample, s, strip, x << log2, b, c);
    }
}

static BBChannel channel_at(const BBImage *dst, const BBFormat *format, int c,
                            int y)
{
    return ff_bb_channel(format, c,
                         ff_bb_image_row(dst, format->comp[c].plane, y));
}

void ff_bb_recolor(const BBImage *dst, const BBLayer *layer,
                   const BBFormat *format)
{
    const BBImage *const src = &layer->picture;
    const int log2_h         = format->log2_chroma_h;
    Swaps swaps;

    list_swaps(&swaps, layer, format);
    for (int p = 0; p < format->nb_planes; p++)
        for (int y = 0;
             y < ff_bb_subsampled(src->height, format->plane[p].log2_h); y++)
            memcpy(ff_bb_image_row(dst, p, y), ff_bb_image_row(src, p, y),
                   (size_t)dst->stride[p]);

    for (int row = 0; row < ff_bb_subsampled(src->height, log2_h); row++) {
        const int pitch = 1 + src->is_interlaced;
        Strip strip     = { .second = channel_at(dst, format, 1, row),
                            .third  = channel_at(dst, format, 2, row),
                            .width  = src->width };

        for (int y = ff_bb_first_luma_row(src->is_interlaced, row, log2_h);
             y < src->height && strip.nb_rows < 1 << log2_h; y += pitch)
            strip.first[strip.nb_rows++] = channel_at(dst, format, 0, y);
        BB_FOR_SAMPLE(format->plane, recolor_strip, &swaps, &strip);
    }
}
