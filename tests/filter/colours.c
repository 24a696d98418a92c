/*
 * Brightness bands, palette cycling and indexed pictures.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include <libavutil/intreadwrite.h>

#include "helpers.h"

/* Each colour's red is its place. */
#define FOUR "amp=0:cycle_speed=1:palette=#000000|#010000|#020000|#030000"

static const struct {
    const char *options;
    int seconds;
    uint8_t places[4];
} steps[] = {
    { "cycle=rotate", 0, { 0, 1, 2, 3 } },
    { "cycle=rotate", 1, { 3, 0, 1, 2 } },
    { "cycle=rotate", -1, { 1, 2, 3, 0 } },
    { "cycle=bounce", 1, { 1, 2, 3, 3 } },
    { "cycle=bounce", 4, { 3, 2, 1, 0 } },
    { "cycle=bounce", 7, { 0, 0, 1, 2 } },
    { "cycle=rotate:cycle_range=1-2", 1, { 0, 2, 1, 3 } },
    { "cycle=rotate:cycle_range=0-1|1-3", 1, { 1, 0, 1, 2 } },
};

START_TEST(equal_bands_cycle_as_in_the_worked_examples)
{
    const AVFrame *const out = battlebg(text(FOUR ":%s", steps[_i].options),
                                        gray_ramp(), steps[_i].seconds * 1000LL);

    for (ptrdiff_t level = 0; level < 256; level++)
        ck_assert_int_eq(out->data[0][3 * level], steps[_i].places[level / 64]);
}
END_TEST

START_TEST(built_in_palettes_differ_and_have_16_bands)
{
    const char *names[MAX_CHOICES];
    const AVFrame *ramps[MAX_CHOICES];
    const int count = listed_choices("palette", names);

    ck_assert_int_ge(count, 5);
    for (int i = 0; i < count; i++) {
        int steps_seen = 0;

        ramps[i] = battlebg(text("amp=0:palette=%s", names[i]), gray_ramp(), 0);
        for (ptrdiff_t level = 1; level < 256; level++) {
            const uint8_t *const pixel = ramps[i]->data[0] + 3 * level;
            const bool is_step         = AV_RB24(pixel) != AV_RB24(pixel - 3);

            ck_assert_msg(!is_step || level % 16 == 0, "%s", names[i]);
            steps_seen += is_step;
        }
        /* A flat palette repeats a colour over several bands. */
        ck_assert_msg(steps_seen >= 2, "%s", names[i]);
        for (int j = 0; j < i; j++)
            assert_differ(ramps[i], ramps[j]);
    }
}
END_TEST

static const char *const recolourings[] = {
    "cycle=rotate",
    "cycle=bounce:cycle_range=0-99",
    "palette=ember",
};

START_TEST(an_indexed_picture_changes_its_palette_alone)
{
    const AVFrame *const in = noise(AV_PIX_FMT_PAL8, 70, 20);
    AVFrame *const out      = keep(
             frame_copy(battlebg(text("amp=0:%s", recolourings[_i]), in, 700)));

    assert_differ(out, in);
    memcpy(out->data[1], in->data[1], AVPALETTE_SIZE);
    assert_same(out, in);
}
END_TEST

enum { DARKEST = 200, NONE = -1 };

static const struct {
    int transparent, unused, blank;
    uint32_t alpha;
} blanks[] = {
    { 90, 30, 90, 0 },
    { NONE, 30, 30, 0 },
    { NONE, NONE, DARKEST, 255 },
};

START_TEST(blank_takes_the_least_harmful_entry)
{
    AVFrame *const in       = keep(frame_new(AV_PIX_FMT_PAL8, 256, 1));
    uint32_t *const palette = (uint32_t *)in->data[1];

    for (int i = 0; i < 256; i++) {
        in->data[0][i] = (uint8_t)(i == blanks[_i].unused ? 0 : i);
        palette[i]     = i == DARKEST ? 0xff010101 : 0xff808000 + (uint32_t)i;
        if (i == blanks[_i].transparent)
            palette[i] &= 0xffffff;
    }

    const AVFrame *const out = battlebg("amp=0:edge=blank:size=257x1", in, 0);
    const uint32_t *const shown = (const uint32_t *)out->data[1];

    ck_assert_mem_eq(out->data[0], in->data[0], 256);
    ck_assert_int_eq(out->data[0][256], blanks[_i].blank);
    ck_assert_uint_eq(shown[blanks[_i].blank] >> 24, blanks[_i].alpha);
    for (int i = 0; i < 256; i++)
        ck_assert(i == blanks[_i].blank || shown[i] == palette[i]);
}
END_TEST

START_TEST(each_indexed_frame_brings_its_own_palette)
{
    Graph g = open_graph("battlebg=cycle=rotate", noise(AV_PIX_FMT_PAL8, 9, 9));

    for (int n = 0; n < 4; n++) {
        const AVFrame *const in = noise(AV_PIX_FMT_PAL8, 9, 9);

        assert_model("cycle=rotate", in, 0.7, filter_at(&g, in, 700));
    }
    graph_close(&g);
}
END_TEST

/* How decoders and palettegen lay 16 colours out in 256 entries. */
static const struct {
    int first_copy, copies; /* entries that only repeat the one before */
    uint32_t last;          /* the sixteenth colour */
    uint32_t filling;
} fillings[] = {
    { 16, 240, 0xff0f0f0f, 0xff000000 }, { 16, 240, 0xff000000, 0xff000000 },
    { 16, 240, 0xff0f0f0f, 0 },          { 16, 240, 0xff0f0f0f, 0xff0f0f0f },
    { 5, 240, 0xff0f0f0f, 0xff040404 },
};

