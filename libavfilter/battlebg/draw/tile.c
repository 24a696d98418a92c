/*
 * Resizing a picture to a tile
 *
 * Reducing first adds up the rows under a row of the tile, then their columns.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "channel.h"
#include "stages.h"
#include "tile.h"

/** The samples of one pixel, or as many of them as it has. */
typedef float Pixel __attribute__((vector_size(16), aligned(4), may_alias));

/** Which samples of a row lie under each pixel of the tile, and how much. */
typedef struct Columns {
    int taps;      ///< samples for each pixel; the last may have no weight
    int pitch;     ///< the same, rounded up to a whole Pixel
    int *first;    ///< for each pixel
    float *weight; ///< pitch of them for each pixel, which add up to 1
} Columns;

typedef struct Reducer {
    const BBFormat *format;
    const BBDSP *dsp;
    const BBImage *tile, *picture;
    BBSource source[BB_MAX_PLANES];
    Columns columns[2]; ///< of the full planes, and of the subsampled ones
    float *sums;        ///< of the rows
    BBRowSum rows;
    uint8_t *expanded[BB_MAX_PLANES]; ///< for a row of an indexed picture
} Reducer;

/** A last pixel's taps of no weight may lie as far again beyond the row's end. */
static size_t padded_width(const BBImage *picture)
{
    return 2 * (size_t)picture->width + 8;
}

size_t ff_bb_tile_scratch_size(const BBImage *tile, const BBImage *picture)
{
    const size_t columns = (size_t)picture->width + 8 * (size_t)tile->width;

    return padded_width(picture) * sizeof(Pixel) + 2 * columns * sizeof(float) +
           (size_t)picture->height * (sizeof(uint8_t *) + sizeof(float)) +
           (size_t)picture->width * BB_MAX_STEP * BB_MAX_PLANES;
}

void ff_bb_tile_repeat(const BBImage *tile, const BBImage *picture,
                       const BBFormat *format)
{
    const BBPlane indices = { .step = 1 };

    for (int p = 0; p < (picture->palette ? 1 : format->nb_planes); p++) {
        const BBPlane *const plane = picture->palette ? &indices
                                                      : &format->plane[p];
        const size_t step          = (size_t)plane->step;

        for (int y = 0, last = -1; y < tile->height; y++) {
            const int from = (int)((2LL * y + 1) * picture->height /
                                   (2 * tile->height));
            const uint8_t *const src =
                ff_bb_image_row(picture, p,
                                ff_bb_chroma_row(picture, from, plane->log2_h));
            uint8_t *const dst = ff_bb_image_row(tile, p, y);

            if (from == last)
                memcpy(dst, dst - tile->stride[p], (size_t)tile->width * step);
            else if (tile->width == picture->width && !plane->log2_w)
                memcpy(dst, src, (size_t)tile->width * step);
            else
                for (size_t x = 0; x < (size_t)tile->width; x++)
                    memcpy(dst + x * step,
                           src + ((2 * x + 1) * (size_t)picture->width /
                                      (2 * (size_t)tile->width) >>
                                  plane->log2_w) *
                                     step,
                           step);
            last = from;
        }
    }
}

/** The share of part i of a length, cut into parts, that a cell of the picture has. */
static float overlap(int64_t i, int parts, int length, int64_t cell, int log2)
{
    const int64_t from = BB_MAX(i * length, (cell << log2) * parts);
    const int64_t to   = BB_MIN((i + 1) * length, ((cell + 1) << log2) * parts);

    return to > from ? (float)(to - from) / (float)length : 0;
}

static uint8_t *plan_columns(Columns *c, const Reducer *r, int log2,
                             uint8_t *scratch)
{
    const int width = r->picture->width, parts = r->tile->width;

    c->taps = ((width + parts - 1) / parts + (1 << log2) - 1) / (1 << log2) + 1;
    c->pitch  = (c->taps + 3) & ~3;
    c->first  = (int *)scratch;
    c->weight = (float *)(c->first + parts);
    for (int x = 0; x < parts; x++) {
        c->first[x] = (int)((int64_t)x * width / parts) >> log2;
        for (int tap = 0; tap < c->pitch; tap++)
            c->weight[x * c->pitch + tap] = overlap(x, parts, width,
                                                    c->first[x] + tap, log2);
    }
    return (uint8_t *)(c->weight + parts * c->pitch);
}

static const uint8_t *read_row(const Reducer *r, int p, int y)
{
    if (!r->picture->palette)
        return ff_bb_image_row(r->picture, p,
                               ff_bb_chroma_row(r->picture, y,
                                                r->format->plane[p].log2_h));
    ff_bb_source_read(&r->source[p], r->expanded[p], r->picture->width, y, 0);
    return r->expanded[p];
}

