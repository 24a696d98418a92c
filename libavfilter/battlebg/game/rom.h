/*
 * Recognises the kinds of file that hold the game's backgrounds, and finds
 * the records and pictures in them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_GAME_ROM_H
#define AVFILTER_BATTLEBG_GAME_ROM_H

#include "bytes.h"
#include "../base/error.h"

#define BB_BACKGROUND_COUNT 327
#define BB_MAX_ROM_SIZE     (16 << 20)

/** Tables of fixed-size records, which every kind of file has in one place. */
typedef enum BBRecordTable {
    BB_RECORDS_BACKGROUND,
    BB_RECORDS_SCROLL,
    BB_RECORDS_DISTORTION,
} BBRecordTable;

/** Tables of console addresses, which a hack may have moved and resized. */
typedef enum BBAssetTable {
    BB_ASSETS_TILES,
    BB_ASSETS_TILE_MAP,
    BB_ASSETS_PALETTE,
    BB_ASSET_TABLES,
} BBAssetTable;

/** A view of a file's bytes, which must outlive it. */
typedef struct BBRom {
    const char *kind; ///< for the log: "ROM image", "bgs.dat", ...
    BBBytes image;    ///< the file without its copier header
    uint32_t origin;  ///< offset of image's first byte in a whole ROM
    uint32_t asset_table[BB_ASSET_TABLES]; ///< console addresses
} BBRom;

/**
 * Recognise a file. One over 16 MiB is refused by its size alone, so a mapped
 * file of any size is safe to pass.
 *
 * @return 0, or -1 with what the file is instead in error
 */
int ff_bb_rom_open(BBRom *rom, BBBytes file, BBError *error);

/** @return the whole record, or NULL with the cause in error */
const uint8_t *ff_bb_rom_record(const BBRom *rom, BBRecordTable table,
                                int number, BBError *error);

/**
 * Find an asset. Its length is not stored, so it is given as the rest of the
 * file, at least one byte.
 *
 * @return 0, or -1 with the cause in error
 */
int ff_bb_rom_asset(const BBRom *rom, BBAssetTable table, uint8_t number,
                    BBBytes *asset, BBError *error);

#endif /* AVFILTER_BATTLEBG_GAME_ROM_H */
