/*
 * How the studio's C files and the page call each other
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_WEB_BRIDGE_H
#define BATTLEBG_WEB_BRIDGE_H

#include "battlebg/battlebg.h"

/* The page is the only caller of what is exported, so no header declares it. */
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#define EXPORT(name) __attribute__((export_name(#name)))
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name)))

/** What the page's Effect points to. Every exported call about a look takes one. */
typedef struct Instance {
    BB *bb;
    BBFrame frame;
    BBImage picture[BB_MAX_LAYERS], out;
    uint32_t palette[BB_MAX_LAYERS][BB_MAX_COLORS];
    uint64_t nb_placed; ///< the pictures that it has been given so far
} Instance;

#endif /* BATTLEBG_WEB_BRIDGE_H */
