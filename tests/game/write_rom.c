/*
 * Writes a ROM image of our own artwork, for the docs' commands and the
 * benchmark. All of its 326 backgrounds move.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>
#include <stdlib.h>

#include "fixture/gamefile.h"

int main(int argc, char **argv)
{
    static Game game;

    if (argc != 2) {
        fprintf(stderr, "usage: write_rom FILE\n");
        return EXIT_FAILURE;
    }
    game_calm(&game);

    const GameFile file = game_file(&game, KIND_ROM);
    const bool saved    = game_file_save(&file, argv[1]);

    if (!saved)
        perror(argv[1]);
    free(file.data);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
