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

/* What follows a row in memory is usually the next one to be read. */
KERNEL void copy(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    const ptrdiff_t aligned = CACHE_LINE -
                              (ptrdiff_t)((uintptr_t)dst % CACHE_LINE);

    prefetch(src, size);
    copy_line(dst, src);
    for (ptrdiff_t x = aligned; x < size - CACHE_LINE; x += CACHE_LINE) {
        prefetch(src, size + x);
        copy_line(dst + x, src + x);
    }
    copy_line(dst + size - CACHE_LINE, src + size - CACHE_LINE);
}

/* The ends are loaded first and stored last, so overlap cannot spoil them. */
KERNEL void move(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    const ptrdiff_t last    = size - VECTOR_BYTES;
    const ptrdiff_t aligned = (ptrdiff_t)(-(uintptr_t)dst % VECTOR_BYTES);
    Bytes head, tail;

    if (last < VECTOR_BYTES) {
        memmove(dst, src, (size_t)size);
        return;
    }
    head = load(src);
    tail = load(src + last);
    if (dst < src) {
        for (ptrdiff_t x = aligned; x < last; x += VECTOR_BYTES) {
            prefetch(src, size + x);
            store(dst + x, load(src + x));
        }
    } else {
        for (ptrdiff_t x = last - (last - aligned) % VECTOR_BYTES; x > 0;
             x -= VECTOR_BYTES) {
            prefetch(src, 2 * size - x);
            store(dst + x, load(src + x));
        }
    }
    store(dst, head);
    store(dst + last, tail);
}

/** Copy the lines of dst that start from x up to last. @return the next x */
HELPER ptrdiff_t copy_lines(uint8_t *dst, const uint8_t *src, ptrdiff_t skip,
                            ptrdiff_t x, ptrdiff_t last, const uint8_t *next)
{
    for (; x <= last; x += CACHE_LINE) {
        prefetch(next, x);
        copy_line(dst + x, src + (skip + x));
    }
    return x;
}

/* A line of dst that holds both ends of src is read from a copy of them. */
KERNEL void rotate(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                   ptrdiff_t skip, const uint8_t *next)
{
    const ptrdiff_t last = size - CACHE_LINE;
    uint8_t ends[2 * CACHE_LINE];
    ptrdiff_t seam;

    skip += skip < 0 ? size : 0;
    copy_line(ends, src + last);
    copy_line(ends + CACHE_LINE, src);
    seam = copy_lines(dst, src, skip, 0, last - skip, next);
    prefetch(next, seam);
    copy_lines(dst, src, skip - size, seam + CACHE_LINE, last, next);

    seam = BB_MIN(seam, last);
    copy_line(dst + seam, ends + (seam + skip - last));
    if (size % CACHE_LINE)
        copy_line(dst + last,
                  skip < CACHE_LINE ? ends + skip : src + skip - CACHE_LINE);
}

KERNEL void pad(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    for (ptrdiff_t x = 0; x < size - CACHE_LINE; x += CACHE_LINE) {
        prefetch(src, size + x);
        copy_line(dst + x, src + x);
    }
    copy_line(dst + size - CACHE_LINE, src + size - CACHE_LINE);
    copy_line(dst - CACHE_LINE, src + size - CACHE_LINE);
    copy_line(dst + size, src);
}

HELPER void reverse_pixels(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                           int step)
{
    for (ptrdiff_t x = 0; x < size; x += step)
        memcpy(dst + x, src + size - step - x, (size_t)step);
}

/* Rows are mostly short here, so it takes one lane at a time. */
KERNEL void reverse(uint8_t *dst, const uint8_t *src, ptrdiff_t size, int step)
{
    const Lane places = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };

    if (size >= LANE_BYTES && !(step & (step - 1))) {
        const Lane order = places ^ (uint8_t)(LANE_BYTES - step);

        for (ptrdiff_t due = 0; due < size; due += LANE_BYTES) {
            const ptrdiff_t x = block_at(due, size, LANE_BYTES);
            const Lane lane = shuffle_lane(load_lane(src + size - LANE_BYTES - x),
                                           order);

            memcpy(dst + x, &lane, sizeof(lane));
        }
    } else if (step == 1) {
        reverse_pixels(dst, src, size, 1);
    } else if (step == 3) {
        reverse_pixels(dst, src, size, 3);
    } else if (step == 6) {
        reverse_pixels(dst, src, size, 6);
    } else {
        reverse_pixels(dst, src, size, step);
    }
}

/**
 * Splitting and joining both turn n lanes into n others. Of three, lane "to" is
 * made of lanes "from", each shuffled by index[to][from]. Two or four need only
 * index[0][0], which sorts a lane's samples by row, and a transposition.
 */
typedef struct Regrouping {
    Bytes index[3][3];
} Regrouping;

