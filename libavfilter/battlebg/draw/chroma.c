/*
 * Subsampled chroma: each sample is a mean over the pixels that it covers
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>

#include "stages.h"

/** Rows whose shifts are closer than this, in pixels, share a copy of chroma. */
#define NEAR 64

/** Gathers the terms of a run of output samples. */
typedef struct Gatherer {
    BBStrip *strip;
    BBPlanes planes; ///< with the number of samples
    int x;           ///< the luma column where the first of them starts
    int cover;       ///< the columns that each covers
    bool opaque;
    /* The row of a picture's chroma that was read last, in each plane. */
    const BBSource *source;
    int y;
    BBStretch stretch[BB_MAX_PLANES];
} Gatherer;

/** Give n terms the alphas of the pixels 0 to n - 1 columns into each sample. */
static void add_alphas(const Gatherer *g, BBTerm *term, int n,
                       const uint8_t *alphas)
{
    const BBFormat *const format = &g->strip->format;
    const int p                  = ff_bb_alpha_of(format)->plane;
    const int step               = format->plane[p].step;
    const int columns            = 1 << format->log2_chroma_w;
    const uint8_t *split[BB_MAX_SUBSAMPLING];

    ff_bb_strip_split(g->strip, split, columns, alphas,
                      g->planes.count + (n > columns), step);
    for (int i = 0; i < n; i++)
        term[i].row[p] = i < columns ? split[i] : split[0] + step;
}

/** Add a term for each column that a sample covers, with its alphas if needed. */
static BBTerm *add_columns(const Gatherer *g, BBTerms *terms,
                           const BBLayerRow *row)
{
    const BBFormat *const format = &g->strip->format;
    const int alpha              = ff_bb_alpha_of(format)->plane;
    BBTerm *const term           = terms->term + terms->count;

    terms->count += g->cover;
    for (int i = 0; i < g->cover; i++)
        term[i] = (BBTerm){ .weight = 1 };
    if (!g->opaque || format->premultiplied)
        add_alphas(g, term, g->cover,
                   row->pixels.term->row[alpha] +
                       g->x * format->plane[alpha].step);
    return term;
}

static void gather_painted(const Gatherer *g, BBTerms *terms,
                           const BBLayerRow *row)
{
    BBTerm *const term                       = add_columns(g, terms, row);
    const uint8_t *bands[BB_MAX_SUBSAMPLING] = { 0 };

    ff_bb_strip_split(g->strip, bands, 1 << g->strip->format.log2_chroma_w,
                      row->bands + g->x, g->planes.count, 1);
    for (int i = 0; i < g->cover; i++)
        ff_bb_paint_chroma(g->strip, row, &term[i], &g->planes, bands[i],
                           g->x + i);
}

static void gather_drawn(const Gatherer *g, BBTerms *terms, const BBLayerRow *row)
{
    const BBFormat *const format = &g->strip->format;
    BBTerm *const term           = add_columns(g, terms, row);

    for (int p = 1; p <= g->planes.nb_planes; p++) {
        const int step                             = format->plane[p].step;
        const uint8_t *columns[BB_MAX_SUBSAMPLING] = { 0 };

        ff_bb_strip_split(g->strip, columns, 1 << format->log2_chroma_w,
                          row->drawn[p] + g->x * step, g->planes.count, step);
        for (int i = 0; i < g->cover; i++)
            term[i].row[p] = columns[i];
    }
}

/**
 * Without alpha a term can join one that reads the same, though equal weights have
 * the faster kernels.
 */
static inline void add_term(const Gatherer *g, BBTerms *terms, const uint8_t *u,
                            const uint8_t *v, float weight)
{
    if (g->opaque && g->strip->scene->params.interp == BB_INTERP_LINEAR) {
        for (int n = terms->count - 1; n >= 0; n--) {
            if (terms->term[n].row[1] == u) {
                terms->term[n].weight += weight;
                return;
            }
        }
    }
    if (terms->count)
        terms->term[terms->count - 1].has_colors_of_next =
            terms->term[terms->count - 1].row[1] == u;
    terms->term[terms->count++] = (BBTerm){ { NULL, u, v }, weight, false };
}

/** Read row y of chroma for the luma positions from low to high. */
static inline void read_stretch(Gatherer *g, const BBSource *source, int y,
                                int low, int high)
{
    g->source = source;
    g->y      = y;
    for (int p = 1; p <= g->planes.nb_planes; p++)
        g->stretch[p] = ff_bb_strip_read_stretch(g->strip, &source[p],
                                                 g->planes.count, y, low, high);
}

/** Add a term that reads the stretches at a luma position. */
static inline void add_stretch(const Gatherer *g, BBTerms *terms, int x,
                               float weight)
{
    const BBPlane *const plane = &g->strip->format.plane[1];

    add_term(g, terms, ff_bb_stretch_at(&g->stretch[1], plane, x),
             ff_bb_stretch_at(&g->stretch[g->planes.nb_planes], plane, x),
             weight);
}

/**
 * Add the terms of row y of the picture: one for each column that a sample
 * covers, and one more if the row is sampled between pixels.
 *
 * @param ahead the shift of the strip's next row, which may share the read
 */
