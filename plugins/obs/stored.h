/*
 * A filter's settings as OBS stores them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_OBS_STORED_H
#define BATTLEBG_OBS_STORED_H

#include <obs.h>

#include "battlebg/options/settings.h"

/*
 * Saved scenes hold these keys and the core's option names, with choices by
 * name. Only what the user set is stored; the core completes the rest.
 */
#define KEY_SIZE    "size"
#define KEY_RESTART "restart_on_show"

typedef struct Stored {
    BBSettings settings;
    int width, height; ///< of the output; 0 for the source's
    bool restart_on_show;
    BBError error; ///< names a value that was left out, or is ""
} Stored;

/** OBS shares settings between its threads unguarded; our accesses take turns. */
void stored_lock(void);
void stored_unlock(void);

/** A value that is blank, or not allowed, counts as not set. */
void stored_read(Stored *stored, obs_data_t *data);

/** Make the values in force the defaults, which controls show until moved. */
void stored_show_in_force(const Stored *stored, obs_data_t *data);

/** Store an option's value in force as the user's own. */
void stored_keep(const Stored *stored, obs_data_t *data, int id);

#endif /* BATTLEBG_OBS_STORED_H */
