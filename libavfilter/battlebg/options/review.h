/*
 * Checks on settings as a whole
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_REVIEW_H
#define AVFILTER_BATTLEBG_OPTIONS_REVIEW_H

#include "settings.h"

/**
 * Check that a layer's cycle ranges lie within its palette.
 *
 * @param indexed whether the layer's picture has a palette of its own
 * @return 0, or -1 with a whole message added to error
 */
int ff_bb_review_ranges(const BBSettings *s, int layer, bool indexed,
                        BBError *error);

/**
 * For a host that cannot refuse a value: where ff_bb_review_ranges() objects
 * for a true-colour picture, the layer cycles all its colours instead.
 *
 * @param notes gets a line for each such layer
 */
void ff_bb_review_mend_ranges(BBSettings *s, BBError *notes);

/**
 * Why a given option has no effect, as in "it needs type=ecco".
 *
 * @return NULL if it has one, or was not given
 */
const char *ff_bb_review_unused(const BBSettings *s, int id);

#endif /* AVFILTER_BATTLEBG_OPTIONS_REVIEW_H */
