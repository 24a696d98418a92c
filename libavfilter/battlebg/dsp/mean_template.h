/*
 * Kernels that average rows, with the same weights for every sample
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

/** Store an expression of x for each vector of dst. */
#define WRITE_EACH_VECTOR(vector)                                           \
    for (ptrdiff_t due = 0; due < size; due += CACHE_LINE) {                \
        const ptrdiff_t line = block_at(due, size, CACHE_LINE);             \
                                                                            \
        prefetch(next, line);                                               \
        prefetch(dst, line + AHEAD);                                        \
        UNROLL                                                              \
        for (int within = 0; within < CACHE_LINE; within += VECTOR_BYTES) { \
            const ptrdiff_t x = line + within;                              \
                                                                            \
            store(dst + x, (Bytes)(vector));                                \
        }                                                                   \
    }

HELPER Shorts round_low_bits(Shorts v, int low_mask)
{
    return (v + (uint16_t)((low_mask + 1) / 2)) & (uint16_t)~low_mask;
}

KERNEL void mean2_8(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                    BB_UNUSED int low_mask, const uint8_t *next)
{
    const uint8_t *const a = src[0], *const b = src[1];

    WRITE_EACH_VECTOR(average8(load(a + x), load(b + x)))
}

KERNEL void mean2_16(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                     int low_mask, const uint8_t *next)
{
    const uint8_t *const a = src[0], *const b = src[1];

    WRITE_EACH_VECTOR(
        round_low_bits(average16((Shorts)load(a + x), (Shorts)load(b + x)),
                       low_mask))
}

/*
 * The mean of two pairs' means is 1 too high exactly when it was rounded up,
 * and so was either of them.
 */
#define DEFINE_AVERAGE_OF_FOUR(name, Vector, average)                   \
    HELPER Vector name(const uint8_t *const row[4], ptrdiff_t x)        \
    {                                                                   \
        const Vector a  = (Vector)load_once(row[0] + x),                \
                     b  = (Vector)load_once(row[1] + x);                \
        const Vector c  = (Vector)load_once(row[2] + x),                \
                     d  = (Vector)load_once(row[3] + x);                \
        const Vector ab = average(a, b), cd = average(c, d);            \
                                                                        \
        return average(ab, cd) - (((a ^ b) | (c ^ d)) & (ab ^ cd) & 1); \
    }

DEFINE_AVERAGE_OF_FOUR(average_of_four8, Bytes, average8)
DEFINE_AVERAGE_OF_FOUR(average_of_four16, Shorts, average16)

KERNEL void mean4_8(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                    BB_UNUSED int low_mask, const uint8_t *next)
{
    const uint8_t *const row[] = { src[0], src[1], src[2], src[3] };

    WRITE_EACH_VECTOR(average_of_four8(row, x))
}

KERNEL void mean4_16(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                     int low_mask, const uint8_t *next)
{
    const uint8_t *const row[] = { src[0], src[1], src[2], src[3] };

    WRITE_EACH_VECTOR(round_low_bits(average_of_four16(row, x), low_mask))
}

/** Two rows, and their weights alternating across a vector. */
typedef struct RowPair {
    Bytes weights;
    const uint8_t *a, *b;
} RowPair;

/*
 * The dot products take signed samples, so these are first centred on zero.
 * The sums start from what undoes that, and rounds.
 */

HELPER Bytes weigh_bytes(const RowPair *pair, int pairs, ptrdiff_t x)
{
    Shorts low = (Shorts){ 0 } + 0x8080, high = low;

    UNROLL
    for (int n = 0; n < pairs; n++) {
        const Bytes a = load(pair[n].a + x) ^ 0x80,
                    b = load(pair[n].b + x) ^ 0x80;

        low += dot8(pair[n].weights, zip8(a, b, false));
        high += dot8(pair[n].weights, zip8(a, b, true));
    }
    return pack16(low >> 8, high >> 8);
}

/** A vector of 16-bit samples, or of bytes that are widened from one half. */
HELPER Shorts load_shorts(const uint8_t *src, int half)
{
    const Bytes v = load(src);

    return half < 0 ? (Shorts)v : (Shorts)zip8(v, v, half) & 0xFF;
}

HELPER Shorts weigh_shorts(const RowPair *pair, int pairs, ptrdiff_t x,
                           int low_mask, int half)
{
    Ints low  = (Ints){ 0 } + ((low_mask + 1) << (BB_WEIGHT_BITS_DEEP - 1));
    Ints high = low;

    UNROLL
    for (int n = 0; n < pairs; n++) {
        const Shorts a = load_shorts(pair[n].a + x, half) ^ 0x8000;
        const Shorts b = load_shorts(pair[n].b + x, half) ^ 0x8000;

        low += dot16((Shorts)pair[n].weights, zip16(a, b, false));
        high += dot16((Shorts)pair[n].weights, zip16(a, b, true));
    }
    return (pack32(low >> BB_WEIGHT_BITS_DEEP, high >> BB_WEIGHT_BITS_DEEP) ^
            0x8000) &
           (uint16_t)~low_mask;
}

