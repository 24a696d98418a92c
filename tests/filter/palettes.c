/*
 * Palette files, and exact colours that cycle.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "helpers.h"

#define SEA "palette=#102870|#1848a0|#2870c8|#f0e0a0"

static char path[64];

static void save(const char *contents, size_t size, int times)
{
    FILE *file;

    snprintf(path, sizeof(path), "battlebg-%d.GPL", (int)getpid());
    ck_assert_ptr_nonnull(file = fopen(path, "wb"));
    while (times--)
        fwrite(contents, 1, size, file);
    ck_assert_int_eq(fclose(file), 0);
}

/* Saves a file for as long as the filter takes to start. */
static int open_with(Graph *g, const char *contents, size_t size, int times,
                     const char *more)
{
    save(contents, size, times);

    const int ret = graph_open(g, &(GraphSetup){ .in[0].like = gray_ramp() },
                               text("battlebg=palette_file=%s:%s", path, more));
    remove(path);
    return ret;
}

#define FILE_OF(text)          \
    {                          \
        text, sizeof(text) - 1 \
    }
#define WHITE4  "FFFFFFFF\r\nFFFFFFFF\r\nFFFFFFFF\r\nFFFFFFFF\r\n"
#define WHITE20 WHITE4 WHITE4 WHITE4 WHITE4 WHITE4

typedef struct Bytes {
    const char *bytes;
    size_t size;
} Bytes;

static const Bytes seas[] = {
    FILE_OF(
        "GIMP Palette\r\nName: Sea\r\nColumns: 4\r\n# 4\r\n 16  40 112\tNight\r\n 24  72 160\tUntitled\r\n\r\n 40 112 200\t2870c8\r\n240 224 160\tS\xC3\xA1nd\r\n"),
    FILE_OF(
        "GIMP Palette\nChannels: RGBA\n#\n16 40 112 255 a\n24 72 160 255\n40 112 200 255\n240 224 160 255"),
    FILE_OF("JASC-PAL\r0100\r4\r16 40 112\r24 72 160\r40 112 200\r240 224 160\r"),
    FILE_OF(
        ";paint.net Palette File\r\n;Colors: 4\r\nFF102870\r\nFF1848A0\r\nFF2870C8\r\nFFF0E0A0\r\n"),
    FILE_OF("; paint.net\r\nFF102870\r\nFF1848A0\r\nFF2870C8\r\nFFF0E0A0\r\n" WHITE20
                WHITE20 WHITE20 WHITE20 WHITE4 WHITE4 WHITE4),
    FILE_OF("\xEF\xBB\xBF"
            "102870\r\n1848a0\r\n2870c8\r\nf0e0a0\r\n\r\n"),
    FILE_OF("# the sea\n#102870 night\n  #1848A0ff\n0x2870c8 ; sky\nf0e0a0  "),
    FILE_OF("102870ff\n1848a0ff\n2870c8ff\nf0e0a0ff\n"),
    FILE_OF("FF102870\nFF1848A0\nFF2870C8\nFFF0E0A0\n"),
    FILE_OF("; paint.net\n80102870\nFF1848A0\n002870C8\nFFF0E0A0\n"),
    FILE_OF("#10287080\n#1848a0ff\n#2870c800\n#f0e0a0\n"),
    FILE_OF("102870,,\n1848a0;;\n2870c8,Sky\nf0e0a0 gold\n"),
    FILE_OF("\xFF\xFE"
            "1\0"
            "0\0"
            "2\0"
            "8\0"
            "7\0"
            "0\0\n\0"
            "1\0"
            "8\0"
            "4\0"
            "8\0a\0"
            "0\0\n\0"
            "2\0"
            "8\0"
            "7\0"
            "0\0c\0"
            "8\0\n\0f\0"
            "0\0e\0"
            "0\0a\0"
            "0\0"),
};

