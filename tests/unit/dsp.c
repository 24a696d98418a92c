/*
 * Each kernel, on each instruction set, against its contract in dsp.h.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <stdio.h>
#include <string.h>

#include <libavutil/common.h>
#include <libavutil/intfloat.h>
#include <libavutil/intreadwrite.h>

#include "battlebg/dsp/dsp.h"
#include "support/runner.h"
#include "support/guarded.h"
#include "support/random.h"

enum { ROWS = 24, MAX_COUNT = 300, TRIALS = 60 };

/* One call: noise to read, and rows to write, each against a closed page. */
typedef struct Call {
    const BBDSP *dsp;
    Random *r;
    int count;
    Guarded sources, results;
    uint8_t *src[ROWS], *dst[4];
} Call;

static void give_rows(Call *c, int src_size, int dst_size)
{
    const Placement place = random_int(c->r, 0, PLACEMENT_COUNT - 1);

    c->sources = guarded_alloc((size_t)src_size, ROWS, place, 1);
    c->results = guarded_alloc((size_t)dst_size, 4, place, 1);
    for (int n = 0; n < ROWS; n++) {
        c->src[n] = c->sources.data + n * c->sources.stride;
        random_fill(c->r, c->src[n], (size_t)src_size);
    }
    for (int n = 0; n < 4; n++)
        c->dst[n] = c->results.data + n * c->results.stride;
}

#define SOURCES(c) ((const uint8_t *const *)(c)->src)
#define AHEAD(c)   ((BBAhead){ (uintptr_t)(c)->src[0], (uintptr_t)(c)->dst[0] })
/* Check's own assertions are too slow to make for every sample. */
#define EXPECT(got, want) expect(c, i, #got, (double)(got), (double)(want))

static void expect(const Call *c, int i, const char *name, double got,
                   double want)
{
    if (got != want)
        ck_abort_msg("%s is %.10g, not %.10g, at %d of %d", name, got, want, i,
                     c->count);
}

static double get(const uint8_t *row, int size, int i)
{
    return size == 1   ? row[i]
           : size == 2 ? (double)AV_RN16(row + 2 * i)
                       : av_int2float(AV_RN32(row + 4 * i));
}

/* Make the noise valid: floats around 0 to 1, or integers with no low bits. */
static void make_samples(Call *c, int size, int low_mask)
{
    for (int n = 0; n < ROWS; n++) {
        for (int i = 0; size > 1 && i < c->count; i++) {
            uint8_t *const at = c->src[n] + i * size;

            if (size == 2)
                AV_WN16(at, (uint16_t)(AV_RN16(at) & ~low_mask));
            else
                AV_WN32(at, av_float2int((float)AV_RN16(at) / 60000 - 0.01F));
        }
    }
}

static void copies(Call *c)
{
    const int size = c->count;
    const int step = RANDOM_PICK(c->r, ((int[]){ 1, 2, 3, 4, 6, 8, 12, 16 }));
    const int kept = random_int(c->r, 0, size), whole = kept / step * step;
    const int from = random_one_in(c->r, 2) ? 0 : size - kept;

    give_rows(c, size, size);
    c->dsp->copy(c->dst[0], c->src[0], size);
    c->dsp->reverse(c->dst[2], c->src[0], whole, step);
    memcpy(c->dst[3], c->src[0], (size_t)size);
    c->dsp->copy(c->dst[3] + size - kept - from, c->dst[3] + from, kept);
    for (int i = 0; i < size; i++) {
        EXPECT(c->dst[0][i], c->src[0][i]);
        if (i < whole)
            EXPECT(c->dst[2][i],
                   get(c->src[0], 1, whole - step - i / step * step + i % step));
        if (i < kept)
            EXPECT(c->dst[3][size - kept - from + i], c->src[0][from + i]);
    }
}

static void adds_rows(Call *c)
{
    const int size = 1 << random_int(c->r, 0, 2);

    give_rows(c, c->count * size, c->count * 4);
    make_samples(c, size, 0);

    BBTerm term[] = { { { c->src[0] }, .weight = 0.25F },
                      { { c->src[1] }, .weight = 0.5F } };
    c->dsp->add_rows((float *)c->dst[0], &(BBTerms){ 2, .term = term },
                     c->count, size);
    for (int i = 0; i < c->count; i++)
        EXPECT(get(c->dst[0], 4, i), (float)(get(c->src[0], size, i) / 4 +
                                             get(c->src[1], size, i) / 2));
}