enum Weighing { BYTES_COARSELY, BYTES_FINELY, SHORTS };

HELPER void weigh_pairs(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                        int low_mask, const uint16_t *weight, int pairs,
                        const uint8_t *next, enum Weighing how)
{
    RowPair pair[BB_MAX_TERMS / 2];

    UNROLL
    for (int n = 0; n < pairs; n++) {
        const Shorts fine   = zip16((Shorts){ 0 } + weight[2 * n],
                                    (Shorts){ 0 } + weight[2 * n + 1], false);
        const Shorts coarse = fine >> (BB_WEIGHT_BITS_DEEP - BB_WEIGHT_BITS_BYTE);

        pair[n].weights = how == BYTES_COARSELY ? pack16(coarse, coarse)
                                                : (Bytes)fine;
        pair[n].a       = src[2 * n];
        pair[n].b       = src[2 * n + 1];
    }
    WRITE_EACH_VECTOR(how == BYTES_COARSELY ? weigh_bytes(pair, pairs, x)
                      : how == SHORTS
                          ? (Bytes)weigh_shorts(pair, pairs, x, low_mask, -1)
                          : pack16(weigh_shorts(pair, pairs, x, 0, 0),
                                   weigh_shorts(pair, pairs, x, 0, 1)))
}

/* With a constant number of rows, their weights stay in registers. */
KERNEL void weigh_8(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                    BB_UNUSED int low_mask, const uint16_t *weight, int rows,
                    const uint8_t *next)
{
    const int fine_bits = (1 << (BB_WEIGHT_BITS_DEEP - BB_WEIGHT_BITS_BYTE)) - 1;

    if (rows == 2 && !(weight[0] & fine_bits))
        weigh_pairs(dst, src, size, 0, weight, 1, next, BYTES_COARSELY);
    else if (rows == 4 && !((weight[0] | weight[1] | weight[2]) & fine_bits))
        weigh_pairs(dst, src, size, 0, weight, 2, next, BYTES_COARSELY);
    else
        weigh_pairs(dst, src, size, 0, weight, rows / 2, next, BYTES_FINELY);
}

KERNEL void weigh_16(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                     int low_mask, const uint16_t *weight, int rows,
                     const uint8_t *next)
{
    if (rows == 2)
        weigh_pairs(dst, src, size, low_mask, weight, 1, next, SHORTS);
    else if (rows == 4)
        weigh_pairs(dst, src, size, low_mask, weight, 2, next, SHORTS);
    else
        weigh_pairs(dst, src, size, low_mask, weight, rows / 2, next, SHORTS);
}

KERNEL void weigh_float(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                        BB_UNUSED int low_mask, const uint16_t *weight,
                        int rows, const uint8_t *next)
{
    double share[BB_MAX_TERMS];

    for (int n = 0; n < rows; n++)
        share[n] = weight[n] / (double)(1 << BB_WEIGHT_BITS_DEEP);
    /* A row that only makes the number even is left out, since 0 times infinity
     * is no number. */
    rows -= !weight[rows - 1];

    for (ptrdiff_t due = 0; due < size; due += CACHE_LINE) {
        const ptrdiff_t x = block_at(due, size, CACHE_LINE);
        Doubles sum[2 * CACHE_LINE / VECTOR_BYTES] = { { 0 } };

        prefetch(next, x);
        for (int n = 0; n < rows; n++) {
            UNROLL
            for (int i = 0; i < BB_COUNT(sum); i++)
                sum[i] += load_floats(src[n] + x + i * VECTOR_BYTES / 2) *
                          share[n];
        }
        UNROLL
        for (int i = 0; i < BB_COUNT(sum); i++) {
            const FewFloats mean = __builtin_convertvector(sum[i], FewFloats);

            memcpy(dst + x + i * VECTOR_BYTES / 2, &mean, sizeof(mean));
        }
    }
}

HELPER void add_samples(float *sums, const BBTerms *terms, ptrdiff_t count,
                        int size)
{
    for (ptrdiff_t due = 0; due < count; due += 4 * PIXELS) {
        const ptrdiff_t x = block_at(due, count, 4 * PIXELS);
        Floats sum[4]     = { { 0 } };

        for (const BBTerm *t = terms->term; t < terms->term + terms->count; t++) {
            const uint8_t *const src = t->row[0] + x * size;

            prefetch(src, 8 * CACHE_LINE);
            UNROLL
            for (int i = 0; i < 4; i++)
                sum[i] += load_as_floats(src + i * PIXELS * size, size) *
                          t->weight;
        }
        UNROLL
        for (int i = 0; i < 4; i++)
            store((uint8_t *)(sums + x + i * PIXELS), (Bytes)sum[i]);
    }
}

KERNEL void add_rows(float *sums, const BBTerms *terms, ptrdiff_t count,
                     int sample_size)
{
    if (sample_size == 1)
        add_samples(sums, terms, count, 1);
    else
        add_samples(sums, terms, count, sample_size == 2 ? 2 : 4);
}
