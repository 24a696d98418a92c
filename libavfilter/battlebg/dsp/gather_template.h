/*
 * Kernels for rows whose pixels each come from a place of their own
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#define WHOLE (1 << BB_WEIGHT_BITS_DEEP)

/** The entries of a wave's table for a vector of pixels from x on. */
HELPER Words look_up_words(BBTraceWave wave, int x)
{
    const int position = wave.position + x * wave.advance;
    Words found        = { 0 };

#if VECTOR_BYTES > LANE_BYTES
    const int across = (PIXELS - 1) * wave.advance;
    const int least  = (position + BB_MIN(across, 0)) >> BB_WEIGHT_BITS_DEEP;
    const Ints index = (position +
                        (Ints){ EACH_WORD(ITSELF, 0, 0) } * wave.advance) >>
                       BB_WEIGHT_BITS_DEEP;

    for (int i = 0; i <= (abs(across) + WHOLE - 1) / WHOLE; i += PIXELS)
        found |= shuffle_words(load_words(wave.table + least + i),
                               index - least - i) &
                 (Words)((Words)(index - least - i) < PIXELS);
#else
    UNROLL
    for (int i = 0; i < PIXELS; i++)
        found[i] = wave.table[(position + i * wave.advance) >> BB_WEIGHT_BITS_DEEP];
#endif
    return found;
}

HELPER void trace_waves(uint32_t *dst, BBTrace t, ptrdiff_t count, int nb_waves)
{
    const Words first = (Words){ EACH_WORD(ITSELF, 0, 0) } * t.slope + t.first;

    FOR_EACH_BLOCK (x, count, PIXELS) {
        Words sum = first + (uint32_t)x * t.slope;

        for (int i = 0; i < nb_waves; i++)
            sum += look_up_words(t.wave[i], (int)x);
        store((uint8_t *)(dst + x),
              (Bytes)(sum - ((Words)(sum >= t.size) & t.size)));
    }
}

KERNEL void trace(uint32_t *dst, const BBTrace *t, ptrdiff_t count)
{
    BB_FOR_TWO(WAVES, t->nb_waves, 1, t->nb_waves,
               trace_waves(dst, *t, count, WAVES));
}

/** Copy size bytes for each run, or for each pixel to a place of that size. */
HELPER void gather_pieces(BBGather g, int nb_rows, int step, int size,
                          bool has_runs)
{
    _Pragma("GCC unroll 4") for (ptrdiff_t i = 0; i < g.count; i++)
    {
        const ptrdiff_t from = g.place[i];
        const ptrdiff_t to = has_runs ? (ptrdiff_t)g.start[i] * step : i * size;

        UNROLL
        for (int n = 0; n < nb_rows; n++)
            memcpy(g.dst[n] + to, g.src[n] + from * step, (size_t)size);
    }
}

HELPER void gather_rows(const BBGather *g, int nb_rows)
{
    if (g->start)
        BB_FOR_THREE(STEP, g->step, 1, 2, g->step,
                     gather_pieces(*g, nb_rows, STEP,
                                   STEP == 1 ? BB_LONGEST_RUN : BB_RUN_BYTES,
                                   true));
    else if (g->takes_pairs)
        BB_FOR_SIZE(STEP, g->step,
                    gather_pieces(*g, nb_rows, STEP, 2 * STEP, false));
    else
        BB_FOR_STEP(STEP, g->step, gather_pieces(*g, nb_rows, STEP, STEP, false));
}

KERNEL void gather(const BBGather *g)
{
    BB_IF(ROWS, g->nb_rows, 1, gather_rows(g, ROWS))
    BB_FOR_THREE(ROWS, g->nb_rows, 2, 3, 4, gather_rows(g, ROWS));
}

KERNEL void weigh_taps(uint32_t *place, uint32_t *const weights[2],
                       const uint32_t *whole, const uint32_t *fractions,
                       uint32_t more, uint32_t down, ptrdiff_t count)
{
    uint32_t *const upper = weights[0], *const lower = weights[1];

    FOR_EACH_BLOCK (i, count, PIXELS) {
        const Words sums = load_words(fractions + i) + more;
        const Words x = sums & (WHOLE - 1), y = sums >> 16 & (WHOLE - 1);
        /* Rounding this one up keeps the other weights from falling below 0. */
        const Words both = ((Words)dot16((Shorts)x, (Shorts)y) + WHOLE - 1) >>
                           BB_WEIGHT_BITS_DEEP;

        store((uint8_t *)(upper + i),
              (Bytes)((WHOLE - y - (x - both)) | (x - both) << 16));
        store((uint8_t *)(lower + i), (Bytes)((y - both) | both << 16));
        if (place)
            store((uint8_t *)(place + i),
                  (Bytes)(load_words(whole + i) +
                          (sums >> BB_WEIGHT_BITS_DEEP & 1) +
                          ((Words)((Ints)(sums << 1) >> 31) & down)));
    }
}

