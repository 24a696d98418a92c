/*
 * The mean in which each colour counts by its alpha
 *
 * It is taken in floats, with one pixel in each element of a vector.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

/** Where a pixel's samples lie. A loop is built for each set of these constants. */
typedef struct Layout {
    int size; ///< of a sample, in bytes; 4 is a float
    int nb_colors;
    bool is_packed; ///< four samples to a pixel, not a plane for each
    bool alpha_is_first;
} Layout;

/** A pixel's parts are its alpha, and then its colours. */
enum { ALPHA, MAX_PARTS = 4 };
/** Each term is read for this many vectors at once, which shares the cost of finding it. */
enum { VECTORS = VECTOR_BYTES == 64 ? 4 : 2 };

/** Where a part lies in the words of a pixel. */
typedef struct Field {
    int word, shift;
    /** In the middle of a word it is left that far up, which saves a shift. */
    int scale;
} Field;

HELPER Field field_of(Layout layout, int part)
{
    const int place = layout.alpha_is_first ? part : (part + 3) % 4;
    const int byte  = place * layout.size;
    const int shift = BB_MIN(ff_bb_byte_shift(byte % 4),
                             ff_bb_byte_shift(byte % 4 + layout.size - 1));

    if (!layout.is_packed)
        return (Field){ 0 };
    return (Field){ byte / 4, shift, shift + 8 * layout.size < 32 ? shift : 0 };
}

HELPER Floats load_part(const BBTerm *term, const int plane[MAX_PARTS],
                        Layout layout, int part, ptrdiff_t x)
{
    const uint32_t mask = UINT32_MAX >> (32 - 8 * layout.size);
    const Field f       = field_of(layout, part);
    Words word[2];

    if (!layout.is_packed)
        return load_as_floats(term->row[plane[part]] + x * layout.size,
                              layout.size);
    load_pixels(word, term->row[0], x, 4 * layout.size);
    return as_floats(word[f.word] >> (f.shift - f.scale) & mask << f.scale);
}

/** Divide the sums by that of alpha, and write them. */
HELPER void store_means(uint8_t *const dst[MAX_PARTS], const Floats *sum,
                        Layout layout, ptrdiff_t x)
{
    /* This makes up for the ratio's rounding, so that a tie is rounded up. */
    const Floats ratio = (layout.size == 4 ? 1 : 1 + 0x1p-21F) / sum[ALPHA];
    Words word[2]      = { { 0 } };

    UNROLL
    for (int part = ALPHA; part <= layout.nb_colors; part++) {
        const Field f     = field_of(layout, part);
        const Floats mean = part == ALPHA ? sum[part] : sum[part] * ratio;
        Words value =
            (Words) __builtin_convertvector(mean + (float)(1 << f.scale) / 2,
                                            Ints);

        if (layout.size == 4)
            value = (Words)(part == ALPHA
                                ? (Ints)mean & (mean > 2 * BB_LEAST_ALPHA)
                                : (Ints)mean);
        if (layout.is_packed)
            word[f.word] |= (value & UINT32_MAX << f.scale)
                            << (f.shift - f.scale);
        else if (dst[part])
            store_pixels(dst[part], &value, x, layout.size);
    }
    if (layout.is_packed)
        store_pixels(dst[ALPHA], word, x, 4 * layout.size);
}

HELPER void store_sums(uint8_t *const dst[MAX_PARTS], const Floats *sum,
                       Layout layout, ptrdiff_t x)
{
    UNROLL
    for (int part = ALPHA; part <= layout.nb_colors; part++)
        store(dst[part] + 4 * x,
              (Bytes)(sum[part] *
                      (1.0F / (float)(1 << field_of(layout, part).scale))));
}

/** What a term counts for at some pixels: its weight times its alpha. */
HELPER Floats weight_at(const BBAlphaMean *m, Layout layout, int n, ptrdiff_t x,
                        bool is_bilinear)
{
    const BBTerm *const term = &m->terms.term[n];
    Floats alpha             = load_part(term, m->plane, layout, ALPHA, x);

    /* A float's alpha may be no number. Others are ordered as their bits are. */
    if (layout.size == 4)
        alpha = (Floats)((Ints)alpha & (alpha > 0));
    alpha = (Floats)max32((Ints)alpha, (Ints)((Floats){ 0 } + BB_LEAST_ALPHA));
    return is_bilinear ? alpha * load_weight(m->terms.weights, n, x)
                       : alpha * term->weight;
}

/** Add the terms up for VECTORS of pixels. */
HELPER void add_terms(Floats sum[VECTORS][MAX_PARTS], const BBAlphaMean *m,
                      Layout layout, ptrdiff_t x, int nb_terms, bool is_bilinear)
{
    for (int n = 0; n < nb_terms; n++) {
        Floats weight[VECTORS];

        UNROLL
        for (int v = 0; v < VECTORS; v++)
            weight[v] = weight_at(m, layout, n, x + v * PIXELS, is_bilinear);
        while (!is_bilinear && !layout.is_packed &&
               m->terms.term[n].has_colors_of_next) {
            n++;
            UNROLL
            for (int v = 0; v < VECTORS; v++)
                weight[v] += weight_at(m, layout, n, x + v * PIXELS, false);
        }
        UNROLL
        for (int v = 0; v < VECTORS; v++) {
            sum[v][ALPHA] += weight[v];
            UNROLL
            for (int c = 1; c <= layout.nb_colors; c++)
                sum[v][c] += load_part(&m->terms.term[n], m->plane, layout, c,
                                       x + v * PIXELS) *
                             weight[v];
        }
    }
}

HELPER void mean_of_terms(BBAlphaMean m, ptrdiff_t count, Layout layout,
                          bool is_bilinear)
{
    const int nb_planes = layout.is_packed ? 1 : 1 + layout.nb_colors;
    const int step      = layout.is_packed ? 4 * layout.size : layout.size;

    FOR_EACH_BLOCK(x, count, VECTORS * PIXELS)
    {
        Floats sum[VECTORS][MAX_PARTS] = { { { 0 } } };

        UNROLL
        for (int i = 0; i < nb_planes; i++)
            fetch_ahead(m.ahead[i], x * step, VECTORS * PIXELS * step);
        add_terms(sum, &m, layout, x, is_bilinear ? 4 : m.terms.count,
                  is_bilinear);
        UNROLL
        for (int v = 0; v < VECTORS; v++) {
            if (!is_bilinear && m.gives_sums)
                store_sums(m.dst, sum[v], layout, x + v * PIXELS);
            else
                store_means(m.dst, sum[v], layout, x + v * PIXELS);
        }
    }
}

HELPER void mean_of_size(const BBAlphaMean *mean, ptrdiff_t count, int size,
                         bool is_bilinear)
{
    if (size < 4 && mean->is_packed)
        BB_EITHER(IS_FIRST, mean->alpha_is_first, true, false,
                  mean_of_terms(*mean, count,
                                (Layout){ size, 3, true, IS_FIRST }, is_bilinear))
    else
        BB_SPECIALIZE(COLORS, mean->nb_colors, 1, 2, 3,
                      mean_of_terms(*mean, count,
                                    (Layout){ size, COLORS, false, false },
                                    is_bilinear))
}

KERNEL void mean_by_alpha(const BBAlphaMean *mean, ptrdiff_t count)
{
    BB_EITHER(IS_BILINEAR, mean->terms.weights != NULL, true, false,
              BB_FOR_SIZE(SIZE, 1 << mean->sample,
                          mean_of_size(mean, count, SIZE, IS_BILINEAR)))
}
