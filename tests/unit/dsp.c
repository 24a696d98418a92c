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
    const int size = c->count, skip = random_int(c->r, 1 - size, size - 1);
    const int step = RANDOM_PICK(c->r, ((int[]){ 1, 2, 3, 4, 6, 8, 12, 16 }));
    const int kept = random_int(c->r, 0, size), whole = kept / step * step;
    const int from = random_one_in(c->r, 2) ? 0 : size - kept;

    give_rows(c, size, size);
    c->dsp->copy(c->dst[0], c->src[0], size);
    c->dsp->rotate(c->dst[1], c->src[0], size, skip, c->src[1]);
    c->dsp->reverse(c->dst[2], c->src[0], whole, step);
    memcpy(c->dst[3], c->src[0], (size_t)size);
    c->dsp->move(c->dst[3] + size - kept - from, c->dst[3] + from, kept);
    for (int i = 0; i < size; i++) {
        EXPECT(c->dst[0][i], c->src[0][i]);
        EXPECT(c->dst[1][i], c->src[0][(i + skip + size) % size]);
        if (i < whole)
            EXPECT(c->dst[2][i],
                   get(c->src[0], 1, whole - step - i / step * step + i % step));
        if (i < kept)
            EXPECT(c->dst[3][size - kept - from + i], c->src[0][from + i]);
    }
}

