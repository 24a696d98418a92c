/*
 * Options written as name=value, in the filter's own units
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_FREI0R_PAIRS_H
#define BATTLEBG_FREI0R_PAIRS_H

#include "battlebg/options/settings.h"

#define SPACES " \t\r\n"

/**
 * Set an option of any kind. A number takes a decimal point or comma, whatever
 * the locale. A bad value changes nothing and adds a line to notes.
 */
void pairs_set(BBSettings *settings, int id, const char *text, BBError *notes);

/** Set each pair of a list such as "type=1:amp=8 palette=red | blue". */
void pairs_parse(BBSettings *settings, const char *list, BBError *notes);

#endif /* BATTLEBG_FREI0R_PAIRS_H */
