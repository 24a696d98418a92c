/*
 * Adapting a look to the user's colours and pattern
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_ADAPT_H
#define AVFILTER_BATTLEBG_OPTIONS_ADAPT_H

#include "settings.h"

/**
 * Fill s->adapted: the palettes of `theme`, rates that are slow enough for a
 * short palette, and the place of a figure. Call it whenever a value or
 * s->chosen has changed.
 */
void ff_bb_settings_adapt(BBSettings *s);

#endif /* AVFILTER_BATTLEBG_OPTIONS_ADAPT_H */
