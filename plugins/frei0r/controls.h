/*
 * The plugin's parameters, as projects and command lines store them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_FREI0R_CONTROLS_H
#define BATTLEBG_FREI0R_CONTROLS_H

#include "battlebg/battlebg.h"

#define PLUGIN_AUTHOR "The battlebg project"
#define PLUGIN_SUMMARY \
    "Waves, scrolls and cycles colours like a 16-bit battle scene"

/** The places of the controls that are not an option of the core. */
enum {
    CONTROL_OPTIONS   = 1,
    CONTROL_TIME_UNIT = 2,
    MAX_CONTROLS      = BB_NB_OPTIONS + 2,
};

/** A text that leaves its option unset, as an empty one does. */
#define CONTROL_AUTO "auto"

int control_count(void);

/** @return the enum BBOptionId of the control at a place, or -1 */
int control_option_id(int place);

/**
 * The option at a place, or NULL. A number is stored as its value over its
 * scale, a power of ten. Its digits then survive a host's "%g", and there is no
 * offset, which Kdenlive could not undo.
 */
const BBOption *control_option(int place);

/**
 * The stored number that leaves the option unset. Hosts send every parameter,
 * touched or not, and the default itself must stay free to override a preset.
 * So this lies beside the default, closer than any panel shows.
 */
double control_untouched(const BBOption *option);

/** What a stored number stands for, equal to the same decimal read as text. */
double control_value(const BBOption *option, double stored);

#endif /* BATTLEBG_FREI0R_CONTROLS_H */
