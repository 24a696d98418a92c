/*
 * Resizing a picture to a tile
 *
 * Reducing first adds up the rows under a row of the tile, then their columns.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "channel.h"
#include "prepare.h"
#include "stages.h"

typedef int32_t Ints __attribute__((vector_size(16)));
typedef uint16_t Shorts __attribute__((vector_size(8)));
typedef uint8_t Bytes __attribute__((vector_size(4)));

/** Which samples of a row lie under each pixel of the tile, and how much. */
typedef struct Columns {
    int taps;      ///< samples for each pixel; the last may have no weight
    int pitch;     ///< the same, rounded up to a multiple of 4
    int *first;    ///< for each pixel
    float *weight; ///< pitch of them for each pixel, which add up to 1
} Columns;

typedef struct Reducer {
    const BBFormat *format;
    const BBDSP *dsp;
    const BBImage *tile, *picture;
    Columns columns[2]; ///< of the full planes, and of the subsampled ones
    BBTerms rows;       ///< under one row of the tile; one plane's list follows
    float *sums;        ///< of those rows
    uint8_t *parts; ///< for a row of sums of each plane, and for chroma at full width
} Reducer;

/** A last pixel's taps of no weight may lie as far again beyond the row's end. */
static size_t padded_width(const BBImage *picture)
{
    return 2 * (size_t)picture->width + 8;
}

size_t ff_bb_tile_scratch_size(const BBImage *tile, const BBImage *picture)
{
    const size_t columns = (size_t)picture->width + 8 * (size_t)tile->width;
    const size_t rows    = (size_t)(picture->height / tile->height) + 2;

    return 2 * rows * sizeof(BBTerm) + 2 * columns * sizeof(float) +
           padded_width(picture) * (2 * sizeof(BBSums) + 2 * rows) +
           4 * (size_t)tile->width;
}

/** Write width pixels, each the one under its middle in a row of whole luma pixels. */
static BB_ALWAYS_INLINE void repeat_pixels(uint8_t *restrict dst,
                                           const uint8_t *src, size_t width,
                                           size_t whole, int log2_w, size_t step)
{
    for (size_t x = 0; x < width; x++) {
        const size_t under = width == whole ? x
                                            : (2 * x + 1) * whole / (2 * width);

        memcpy(dst + x * step, src + (under >> log2_w) * step, step);
    }
}

void ff_bb_tile_repeat(const BBImage *tile, const BBImage *picture,
                       const BBFormat *format)
{
    const size_t width = (size_t)tile->width, whole = (size_t)picture->width;
    const BBPlane indices = { .step = 1 };

    for (int p = 0; p < (picture->palette ? 1 : format->nb_planes); p++) {
        const BBPlane plane = picture->palette ? indices : format->plane[p];
        const size_t step   = (size_t)plane.step;

        for (int y = 0, last = -1; y < tile->height; y++) {
            const int64_t middle = (2LL * y + 1) * picture->height / 2 /
                                   tile->height;
            const int row = ff_bb_chroma_row(picture, (int)middle, plane.log2_h);
            const uint8_t *const src = ff_bb_image_row(picture, p, row);
            uint8_t *const dst       = ff_bb_image_row(tile, p, y);

            if (row == last)
                memcpy(dst, dst - tile->stride[p], width * step);
            else if (width == whole && !plane.log2_w)
                memcpy(dst, src, width * step);
            else
                BB_FOR_STEP(STEP, plane.step,
                            repeat_pixels(dst, src, width, whole, plane.log2_w,
                                          (size_t)STEP));
            last = row;
        }
    }
}

/** What lies under one of a tile's pixels, in 1 / (2 * parts) of the picture's pixels. */
typedef struct Stretch {
    int64_t from, to, pixel;
} Stretch;

/** Part i of a length that is cut into parts. It is at least a pixel long. */
static Stretch stretch_of(int64_t i, int parts, int length)
{
    const int64_t middle = (2 * i + 1) * length, reach = BB_MAX(length, parts);

    return (Stretch){ BB_MAX(middle - reach, 0),
                      BB_MIN(middle + reach, 2LL * parts * length),
                      2LL * parts };
}

