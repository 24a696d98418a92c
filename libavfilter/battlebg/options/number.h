/*
 * Numbers and times as people type them, whatever the locale
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_OPTIONS_NUMBER_H
#define AVFILTER_BATTLEBG_OPTIONS_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

#include "../base/error.h"

typedef struct BBTime {
    double seconds;
    int64_t microseconds; ///< the same, to a microsecond at any size
} BBTime;

/**
 * Read text that is nothing but a number: 2.5, 1e3, 0x10, 2k or 1M.
 *
 * @param takes_comma whether 2,5 is a number too
 */
bool ff_bb_read_number(double *value, const char *text, bool takes_comma);

/**
 * Read seconds, 200ms, 50us, [HH:]MM:SS or a fraction such as 1001/30.
 *
 * @return 0, or -1 with what is allowed added to error
 */
int ff_bb_read_time(BBTime *time, const char *text, bool takes_comma,
                    BBError *error);

/**
 * Refuse an expression in which letters follow a number, as in 2pi. FFmpeg
 * would take the p for pico, and the result for 0.
 *
 * @return 0, or -1 with the spelling that was probably meant added to error
 */
int ff_bb_refuse_suffixes(const char *text, BBError *error);

/** The fewest digits that read back as the same value. */
void ff_bb_write_number(char text[32], double value);

#endif /* AVFILTER_BATTLEBG_OPTIONS_NUMBER_H */
