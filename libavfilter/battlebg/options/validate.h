/*
 * Options that do not go together, and options that have no effect
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_VALIDATE_H
#define AVFILTER_BATTLEBG_OPTIONS_VALIDATE_H

#include "../base/error.h"
#include "settings.h"

/**
 * Check that a layer's cycle ranges lie within its palette.
 *
 * @param is_indexed whether the layer's picture has a palette of its own
 * @return 0, or -1 with a whole message added to error
 */
int ff_bb_validate_ranges(const BBSettings *s, int layer, bool is_indexed,
                          BBError *error);

/**
 * Why an option would have no effect, as in "it needs type=ecco".
 *
 * @return NULL if it would have one
 */
const char *ff_bb_idle_reason(const BBSettings *s, const BBParams *params,
                              int id);

#endif /* AVFILTER_BATTLEBG_OPTIONS_VALIDATE_H */
