/*
 * Kernels that average rows, with the same weights for every sample
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

/** Store an expression of x for each vector of dst. */
#define WRITE_EACH_VECTOR(vector)                                           \
    FOR_EACH_BLOCK (line, size, CACHE_LINE) {                               \
        fetch_ahead(ahead, line, CACHE_LINE);                               \
        UNROLL                                                              \
        for (int within = 0; within < CACHE_LINE; within += VECTOR_BYTES) { \
            const ptrdiff_t x = line + within;                              \
                                                                            \
            store(dst + x, (Bytes)(vector));                                \
        }                                                                   \
    }

/** For a vector that is used twice, which gcc would rather load twice. */
HELPER Shorts load_once(const uint8_t *src)
{
    Shorts v = (Shorts)load(src);

#ifdef X86_FEATURES
    __asm__("" : "+v"(v));
#endif
    return v;
}

/*
 * The mean of two pairs' means is 1 too high exactly when it was rounded up,
 * and so was either of them.
 */
HELPER Shorts average_at(const uint8_t *const row[4], int rows, ptrdiff_t x,
                         bool is_deep, int low_mask)
{
#define AVERAGE(a, b) \
    (is_deep ? average16(a, b) : (Shorts)average8((Bytes)(a), (Bytes)(b)))
    const Shorts a = load_once(row[0] + x), b = load_once(row[1] + x);
    Shorts mean = AVERAGE(a, b);

    if (rows == 4) {
        const Shorts c = load_once(row[2] + x), d = load_once(row[3] + x);
        const Shorts other = AVERAGE(c, d);

        mean = AVERAGE(mean, other) - (((a ^ b) | (c ^ d)) & (mean ^ other) &
                                       (uint16_t)(is_deep ? 1 : 0x0101));
    }
    if (!is_deep)
        return mean;
    return (mean + all_shorts((low_mask + 1) / 2)) & all_shorts(~low_mask);
}

KERNEL void average(uint8_t *dst, const uint8_t *const *src, int rows,
                    ptrdiff_t size, const BBPlane *plane, BBAhead ahead)
{
    const uint8_t *const row[] = { src[0], src[1], src[rows - 2], src[rows - 1] };
    const int low_mask         = plane->low_mask;

    BB_FOR_TWO(IS_DEEP, plane->sample == BB_SAMPLE_U16, true, false,
               BB_FOR_TWO(ROWS, rows, 2, 4,
                          WRITE_EACH_VECTOR(
                              average_at(row, ROWS, x, IS_DEEP, low_mask))));
}

/** Two rows, and their weights alternating across a vector. */
typedef struct RowPair {
    Bytes weights;
    const uint8_t *a, *b;
} RowPair;

/** Pair n of some rows. An odd row is paired with itself, at no weight. */
HELPER RowPair pair_up(const uint8_t *const *src, const uint16_t *weight,
                       int rows, int n, bool is_coarse)
{
    const int b         = BB_MIN(2 * n + 1, rows - 1);
    const Shorts fine   = zip16(all_shorts(weight[2 * n]),
                                all_shorts(b % 2 * weight[b]), false);
    const Shorts coarse = fine >> (BB_WEIGHT_BITS_DEEP - BB_WEIGHT_BITS_BYTE);

    return (RowPair){ is_coarse ? pack16(coarse, coarse) : (Bytes)fine,
                      src[2 * n], src[b] };
}

/*
 * The dot products take signed samples, so these are first centred on zero.
 * The sums start from what undoes that, and rounds.
 */

HELPER Bytes weigh_bytes(const RowPair *pair, int pairs, ptrdiff_t x)
{
    Shorts low = all_shorts(0x8080), high = low;

    UNROLL
    for (int n = 0; n < pairs; n++) {
        const Bytes a = load(pair[n].a + x) ^ 0x80,
                    b = load(pair[n].b + x) ^ 0x80;

        low += dot8(pair[n].weights, zip(a, b, 1, false));
        high += dot8(pair[n].weights, zip(a, b, 1, true));
    }
    return pack16(low >> 8, high >> 8);
}

