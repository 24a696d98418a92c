/*
 * The flash test of docs/formulas.md, on a sample of its blocks
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_EFFECT_FLASH_H
#define AVFILTER_BATTLEBG_EFFECT_FLASH_H

#include "../base/scene.h"

enum { BB_FLASH_WIDTH = 256, BB_FLASH_HEIGHT = 224 };

/**
 * The tempo nearest to a scene's own at which it does not flash.
 *
 * @param scene of the size above, as ff_bb_effect_prepare() takes it, with whole
 *              pixels and a pattern on each layer. It is used up.
 */
double ff_bb_calm_tempo(BBScene *scene);

#endif /* AVFILTER_BATTLEBG_EFFECT_FLASH_H */
