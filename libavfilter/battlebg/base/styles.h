/*
 * The choices of the option `style`; options/ chooses their looks
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_STYLES_H
#define AVFILTER_BATTLEBG_BASE_STYLES_H

#include "choices.h"

/* clang-format off */
#define BB_STYLES(X, _)                                                        \
    X(_, WALLPAPER, wallpaper, "embossed shapes of one hue",)                  \
    X(_, ANY,       any,       "the number chooses a style too",)              \
    X(_, DUOTONE,   duotone,   "flat shapes in clashing hues",)                \
    X(_, NEON,      neon,      "thin bright lines or sparks on black",)        \
    X(_, PASTEL,    pastel,    "light rainbow bands",)                         \
    X(_, QUIET,     quiet,     "low contrast, to put text or a face on",)      \
    X(_, PORTAL,    portal,    "one large figure that radiates from the middle",) \
    X(_, BOSS,      boss,      "two layers that ghost through each other",)    \
    X(_, ALL,       all,       "as any, but every seventh number is boss",)
enum BBLookStyle { BB_STYLES(BB_CHOICE_ID, BB_LOOK_) };
/* clang-format on */

#endif /* AVFILTER_BATTLEBG_BASE_STYLES_H */