static void spreads(Call *c)
{
    int first[MAX_COUNT / 16];

    c->count &= ~15;
    give_rows(c, c->count, c->count);
    for (int i = 0; i < c->count; i++) {
        first[i / 16] = random_int(c->r, 0, c->count - 16);
        c->src[1][i] %= 16;
    }
    c->dsp->spread(c->dst[0], c->src[0], c->count, first, c->src[1]);
    for (int i = 0; i < c->count; i++)
        EXPECT(c->dst[0][i], get(c->src[0], 1, first[i / 16] + c->src[1][i]));
}

static void traces(Call *c)
{
    const int advance = random_int(c->r, -65536, 65536) >> random_int(c->r, 0, 3);
    const int position = 4 * c->count * 16384 + random_int(c->r, 0, 16383);
    BBTrace t          = { 5, 1, 1U << 31, .nb_waves = random_int(c->r, 0, 2) };

    give_rows(c, 4 * (8 * c->count + BB_DSP_MIN) + 3, 4 * c->count);
    for (int n = 0; n < 2; n++) {
        /* A row may start at any byte, but a table is made of aligned words. */
        t.wave[n].table    = (const uint32_t *)(c->src[n] +
                                             -(uintptr_t)c->src[n] % 4);
        t.wave[n].position = position;
        t.wave[n].advance  = n ? -advance : advance;
    }
    c->dsp->trace((uint32_t *)c->dst[0], &t, c->count);
    for (int i = 0; i < c->count; i++) {
        uint32_t sum = 5 + (uint32_t)i;

        for (int n = 0; n < t.nb_waves; n++)
            sum += t.wave[n].table[(position + i * t.wave[n].advance) >> 14];
        EXPECT(AV_RN32(c->dst[0] + 4 * i), sum % t.size);
    }
}

static void gathers(Call *c)
{
    const bool has_runs = random_one_in(c->r, 2);
    uint32_t place[MAX_COUNT], start[MAX_COUNT];
    BBGather g = { .step = RANDOM_PICK(c->r, ((int[]){ 1, 2, 3, 4, 6, 8, 16 })),
                   .place = place,
                   .start = has_runs ? start : NULL };
    const int length = has_runs ? random_int(c->r, 1,
                                             FFMIN(BB_RUN_BYTES / g.step,
                                                   BB_LONGEST_RUN))
                                : 1;

    g.nb_rows     = random_int(c->r, 1, 4);
    g.takes_pairs = !has_runs && !(4 % g.step) && random_one_in(c->r, 2);
    g.count       = c->count / length;

    const int size = g.step << g.takes_pairs;
    give_rows(c, 100 * g.step + BB_RUN_BYTES,
              g.count * length * size + has_runs * BB_RUN_BYTES);
    for (int n = 0; n < 4; n++) {
        g.src[n] = c->src[n];
        g.dst[n] = c->dst[n];
    }
    for (int i = 0; i < g.count; i++) {
        start[i] = (uint32_t)(i * length);
        place[i] = (uint32_t)random_int(c->r, 0, 99);
    }
    c->dsp->gather(&g);
    for (int i = 0; i < g.count * length * size; i++) {
        const int run  = i / size / length;
        const int from = (int)place[run] * g.step;

        for (int n = 0; n < g.nb_rows; n++)
            EXPECT(c->dst[n][i], get(c->src[n], 1, from + i % (size * length)));
    }
}

static double weight_of(uint32_t *const weights[2], int tap, int i)
{
    return (weights[tap / 2][i] >> tap % 2 * 16 & 0xffff) / 16384.0;
}

