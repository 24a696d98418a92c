/*
 * The look that a number of the option `random` stands for
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_RANDOM_H
#define AVFILTER_BATTLEBG_OPTIONS_RANDOM_H

#include "look.h"

/** State what the look's number chooses in the style that is set. */
void ff_bb_random_choose(BBLook *look, const BBSettings *s);

#endif /* AVFILTER_BATTLEBG_OPTIONS_RANDOM_H */
