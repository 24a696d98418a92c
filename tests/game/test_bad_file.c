/*
 * A bad file gets one error that names the cause, and gives no picture.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "test.h"

#define PATCH(offset, text) (offset), (text), sizeof(text) - 1
#define RECORD(field)       (AT_BACKGROUNDS + 17 * NUMBER + (field))

/* The background under test. It has 16 colours, two ranges and picture 0. */
enum { NUMBER = 10, MIB = 1 << 20 };

static Game game;

static void expect_refusal(const char *cause)
{
    Graph g;

    ck_assert_int_lt(open_source(&g, "layer1=%d", NUMBER), 0);
    expect_error(cause);
    expect_error(rom_path);
}

static const struct {
    FileKind kind;
    ptrdiff_t offset;
    const char *bytes;
    size_t size;
    const char *cause;
} damage[] = {
    { KIND_ROM, PATCH(0, "PK\x03\x04"), "zip archive" },
    { KIND_ROM, PATCH(0, "PATCH"), "apply it to a ROM" },
    { KIND_ROM, PATCH(AT_COUNTRY, "\x02"), "another region" },
    { KIND_HEADERED, PATCH(AT_TITLE, "MOTHER-2             \x31\x02\x0C\x03\x00"),
      "another region" },
    { KIND_ROM, PATCH(AT_MAPS_LOADER + 6, "\xF8"), "table pointer 0xF8D93D" },
    { KIND_ROM, PATCH(AT_STOCK_TILES_TABLE, "\x00\x00\xF0"),
      "tile pointer 0xF00000 leads outside the file" },
    { KIND_DAT, PATCH(AT_STOCK_MAPS_TABLE, "\xFF\xFF\xFF\xFF"),
      "tile map pointer 0xFFFFFFFF leads outside" },
    { KIND_TRUNCATED, PATCH(AT_STOCK_PALETTES_TABLE + 4 * NUMBER, "\xFF\xFF\xC9"),
      "palette pointer 0xC9FFFF leads outside" },
    { KIND_ROM, PATCH(AT_TILES_LOADER + 1, "\xFE\xFF\0\0\0\xEF"),
      "table pointer 0xEFFFFE" },
    { KIND_HACK, PATCH(AT_HACK_TABLES, "\0\0\0\0"), "pointer 0x000000" },
    { KIND_ROM, PATCH(AT_STOCK_PALETTES_TABLE + 4 * NUMBER, "\xE1\xFF\xEF"),
      "palette runs over the end" },
    { KIND_ROM, PATCH(AT_STOCK_TILES_TABLE, "\xF0\xFF\xEF"),
      "runs over the end of the file, in the tiles" },
    { KIND_ROM, PATCH(AT_STOCK_MAPS_TABLE, "\x00\x00\xE0"),
      "runs over its limit of 2048 bytes, in the tile map" },
    { KIND_DAT, PATCH(AT_STOCK_DATA, "\x80\x12\x34"), "refers ahead" },
    { KIND_DAT, PATCH(AT_STOCK_DATA, "\x3F\x00\xFF"), "tile 1 of a set of 1" },
    { KIND_ROM, PATCH(RECORD(0), "\x67"), "103 is outside the tile table" },
    { KIND_DAT, PATCH(RECORD(1), "\x72"), "114 is outside the palette table" },
    { KIND_ROM, PATCH(RECORD(2), "\x03"), "background 10: the depth is 3 bits" },
    { KIND_ROM, PATCH(RECORD(2), "\x08"), "depth is 8 bits" },
    { KIND_ROM, PATCH(RECORD(2), "\x02"), "colour range 1 to 8" },
    { KIND_ROM, PATCH(RECORD(3), "\x04"), "cycle kind is 4" },
    { KIND_ROM, PATCH(RECORD(4), "\x09"), "colour range 9 to 8" },
    { KIND_ROM, PATCH(RECORD(7), "\x10"), "colour range 12 to 16" },
    { KIND_ROM, PATCH(RECORD(12), "\x78"),
      "120 is outside the scroll table (0 to 119), in slot 3" },
    { KIND_ROM, PATCH(RECORD(13), "\x87"),
      "135 is outside the distortion table (0 to 134), in slot 0" },
};

