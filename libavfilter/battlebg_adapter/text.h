/*
 * Reading numbers and times, for both filters
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_ADAPTER_TEXT_H
#define AVFILTER_BATTLEBG_ADAPTER_TEXT_H

#include <stdint.h>

#include "libavfilter/battlebg/base/error.h"

typedef struct BBTime {
    double seconds;
    int64_t microseconds; ///< the same, rounded up
} BBTime;

/** @return the value of text if it is nothing but a number, else NAN */
double ff_bb_text_number(const char *text);

/**
 * Read a duration, or a fraction for what microseconds cannot hold: 1001/30.
 *
 * @return 0, or -1 with what is allowed added to error
 */
int ff_bb_text_time(BBTime *time, const char *text, BBError *error);

#endif /* AVFILTER_BATTLEBG_ADAPTER_TEXT_H */
