/*
 * Kernels that take packed pixels apart into rows, and put them together again
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

/* Where each element of row (i) / (n) comes from, when three rows are split or joined. */
#define SORTED(i, n) (((i)*3 + (i) / (n)) % (n))
#define UNSORTED(i, n) \
    (((i) - (i) / (n)) * 171 % (n)) ///< 3 * 171 is 1, modulo 256
#define LINED_UP(i, n)   (((i) + (i) / (n)) % (n))
#define SPREAD_OUT(i, n) (((i) - (i) / (n)) % (n))

/**
 * In three vectors of packed samples, those of one row all have different places. So
 * a blend gathers them, and a shuffle sorts them or aligns them with the first row's.
 */
HELPER void regroup_three(Bytes v[4], uint8_t size, bool joins, bool sorts)
{
    const Bytes places = BYTE_PLACES / size;
    const uint8_t rest = VECTOR_BYTES / size % 3;
    Bytes old[]        = { v[0], v[1], v[2] };

    UNROLL
    for (int i = 0; i < 3 * joins; i++)
        old[i] = sorts ? REARRANGE(v[i], v[i], size, i, UNSORTED)
                       : REARRANGE(v[i], v[i], size, i, SPREAD_OUT);
    UNROLL
    for (uint8_t i = 0; i < 3; i++) {
        /* At each place, the row that vector i holds, or the vector that holds row i. */
        const Bytes from = joins ? (places + (uint8_t)(i * rest)) % 3
                                 : (2 * places + i) * rest % 3;

        v[i] = choose((Bytes)(from == 1), old[1], old[2]);
        v[i] = choose((Bytes)(from == 0), old[0], v[i]);
        if (!joins)
            v[i] = sorts ? REARRANGE(v[i], v[i], size, i, SORTED)
                         : REARRANGE(v[i], v[i], size, i, LINED_UP);
    }
}

/**
 * Turn n vectors of packed samples into one for each row or, if it joins, back.
 *
 * @param sorts whether the rows' samples must be in order. If not, n must not be 2
 */
HELPER void regroup(Bytes v[4], int n, int size, bool joins, bool sorts)
{
    /* Zipping lanes again and again comes back to the start, so it can split too. */
    const int rounds = n == 3 ? 0 : joins || sorts ? n / 2 : 5 - size;

    if (n == 3)
        regroup_three(v, (uint8_t)size, joins, sorts);
    UNROLL
    for (int round = 0; round < rounds; round++) {
        const Bytes old[] = { v[0], v[1], v[2], v[3] };

        UNROLL
        for (int i = 0; i < n; i++) {
            if (!sorts)
                v[i] = zip(old[i / 2], old[(n + i) / 2], size, i % 2);
            else if (!joins)
                v[i] = deinterleave(old[2 * i % n], old[2 * i % n + 1], size,
                                    2 * i / n);
            else
                v[i] = interleave(old[i / 2], old[(n + i) / 2], size, i % 2);
        }
    }
}

/** Copy samples from the packed row to n rows or, if it joins them, the other way. */
HELPER void regroup_rows(uint8_t *packed, uint8_t *const *rows, int n,
                         ptrdiff_t count, int size, bool joins)
{
    uint8_t *const row[] = { rows[0], rows[1], rows[2 % n], rows[3 % n] };

    FOR_EACH_BLOCK (x, count * size, VECTOR_BYTES) {
        Bytes v[4] = { { 0 } };

        UNROLL
        for (int i = 0; i < n; i++)
            v[i] = load(joins ? row[i] + x : packed + n * x + VECTOR_BYTES * i);
        regroup(v, n, size, joins, true);
        UNROLL
        for (int i = 0; i < n; i++)
            store(joins ? packed + n * x + VECTOR_BYTES * i : row[i] + x, v[i]);
    }
}

#define REGROUP_ROWS(packed, rows, joins)   \
    BB_FOR_SIZE(SIZE, size,                 \
                BB_FOR_THREE(N, n, 2, 3, 4, \
                             regroup_rows(packed, rows, N, count, SIZE, joins)))

KERNEL void split(uint8_t *const *dst, int n, const uint8_t *src,
                  ptrdiff_t count, int size)
{
    REGROUP_ROWS((uint8_t *)src, dst, false);
}

KERNEL void join(uint8_t *dst, const uint8_t *const *src, int n,
                 ptrdiff_t count, int size)
{
    REGROUP_ROWS(dst, (uint8_t *const *)src, true);
}
