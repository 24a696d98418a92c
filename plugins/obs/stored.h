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
 * Saved scenes hold these keys and the core's option names, with choices by name.
 * Only what the user set is stored; the core completes the rest.
 */
#define KEY_RESTART     "restart_on_show"
#define KEY_SOUND       "sound_source"
#define KEY_SENSITIVITY "sound_sensitivity"
#define KEY_SHOW_ALL    "show_all"

/**
 * OBS shares settings between its threads unguarded; our accesses take turns.
 * libobs locks its list of sources before it has us save, so whoever holds this
 * lock must not find, list or release a source: the two would wait for ever.
 */
void stored_lock(void);
void stored_unlock(void);

static inline unsigned stored_features(bool is_source)
{
    return BB_HAS_SIZE | (is_source ? BB_IS_SOURCE : 0);
}

/** Without a style the dice bring any, so no style is shown until one is chosen. */
static inline bool stored_shows_only_given(int id)
{
    return id == BB_OPT_STYLE;
}

/** An instance of the core for OBS's filter or source. say may be NULL. */
BB *stored_create(bool is_source,
                  void (*say)(void *opaque, const BBMessage *message),
                  void *opaque);

/** Replace the options of bb. A value that is blank or refused is not set. */
void stored_read(BB *bb, obs_data_t *data);

/** Make the values in force the defaults, which controls show until moved. */
void stored_show_in_force(BB *bb, obs_data_t *data);

/** Store an option's value in force as the user's own. */
void stored_keep(BB *bb, obs_data_t *data, int id);

#endif /* BATTLEBG_OBS_STORED_H */
