/*
 * One option of the core as one control of a panel
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_OBS_CONTROL_H
#define BATTLEBG_OBS_CONTROL_H

#include <obs.h>

#include "battlebg/battlebg.h"

/** In the user's language; a twin has that of its first-layer option. */
const char *control_label(int id);

obs_property_t *control_add(obs_properties_t *group, int id);

/** Make the option's choices the items of its list. */
void control_list_choices(obs_property_t *list, int id);

/** Fit a number's range and unit to the layer's type and the value in force. */
void control_fit(obs_property_t *control, const BBSetting *setting, int id);

#endif /* BATTLEBG_OBS_CONTROL_H */
