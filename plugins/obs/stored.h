/*
 * A filter's settings as OBS stores them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_OBS_STORED_H
#define BATTLEBG_OBS_STORED_H

#include <obs.h>

#include "battlebg/battlebg.h"

/*
 * Saved scenes hold this key and the core's option names, with choices by name.
 * Only what the user set is stored; the core completes the rest.
 */
#define KEY_RESTART "restart_on_show"

/** OBS shares settings between its threads unguarded; our accesses take turns. */
void stored_lock(void);
void stored_unlock(void);

/** An instance of the core for OBS. say may be NULL. */
BB *stored_create(void (*say)(void *opaque, enum BBMessage kind,
                              const char *line),
                  void *opaque);

/** Whether OBS has an option at all. */
bool stored_has(int id);

/** Replace the options of bb. A value that is blank or refused is not set. */
void stored_read(BB *bb, obs_data_t *data);

/** Make the values in force the defaults, which controls show until moved. */
void stored_show_in_force(const BB *bb, obs_data_t *data);

/** Store an option's value in force as the user's own. */
void stored_keep(const BB *bb, obs_data_t *data, int id);

#endif /* BATTLEBG_OBS_STORED_H */
