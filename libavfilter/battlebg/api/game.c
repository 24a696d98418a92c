/*
 * The game's own backgrounds, from the user's copy
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>

#include "../battlebg.h"
#include "../game/describe.h"
#include "../game/draw.h"

_Static_assert(BB_LAST_BACKGROUND == BB_BACKGROUND_COUNT - 1, "see game/rom.h");

struct BBGame {
    BBHost host;
    BBRom rom;
    BBBattle *battle;
    BBCanvas canvas;
    BBScreen screen;
    uint8_t image[]; ///< the bytes that rom views
};

static void say(void *opaque, const char *line)
{
    const BBHost *const host = opaque;

    host->say(host->opaque, BB_MESSAGE_DETAIL, line);
}

/* The bytes are copied, as a hack may be rebuilt while it is on show. */
int ff_bb_game_open(BBGame **game, const BBHost *host, const uint8_t *file,
                    size_t size, BBError *error)
{
    BBRom rom;

    if (ff_bb_rom_open(&rom, (BBBytes){ file, size }, error) < 0)
        return BB_REFUSED;
    if (!(*game = calloc(1, sizeof(**game) + rom.image.size)))
        return BB_NO_MEMORY;
    rom.image.data = memcpy((*game)->image, rom.image.data, rom.image.size);
    (*game)->host  = *host;
    (*game)->rom   = rom;
    say(&(*game)->host, rom.kind);
    return 0;
}

void ff_bb_game_close(BBGame *game)
{
    if (game)
        free(game->battle);
    free(game);
}

int ff_bb_game_show(BBGame *game, const int number[BB_MAX_LAYERS],
                    bool describe, BBError *error)
{
    BBBattle *const battle = malloc(sizeof(*battle));

    if (!battle)
        return BB_NO_MEMORY;
    if (ff_bb_battle_read(battle, &game->rom, number, error) < 0) {
        free(battle);
        return BB_REFUSED;
    }
    free(game->battle);
    game->battle = battle;
    if (describe)
        ff_bb_battle_describe(battle, say, &game->host);
    return 0;
}

void ff_bb_game_draw(BBGame *game, const BBImage *out, int letterbox,
                     int64_t tick)
{
    if (game->canvas.width != out->width || game->canvas.height != out->height)
        ff_bb_canvas_init(&game->canvas,
                          ff_bb_dsp_select(game->host.instructions), out->width,
                          out->height);
    ff_bb_battle_screen(&game->screen, game->battle,
                        (enum BBLetterbox)letterbox, tick);
    ff_bb_canvas_draw(&game->canvas, out->data[0], out->stride[0], game->battle,
                      &game->screen);
}