static void interpolates(Call *c)
{
    const enum BBSample sample = random_int(c->r, 0, 2);
    const int size             = 1 << sample,
              n                = size == 4 ? 1 : 1 << random_int(c->r, 0, 2);
    const BBPlane plane        = { n * size, .sample = sample,
                                   .low_mask = size == 2 && random_one_in(c->r, 2)
                                                   ? 63
                                                   : 0 };
    const int taps             = random_int(c->r, 1, 3);
    const uint32_t axes = (taps & 1 ? 0x3fff : 0) | (taps & 2 ? 0x3fff0000 : 0);
    const uint32_t more = (uint32_t)random_bits(c->r) & axes;
    const int pixels    = c->count;
    uint32_t fractions[MAX_COUNT], place[MAX_COUNT], upper[MAX_COUNT],
        lower[MAX_COUNT];
    uint32_t *const weights[] = { upper, lower };
    BBTerm term[4];

    for (int i = 0; i < pixels; i++)
        fractions[i] = (uint32_t)random_bits(c->r) & axes;
    c->dsp->weigh_taps(place, weights, fractions, fractions, more, 100, pixels);
    for (int i = 0; i < pixels; i++) {
        const double x     = ((fractions[i] + more) & 0xffff) / 16384.0;
        const double y     = ((fractions[i] + more) >> 16) / 16384.0;
        const double right = x - floor(x), below = y - floor(y);

        EXPECT(place[i] - fractions[i], floor(x) + 100 * floor(y));
        EXPECT(weight_of(weights, 3, i), ceil(right * below * 16384) / 16384);
        EXPECT(weight_of(weights, 1, i) + weight_of(weights, 3, i), right);
        EXPECT(weight_of(weights, 2, i) + weight_of(weights, 3, i), below);
        EXPECT(weight_of(weights, 0, i) + weight_of(weights, 1, i), 1 - below);
    }

    c->count *= n;
    give_rows(c, c->count * size, c->count * size);
    make_samples(c, size, plane.low_mask);
    /* Along an axis that has no fractions, neighbours are one row. */
    for (int tap = 0; tap < 4; tap++)
        term[tap] = (BBTerm){ .row = { c->src[tap] = c->src[tap & taps] } };
    c->dsp->interpolate(c->dst[0],
                        &(BBTerms){ .term = term, .weights = weights }, 0,
                        pixels, &plane, AHEAD(c));
    for (int i = 0; i < c->count; i++) {
        const double level = plane.low_mask + 1;
        double sum         = 0;

        for (int tap = 0; tap < 4; tap++)
            sum += get(c->src[tap], size, i) * weight_of(weights, tap, i / n);
        if (size == 4)
            EXPECT(fabs(get(c->dst[0], size, i) - sum) < 1e-6, true);
        else
            EXPECT(get(c->dst[0], size, i), floor(sum / level + 0.5) * level);
    }
}

static void wraps(Call *c)
{
    const int period = random_int(c->r, BB_DSP_MIN, 200);
    const int skip   = random_int(c->r, 1 - period, period - 1);

    give_rows(c, period, c->count);
    c->dsp->wrap(c->dst[0], c->count, c->src[0], period, skip, 0);
    for (int i = 0; i < c->count; i++)
        EXPECT(c->dst[0][i], c->src[0][(i + skip + period) % period]);
}

static void splits(Call *c)
{
    const int rows = random_int(c->r, 2, 4), size = 1 << random_int(c->r, 0, 2);

    give_rows(c, c->count * size * rows, c->count * size);
    c->dsp->split(c->dst, rows, c->src[0], c->count, size);
    for (int i = 0; i < c->count * size * rows; i++)
        EXPECT(get(c->dst[i / size % rows], 1, i / size / rows * size + i % size),
               c->src[0][i]);
    c->dsp->join(c->src[1], (const uint8_t *const *)c->dst, rows, c->count, size);
    ck_assert_mem_eq(c->src[1], c->src[0], c->sources.row_size);
}

static void sees_alpha(Call *c)
{
    const int size = 4 * c->count, i = random_int(c->r, 0, size - 1);
    BBFormat rgba;

    ff_bb_format_rgba(&rgba);
    give_rows(c, size, 1);
    for (int x = 3; x < size; x += 4)
        c->src[0][x] = UINT8_MAX;
    ck_assert(c->dsp->is_opaque(c->src[0], size, rgba.plane));
    c->src[0][i] ^= 1;
    EXPECT(c->dsp->is_opaque(c->src[0], size, rgba.plane), i % 4 != 3);
}

