/*
 * libFuzzer target for the reader of the game's files.
 *
 * Only a few file sizes are valid, the least of them 118 KiB, so an input is
 * not a file but damage to one: settings, then edits to a valid file of our
 * own. The input itself is also tried as a file and as packed data.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <sanitizer/asan_interface.h>
#include <stdlib.h>
#include <string.h>

#include "battlebg/game/compose.h"
#include "battlebg/game/describe.h"
#include "battlebg/game/unpack.h"
#include "game/fixture/gamefile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static GameFile files[KIND_COUNT], pristine[KIND_COUNT];

/* The places that the reader looks at, and how far an edit may be from each. */
static const struct {
    ptrdiff_t offset, reach;
} targets[] = {
    { AT_TITLE, 32 },
    { AT_TILES_LOADER, 8 },
    { AT_MAPS_LOADER, 8 },
    { AT_PALETTES_LOADER, 8 },
    { AT_STOCK_DATA, 0x6000 },
    { AT_STOCK_TILES_TABLE, 32 },
    { AT_STOCK_MAPS_TABLE, 32 },
    { AT_STOCK_PALETTES_TABLE, 32 },
    { AT_BACKGROUNDS, 128 },
    { AT_SCROLLS, 128 },
    { AT_DISTORTIONS, 128 },
    { AT_HACK_TABLES, 0x6000 },
    { AT_BIG_HACK_TABLES, 0x6000 },
};

/* A big-endian number from the input; zeros follow its end. */
static uint64_t next(BBBytes *in, int bytes)
{
    uint64_t value = 0;

    for (int i = 0; i < bytes; i++) {
        value <<= 8;
        if (in->size) {
            value |= *in->data++;
            in->size--;
        }
    }
    return value;
}

/* Applies the edits, or with an original takes them back. */
static void edit(const GameFile *file, BBBytes edits, const GameFile *original)
{
    const size_t nb_targets = sizeof(targets) / sizeof(targets[0]);

    while (edits.size) {
        const size_t target      = next(&edits, 1) % (nb_targets + 1);
        const ptrdiff_t distance = (ptrdiff_t)next(&edits, 2);
        size_t at                = target == nb_targets
                                       ? file->size - 1 - (size_t)distance % 64
                                       : (size_t)(file->bias + targets[target].offset +
                                   distance % targets[target].reach);

        for (uint64_t n = next(&edits, 1) % 32 + 1; n && edits.size; n--) {
            const uint8_t byte = (uint8_t)next(&edits, 1);

            if (at < file->size)
                file->data[at] = original ? original->data[at] : byte;
            at++;
        }
    }
}

static void expect_text(void *opaque, const char *text)
{
    (void)opaque;
    if (!text[0])
        abort();
}

static void play(BBBytes file, BBBytes settings)
{
    static BBBattle battle;
    static BBScreen screen;
    int number[BB_MAX_LAYERS];
    BBError error = { "" };
    BBRom rom;

    for (int i = 0; i < BB_MAX_LAYERS; i++)
        number[i] = (int)(next(&settings, 2) % BB_BACKGROUND_COUNT);
    if (!number[0] && !number[1])
        number[0] = 1;
    if (ff_bb_rom_open(&rom, file, &error) < 0 ||
        ff_bb_battle_read(&battle, &rom, number, &error) < 0) {
        expect_text(NULL, error.text);
        return;
    }

    const int64_t tick    = (int64_t)next(&settings, 7) - ((int64_t)1 << 55);
    const int width       = 1 + (int)next(&settings, 1) % 32;
    const int height      = 1 + (int)next(&settings, 1) % (BB_SCREEN_LINES - 1);
    const unsigned flags  = (unsigned)next(&settings, 1);
    const BBImage picture = { .data[0] = malloc((size_t)width * (size_t)height),
                              .stride[0] = width,
                              .width     = width,
                              .height    = height };

    if (!picture.data[0])
        abort();
    ff_bb_battle_screen(&screen, &battle, tick);
    ff_bb_screen_compose(&picture, &ff_bb_dsp_portable, &battle, &screen);
    free(picture.data[0]);
    if (flags >> 2 == 3) /* rarely: it costs more than all the rest */
        ff_bb_battle_describe(&battle, expect_text, NULL);
}

static void try_raw(BBBytes input)
{
    uint8_t out[2048];
    BBError error = { "" };

    if (ff_bb_unpack(out, sizeof(out), input, &error) < 0)
        expect_text(NULL, error.text);
    play(input, input);
}

static void make_files(void)
{
    static Game game;

    game_calm(&game);
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        files[kind]    = game_file(&game, (FileKind)kind);
        pristine[kind] = game_file(&game, (FileKind)kind);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { SETTINGS_SIZE = 14 };
    BBBytes in = { data, size };

    if (!files[0].data)
        make_files();
    try_raw(in);

    const size_t kind          = next(&in, 1) % KIND_COUNT;
    const GameFile *const file = &files[kind];
    const bool is_cut          = next(&in, 1) == 1;
    const size_t cut           = next(&in, 2) * 512 % file->size * is_cut;
    const size_t kept          = file->size - cut;
    const BBBytes settings     = in;

    next(&in, SETTINGS_SIZE);
    edit(file, in, NULL);
    ASAN_POISON_MEMORY_REGION(file->data + kept, cut);
    play((BBBytes){ file->data, kept }, settings);
    ASAN_UNPOISON_MEMORY_REGION(file->data + kept, cut);
    edit(file, in, &pristine[kind]);
    return 0;
}
