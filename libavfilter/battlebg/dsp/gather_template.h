/*
 * Kernels that fetch each pixel of a row from a place of its own
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

HELPER void gather_whole(uint8_t *restrict dst, BBGather g, int count,
                         int nb_waves, size_t step)
{
    uint32_t own = g.start;

    _Pragma("GCC unroll 4") for (int x = 0; x < count; x++, dst += step)
    {
        uint32_t place = own++;

        for (int i = 0; i < nb_waves; i++) {
            place +=
                g.wave[i].reach[g.wave[i].position >> BB_WEIGHT_BITS_DEEP].pixels;
            g.wave[i].position += g.wave[i].advance;
        }
        memcpy(dst, g.ring + (place & g.mask) * step, step);
    }
}

HELPER void gather_pixels_of(size_t step, uint8_t *dst, const BBGather *g,
                             int count)
{
    if (g->nb_waves == 1)
        gather_whole(dst, *g, count, 1, step);
    else
        gather_whole(dst, *g, count, 2, step);
}

KERNEL void gather(uint8_t *dst, const BBGather *g, int count)
{
    switch (g->step) {
    case 1:
        gather_pixels_of(1, dst, g, count);
        break;
    case 3:
        gather_pixels_of(3, dst, g, count);
        break;
    case 4:
        gather_pixels_of(4, dst, g, count);
        break;
    case 8:
        gather_pixels_of(8, dst, g, count);
        break;
    default:
        gather_pixels_of((size_t)g->step, dst, g, count);
    }
}

HELPER LaneFloats load_pixel(const uint8_t *src, int size)
{
    return size == 4 ? (LaneFloats)load_lane(src)
                     : __builtin_convertvector(load_four(src, size), LaneFloats);
}

/** The four pixels around a place, in reading order, and their weights. */
typedef struct Taps {
    const uint8_t *pixel[4];
    uint32_t weights[2]; ///< of each row, the left one in the low half
} Taps;

/** @param alpha the sample that the others count by, or -1 */
HELPER LaneFloats weigh_in_floats(Taps taps, int size, int alpha)
{
    LaneFloats sum = { 0 };

    UNROLL
    for (int i = 0; i < 4; i++) {
        const int weight = (int)(taps.weights[i / 2] >> i % 2 * 16 & 0xFFFF);
        LaneFloats pixel = load_pixel(taps.pixel[i], size);

        if (alpha >= 0) {
            const LaneInts is_alpha = (LaneInts){ 0, 1, 2, 3 } == alpha;
            const LaneInts coverage = (LaneInts)
                shuffle_lane((Lane)pixel,
                             (Lane)((LaneInts){ 0 } + 0x04040404 * alpha) +
                                 (Lane){ 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0,
                                         1, 2, 3 });

            pixel = (LaneFloats)(((LaneInts)pixel & ~is_alpha) |
                                 ((LaneInts)((LaneFloats){ 0 } + 1) & is_alpha)) *
                    (LaneFloats)(coverage & (coverage > 0));
        }
        /* A weight of 0 must leave even an infinite float out. */
        if (size < 4 || weight)
            sum += pixel * ((float)weight / (1 << BB_WEIGHT_BITS_DEEP));
    }
    return sum;
}

/** Colours count by alpha only where that differs, and where there is a mean at all. */
HELPER bool weigh_by_alpha(LaneFloats *mean, Taps taps, int size, int alpha)
{
    uint32_t value[4] = { 0 };
    LaneFloats divisor;

    UNROLL
    for (int i = 0; i < 4; i++)
        memcpy(&value[i], taps.pixel[i] + alpha * size, (size_t)size);
    if (!((value[0] ^ value[1]) | (value[0] ^ value[2]) | (value[0] ^ value[3])) ||
        taps.weights[0] == 1 << BB_WEIGHT_BITS_DEEP)
        return false;
    *mean   = weigh_in_floats(taps, size, alpha);
    divisor = (LaneFloats){ 0 } + (*mean)[alpha];
    *mean /= (LaneFloats)(((LaneInts)divisor &
                           ((LaneInts){ 0, 1, 2, 3 } != alpha)) |
                          ((LaneInts)((LaneFloats){ 0 } + 1) &
                           ((LaneInts){ 0, 1, 2, 3 } == alpha)));
    return divisor[0] > 0;
}

/** Picks each sample of a pixel and then that of the next one, as 16 bits each. */
HELPER Lane plan_pairs(int step, int size)
{
    Lane index;

    for (int i = 0; i < LANE_BYTES; i++) {
        const bool is_padding = size == 1 && i % 2 == !ff_bb_byte_shift(0);

        index[i] = (uint8_t)(is_padding
                                 ? 0x80
                                 : i / 4 * size + i / 2 % 2 * step + i % size);
    }
    return index;
}

/* The dot product takes signed samples, so those of 16 bits are centred on zero. */
HELPER LaneInts weigh_in_integers(Taps taps, Lane pairs, int size, int low_mask)
{
    const int centre = size == 2 ? 0x8000 : 0;
    const Lane signs = (Lane)((LaneInts){ 0 } +
                              (int32_t)(0x10001U * (uint32_t)centre));
    LaneInts sum     = (LaneInts){ 0 } +
                   ((2 * centre + low_mask + 1) << (BB_WEIGHT_BITS_DEEP - 1));

    UNROLL
    for (int i = 0; i < 2; i++) {
        const uint32_t two = taps.weights[i];

        sum += dot16_lane(shuffle_lane(load_lane(taps.pixel[2 * i]), pairs) ^
                              signs,
                          (Lane)((LaneInts){ 0 } +
                                 (int32_t)(ff_bb_byte_shift(0)
                                               ? two << 16 | two >> 16
                                               : two)));
    }
    return sum >> BB_WEIGHT_BITS_DEEP;
}