START_TEST(a_palette_file_is_read_as_its_program_saves_it)
{
    Graph g;

    ck_assert_msg(!open_with(&g, seas[_i].bytes, seas[_i].size, 1, "layers=2"),
                  "%s", log_text());
    assert_same(filter_at(&g, gray_ramp(), 700),
                battlebg(SEA ":layers=2", gray_ramp(), 700));
    graph_close(&g);
}
END_TEST

static const struct {
    const char *contents;
    int times;
    const char *words;
} faults[] = {
    { "", 1, "fewer than 2 colours" },
    { "Dear reader,\n", 1,
      "line 1: 'dear reader,' is not one colour in hex, nor" },
    { "#add a few more\n102870\n1848a0\n", 1,
      "line 1: '#add a few more' may be a colour or a comment" },
    { "Gold\n102870\n1848a0\n", 1, "line 1: 'gold' may be a colour or a title" },
    { "102870\n\nRed tones\n1848a0\n", 1, "line 3: 'red tones' may be" },
    { "102870\n#2870c8;#f0e0a0\n", 1, "line 2: '#2870c8;#f0e0a0' has several" },
    { "#f00 #0f0\n", 2, "line 1: '#f00 #0f0' has several" },
    { "0x102870 0x1848a0\n", 2, "has several" },
    { "ff0000ff\nffff00ff\n", 1,
      "line 1: 'ff0000ff' may have its alpha first or last" },
    { "102870\n1848a080\n", 1, "line 2: '1848a080' may have its alpha" },
    { "#ff102870\n#ff1848a0\n", 1, "line 1: '#ff102870' may have its alpha" },
    { "red blue\n", 2, "has several" },
    { "102870\r\n\r\n#1848a\r\n", 1, "line 3: '#1848a'" },
    { "102870, 1848a0\n102870, 1848a0\n", 1, "line 1" },
    { "102870 1848a0\n102870 1848a0\n", 1, "line 1" },
    { "GIMP Palette\n1 2 3\n4 5 256\n", 1,
      "line 3: '4 5 256' is not three numbers" },
    { "JASC-PAL\n0100\n3\n1 2 3\n4 5 6\n", 1,
      "line 3: it says 3 colours, but has 2" },
    { "102870\n", 257, "line 257: there are over 256" },
    { "; comment\n", 110000, "over 1 MiB" },
};

START_TEST(a_bad_palette_file_is_refused_with_its_cause)
{
    Graph g;

    ck_assert_int_lt(open_with(&g, faults[_i].contents,
                               strlen(faults[_i].contents), faults[_i].times, ""),
                     0);
    assert_logged(AV_LOG_ERROR, path);
    assert_logged(AV_LOG_ERROR, faults[_i].words);
}
END_TEST

static const struct {
    const char *contents, *palette;
} short_forms[] = {
    { "#102870\n#ffffff80\n", "palette=#102870|white" },
    { "# by name\nNavy\ngold ; the sand\n", "palette=navy|gold" },
    { "#f80 orange\n#fff white\n#add\n#bee ; pale\n",
      "palette=#ff8800|#ffffff|#aadddd|#bbeeee" },
};

START_TEST(names_and_three_digits_are_colours_where_they_can_be_nothing_else)
{
    const char *const contents = short_forms[_i].contents;
    Graph g;

    ck_assert_msg(!open_with(&g, contents, strlen(contents), 1, ""), "%s",
                  log_text());
    assert_same(filter_at(&g, gray_ramp(), 700),
                battlebg(short_forms[_i].palette, gray_ramp(), 700));
    graph_close(&g);
}
END_TEST

#define WHITE92 WHITE20 WHITE20 WHITE20 WHITE20 WHITE4 WHITE4 WHITE4

START_TEST(a_white_that_paint_net_counts_is_no_filling)
{
    static const char contents[] =
        ";paint.net Palette File\r\n;Colors: 4\r\nFF102870\r\nFF1848A0\r\nFF2870C8\r\nFFFFFFFF\r\n" WHITE92;
    Graph g;

    ck_assert_msg(!open_with(&g, contents, strlen(contents), 1, ""), "%s",
                  log_text());
    assert_same(filter_at(&g, gray_ramp(), 700),
                battlebg("palette=#102870|#1848a0|#2870c8|white", gray_ramp(),
                         700));
    graph_close(&g);
}
END_TEST