static void adds_rows(Call *c)
{
    const int size  = 1 << random_int(c->r, 0, 2),
              alpha = random_int(c->r, -1, 3);
    float weight[]  = { 0.25F, 0.5F };

    c->count &= ~3;
    give_rows(c, c->count * size, c->count * 4);
    make_samples(c, size, 0);
    c->dsp->add_rows((float *)c->dst[0],
                     &(BBRowSum){ (const uint8_t **)c->src, weight, 2, size,
                                  alpha },
                     c->count);
    for (int i = 0; i < c->count; i++) {
        float sum = 0;

        for (int n = 0; n < 2; n++)
            sum += (i % 4 == alpha ? 1 : (float)get(c->src[n], size, i)) *
                   (alpha < 0
                        ? 1
                        : fmaxf((float)get(c->src[n], size, i / 4 * 4 + alpha),
                                0)) *
                   weight[n];
        EXPECT(get(c->dst[0], 4, i), sum);
    }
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

/* Both waves read two pixels on and half a row down, in a ring of 64 pixels. */
static void gathers(Call *c)
{
    static const BBReach reach[] = { { 2, 8192 << 16 },
                                     { 2, 8192 | 8192 << 16 } };
    const int size = 1 << random_int(c->r, 0, 1), count = c->count / 8;
    BBGather g = { .mask        = 63,
                   .start       = 50,
                   .down        = 7,
                   .step        = 4 * size,
                   .nb_waves    = 2,
                   .sample_size = size,
                   .alpha       = -1,
                   .wave        = { { reach, 0, 0 }, { reach, 16384, 1 } } };

    give_rows(c, 65 * g.step + BB_MAX_STEP, count * g.step);
    g.ring = c->src[0];
    c->dsp->gather(c->dst[0], &g, count);
    c->dsp->gather_between(c->dst[1], &g, count);
    for (int i = 0; i < 4 * count; i++) {
        const int below = (i + 4 * 61) % 256;

        EXPECT(get(c->dst[0], size, i), get(g.ring, size, (i + 4 * 54) % 256));
        EXPECT(get(c->dst[1], size, i),
               floor((get(g.ring, size, below) + get(g.ring, size, below + 4)) /
                         2 +
                     0.5));
    }
}

static void pads(Call *c)
{
    const int size = c->count, before = random_int(c->r, -9, size);
    const int after = random_int(c->r, -9, size),
              start = FFMAX(before, BB_DSP_MIN);

    give_rows(c, size, start + size + FFMAX(after, BB_DSP_MIN));
    c->dsp->pad(c->dst[0] + start, c->src[0], size, before, after);
    for (int i = -before; i < size + after; i++)
        EXPECT(c->dst[0][start + i], c->src[0][(i + size) % size]);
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

static void compares(Call *c)
{
    const int size = 4 * c->count, i = random_int(c->r, 0, size - 1);
    const uint32_t mask = 0xffU << ff_bb_byte_shift(3);

    give_rows(c, size, 1);
    for (int x = 3; x < size; x += 4)
        c->src[0][x] = 0x80;
    ck_assert(c->dsp->all_equal(c->src[0], size, 0x80808080, mask));
    c->src[0][i] ^= 1;
    EXPECT(c->dsp->all_equal(c->src[0], size, 0x80808080, mask), i % 4 != 3);
}

static void averages(Call *c)
{
    const int sample = random_int(c->r, 0, 2), size = 1 << sample;
    const int rows = 2 *
                     random_int(c->r, 1, random_one_in(c->r, 4) ? ROWS / 2 : 2);
    const int mask   = size == 2 && random_one_in(c->r, 2) ? 63 : 0;
    const int unit   = random_one_in(c->r, 2) ? 64 : 1;
    const bool equal = size < 4 && rows <= 4 && random_one_in(c->r, 2);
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
        (rows == 2 ? c->dsp->mean2
                   : c->dsp->mean4)[sample](c->dst[0], SOURCES(c),
                                            c->count * size, mask, c->src[0]);
    else
        c->dsp->weigh[sample](c->dst[0], SOURCES(c), c->count * size, mask,
                              weight, rows, c->src[0]);

    for (int i = 0; i < c->count; i++) {
        double sum = 0;

        for (int n = 0; n < rows; n++)
            sum += get(c->src[n], size, i) * weight[n] / 16384;
        EXPECT(get(c->dst[0], size, i),
               size == 4 ? (float)sum
                         : floor(sum / (mask + 1) + 0.5) * (mask + 1));
    }
}

/* The exact mean of two terms of 3:1, from colours a, b and alphas p, q. */
static double by_alpha(double a, double p, double b, double q)
{
    return p + q > 0 ? (3 * p * a + q * b) / (3 * p + q) : (3 * a + b) / 4;
}

static void weighs_planes_by_alpha(Call *c)
{
    const int sample = random_int(c->r, 0, 2), size = 1 << sample;
    BBTerm term[2]         = { { .weight = 0.75F }, { .weight = 0.25F } };
    const BBAlphaMean mean = { .term      = term,
                               .count     = 2,
                               .alpha     = 3,
                               .exact     = true,
                               .nb_colors = random_int(c->r, 1, 3) };

    give_rows(c, c->count * size, c->count * size);
    make_samples(c, size, 0);
    for (int n = 0; n < 8; n++)
        term[n / 4].row[n % 4] = c->src[n];
    memset(c->src[3], 0, (size_t)size * 9);
    memset(c->src[7] + 4 * size, 0, (size_t)size * 9);
    c->dsp->alpha_mean[sample](c->dst, &mean, c->count * size);

    for (int i = 0; i < c->count; i++) {
        const double p = fmax(get(c->src[3], size, i), 0);
        const double q = fmax(get(c->src[7], size, i), 0);

        for (int n = 0; n < 4; n++) {
            const double want = n == 3
                                    ? by_alpha(p, 1, q, 1)
                                    : by_alpha(get(c->src[n], size, i), p,
                                               get(c->src[4 + n], size, i), q);

            if (n == 3 ? mean.nb_colors == 2 : n >= mean.nb_colors)
                continue;
            if (size == 4)
                EXPECT(fabs(get(c->dst[n], size, i) - want) < 1e-7, true);
            else
                EXPECT(get(c->dst[n], size, i), floor(want + 0.5));
        }
    }
}

static void weighs_pixels_by_alpha(Call *c)
{
    BBTerm term[2]         = { { .weight = 0.75F }, { .weight = 0.25F } };
    const BBAlphaMean mean = { .term  = term,
                               .count = 2,
                               .exact = true,
                               .alpha = 3 * random_int(c->r, 0, 1) };

    give_rows(c, 4 * c->count, 4 * c->count);
    for (int i = 0; i < 9; i++)
        c->src[0][4 * i + mean.alpha] = c->src[1][4 * i + 16 + mean.alpha] = 0;
    term[0].row[0] = c->src[0];
    term[1].row[0] = c->src[1];
    c->dsp->alpha_mean32(c->dst, &mean, 4 * c->count);
    for (int i = 0; i < 4 * c->count; i++) {
        const int at   = i / 4 * 4 + mean.alpha;
        const double p = at == i ? 1 : c->src[0][at],
                     q = at == i ? 1 : c->src[1][at];

        EXPECT(c->dst[0][i],
               floor(by_alpha(c->src[0][i], p, c->src[1][i], q) + 0.5));
    }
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

    random_fill(c->r, table.byte[0], sizeof(table.byte));
    return table;
}

static void looks_up(Call *c)
{
    const BBTable table = random_table(c);
    const int size      = 1 << random_int(c->r, 0, 2);

    give_rows(c, c->count, c->count * size);
    for (int i = 0; i < c->count; i++)
        c->src[0][i] = (uint8_t)(c->src[0][i] % table.bands);
    c->dsp->look_up(c->dst[0], c->src[0], c->count, &table, size);
    for (int i = 0; i < c->count * size; i++)
        EXPECT(c->dst[0][i], get(table.byte[i % size], 1, c->src[0][i / size]));
}

static void paints_pixels(Call *c)
{
    static const uint8_t weights[] = { 77, 150, 29, 0, 29, 150, 77 };
    const int kept                 = 3 * random_int(c->r, 0, 1);
    const uint8_t *const weight    = weights + 3 - kept;
    BBTable table                  = random_table(c);

    memset(table.byte[kept], 0, sizeof(table.byte[kept]));
    give_rows(c, 4 * c->count, 4 * c->count);
    c->dsp->paint32(c->dst[0], c->src[0], c->count, &table, weight);
    for (int i = 0; i < 4 * c->count; i++) {
        int sum = 128;

        for (int n = 0; n < 4; n++)
            sum += weight[n] * c->src[0][i / 4 * 4 + n];
        EXPECT(c->dst[0][i],
               i % 4 == kept ? c->src[0][i]
                             : table.byte[i % 4][sum / 256 * table.bands / 256]);
    }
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
        c->dsp->find_bands[deep](c->dst[0], c->src[0], c->count, &bands);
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
    pads,
    splits,
    compares,
    adds_rows,
    spreads,
    gathers,
    averages,
    weighs_planes_by_alpha,
    weighs_pixels_by_alpha,
    finds_bands,
    finds_float_bands,
    looks_up,
    paints_pixels,
};

/* A new kernel needs a check above. */
_Static_assert(sizeof(BBDSP) == 28 * sizeof(checks[0]), "a kernel has no test");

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