/** Where a run of pixels reads, and with what weights. */
enum { RUN = 256 };

typedef struct Run {
    uint32_t above[RUN], below[RUN], weights[2][RUN];
} Run;

/** The fractions wait in the room of the weights. */
HELPER void add_reaches(Run *run, BBGather g, int first, int count, int nb_waves)
{
    for (int i = 0; i < nb_waves; i++)
        g.wave[i].position += first * g.wave[i].advance;
    _Pragma("GCC unroll 4") for (int x = 0; x < count; x++)
    {
        BBReach sum = { g.start + (uint32_t)(first + x), 0 };

        for (int i = 0; i < nb_waves; i++) {
            const BBReach *const reach =
                &g.wave[i].reach[g.wave[i].position >> BB_WEIGHT_BITS_DEEP];

            sum = (BBReach){ sum.pixels + reach->pixels,
                             sum.fractions + reach->fractions };
            g.wave[i].position += g.wave[i].advance;
        }
        run->above[x]      = sum.pixels;
        run->weights[0][x] = sum.fractions;
    }
}

static TARGET void plan_run(Run *run, const BBGather *g, int first, int count)
{
    const uint32_t one = 1 << BB_WEIGHT_BITS_DEEP, mask = g->mask,
                   down = g->down;

    if (g->nb_waves == 1)
        add_reaches(run, *g, first, count, 1);
    else
        add_reaches(run, *g, first, count, 2);

    for (int i = 0; i < count; i += VECTOR_BYTES / 4) {
        const Words sums = (Words)load((uint8_t *)&run->weights[0][i]);
        const Words x = sums & (one - 1), y = sums >> 16 & (one - 1);
        /* Rounding this one up keeps the other weights from falling below 0. */
        const Words both = ((Words)dot16((Shorts)x, (Shorts)y) + one - 1) >>
                           BB_WEIGHT_BITS_DEEP;
        const Words place = (Words)load((uint8_t *)&run->above[i]) +
                            ((sums & one) >> BB_WEIGHT_BITS_DEEP) +
                            ((Words)((sums & one << 16) != 0) & down);

        store((uint8_t *)&run->above[i], (Bytes)(place & mask));
        store((uint8_t *)&run->below[i], (Bytes)((place + down) & mask));
        store((uint8_t *)&run->weights[0][i],
              (Bytes)((one - x - y + both) | (x - both) << 16));
        store((uint8_t *)&run->weights[1][i], (Bytes)((y - both) | both << 16));
    }
}

HELPER void interpolate(uint8_t *restrict dst, BBGather g, const Run *run,
                        int count, int size, size_t step, bool weighs)
{
    const int low_mask = size == 2 ? g.low_mask : 0;
    const Lane pairs   = plan_pairs((int)step, size);

    for (int x = 0; x < count; x++, dst += step) {
        const uint8_t *const above        = g.ring + run->above[x] * step,
                             *const below = g.ring + run->below[x] * step;
        const Taps taps = { { above, above + step, below, below + step },
                            { run->weights[0][x], run->weights[1][x] } };
        uint16_t alpha;
        LaneFloats mean;

        if (size == 4) {
            if (!weighs || !weigh_by_alpha(&mean, taps, size, g.alpha))
                mean = weigh_in_floats(taps, size, -1);
            memcpy(dst, &mean, sizeof(mean));
            continue;
        }
        store_four(dst,
                   weigh_in_integers(taps, pairs, size, low_mask) & ~low_mask,
                   size);
        if (!weighs)
            continue;
        /* Where the plain mean is opaque, weighing would change less than a level. */
        if (size == 1)
            alpha = dst[g.alpha];
        else
            memcpy(&alpha, dst + 2 * g.alpha, sizeof(alpha));
        if (alpha != g.opaque && weigh_by_alpha(&mean, taps, size, g.alpha))
            store_four(dst,
                       __builtin_convertvector(mean + (float)(low_mask + 1) / 2,
                                               LaneInts) &
                           ~low_mask,
                       size);
    }
}

HELPER void interpolate_samples_of(int size, uint8_t *dst, const BBGather *g,
                                   const Run *run, int count)
{
    if (g->step != 4 * size || size == 4)
        interpolate(dst, *g, run, count, size, (size_t)g->step, g->alpha >= 0);
    else if (g->alpha >= 0)
        interpolate(dst, *g, run, count, size, 4 * (size_t)size, true);
    else
        interpolate(dst, *g, run, count, size, 4 * (size_t)size, false);
}

KERNEL void gather_between(uint8_t *dst, const BBGather *g, int count)
{
    Run run = { 0 };

    for (int first = 0; first < count; first += RUN) {
        uint8_t *const start = dst + (ptrdiff_t)first * g->step;
        const int length     = BB_MIN(count - first, RUN);

        plan_run(&run, g, first, length);
        if (g->sample_size == 1)
            interpolate_samples_of(1, start, g, &run, length);
        else if (g->sample_size == 2)
            interpolate_samples_of(2, start, g, &run, length);
        else
            interpolate_samples_of(4, start, g, &run, length);
    }
}
