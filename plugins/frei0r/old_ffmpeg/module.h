/*
 * The loaded program or library that an address lies in
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_FREI0R_OLD_FFMPEG_MODULE_H
#define BATTLEBG_FREI0R_OLD_FFMPEG_MODULE_H

typedef struct Module {
    char name[256]; ///< of its file, with no folder; empty if unknown
    void *handle;   ///< NULL if its functions cannot be looked up
} Module;

/** To be cast to the function's own type. */
typedef void (*ModuleFunc)(void);

/** The module must stay loaded while the result is in use. */
Module module_at(const void *address);

/** @return the exported function, or NULL */
ModuleFunc module_function(const Module *module, const char *name);

#endif /* BATTLEBG_FREI0R_OLD_FFMPEG_MODULE_H */
