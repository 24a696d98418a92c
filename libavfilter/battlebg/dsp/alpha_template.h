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

HELPER void store_parts(uint8_t *const dst[MAX_PARTS], const Floats *value,
                        Layout layout, ptrdiff_t x)
{
    Words word[2] = { { 0 } };

    UNROLL
    for (int part = ALPHA; part <= layout.nb_colors; part++) {
        const Field f       = field_of(layout, part);
        const Floats raised = value[part] + (float)(1 << f.scale) / 2;
        const Words rounded = layout.size == 4
                                  ? (Words)value[part]
                                  : (Words) __builtin_convertvector(raised, Ints);

        if (layout.is_packed)
            word[f.word] |= (rounded & UINT32_MAX << f.scale)
                            << (f.shift - f.scale);
        else if (dst[part])
            store_pixels(dst[part], &rounded, x, layout.size);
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

/** @param is_usual whether nb_terms is a constant, of at most four */
HELPER void mean_of_terms(const BBAlphaMean *mean, ptrdiff_t count,
                          Layout layout, int nb_terms, bool is_bilinear,
                          bool is_usual)
{
    const float least = BB_LEAST_ALPHA;
    /* This makes up for the ratio's rounding, so that a tie is rounded up. */
    const float one     = layout.size == 4 ? 1 : 1 + 0x1p-21F;
    const int nb_planes = layout.is_packed ? 1 : 1 + layout.nb_colors;
    const int step      = layout.is_packed ? 4 * layout.size : layout.size;
    const BBAlphaMean m = *mean;
    BBTerm copy[4];
    const BBTerm *const term = is_usual ? copy : m.terms->term;

    /* Stores cannot change a copy, so it can stay in registers. */
    if (is_usual)
        memcpy(copy, m.terms->term, (size_t)nb_terms * sizeof(*term));
    for (ptrdiff_t due = 0; due < count; due += PIXELS) {
        const ptrdiff_t x     = block_at(due, count, PIXELS);
        Floats sum[MAX_PARTS] = { { 0 } }, ratio;

        UNROLL
        for (int i = 0; i < nb_planes; i++) {
            const int part = m.dst[i] ? i : 1;

            prefetch(m.next[part], x * step);
            prefetch(m.dst[part], x * step + AHEAD);
        }
        UNROLL
        for (int n = 0; n < nb_terms; n++) {
            Floats alpha = load_part(&term[n], m.plane, layout, ALPHA, x),
                   weight;

            /* Resampling can leave a float's alpha below 0. */
            if (layout.size == 4)
                alpha = (Floats)((Ints)alpha & (alpha > 0));
            weight = is_bilinear
                         ? (alpha + least) * load_weight(m.terms->weights, n, x)
                         : (alpha + least) * term[n].weight;
            sum[ALPHA] += weight;
            UNROLL
            for (int c = 1; c <= layout.nb_colors; c++)
                sum[c] += load_part(&term[n], m.plane, layout, c, x) * weight;
        }

        if (!is_usual && m.gives_sums) {
            store_sums(m.dst, sum, layout, x);
            continue;
        }
        ratio = one / sum[ALPHA];
        UNROLL
        for (int c = 1; c <= layout.nb_colors; c++)
            sum[c] *= ratio;
        if (layout.size == 4)
            sum[ALPHA] = (Floats)((Ints)sum[ALPHA] & (sum[ALPHA] > 2 * least));
        store_parts(m.dst, sum, layout, x);
    }
}

HELPER void mean_in_layout(const BBAlphaMean *mean, ptrdiff_t count,
                           Layout layout)
{
    const int nb_terms = mean->terms->count;

    if (mean->terms->weights)
        mean_of_terms(mean, count, layout, 4, true, true);
    else if (nb_terms == 2 && !mean->gives_sums)
        mean_of_terms(mean, count, layout, 2, false, true);
    else if (nb_terms == 4 && !mean->gives_sums)
        mean_of_terms(mean, count, layout, 4, false, true);
    else
        mean_of_terms(mean, count, layout, nb_terms, false, false);
}

HELPER void mean_of_size(const BBAlphaMean *mean, ptrdiff_t count, int size)
{
    if (size < 4 && mean->is_packed && mean->alpha_is_first)
        mean_in_layout(mean, count, (Layout){ size, 3, true, true });
    else if (size < 4 && mean->is_packed)
        mean_in_layout(mean, count, (Layout){ size, 3, true, false });
    else if (mean->nb_colors == 1)
        mean_in_layout(mean, count, (Layout){ size, 1, false, false });
    else if (mean->nb_colors == 2)
        mean_in_layout(mean, count, (Layout){ size, 2, false, false });
    else
        mean_in_layout(mean, count, (Layout){ size, 3, false, false });
}

KERNEL void mean_by_alpha(const BBAlphaMean *mean, ptrdiff_t count)
{
    if (mean->sample == BB_SAMPLE_U8)
        mean_of_size(mean, count, 1);
    else if (mean->sample == BB_SAMPLE_U16)
        mean_of_size(mean, count, 2);
    else
        mean_of_size(mean, count, 4);
}
