/*
 * Recognises the kinds of file that hold the game's backgrounds, and finds
 * the records and pictures in them. Offsets are those of a US ROM image
 * without a copier header.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <inttypes.h>
#include <stdbool.h>
#include <string.h>

#include "../base/maths.h"
#include "rom.h"

#define STOCK_ROM_SIZE     (3 << 20)
#define ROM_SIZE_UNIT      (32 << 10)
#define COPIER_HEADER_SIZE 512
#define DAT_SIZE           776928
#define TRUNCATED_DAT_SIZE 121056
#define TRUNCATED_ORIGIN   0xA0000

#define MAPPED_BASE    0xC00000 ///< the console address of offset 0
#define ADDRESS_SIZE   4
#define TITLE_OFFSET   0xFFC0
#define COUNTRY_OFFSET 0xFFD9
#define COUNTRY_US     1

static const struct {
    const char *name;
    uint32_t offset;
    int size, count;
} record_tables[] = {
    [BB_RECORDS_BACKGROUND] = { "background", 0xADCA1, 17, BB_BACKGROUND_COUNT },
    [BB_RECORDS_SCROLL]     = { "scroll", 0xAF258, 10, 120 },
    [BB_RECORDS_DISTORTION] = { "distortion", 0xAF708, 17, 135 },
};

static const struct {
    const char *name;
    uint32_t stock_address;
    int stock_count;
    uint32_t loader; ///< offset of the code that holds the table's address
} asset_tables[BB_ASSET_TABLES] = {
    [BB_ASSETS_TILES]    = { "tile", 0xCAD7A1, 103, 0x2D1BA },
    [BB_ASSETS_TILE_MAP] = { "tile map", 0xCAD93D, 103, 0x2D2C1 },
    [BB_ASSETS_PALETTE]  = { "palette", 0xCADAD9, 114, 0x2D3BB },
};

/** What people pass in place of a ROM, by its first bytes. */
static const struct {
    const char *magic, *advice;
} wrappers[] = {
    { "PK\x03\x04", "a zip archive; unpack it first" },
    { "7z\xBC\xAF", "a 7z archive; unpack it first" },
    { "Rar!", "a rar archive; unpack it first" },
    { "\x1F\x8B\x08", "a gzip archive; unpack it first" },
    { "PATCH", "an IPS or EBP patch; apply it to a ROM first" },
    { "BPS1", "a BPS patch; apply it to a ROM first" },
};

static BBBytes skip(BBBytes bytes, size_t n)
{
    return n < bytes.size ? (BBBytes){ bytes.data + n, bytes.size - n }
                          : (BBBytes){ NULL, 0 };
}

static bool starts_with(BBBytes bytes, const char *text)
{
    return bytes.size >= strlen(text) && !memcmp(bytes.data, text, strlen(text));
}

static bool has_us_title(BBBytes image)
{
    return starts_with(skip(image, TITLE_OFFSET), "EARTH BOUND");
}

static bool is_other_region(BBBytes image)
{
    return image.size > COUNTRY_OFFSET &&
           image.data[COUNTRY_OFFSET] != COUNTRY_US &&
           (has_us_title(image) ||
            starts_with(skip(image, TITLE_OFFSET), "MOTHER"));
}

/** The file from a console address on: empty if that is null or outside it. */
static BBBytes at_address(const BBRom *rom, uint32_t address)
{
    const uint32_t offset = address >= MAPPED_BASE ? address - MAPPED_BASE
                                                   : address;

    if (!address || offset < rom->origin)
        return (BBBytes){ NULL, 0 };
    return skip(rom->image, offset - rom->origin);
}

static uint32_t read_address(const uint8_t *low, const uint8_t *high)
{
    return ff_bb_read_word(low) | (uint32_t)ff_bb_read_word(high) << 16;
}

static int fail_outside(BBError *error, const char *what, uint32_t address)
{
    return ff_bb_error(error,
                       "the %s pointer 0x%06" PRIX32 " leads outside the file, "
                       "which is damaged or cut off",
                       what, address);
}

static int open_dat(BBRom *rom, const char *kind, BBBytes image, uint32_t origin)
{
    *rom = (BBRom){ .kind = kind, .image = image, .origin = origin };
    for (int i = 0; i < BB_ASSET_TABLES; i++)
        rom->asset_table[i] = asset_tables[i].stock_address;
    return 0;
}