static void averages(Call *c)
{
    const int sample = random_int(c->r, 0, 2), size = 1 << sample;
    const int rows   = random_int(c->r, 2, random_one_in(c->r, 4) ? ROWS : 4);
    const int mask   = size == 2 && random_one_in(c->r, 2) ? 63 : 0;
    const int unit   = random_one_in(c->r, 2) ? 64 : 1;
    const bool equal = size < 4 && (rows == 2 || rows == 4) &&
                       random_one_in(c->r, 2);
    const BBPlane plane = { size, .sample = (enum BBSample)sample,
                            .low_mask = mask };
    uint16_t weight[ROWS];

    give_rows(c, c->count * size, c->count * size);
    make_samples(c, size, mask);
    weight[0] = 16384;
    for (int n = 1; n < rows; n++) {
        weight[n] = (uint16_t)(equal ? 16384 / rows
                                     : unit * random_int(c->r, 1,
                                                         16320 / unit /
                                                             (rows - 1)));
        weight[0] -= weight[n];
    }
    if (equal)
        c->dsp->average(c->dst[0], SOURCES(c), rows, c->count * size, &plane,
                        AHEAD(c));
    else
        c->dsp->weigh(c->dst[0], SOURCES(c), weight, rows, c->count * size,
                      &plane, AHEAD(c));

    for (int i = 0; i < c->count; i++) {
        double sum = 0;

        for (int n = 0; n < rows; n++)
            sum += get(c->src[n], size, i) * weight[n] / 16384;
        EXPECT(get(c->dst[0], size, i),
               size == 4 ? (float)sum
                         : floor(sum / (mask + 1) + 0.5) * (mask + 1));
    }
}

/* A term has four rows, of which a packed format uses the first. */
static double get_component(const BBFormat *format, uint8_t *const *rows, int c,
                            int i)
{
    const BBComponent *const comp = &format->comp[c];

    return get(rows[comp->plane] + i * comp->step + comp->offset,
               comp->depth / 8, 0);
}

static double exact_mean(const Call *call, const BBAlphaMean *mean, int c, int i)
{
    const int last = mean->format->nb_components - 1;
    double plain = 0, sum = 0, alphas = 0;

    for (int n = 0; n < mean->terms->count; n++) {
        const double weight = mean->terms->weights
                                  ? weight_of(mean->terms->weights, n, i)
                                  : mean->terms->term[n].weight;
        const double alpha = fmax(get_component(mean->format, call->src + 4 * n,
                                                last, i),
                                  0);
        const double value = get_component(mean->format, call->src + 4 * n, c, i);

        plain += weight * value;
        sum += weight * alpha * value;
        alphas += weight * alpha;
    }
    return c == last ? alphas : alphas > 0 ? sum / alphas : plain;
}

/* Planar with one to three colours, or packed; alpha lies first or last. */
static BBFormat random_alpha_format(Random *r, int size)
{
    const bool is_packed = size < 4 && random_one_in(r, 2),
               is_first  = random_one_in(r, 2);
    BBFormat format = { .nb_components = is_packed ? 4 : random_int(r, 2, 4),
                        .has_alpha     = true,
                        .is_float      = size == 4,
                        .big_endian    = size > 1 && AV_HAVE_BIGENDIAN };

    for (int c = 0; c < format.nb_components; c++) {
        const int place = (c + is_first) % format.nb_components;

        format.comp[c] = is_packed
                             ? (BBComponent){ 0, 4 * size, place * size, 0,
                                              8 * size }
                             : (BBComponent){ place, size, 0, 0, 8 * size };
    }
    ff_bb_format_derive(&format);
    return format;
}

