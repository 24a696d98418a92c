/*
 * The user's copy of the game: its backgrounds, and their motion
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdlib.h>
#include <string.h>

#include "../base/file.h"
#include "../game/compose.h"
#include "../game/describe.h"
#include "instance.h"

/** How many backgrounds `random` tries before it takes a blank one. */
#define TRIES 100
/** This much more of a tick lets a time that is a tie in exact arithmetic stay one. */
#define TIE_NUDGE 1e-7

_Static_assert(BB_LAST_BACKGROUND == BB_BACKGROUND_COUNT - 1, "see game/rom.h");

/** What the options take from the file. */
typedef struct Selection {
    int shown[BB_MAX_LAYERS], moving[BB_MAX_LAYERS]; ///< background numbers
    BBBattle battle;
    BBGameMotion motion[BB_MAX_LAYERS];
} Selection;

struct BBGame {
    char *path;
    uint8_t *file; ///< a copy, as a hack may be rebuilt while it is on show
    BBRom rom;
    Selection *selection;
    BBScreen screen;
    BBBuffer composed; ///< the pixels of that screen
};

void ff_bb_game_close(BB *bb)
{
    if (bb->game) {
        free(bb->game->path);
        free(bb->game->file);
        free(bb->game->selection);
        free(bb->game->composed.data);
    }
    free(bb->game);
    bb->game = NULL;
}

static int open_rom(BB *bb, const char *path, BBError *error)
{
    BBGame *game;
    size_t size;
    int ret;

    if (bb->game && !strcmp(bb->game->path, path))
        return 0;
    ff_bb_game_close(bb);
    if (!(game = bb->game = calloc(1, sizeof(*game))))
        return BB_NO_MEMORY;
    ret = (game->path = ff_bb_copy_trimmed(path))
              ? ff_bb_read_file(&game->file, &size, path, BB_MAX_ROM_SIZE, error)
              : BB_NO_MEMORY;
    if (ret >= 0)
        ret = ff_bb_rom_open(&game->rom, (BBBytes){ game->file, size }, error);
    if (ret < 0)
        ff_bb_game_close(bb);
    else
        ff_bb_remark(bb, BB_MESSAGE_DETAIL, "%s: %s", path, game->rom.kind);
    return ret;
}

/** Whether under a tenth of a background's pixels differ from the commonest. */
static bool is_blank(const BBBackground *background)
{
    int count[BB_BACKGROUND_COLORS] = { 0 }, most = 0;

    for (int i = 0; i < BB_TILED_SIZE * BB_TILED_SIZE; i++)
        count[background->picture.index[i / BB_TILED_SIZE][i % BB_TILED_SIZE]]++;
    for (int i = 0; i < BB_BACKGROUND_COLORS; i++) {
        int same = 0;

        /* Index 0 is transparent, and shows black. */
        for (int j = 0; j < BB_BACKGROUND_COLORS; j++)
            same += (i ? background->color[i] : 0) ==
                            (j ? background->color[j] : 0)
                        ? count[j]
                        : 0;
        most = BB_MAX(most, same);
    }
    return most > BB_TILED_SIZE * BB_TILED_SIZE * 9 / 10;
}

/** As in the game, only backgrounds of four colours come in twos. */
static void choose_backgrounds(int chosen[BB_MAX_LAYERS], int look,
                               const BBRom *rom, BBBackground *candidate)
{
    uint32_t state = ff_bb_scramble((uint32_t)look);

    for (int i = 0, tries = 0; i < BB_MAX_LAYERS && tries < TRIES; tries++) {
        const int number = 1 + (int)(ff_bb_scramble(state += 0x9E3779B9) %
                                     BB_LAST_BACKGROUND);

        if (ff_bb_background_read(candidate, rom, number, &(BBError){ "" }) < 0 ||
            is_blank(candidate) || (i && candidate->depth != 2))
            continue;
        chosen[i++] = number;
        if (candidate->depth != 2)
            return;
    }
}

static void say_detail(void *bb, const char *line)
{
    ff_bb_remark(bb, BB_MESSAGE_DETAIL, "%s", line);
}

static int read_selection(Selection *next, const BBRom *rom, BBError *error)
{
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        if (ff_bb_battle_read(&next->battle, rom,
                              (const int[]){ next->moving[i], 0 }, error) < 0)
            return BB_REFUSED;
        next->motion[i] = (BBGameMotion){ next->battle.layer[0].motion,
                                          next->battle.sine };
    }
    return ff_bb_battle_read(&next->battle, rom, next->shown, error);
}

