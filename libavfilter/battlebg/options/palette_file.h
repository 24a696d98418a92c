/*
 * Palette files, as GIMP, Paint Shop Pro, Paint.NET and others save them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_PALETTE_FILE_H
#define AVFILTER_BATTLEBG_OPTIONS_PALETTE_FILE_H

#include "../base/error.h"
#include "../base/palette.h"

/**
 * Read a .gpl, .pal, .txt or .hex file, which its contents tell apart.
 *
 * @return 0, or -1 with the cause and its line added to error
 */
int ff_bb_parse_palette_file(BBPalette *palette, const uint8_t *file,
                             size_t size, BBError *error);

/** The same by a file's name. @return 0, or an enum BBFailure */
int ff_bb_read_palette_file(BBPalette *palette, const char *path, BBError *error);

#endif /* AVFILTER_BATTLEBG_OPTIONS_PALETTE_FILE_H */
