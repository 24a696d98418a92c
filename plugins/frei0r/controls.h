/*
 * The plugin's parameters, as projects and command lines store them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_FREI0R_CONTROLS_H
#define BATTLEBG_FREI0R_CONTROLS_H

#include "battlebg/options/options.h"

#define PLUGIN_AUTHOR "The battlebg project"
#define PLUGIN_SUMMARY \
    "Waves, scrolls and cycles colours like a 16-bit battle scene"

/** The places of the controls that are not an option of the core. */
enum {
    CONTROL_OPTIONS   = 1,
    CONTROL_TIME_UNIT = 2,
};

#define NB_CONTROLS 46

/** A text that leaves its option unset, as an empty one does. */
#define CONTROL_AUTO "auto"

/**
 * A number is stored as its value over a power of ten, with no offset, which
 * Kdenlive could not undo. The digits then survive a host's "%g".
 */
typedef struct Control {
    const BBOption *option;
    double scale; ///< the value that 1 stands for; 0 for a text
} Control;

/** Indexed by frei0r's parameter number. */
extern const Control controls[NB_CONTROLS];

/** @return the control's enum BBOptionId, or -1 */
int control_option_id(int index);

/**
 * The stored number that leaves the option unset. Hosts send every parameter,
 * touched or not, and the default itself must stay free to override a preset.
 * So this lies beside the default, closer than any panel shows.
 */
double control_untouched(const Control *control);

/** What a stored number stands for, equal to the same decimal read as text. */
double control_value(const Control *control, double stored);

#endif /* BATTLEBG_FREI0R_CONTROLS_H */
