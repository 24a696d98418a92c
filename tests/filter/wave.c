/*
 * The wave against oracles other than the model: geq and known values.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <string.h>

#include "helpers.h"
#include "support/crc.h"

/* geq's round() breaks ties away from zero; these numbers make none. */
#define OFFSET "round(11.3*sin(0.21*Y+2.7*T+0.4))"

static const struct {
    const char *options, *x, *y;
} formulas[] = {
    { "type=horizontal", "X+" OFFSET, "Y" },
    { "type=interlaced", "X+(1-2*mod(Y,2))*" OFFSET, "Y" },
    { "type=vertical:compression=1.5", "X", "floor(Y*1.5)+" OFFSET },
    { "x=3:scroll_x=10:y=-2:scroll_y=7:shear=0.25",
      "X+floor(3+10*T+1/8)+floor(Y/4)+" OFFSET, "Y+floor(-2+7*T+1/8)" },
};

START_TEST(geq_agrees)
{
    const AVFrame *const in = noise(AV_PIX_FMT_YUV444P, 67, 45);
    Graph ours =
        open_graph(text("battlebg=amp=11.3:freq=0.21:speed=2.7:phase=0.4:%s",
                        formulas[_i].options),
                   in);
    Graph geq = open_graph(text("geq=i=n:lum='p(mod(%s,W),mod(%s,H))'",
                                formulas[_i].x, formulas[_i].y),
                           in);

    for (int ms = 0; ms < 3000; ms += 370) {
        const AVFrame *const out = filter_at(&ours, in, ms);

        assert_same(out, filter_at(&geq, in, ms));
        assert_differ(out, in);
    }
    graph_close(&ours);
    graph_close(&geq);
}
END_TEST

/* Each pixel holds its column, so a row's first pixel shows its offset. */
static AVFrame *columns(int h)
{
    AVFrame *const frame = keep(frame_new(AV_PIX_FMT_GRAY8, 256, h));

    for (int y = 0; y < h; y++)
        for (int x = 0; x < 256; x++)
            frame_row(frame, 0, y)[x] = (uint8_t)x;
    return frame;
}

START_TEST(ecco_rows_move_by_the_games_table)
{
    const AVFrame *const out = battlebg("type=ecco", columns(256), 0);
    uint8_t offsets[256];

    for (int y = 0; y < 256; y++)
        offsets[y] = *frame_row(out, 0, y);
    ck_assert_uint_eq(crc32_of(offsets, sizeof(offsets)), 0x0060e3a0);
}
END_TEST

/* Timestamps are rounded to milliseconds, as Matroska stores them. */
START_TEST(ecco_takes_one_step_a_frame_and_repeats_after_256)
{
    const AVFrame *const in    = columns(256);
    const AVFrame *const first = battlebg("type=ecco", in, 0);
    Graph g                    = open_graph("battlebg=type=ecco:size=1x1", in);

    for (int n = 0; n <= 512; n++)
        ck_assert_int_eq(*filter_at(&g, in, lrint(n * 1000.0 / 60))->data[0],
                         *frame_row(first, 0, n % 256));
    graph_close(&g);
}
END_TEST

/* The angle is 1/16 turn on the first line, and grows by 1/8 turn a line. */
#define EIGHTHS "amp=8:freq=PI/4:phase=PI/8"

static const struct {
    const char *options;
    int8_t offsets[8];
} known_rows[] = {
    { EIGHTHS, { 3, 7, 7, 3, -3, -7, -7, -3 } },
    { EIGHTHS ":type=interlaced", { 3, -7, 7, -3, -3, 7, -7, 3 } },
    { EIGHTHS ":shape=triangle", { 2, 6, 6, 2, -2, -6, -6, -2 } },
    { EIGHTHS ":shape=square", { 8, 8, 8, 8, -8, -8, -8, -8 } },
    { EIGHTHS ":shape=saw", { 1, 3, 5, 7, -7, -5, -3, -1 } },
    { "expr=l-3.5", { -4, -2, -2, 0, 0, 2, 2, 4 } },
    { "amp=0:shear=-0.5", { 0, -1, -1, -2, -2, -3, -3, -4 } },
    { "expr=l+1:lines=4", { 2, 2, 4, 4, 6, 6, 8, 8 } },
};

START_TEST(rows_move_as_in_the_worked_examples)
{
    const AVFrame *const out = battlebg(known_rows[_i].options, columns(8), 0);

    for (int y = 0; y < 8; y++)
        ck_assert_int_eq((int8_t)*frame_row(out, 0, y),
                         known_rows[_i].offsets[y]);
}
END_TEST

static const struct {
    const char *edge, *row;
} edges[] = {
    { "wrap", "cabcabcabc" },
    { "smear", "aaaaabcccc" },
    { "mirror", "ccbaabccba" },
    { "blank", "\0\0\0\0abc\0\0\0" },
};

START_TEST(edges_continue_the_picture)
{
    AVFrame *const in = keep(frame_new(AV_PIX_FMT_GRAY8, 3, 1));

    for (int x = 0; x < 3; x++)
        in->data[0][x] = (uint8_t)('a' + x);

    const AVFrame *const out = battlebg(text("amp=0:x=-4:size=10x1:edge=%s",
                                             edges[_i].edge),
                                        in, 0);
    ck_assert_mem_eq(out->data[0], edges[_i].row, 10);
}
END_TEST

static const char *const extremes[] = {
    "amp=1e15",
    "amp=-1e15:type=vertical:edge=mirror",
    "amp=1e15:type=interlaced:edge=smear",
    "amp=4e14:type=ecco:edge=blank",
    "x=1e15:y=-1e15",
    "scroll_x=-1e15:scroll_y=1e15:edge=mirror",
    "shear=1e13",
    "type=vertical:compression=-1e13",
    "type=ecco:phase=1e15",
    "lines=16384:amp=5000",
    "lines=1:x=1e13",
    "palette=#000000|#00ff00|#ffffff:cycle=bounce:cycle_speed=1e15",
};

START_TEST(extreme_values_stay_exact)
{
    const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 67, 13);

    assert_model(extremes[_i], in, 1, battlebg(extremes[_i], in, 1000));
}
END_TEST

TEST_GROUP(wave)
{
    add_filter_fixture(tc);
    add_table_test(tc, geq_agrees, formulas);
    tcase_add_test(tc, ecco_rows_move_by_the_games_table);
    tcase_add_test(tc, ecco_takes_one_step_a_frame_and_repeats_after_256);
    add_table_test(tc, rows_move_as_in_the_worked_examples, known_rows);
    add_table_test(tc, edges_continue_the_picture, edges);
    add_table_test(tc, extreme_values_stay_exact, extremes);
}
