/*
 * What the user set, and how presets, twins and defaults complete it
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_SETTINGS_H
#define AVFILTER_BATTLEBG_OPTIONS_SETTINGS_H

#include <stdbool.h>

#include "../base/error.h"
#include "options.h"

/** The value of a palette option that holds a list of colours. */
#define BB_PALETTE_CUSTOM (-1)

/**
 * The value of a BB_KIND_WAVE option is made of these. The wave itself stays
 * with the front end, which puts it in BBLayerParams.
 */
#define BB_WAVE_ACTIVE     1
#define BB_WAVE_USES_AMP   2
#define BB_WAVE_USES_ANGLE 4

/** All zero is "nothing set". It holds no pointers, so it may be copied. */
typedef struct BBSettings {
    bool given[BB_NB_OPTIONS];
    double value[BB_NB_OPTIONS]; ///< of a choice, its place in the list
    BBPalette palette[BB_MAX_LAYERS];
    BBRanges ranges[BB_MAX_LAYERS];
    bool second_picture; ///< the second layer has a picture of its own
} BBSettings;

/**
 * Set a number, an integer, a time, or a choice by its place.
 *
 * @return 0, or -1 with nothing changed and what is allowed added to error
 */
int ff_bb_settings_set_number(BBSettings *s, int id, double value,
                              BBError *error);

/**
 * Set a choice, a palette or ranges from text as people type it.
 *
 * @return as ff_bb_settings_set_number()
 */
int ff_bb_settings_set_text(BBSettings *s, int id, const char *text,
                            BBError *error);

/**
 * The value in force: the given one, else the preset's, else for a twin what
 * follows from the first layer, else the default.
 */
double ff_bb_settings_get(const BBSettings *s, int id);

/** The option whose given value is in force for id (maybe id), or -1. */
int ff_bb_settings_origin(const BBSettings *s, int id);

/** Fill params, which then points into s. Cheap enough for every frame. */
void ff_bb_settings_resolve(const BBSettings *s, BBParams *params);

#endif /* AVFILTER_BATTLEBG_OPTIONS_SETTINGS_H */
