/*
 * Means that are weighted by alpha, in floats or, if IS_DOUBLE, in doubles
 *
 * A vector is read as 32-bit words, each of which holds four, two or one samples.
 * These fields are summed apart, so no sample ever changes its place.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#if !IS_DOUBLE
/** How a kernel finds its samples. All but the planes are constants. */
typedef struct Layout {
    int bits;      ///< of a sample; 32 is a float
    int nb_fields; ///< pixels in a word
    int nb_colors;
    int plane[4], shift[4]; ///< of alpha, then of each colour
} Layout;

/* This file is included twice, and NAME keeps its two sets of names apart. */
#define Reals            NAME(Reals)
#define Words            NAME(Words)
#define Ints             NAME(Ints)
#define Floats           NAME(Floats)
#define Sums             NAME(Sums)
#define load_component   NAME(load_component)
#define find_transparent NAME(find_transparent)
#define read_field       NAME(read_field)
#define write_field      NAME(write_field)
#define add_term         NAME(add_term)
#define add_terms        NAME(add_terms)
#define divide           NAME(divide)
#define add_layer        NAME(add_layer)
#define mean_at          NAME(mean_at)
#define mean_of_row      NAME(mean_of_row)
#define mean_of_planes   NAME(mean_of_planes)
#define real_ints        NAME(real_ints)
#define real_floats      NAME(real_floats)

#define real_ints_in_floats(v)   __builtin_convertvector(v, Reals)
#define real_floats_in_floats(v) (v)
#define real_ints_in_doubles     ints_in_doubles
#define real_floats_in_doubles   floats_in_doubles

/* As many words are read at a time as there are elements in Reals. */
#define WORD_BYTES  (VECTOR_BYTES >> IS_DOUBLE)
#define WORD_VECTOR __attribute__((vector_size(WORD_BYTES)))
#endif

typedef Real Reals VECTOR;
typedef uint32_t Words WORD_VECTOR;
typedef int32_t Ints WORD_VECTOR;
typedef float Floats WORD_VECTOR;

HELPER Words load_component(const BBTerm *term, Layout layout, int c, ptrdiff_t x)
{
    Words words;

    memcpy(&words, term->row[layout.plane[c]] + x, sizeof(words));
    /* Resampling can leave a float's alpha below 0, where it counts as 0. */
    return layout.bits == 32 && !c ? words & (Words)((Ints)words > 0) : words;
}

/** The bits of a full alpha in the pixels where no term has any, else 0. */
HELPER Words find_transparent(const BBAlphaMean *mean, Layout layout, ptrdiff_t x)
{
    typedef uint16_t Halves WORD_VECTOR;
    typedef uint8_t Quarters WORD_VECTOR;
    Words any = { 0 };

    for (int n = 0; n < mean->count; n++)
        any |= load_component(mean->term + n, layout, 0, x);
    if (layout.bits == 32)
        return (Words)(any == 0) & (Words)((Floats){ 0 } + 1);
    if (layout.bits == 16)
        return (Words)((Halves)any == 0);
    return (Words)((Quarters)any == 0) &
           (layout.nb_fields > 1 ? UINT32_MAX : 0xFFU << layout.shift[0]);
}

/** Sums over some terms, of weight times alpha and of that times each colour. */
typedef struct Sums {
    Reals of[4];
} Sums;

/**
 * A field stays as far up as it lies in its word. That scales it by a power of
 * two, which loses nothing and saves shifts. Only the top one must come down.
 */
HELPER Reals read_field(Words words, Layout layout, int c, int field)
{
    const int shift     = layout.shift[c] + field * layout.bits;
    const uint32_t mask = UINT32_MAX >> (32 - layout.bits) << shift;

    if (layout.bits == 32)
        return real_floats((Floats)words);
    if (shift + layout.bits == 32)
        return real_ints((Ints)(words >> shift));
    return real_ints((Ints)(words & mask));
}

/** A value that is scaled as read_field() leaves it, rounded, in its field's place. */
HELPER Words write_field(Reals value, Layout layout, int c, int field)
{
    const int shift  = layout.shift[c] + field * layout.bits;
    const int raised = shift + layout.bits < 32 ? shift : 0;
    /* In doubles, the little extra makes up for dividing by a reciprocal. */
    const Real half = (Real)(0.5 + 0x1p-33) * (Real)(1 << raised);
    Words whole;

    if (layout.bits == 32)
        return (Words) __builtin_convertvector(value, Floats);
    whole = (Words) __builtin_convertvector(value + half, Ints);
    return (whole & UINT32_MAX << raised) << (shift - raised);
}

