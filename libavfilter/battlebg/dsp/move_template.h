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
        prefetch((uintptr_t)src, stride + x);
        copy_line(dst + x, src + (skip + x));
    }
    return x;
}

/*
 * libc's `rep movsb` is slow on some AMD processors when a row is shifted, and
 * non-temporal stores would cost the next filter more than they save.
 *
 * The ends are read first and written last, so overlap cannot spoil them. What
 * follows a row in memory is usually the next one to be read. Narrow vectors cannot beat libc.
 */
KERNEL void copy(uint8_t *dst, const uint8_t *src, ptrdiff_t size)
{
    const ptrdiff_t last = size - CACHE_LINE;
    uint8_t ends[2 * CACHE_LINE];
    ptrdiff_t aligned;

    if (last < CACHE_LINE || VECTOR_BYTES == LANE_BYTES) {
        memmove(dst, src, (size_t)size);
        return;
    }
    aligned = (ptrdiff_t)(-(uintptr_t)dst % CACHE_LINE);
    copy_line(ends, src + last);
    copy_line(ends + CACHE_LINE, src);
    if ((uintptr_t)dst - (uintptr_t)src >= (size_t)size) {
        copy_lines(dst, src, 0, aligned, last, size);
    } else {
        for (ptrdiff_t x = last - (last - aligned) % CACHE_LINE; x > 0;
             x -= CACHE_LINE) {
            prefetch((uintptr_t)src, 2 * size - x);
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
    for (ptrdiff_t x = 0;; x += CACHE_LINE, skip -= period) {
        x = copy_lines(dst, src, skip, x, BB_MIN(last - skip, end), stride);
        if (x > end)
            break;
        prefetch((uintptr_t)src, stride + x);
        copy_line(dst + x, ends + (x + skip - last));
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
    const ptrdiff_t last = size - LANE_BYTES;
    ptrdiff_t x          = 0;

    for (; x <= last; x += LANE_BYTES - LANE_BYTES % step)
        shuffle_lane(dst + x, src + last - x, order);
    if (last >= 0 && LANE_BYTES % step == 0)
        shuffle_lane(dst + last, src, order);
    else
        for (; x < size; x += step)
            memcpy(dst + x, src + size - step - x, step);
}

KERNEL void reverse(uint8_t *dst, const uint8_t *src, ptrdiff_t size, int step)
{
    BB_FOR_STEP(STEP, step, reverse_pixels(dst, src, size, (uint8_t)STEP));
}

KERNEL void spread(uint8_t *dst, const uint8_t *src, ptrdiff_t size,
                   const int *first, const uint8_t *index)
{
    for (ptrdiff_t x = 0; x < size; x += LANE_BYTES)
        shuffle_lane(dst + x, src + *first++, load_lane(index + x));
}
