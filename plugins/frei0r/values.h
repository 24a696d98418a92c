/*
 * What the host has sent for each control, and the options that it makes
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_FREI0R_VALUES_H
#define BATTLEBG_FREI0R_VALUES_H

#include "clock.h"
#include "controls.h"

typedef struct Values {
    double number[MAX_CONTROLS]; ///< as stored
    char *text[MAX_CONTROLS];    ///< NULL until one is sent
    bool changed;                ///< since they were last applied
    bool told[MAX_CONTROLS];     ///< the user has had a hint about the control
} Values;

void values_init(Values *values);
void values_free(Values *values);

/** frei0r has no log, so this writes to the terminal. It suits BBHost.say. */
void values_say(void *opaque, const BBMessage *message);

void values_set_number(Values *values, int place, double stored);

/** Keep a copy. Without memory for it, the old text stays. */
void values_set_text(Values *values, int place, const char *text);

/** Make the values the options of bb, if any has changed. */
void values_apply(Values *values, BB *bb);

enum TimeUnit values_time_unit(Values *values);

#endif /* BATTLEBG_FREI0R_VALUES_H */
