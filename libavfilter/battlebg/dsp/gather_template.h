/*
 * Kernels for rows whose pixels each come from a place of their own
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#define WHOLE (1 << BB_WEIGHT_BITS_DEEP)

/** The entries of a wave's table for a vector of pixels from x on. They lie close together. */
HELPER Words look_up_words(BBTraceWave wave, int x)
{
    const int position = wave.position + x * wave.advance;
    const int across   = (PIXELS - 1) * wave.advance;
    const int least    = (position + BB_MIN(across, 0)) >> BB_WEIGHT_BITS_DEEP;
    const Ints places  = (Ints)WORD_PLACES * wave.advance + position;
    Words index        = (Words)((places >> BB_WEIGHT_BITS_DEEP) - least);
    Words found        = shuffle_words(load_words(wave.table + least), index);

    for (int i = PIXELS; i <= (abs(across) + WHOLE - 1) / WHOLE; i += PIXELS) {
        const Words more = shuffle_words(load_words(wave.table + least + i),
                                         index -= PIXELS);

        found = (Words)choose((Bytes)(index < PIXELS), (Bytes)more, (Bytes)found);
    }
    return found;
}

HELPER void trace_waves(uint32_t *dst, BBTrace t, ptrdiff_t count, int nb_waves)
{
    const Words first = WORD_PLACES * t.slope + t.first;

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
    BB_UNROLL(4)
    for (ptrdiff_t i = 0; i < g.count; i++) {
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

/* Blending whole vectors, in place of copying runs, would read twice as many cache lines. */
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
        /* Adding a weight times 0xFFFF moves it from the left tap to the right one. */
        const Words below = y + (both << 16) - both;

        store((uint8_t *)(upper + i), (Bytes)(WHOLE + (x << 16) - x - below));
        store((uint8_t *)(lower + i), (Bytes)below);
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

/** The rows of the taps and of their weights, and the constants that a loop is built for. */
typedef struct Taps {
    const uint8_t *row[4];
    uint32_t *weights[2];
    int nb_pairs;   ///< of taps, whose weights share a word
    int step, size; ///< the bytes in a pixel, and in a sample
    int low_mask;
} Taps;

/** The mean of the samples in one half of the taps' words: of one, or of two bytes. */
HELPER Words weigh_half(Taps t, Words tap[4][2], int half, const Words weight[2])
{
    /* The dot product takes signed samples, so those of 16 bits are centred on 0. */
    const uint16_t centre = t.size == 2 ? 0x8000 : 0;
    const bool has_two    = t.size == 1 && t.step > 1;
    const int start       = (2 * centre + t.low_mask + 1) * (WHOLE / 2);
    Ints low = (Ints){ 0 } + start, high = low;

    UNROLL
    for (int i = 0; i < t.nb_pairs; i++) {
        const Words left  = tap[2 * i][half / 2];
        const Words right = tap[2 * i + 1][half / 2];
        const Words lows  = (t.step > 2 ? left & 0xFFFF : left) | right << 16;
        const Words highs = left >> 16 | (right & 0xFFFF0000);
        const Shorts pair = (Shorts)(half % 2 ? highs : lows);

        low += dot16(has_two ? pair & 0xFF : pair ^ centre, (Shorts)weight[i]);
        high += dot16(pair >> 8, (Shorts)weight[i]);
    }
    low = low >> BB_WEIGHT_BITS_DEEP & ~t.low_mask;
    return (Words)(has_two ? low | high >> BB_WEIGHT_BITS_DEEP << 8 : low);
}

HELPER void interpolate_pixels(uint8_t *dst, Taps t, ptrdiff_t count,
                               BBAhead ahead, int size, int samples)
{
    t.size     = size;
    t.step     = size * samples;
    t.low_mask = size == 2 ? t.low_mask : 0;
    FOR_EACH_BLOCK (x, count, PIXELS) {
        Words weight[] = { load_words(t.weights[0] + x),
                           load_words(t.weights[1] + x) };
        Words tap[4][2], mean[2] = { { 0 } };

        fetch_ahead(ahead, x * t.step, PIXELS * t.step);
        if (t.nb_pairs == 1)
            weight[0] += weight[1] << 16;
        UNROLL
        for (int n = 0; n < 2 * t.nb_pairs; n++)
            load_pixels(tap[n], t.row[t.nb_pairs == 1 ? 3 * n : n], x, t.step);
        UNROLL
        for (int half = 0; half < (t.step + 1) / 2; half++)
            mean[half / 2] |= weigh_half(t, tap, half, weight) << half % 2 * 16;
        store_pixels(dst, mean, x, t.step);
    }
}

HELPER void interpolate_pairs(uint8_t *dst, Taps t, ptrdiff_t count,
                              BBAhead ahead, int nb_pairs)
{
    t.nb_pairs = nb_pairs;
    BB_FOR_TWO(SIZE, t.size, 1, 2,
               BB_FOR_SIZE(N, t.step / SIZE,
                           interpolate_pixels(dst, t, count, ahead, SIZE, N)));
}

HELPER void interpolate_floats(uint8_t *dst, Taps t, ptrdiff_t count,
                               BBAhead ahead)
{
    FOR_EACH_BLOCK (x, count, PIXELS) {
        Floats mean = { 0 };

        fetch_ahead(ahead, 4 * x, VECTOR_BYTES);
        UNROLL
        for (int n = 0; n < 4; n++) {
            const Floats share = load_weight(t.weights, n, x);

            /* A weight of 0 must leave even an infinite float out. */
            mean += (Floats)((Ints)load(t.row[n] + 4 * x) & (share > 0)) * share;
        }
        store(dst + 4 * x, (Bytes)mean);
    }
}

KERNEL void interpolate(uint8_t *dst, const BBTerms *taps, int p,
                        ptrdiff_t count, const BBPlane *plane, BBAhead ahead)
{
    Taps t = { .weights = { taps->weights[0], taps->weights[1] } };

    for (int n = 0; n < 4; n++)
        t.row[n] = taps->term[n].row[p];
    t.step     = plane->step;
    t.size     = 1 << plane->sample;
    t.low_mask = plane->low_mask;
    /* Where only one axis has fractions, the first tap and the last are all there is. */
    if (plane->sample == BB_SAMPLE_FLOAT)
        interpolate_floats(dst, t, count, ahead);
    else if (t.row[0] == t.row[1] || t.row[0] == t.row[2])
        interpolate_pairs(dst, t, count, ahead, 1);
    else
        interpolate_pairs(dst, t, count, ahead, 2);
}
