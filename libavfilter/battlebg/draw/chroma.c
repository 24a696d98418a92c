/*
 * Subsampled chroma: each sample is a mean over the pixels that it covers
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "stages.h"

/** Rows whose shifts are closer than this, in pixels, share a copy of chroma. */
#define NEAR 64

/** Gathers the terms of a run of output samples. */
typedef struct Gatherer {
    BBStrip *strip;
    const BBPlanes *planes; ///< with the number of samples
    int x;                  ///< the luma column where the first of them starts
    int cover;              ///< the columns that each covers
    BBTerms *terms;
    /* The row of a picture's chroma that was read last, for shifts from first to last. */
    const BBSource *source;
    int y, first, last;
    const uint8_t *read[BB_MAX_PLANES];
} Gatherer;

/** Give the last n terms the pixels of plane p that lie 0 to n - 1 columns into each sample. */
static void deal_columns(const Gatherer *g, int n, int p, const uint8_t *row)
{
    const int step     = g->strip->format.plane[p].step;
    const int columns  = 1 << g->strip->format.log2_chroma_w;
    BBTerm *const term = g->terms->term + g->terms->count - n;
    const uint8_t *split[BB_MAX_SUBSAMPLING] = { 0 };

    ff_bb_strip_split(g->strip, split, columns, row,
                      g->planes->count + (n > columns), step);
    for (int i = 0; i < n; i++)
        term[i].row[p] = i < columns ? split[i] : split[0] + step;
}

/** Add a term for each column that a sample covers, from a row that is drawn or painted. */
static void gather_columns(const Gatherer *g, const BBLayerRow *row)
{
    const BBFormat *const format             = &g->strip->format;
    const int alpha                          = ff_bb_alpha_of(format)->plane;
    BBTerm *const term                       = g->terms->term + g->terms->count;
    const uint8_t *bands[BB_MAX_SUBSAMPLING] = { 0 };

    g->terms->count += g->cover;
    for (int i = 0; i < g->cover; i++)
        term[i] = (BBTerm){ .weight = 1 };
    if (!g->terms->opaque || format->premultiplied)
        deal_columns(g, g->cover, alpha,
                     row->term->row[alpha] + g->x * format->plane[alpha].step);
    if (!row->bands) {
        FOR_EACH_PLANE (p, g->planes)
            deal_columns(g, g->cover, p,
                         row->drawn[p] + g->x * format->plane[p].step);
        return;
    }
    ff_bb_strip_split(g->strip, bands, 1 << format->log2_chroma_w,
                      row->bands + g->x, g->planes->count, 1);
    for (int i = 0; i < g->cover; i++)
        ff_bb_paint(g->strip, row, &term[i], NULL, g->planes, bands[i], g->x + i);
}

/**
 * Add a term that reads each plane from sample x on. Without alpha it can join one
 * that reads the same, though equal weights have the faster kernel.
 */
static inline void add_term(const Gatherer *g, const uint8_t *const *rows,
                            int x, float weight)
{
    const ptrdiff_t skip = (ptrdiff_t)x * g->strip->format.plane[1].step;
    const bool joins     = g->terms->opaque &&
                       g->strip->scene->params.interp == BB_INTERP_LINEAR;
    BBTerm *const first = g->terms->term, *const term = first + g->terms->count;

    *term = (BBTerm){ { NULL, rows[1] + skip, rows[g->planes->nb_planes] + skip },
                      weight,
                      false };
    for (BBTerm *other = first; joins && other < term; other++) {
        if (other->row[1] == term->row[1]) {
            other->weight += weight;
            return;
        }
    }
    if (g->terms->count++)
        term[-1].has_colors_of_next = term[-1].row[1] == term->row[1];
}

/**
 * Add the terms of a row of the picture, or of the one below it: one for each column that a sample
 * covers, and one more if the row is sampled between pixels.
 *
 * @param ahead the shift of the strip's next row, which may share the read
 */