/** Pixel x of the tile's row, from sums that have n samples to a pixel. */
static BB_ALWAYS_INLINE Pixel sum_columns(Columns c, const float *sums, int n,
                                          int x)
{
    const float *const weight = c.weight + x * c.pitch;
    const float *const sample = sums + c.first[x] * n;
    Pixel sum                 = { 0 };

    if (n == 1) {
        for (int tap = 0; tap < c.pitch; tap += 4)
            sum += *(const Pixel *)(sample + tap) *
                   *(const Pixel *)(weight + tap);
        return (Pixel){ (sum[0] + sum[2]) + (sum[1] + sum[3]) };
    }
    for (int tap = 0; tap < c.taps; tap++)
        sum += *(const Pixel *)(sample + tap * n) * weight[tap];
    return sum;
}

/** Write a row of plane p from the sums, which have n samples to a pixel. */
static BB_ALWAYS_INLINE void store_means(const Reducer *r, uint8_t *restrict dst,
                                         int p, enum BBSample sample, int n)
{
    const BBPlane plane     = r->format->plane[p];
    const Columns columns   = r->columns[plane.log2_w > 0];
    const float half        = sample == BB_SAMPLE_FLOAT
                                  ? 0
                                  : (float)(plane.low_mask + 1) / 2;
    const float *const sums = r->sums;
    const int width = r->tile->width, alpha = r->rows.alpha;

    for (int x = 0; x < width; x++) {
        Pixel mean = sum_columns(columns, sums, n, x);

        if (n == 4 && alpha >= 0) {
            const float coverage = mean[alpha];
            Pixel divisor        = (Pixel){ 0 } + (coverage > 0 ? coverage : 1);

            divisor[alpha] = 1;
            mean /= divisor;
        }
        mean += half;
        for (int i = 0; i < n; i++, dst += 1 << sample) {
            if (sample == BB_SAMPLE_U8)
                *dst = (uint8_t)mean[i];
            else if (sample == BB_SAMPLE_U16)
                memcpy(dst,
                       &(uint16_t){ (uint16_t)((int)mean[i] & ~plane.low_mask) },
                       2);
            else
                memcpy(dst, &(float){ mean[i] }, 4);
        }
    }
}

/** Write row y of a plane, whose samples are all of one kind. */
static void reduce_plane(Reducer *r, int p, int y, int top, int bottom)
{
    const BBPlane *const plane = &r->format->plane[p];
    const int n                = plane->step >> plane->sample;
    const int count    = ff_bb_subsampled(r->picture->width, plane->log2_w) * n;
    uint8_t *const dst = ff_bb_image_row(r->tile, p, y);
    BBRowSum *const rows = &r->rows;

    rows->count       = 0;
    rows->sample_size = 1 << plane->sample;
    for (int row = top; row < bottom; row++) {
        const uint8_t *const src = read_row(r, p, row);

        /* Rows that share their chroma add it once. */
        if (!rows->count || src != rows->row[rows->count - 1]) {
            rows->row[rows->count]      = src;
            rows->weight[rows->count++] = 0;
        }
        rows->weight[rows->count - 1] += overlap(y, r->tile->height,
                                                 r->picture->height, row, 0);
    }
    r->dsp->add_rows(r->sums, rows, count);
    memset(r->sums + count, 0,
           sizeof(float) * (size_t)(n * r->columns->pitch + 4));

    /* The usual kinds of plane each get a loop of their own. */
#define STORE_IF(kind, samples)                      \
    if (plane->sample == (kind) && n == (samples)) { \
        store_means(r, dst, p, kind, samples);       \
        return;                                      \
    }
    STORE_IF(BB_SAMPLE_U8, 1)
    STORE_IF(BB_SAMPLE_U8, 4)
    STORE_IF(BB_SAMPLE_U16, 1)
    STORE_IF(BB_SAMPLE_U16, 2)
    store_means(r, dst, p, plane->sample, n);
}

