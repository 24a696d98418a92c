/*
 * The settings as one look: shown as text, pasted, picked or rolled
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_OBS_LOOK_H
#define BATTLEBG_OBS_LOOK_H

#include <obs.h>

#include "battlebg/battlebg.h"

/* Controls that store nothing. */
#define KEY_LOOK   "look"
#define KEY_NUMBER "look_number"

/* These need stored_lock(). Those that change bb leave it to be read again. */

/** Replace the settings by the text in KEY_LOOK, whose faults bb then tells of. */
void look_paste(BB *bb, obs_data_t *data);

/** Replace the settings, which bb holds, by a throw that keeps these enum BBPart. */
void look_roll(BB *bb, obs_data_t *data, unsigned kept);

/** Replace the settings, which bb holds, by those that come of picking a value. */
void look_pick(BB *bb, obs_data_t *data, int id, const char *text);

/** Pick the number that was typed into KEY_NUMBER. @return whether any was */
bool look_take_number(BB *bb, obs_data_t *data);

/** Fill KEY_LOOK and KEY_NUMBER with defaults, which are not saved with the scene. */
void look_show(BB *bb, obs_data_t *data);

#endif /* BATTLEBG_OBS_LOOK_H */
