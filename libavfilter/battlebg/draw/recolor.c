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
    /** For each component and level, bit i % 64 is set if colour i is within the slack. */
    uint64_t matches[3][256];
} Swaps;

static int level_of(const Swaps *s, float value)
{
    return value > 0 ? (int)BB_MIN(value * s->to_level + 0.5F, 255) : 0;
}

static void list_swaps(Swaps *s, const BBLayer *layer, const BBFormat *format)
{
    const bool is_yuv     = format->model == BB_MODEL_YUV;
    const double to_level = is_yuv ? ldexp(1, 8 - format->comp[0].depth)
                                   : 255 / ff_bb_component_max(format, 0);

    *s = (Swaps){ layer->replaced->count, is_yuv, (float)to_level,
                  .factor = llrint(0x1p24 * to_level) };
    for (int i = 0; i < s->count; i++) {
        uint8_t *const level = s->level[i];
        double old[3];

        ff_bb_convert_color(format, layer->replaced->color[i], old);
        ff_bb_convert_color(format, layer->colors[i], s->value[i]);
        for (int c = 0; c < 3; c++) {
            level[c] = (uint8_t)level_of(s, (float)old[c]);
            if (!format->is_float)
                s->value[i][c] = floor(s->value[i][c] + 0.5);
            for (int n = level[c] - s->slack; n <= level[c] + s->slack; n++)
                s->matches[c][ff_bb_clip(n, 0, 255)] |= UINT64_C(1) << i % 64;
        }
    }
}

/** @return the place of the first of the nearest colours within the slack, or -1 */
static inline int find(const Swaps *s, int a, int b, int c)
{
    int best = INT32_MAX;

    for (uint64_t bits = s->matches[0][a] & s->matches[1][b] & s->matches[2][c];
         bits; bits &= bits - 1) {
        for (int i = __builtin_ctzll(bits); i < s->count; i += 64) {
            const int da = abs(s->level[i][0] - a),
                      db = abs(s->level[i][1] - b), dc = abs(s->level[i][2] - c);

            if (BB_MAX(da, BB_MAX(db, dc)) <= s->slack)
                best = BB_MIN(best, (da + db + dc) * BB_MAX_COLORS + i);
        }
    }
    return best == INT32_MAX ? -1 : best % BB_MAX_COLORS;
}

/** The rows of an image that share one row of chroma. */
typedef struct Strip {
    BBChannel first[BB_MAX_SUBSAMPLING]; ///< the first component of each row
    BBChannel other[2];
    int nb_rows, width;
} Strip;

static BB_ALWAYS_INLINE int level_at(const Swaps *s, BBChannel channel,
                                     enum BBSample sample, int x)
{
    int64_t whole;

    if (sample == BB_SAMPLE_OTHER)
        return level_of(s, ff_bb_channel_get(channel, sample, x));
    whole = ff_bb_channel_get_whole(channel, sample, x);
    if (sample == BB_SAMPLE_U16)
        whole = BB_MIN((whole * s->factor + (1 << 23)) >> 24, 255);
    return (int)whole;
}

/** Recolour the pixels under one chroma sample, which becomes the mean of theirs. */
static BB_ALWAYS_INLINE void recolor_block(enum BBSample sample, const Swaps *s,
                                           const Strip *strip, int left, int b,
                                           int c)
{
    const int right  = BB_MIN(left + (1 << strip->other->log2_w), strip->width);
    const int pixels = (right - left) * strip->nb_rows;
    double sum[2]    = { 0 };
    int kept         = pixels;

    for (int r = 0; r < strip->nb_rows; r++) {
        for (int x = left; x < right; x++) {
            const int i = find(s, level_at(s, strip->first[r], sample, x), b, c);

            if (i < 0)
                continue;
            ff_bb_channel_put(strip->first[r], sample, x, s->value[i][0]);
            sum[0] += s->value[i][1];
            sum[1] += s->value[i][2];
            kept--;
        }
    }
    if (kept == pixels)
        return;
    for (int i = 0; i < 2; i++) {
        if (pixels > 1)
            sum[i] += (double)kept *
                      ff_bb_channel_get(strip->other[i], sample, left);
        ff_bb_channel_put(strip->other[i], sample, left, sum[i] / pixels);
    }
}

static BB_ALWAYS_INLINE void recolor_strip(enum BBSample sample, const Swaps *s,
                                           const Strip *strip)
{
    BBChannel second = strip->other[0], third = strip->other[1];
    const int log2 = second.log2_w, count = ff_bb_subsampled(strip->width, log2);

    second.log2_w = third.log2_w = 0;
    for (int x = 0; x < count; x++) {
        int b, c;

        /* Most pixels end in this loop. */
        do {
            b = level_at(s, second, sample, x);
            c = level_at(s, third, sample, x);
        } while (!(s->matches[1][b] & s->matches[2][c]) && ++x < count);
        if (x < count)
            recolor_block(sample, s, strip, x << log2, b, c);
    }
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
        Strip strip     = { .width = src->width };

        for (int i = 0; i < 2; i++)
            strip.other[i] = ff_bb_channel(dst, format, 1 + i, row);
        for (int y = ff_bb_first_luma_row(src->is_interlaced, row, log2_h);
             y < src->height && strip.nb_rows < 1 << log2_h; y += pitch)
            strip.first[strip.nb_rows++] = ff_bb_channel(dst, format, 0, y);
        BB_FOR_SAMPLE(SAMPLE, format->plane,
                      recolor_strip(SAMPLE, &swaps, &strip));
    }
}
