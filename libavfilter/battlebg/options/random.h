/*
 * The look that a number of the option `random` stands for
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_RANDOM_H
#define AVFILTER_BATTLEBG_OPTIONS_RANDOM_H

#include "settings.h"

/** Fill s->chosen for the number that is set, or empty it if that is 0. */
void ff_bb_random_choose(BBSettings *s);

#endif /* AVFILTER_BATTLEBG_OPTIONS_RANDOM_H */