/** Make the backgrounds that `random` has chosen a part of the look. */
static void note_chosen(BB *bb, const int chosen[BB_MAX_LAYERS])
{
    if (memcmp(bb->background, chosen, sizeof(bb->background)) != 0)
        ff_bb_touch(bb);
    memcpy(bb->background, chosen, sizeof(bb->background));
}

static int select_backgrounds(BB *bb, int look, BBError *error)
{
    BBGame *const game        = bb->game;
    Selection *next           = calloc(1, sizeof(*next));
    int chosen[BB_MAX_LAYERS] = { 0 }, before[BB_MAX_LAYERS], ret = 0;

    if (!next)
        return BB_NO_MEMORY;
    if (bb->settings.is_source && look &&
        !ff_bb_settings_has_motion(&bb->settings))
        choose_backgrounds(chosen, look, &game->rom, next->battle.layer);
    memcpy(before, bb->background, sizeof(before));
    note_chosen(bb, chosen);
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        next->shown[i]  = (int)ff_bb_look(bb)->value[BB_OPT_LAYER1 + i].number;
        next->moving[i] = bb->look.params.layer[i].motion;
    }

    if ((!game->selection ||
         memcmp(next, game->selection, offsetof(Selection, battle)) != 0) &&
        (ret = read_selection(next, &game->rom, error)) >= 0) {
        Selection *const old = game->selection;

        game->selection = next;
        next            = old;
        if (bb->host.wants_details && game->selection->battle.nb_layers)
            ff_bb_battle_describe(&game->selection->battle, say_detail, bb);
    }
    if (ret < 0)
        note_chosen(bb, before);
    free(next);
    return ret;
}

/** @return BB_REFUSED if the options need a file that they do not name, or the reverse */
static int check_need(BB *bb, const char *path, int look)
{
    const BBSettings *const s = &bb->settings;
    const bool is_forgiving   = bb->host.is_forgiving;
    const bool needs_file     = ff_bb_settings_has_motion(s) ||
                            s->value[BB_OPT_LAYER1].number +
                                    s->value[BB_OPT_LAYER2].number >
                                0;

    if (!path && needs_file)
        ff_bb_say(bb,
                  (BBMessage){ BB_MESSAGE_REFUSAL, BB_NEEDS_ROM, BB_OPT_ROM, "",
                               "", NULL },
                  "No file to read: %s your EarthBound (US) ROM image or bgs.dat%s",
                  is_forgiving ? "choose" : "name",
                  is_forgiving ? " first" : " with rom=FILE");
    else if (path && !needs_file && !look && s->is_source && !is_forgiving)
        ff_bb_remark(
            bb, BB_MESSAGE_REFUSAL,
            "No background to show: choose one with layer1=N, from 1 to %d, and blend in another with layer2=N if you like",
            BB_LAST_BACKGROUND);
    else
        return 0;
    return BB_REFUSED;
}

int ff_bb_game_check(BB *bb)
{
    const char *const path = bb->settings.value[BB_OPT_ROM].text;
    const int look = ff_bb_settings_number(&bb->settings, bb->nb_shuffled);
    BBError why    = { "" };
    int ret        = check_need(bb, path, look);

    if (ret >= 0 && path) {
        if ((ret = open_rom(bb, path, &why)) >= 0)
            ret = select_backgrounds(bb, look, &why);
        if (ret == BB_REFUSED)
            ff_bb_say(bb,
                      (BBMessage){ BB_MESSAGE_REFUSAL, BB_BAD_FILE, BB_OPT_ROM,
                                   path, why.text, NULL },
                      "Cannot use '%s': %s", path, why.text);
    }
    if (!path || (ret < 0 && bb->host.is_forgiving)) {
        ff_bb_game_close(bb);
        note_chosen(bb, (const int[BB_MAX_LAYERS]){ 0 });
    }
    return bb->host.is_forgiving ? 0 : ret;
}

const BBGameMotion *ff_bb_game_motion(const BB *bb, int layer)
{
    const Selection *const selection = bb->game ? bb->game->selection : NULL;

    return selection && selection->moving[layer] ? &selection->motion[layer]
                                                 : NULL;
}

bool ff_bb_game_is_on_show(const BB *bb)
{
    return bb->game && bb->game->selection &&
           bb->game->selection->battle.nb_layers;
}

