/*
 * Options that do not go together, and options that have no effect
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_VALIDATE_H
#define AVFILTER_BATTLEBG_OPTIONS_VALIDATE_H

#include "look.h"

/**
 * Find a cycle range of the user's that reaches past a layer's palette.
 *
 * @param is_indexed whether the layer's picture has a palette of its own
 * @return NULL, or the range, with the cause added to error
 */
const BBRange *ff_bb_overlong_range(const BBLook *look, int layer,
                                    bool is_indexed, BBError *error);

/**
 * Why an option would have no effect, as in "it needs type=ecco".
 *
 * @return NULL if it would have one
 */
const char *ff_bb_idle_reason(const BBLook *look, int id);

#endif /* AVFILTER_BATTLEBG_OPTIONS_VALIDATE_H */