START_TEST(damage_is_named)
{
    game_calm(&game);

    const GameFile file = game_file(&game, damage[_i].kind);
    memcpy(game_file_at(&file, damage[_i].offset), damage[_i].bytes,
           damage[_i].size);
    save_file(file);
    expect_refusal(damage[_i].cause);
}
END_TEST

START_TEST(a_short_tile_map_is_refused)
{
    enum { SPARE = 0x200000 };

    game_calm(&game);

    const GameFile file = game_file(&game, KIND_ROM);
    memcpy(game_file_at(&file, SPARE), (const uint8_t[]){ 0x23, 0, 0xFF }, 3);
    put_address(game_file_at(&file, AT_STOCK_MAPS_TABLE), SPARE);
    save_file(file);
    expect_refusal("tile map ends after 4 of its 2048 bytes");
}
END_TEST

static const struct {
    FileKind kind;
    int size;
    const char *cause;
} resized[] = {
    { KIND_ROM, 0, "empty" },
    { KIND_ROM, 1, "cut off or another kind of file" },
    { KIND_ROM, 2 * MIB, "it is cut off: 2097152 bytes" },
    { KIND_ROM, 3 * MIB - 1, "cut off or has stray bytes" },
    { KIND_HEADERED, 2 * MIB + 512, "it is cut off" },
    { KIND_HEADERED, 2000000, "cut off or has stray bytes" },
    { KIND_HEADERED, 2 * MIB, "cut off" },
    { KIND_HACK, 3 * MIB, "damaged or cut off" },
    { KIND_DAT, 776927, "of bgs.dat (776928)" },
    { KIND_TRUNCATED, 121000, "truncated form (121056)" },
    { KIND_ROM, 16 * MIB + 32768, "over 16 MiB" },
};

START_TEST(a_wrong_size_is_named)
{
    game_calm(&game);
    save_game(&game, resized[_i].kind);
    ck_assert_int_eq(truncate(rom_path, resized[_i].size), 0);
    expect_refusal(resized[_i].cause);
}
END_TEST

START_TEST(another_game_is_named)
{
    const size_t size   = (size_t)(_i ? 4 : 1) * MIB;
    const GameFile file = { malloc(size), size, 0 };

    ck_assert_ptr_nonnull(file.data);
    for (size_t i = 0; i < size; i++)
        file.data[i] = (uint8_t)(i * i >> 3 | 1);
    save_file(file);
    expect_refusal("another game");
}
END_TEST

START_TEST(a_missing_file_is_named)
{
    remove(rom_path);
    expect_refusal("No such file");
}
END_TEST

START_TEST(a_folder_is_named)
{
    Graph g;

    ck_assert_int_lt(graph_open(&g, &(GraphSetup){ 0 },
                                "battlebgsrc=rom=.:layer1=1"),
                     0);
    expect_error("not a regular file");
}
END_TEST

START_TEST(a_pipe_is_refused_without_waiting_for_it)
{
    Graph g;

    unlink(rom_path);
    ck_assert_int_eq(mkfifo(rom_path, 0600), 0);

    const int ret = open_source(&g, "layer1=%d", NUMBER);
    unlink(rom_path);
    ck_assert_int_lt(ret, 0);
    expect_error("not a regular file");
}
END_TEST

/* There are no bytes behind this size, so reading any would crash. */
START_TEST(a_huge_file_is_not_read)
{
    BBError error = { "" };
    BBRom rom;

    ck_assert_int_eq(ff_bb_rom_open(&rom, (BBBytes){ NULL, 16 * MIB + 1 },
                                    &error),
                     -1);
    ck_assert_ptr_nonnull(strstr(error.text, "over 16 MiB"));
}
END_TEST

TEST_GROUP(bad_file)
{
    add_table_test(tc, damage_is_named, damage);
    tcase_add_test(tc, a_short_tile_map_is_refused);
    add_table_test(tc, a_wrong_size_is_named, resized);
    tcase_add_loop_test(tc, another_game_is_named, 0, 2);
    tcase_add_test(tc, a_missing_file_is_named);
    tcase_add_test(tc, a_folder_is_named);
    tcase_add_test(tc, a_pipe_is_refused_without_waiting_for_it);
    tcase_add_test(tc, a_huge_file_is_not_read);
}