static BB_ALWAYS_INLINE void gather_source_row(Gatherer *g,
                                               const BBLayerRow *row,
                                               bool is_below, float weight,
                                               int ahead)
{
    const BBImage *const picture = &g->strip->scene->layer[row->layer].picture;
    const BBSource *const source = g->strip->source[row->layer];
    const int y                  = is_below ? row->plan->y_next : row->plan->y;
    const int log2 = source[1].plane.log2_w, log2_h = source[1].plane.log2_h;
    const int chroma_y = y == BB_OUTSIDE ? y
                                         : ff_bb_chroma_row(picture, y, log2_h);
    const float next   = (float)row->plan->frac_x / (1 << BB_FRAC_BITS);
    const int n        = g->cover + (next > 0);
    const int x        = g->x + row->plan->x;
    const int other    = abs(g->x + ahead - x) < NEAR ? g->x + ahead : x;
    const int alpha    = ff_bb_alpha_of(&g->strip->format)->plane;
    /* Past an edge that cuts a sample, every column reads differently. */
    const bool is_cut = !source[1].length;
    bool must_read    = g->source != source || g->y != chroma_y ||
                     g->first > x >> log2 || g->last < (x + n - 1) >> log2;

    for (int i = 0; i < n; i++, must_read = false) {
        const float share = !i ? 1 - next : i < g->cover ? 1 : next;

        if (must_read || is_cut) {
            const int low   = is_cut ? x + i : BB_MIN(x, other);
            const int high  = is_cut ? low : BB_MAX(x, other) + n - 1;
            const int count = g->planes->count + (high >> log2) - (low >> log2);

            g->source = source;
            g->y      = chroma_y;
            g->first  = low >> log2;
            g->last   = high >> log2;
            FOR_EACH_PLANE (p, g->planes)
                g->read[p] = ff_bb_strip_read(g->strip, &source[p], count,
                                              chroma_y, low);
        }
        add_term(g, g->read, ((x + i) >> log2) - g->first, weight * share);
    }
    if (!g->terms->opaque)
        deal_columns(g, n, alpha,
                     row->alphas[is_below] + g->x * source[alpha].plane.step);
}

static void gather(Gatherer *g, const BBLayerRow *rows, int nb_rows)
{
    for (const BBLayerRow *row = rows; row < rows + nb_rows; row++) {
        const float below = (float)row->plan->frac_y / (1 << BB_FRAC_BITS);
        const int ahead   = row[row + 1 < rows + nb_rows].plan->x;

        if (row->has_small_chroma) {
            add_term(g, (const uint8_t *const *)row->drawn,
                     g->x >> g->strip->format.log2_chroma_w, (float)g->cover);
        } else if (row->bands || row->drawn[0]) {
            gather_columns(g, row);
        } else {
            gather_source_row(g, row, false, 1 - below, ahead);
            if (below > 0)
                gather_source_row(g, row, true, below, ahead);
        }
    }
}

/** Draw samples from luma column x on, which each cover so many columns. */
static void draw_samples(BBStrip *strip, uint8_t *const *dst,
                         const BBPlanes *planes, int x, int cover,
                         BBLayerRow rows[][BB_MAX_SUBSAMPLING], int nb_rows)
{
    const int layers = 1 + ff_bb_scene_blends(strip->scene);
    BBTerm term[BB_MAX_LAYERS][BB_MAX_TERMS / BB_MAX_LAYERS];
    BBTerms terms[BB_MAX_LAYERS];
    Gatherer g  = { strip, planes, x, cover, .source = NULL };
    bool opaque = true;

    for (int i = 0; i < layers; i++)
        for (int r = 0; r < nb_rows; r++)
            opaque &= rows[i][r].pixels.opaque;
    for (int i = 0; i < layers; i++) {
        terms[i] = (BBTerms){ 0, (float)(nb_rows * cover), opaque, term[i],
                              NULL };
        g.terms  = &terms[i];
        gather(&g, rows[i], nb_rows);
    }
    if (layers == 1)
        ff_bb_mean(strip, dst, planes, &terms[0]);
    else
        ff_bb_blend(strip, dst, planes, &terms[0], &terms[1]);
}

void ff_bb_chroma_draw(BBStrip *strip, uint8_t *const *dst,
                       BBLayerRow rows[][BB_MAX_SUBSAMPLING], int nb_rows)
{
    const int log2              = strip->format.log2_chroma_w;
    const int last              = strip->scene->width >> log2;
    const int first             = BB_MAX(last + 1 - BB_DSP_MIN, 0);
    const int left_over         = strip->scene->width - (last << log2);
    uint8_t *end[BB_MAX_PLANES] = { 0 };
    BBPlanes run                = strip->chroma;

    draw_samples(strip, dst, &strip->chroma, 0, 1 << log2, rows, nb_rows);

    /* The output's edge may leave its last sample fewer columns. That one is
     * drawn again, in as short a run as the kernels take. */
    if (!left_over)
        return;
    run.count = BB_DSP_MIN;
    ff_bb_strip_take_rows(strip, end, &run);
    draw_samples(strip, end, &run, first << log2, left_over, rows, nb_rows);
    FOR_EACH_PLANE (p, &run) {
        const ptrdiff_t step = strip->format.plane[p].step;

        memcpy(dst[p] + last * step, end[p] + (last - first) * step,
               (size_t)step);
    }
}
