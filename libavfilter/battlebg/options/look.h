/*
 * What the user has set, and the look that follows from it
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_LOOK_H
#define AVFILTER_BATTLEBG_OPTIONS_LOOK_H

#include "value.h"

/** All zero is "nothing set" in a filter. It owns its values' lists and texts. */
typedef struct BBSettings {
    BBValue value[BB_NB_OPTIONS];
    bool is_source;
    int nb_pictures; ///< as in BBLinks
} BBSettings;

/** What `random` stands for at one time. */
typedef struct BBDraw {
    int number; ///< 0 for no random look
    /** If the first is not 0, the game's backgrounds that it has chosen. */
    int background[BB_MAX_LAYERS];
} BBDraw;

/** It points into itself and into the settings, so it must not be copied. */
typedef struct BBLook {
    bool is_source;
    int number;
    enum BBLookStyle style; ///< that the number drew from, which is never `any` or `all`
    BBValue stated[BB_NB_OPTIONS]; ///< by the origin that wins, if any does
    BBValue value[BB_NB_OPTIONS]; ///< in force, with twins and defaults filled in
    BBParams params;              ///< the same, but for the user's own waves
    BBPalette chosen[BB_MAX_LAYERS], themed[BB_MAX_LAYERS]; ///< lists of values
    BBRanges marks[BB_MAX_LAYERS]; ///< the lists of values of BB_ROLE_MARKS
    enum BBLookStyle themed_as[BB_MAX_LAYERS]; ///< that the theme keeps, or `wallpaper`
} BBLook;

/**
 * The number of the random look, or 0 for none. `style` and `shuffle` imply 1.
 *
 * @param nb_shuffled the looks that `shuffle` has gone on by
 */
int ff_bb_settings_number(const BBSettings *s, int64_t nb_shuffled);

/** Whether either layer takes its motion from the game. */
bool ff_bb_settings_has_motion(const BBSettings *s);

/** Work out every option's value and origin. Precedence is coded only here. */
void ff_bb_look_resolve(BBLook *look, const BBSettings *s, BBDraw draw);

/** Work out the values and params again, after a stated number has changed. */
void ff_bb_look_complete(BBLook *look);

/** Whether the layer of an option has type=ecco, with its other units. */
bool ff_bb_look_is_ecco(const BBLook *look, int id);

/** Whether a source shows the game's backgrounds, and not layers of its own. */
static inline bool ff_bb_look_shows_game(const BBLook *look)
{
    return look->params.layer1 || look->params.layer2;
}

#endif /* AVFILTER_BATTLEBG_OPTIONS_LOOK_H */
