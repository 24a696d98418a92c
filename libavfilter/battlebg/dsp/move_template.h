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

/* One line of each margin is always written, so small shifts need no branch. */
KERNEL void pad(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                ptrdiff_t before, ptrdiff_t after)
{
    for (ptrdiff_t x = 0; x < size - CACHE_LINE; x += CACHE_LINE) {
        prefetch(src, size + x);
        copy_line(dst + x, src + x);
    }
    copy_line(dst + size - CACHE_LINE, src + size - CACHE_LINE);
    copy_line(dst - CACHE_LINE, src + size - CACHE_LINE);
    copy_line(dst + size, src);
    for (ptrdiff_t x = after - CACHE_LINE; x > 0; x -= CACHE_LINE)
        copy_line(dst + size + x, src + x);
    for (ptrdiff_t x = before; x > CACHE_LINE; x -= CACHE_LINE)
        copy_line(dst - x, src + size - x);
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
 * Splitting and joining both turn n lanes into n others. Lane "to" is made of
 * lanes "from", each shuffled by index[to][from].
 */
typedef struct Regrouping {
    Bytes index[4][4];
} Regrouping;

HELPER void plan_regrouping(Regrouping *plan, int n, int sample_size, bool joins)
{
    uint8_t index[4][4][LANE_BYTES];

    memset(index, 0x80, sizeof(index));
    for (int row = 0; row < n; row++) {
        for (int place = 0; place < LANE_BYTES; place++) {
            const int within = place & (sample_size - 1);
            const int packed = (place - within) * n + row * sample_size + within;

            if (joins)
                index[packed / 16][row][packed % 16] = (uint8_t)place;
            else
                index[row][packed / 16][place] = (uint8_t)(packed % 16);
        }
    }
    for (int to = 0; to < n; to++)
        for (int from = 0; from < n; from++)
            plan->index[to][from] = load_lanes(index[to][from], 0);
}

HELPER Bytes regroup(const Bytes *from, const Bytes *index, int n)
{
    Bytes to = { 0 };

    UNROLL
    for (int i = 0; i < n; i++)
        to |= shuffle(from[i], index[i]);
    return to;
}

/** Exchange the rows and columns of the 32-bit words in four lanes. */
HELPER void transpose(Bytes v[4])
{
    UNROLL
    for (int round = 0; round < 2; round++) {
        const Bytes a = v[0], b = v[1], c = v[2], d = v[3];

        v[0] = zip32(a, c, false);
        v[1] = zip32(a, c, true);
        v[2] = zip32(b, d, false);
        v[3] = zip32(b, d, true);
    }
}

/** Four rows need only one shuffle each, between pixels and a word for each row. */
HELPER Bytes plan_sorting(int sample_size, bool joins)
{
    uint8_t index[LANE_BYTES];

    for (int sorted = 0; sorted < LANE_BYTES; sorted++) {
        const int within = sorted & (sample_size - 1);
        const int packed = (sorted % 4 - within) * 4 +
                           sorted / 4 * sample_size + within;

        index[joins ? packed : sorted] = (uint8_t)(joins ? sorted : packed);
    }
    return load_lanes(index, 0);
}

HELPER void split_rows(uint8_t *const *dst, int n, const uint8_t *src,
                       ptrdiff_t size, int sample_size)
{
    const Bytes sorting   = plan_sorting(sample_size, false);
    uint8_t *const rows[] = { dst[0], dst[1], dst[2 % n], dst[3 % n] };
    Regrouping plan;

    if (n < 4)
        plan_regrouping(&plan, n, sample_size, false);
    for (ptrdiff_t due = 0; due < size; due += VECTOR_BYTES) {
        const ptrdiff_t x = block_at(due, size, VECTOR_BYTES);
        Bytes packed[4];

        UNROLL
        for (int i = 0; i < n; i++)
            packed[i] = load_lanes(src + n * x + LANE_BYTES * i, LANE_BYTES * n);
        UNROLL
        for (int i = 0; n == 4 && i < 4; i++)
            packed[i] = shuffle(packed[i], sorting);
        if (n == 4)
            transpose(packed);
        UNROLL
        for (int i = 0; i < n; i++)
            store(rows[i] + x,
                  n == 4 ? packed[i] : regroup(packed, plan.index[i], n));
    }
}

KERNEL void split(uint8_t *const *dst, int rows, const uint8_t *src,
                  ptrdiff_t count, int sample_size)
{
    if (rows == 2)
        split_rows(dst, 2, src, count * sample_size, sample_size);
    else if (rows == 3)
        split_rows(dst, 3, src, count * sample_size, sample_size);
    else
        split_rows(dst, 4, src, count * sample_size, sample_size);
}

HELPER void join_rows(uint8_t *dst, const uint8_t *const *src, int n,
                      ptrdiff_t size, int sample_size)
{
    const Bytes sorting         = plan_sorting(sample_size, true);
    const uint8_t *const rows[] = { src[0], src[1], src[2 % n], src[3 % n] };
    Regrouping plan;

    if (n < 4)
        plan_regrouping(&plan, n, sample_size, true);
    for (ptrdiff_t due = 0; due < size; due += VECTOR_BYTES) {
        const ptrdiff_t x = block_at(due, size, VECTOR_BYTES);
        Bytes planar[4];

        UNROLL
        for (int i = 0; i < n; i++)
            planar[i] = load(rows[i] + x);
        if (n == 4)
            transpose(planar);
        UNROLL
        for (int i = 0; i < n; i++)
            store_lanes(dst + n * x + LANE_BYTES * i, LANE_BYTES * n,
                        n == 4 ? shuffle(planar[i], sorting)
                               : regroup(planar, plan.index[i], n));
    }
}

KERNEL void join(uint8_t *dst, const uint8_t *const *src, int rows,
                 ptrdiff_t count, int sample_size)
{
    if (rows == 2)
        join_rows(dst, src, 2, count * sample_size, sample_size);
    else if (rows == 3)
        join_rows(dst, src, 3, count * sample_size, sample_size);
    else
        join_rows(dst, src, 4, count * sample_size, sample_size);
}

KERNEL bool all_equal(const uint8_t *src, ptrdiff_t size, uint32_t value,
                      uint32_t mask)
{
    Words differs = { 0 };
    uint32_t any  = 0;

    for (ptrdiff_t due = 0; due < size; due += CACHE_LINE) {
        const uint8_t *const line = src + block_at(due, size, CACHE_LINE);

        UNROLL
        for (int x = 0; x < CACHE_LINE; x += VECTOR_BYTES)
            differs |= (Words)load(line + x) ^ value;
    }
    for (int i = 0; i < VECTOR_BYTES / 4; i++)
        any |= differs[i];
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