/* How a PNG, a RIFF .pal and Adobe's .ase, .aco and .act begin. */
static const Bytes binaries[] = {
    FILE_OF("\x89PNG\r\n\x1A\n\0\0\0\rIHDR"),
    FILE_OF("RIFF\x20\0\0\0PAL data"),
    FILE_OF("ASEF\0\1\0\0\0\0\0\4"),
    FILE_OF("\0\1\0\4\0\0\x10\x10\x28\x28"),
    FILE_OF("\x10\x28\x70\x18\x48\xA0"),
};

START_TEST(a_binary_palette_is_refused_with_the_kinds_that_are_read)
{
    Graph g;

    ck_assert_int_lt(open_with(&g, binaries[_i].bytes, binaries[_i].size, 1, ""),
                     0);
    assert_logged(AV_LOG_ERROR, "it is not text; save it as a GIMP .gpl");
}
END_TEST

START_TEST(the_second_layers_own_palette_wins_over_the_firsts_file)
{
    Graph g;

    ck_assert_int_eq(open_with(&g, seas->bytes, seas->size, 1,
                               "palette2=#f00|#05f"),
                     0);
    assert_same(filter_at(&g, gray_ramp(), 700),
                battlebg(SEA ":palette2=#ff0000|#0055ff", gray_ramp(), 700));
    graph_close(&g);
}
END_TEST

START_TEST(only_the_exact_colours_cycle)
{
    const AVFrame *const out =
        battlebg("amp=0:cycle_colors=#0a0a0a|#141414|#123456", gray_ramp(), 125);

    assert_warnings(0);
    for (int x = 0; x < 256; x++)
        ck_assert_int_eq(out->data[0][3 * x + 2], x == 10   ? 0x56
                                                  : x == 20 ? 10
                                                            : x);
}
END_TEST

START_TEST(colours_are_found_in_what_ffmpeg_converts_to_yuv)
{
    const AVFrame *const in  = gray_ramp();
    const AVFrame *const got = render(
        "battlebg=palette=#2870c8|#2870c8,scale,format=yuv420p,battlebg=cycle_colors=#2870c8|red",
        in, 125);
    const AVFrame *const want =
        render("battlebg=palette=red|red,scale,format=yuv420p", in, 125);

    for (int p = 0; p < 3; p++)
        ck_assert_int_le(abs(got->data[p][9] - want->data[p][9]), 1);
}
END_TEST

START_TEST(the_verbose_log_lists_an_indexed_pictures_entries)
{
    const AVFrame *const in = noise(AV_PIX_FMT_PAL8, 8, 8);

    battlebg("amp=0", in, 0);
    assert_logged(AV_LOG_VERBOSE,
                  text(" 9=#%06x",
                       ((const uint32_t *)in->data[1])[9] & 0xFFFFFF));
}
END_TEST

TEST_GROUP(palettes)
{
    add_filter_fixture(tc);
    add_table_test(tc, a_palette_file_is_read_as_its_program_saves_it, seas);
    add_table_test(tc, a_bad_palette_file_is_refused_with_its_cause, faults);
    add_table_test(tc,
                   names_and_three_digits_are_colours_where_they_can_be_nothing_else,
                   short_forms);
    tcase_add_test(tc, a_white_that_paint_net_counts_is_no_filling);
    add_table_test(tc, a_binary_palette_is_refused_with_the_kinds_that_are_read,
                   binaries);
    tcase_add_test(tc, the_second_layers_own_palette_wins_over_the_firsts_file);
    tcase_add_test(tc, only_the_exact_colours_cycle);
    tcase_add_test(tc, colours_are_found_in_what_ffmpeg_converts_to_yuv);
    tcase_add_test(tc, the_verbose_log_lists_an_indexed_pictures_entries);
}
