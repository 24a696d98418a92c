/*
 * Each kernel, on each instruction set, against its contract in dsp.h.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include <libavutil/common.h>
#include <libavutil/intreadwrite.h>

#include "battlebg_adapter/simd.h"
#include "cases.h"
#include "support/cpu.h"
#include "support/guarded.h"
#include "support/random.h"

enum { MAX_ROWS = 16, MAX_SIZE = 4200 };

enum Operation {
    COPY,
    MOVE,
    ROTATE,
    REVERSE,
    MEAN,
    WEIGH,
    QUANTIZE,
    LOOKUP,
    EVEN_BYTES,
    RECOLOR
};

static const struct Kernel {
    const char *name;
    enum Operation operation;
    int log2_unit; /* of a sample's or pixel's bytes */
    int rows;      /* 0 for any even number */
} kernels[] = {
    { "copy", COPY, 0, 1 },          { "reverse[0]", REVERSE, 0, 1 },
    { "reverse[1]", REVERSE, 1, 1 }, { "reverse[2]", REVERSE, 2, 1 },
    { "mean2[0]", MEAN, 0, 2 },      { "mean2[1]", MEAN, 1, 2 },
    { "mean4[0]", MEAN, 0, 4 },      { "mean4[1]", MEAN, 1, 4 },
    { "weigh[0]", WEIGH, 0, 0 },     { "weigh[1]", WEIGH, 1, 0 },
    { "lookup", LOOKUP, 0, 1 },      { "even_bytes", EVEN_BYTES, 0, 1 },
    { "recolor32", RECOLOR, 2, 1 },  { "move", MOVE, 0, 1 },
    { "rotate", ROTATE, 0, 1 },      { "quantize", QUANTIZE, 0, 1 },
};

/* unroll and differ have tests of their own. */
_Static_assert(COUNT(kernels) + 2 == sizeof(BBDSP) / sizeof(BBCopyFunc *),
               "every kernel needs a test");

/* The arguments of one call. */
typedef struct Call {
    const struct Kernel *kernel;
    int size, rows, low_mask, entries, skip, black, scale;
    Guarded sources, table;
    const uint8_t *src[MAX_ROWS];
    uint16_t weight[MAX_ROWS];
    BBRecolor32 recolor;
} Call;

static void run(const BBDSP *dsp, const Call *c, uint8_t *dst)
{
    const int i = c->kernel->log2_unit;

    switch (c->kernel->operation) {
    case COPY:
        dsp->copy(dst, c->src[0], c->size);
        break;
    case MOVE:
        dsp->move(dst, c->src[0], c->size);
        break;
    case REVERSE:
        dsp->reverse[i](dst, c->src[0], c->size);
        break;
    case ROTATE:
        dsp->rotate(dst, c->src[0], c->size, c->skip, NULL);
        break;
    case MEAN:
        (c->rows == 2 ? dsp->mean2 : dsp->mean4)[i](dst, c->src, c->size,
                                                    c->low_mask, NULL);
        break;
    case WEIGH:
        dsp->weigh[i](dst, c->src, c->size, c->low_mask, c->weight, c->rows,
                      NULL);
        break;
    case QUANTIZE:
        dsp->quantize(dst, c->src[0], c->size, c->black, c->scale,
                      c->entries - 1);
        break;
    case LOOKUP:
        dsp->lookup(dst, c->src[0], c->size, c->table.data, c->entries);
        break;
    case EVEN_BYTES:
        dsp->even_bytes(dst, c->src[0], c->size);
        break;
    case RECOLOR:
        dsp->recolor32(dst, c->src[0], c->size, &c->recolor);
        break;
    }
}

static int total_weight(const struct Kernel *kernel)
{
    if (kernel->operation != WEIGH)
        return kernel->rows;
    return kernel->log2_unit ? BB_WEIGHT_U16 : BB_WEIGHT_U8;
}

