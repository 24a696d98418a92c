/*
 * One of the game's backgrounds, read from a file and checked.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "../base/maths.h"
#include "background.h"

#define COLOR_BITS 0x7FFF

/** Byte offsets in a background's record. */
enum {
    FIELD_PICTURE          = 0,
    FIELD_PALETTE          = 1,
    FIELD_DEPTH            = 2,
    FIELD_CYCLE_KIND       = 3,
    FIELD_RANGES           = 4,
    FIELD_CYCLE_TICKS      = 8,
    FIELD_SCROLL_SLOTS     = 9,
    FIELD_DISTORTION_SLOTS = 13,
};

static const struct {
    enum BBCycle cycle;
    int ranges;
} cycle_kinds[] = {
    { BB_CYCLE_NONE, 0 },
    { BB_CYCLE_ROTATE, 1 },
    { BB_CYCLE_ROTATE, 2 },
    { BB_CYCLE_BOUNCE, 1 },
};

static int read_picture(BBBackground *background, const BBRom *rom,
                        uint8_t number, BBError *error)
{
    BBBytes tiles, map;

    if (ff_bb_rom_asset(rom, BB_ASSETS_TILES, number, &tiles, error) < 0 ||
        ff_bb_rom_asset(rom, BB_ASSETS_TILE_MAP, number, &map, error) < 0)
        return -1;
    return ff_bb_tiled_picture(&background->picture, tiles, map,
                               background->depth, error);
}

static int read_palette(BBBackground *background, const BBRom *rom,
                        uint8_t number, BBError *error)
{
    const size_t count = (size_t)1 << background->depth;
    BBBytes palette;

    if (ff_bb_rom_asset(rom, BB_ASSETS_PALETTE, number, &palette, error) < 0)
        return -1;
    if (palette.size < 2 * count)
        return ff_bb_error(error, "the palette runs over the end of the file");
    for (size_t i = 0; i < count; i++)
        background->color[i] = ff_bb_read_word(palette.data + 2 * i) &
                               COLOR_BITS;
    return 0;
}

static int read_cycle(BBBackground *background, const uint8_t *record,
                      BBError *error)
{
    const int colors = 1 << background->depth;
    const int kind   = record[FIELD_CYCLE_KIND];

    if (kind >= BB_COUNT(cycle_kinds))
        return ff_bb_error(error, "the palette cycle kind is %d, not 0 to 3",
                           kind);
    for (int i = 0; i < cycle_kinds[kind].ranges; i++) {
        const BBRange range = { record[FIELD_RANGES + 2 * i],
                                record[FIELD_RANGES + 2 * i + 1], 1 };

        if (range.first > range.last || range.last >= colors)
            return ff_bb_error(error,
                               "the colour range %d to %d is out of bounds: "
                               "it must rise within 0 to %d",
                               range.first, range.last, colors - 1);
        background->ranges.range[i] = range;
    }
    background->cycle       = cycle_kinds[kind].cycle;
    background->cycle_ticks = record[FIELD_CYCLE_TICKS];
    if (background->cycle_ticks)
        background->ranges.count = cycle_kinds[kind].ranges;
    return 0;
}

/** Find the four slots' records, each of which starts with its duration. */
static int read_slots(BBPlaylist *list, const uint8_t *record[BB_SLOTS],
                      const BBRom *rom, BBRecordTable table,
                      const uint8_t *numbers, BBError *error)
{
    bool filled[BB_SLOTS];
    uint16_t duration[BB_SLOTS];

    for (int slot = 0; slot < BB_SLOTS; slot++) {
        record[slot] = ff_bb_rom_record(rom, table, numbers[slot], error);
        if (!record[slot]) {
            ff_bb_error(error, ", in slot %d", slot);
            return -1;
        }
        filled[slot]   = numbers[slot];
        duration[slot] = ff_bb_read_word(record[slot]);
    }
    *list = ff_bb_playlist(filled, duration);
    return 0;
}

static BBVector parse_vector(const uint8_t *p)
{
    return (BBVector){ ff_bb_read_word(p), ff_bb_read_word(p + 2) };
}

static BBRipple parse_ripple(const uint8_t *p)
{
    return (BBRipple){
        .freq  = ff_bb_read_word(p),
        .amp   = ff_bb_read_word(p + 2),
        .phase = p[4],
        .comp  = ff_bb_read_word(p + 5),
    };
}

static BBScroll parse_scroll(const uint8_t *record)
{
    return (BBScroll){
        .velocity     = parse_vector(record + 2),
        .acceleration = parse_vector(record + 6),
    };
}

static BBDistortion parse_distortion(const uint8_t *record)
{
    return (BBDistortion){
        .style = record[2] < BB_STYLES ? (BBStyle)record[2] : BB_STYLE_SHEAR,
        .value = parse_ripple(record + 3),
        .rate  = parse_ripple(record + 10),
    };
}

static int read_motion(BBMotion *motion, const BBRom *rom,
                       const uint8_t *record, BBError *error)
{
    const uint8_t *scroll[BB_SLOTS], *distortion[BB_SLOTS];

    if (read_slots(&motion->scroll_list, scroll, rom, BB_RECORDS_SCROLL,
                   record + FIELD_SCROLL_SLOTS, error) < 0 ||
        read_slots(&motion->distortion_list, distortion, rom,
                   BB_RECORDS_DISTORTION, record + FIELD_DISTORTION_SLOTS,
                   error) < 0)
        return -1;
    for (int slot = 0; slot < BB_SLOTS; slot++) {
        motion->scroll[slot]     = parse_scroll(scroll[slot]);
        motion->distortion[slot] = parse_distortion(distortion[slot]);
    }
    return 0;
}

int ff_bb_background_read(BBBackground *background, const BBRom *rom,
                          int number, BBError *error)
{
    const uint8_t *record = ff_bb_rom_record(rom, BB_RECORDS_BACKGROUND, number,
                                             error);

    if (!record)
        return -1;
    memset(background, 0, sizeof(*background));
    background->number         = number;
    background->depth          = record[FIELD_DEPTH];
    background->halves_refresh = record[FIELD_DISTORTION_SLOTS];
    if (background->depth != 2 && background->depth != 4)
        return ff_bb_error(error, "the depth is %d bits per pixel, not 2 or 4",
                           background->depth);

    if (read_cycle(background, record, error) < 0 ||
        read_motion(&background->motion, rom, record, error) < 0 ||
        read_palette(background, rom, record[FIELD_PALETTE], error) < 0)
        return -1;
    return read_picture(background, rom, record[FIELD_PICTURE], error);
}

void ff_bb_background_colors(const BBBackground *background, int64_t tick,
                             uint16_t color[BB_BACKGROUND_COLORS])
{
    memcpy(color, background->color, sizeof(background->color));
    for (int r = background->ranges.count - 1; r >= 0; r--) {
        const int64_t step = ff_bb_floor_div(tick, background->cycle_ticks);
        const int first    = background->ranges.range[r].first;
        const int count    = background->ranges.range[r].last - first + 1;

        for (int i = 0; i < count; i++) {
            const int j = ff_bb_cycle_source(background->cycle, i, count, step);

            color[first + i] = background->color[first + j];
        }
    }
}