START_TEST(sixteen_colours_cycle_whichever_of_them_the_pixels_use)
{
    AVFrame *const in       = keep(frame_new(AV_PIX_FMT_PAL8, 4, 1));
    uint32_t *const palette = (uint32_t *)in->data[1];
    const int first         = fillings[_i].first_copy;
    int place[16];

    for (int i = 0; i < 256; i++)
        palette[i] = fillings[_i].filling;
    for (int i = 0; i < 16; i++) {
        place[i]          = i < first ? i : i + fillings[_i].copies;
        palette[place[i]] = i == 15 ? fillings[_i].last
                            : i     ? 0xff000000 + 0x10101 * (uint32_t)i
                                    : 0xffff0000;
    }
    for (int blink = 0; blink < 2; blink++) {
        in->data[0][1] = (uint8_t)(3 * blink);

        const AVFrame *const out = battlebg("amp=0:cycle=rotate:cycle_speed=1",
                                            in, 1000);
        for (int i = 0; i < 16; i++)
            ck_assert_uint_eq(((const uint32_t *)out->data[1])[place[i]],
                              palette[place[(i + 15) % 16]]);
    }
}
END_TEST

START_TEST(each_frame_brings_its_own_range_and_matrix)
{
    const char *const options = "edge=blank:palette=#ff2000|#00c0ff";
    AVFrame *const in         = noise(AV_PIX_FMT_YUV420P, 70, 20);
    Graph g                   = open_graph(text("battlebg=%s", options), in);

    assert_model(options, in, 0.7, filter_at(&g, in, 700));
    in->colorspace = AVCOL_SPC_BT709;
    assert_model(options, in, 0.7, filter_at(&g, in, 700));
    in->color_range = AVCOL_RANGE_JPEG;
    assert_model(options, in, 0.7, filter_at(&g, in, 700));
    graph_close(&g);
}
END_TEST

/* The signal of SDR's white, of its 50% gray, and of its red, from BT.2408. */
static const struct {
    enum AVColorTransferCharacteristic transfer;
    double white, gray, red[3];
} lights[] = {
    { AVCOL_TRC_SMPTE2084, 0.581, 0.415, { 0.533, 0.327, 0.220 } },
    { AVCOL_TRC_ARIB_STD_B67, 0.750, 0.446, { 0.709, 0.267, 0.130 } },
    { AVCOL_TRC_BT2020_10, 1, 0.5, { 0.823, 0.328, 0.180 } },
    { AVCOL_TRC_LINEAR, 1, 0.189, { 0.627, 0.069, 0.016 } },
};

START_TEST(hdr_is_painted_as_its_sdr_version_would_be)
{
    static const enum AVPixelFormat formats[] = { AV_PIX_FMT_RGB48,
                                                  AV_PIX_FMT_YUV444P10 };
    const bool is_yuv                         = _i % 2;
    const double gray = lights[_i / 2].gray, white = lights[_i / 2].white;
    AVFrame *const in      = keep(frame_new(formats[is_yuv], 2, 1));
    uint16_t *const sample = (uint16_t *)in->data[0];

    in->color_trc       = lights[_i / 2].transfer;
    in->color_primaries = AVCOL_PRI_BT2020;
    for (int i = 0; i < (is_yuv ? 2 : 6); i++) {
        const double level = gray + (i < (is_yuv ? 1 : 3) ? -0.01 : 0.01);

        sample[i] = (uint16_t)(is_yuv ? 64 + 876 * level : 65535 * level);
    }

    const uint16_t *const out =
        (const uint16_t *)battlebg("amp=0:palette=white|red", in, 0)->data[0];
    if (is_yuv) {
        ck_assert_double_eq_tol((out[0] - 64) / 876.0, white, 0.002);
        ck_assert_int_lt(out[1], out[0]);
    }
    for (int c = 0; c < 3 && !is_yuv; c++) {
        ck_assert_double_eq_tol(out[c] / 65535.0, white, 0.002);
        ck_assert_double_eq_tol(out[3 + c] / 65535.0, lights[_i / 2].red[c],
                                0.002);
    }
}
END_TEST

START_TEST(cycling_a_picture_with_no_palette_is_explained)
{
    battlebg("cycle=rotate", noise(AV_PIX_FMT_BGRA, 8, 8), 0);
    assert_logged(AV_LOG_WARNING, "cycle_colors");
    battlebg("cycle=rotate", noise(AV_PIX_FMT_PAL8, 8, 8), 0);
    assert_warnings(0);
    battlebg("cycle=rotate:palette=prism", noise(AV_PIX_FMT_BGRA, 8, 8), 0);
    assert_warnings(0);
}
END_TEST

TEST_GROUP(colours)
{
    add_filter_fixture(tc);
    add_table_test(tc, equal_bands_cycle_as_in_the_worked_examples, steps);
    tcase_add_test(tc, built_in_palettes_differ_and_have_16_bands);
    add_table_test(tc, an_indexed_picture_changes_its_palette_alone,
                   recolourings);
    add_table_test(tc, blank_takes_the_least_harmful_entry, blanks);
    tcase_add_test(tc, each_indexed_frame_brings_its_own_palette);
    add_table_test(tc, sixteen_colours_cycle_whichever_of_them_the_pixels_use,
                   fillings);
    tcase_add_loop_test(tc, hdr_is_painted_as_its_sdr_version_would_be, 0,
                        2 * COUNT(lights));
    tcase_add_test(tc, cycling_a_picture_with_no_palette_is_explained);
    tcase_add_test(tc, each_frame_brings_its_own_range_and_matrix);
}
