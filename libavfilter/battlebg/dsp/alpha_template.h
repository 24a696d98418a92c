/*
 * Means that are weighted by alpha, computed in the type Real
 *
 * A vector is read as 32-bit words, each of which holds four, two or one samples.
 * These fields are summed apart, so no sample ever changes its place. The
 * including file defines Real, NAME, and the conversions to Real that NAME(ints)
 * and NAME(floats) name.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef ALPHA_TEMPLATE_SHARED
#define ALPHA_TEMPLATE_SHARED

/** How a kernel finds its samples. All but the planes are constants. */
typedef struct Layout {
    int bits;      ///< of a sample; 32 is a float
    int nb_fields; ///< pixels in a word
    int nb_colors;
    int plane[4], shift[4]; ///< of alpha, then of each colour
} Layout;

/**
 * How far up a field stays in its word. That scales it by a power of two, which
 * loses nothing and saves shifts. Only the top field must leave the sign bit.
 */
HELPER int raised_by(Layout layout, int c, int field)
{
    const int shift = layout.shift[c] + field * layout.bits;

    return shift + layout.bits < 32 ? shift : 0;
}

#endif

/* As many words are read at a time as there are elements in Reals. */
#define WORD_BYTES (VECTOR_BYTES * 4 / (int)sizeof(Real))
typedef Real NAME(Reals) VECTOR;
typedef uint32_t NAME(Words) __attribute__((vector_size(WORD_BYTES)));
typedef int32_t NAME(Ints) __attribute__((vector_size(WORD_BYTES)));
typedef float NAME(Floats) __attribute__((vector_size(WORD_BYTES)));
#define Reals  NAME(Reals)
#define Words  NAME(Words)
#define Ints   NAME(Ints)
#define Floats NAME(Floats)

HELPER Words NAME(load_component)(const BBTerm *term, Layout layout, int c,
                                  ptrdiff_t x)
{
    Words words;

    memcpy(&words, term->row[layout.plane[c]] + x, sizeof(words));
    /* Resampling can leave a float's alpha below 0, where it counts as 0. */
    return layout.bits == 32 && !c ? words & (Words)((Ints)words > 0) : words;
}

/** The bits of a full alpha in the pixels where no term has any, else 0. */
HELPER Words NAME(find_transparent)(const BBAlphaMean *mean, Layout layout,
                                    ptrdiff_t x)
{
    typedef uint16_t Halves __attribute__((vector_size(WORD_BYTES)));
    typedef uint8_t Quarters __attribute__((vector_size(WORD_BYTES)));
    Words any = { 0 };

    for (int n = 0; n < mean->count; n++)
        any |= NAME(load_component)(mean->term + n, layout, 0, x);
    if (layout.bits == 32)
        return (Words)(any == 0) & (Words)((Floats){ 0 } + 1);
    if (layout.bits == 16)
        return (Words)((Halves)any == 0);
    return (Words)((Quarters)any == 0) &
           (layout.nb_fields > 1 ? UINT32_MAX : 0xFFU << layout.shift[0]);
}

/** Sums over some terms, of weight times alpha and of that times each colour. */
typedef struct NAME(Sums) {
    Reals of[4];
} NAME(Sums);

HELPER Reals NAME(read)(Words words, Layout layout, int c, int field)
{
    const int shift     = layout.shift[c] + field * layout.bits;
    const uint32_t mask = UINT32_MAX >> (32 - layout.bits) << shift;

    if (layout.bits == 32)
        return NAME(floats)((Floats)words);
    if (shift + layout.bits == 32)
        return NAME(ints)((Ints)(words >> shift));
    return NAME(ints)((Ints)(words & mask));
}

/** A value that is scaled as read() leaves it, rounded, in its field's place. */
HELPER Words NAME(write)(Reals value, Layout layout, int c, int field)
{
    const int shift  = layout.shift[c] + field * layout.bits;
    const int raised = raised_by(layout, c, field);
    /* In doubles, the little extra makes up for dividing by a reciprocal. */
    const Real half = (Real)(0.5 + 0x1p-33) * (Real)(1 << raised);

    if (layout.bits == 32)
        return (Words) __builtin_convertvector(value, Floats);
    return ((Words) __builtin_convertvector(value + half, Ints) & UINT32_MAX
                                                                      << raised)
           << (shift - raised);
}

HELPER void NAME(add_term)(NAME(Sums) * sums, const BBTerm *term, Layout layout,
                           ptrdiff_t x, Words transparent, bool is_first)
{
    const Words alpha = NAME(load_component)(term, layout, 0, x) | transparent;

    UNROLL
    for (int f = 0; f < layout.nb_fields; f++) {
        const Reals weight = NAME(read)(alpha, layout, 0, f) * (Real)term->weight;

        sums[f].of[0] = is_first ? weight : sums[f].of[0] + weight;
        UNROLL
        for (int c = 1; c <= layout.nb_colors; c++) {
            const Words words = NAME(load_component)(term, layout, c, x);
            const Reals color = NAME(read)(words, layout, c, f) * weight;

            sums[f].of[c] = is_first ? color : sums[f].of[c] + color;
        }
    }
}