static void weighs_by_alpha(Call *c)
{
    const int size                 = 1 << random_int(c->r, 0, 2);
    const BBFormat format          = random_alpha_format(c->r, size);
    const BBComponent *const alpha = ff_bb_alpha_of(&format);
    const BBPlanes planes = { format.nb_planes, { 0, 1, 2, 3 }, c->count };
    const double slack    = size == 4 ? 1e-6 : size == 2 ? 0.55 : 0.501;
    uint32_t weights[2][MAX_COUNT];
    uint32_t *const each[] = { weights[0], weights[1] };
    BBTerm term[ROWS / 4];
    BBTerms terms          = { random_int(c->r, 2, ROWS / 4), .term = term };
    const BBAlphaMean mean = {
        &format, &planes, &terms, c->dst, (BBAhead[BB_MAX_PLANES]){ { 0 } },
        false
    };

    terms.weights = terms.count == 4 && random_one_in(c->r, 2) ? each : NULL;
    c->count *= alpha->step / size;
    give_rows(c, c->count * size, c->count * size);
    make_samples(c, size, 0);
    for (int i = 0; i < planes.count; i++) {
        weights[0][i] = (uint32_t)i | (8192 - (uint32_t)i) << 16;
        weights[1][i] = 1000 | 7192 << 16;
    }
    /* The third term has the colours of the second. */
    for (int p = 0; p < format.nb_planes; p++)
        if (p != alpha->plane)
            c->src[8 + p] = c->src[4 + p];
    for (int n = 0; n < terms.count; n++) {
        term[n].weight = n ? 0.125F : 1 - (float)(terms.count - 1) / 8;
        term[n].has_colors_of_next = n == 1 && terms.count > 2 &&
                                     format.nb_planes > 1;
        memcpy(term[n].row, c->src + 4 * n, sizeof(term[n].row));
        /* The first pixels have no alpha in any term, or in some. */
        for (int i = 0; i < 5 + n; i++)
            memset(c->src[4 * n + alpha->plane] + i * alpha->step + alpha->offset,
                   0, (size_t)size);
    }

    c->dsp->mean_by_alpha(&mean);
    for (int i = 0; i < planes.count; i++)
        for (int k = 0; k < format.nb_components; k++)
            EXPECT(fabs(get_component(&format, c->dst, k, i) -
                        exact_mean(c, &mean, k, i)) <= slack,
                   true);
}

static void finds_float_bands(Call *c)
{
    const int bands = random_int(c->r, 2, 256);

    give_rows(c, 4 * c->count, c->count);
    make_samples(c, 4, 0);
    AV_WN32(c->src[0], av_float2int(NAN));
    AV_WN32(c->src[1] + 4, av_float2int(INFINITY));
    c->dsp->find_float_bands(c->dst[0], SOURCES(c), c->count, bands);
    for (int i = 0; i < c->count; i++) {
        const double luma = 77 * get(c->src[0], 4, i) +
                            150 * get(c->src[1], 4, i) +
                            29 * get(c->src[2], 4, i);
        const double level = fmin(fmax(floor(luma / 256 * 65535 + 0.5), 0),
                                  65535);

        EXPECT(c->dst[0][i], floor(level * bands / 65536));
    }
}

static BBTable random_table(Call *c)
{
    BBTable table = { .bands = random_int(c->r, 2,
                                          random_one_in(c->r, 2) ? 16 : 256) };

    random_fill(c->r, (uint8_t *)table.byte, sizeof(table.byte));
    return table;
}

static void looks_up(Call *c)
{
    const BBTable table = random_table(c);
    const int size      = 1 << random_int(c->r, 0, 2);

    give_rows(c, c->count, c->count * size);
    for (int i = 0; i < c->count; i++)
        c->src[0][i] = (uint8_t)(c->src[0][i] % table.bands);
    c->dsp->look_up(c->dst[0], c->src[0], c->count, &table, size, AHEAD(c));
    for (int i = 0; i < c->count * size; i++)
        EXPECT(c->dst[0][i], get(table.byte[i % size], 1, c->src[0][i / size]));
}

static void paints_pixels(Call *c)
{
    static const uint16_t weights[] = { 77 * 64, 150 * 64, 29 * 64, 0,
                                        29 * 64, 150 * 64, 77 * 64 };
    const int n = random_int(c->r, 3, 4), size = random_int(c->r, 1, 2);
    const int kept               = n == 3 ? 3 : 3 * random_int(c->r, 0, 1);
    const uint16_t *const weight = weights + 3 - kept;
    const BBPlane plane = { n * size, .sample = (enum BBSample)(size - 1) };
    BBTable table       = random_table(c);

    table.has_alpha = random_one_in(c->r, 2);
    if (!table.has_alpha)
        memset(table.byte[kept * size], 0, (size_t)size * sizeof(table.byte[0]));
    give_rows(c, plane.step * c->count, plane.step * c->count);
    c->dsp->paint(c->dst[0], c->src[0], c->count, &table, weight, &plane,
                  AHEAD(c));
    for (int i = 0; i < plane.step * c->count; i++) {
        const int byte = i % plane.step;
        int sum        = 8192;

        for (int k = 0; k < n; k++)
            sum += weight[k] * (int)get(c->src[0] + i - byte, size, k);
        EXPECT(c->dst[0][i],
               byte / size == kept && !table.has_alpha
                   ? c->src[0][i]
                   : table.byte[byte][sum / 16384 * table.bands >> 8 * size]);
    }
}

