/*
 * What the stages of the pipeline share as one thread draws strip after strip
 *
 * A strip is the output rows that share one row of chroma.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_DRAW_STRIP_H
#define AVFILTER_BATTLEBG_DRAW_STRIP_H

#include "source.h"

/** The rows of a strip lie closer together than this, even if they are of one field. */
#define BB_STRIP_SPAN (2 * BB_MAX_SUBSAMPLING)

/** A layer's palette in the working format. */
typedef struct BBPaint {
    BBBands bands;
    uint16_t weight[4]; ///< of each sample of a packed pixel, in its brightness
    BBTable band_of_step; ///< in HDR, the band of each of those finer ones
    BBTable table[BB_MAX_PLANES];   ///< the pixels of each plane
    double value[BB_MAX_COLORS][4]; ///< each component, not yet rounded
    bool clears;                    ///< whether some band is not opaque
} BBPaint;

/** One output row of one layer, before the layers meet. */
typedef struct BBLayerRow {
    int layer;
    const BBRow *plan;
    BBTerms pixels; ///< their mean is the planes that are not subsampled
    BBTerm term[4];
    const uint8_t *alphas[2]; ///< of the row that it reads, and of any next one
    /** Each plane, if the row is not read by its plan; else NULL. */
    uint8_t *drawn[BB_MAX_PLANES];
    bool has_small_chroma; ///< whether that is subsampled already
    const uint8_t *is_blank; ///< of each pixel of a turned row, if painting needs it
    const uint8_t *bands; ///< of each pixel, if the row is painted
} BBLayerRow;

typedef struct BBTurner BBTurner;

typedef struct BBStrip {
    const BBScene *scene;
    const BBDSP *dsp;
    /**
     * The working format. It is the scene's, unless a stage needs the samples
     * of packed pixels in planes of their own.
     */
    BBFormat format;
    bool is_split;
    bool weighs_alpha; ///< whether means are taken of pixels that have alpha
    /** The pixels drawn in each row: no fewer than the kernels need. */
    int width;
    BBPlanes full, chroma; ///< the planes that are not subsampled, and the others
    BBRows between_bars;
    BBSource source[BB_MAX_LAYERS][BB_MAX_PLANES];
    BBPaint paint[BB_MAX_LAYERS];
    BBTurner *turner[BB_MAX_LAYERS]; ///< of each layer whose lines are turned
    uint8_t *const *enlarged[BB_STRIP_SPAN]; ///< the planes of a tiled layer, by row
    BBAhead ahead[BB_MAX_PLANES];
    uint8_t *free; ///< the scratch memory that this strip has not used yet
} BBStrip;

/** Scratch memory that lasts until the end of the strip. */
static inline uint8_t *ff_bb_strip_take(BBStrip *strip, int count, int step)
{
    uint8_t *const row = strip->free;

    strip->free += ff_bb_align((size_t)count * (size_t)step);
    return row;
}

/** Give scratch to each of the planes that has no row yet. */
static inline void ff_bb_strip_take_rows(BBStrip *strip, uint8_t **rows,
                                         const BBPlanes *planes)
{
    FOR_EACH_PLANE (p, planes)
        if (!rows[p])
            rows[p] = ff_bb_strip_take(strip, planes->count,
                                       strip->format.plane[p].step);
}

/** For a BBAhead. The row may lie beyond the image. */
static inline uintptr_t ff_bb_row_address(const BBImage *image, int p, int y)
{
    return (uintptr_t)image->data[p] + (uintptr_t)(y * image->stride[p]);
}

/** The same for a plane of the working format. Split planes share their one row out. */
static inline uintptr_t ff_bb_strip_address(const BBStrip *strip,
                                            const BBImage *image, int p, int y)
{
    const int step  = strip->is_split ? strip->format.plane[p].step : 0;
    const int plane = strip->is_split || image->palette ? 0 : p;

    return ff_bb_row_address(image, plane, y) +
           (uintptr_t)p * (uintptr_t)image->width * (uintptr_t)step;
}

/** Note that row y of a layer's picture will soon be read. */
static inline void ff_bb_strip_expect(BBStrip *strip, int layer, int y)
{
    const BBImage *const picture = &strip->scene->layer[layer].picture;

    for (int p = 0; p < strip->format.nb_planes; p++)
        strip->ahead[p].in =
            ff_bb_strip_address(strip, picture, p,
                                y >> strip->format.plane[p].log2_h);
}

/** As ff_bb_source_read(), but it copies only if it must. */
static BB_ALWAYS_INLINE const uint8_t *ff_bb_strip_read(BBStrip *strip,
                                                        const BBSource *source,
                                                        int count, int y, int x)
{
    const int first = x >> source->plane.log2_w;
    uint8_t *copy;

    if (y != BB_OUTSIDE && first >= 0 && first + count <= source->length)
        return ff_bb_source_row(source, y) +
               (ptrdiff_t)first * source->plane.step;
    copy = ff_bb_strip_take(strip, count, source->plane.step);
    ff_bb_source_read(source, copy, count, y, x);
    return copy;
}

/** Component c of a term's pixel x, for work that has no kernel. */
static inline double ff_bb_term_get(const BBTerm *term, const BBFormat *format,
                                    int c, ptrdiff_t x)
{
    return ff_bb_component_get(format, c,
                               term->row[format->comp[c].plane] +
                                   x * format->comp[c].step);
}

/** Deal the samples of src out to n new rows, count to each. */
static inline void ff_bb_strip_split(BBStrip *strip, const uint8_t **rows, int n,
                                     const uint8_t *src, int count, int step)
{
    uint8_t *dst[4];

    rows[0] = src;
    if (n == 1)
        return;
    for (int i = 0; i < n; i++)
        rows[i] = dst[i] = ff_bb_strip_take(strip, count, step);
    strip->dsp->split(dst, n, src, count, step);
}

#endif /* AVFILTER_BATTLEBG_DRAW_STRIP_H */
