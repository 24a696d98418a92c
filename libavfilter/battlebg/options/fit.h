/*
 * Fitting a look to the user's colours and pattern
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_FIT_H
#define AVFILTER_BATTLEBG_OPTIONS_FIT_H

#include "look.h"

/**
 * State what suits the user's options in a completed look: the palettes of
 * `theme`, the pace of a short palette, and the place of a figure.
 *
 * @param own the layers' options as `random` and the preset alone state them
 */
void ff_bb_look_fit(BBLook *look, const BBValue own[2 * BB_TWIN]);

#endif /* AVFILTER_BATTLEBG_OPTIONS_FIT_H */
