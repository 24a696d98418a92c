/*
 * What an instance holds, for the files that implement battlebg.h
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_API_INSTANCE_H
#define AVFILTER_BATTLEBG_API_INSTANCE_H

#include "../base/buffer.h"
#include "../battlebg.h"
#include "../dsp/dsp.h"
#include "../effect/effect.h"
#include "../effect/shuffle.h"
#include "../options/look.h"

/** A layer's expr, with the variables that hold for a whole frame. */
typedef struct BBUserWave {
    const BBExpressions *expressions;
    void *expression;
    double var[BB_NB_VARS];
    bool is_first;
} BBUserWave;

/** A layer's pattern or resized picture, which is kept while it stays the same. */
typedef struct BBTile {
    BBBuffer memory;
    BBImage image;
    /** As in BBFrame or, for a pattern, a number that stands for all that it is made of. */
    uint64_t picture_id;
    double softness; ///< of a smooth pattern, as in BBLayer
    /** The grays of its levels, or the colours with which shares were last mixed. */
    uint32_t colors[BB_MAX_COLORS];
    BBBuffer shares; ///< of an indexed picture that is reduced
    int method;      ///< by which it was resized
    bool is_opaque;  ///< so is the tile whose levels it holds
} BBTile;

/** The user's copy of the game, and what the options take from it. */
typedef struct BBGame BBGame;

struct BB {
    BBHost host;
    const BBDSP *dsp;

    BBSettings settings;
    int64_t nb_shuffled;           ///< the looks that `shuffle` has gone on by
    int background[BB_MAX_LAYERS]; ///< as in BBDraw
    BBLook look;                   ///< read it through ff_bb_look()
    bool is_resolved;              ///< the look is that of the fields above
    bool is_prepared;              ///< a frame of that look has been prepared
    double tempo;                  ///< at which that frame was shown
    /* The last look that was measured for flashing, and its calm tempo. */
    uint64_t measured;
    double calm_tempo;
    bool is_checked;
    BBLinks links;

    BBScene scene;
    BBRates rates;
    BBUserWave wave[BB_MAX_LAYERS];
    BBTile recolored[BB_MAX_LAYERS], tile[BB_MAX_LAYERS], levels[BB_MAX_LAYERS];
    BBTile pattern[BB_MAX_LAYERS], smooth[BB_MAX_LAYERS];
    bool has_tiles;    ///< the scene's pictures are ready to be drawn
    bool draws_wanted; ///< the scene has the frame's wanted format
    BBGame *game;
    BBBuffer plans, scratch, tile_scratch;
    int max_slices;    ///< that there is scratch for
    size_t slice_size; ///< bytes of scratch for each slice

    BBMelt melt;
    int64_t flat_look; ///< the look whose flat colour that has, or -1

    /* The live clock. */
    bool is_running;
    uint64_t began;
    /** The style, preset and `random` at the last tick, or -1 if no option was set. */
    int64_t live_look;

    /* What the host has been told, so that nothing is said in every frame. */
    uint64_t told[64]; ///< hashes of the latest warnings
    unsigned nb_told;
    BBError told_timing;
    bool told_unusable, told_entries[BB_MAX_LAYERS];
};

/** Note that the look must be worked out again. */
static inline void ff_bb_touch(BB *bb)
{
    bb->is_resolved = bb->is_prepared = false;
}

/* battlebg.c */

/** Give the scene the format, size and pictures of a frame, and memory for its plans. */
int ff_bb_set_up_scene(BB *bb, const BBFrame *frame, BBSize size);

/* calm.c */

/** Whether the user has given a rate or a motion, and so decides how fast a look is. */
bool ff_bb_has_own_pace(const BBSettings *s);

/** Find the tempo nearest to its own at which a look does not flash. It uses the scene up. */
int ff_bb_measure(BB *bb, const BBLook *look, double *tempo);

/** Find the tempo at which the look in force is shown. It may use the scene up. */
int ff_bb_find_tempo(BB *bb, double *tempo);

/* messages.c */

/**
 * Tell the host a message, whose line the format makes. A warning, or a refusal
 * that stops nothing, is said only if it has not been said lately.
 */
BB_PRINTF(3, 4)
void ff_bb_say(BB *bb, BBMessage message, const char *format, ...);

/** The same for a line that is about no one option. */
#define ff_bb_remark(bb, level, ...)                                 \
    ff_bb_say(bb, (BBMessage){ level, BB_REMARK, -1, "", "", NULL }, \
              __VA_ARGS__)

/** Tell that an option, or with -1 a part of a look, is refused. @return BB_REFUSED */
int ff_bb_refuse(BB *bb, enum BBCode code, int id, const char *value,
                 const char *cause);

/** Warn of options that have no effect, or not the one that may be expected. */
void ff_bb_say_surprises(BB *bb);

/** Tell the rates that loop chose for the prepared scene, or else its period. */
void ff_bb_say_timing(BB *bb);

/** Tell the look in full, and an indexed picture's entries. */
void ff_bb_say_details(BB *bb);

/* options.c */

/** The look in force, which is resolved once for each change. */
BBLook *ff_bb_look(BB *bb);

/* needs.c */

BBNeeds ff_bb_needs_of(const BBParams *params);

/* shuffle.c */

/** Put in force the look that shows at a frame's time, and find its melt. */
int ff_bb_shuffle_update(BB *bb, double time);

/* tiles.c */

/** Give the scene a grid of so many lines, or of its rows, and put its tiled layers on it. */
void ff_bb_tiles_lay_grid(BBScene *scene, int lines);

/**
 * Give the scene its format and its grid, and each layer its size and any
 * pattern. Painted tiles become indexed if the frame wants another format.
 */
int ff_bb_tiles_measure(BB *bb, const BBFrame *frame);

/** Apply cycle_colors to the pictures and make tiles of them, unless that is done. */
int ff_bb_tiles_fill(BB *bb, const BBFrame *frame);

void ff_bb_tiles_free(BB *bb);

/* game.c */

/** Read what the options name, or tell why not. On failure the old choice stays. */
int ff_bb_game_check(BB *bb);

void ff_bb_game_close(BB *bb);

/** @return NULL if the layer takes no motion from the game */
const struct BBGameMotion *ff_bb_game_motion(const BB *bb, int layer);

bool ff_bb_game_is_on_show(const BB *bb);

/** Fill a palette with pixels from all over the backgrounds on show. */
void ff_bb_game_sample(const BB *bb, BBPalette *pixels);

/** Make the scene of the backgrounds on show: one tile, which stands still. */
int ff_bb_game_prepare(BB *bb, double time);

#endif /* AVFILTER_BATTLEBG_API_INSTANCE_H */
