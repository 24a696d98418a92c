/*
 * The filter's panel, built from the core's table of options
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_OBS_PANEL_H
#define BATTLEBG_OBS_PANEL_H

#include <obs.h>

/** The filter's procedure that sets its time back to 0. */
#define PROC_RESTART "restart"
/** The procedure that gives the time of the frame on show. */
#define PROC_GET_TIME "get_time"

/** @param filter our filter or source, or NULL if OBS asks about the type */
obs_properties_t *panel_create(obs_source_t *filter, bool is_source);

#endif /* BATTLEBG_OBS_PANEL_H */