static uint8_t mean_byte(const Call *c, int at)
{
    const bool wide          = c->kernel->log2_unit;
    const int64_t lowest_bit = c->low_mask + 1;
    const int64_t total      = total_weight(c->kernel) * lowest_bit;
    int64_t sum              = 0;
    uint8_t bytes[2];

    for (int row = 0; row < c->rows; row++) {
        const int64_t weight = c->kernel->operation == WEIGH ? c->weight[row]
                                                             : 1;

        sum += weight *
               (wide ? AV_RN16(c->src[row] + (at & ~1)) : c->src[row][at]);
    }

    const int64_t mean = (2 * sum + total) / (2 * total) * lowest_bit;
    AV_WN16(bytes, (uint16_t)mean);
    return wide ? bytes[at % 2] : (uint8_t)mean;
}

static uint8_t recolored_byte(const Call *c, int at)
{
    const BBRecolor32 *const recolor = &c->recolor;
    const uint8_t *const pixel       = c->src[0] + (at & ~3);
    int sum                          = 128;

    for (int i = 0; i < 4; i++)
        sum += recolor->weight[i] * pixel[i];
    return recolor->keep[at % 4]
               ? pixel[at % 4]
               : recolor->table[at % 4][(sum >> 8) * recolor->bands >> 8];
}

static uint8_t expected_byte(const Call *c, int at)
{
    const int unit = 1 << c->kernel->log2_unit;

    switch (c->kernel->operation) {
    case COPY:
    case MOVE:
        return c->src[0][at];
    case ROTATE:
        return c->src[0][(at + c->skip + c->size) % c->size];
    case REVERSE:
        return c->src[0][c->size - (at / unit + 1) * unit + at % unit];
    case QUANTIZE:
        return av_clip((c->src[0][at] - c->black) * c->scale / 65536, 0,
                       c->entries - 1);
    case LOOKUP:
        return c->table.data[c->src[0][at]];
    case EVEN_BYTES:
        return c->src[0][(ptrdiff_t)2 * at];
    case RECOLOR:
        return recolored_byte(c, at);
    default:
        return mean_byte(c, at);
    }
}

/* Shares are often nothing, or all that one row may have. */
static void draw_weights(Random *r, Call *c)
{
    const int total = total_weight(c->kernel);

    for (int left = total; left > 0;) {
        uint16_t *const weight = &c->weight[random_int(r, 0, c->rows - 1)];
        const int room = total - 1 - *weight, most = left < room ? left : room;
        const int share = random_one_in(r, 4) ? most : random_int(r, 0, most);

        *weight += share;
        left -= share;
    }
}

static void draw_recolor(Random *r, Call *c)
{
    static const uint8_t orders[][4] = {
        { BB_LUMA_R, BB_LUMA_G, BB_LUMA_B, 0 },
        { BB_LUMA_B, BB_LUMA_G, BB_LUMA_R, 0 },
        { 0, BB_LUMA_R, BB_LUMA_G, BB_LUMA_B },
        { 0, BB_LUMA_B, BB_LUMA_G, BB_LUMA_R },
    };

    memcpy(c->recolor.weight, RANDOM_PICK(r, orders), 4);
    c->recolor.bands = c->entries;
    for (int i = 0; i < 4; i++)
        if (c->recolor.weight[i])
            random_fill(r, c->recolor.table[i], 256);
        else
            c->recolor.keep[i] = 0xff;
}

/* Rows at full intensity find sums that overflow. */
static void draw_sources(Random *r, Call *c, Placement place)
{
    const enum Operation operation = c->kernel->operation;
    const int size    = operation == EVEN_BYTES ? 2 * c->size : c->size;
    const bool bright = random_one_in(r, 4);

    c->sources = guarded_alloc((size_t)size, c->rows, place, 1);
    for (int row = 0; row < c->rows; row++) {
        uint8_t *const src = c->sources.data + row * c->sources.stride;

        random_fill(r, src, (size_t)size);
        for (int i = 0; bright && i < size; i++)
            src[i] |= 0xfe;
        for (int i = 0; operation == LOOKUP && i < size; i++)
            src[i] %= c->entries;
        for (int i = 0; c->low_mask && i < size; i += 2)
            AV_WN16(src + i, AV_RN16(src + i) & ~c->low_mask);
        c->src[row] = src;
    }
}

/* From 0 to size, and as often as not within a cache line or two of either. */
static int draw_length(Random *r, int size)
{
    const int length = random_int(r, 0,
                                  random_one_in(r, 2) && size > 130 ? 130 : size);

    return random_one_in(r, 2) ? length : size - length;
}

