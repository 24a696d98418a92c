/*
 * Kernels that cut brightness into bands, and give each band its colour
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

/* Rounded up, the scale divides exactly. It is multiplied in two halves. */
HELPER void find_whole_bands(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                             BBBands bands, int size)
{
    const uint64_t scale = ((uint64_t)bands.bands << 16 * size) /
                               (unsigned)bands.levels +
                           1;
    const Shorts zero  = { 0 };
    const Shorts low   = zero + (uint16_t)scale;
    const Shorts high  = zero + (uint16_t)(scale >> 16);
    const Shorts black = zero + (uint16_t)bands.black;
    const Shorts most  = zero + (uint16_t)(size == 2 ? bands.levels - 1
                                                     : bands.bands - 1);

    FOR_EACH_BLOCK (x, count, VECTOR_BYTES) {
        Shorts band[2];

        UNROLL
        for (int i = 0; i < 2; i++) {
            const Shorts samples = (Shorts)load(src + size * x +
                                                (size - 1) * VECTOR_BYTES * i);
            Shorts level         = subtract16(size == 2 ? samples >> bands.shift
                                                        : samples >> 8 * i & 0xFF,
                                      black);

            if (size == 1) {
                band[i] = min16(multiply_high16(level, low) + (level & -high),
                                most);
            } else {
                level   = min16(level, most);
                band[i] = multiply_high16(level, high) -
                          (Shorts)(level * high > ~multiply_high16(level, low));
            }
        }
        store(dst + x, size == 2 ? narrow((Bytes)band[0], (Bytes)band[1], 1)
                                 : (Bytes)(band[0] | band[1] << 8));
    }
}

KERNEL void find_bands(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                       const BBBands *bands, int size)
{
    BB_FOR_TWO(SIZE, size, 1, 2, find_whole_bands(dst, src, count, *bands, SIZE));
}

/* Floats count as 16 bits. What is no number is black. */
KERNEL void find_float_bands(uint8_t *dst, const uint8_t *const *src,
                             ptrdiff_t count, int bands)
{
    typedef int64_t Mask VECTOR;
    const Doubles white = (Doubles){ 0 } + 65535;

    FOR_EACH_BLOCK (x, count, VECTOR_BYTES / 8) {
        const Doubles level =
            load_floats(src[0] + 4 * x) * (BB_LUMA_R / 256.0 * white) +
            load_floats(src[1] + 4 * x) * (BB_LUMA_G / 256.0 * white) +
            load_floats(src[2] + 4 * x) * (BB_LUMA_B / 256.0 * white) + 0.5;
        const Mask clamped = ((Mask)level & (level > 0) & (level < white)) |
                             ((Mask)white & (level >= white));
        const FewInts band = __builtin_convertvector((Doubles)clamped, FewInts) *
                                 bands >>
                             16;

        UNROLL
        for (int i = 0; i < VECTOR_BYTES / 8; i++)
            dst[x + i] = (uint8_t)band[i];
    }
}

/**
 * Look the bands up in each of the table's first n bytes, 16 entries at a time. The
 * values must start as 0.
 *
 * @param reach the entries that are looked at; 16 is fastest as a constant
 */
HELPER void look_up_values(Bytes *value, Bytes band, const BBTable *table,
                           int reach, int n)
{
    for (int first = 0; first < reach; first += 16, band -= 16) {
        const Bytes index = reach <= 16 ? band : band | (Bytes)(band > 15);

        UNROLL
        for (int i = 0; i < n; i++)
            value[i] |= shuffle(load_to_lanes(table->byte[i] + first), index);
    }
}

HELPER void look_up_row(uint8_t *restrict dst, const uint8_t *src,
                        ptrdiff_t count, const BBTable *restrict table,
                        int reach, int n, BBAhead ahead)
{
    FOR_EACH_BLOCK (x, count, VECTOR_BYTES) {
        Bytes value[4] = { { 0 } };

        fetch_ahead(ahead, n * x, n * VECTOR_BYTES);
        look_up_values(value, load(src + x), table, reach, n);
        regroup(value, n, 1, true, true);
        UNROLL
        for (int i = 0; i < n; i++)
            store(dst + n * x + VECTOR_BYTES * i, value[i]);
    }
}

