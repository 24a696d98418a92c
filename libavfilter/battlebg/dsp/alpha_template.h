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
    bool is_bilinear;
    /* The planes of alpha and of the first colour, or their places in a packed pixel. */
    int alpha, color;
} Layout;

/** A pixel's parts are its alpha, and then its colours. */
enum { ALPHA, MAX_PARTS = 4 };
/** A term is read for this many vectors at once, as far as there are registers. */
enum { VECTORS = VECTOR_BYTES == 64 ? 4 : 2 };

/** Where a part lies in the words of a packed pixel. */
typedef struct Field {
    int word, shift;
    /** In the middle of a word it is left that far up, which saves a shift. */
    int scale;
} Field;

HELPER int place_of(Layout layout, int part)
{
    return part == ALPHA ? layout.alpha : layout.color + part - 1;
}

HELPER Field field_of(Layout layout, int part)
{
    const int byte  = place_of(layout, part) * layout.size;
    const int shift = BB_MIN(ff_bb_byte_shift(byte % 4),
                             ff_bb_byte_shift(byte % 4 + layout.size - 1));

    if (!layout.is_packed)
        return (Field){ 0 };
    return (Field){ byte / 4, shift, shift + 8 * layout.size < 32 ? shift : 0 };
}

HELPER Floats load_part(const BBTerm *term, Layout layout, int part, ptrdiff_t x)
{
    const uint32_t mask = UINT32_MAX >> (32 - 8 * layout.size);
    const Field f       = field_of(layout, part);
    Words word[2];

    if (!layout.is_packed)
        return load_as_floats(term->row[place_of(layout, part)] + x * layout.size,
                              layout.size);
    load_pixels(word, term->row[0], x, 4 * layout.size);
    return as_floats(word[f.word] >> (f.shift - f.scale) & mask << f.scale);
}

/** Divide the sums by that of alpha, and write them; or write them as they are. */
HELPER void store_parts(const BBAlphaMean *m, const Floats *sum, Layout layout,
                        ptrdiff_t x)
{
    /* An approximate reciprocal would differ between processors. The numerator
     * makes up for the ratio's rounding, so that a tie is rounded up. */
    const Floats ratio    = (layout.size == 4 ? 1 : 1 + 0x1p-21F) / sum[ALPHA];
    const bool gives_sums = !layout.is_bilinear && m->gives_sums;
    Words word[2]         = { { 0 } };

    UNROLL
    for (int part = ALPHA; part <= layout.nb_colors; part++) {
        const Field f     = field_of(layout, part);
        const float unit  = (float)(1 << f.scale);
        const Floats mean = part == ALPHA ? sum[part] : sum[part] * ratio;
        Words value = (Words) __builtin_convertvector(mean + unit / 2, Ints);

        if (layout.size == 4)
            value = (Words)mean &
                    (part == ALPHA ? (Words)(mean > 2 * BB_LEAST_ALPHA)
                                   : ~(Words){ 0 });
        if (gives_sums)
            store(m->dst[place_of(layout, part)] + 4 * x,
                  (Bytes)(sum[part] / unit));
        else if (layout.is_packed)
            word[f.word] |= (value & UINT32_MAX << f.scale)
                            << (f.shift - f.scale);
        else if (part != ALPHA || m->planes->plane[0] == 0)
            store_pixels(m->dst[place_of(layout, part)], &value, x, layout.size);
    }
    if (layout.is_packed && !gives_sums)
        store_pixels(m->dst[0], word, x, 4 * layout.size);
}

/** What term n counts for at some pixels: its weight times its alpha. */
HELPER Floats weight_at(BBTerms terms, Layout layout, int n, ptrdiff_t x)
{
    Floats alpha = load_part(&terms.term[n], layout, ALPHA, x);

    /* A float's alpha may be no number. All others are ordered as their bits are. */
    if (layout.size == 4)
        alpha = (Floats)((Ints)alpha & (alpha > 0));
    alpha = (Floats)max32((Ints)alpha, (Ints)((Floats){ 0 } + BB_LEAST_ALPHA));
    return layout.is_bilinear ? alpha * load_weight(terms.weights, n, x)
                              : alpha * terms.term[n].weight;
}

/** Add term n, and those that have its colours. @return the next term */
HELPER int add_term(Floats sum[VECTORS][MAX_PARTS], BBTerms terms, int n,
                    Layout layout, ptrdiff_t x)
{
    const bool may_share = !layout.is_bilinear && !layout.is_packed;
    Floats weight[VECTORS];

    UNROLL
    for (int v = 0; v < VECTORS; v++)
        weight[v] = weight_at(terms, layout, n, x + v * PIXELS);
    for (; may_share && terms.term[n].has_colors_of_next; n++) {
        UNROLL
        for (int v = 0; v < VECTORS; v++)
            weight[v] += weight_at(terms, layout, n + 1, x + v * PIXELS);
    }
    UNROLL
    for (int v = 0; v < VECTORS; v++) {
        sum[v][ALPHA] += weight[v];
        UNROLL
        for (int c = 1; c <= layout.nb_colors; c++)
            sum[v][c] += load_part(&terms.term[n], layout, c, x + v * PIXELS) *
                         weight[v];
    }
    return n + 1;
}