/** Add a row's three colours times their alpha to the sums, and then that alpha. */
static BB_ALWAYS_INLINE void add_by_alpha(enum BBSample sample,
                                          const Reducer *r, int y, float weight)
{
    const BBFormat *const format = r->format;
    const int last               = format->nb_components - 1;
    const bool weighs            = format->has_alpha && !format->premultiplied;
    BBChannel channel[4];
    Pixel *const sums = (Pixel *)r->sums;

    for (int i = 0; i < 4; i++) {
        const int c = BB_MIN(i, last);

        channel[i] = ff_bb_channel(format, c,
                                   read_row(r, format->comp[c].plane, y));
    }
    for (int x = 0, width = r->picture->width; x < width; x++) {
        const float alpha = ff_bb_channel_get(channel[3], sample, x);
        const Pixel pixel = { ff_bb_channel_get(channel[0], sample, x),
                              ff_bb_channel_get(channel[1], sample, x),
                              ff_bb_channel_get(channel[2], sample, x),
                              weighs ? 1 : alpha };

        sums[x] += pixel * (weighs ? weight * BB_MAX(alpha, 0) : weight);
    }
}

/** Write row y of all planes, where colours count by alpha or have no kernel. */
static void reduce_by_alpha(const Reducer *r, int y, int top, int bottom)
{
    const BBFormat *const format = r->format;
    const BBPlane *const plane   = &format->plane[0];
    const int last               = format->nb_components - 1;
    const bool weighs            = format->has_alpha && !format->premultiplied;

    memset(r->sums, 0,
           sizeof(Pixel) * (size_t)(r->picture->width + r->columns->pitch));
    for (int row = top; row < bottom; row++) {
        const float weight = overlap(y, r->tile->height, r->picture->height,
                                     row, 0);

        BB_FOR_SAMPLE(plane, add_by_alpha, r, row, weight);
    }

    for (int x = 0; x < r->tile->width; x++) {
        const Pixel sum = sum_columns(r->columns[0], r->sums, 4, x);

        for (int c = 0; c <= last; c++) {
            const BBComponent *const comp = &format->comp[c];
            const double mean = format->has_alpha && c == last ? sum[3]
                                : !weighs                      ? sum[c]
                                : sum[3] > 0                   ? sum[c] / sum[3]
                                             : ff_bb_component_black(format, c);

            ff_bb_component_put(format, c,
                                ff_bb_image_row(r->tile, comp->plane, y) +
                                    x * comp->step,
                                format->is_float
                                    ? mean
                                    : fmin(mean, ff_bb_component_max(format, c)));
        }
    }
}

void ff_bb_tile_reduce(const BBImage *tile, const BBScene *scene, int layer,
                       const BBDSP *dsp, uint8_t *scratch)
{
    const BBFormat *const format = &scene->format;
    const BBImage *const picture = &scene->layer[layer].picture;
    const bool weighs            = format->has_alpha && !format->premultiplied;
    const BBComponent *const alpha = ff_bb_alpha_of(format);
    const bool has_kernel          = format->plane->sample != BB_SAMPLE_OTHER &&
                            !picture->palette &&
                            picture->width >> format->log2_chroma_w >= BB_DSP_MIN;
    const bool is_packed_rgba = format->nb_planes == 1 &&
                                format->model == BB_MODEL_RGB;
    Reducer r = { format, dsp, tile, picture, .sums = (float *)scratch };

    r.rows.row    = (const uint8_t **)(scratch +
                                    padded_width(picture) * sizeof(Pixel));
    r.rows.weight = (float *)(r.rows.row + picture->height);
    scratch       = (uint8_t *)(r.rows.weight + picture->height);
    scratch       = plan_columns(&r.columns[0], &r, 0, scratch);
    scratch = plan_columns(&r.columns[1], &r, format->log2_chroma_w, scratch);
    for (int p = 0; p < format->nb_planes; p++) {
        r.source[p]   = ff_bb_source(scene, dsp, layer, p);
        r.expanded[p] = scratch + (ptrdiff_t)p * picture->width * BB_MAX_STEP;
    }

    for (int y = 0; y < tile->height; y++) {
        const int top    = (int)((int64_t)y * picture->height / tile->height);
        const int bottom = (int)(((y + 1LL) * picture->height + tile->height - 1) /
                                 tile->height);
        bool is_opaque = !weighs || has_kernel;

        for (int row = top; row < bottom && weighs && is_opaque; row++)
            is_opaque = (format->nb_planes > 1 || ff_bb_is_packed32(format)) &&
                        ff_bb_is_opaque(format, dsp,
                                        read_row(&r, alpha->plane, row),
                                        picture->width);
        r.rows.alpha = is_opaque ? -1 : alpha->offset >> format->plane->sample;
        if (has_kernel && (is_opaque || is_packed_rgba))
            for (int p = 0; p < format->nb_planes; p++)
                reduce_plane(&r, p, y, top, bottom);
        else
            reduce_by_alpha(&r, y, top, bottom);
    }
}
