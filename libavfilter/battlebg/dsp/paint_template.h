/*
 * Kernels that cut brightness into bands, and give each band its colour
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

KERNEL void find_bands_8(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                         const BBBands *bands)
{
    /* Rounded up, this divides exactly. Its top bit is added apart. */
    const int scale       = (bands->bands << 16) / (int)bands->levels + 1;
    const Shorts zero     = { 0 };
    const Shorts fraction = zero + (uint16_t)scale;
    const Shorts whole    = zero - (uint16_t)(scale >> 16);
    const Shorts black    = zero + (uint16_t)bands->black;
    const Shorts top      = zero + (uint16_t)(bands->bands - 1);

    for (ptrdiff_t due = 0; due < count; due += VECTOR_BYTES) {
        const ptrdiff_t x = block_at(due, count, VECTOR_BYTES);
        const Shorts both = (Shorts)load(src + x);
        Shorts half[]     = { both & 0xFF, both >> 8 };

        UNROLL
        for (int i = 0; i < 2; i++) {
            const Shorts level = subtract16(half[i], black);

            half[i] = min16(multiply_high16(level, fraction) + (level & whole),
                            top);
        }
        store(dst + x, (Bytes)(half[0] | half[1] << 8));
    }
}

KERNEL void find_bands_16(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                          const BBBands *bands)
{
    /* Rounded up, this divides exactly. It is multiplied in two halves. */
    const uint64_t scale = ((uint64_t)bands->bands << 32) /
                               (unsigned)bands->levels +
                           1;
    const Shorts zero  = { 0 };
    const Shorts low   = zero + (uint16_t)scale;
    const Shorts high  = zero + (uint16_t)(scale >> 16);
    const Shorts black = zero + (uint16_t)bands->black;
    const Shorts white = zero + (uint16_t)(bands->levels - 1);
    const int shift    = bands->shift;

    for (ptrdiff_t due = 0; due < count; due += VECTOR_BYTES) {
        const ptrdiff_t x = block_at(due, count, VECTOR_BYTES);
        Shorts band[2];

        UNROLL
        for (int i = 0; i < 2; i++) {
            const Shorts sample = (Shorts)load_lanes(src + 2 * x + LANE_BYTES * i,
                                                     2 * LANE_BYTES);
            const Shorts level = min16(subtract16(sample >> shift, black), white);
            const Shorts carries = (Shorts)(level * high >
                                            ~multiply_high16(level, low));

            band[i] = multiply_high16(level, high) - carries;
        }
        store(dst + x, pack16(band[0], band[1]));
    }
}

/* Floats count as 16 bits. What is no number is black. */
KERNEL void find_float_bands(uint8_t *dst, const uint8_t *const *src,
                             ptrdiff_t count, int bands)
{
    typedef int64_t Mask VECTOR;
    const Doubles white = (Doubles){ 0 } + 65535;

    for (ptrdiff_t due = 0; due < count; due += VECTOR_BYTES / 8) {
        const ptrdiff_t x = block_at(due, count, VECTOR_BYTES / 8);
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
 * Look the bands up in the table's first n bytes, 16 entries at a time, and
 * bring the bytes of each value together. Lane by lane, value[0] holds the
 * first values, value[1] the next, and so on.
 */
HELPER void look_up_values(Bytes value[4], Bytes band, const BBTable *table,
                           int bands, int n)
{
    UNROLL
    for (int i = 0; i < n; i++)
        value[i] = (Bytes){ 0 };
    for (int first = 0; first < bands; first += 16, band -= 16) {
        const Bytes index = bands <= 16 ? band : band | (Bytes)(band > 15);

        UNROLL
        for (int i = 0; i < n; i++)
            value[i] |= shuffle(load_lanes(table->byte[i] + first, 0), index);
    }

    UNROLL
    for (int round = 1; round < n; round *= 2) {
        Bytes zipped[4];

        UNROLL
        for (int i = 0; i < n; i++)
            zipped[i] = zip8(value[i / 2], value[(n + i) / 2], i % 2);
        UNROLL
        for (int i = 0; i < n; i++)
            value[i] = zipped[i];
    }
}

HELPER void look_up_row(uint8_t *restrict dst, const uint8_t *src,
                        ptrdiff_t count, const BBTable *restrict table,
                        int bands, int n)
{
    for (ptrdiff_t due = 0; due < count; due += VECTOR_BYTES) {
        const ptrdiff_t x = block_at(due, count, VECTOR_BYTES);
        Bytes value[4];

        look_up_values(value, load(src + x), table, bands, n);
        if (n == 1) {
            store(dst + x, value[0]);
            continue;
        }
        UNROLL
        for (int i = 0; i < n; i++)
            store_lanes(dst + n * x + LANE_BYTES * i, LANE_BYTES * n, value[i]);
    }
}

HELPER void look_up_sized(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                          const BBTable *table, int n)
{
    if (table->bands <= 16)
        look_up_row(dst, src, count, table, 16, n);
    else
        look_up_row(dst, src, count, table, table->bands, n);
}

KERNEL void look_up(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                    const BBTable *table, int value_size)
{
    if (value_size == 1)
        look_up_sized(dst, src, count, table, 1);
    else if (value_size == 2)
        look_up_sized(dst, src, count, table, 2);
    else
        look_up_sized(dst, src, count, table, 4);
}

/** The bands of two vectors of pixels. dot8() wants them centred on zero. */
HELPER Shorts pixel_bands(const uint8_t *src, Bytes weights, uint16_t bands)
{
    const Shorts ones = (Shorts){ 0 } + 1;
    const Shorts sums =
        pack32(dot16(dot8(weights, load(src) ^ 0x80), ones),
               dot16(dot8(weights, load(src + VECTOR_BYTES) ^ 0x80), ones));

    return ((sums + 0x8080) >> 8) * bands >> 8;
}

/* Packing mixes the lanes of four vectors, and the look-up sorts them again. */
HELPER void paint_pixels(uint8_t *restrict dst, const uint8_t *src,
                         ptrdiff_t size, const BBTable *restrict table,
                         int reach, Bytes weights)
{
    const Bytes kept     = (Bytes)(weights == 0);
    const uint16_t bands = (uint16_t)table->bands;

    for (ptrdiff_t due = 0; due < size; due += 4 * VECTOR_BYTES) {
        const ptrdiff_t x = block_at(due, size, 4 * VECTOR_BYTES);
        const Bytes band  = pack16(pixel_bands(src + x, weights, bands),
                                   pixel_bands(src + x + 2 * VECTOR_BYTES,
                                               weights, bands));
        Bytes value[4];

        look_up_values(value, band, table, reach, 4);
        UNROLL
        for (int i = 0; i < 4; i++) {
            const ptrdiff_t at = x + VECTOR_BYTES * i;

            store(dst + at, value[i] | (load(src + at) & kept));
        }
    }
}

KERNEL void paint32(uint8_t *dst, const uint8_t *src, ptrdiff_t count,
                    const BBTable *table, const uint8_t weight[4])
{
    uint32_t word;
    Bytes weights;

    memcpy(&word, weight, sizeof(word));
    weights = (Bytes)((Words){ 0 } + word);
    if (table->bands <= 16)
        paint_pixels(dst, src, 4 * count, table, 16, weights);
    else
        paint_pixels(dst, src, 4 * count, table, table->bands, weights);
}