void ff_bb_game_sample(const BB *bb, BBPalette *pixels)
{
    const BBBattle *const battle = &bb->game->selection->battle;
    BBScreen screen;

    ff_bb_battle_screen(&screen, battle, 0);
    pixels->count = BB_TILED_SIZE;
    for (int y = 0; y < BB_TILED_SIZE; y++) {
        /* An odd step does not fall in with the tiles of 8 pixels. */
        const int x = y * 37 % BB_TILED_SIZE;
        int index   = 0;

        for (int i = battle->nb_layers - 1; i >= 0; i--)
            index = index * BB_SECOND_LAYER_UNIT +
                    battle->layer[i].picture.index[y][x];
        pixels->color[y] = screen.palette[index] & ~BB_ALPHA;
    }
}

/** Whole seconds of start are kept apart, where a double would lose part of a tick. */
static int64_t tick_at(BB *bb, double time)
{
    const int64_t start         = bb->settings.value[BB_OPT_START].microseconds;
    const int64_t whole_seconds = start / 1000000;
    BBRate rate = { .per_second = BB_TICKS_PER_SECOND * bb->look.params.tempo };
    double early = 0, late;

    if (bb->look.params.loop > 0) {
        ff_bb_rate_fit(&rate, bb->look.params.loop);
        time = ff_bb_effect_time(time, bb->look.params.start,
                                 bb->look.params.loop);
    } else if (bb->rates.is_live) {
        time += bb->look.params.start;
    } else {
        early = ff_bb_rate_travel(&rate, (double)whole_seconds);
        time += (double)(start % 1000000) / 1e6;
    }
    late = ff_bb_rates_travel(&bb->rates, 0, BB_RATE_GAME, &rate, time, INFINITY);
    bb->rates.has_rates = true;
    if (bb->look.params.loop == 0)
        late += early - floor(early) + TIE_NUDGE;
    return (int64_t)floor(early) +
           (int64_t)ff_bb_step(fmin(fmax(late, -0x1p62), 0x1p62));
}

int ff_bb_game_prepare(BB *bb, double time)
{
    BBGame *const game           = bb->game;
    const BBBattle *const battle = &game->selection->battle;
    BBScene *const scene         = &bb->scene;
    BBLayer *const layer         = &scene->layer[0];
    const BBSize size            = scene->height < BB_SCREEN_LINES
                                       ? (BBSize){ scene->width, scene->height }
                                       : (BBSize){ BB_TILED_SIZE, BB_SCREEN_LINES };

    if (!ff_bb_reserve(&game->composed, (size_t)size.width * (size_t)size.height))
        return BB_NO_MEMORY;
    ff_bb_battle_screen(&game->screen, battle, tick_at(bb, time));
    for (int i = 0; i < BB_MAX_COLORS; i++)
        game->screen.palette[i] = ff_bb_shuffle_melt(game->screen.palette[i],
                                                     bb->melt);

    scene->params    = (BBParams){ .layers        = 1,
                                   .lines         = BB_SCREEN_LINES,
                                   .letterbox     = bb->look.params.letterbox,
                                   .layer[0].tile = BB_SCREEN_LINES };
    scene->bar_alpha = 0xFF;
    ff_bb_tiles_lay_grid(scene, BB_SCREEN_LINES);
    layer->size       = size;
    layer->edge       = BB_EDGE_WRAP;
    layer->nb_turns   = 0;
    layer->picture_id = 0;
    layer->replaced   = NULL;
    layer->bands      = 0;
    layer->picture    = (BBImage){ .data[0]   = game->composed.data,
                                   .stride[0] = size.width,
                                   .width     = size.width,
                                   .height    = size.height,
                                   .palette   = game->screen.palette };
    ff_bb_screen_compose(&layer->picture, bb->dsp, battle, &game->screen);
    memcpy(layer->colors, game->screen.palette, sizeof(layer->colors));
    for (int y = 0; y < size.height; y++)
        layer->plan[y] = (BBRow){ .y = y };
    bb->has_tiles = bb->is_prepared = true;
    return 0;
}

bool ff_bb_game_layers(const BB *bb, BBGameLayers *layers)
{
    BBBattle *battle;

    if (!ff_bb_game_is_on_show(bb))
        return false;
    battle        = &bb->game->selection->battle;
    layers->count = battle->nb_layers;
    for (int i = 0; i < battle->nb_layers; i++) {
        layers->picture[i] = (BBImage){
            .data[0]   = (uint8_t *)battle->layer[i].picture.index,
            .stride[0] = BB_TILED_SIZE,
            .width     = BB_TILED_SIZE,
            .height    = BB_TILED_SIZE,
            .palette   = bb->game->screen.palette,
        };
        layers->plan[i] = bb->game->screen.plan[i];
    }
    return true;
}
