/*
 * Kernels that move bytes without changing them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

HELPER void copy_line(uint8_t *dst, const uint8_t *src)
{
    Bytes line[CACHE_LINE / VECTOR_BYTES];

    UNROLL
    for (int i = 0; i < BB_COUNT(line); i++)
        line[i] = load(src + VECTOR_BYTES * i);
    UNROLL
    for (int i = 0; i < BB_COUNT(line); i++)
        store(dst + VECTOR_BYTES * i, line[i]);
}

/** Copy the lines of dst that start from x up to last. @return the next x */
HELPER ptrdiff_t copy_lines(uint8_t *dst, const uint8_t *src, ptrdiff_t skip,
                            ptrdiff_t x, ptrdiff_t last, ptrdiff_t stride)
{
    for (; x <= last; x += CACHE_LINE) {
        prefetch(src, stride + x);
        copy_line(dst + x, src + (skip + x));
    }
    return x;
}

/*
 * The ends are read first and written last, so overlap cannot spoil them. What
 * follows a row in memory is usually the next one to be read. Narrow vectors cannot beat libc.
 */
KERNEL void copy(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    const ptrdiff_t last    = size - CACHE_LINE;
    const ptrdiff_t aligned = (ptrdiff_t)(-(uintptr_t)dst % CACHE_LINE);
    uint8_t ends[2 * CACHE_LINE];

    if (last < CACHE_LINE || VECTOR_BYTES == LANE_BYTES) {
        memmove(dst, src, (size_t)size);
        return;
    }
    copy_line(ends, src + last);
    copy_line(ends + CACHE_LINE, src);
    if ((uintptr_t)dst - (uintptr_t)src >= (size_t)size) {
        copy_lines(dst, src, 0, aligned, last, size);
    } else {
        for (ptrdiff_t x = last - (last - aligned) % CACHE_LINE; x > 0;
             x -= CACHE_LINE) {
            prefetch(src, 2 * size - x);
            copy_line(dst + x, src + x);
        }
    }
    copy_line(dst + last, ends);
    copy_line(dst, ends + CACHE_LINE);
}

/* A line of dst that holds both ends of src is read from a copy of them. */
KERNEL void wrap(uint8_t *dst, ptrdiff_t size, const uint8_t *src,
                 ptrdiff_t period, ptrdiff_t skip, ptrdiff_t stride)
{
    const ptrdiff_t last = period - CACHE_LINE, end = size - CACHE_LINE;
    uint8_t ends[2 * CACHE_LINE];

    skip += skip < 0 ? period : 0;
    copy_line(ends, src + last);
    copy_line(ends + CACHE_LINE, src);
    for (ptrdiff_t x = 0;
         (x = copy_lines(dst, src, skip, x, BB_MIN(last - skip, end), stride)) <=
         end;
         x += CACHE_LINE) {
        prefetch(src, stride + x);
        copy_line(dst + x, ends + (x + skip - last));
        skip -= period;
    }
    skip += end + (end + skip < 0 ? period : 0);
    if (size % CACHE_LINE)
        copy_line(dst + end, skip > last ? ends + (skip - last) : src + skip);
}

/* Rows are mostly short here, so it takes one lane at a time. */
HELPER void reverse_pixels(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                           uint8_t step)
{
    const Lane places = { EIGHT(ITSELF, 0, 0), EIGHT(ITSELF, 8, 0) };
    const Lane order  = places % step - (places / step + 1) * step + LANE_BYTES;
    ptrdiff_t x       = 0;

    for (; x < size && size >= LANE_BYTES; x += LANE_BYTES - LANE_BYTES % step) {
        Lane lane;

        if (LANE_BYTES % step && x > size - LANE_BYTES)
            break;
        x    = BB_MIN(x, size - LANE_BYTES);
        lane = shuffle_lane(load_lane(src + size - LANE_BYTES - x), order);
        memcpy(dst + x, &lane, sizeof(lane));
    }
    for (; x < size; x += step)
        memcpy(dst + x, src + size - step - x, step);
}

KERNEL void reverse(uint8_t *dst, const uint8_t *src, ptrdiff_t size, int step)
{
    BB_FOR_STEP(STEP, step, reverse_pixels(dst, src, size, (uint8_t)STEP));
}

/**
 * In three vectors of packed samples, those of one row all have different places. So
 * a blend gathers them, and a shuffle sorts them or brings them under the first row's.
 */
HELPER void regroup_three(Bytes v[4], uint8_t size, bool joins, bool sorts)
{
#define SORTED(i, n) (((i)*3 + (i) / (n)) % (n))
/* Multiplying by 171 undoes multiplying by 3, in the low eight bits. */
#define UNSORTED(i, n)  (((i) - (i) / (n)) * 171 % (n))
#define ALIGNED(i, n)   (((i) + (i) / (n)) % (n))
#define UNALIGNED(i, n) (((i) - (i) / (n)) % (n))
    const Bytes places = (Bytes){ EACH_BYTE(ITSELF, 0, 0) } / size;
    const uint8_t rest = VECTOR_BYTES / size % 3;
    Bytes old[3];

    UNROLL
    for (int i = 0; i < 3; i++)
        old[i] = !joins  ? v[i]
                 : sorts ? REARRANGE(v[i], v[i], size, i, UNSORTED)
                         : REARRANGE(v[i], v[i], size, i, UNALIGNED);
    UNROLL
    for (uint8_t i = 0; i < 3; i++) {
        /* At each place, the row that vector i holds, or the vector that holds row i. */
        const Bytes from  = joins ? (places + (uint8_t)(i * rest)) % 3
                                  : (2 * places + i) * rest % 3;
        const Bytes blend = choose((Bytes)(from == 0), old[0],
                                   choose((Bytes)(from == 1), old[1], old[2]));

        v[i] = joins   ? blend
               : sorts ? REARRANGE(blend, blend, size, i, SORTED)
                       : REARRANGE(blend, blend, size, i, ALIGNED);
    }
}

/**
 * Turn n vectors of packed samples into one for each row or, if it joins, back.
 *
 * @param sorts whether the pixels must be in order meanwhile. If not, n must not be 2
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
        for (int i = 0; i < n; i++)
            v[i] = !sorts ? zip(old[i / 2], old[(n + i) / 2], size, i % 2)
                   : joins
                       ? interleave(old[i / 2], old[(n + i) / 2], size, i % 2)
                       : deinterleave(old[2 * i % n], old[2 * i % n + 1], size,
                                      2 * i / n);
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

KERNEL void split(uint8_t *const *dst, int rows, const uint8_t *src,
                  ptrdiff_t count, int size)
{
    BB_FOR_SIZE(SIZE, size,
                BB_FOR_THREE(N, rows, 2, 3, 4,
                             regroup_rows((uint8_t *)src, dst, N, count, SIZE,
                                          false)));
}

KERNEL void join(uint8_t *dst, const uint8_t *const *src, int rows,
                 ptrdiff_t count, int size)
{
    BB_FOR_SIZE(SIZE, size,
                BB_FOR_THREE(N, rows, 2, 3, 4,
                             regroup_rows(dst, (uint8_t *const *)src, N, count,
                                          SIZE, true)));
}

KERNEL void spread(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                   const int *first, const uint8_t *index)
{
    for (ptrdiff_t x = 0; x < size; x += LANE_BYTES) {
        const Lane lane = shuffle_lane(load_lane(src + *first++),
                                       load_lane(index + x));

        memcpy(dst + x, &lane, sizeof(lane));
    }
}