/** The weight of tap n at some pixels, as a share of 1. */
HELPER Floats load_weight(uint32_t *const weights[2], int n, ptrdiff_t x)
{
    return as_floats(load_words(weights[n / 2] + x) >> n % 2 * 16 & 0xFFFF) *
           (1.0F / WHOLE);
}

/** The mean of four samples, which lie in twos in each word, as their weights do. */
HELPER Words weigh_four(Shorts upper, Shorts lower, const Shorts weight[2],
                        int size, int low_mask)
{
    /* The dot product takes signed samples, so those of 16 bits are centred on 0. */
    const uint16_t centre = size == 2 ? 0x8000 : 0;
    const Ints sum        = dot16(upper ^ centre, weight[0]) +
                     dot16(lower ^ centre, weight[1]) +
                     (2 * centre + low_mask + 1) * (WHOLE / 2);

    return (Words)sum >> BB_WEIGHT_BITS_DEEP & ~(uint32_t)low_mask;
}

/** The mean of the samples in the low or the high halves of four taps' words. */
HELPER Words weigh_half(Words tap[4][2], int word, bool high,
                        const Shorts weight[2], int step, int size, int low_mask)
{
    Shorts pair[2];

    UNROLL
    for (int i = 0; i < 2; i++) {
        const Words left = tap[2 * i][word], right = tap[2 * i + 1][word];

        pair[i] = (Shorts)(high       ? left >> 16 | (right & 0xFFFF0000)
                           : step > 2 ? (left & 0xFFFF) | right << 16
                                      : left | right << 16);
    }
    if (size == 2 || step == 1)
        return weigh_four(pair[0], pair[1], weight, size, low_mask);
    return weigh_four(pair[0] & 0xFF, pair[1] & 0xFF, weight, 1, 0) |
           weigh_four(pair[0] >> 8, pair[1] >> 8, weight, 1, 0) << 8;
}

HELPER void interpolate_pixels(uint8_t *dst, const uint8_t *const *taps,
                               uint32_t *const weights[2], ptrdiff_t count,
                               int step, int size, int low_mask, BBAhead ahead)
{
    const uint8_t *const src[] = { taps[0], taps[1], taps[2], taps[3] };
    const int halves           = size < 4 ? (step + 1) / 2 : 0;
    uint32_t *const of_row[]   = { weights[0], weights[1] };

    FOR_EACH_BLOCK (x, count, PIXELS) {
        const Shorts weight[] = { (Shorts)load_words(of_row[0] + x),
                                  (Shorts)load_words(of_row[1] + x) };
        Words tap[4][2], mean[2] = { { 0 } };

        fetch_ahead(ahead, x * step, PIXELS * step);
        UNROLL
        for (int n = 0; n < 4; n++) {
            load_pixels(tap[n], src[n], x, step);
            /* A weight of 0 must leave even an infinite float out. */
            if (size == 4) {
                const Floats share = load_weight(of_row, n, x);

                mean[0] = (Words)((Floats)mean[0] +
                                  (Floats)(tap[n][0] & (Words)(share > 0)) *
                                      share);
            }
        }
        UNROLL
        for (int half = 0; half < halves; half++)
            mean[half / 2] |=
                weigh_half(tap, half / 2, half % 2, weight, step, size, low_mask)
                << half % 2 * 16;
        store_pixels(dst, mean, x, step);
    }
}

KERNEL void interpolate(uint8_t *dst, const uint8_t *const *taps,
                        uint32_t *const weights[2], ptrdiff_t count,
                        const BBPlane *plane, BBAhead ahead)
{
    const int samples = plane->step >> plane->sample;

    if (plane->sample == BB_SAMPLE_FLOAT)
        interpolate_pixels(dst, taps, weights, count, 4, 4, 0, ahead);
    else if (plane->sample == BB_SAMPLE_U16)
        BB_FOR_SIZE(N, samples,
                    interpolate_pixels(dst, taps, weights, count, 2 * N, 2,
                                       plane->low_mask, ahead));
    else
        BB_FOR_SIZE(N, samples,
                    interpolate_pixels(dst, taps, weights, count, N, 1, 0,
                                       ahead));
}
