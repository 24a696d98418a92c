/*
 * The theme's controls: a list, and a colour picker for each of the user's colours
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_OBS_THEME_H
#define BATTLEBG_OBS_THEME_H

#include <obs.h>

#include "battlebg/battlebg.h"

/** Add the pickers, which store nothing of their own, after the theme's list. */
void theme_add_pickers(obs_properties_t *group,
                       obs_property_modified2_t changed, void *opaque);

/* These need stored_lock(), and a bb that holds the settings. */

/** Store the theme with the colours that were picked. @return whether any was */
bool theme_take_picked(BB *bb, obs_data_t *data);

/** Fill the list and the pickers, and show as many as the theme has colours. */
void theme_show(obs_properties_t *props, BB *bb, obs_data_t *data);

#endif /* BATTLEBG_OBS_THEME_H */