static BB_ALWAYS_INLINE void gather_source_row(Gatherer *g, BBTerms *terms,
                                               const BBLayerRow *row, int y,
                                               float weight, int ahead)
{
    const BBSource *const source = g->strip->source[row->layer];
    const BBStretch *const s     = &g->stretch[1];
    const int log2               = source[1].plane.log2_w;
    const int chroma_y =
        y == BB_OUTSIDE
            ? y
            : ff_bb_chroma_row(&g->strip->scene->layer[row->layer].picture, y,
                               source[1].plane.log2_h);
    const float next = (float)row->plan->frac_x / (1 << BB_FRAC_BITS);
    const int n      = g->cover + (next > 0);
    const int x      = g->x + row->plan->x;
    const int other  = abs(g->x + ahead - x) < NEAR ? g->x + ahead : x;

    if (source[1].length &&
        (g->source != source || g->y != chroma_y || s->first > x >> log2 ||
         s->last < (x + n - 1) >> log2))
        read_stretch(g, source, chroma_y, BB_MIN(x, other),
                     BB_MAX(x, other) + n - 1);

    for (int i = 0; i < n; i++) {
        /* Past an edge that cuts a sample, every column reads differently. */
        if (!source[1].length)
            read_stretch(g, source, chroma_y, x + i, x + i);
        add_stretch(g, terms, x + i,
                    weight * (!i             ? 1 - next
                              : i < g->cover ? 1
                                             : next));
    }
    if (!g->opaque)
        add_alphas(g, terms->term + terms->count - n, n,
                   ff_bb_strip_read(g->strip,
                                    &source[ff_bb_alpha_of(&g->strip->format)->plane],
                                    (g->planes.count + 1) << log2, y, x));
}

static void gather(Gatherer *g, BBTerms *terms, const BBLayerRow *rows,
                   int nb_rows)
{
    for (const BBLayerRow *row = rows; row < rows + nb_rows; row++) {
        const float below = (float)row->plan->frac_y / (1 << BB_FRAC_BITS);
        const int ahead   = row[row + 1 < rows + nb_rows].plan->x;

        if (row->bands) {
            gather_painted(g, terms, row);
        } else if (row->has_small_chroma) {
            const BBPlane *const plane = &g->strip->format.plane[1];
            const int skip             = (g->x >> plane->log2_w) * plane->step;

            add_term(g, terms, row->drawn[1] + skip,
                     row->drawn[g->planes.nb_planes] + skip, (float)g->cover);
        } else if (row->drawn[0]) {
            gather_drawn(g, terms, row);
        } else {
            gather_source_row(g, terms, row, row->plan->y, 1 - below, ahead);
            if (below > 0)
                gather_source_row(g, terms, row, row->plan->y_next, below, ahead);
        }
    }
}

static void draw_samples(Gatherer *g, uint8_t *const *dst,
                         BBLayerRow rows[][BB_MAX_SUBSAMPLING], int nb_rows)
{
    const int layers = 1 + ff_bb_scene_blends(g->strip->scene);
    BBTerm term[BB_MAX_LAYERS][BB_MAX_TERMS / BB_MAX_LAYERS];
    BBTerms terms[BB_MAX_LAYERS];

    g->source = NULL;
    g->opaque = true;
    for (int i = 0; i < layers; i++)
        for (int r = 0; r < nb_rows; r++)
            g->opaque &= rows[i][r].pixels.opaque;

    for (int i = 0; i < layers; i++) {
        terms[i] = (BBTerms){ .total  = (float)(nb_rows * g->cover),
                              .opaque = g->opaque,
                              .term   = term[i] };
        gather(g, &terms[i], rows[i], nb_rows);
    }
    if (layers == 1)
        ff_bb_mean(g->strip, dst, &g->planes, &terms[0]);
    else
        ff_bb_blend(g->strip, dst, &g->planes, &terms[0], &terms[1]);
}

void ff_bb_chroma_draw(BBStrip *strip, uint8_t *const *dst,
                       BBLayerRow rows[][BB_MAX_SUBSAMPLING], int nb_rows)
{
    const int log2              = strip->format.log2_chroma_w;
    const int last              = strip->scene->width >> log2;
    const int first             = BB_MAX(last + 1 - BB_DSP_MIN, 0);
    uint8_t *end[BB_MAX_PLANES] = { 0 };
    Gatherer g                  = { strip, strip->chroma, .cover = 1 << log2 };

    draw_samples(&g, dst, rows, nb_rows);

    /* The output's edge may leave its last sample fewer columns. That one is
     * drawn again, in as short a run as the kernels take. */
    g.cover = strip->scene->width - (last << log2);
    if (!g.cover)
        return;
    g.x            = first << log2;
    g.planes.count = BB_DSP_MIN;
    ff_bb_strip_take_rows(strip, end, &g.planes);
    draw_samples(&g, end, rows, nb_rows);
    for (int p = 1; p <= g.planes.nb_planes; p++) {
        const ptrdiff_t step = strip->format.plane[p].step;

        memcpy(dst[p] + last * step, end[p] + (last - first) * step,
               (size_t)step);
    }
}