static void draw_call(Random *r, Call *c, Placement place)
{
    static const int low_masks[] = { 0, 0, 15, 63 };
    static const int entries[]   = { 2, 15, 16, 17, 32, 33, 64, 65, 255, 256 };
    const struct Kernel *const k = c->kernel;

    c->rows    = k->rows ? k->rows : 2 * random_int(r, 1, MAX_ROWS / 2);
    c->entries = random_one_in(r, 2) ? RANDOM_PICK(r, entries)
                                     : random_int(r, 2, 256);
    if (k->log2_unit && k->operation >= MEAN && k->operation <= WEIGH)
        c->low_mask = RANDOM_PICK(r, low_masks);
    c->table = guarded_alloc(256, 1, place, 1);
    random_fill(r, c->table.data, 256);
    if (k->operation == WEIGH)
        draw_weights(r, c);
    c->black = random_int(r, 0, random_one_in(r, 2) ? 16 : 255);
    c->scale = random_int(r, 0, (1 << 17) - 1);
    draw_recolor(r, c);
    draw_sources(r, c, place);
    c->skip = draw_length(r, c->size - 1);
    if (random_one_in(r, 2))
        c->skip = -c->skip;
}

static int least_simd_size(const struct Kernel *kernel)
{
    if (kernel->operation == REVERSE)
        return BB_DSP_MIN_REVERSE;
    return kernel->operation == RECOLOR ? 4 * BB_DSP_MIN_SIZE : BB_DSP_MIN_SIZE;
}

static void check_call(Random *r, const struct Kernel *kernel, int size,
                       Placement place)
{
    static uint8_t want[MAX_SIZE];
    Call c = { .kernel = kernel, .size = size };
    /* The last of a few skewed rows gives dst any alignment. */
    const int dst_rows = place == PLACE_SKEWED ? random_int(r, 1, 32) : 1;
    Guarded dst        = guarded_alloc((size_t)size, dst_rows, place, 1);
    uint8_t *const row = dst.data + (dst_rows - 1) * dst.stride;

    draw_call(r, &c, place);
    for (int i = 0; i < size; i++)
        want[i] = expected_byte(&c, i);
    for (int level = 0; level < CPU_LEVELS; level++) {
        BBDSP dsp;

        cpu_limit(level);
        ff_bb_dsp_init(&dsp);
        random_fill(r, row, (size_t)size);
        run(size < least_simd_size(kernel) ? &ff_bb_dsp_c : &dsp, &c, row);
        ck_assert_msg(!memcmp(row, want, (size_t)size) && guarded_intact(&dst),
                      "%s at CPU level %d: %d bytes, %d rows, low_mask %d, %d "
                      "entries, placement %d",
                      kernel->name, level, size, c.rows, c.low_mask, c.entries,
                      place);
    }
    guarded_free(&dst);
    guarded_free(&c.sources);
    guarded_free(&c.table);
}

START_TEST(kernel_keeps_its_contract_within_its_rows)
{
    const int unit = 1 << kernels[_i].log2_unit;
    Random r       = { (uint64_t)_i };

    for (int size = unit; size <= MAX_SIZE;
         size += unit * (size < 400 ? 1 : random_int(&r, 1, 99)))
        for (int place = 0; place < PLACEMENT_COUNT; place++)
            check_call(&r, &kernels[_i], size, place);
}
END_TEST

static void check_overlap(Random *r, const BBDSP *dsp, int size, int distance)
{
    static uint8_t want[2 * MAX_SIZE];
    const int from = distance < 0 ? -distance : 0, to = from + distance;
    const size_t span = (size_t)size + (size_t)abs(distance);
    Guarded row = guarded_alloc(span, 1, random_int(r, 0, PLACEMENT_COUNT - 1),
                                1);

    random_fill(r, row.data, span);
    memcpy(want, row.data, span);
    memmove(want + to, want + from, (size_t)size);
    dsp->move(row.data + to, row.data + from, size);
    ck_assert_msg(!memcmp(row.data, want, span) && guarded_intact(&row),
                  "moving %d bytes by %d", size, distance);
    guarded_free(&row);
}

