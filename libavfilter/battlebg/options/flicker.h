/*
 * How fast a layer flickers, estimated from its options alone
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_FLICKER_H
#define AVFILTER_BATTLEBG_OPTIONS_FLICKER_H

#include "../base/params.h"

/** The turns in a second that the flash test allows. */
#define BB_CALM_FLICKER 6

/**
 * How often in a second the busier parts of a layer turn from getting darker to
 * getting lighter, or back. It counts on strong colours, which a theme may
 * bring, and on a busy photo. The styles use it, so it is frozen with them.
 */
double ff_bb_flicker(const BBLayerParams *p);

#endif /* AVFILTER_BATTLEBG_OPTIONS_FLICKER_H */