HELPER void add_term(Sums *sums, const BBTerm *term, Layout layout, ptrdiff_t x,
                     Words transparent, bool is_first)
{
    const Words alpha = load_component(term, layout, 0, x) | transparent;

    UNROLL
    for (int f = 0; f < layout.nb_fields; f++) {
        const Reals weight = read_field(alpha, layout, 0, f) * (Real)term->weight;

        sums[f].of[0] = is_first ? weight : sums[f].of[0] + weight;
        UNROLL
        for (int c = 1; c <= layout.nb_colors; c++) {
            const Words words = load_component(term, layout, c, x);
            const Reals color = read_field(words, layout, c, f) * weight;

            sums[f].of[c] = is_first ? color : sums[f].of[c] + color;
        }
    }
}

HELPER void add_terms(Sums *sums, const BBTerm *term, int count, Layout layout,
                      ptrdiff_t x, Words transparent)
{
    add_term(sums, term, layout, x, transparent, true);
    for (int n = 1; n < count; n++)
        add_term(sums, term + n, layout, x, transparent, false);
}

/** Round the mean colours of one field, each into its place in a word. */
HELPER void divide(Words color[4], const Sums *sums, Layout layout, int field,
                   bool exact)
{
    /* One of two layers can be wholly transparent. */
    const Reals alpha = layout.nb_colors == 2 ? sums->of[0] + (Real)0x1p-60
                                              : sums->of[0];
    Reals mean[4];

    if (exact && (!IS_DOUBLE || layout.bits == 32)) {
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
        color[c] = write_field(mean[c], layout, c, field);
}

/** Add a layer to the sums, as if it were one term of its rounded mean. */
HELPER void add_layer(Sums *sums, const BBTerm *term, int count, Real weight,
                      Layout layout, ptrdiff_t x, Words transparent)
{
    Sums layer[4];

    add_terms(layer, term, count, layout, x, transparent);
    UNROLL
    for (int f = 0; f < layout.nb_fields; f++) {
        Words rounded[4];

        divide(rounded, &layer[f], layout, f, true);
        layer[f].of[0] *= weight;
        sums[f].of[0] += layer[f].of[0];
        UNROLL
        for (int c = 1; c <= layout.nb_colors; c++)
            sums[f].of[c] += read_field(rounded[c], layout, c, f) *
                             layer[f].of[0];
    }
}

/** The mean at byte x: alpha, then each colour, each in words of its own. */
HELPER void mean_at(Words out[4], const BBAlphaMean *mean, Layout layout,
                    ptrdiff_t x)
{
    const Words transparent = find_transparent(mean, layout, x);
    const int second        = mean->second_layer;
    Sums sums[4]            = { { { { 0 } } } };

    /* Only subsampled chroma, which is two planes, is rounded by layer. */
    if (layout.nb_colors == 2 && second) {
        for (int i = 0; i < 2; i++)
            add_layer(sums, mean->term + i * second,
                      i ? mean->count - second : second,
                      i ? mean->opacity : 1 - mean->opacity, layout, x,
                      transparent);
    } else {
        add_terms(sums, mean->term, mean->count, layout, x, transparent);
    }

    UNROLL
    for (int f = 0; f < layout.nb_fields; f++) {
        Words color[4];

        out[0] |= write_field(sums[f].of[0], layout, 0, f) & ~transparent;
        divide(color, &sums[f], layout, f, mean->exact);
        UNROLL
        for (int c = 1; c <= layout.nb_colors; c++)
            out[c] |= color[c];
    }
}

HELPER void mean_of_row(uint8_t *const *dst, BBAlphaMean mean, ptrdiff_t size,
                        Layout layout)
{
    const bool is_packed = layout.nb_fields * layout.bits < 32;
    const int last       = is_packed ? 0 : layout.nb_colors;

    for (ptrdiff_t due = 0; due < size; due += WORD_BYTES) {
        const ptrdiff_t x = block_at(due, size, WORD_BYTES);
        Words out[4]      = { { 0 } };

        mean_at(out, &mean, layout, x);
        if (is_packed)
            out[0] |= out[1] | out[2] | out[3];
        UNROLL
        for (int c = layout.nb_colors == 2; c <= last; c++)
            memcpy(dst[layout.plane[c]] + x, &out[c], sizeof(out[c]));
    }
}

HELPER void mean_of_planes(uint8_t *const *dst, const BBAlphaMean *mean,
                           ptrdiff_t size, int bits)
{
    const int first = mean->first_color;
    Layout layout   = { bits, 32 / bits,
                        .plane = { mean->alpha, first, first + 1, first + 2 } };

    UNROLL
    for (layout.nb_colors = 1; layout.nb_colors <= 3; layout.nb_colors++)
        if (layout.nb_colors == mean->nb_colors)
            mean_of_row(dst, *mean, size, layout);
}

#undef IS_DOUBLE
#undef Real
#undef NAME
