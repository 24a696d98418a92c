/*
 * What the host has sent for each control, and the settings that it makes
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_FREI0R_VALUES_H
#define BATTLEBG_FREI0R_VALUES_H

#include "battlebg/options/settings.h"
#include "clock.h"
#include "controls.h"

typedef struct Values {
    double number[NB_CONTROLS]; ///< as stored
    char *text[NB_CONTROLS];    ///< NULL until one is sent
} Values;

void values_init(Values *values);
void values_free(Values *values);

/** Keep a copy. Without memory for it, the old text stays. */
void values_set_text(Values *values, int index, const char *text);

/**
 * frei0r cannot refuse a value, so a bad one counts as unset.
 *
 * @param notes gets a line for each value that is bad or has no effect
 */
void values_to_settings(const Values *values, BBSettings *settings,
                        BBError *notes);

/** @param notes gets a line if the value is bad */
enum TimeUnit values_time_unit(const Values *values, BBError *notes);

#endif /* BATTLEBG_FREI0R_VALUES_H */
