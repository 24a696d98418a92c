/*
 * Runs the tests of battlebgsrc, and holds what they share.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "test.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fixture/packer.h"
#include "support/frames.h"
#include "support/log.h"

char rom_path[1024];

void save_file(GameFile file)
{
    ck_assert(game_file_save(&file, rom_path));
    free(file.data);
}

void save_game(const Game *game, FileKind kind)
{
    save_file(game_file(game, kind));
}

const BBBattle *read_battle(const Game *game, int first, int second)
{
    static BBBattle battle;
    const GameFile file = game_file(game, KIND_TRUNCATED);
    const int numbers[] = { first, second };
    BBError error       = { "" };
    BBRom rom;

    if (ff_bb_rom_open(&rom, (BBBytes){ file.data, file.size }, &error) < 0 ||
        ff_bb_battle_read(&battle, &rom, numbers, &error) < 0)
        ck_abort_msg("%s", error.text);
    free(file.data);
    return &battle;
}

int open_source(Graph *g, const char *format, ...)
{
    char options[256], filters[2048];
    va_list args;

    va_start(args, format);
    vsnprintf(options, sizeof(options), format, args);
    va_end(args);
    snprintf(filters, sizeof(filters), "battlebgsrc=rom='%s':%s", rom_path,
             options);
    return graph_open(g, &(GraphSetup){ 0 }, filters);
}

static uint32_t frame_pixel(const AVFrame *frame, int x, int y)
{
    uint32_t argb;

    memcpy(&argb, frame_row(frame, 0, y) + (ptrdiff_t)4 * x, sizeof(argb));
    return argb;
}

int64_t expect_frame(Graph *g, const Model *m, int letterbox)
{
    AVFrame *frame;

    ck_assert_int_eq(graph_pull(g, &frame), 0);
    for (int y = 0; y < frame->height; y++) {
        for (int x = 0; x < frame->width; x++) {
            const uint32_t got    = frame_pixel(frame, x, y);
            const uint32_t wanted = 0xFF000000 |
                                    model_pixel(m, letterbox,
                                                x * 224 / frame->height,
                                                y * 224 / frame->height);

            if (got != wanted)
                ck_abort_msg("tick %d, pixel %d,%d is %08X, not %08X", m->tick,
                             x, y, got, wanted);
        }
    }

    const int64_t pts = frame->pts;
    av_frame_free(&frame);
    return pts;
}

void expect_error(const char *words)
{
    const char *const said = log_ours(AV_LOG_ERROR);

    ck_assert_msg(log_count(AV_LOG_ERROR) == 1 && strstr(said, words),
                  "wanted one error with \"%s\", but got: %s", words, said);
}

int main(int argc, char **argv)
{
    if (argc < 1)
        return EXIT_FAILURE;
    snprintf(rom_path, sizeof(rom_path), "%s scratch.sfc", argv[0]);
    /* Once, rather than in each test's own process. */
    for (int i = 0; i < PICTURE_COUNT; i++)
        packed_picture((Picture)i);

    const int status = run_groups("game");
    remove(rom_path);
    return status;
}
