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

/** A weight of 0 must leave even an infinite float out. */
HELPER LaneFloats between(LaneFloats a, LaneFloats b, float part, int size)
{
    return size == 4 && part == 0 ? a : a + (b - a) * part;
}

/** The taps are in reading order. Where no alpha counts, the plain mean stands. */
static TARGET BB_NOINLINE LaneFloats between_by_alpha(const LaneFloats tap[4],
                                                      float right, float down,
                                                      int alpha,
                                                      LaneFloats plain)
{
    LaneFloats sum = { 0 };
    float total    = 0;

    UNROLL
    for (int i = 0; i < 4; i++) {
        const float weight = (i & 1 ? right : 1 - right) *
                             (i & 2 ? down : 1 - down) *
                             BB_MAX(tap[i][alpha], 0);

        sum += tap[i] * weight;
        total += weight;
    }
    if (!(total > 0) || right + down == 0)
        return plain;
    sum /= total;
    sum[alpha] = plain[alpha];
    return sum;
}

HELPER bool are_equal(const uint8_t *a, const uint8_t *b, int size)
{
    return !memcmp(a, b, (size_t)size);
}

HELPER void interpolate(uint8_t *restrict dst, BBGather g, int count,
                        int nb_waves, int size, bool weighs)
{
    const float unit     = 1.0F / (1 << BB_WEIGHT_BITS_DEEP);
    const float half     = (float)(g.low_mask + 1) / 2;
    const ptrdiff_t step = g.step, alpha = (ptrdiff_t)g.alpha * size;

    for (int x = 0; x < count; x++, dst += step) {
        const BBReach reach        = ff_bb_gather_reach(&g, nb_waves, x);
        const uint8_t *const above = g.ring + (reach.pixels & g.mask) * step;
        const uint8_t *const below = g.ring +
                                     ((reach.pixels + g.down) & g.mask) * step;
        const float right  = (float)reach.frac_x * unit,
                    down   = (float)reach.frac_y * unit;
        const LaneFloats a = load_pixel(above, size),
                         b = load_pixel(above + step, size);
        const LaneFloats c = load_pixel(below, size),
                         d = load_pixel(below + step, size);
        LaneFloats mean    = between(between(a, b, right, size),
                                     between(c, d, right, size), down, size);

        if (weighs && !(are_equal(above + alpha, above + step + alpha, size) &
                        are_equal(above + alpha, below + alpha, size) &
                        are_equal(above + alpha, below + step + alpha, size)))
            mean = between_by_alpha((const LaneFloats[]){ a, b, c, d }, right,
                                    down, g.alpha, mean);
        if (size == 4)
            memcpy(dst, &mean, sizeof(mean));
        else
            store_four(dst,
                       __builtin_convertvector(mean + half, LaneInts) &
                           (size == 1 ? -1 : ~g.low_mask),
                       size);
    }
}

HELPER void interpolate_samples_of(int size, uint8_t *dst, const BBGather *g,
                                   int count)
{
    if (g->alpha >= 0)
        interpolate(dst, *g, count, g->nb_waves, size, true);
    else if (g->nb_waves == 1)
        interpolate(dst, *g, count, 1, size, false);
    else
        interpolate(dst, *g, count, 2, size, false);
}

KERNEL void gather_between(uint8_t *dst, const BBGather *g, int count)
{
    if (g->sample_size == 1)
        interpolate_samples_of(1, dst, g, count);
    else if (g->sample_size == 2)
        interpolate_samples_of(2, dst, g, count);
    else
        interpolate_samples_of(4, dst, g, count);
}
