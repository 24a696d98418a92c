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

IMPORT(refuse) void page_refuse(const char *line);

static inline void page_say(BB_UNUSED void *opaque, const BBMessage *message)
{
    if (message->level == BB_MESSAGE_REFUSAL)
        page_refuse(message->line);
}

#endif /* BATTLEBG_WEB_BRIDGE_H */