/** A vector of 16-bit samples, or of bytes that are widened from one half. */
HELPER Shorts load_shorts(const uint8_t *src, int half)
{
    const Bytes v = load(src);

    return half < 0 ? (Shorts)v : (Shorts)zip(v, v, 1, half) & 0xFF;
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
                        int low_mask, const uint16_t *weight, int rows,
                        int pairs, BBAhead ahead, enum Weighing how)
{
    RowPair pair[BB_MAX_TERMS / 2];

    UNROLL
    for (int n = 0; n < pairs; n++)
        pair[n] = pair_up(src, weight, rows, n, how == BYTES_COARSELY);
    WRITE_EACH_VECTOR(how == BYTES_COARSELY ? weigh_bytes(pair, pairs, x)
                      : how == SHORTS
                          ? (Bytes)weigh_shorts(pair, pairs, x, low_mask, -1)
                          : pack16(weigh_shorts(pair, pairs, x, 0, 0),
                                   weigh_shorts(pair, pairs, x, 0, 1)))
}

HELPER void weigh_floats(uint8_t *dst, const uint8_t *const *src, ptrdiff_t size,
                         const uint16_t *weight, int rows, BBAhead ahead)
{
    double share[BB_MAX_TERMS];

    for (int n = 0; n < rows; n++)
        share[n] = weight[n] / (double)(1 << BB_WEIGHT_BITS_DEEP);
    FOR_EACH_BLOCK (x, size, CACHE_LINE) {
        Doubles sum[2 * CACHE_LINE / VECTOR_BYTES] = { { 0 } };

        fetch_ahead(ahead, x, CACHE_LINE);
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

/* With a constant number of rows, their weights stay in registers. */
KERNEL void weigh(uint8_t *dst, const uint8_t *const *src,
                  const uint16_t *weight, int rows, ptrdiff_t size,
                  const BBPlane *plane, BBAhead ahead)
{
    const int fine_bits = (1 << (BB_WEIGHT_BITS_DEEP - BB_WEIGHT_BITS_BYTE)) - 1;
    const int pairs     = (rows + 1) / 2;

    if (plane->sample == BB_SAMPLE_FLOAT)
        weigh_floats(dst, src, size, weight, rows, ahead);
    else if ((rows == 2 || rows == 4) &&
             weight[0] * rows == 1 << BB_WEIGHT_BITS_DEEP &&
             weight[1] == weight[0] && weight[rows - 1] == weight[0])
        average(dst, src, rows, size, plane, ahead);
    else if (plane->sample == BB_SAMPLE_U16)
        BB_FOR_THREE(PAIRS, pairs, 1, 2, pairs,
                     weigh_pairs(dst, src, size, plane->low_mask, weight, rows,
                                 PAIRS, ahead, SHORTS));
    else if (rows <= 4 &&
             !((weight[0] | weight[1] | weight[rows - 1]) & fine_bits))
        BB_FOR_TWO(PAIRS, pairs, 1, 2,
                   weigh_pairs(dst, src, size, 0, weight, rows, PAIRS, ahead,
                               BYTES_COARSELY));
    else
        weigh_pairs(dst, src, size, 0, weight, rows, pairs, ahead, BYTES_FINELY);
}

HELPER void add_samples(float *sums, const BBTerms *terms, ptrdiff_t count,
                        int size)
{
    FOR_EACH_BLOCK (x, count, 4 * PIXELS) {
        Floats sum[4] = { { 0 } };

        for (const BBTerm *t = terms->term; t < terms->term + terms->count; t++) {
            const uint8_t *const src = t->row[0] + x * size;

            prefetch((uintptr_t)src, 8 * CACHE_LINE);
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

KERNEL void add_rows(float *sums, const BBTerms *terms, ptrdiff_t count, int size)
{
    BB_FOR_SIZE(SIZE, size, add_samples(sums, terms, count, SIZE));
}