HELPER void mean_in_layout(BBAlphaMean m, Layout layout)
{
    const int step      = layout.is_packed ? 4 * layout.size : layout.size;
    const int nb_planes = layout.is_packed ? 1 : 1 + layout.nb_colors;
    const int count     = m.planes->count;

    FOR_EACH_BLOCK (x, count, VECTORS * PIXELS) {
        Floats sum[VECTORS][MAX_PARTS] = { { { 0 } } };
        int n;

        UNROLL
        for (int i = 0; i < nb_planes; i++) {
            const int p = layout.is_packed ? 0 : place_of(layout, i);

            /* Sums are of more rows than a processor follows by itself. */
            for (n = 0; m.gives_sums && n < m.terms->count; n++)
                prefetch((uintptr_t)m.terms->term[n].row[p],
                         (x + 2 * BB_DSP_MIN) * step);
            if (!m.gives_sums)
                fetch_ahead(m.ahead[p], x * step, VECTORS * PIXELS * step);
        }
        /* Apart from the loop, the first term needs no adding. */
        n = add_term(sum, *m.terms, 0, layout, x);
        while (n < (layout.is_bilinear ? 4 : m.terms->count))
            n = add_term(sum, *m.terms, n, layout, x);
        UNROLL
        for (int v = 0; v < VECTORS; v++)
            store_parts(&m, sum[v], layout, x + v * PIXELS);
    }
}

HELPER void mean_of_size(const BBAlphaMean *mean, int size, bool is_bilinear)
{
    const BBComponent *const alpha = ff_bb_alpha_of(mean->format);
    const int first                = mean->planes->plane[0];

    if (size < 4 && ff_bb_is_packed_four(mean->format))
        BB_FOR_TWO(PLACE, alpha->offset, 0, 3,
                   mean_in_layout(*mean, (Layout){ size, 3, true, is_bilinear,
                                                   PLACE, !PLACE }));
    else
        BB_FOR_THREE(COLORS, mean->planes->nb_planes - !first, 1, 2, 3,
                     mean_in_layout(*mean, (Layout){ size, COLORS, false,
                                                     is_bilinear, alpha->plane,
                                                     first + !alpha->plane }));
}

KERNEL void mean_by_alpha(const BBAlphaMean *mean)
{
    BB_FOR_TWO(IS_BILINEAR, mean->terms->weights != NULL, true, false,
               BB_FOR_SIZE(SIZE, 1 << mean->format->plane->sample,
                           mean_of_size(mean, SIZE, IS_BILINEAR)));
}

/* The colours are multiplied too, but by 255. */
KERNEL void multiply_alpha(uint8_t *dst, const uint8_t *src,
                           const uint8_t *others, ptrdiff_t size,
                           const BBPlane *plane)
{
    const Bytes colors = ~(load_to_lanes(plane->black) ^
                           load_to_lanes(plane->blank));

    FOR_EACH_BLOCK (x, size, VECTOR_BYTES) {
        const Shorts a    = (Shorts)load(src + x),
                     b    = (Shorts)(load(others + x) | colors);
        const Shorts low  = (a & 0xFF) * (b & 0xFF) + 128,
                     high = (a >> 8) * (b >> 8) + 128;

        store(dst + x, (Bytes)((low + (low >> 8)) >> 8 |
                               ((high + (high >> 8)) & 0xFF00)));
    }
}

KERNEL bool is_opaque(const uint8_t *src, ptrdiff_t size, const BBPlane *plane)
{
    /* Looking at the result costs as much as reading this many bytes. */
    enum { STRETCH = 16 * CACHE_LINE };
    const Longs black    = (Longs)load_to_lanes(plane->black);
    const Longs blank    = (Longs)load_to_lanes(plane->blank);
    const uint64_t alpha = plane->sample == BB_SAMPLE_FLOAT
                               ? UINT64_MAX
                               : black[0] ^ blank[0];

    FOR_EACH_BLOCK (start, size, BB_MIN(size, STRETCH)) {
        Longs differs = { 0 };
        uint64_t any  = 0;

        FOR_EACH_BLOCK (x, BB_MIN(size, STRETCH), CACHE_LINE) {
            UNROLL
            for (int within = 0; within < CACHE_LINE; within += VECTOR_BYTES)
                differs |= (Longs)load(src + start + x + within) ^ black;
        }
        for (int i = 0; i < VECTOR_BYTES / 8; i++)
            any |= differs[i];
        if (any & alpha)
            return false;
    }
    return true;
}