static void multiplies_alpha(Call *c)
{
    const int step  = random_one_in(c->r, 2) ? 1 : 4,
              alpha = random_int(c->r, 0, step - 1);
    BBPlane plane   = { .step = step };

    for (int i = alpha; i < BB_MAX_STEP; i += step)
        plane.black[i] = 255;
    give_rows(c, step * c->count, step * c->count);
    c->dsp->multiply_alpha(c->dst[0], c->src[0], c->src[1], step * c->count,
                           &plane);
    for (int i = 0; i < step * c->count; i++)
        EXPECT(c->dst[0][i], i % step == alpha
                                 ? rint(c->src[0][i] * c->src[1][i] / 255.0)
                                 : c->src[0][i]);
}

/* Every sample, so that no rounding of the scale can hide. */
static void finds_bands(Call *c)
{
    const int depth    = RANDOM_PICK(c->r, ((int[]){ 8, 8, 8, 9, 10, 12, 16 }));
    const bool limited = random_one_in(c->r, 2), deep = depth > 8;
    BBBands bands = {
        .black  = limited ? 16 << (depth - 8) : 0,
        .levels = limited ? (219 << (depth - 8)) + 1 : 1 << depth,
        .shift  = deep && random_one_in(c->r, 2) ? 16 - depth : 0,
    };

    c->count += 1 << depth;
    give_rows(c, c->count << deep, c->count);
    for (int i = 0; i < 1 << depth; i++) {
        if (deep)
            AV_WN16(c->src[0] + 2 * i, (uint16_t)(i << bands.shift));
        else
            c->src[0][i] = (uint8_t)i;
    }
    for (bands.bands = 256; bands.bands > 1;
         bands.bands -= deep ? random_int(c->r, 1, 99) : 1) {
        c->dsp->find_bands(c->dst[0], c->src[0], c->count, &bands, 1 + deep);
        for (int i = 0; i < c->count; i++) {
            const int level = ((int)get(c->src[0], 1 + deep, i) >> bands.shift) -
                              bands.black;

            EXPECT(c->dst[0][i], av_clip64(level * bands.bands / bands.levels,
                                           0, bands.bands - 1));
        }
    }
}

static void (*const checks[])(Call *) = {
    copies,
    wraps,
    splits,
    sees_alpha,
    adds_rows,
    spreads,
    traces,
    gathers,
    interpolates,
    averages,
    weighs_by_alpha,
    finds_bands,
    finds_float_bands,
    looks_up,
    paints_pixels,
    multiplies_alpha,
};

/* A new kernel needs a check above. */
_Static_assert(sizeof(BBDSP) == 20 * sizeof(checks[0]), "a kernel has no test");

START_TEST(kernels_keep_their_contracts)
{
    const BBDSP *last = NULL;
    Random r          = { (uint64_t)_i };

    for (int limit = BB_INSTRUCTIONS_PORTABLE; limit >= 0; limit--) {
        const BBDSP *const dsp = ff_bb_dsp_select((enum BBInstructions)limit);

        for (int trial = 0; dsp != last && trial < TRIALS; trial++) {
            Call c = { dsp, &r, .count = random_int(&r, BB_DSP_MIN, MAX_COUNT) };

            checks[_i](&c);
            ck_assert(guarded_intact(&c.results) && guarded_intact(&c.sources));
            guarded_free(&c.sources);
            guarded_free(&c.results);
        }
        last = dsp;
    }
}
END_TEST

TEST_GROUP(dsp)
{
#ifdef __x86_64__
    if (ff_bb_dsp_select(BB_INSTRUCTIONS_ANY) != &ff_bb_dsp_avx512)
        puts("SKIP the AVX-512 kernels: this processor cannot run them");
#endif
    add_table_test(tc, kernels_keep_their_contracts, checks);
}