/* A hack may carry any title, so the title only explains a failure. */
static int open_image(BBRom *rom, const char *kind, BBBytes image, BBError *error)
{
    static const char another_game[] =
        "it is another game's ROM, or no ROM: EarthBound (US) is needed";

    if (is_other_region(image))
        return ff_bb_error(error,
                           "it is another region's ROM (such as Mother 2): "
                           "the US release of EarthBound is needed");
    if (image.size < STOCK_ROM_SIZE && has_us_title(image))
        return ff_bb_error(error,
                           "it is cut off: %zu bytes of a 3 MiB ROM image",
                           image.size);
    if (image.size < STOCK_ROM_SIZE)
        return ff_bb_error(error, "%s", another_game);

    *rom = (BBRom){ .kind = kind, .image = image };
    for (int i = 0; i < BB_ASSET_TABLES; i++) {
        const uint8_t *code = image.data + asset_tables[i].loader;

        rom->asset_table[i] = read_address(code + 1, code + 6);
        if (at_address(rom, rom->asset_table[i]).size)
            continue;
        if (!has_us_title(image))
            return ff_bb_error(error, "%s", another_game);
        return fail_outside(error, "table", rom->asset_table[i]);
    }
    return 0;
}

static int fail_size(BBBytes file, BBError *error)
{
    if (has_us_title(file) || has_us_title(skip(file, COPIER_HEADER_SIZE)))
        return ff_bb_error(error,
                           "it is cut off or has stray bytes: %zu bytes is not "
                           "a multiple of 32 KiB, plus %d if there is a "
                           "copier header",
                           file.size, COPIER_HEADER_SIZE);
    return ff_bb_error(error,
                       "it is cut off or another kind of file: %zu bytes is not "
                       "the size of a ROM image (3, 4 or 6 MiB), of bgs.dat "
                       "(%d) or of its truncated form (%d)",
                       file.size, DAT_SIZE, TRUNCATED_DAT_SIZE);
}

int ff_bb_rom_open(BBRom *rom, BBBytes file, BBError *error)
{
    if (file.size > BB_MAX_ROM_SIZE)
        return ff_bb_error(error, "it is too large: %zu bytes is over 16 MiB",
                           file.size);
    if (!file.size)
        return ff_bb_error(error, "it is empty, or not a regular file");
    for (int i = 0; i < BB_COUNT(wrappers); i++)
        if (starts_with(file, wrappers[i].magic))
            return ff_bb_error(error, "it is %s", wrappers[i].advice);

    if (file.size == DAT_SIZE)
        return open_dat(rom, "bgs.dat", skip(file, COPIER_HEADER_SIZE), 0);
    if (file.size == TRUNCATED_DAT_SIZE)
        return open_dat(rom, "truncated bgs.dat", file, TRUNCATED_ORIGIN);
    /* A title out of place shows a headered image cut to a round size. */
    if (file.size % ROM_SIZE_UNIT == 0 &&
        !has_us_title(skip(file, COPIER_HEADER_SIZE)))
        return open_image(rom, "ROM image", file, error);
    if (file.size % ROM_SIZE_UNIT == COPIER_HEADER_SIZE)
        return open_image(rom, "ROM image with a copier header",
                          skip(file, COPIER_HEADER_SIZE), error);
    return fail_size(file, error);
}

static int fail_number(BBError *error, const char *table, int number, int count)
{
    return ff_bb_error(error, "entry %d is outside the %s table (0 to %d)",
                       number, table, count - 1);
}

const uint8_t *ff_bb_rom_record(const BBRom *rom, BBRecordTable table,
                                int number, BBError *error)
{
    const int count = record_tables[table].count;

    if (number < 0 || number >= count) {
        fail_number(error, record_tables[table].name, number, count);
        return NULL;
    }
    /* Every file that opens is long enough for these tables. */
    return rom->image.data + (record_tables[table].offset - rom->origin) +
           (ptrdiff_t)number * record_tables[table].size;
}

int ff_bb_rom_asset(const BBRom *rom, BBAssetTable table, uint8_t number,
                    BBBytes *asset, BBError *error)
{
    const char *name             = asset_tables[table].name;
    const int stock_count        = asset_tables[table].stock_count;
    const uint32_t entry_address = rom->asset_table[table] +
                                   number * ADDRESS_SIZE;
    const BBBytes entry = at_address(rom, entry_address);
    uint32_t address;

    /* CoilSnake sizes the tables that it moves to fit the hack, and records
     * the count nowhere. */
    if (rom->asset_table[table] == asset_tables[table].stock_address &&
        number >= stock_count)
        return fail_number(error, name, number, stock_count);
    if (entry.size < ADDRESS_SIZE)
        return fail_outside(error, "table", entry_address);
    address = read_address(entry.data, entry.data + 2);
    *asset  = at_address(rom, address);
    return asset->size ? 0 : fail_outside(error, name, address);
}
