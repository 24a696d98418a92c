/*
 * What the user has set, and the parameters that follow from it
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_SETTINGS_H
#define AVFILTER_BATTLEBG_OPTIONS_SETTINGS_H

#include "options.h"

/** The number of a palette option that holds a list of colours. */
#define BB_PALETTE_CUSTOM (-1)

/** The variables of expressions. Those from BB_VAR_L on are for expr only. */
enum BBVariable {
    BB_VAR_T,
    BB_VAR_W,
    BB_VAR_H,
    BB_VAR_L,
    BB_VAR_LINES,
    BB_VAR_A,
    BB_VAR_AMP,
    BB_NB_VARS,
};

/** One option's value. */
typedef struct BBValue {
    bool given;
    /** A choice's place in its list, or what an expression came to last. */
    double number;
    int64_t microseconds; ///< of a time, since a double cannot hold them all
    void *list;           ///< a BBPalette or a BBRanges, if one was given
    void *expression;     ///< the host's, if one was given
    char *text;           ///< of the expression, or a path
    unsigned uses;        ///< a bit for each enum BBVariable in the expression
} BBValue;

/** Values that the core has worked out. Those that it has are marked as given. */
typedef struct BBChosen {
    BBValue value[BB_NB_OPTIONS];
    BBPalette palette[BB_MAX_LAYERS]; ///< the lists of those values
} BBChosen;

/** All zero is "nothing set" in a filter. */
typedef struct BBSettings {
    BBValue value[BB_NB_OPTIONS];
    BBChosen chosen; ///< by `random`; a preset wins over it
    BBChosen adapted; ///< to the user's colours and pattern; it wins over a preset
    bool is_source;
    int64_t nb_shuffled; ///< looks that `shuffle` has gone on by; either sign
} BBSettings;

/** A size as the number of its option. */
static inline double ff_bb_size_number(BBSize size)
{
    return size.width * 65536.0 + size.height;
}

static inline BBSize ff_bb_size_of(double number)
{
    return (BBSize){ (int)number >> 16, (int)number & 0xFFFF };
}

/**
 * The number of the random look in force, or 0 for none. `style` and `shuffle`
 * imply 1, and `shuffle` counts on from there.
 */
int ff_bb_settings_look_number(const BBSettings *s);

/** The number that the user gave, else the adapted, the preset's or the chosen one, or NULL. */
const double *ff_bb_settings_stated(const BBSettings *s, int id);

/**
 * The number in force: the stated one, else for a twin what follows from the
 * first layer, else the default.
 */
double ff_bb_settings_number(const BBSettings *s, int id);

/** The given, adapted or chosen value that is in force for an option, or one that is all zero. */
const BBValue *ff_bb_settings_origin(const BBSettings *s, int id);

/** Whether an option is a twin that takes its value from the first layer. */
bool ff_bb_settings_follows(const BBSettings *s, int id);

/** The option whose value is in force for this one: itself, or the one that it follows. */
int ff_bb_settings_source(const BBSettings *s, int id);

/** Whether the layer of an option has type=ecco, with its other units. */
bool ff_bb_settings_is_ecco(const BBSettings *s, int id);

/** Whether a source shows the game's backgrounds, and not layers of its own. */
bool ff_bb_settings_shows_game(const BBSettings *s);

/** Whether either layer takes its motion from the game. */
bool ff_bb_settings_has_motion(const BBSettings *s);

/** Fill params, which then points into s. Waves of the user's are left out. */
void ff_bb_settings_resolve(const BBSettings *s, BBParams *params);

#endif /* AVFILTER_BATTLEBG_OPTIONS_SETTINGS_H */
