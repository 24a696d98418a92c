/*
 * Kernels that cut brightness into bands, and give each band its colour
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

/* Rounded up, the scale divides exactly. It is multiplied in two halves. */
KERNEL void find_bands(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                       const BBBands *bands, int size)
{
    const int64_t all   = (int64_t)bands->bands << 16 * size;
    const int64_t scale = all / bands->levels + 1;
    const int64_t end   = size == 2 ? bands->levels : bands->bands;
    const Shorts low = all_shorts(scale), high = all_shorts(scale >> 16);
    const Shorts black = all_shorts(bands->black), most = all_shorts(end - 1);
    const int shift = bands->shift;
    Shorts band[2];

    if (size == 1) {
        FOR_EACH_BLOCK (x, count, VECTOR_BYTES) {
            UNROLL
            for (int i = 0; i < 2; i++) {
                const Shorts samples = (Shorts)load(src + x) >> 8 * i & 0xFF;
                const Shorts level   = subtract16(samples, black);

                band[i] = min16(multiply_high16(level, low) + (level & -high),
                                most);
            }
            store(dst + x, (Bytes)(band[0] | band[1] << 8));
        }
        return;
    }
    FOR_EACH_BLOCK (x, count, VECTOR_BYTES) {
        UNROLL
        for (int i = 0; i < 2; i++) {
            const Shorts samples = (Shorts)load(src + 2 * x + VECTOR_BYTES * i);
            const Shorts level = min16(subtract16(samples >> shift, black), most);
            const Shorts carries = (Shorts)(level * high >
                                            ~multiply_high16(level, low));

            band[i] = multiply_high16(level, high) - carries;
        }
        store(dst + x, narrow((Bytes)band[0], (Bytes)band[1], 1));
    }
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
#ifdef shuffle_128
    if (reach > 64) {
        UNROLL
        for (int i = 0; i < n; i++)
            value[i] = choose((Bytes)(band > 127),
                              shuffle_128(table->byte[i] + 128, band),
                              shuffle_128(table->byte[i], band));
        return;
    }
#endif
    for (int first = 0; first < reach; first += 16, band -= 16) {
        const Bytes index = reach <= 16 ? band : lane_index(band);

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

/** The brightness of the pixels in n vectors, in the order that regroup() leaves unsorted. */
HELPER Shorts brightness_at(const uint8_t *src, const uint16_t weight[4], int n,
                            int size)
{
    Bytes v[4]                  = { { 0 } };
    const uint8_t *const rows[] = { (uint8_t *)&v[0], (uint8_t *)&v[1],
                                    (uint8_t *)&v[2], (uint8_t *)&v[3] };
    const RowPair pair[]        = { pair_up(rows, weight, n, 0, size == 1),
                                    pair_up(rows, weight, n, 1, size == 1) };
    const Bytes of_pixel = zip(pair[0].weights, pair[1].weights, 2, false);
    Ints sum[4];

    UNROLL
    for (int i = 0; i < n; i++) {
        v[i]   = load(src + VECTOR_BYTES * i);
        sum[i] = dot16(dot8(of_pixel, v[i] ^ 0x80), all_shorts(1));
    }
    /* Pixels of four bytes are added up faster than they are split. */
    if (n == 4 && size == 1)
        return (Shorts)pack16((pack32(sum[0], sum[1]) + 0x8080) >> 8,
                              (pack32(sum[2], sum[3]) + 0x8080) >> 8);
    regroup(v, n, size, false, false);
    return size == 1 ? (Shorts)weigh_bytes(pair, 2, 0)
                     : weigh_shorts(pair, 2, 0, 0, -1);
}

/** The bands of as many pixels as a vector has bytes. */
HELPER Bytes bands_at(const uint8_t *src, const uint16_t weight[4],
                      Shorts bands, int n, int size)
{
    const Shorts first = brightness_at(src, weight, n, size);

    if (size == 1)
        return (Bytes)((first & 0xFF) * bands >> 8 |
                       ((first >> 8) * bands & 0xFF00));
    src += VECTOR_BYTES * n;
    return pack16(multiply_high16(first, bands),
                  multiply_high16(brightness_at(src, weight, n, size), bands));
}

HELPER void paint_pixels(uint8_t *restrict dst, const uint8_t *src,
                         ptrdiff_t count, const BBTable *restrict table,
                         const uint16_t *restrict weight, BBAhead ahead,
                         int reach, int n, int size)
{
    const Shorts bands      = all_shorts(table->bands);
    const uint8_t unpainted = n == 3 || table->has_alpha ? 4
                              : weight[0]                ? 3
                                                         : 0;
    const Bytes kept = (Bytes)(BYTE_PLACES / (uint8_t)size % 4 == unpainted);

    FOR_EACH_BLOCK (x, count * n * size, VECTOR_BYTES * n * size) {
        Bytes value[8] = { { 0 } }, v[4];

        fetch_ahead(ahead, x, VECTOR_BYTES * n * size);
        look_up_values(value, bands_at(src + x, weight, bands, n, size), table,
                       reach, n * size);
        UNROLL
        for (int half = 0; half < size; half++) {
            UNROLL
            for (int c = 0; c < 4; c++)
                v[c] = size == 1 ? value[c]
                                 : zip(value[2 * c], value[2 * c + 1], 1, half);
            regroup(v, n, size, true, false);
            UNROLL
            for (int i = 0; i < n; i++) {
                const ptrdiff_t at = x + VECTOR_BYTES * (half * n + i);

                store(dst + at, v[i] | (load(src + at) & kept));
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