HELPER void NAME(add_terms)(NAME(Sums) * sums, const BBTerm *term, int count,
                            Layout layout, ptrdiff_t x, Words transparent)
{
    NAME(add_term)(sums, term, layout, x, transparent, true);
    for (int n = 1; n < count; n++)
        NAME(add_term)(sums, term + n, layout, x, transparent, false);
}

/** Round the mean colours of one field, each into its place in a word. */
HELPER void NAME(divide)(Words color[4], const NAME(Sums) * sums, Layout layout,
                         int field, bool exact)
{
    /* One of two layers can be wholly transparent. */
    const Reals alpha = layout.nb_colors == 2 ? sums->of[0] + (Real)0x1p-60
                                              : sums->of[0];
    Reals mean[4];

    if (exact && (sizeof(Real) == sizeof(float) || layout.bits == 32)) {
        UNROLL
        for (int c = 1; c <= layout.nb_colors; c++)
            mean[c] = sums->of[c] / alpha;
    } else {
        const Reals reciprocal = 1 / alpha;

        UNROLL
        for (int c = 1; c <= layout.nb_colors; c++)
            mean[c] = sums->of[c] * reciprocal;
    }
    UNROLL
    for (int c = 1; c <= layout.nb_colors; c++)
        color[c] = NAME(write)(mean[c], layout, c, field);
}

/** Add a layer to the sums, as if it were one term of its rounded mean. */
HELPER void NAME(add_layer)(NAME(Sums) * sums, const BBTerm *term, int count,
                            Real weight, Layout layout, ptrdiff_t x,
                            Words transparent)
{
    NAME(Sums) layer[4];

    NAME(add_terms)(layer, term, count, layout, x, transparent);
    UNROLL
    for (int f = 0; f < layout.nb_fields; f++) {
        Words rounded[4];

        NAME(divide)(rounded, &layer[f], layout, f, true);
        layer[f].of[0] *= weight;
        sums[f].of[0] += layer[f].of[0];
        UNROLL
        for (int c = 1; c <= layout.nb_colors; c++)
            sums[f].of[c] += NAME(read)(rounded[c], layout, c, f) *
                             layer[f].of[0];
    }
}

/** The mean at byte x: alpha, then each colour, each in words of its own. */
HELPER void NAME(mean_at)(Words out[4], const BBAlphaMean *mean, Layout layout,
                          ptrdiff_t x)
{
    const Words transparent = NAME(find_transparent)(mean, layout, x);
    const int second        = mean->second_layer;
    NAME(Sums) sums[4]      = { { { { 0 } } } };

    /* Only subsampled chroma, which is two planes, is rounded by layer. */
    if (layout.nb_colors == 2 && second) {
        for (int i = 0; i < 2; i++)
            NAME(add_layer)
        (sums, mean->term + i * second, i ? mean->count - second : second,
         i ? mean->opacity : 1 - mean->opacity, layout, x, transparent);
    } else {
        NAME(add_terms)(sums, mean->term, mean->count, layout, x, transparent);
    }

    UNROLL
    for (int f = 0; f < layout.nb_fields; f++) {
        Words color[4];

        out[0] |= NAME(write)(sums[f].of[0], layout, 0, f) & ~transparent;
        NAME(divide)(color, &sums[f], layout, f, mean->exact);
        UNROLL
        for (int c = 1; c <= layout.nb_colors; c++)
            out[c] |= color[c];
    }
}

HELPER void NAME(mean_of_row)(uint8_t *const *dst, BBAlphaMean mean,
                              ptrdiff_t size, Layout layout)
{
    const bool is_packed = layout.nb_fields * layout.bits < 32;
    const int last       = is_packed ? 0 : layout.nb_colors;

    for (ptrdiff_t due = 0; due < size; due += WORD_BYTES) {
        const ptrdiff_t x = block_at(due, size, WORD_BYTES);
        Words out[4]      = { { 0 } };

        NAME(mean_at)(out, &mean, layout, x);
        if (is_packed)
            out[0] |= out[1] | out[2] | out[3];
        UNROLL
        for (int c = layout.nb_colors == 2; c <= last; c++)
            memcpy(dst[layout.plane[c]] + x, &out[c], sizeof(out[c]));
    }
}

HELPER void NAME(mean_of_planes)(uint8_t *const *dst, const BBAlphaMean *mean,
                                 ptrdiff_t size, int bits)
{
    const int first = mean->first_color;

#define PLANES(nb_colors)                                 \
    (Layout)                                              \
    {                                                     \
        bits, 32 / bits, nb_colors,                       \
            { mean->alpha, first, first + 1, first + 2 }, \
        {                                                 \
            0                                             \
        }                                                 \
    }
    if (mean->nb_colors == 1)
        NAME(mean_of_row)(dst, *mean, size, PLANES(1));
    else if (mean->nb_colors == 2)
        NAME(mean_of_row)(dst, *mean, size, PLANES(2));
    else
        NAME(mean_of_row)(dst, *mean, size, PLANES(3));
}

#undef Real
#undef Reals
#undef Words
#undef Ints
#undef Floats
#undef NAME