/** The share of a stretch that a cell of the picture has. */
static float share_of(Stretch s, int64_t cell, int log2)
{
    const int64_t part = BB_MIN(((cell + 1) << log2) * s.pixel, s.to) -
                         BB_MAX((cell << log2) * s.pixel, s.from);

    return (float)BB_MAX(part, 0) / (float)(s.to - s.from);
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
        const Stretch s = stretch_of(x, parts, width);

        c->first[x] = (int)(s.from / s.pixel) >> log2;
        for (int tap = 0; tap < c->pitch; tap++)
            c->weight[x * c->pitch + tap] = share_of(s, c->first[x] + tap, log2);
    }
    return (uint8_t *)(c->weight + parts * c->pitch);
}

/** List the picture's rows that lie under row y of the tile. */
static void list_rows(Reducer *r, int y)
{
    const Stretch s = stretch_of(y, r->tile->height, r->picture->height);
    BBTerm *term    = r->rows.term;

    for (int row = (int)(s.from / s.pixel); row * s.pixel < s.to; row++, term++) {
        *term = (BBTerm){ .weight = share_of(s, row, 0) };
        for (int p = 0; p < r->format->nb_planes; p++)
            term->row[p] =
                ff_bb_image_row(r->picture, p,
                                ff_bb_chroma_row(r->picture, row,
                                                 r->format->plane[p].log2_h));
    }
    r->rows.count = (int)(term - r->rows.term);
}

/** Pixel x of the tile's row, from sums that have n samples to a pixel. */
static BB_ALWAYS_INLINE BBSums sum_columns(Columns c, const float *sums, int n,
                                           int x)
{
    const float *const weight = c.weight + x * c.pitch;
    const float *const sample = sums + c.first[x] * n;
    BBSums sum                = { 0 };

    if (n == 1) {
        for (int tap = 0; tap < c.pitch; tap += 4)
            sum += *(const BBSums *)(sample + tap) *
                   *(const BBSums *)(weight + tap);
        return (BBSums){ (sum[0] + sum[2]) + (sum[1] + sum[3]) };
    }
    for (int tap = 0; tap < c.taps; tap++)
        sum += *(const BBSums *)(sample + tap * n) * weight[tap];
    return sum;
}

/** Write a row of plane p from the sums, which have n samples to a pixel. */
static BB_ALWAYS_INLINE void store_means(const Reducer *r,
                                         uint8_t *restrict dst, int p,
                                         enum BBSample sample, int n, int taps)
{
    const BBPlane plane     = r->format->plane[p];
    Columns columns         = r->columns[plane.log2_w > 0];
    const float half        = sample == BB_SAMPLE_FLOAT
                                  ? 0
                                  : (float)(plane.low_mask + 1) / 2;
    const float *const sums = r->sums;
    const int width         = r->tile->width;