KERNEL void look_up(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                    const BBTable *table, int size, BBAhead ahead)
{
    BB_FOR_TWO(REACH, BB_MAX(table->bands, 16), 16, table->bands,
               BB_FOR_SIZE(SIZE, size,
                           look_up_row(dst, src, count, table, REACH, SIZE,
                                       ahead)));
}

/** The brightness of the pixels in n vectors, in the order that regroup() would leave. */
HELPER Shorts brightness_at(const uint8_t *src, const uint16_t weight[4], int n,
                            int size)
{
    Bytes v[4]                  = { { 0 } };
    const uint8_t *const rows[] = { (uint8_t *)&v[0], (uint8_t *)&v[1],
                                    (uint8_t *)&v[2], (uint8_t *)&v[3] };
    const RowPair pair[]        = { pair_up(rows, weight, n, 0, size == 1),
                                    pair_up(rows, weight, n, 1, size == 1) };

    UNROLL
    for (int i = 0; i < n; i++)
        v[i] = load(src + VECTOR_BYTES * i);
    if (n == 4 && size == 1) {
        const Bytes w = zip(pair[0].weights, pair[1].weights, 2, 0);
        UNROLL
        for (int i = 0; i < 4; i++)
            v[i] = (Bytes)dot16(dot8(w, v[i] ^ 0x80), (Shorts){ 0 } + 1);
        return (Shorts)pack16((pack32((Ints)v[0], (Ints)v[1]) + 0x8080) >> 8,
                              (pack32((Ints)v[2], (Ints)v[3]) + 0x8080) >> 8);
    }
    regroup(v, n, size, false, false);
    return size == 1 ? (Shorts)weigh_bytes(pair, 2, 0)
                     : weigh_shorts(pair, 2, 0, 0, -1);
}

HELPER void paint_pixels(uint8_t *restrict dst, const uint8_t *src,
                         ptrdiff_t count, const BBTable *restrict table,
                         const uint16_t *restrict weight, BBAhead ahead,
                         int reach, int n, int size)
{
    const Shorts bands = (Shorts){ 0 } + (uint16_t)table->bands;
    const Bytes kept   = (Bytes)((Bytes){ EACH_BYTE(ITSELF, 0, 0) } /
                                   (uint8_t)size % 4 ==
                               (uint8_t)(weight[0] ? 3 : 0));

    FOR_EACH_BLOCK (x, count * n * size, VECTOR_BYTES * n * size) {
        const Shorts level = brightness_at(src + x, weight, n, size);
        const Bytes band =
            size == 1
                ? (Bytes)((level & 0xFF) * bands >> 8 |
                          ((level >> 8) * bands & 0xFF00))
                : pack16(multiply_high16(level, bands),
                         multiply_high16(brightness_at(src + x + VECTOR_BYTES * n,
                                                       weight, n, size),
                                         bands));
        Bytes value[8] = { { 0 } };

        fetch_ahead(ahead, x, VECTOR_BYTES * n * size);
        look_up_values(value, band, table, reach, n * size);
        UNROLL
        for (int half = 0; half < size; half++) {
            Bytes v[4];

            UNROLL
            for (int c = 0; c < 4; c++)
                v[c] = size == 1 ? value[c]
                                 : zip(value[2 * c], value[2 * c + 1], 1, half);
            regroup(v, n, size, true, false);
            UNROLL
            for (int i = 0; i < n; i++) {
                const ptrdiff_t at = x + VECTOR_BYTES * (half * n + i);

                store(dst + at, n == 4 ? v[i] | (load(src + at) & kept) : v[i]);
            }
        }
    }
}

KERNEL void paint(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                  const BBTable *table, const uint16_t weight[4],
                  const BBPlane *plane, BBAhead ahead)
{
    BB_FOR_TWO(REACH, BB_MAX(table->bands, 16), 16, table->bands,
               BB_FOR_TWO(N, plane->step >> plane->sample, 3, 4,
                          BB_FOR_TWO(SIZE, 1 << plane->sample, 1, 2,
                                     paint_pixels(dst, src, count, table, weight,
                                                  ahead, REACH, N, SIZE))));
}