START_TEST(move_allows_any_overlap)
{
    Random r = { 1 };
    BBDSP dsp;

    cpu_limit(_i);
    ff_bb_dsp_init(&dsp);
    for (int distance = -300; distance <= 300; distance++) {
        check_overlap(&r, &dsp, random_int(&r, BB_DSP_MIN_SIZE, 300), distance);
        check_overlap(&r, &dsp, random_int(&r, 300, MAX_SIZE), distance);
    }
}
END_TEST

static void check_unroll(Random *r, const BBDSP *dsp, int size, Placement place)
{
    const int before = draw_length(r, size), after = draw_length(r, size);
    const int lead = FFMAX(before, BB_DSP_MIN_SIZE);
    const int room = lead + size + FFMAX(after, BB_DSP_MIN_SIZE);
    Guarded src    = guarded_alloc((size_t)size, 1, place, 1);
    Guarded dst    = guarded_alloc((size_t)room, 1, place, 1);
    int wrong      = 0;

    random_fill(r, src.data, (size_t)size);
    dsp->unroll(dst.data + lead, src.data, size, before, after);
    for (int i = -before; i < size + after; i++)
        wrong += dst.data[lead + i] != src.data[(i + size) % size];
    ck_assert_msg(!wrong && guarded_intact(&dst),
                  "unrolling %d bytes by %d and %d", size, before, after);
    guarded_free(&src);
    guarded_free(&dst);
}

START_TEST(unroll_continues_a_row_both_ways)
{
    Random r = { 2 };
    BBDSP dsp;

    cpu_limit(_i);
    ff_bb_dsp_init(&dsp);
    for (int size = BB_DSP_MIN_SIZE; size < 700; size++)
        for (int place = 0; place < PLACEMENT_COUNT; place++)
            check_unroll(&r, &dsp, size, place);
}
END_TEST

START_TEST(differ_finds_one_bit_if_it_is_in_the_mask)
{
    static const uint8_t mask[8] = { 0, 0xff, 0, 0, 0x0f, 0, 0, 0xff };
    Random r                     = { 3 };
    BBDSP dsp;

    cpu_limit(_i);
    ff_bb_dsp_init(&dsp);
    for (int size = BB_DSP_MIN_SIZE; size < 300; size += 8) {
        Guarded rows     = guarded_alloc((size_t)size, 2,
                                         size / 8 % PLACEMENT_COUNT, 1);
        uint8_t *const a = rows.data, *const b = a + rows.stride;

        random_fill(&r, a, (size_t)size);
        for (int at = 0; at < size; at++) {
            const int bit = 1 << random_int(&r, 0, 7);

            memcpy(b, a, (size_t)size);
            b[at] ^= bit;
            ck_assert_int_eq(dsp.differ(a, b, size, mask),
                             !!(mask[at % 8] & bit));
        }
        guarded_free(&rows);
    }
}
END_TEST

/* Without this, the tests above might compare C with itself unnoticed. */
START_TEST(simd_is_chosen_at_run_time)
{
    const bool has_simd = (ARCH_X86_64 && HAVE_X86ASM) || ARCH_AARCH64;
    BBDSP dsp;

    cpu_limit(0);
    ff_bb_dsp_init(&dsp);
    ck_assert_mem_eq(&dsp, &ff_bb_dsp_c, sizeof(dsp));
    cpu_limit(CPU_LEVELS - 1);
    ff_bb_dsp_init(&dsp);
    for (int i = 0; i < 2; i++) {
        ck_assert((dsp.mean2[i] != ff_bb_dsp_c.mean2[i]) == has_simd);
        ck_assert((dsp.mean4[i] != ff_bb_dsp_c.mean4[i]) == has_simd);
        ck_assert((dsp.weigh[i] != ff_bb_dsp_c.weigh[i]) == has_simd);
    }
}
END_TEST

TCase *dsp_case(void)
{
    TCase *const tc = tcase_create("dsp");

    add_table_test(tc, kernel_keeps_its_contract_within_its_rows, kernels);
    tcase_add_loop_test(tc, move_allows_any_overlap, 0, CPU_LEVELS);
    tcase_add_loop_test(tc, unroll_continues_a_row_both_ways, 0, CPU_LEVELS);
    tcase_add_loop_test(tc, differ_finds_one_bit_if_it_is_in_the_mask, 0,
                        CPU_LEVELS);
    tcase_add_test(tc, simd_is_chosen_at_run_time);
    return tc;
}
