/*
 * The web's colour names, for front ends with and without libavutil
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_COLOR_NAMES_H
#define AVFILTER_BATTLEBG_OPTIONS_COLOR_NAMES_H

#include <stdint.h>

/** @return 0xRRGGBB for a name in lower case, or -1 */
int32_t ff_bb_color_by_name(const char *name);

#endif /* AVFILTER_BATTLEBG_OPTIONS_COLOR_NAMES_H */