    columns.taps  = taps;
    columns.pitch = (taps + 3) & ~3;
    for (int x = 0; x < width; x++) {
        const BBSums mean = sum_columns(columns, sums, n, x) + half;

        if (sample == BB_SAMPLE_U8 && n == 4) {
            /* Narrowed in one step, the samples would leave the vector one by one. */
            const Ints whole    = __builtin_convertvector(mean, Ints);
            const Shorts shorts = __builtin_convertvector(whole, Shorts);
            const Bytes bytes   = __builtin_convertvector(shorts, Bytes);

            memcpy(dst + 4 * x, &bytes, sizeof(bytes));
            continue;
        }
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

/* A smooth tile is large, and so has few taps. Its loop gets them as a constant. */
static void store_four_bytes(const Reducer *r, uint8_t *dst, int p)
{
    const int taps = r->columns[r->format->plane[p].log2_w > 0].taps;

    BB_FOR_THREE(TAPS, taps, 2, 3, taps,
                 store_means(r, dst, p, BB_SAMPLE_U8, 4, TAPS));
}

/** Add up the listed rows of a plane. @return the number of sums, with the zeros that follow them */
static int add_plane(const Reducer *r, float *sums, int p)
{
    const BBPlane *const plane = &r->format->plane[p];
    const int n                = plane->step >> plane->sample;
    const int count = ff_bb_subsampled(r->picture->width, plane->log2_w) * n;
    const int zeros = n * r->columns->pitch + 4;
    BBTerms rows    = { .term = r->rows.term + r->rows.count };

    for (const BBTerm *t = r->rows.term; t < rows.term; t++) {
        /* Rows that share their chroma add it once. */
        if (!rows.count || t->row[p] != t[-1].row[p])
            rows.term[rows.count++] = (BBTerm){ .row = { t->row[p] } };
        rows.term[rows.count - 1].weight += t->weight;
    }
    r->dsp->add_rows(sums, &rows, count, 1 << plane->sample);
    memset(sums + count, 0, sizeof(float) * (size_t)zeros);
    return count + zeros;
}

/** Write row y of a plane, whose samples are all of one kind. */
static void reduce_plane(const Reducer *r, int p, int y)
{
    const BBPlane *const plane = &r->format->plane[p];
    const int n                = plane->step >> plane->sample;
    const int taps             = r->columns[plane->log2_w > 0].taps;
    uint8_t *const dst         = ff_bb_image_row(r->tile, p, y);

    add_plane(r, r->sums, p);
    if (plane->sample == BB_SAMPLE_U8 && n == 4)
        store_four_bytes(r, dst, p);
    else
        BB_FOR_THREE(SAMPLE, (int)plane->sample, BB_SAMPLE_U8, BB_SAMPLE_U16,
                     BB_SAMPLE_FLOAT,
                     BB_FOR_THREE(N, n, 1, 4, n,
                                  store_means(r, dst, p, (enum BBSample)SAMPLE,
                                              N, taps)));
}

/** Write a plane of single bytes. Four rows go together, as the samples of one pixel would. */
static void reduce_by_fours(Reducer *r, int p)
{
    const size_t size = padded_width(r->picture) * sizeof(float);

    for (int next = 0; next < r->tile->height; next += 4) {
        const int top = BB_MIN(next, r->tile->height - 4);
        const uint8_t *sums[4];
        uint8_t *rows[4];
        int count = 0;

        for (int i = 0; i < 4; i++) {
            uint8_t *const part = r->parts + (size_t)i * size;

            list_rows(r, top + i);
            count   = add_plane(r, (float *)part, p);
            sums[i] = part;
            rows[i] = ff_bb_image_row(r->tile, p, top + i);
        }
        r->dsp->join((uint8_t *)r->sums, sums, 4, count, sizeof(float));
        store_four_bytes(r, r->parts, p);
        r->dsp->split(rows, 4, r->parts, r->tile->width, 1);
    }
}

/** The way for what no kernel takes: add a row to the sums, pixel by pixel. */
static BB_ALWAYS_INLINE void add_slowly(enum BBSample sample, const Reducer *r,
                                        const BBTerm *term, bool weighs)
{
    const BBFormat *const format = r->format;
    BBImage row                  = { 0 };
    BBChannel channel[4];

    memcpy(row.data, term->row, sizeof(row.data));
    for (int i = 0; i < 4; i++)
        channel[i] = ff_bb_channel(&row, format,
                                   BB_MIN(i, format->nb_components - 1), 0);
    for (int x = 0; x < r->picture->width; x++) {
        const float alpha  = ff_bb_channel_get(channel[3], sample, x);
        const BBSums pixel = { ff_bb_channel_get(channel[0], sample, x),
                               ff_bb_channel_get(channel[1], sample, x),
                               ff_bb_channel_get(channel[2], sample, x),
                               weighs ? 1 : alpha };

        ((BBSums *)r->sums)[x] += pixel * (weighs
                                               ? term->weight * BB_MAX(alpha, 0)
                                               : term->weight);
    }
}

/** The kernel gives a row for each plane's sums, which are then joined. */
static void add_by_alpha(const Reducer *r)
{
    const BBFormat *const format = r->format;
    const ptrdiff_t size         = (ptrdiff_t)padded_width(r->picture) * 4;
    const int width = r->picture->width, log2 = format->log2_chroma_w;
    const BBPlanes all    = { format->nb_planes, { 0, 1, 2, 3 }, width };
    uint8_t *const part[] = { r->parts, r->parts + size, r->parts + 2 * size,
                              r->parts + 3 * size };
    uint8_t *wide         = r->parts + 4 * size;
    const uint8_t *sums[4];

    /* Each pixel's alpha weighs its chroma, so every row of that is doubled once. */
    for (int p = 1; log2 && p <= 2; p++) {
        const uint8_t *last = NULL;

        for (BBTerm *t = r->rows.term; t < r->rows.term + r->rows.count; t++) {
            const uint8_t *const row = t->row[p];

            if (row != last) {
                r->dsp->join(wide, (const uint8_t *[]){ row, row }, 2,
                             ff_bb_subsampled(width, log2), format->plane->step);
                wide += size / 4;
            }
            last      = row;
            t->row[p] = wide - size / 4;
        }
    }
    r->dsp->mean_by_alpha(
        &(BBAlphaMean){ format, &all, &r->rows, part, NULL, true });
    for (int c = 0; c < 4; c++)
        sums[c] = part[format->comp[c].plane +
                       (format->comp[c].offset >> format->plane->sample)];
    r->dsp->join((uint8_t *)r->sums, sums, 4, width, sizeof(float));
}

/** Write row y of all planes, where colours count by alpha or have no kernel. */
static void reduce_pixels(const Reducer *r, int y, bool has_kernel)
{
    const BBFormat *const format = r->format;
    const BBFormat full          = ff_bb_format_unsubsampled(format);
    const BBTileRow row          = ff_bb_tile_row(r->tile, &full, y);
    const bool weighs            = format->has_alpha && !format->premultiplied;

    memset(r->sums, 0,
           sizeof(BBSums) * (size_t)(r->picture->width + r->columns->pitch));
    if (has_kernel)
        add_by_alpha(r);
    for (int n = 0; !has_kernel && n < r->rows.count; n++)
        BB_FOR_SAMPLE(SAMPLE, format->plane,
                      add_slowly(SAMPLE, r, &r->rows.term[n], weighs));
    BB_FOR_SAMPLE(SAMPLE, format->plane,
                  for (int x = 0; x < r->tile->width; x++)
                      ff_bb_tile_put(&row, SAMPLE, x,
                                     sum_columns(r->columns[0], r->sums, 4, x),
                                     weighs));
}

void ff_bb_tile_reduce(const BBImage *tile, const BBScene *scene, int layer,
                       const BBDSP *dsp, uint8_t *scratch)
{
    const BBFormat *const format = &scene->format;
    const BBImage *const picture = &scene->layer[layer].picture;
    const bool weighs            = format->has_alpha && !format->premultiplied;
    const bool has_kernel        = format->plane->sample != BB_SAMPLE_OTHER &&
                            picture->width >> format->log2_chroma_w >=
                                BB_DSP_MIN &&
                            (!weighs || format->nb_planes == 4 ||
                             ff_bb_is_packed_four(format));
    /* Its sums round otherwise, so tiles in whole pixels, which are frozen, do without. */
    const bool takes_fours = scene->layer[layer].softness > 0 && has_kernel &&
                             !weighs && tile->width >= BB_DSP_MIN &&
                             tile->height >= 4;
    bool is_done[BB_MAX_PLANES];
    Reducer r = { format, dsp, tile, picture, .rows.term = (BBTerm *)scratch };

    r.sums  = (float *)(r.rows.term + 2 * (picture->height / tile->height + 2));
    scratch = (uint8_t *)(r.sums + 4 * padded_width(picture));
    scratch = plan_columns(&r.columns[0], &r, 0, scratch);
    r.parts = plan_columns(&r.columns[1], &r, format->log2_chroma_w, scratch);

    for (int p = 0; p < format->nb_planes; p++) {
        is_done[p] = ff_bb_tile_is_luma(scene, layer) &&
                     ff_bb_plane_is_subsampled(&format->plane[p]);
        if (!is_done[p] && takes_fours && format->plane[p].step == 1) {
            reduce_by_fours(&r, p);
            is_done[p] = true;
        }
    }
    for (int y = 0; y < tile->height; y++) {
        bool by_plane = has_kernel;

        list_rows(&r, y);
        for (int n = 0; n < r.rows.count && weighs && by_plane; n++)
            by_plane = ff_bb_is_opaque(format, dsp, r.rows.term[n].row, 0,
                                       picture->width);
        for (int p = 0; by_plane && p < format->nb_planes; p++)
            if (!is_done[p])
                reduce_plane(&r, p, y);
        if (!by_plane)
            reduce_pixels(&r, y, has_kernel);
    }
}