HELPER void plan_regrouping(Regrouping *plan, int n, int sample_size, bool joins)
{
    const int lanes = n == 3 ? 3 : 1, share = LANE_BYTES * lanes / n;
    uint8_t index[3][3][LANE_BYTES];

    memset(index, 0x80, sizeof(index));
    _Pragma("GCC unroll 48") for (int sorted = 0; sorted < LANE_BYTES * lanes;
                                  sorted++)
    {
        const int place = sorted % share, within = place % sample_size;
        const int packed = (place - within) * n + sorted / share * sample_size +
                           within;
        const int to = joins ? packed : sorted, from = joins ? sorted : packed;

        index[to / 16][from / 16][to % 16] = (uint8_t)(from % 16);
    }
    UNROLL
    for (int i = 0; i < lanes * lanes; i++)
        plan->index[i / lanes][i % lanes] =
            load_lanes(index[i / lanes][i % lanes], 0);
}

/** Exchange the rows and columns of the halves of two lanes, or the words of four. */
HELPER void transpose(Bytes v[4], int n)
{
    UNROLL
    for (int round = 1; round < n; round *= 2) {
        const Bytes old[] = { v[0], v[1], v[2], v[3] };

        UNROLL
        for (int i = 0; i < n; i++)
            v[i] = zip(old[i / 2], old[(n + i) / 2], LANE_BYTES / n, i % 2);
    }
}

HELPER void regroup(Bytes v[4], const Regrouping *plan, int n, bool joins)
{
    const Bytes from[] = { v[0], v[1], v[2] };

    if (n != 3 && joins)
        transpose(v, n);
    UNROLL
    for (int i = 0; i < n; i++)
        v[i] = n != 3 ? shuffle(v[i], plan->index[0][0])
                      : shuffle(from[0], plan->index[i][0]) |
                            shuffle(from[1], plan->index[i][1]) |
                            shuffle(from[2], plan->index[i][2]);
    if (n != 3 && !joins)
        transpose(v, n);
}

/** Copy samples from the packed row to n rows or, if it joins them, the other way. */
HELPER void regroup_rows(uint8_t *packed, uint8_t *const *rows, int n,
                         ptrdiff_t count, int sample_size, bool joins)
{
    uint8_t *const row[] = { rows[0], rows[1], rows[2 % n], rows[3 % n] };
    const ptrdiff_t size = count * sample_size;
    Regrouping plan;

    if (sample_size == 1)
        plan_regrouping(&plan, n, 1, joins);
    else if (sample_size == 2)
        plan_regrouping(&plan, n, 2, joins);
    else
        plan_regrouping(&plan, n, 4, joins);
    for (ptrdiff_t due = 0; due < size; due += VECTOR_BYTES) {
        const ptrdiff_t x = block_at(due, size, VECTOR_BYTES);
        Bytes v[4]        = { { 0 } };

        UNROLL
        for (int i = 0; i < n; i++)
            v[i] = joins ? load(row[i] + x)
                         : load_lanes(packed + n * x + LANE_BYTES * i,
                                      LANE_BYTES * n);
        regroup(v, &plan, n, joins);
        UNROLL
        for (int i = 0; i < n; i++) {
            if (joins) {
                prefetch(packed, n * x + VECTOR_BYTES * i + AHEAD);
                store_lanes(packed + n * x + LANE_BYTES * i, LANE_BYTES * n,
                            v[i]);
            } else {
                store(row[i] + x, v[i]);
            }
        }
    }
}

HELPER void regroup_any(uint8_t *packed, uint8_t *const *rows, int n,
                        ptrdiff_t count, int sample_size, bool joins)
{
    if (n == 2)
        regroup_rows(packed, rows, 2, count, sample_size, joins);
    else if (n == 3)
        regroup_rows(packed, rows, 3, count, sample_size, joins);
    else
        regroup_rows(packed, rows, 4, count, sample_size, joins);
}

KERNEL void split(uint8_t *const *dst, int rows, const uint8_t *src,
                  ptrdiff_t count, int sample_size)
{
    regroup_any((uint8_t *)src, dst, rows, count, sample_size, false);
}

KERNEL void join(uint8_t *dst, const uint8_t *const *src, int rows,
                 ptrdiff_t count, int sample_size)
{
    regroup_any(dst, (uint8_t *const *)src, rows, count, sample_size, true);
}

KERNEL bool all_equal(const uint8_t *src, ptrdiff_t size, uint64_t value,
                      uint64_t mask)
{
    /* Looking at the result costs as much as reading this many bytes. */
    enum { STRETCH = 16 * CACHE_LINE };
    uint64_t any = 0;

    for (ptrdiff_t due = 0; due < size && !(any & mask);) {
        Longs differs = { 0 };

        do {
            const uint8_t *const line = src + block_at(due, size, CACHE_LINE);

            UNROLL
            for (int x = 0; x < CACHE_LINE; x += VECTOR_BYTES)
                differs |= (Longs)load(line + x) ^ value;
            due += CACHE_LINE;
        } while (due < size && due % STRETCH);
        for (int i = 0; i < VECTOR_BYTES / 8; i++)
            any |= differs[i];
    }
    return !(any & mask);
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
