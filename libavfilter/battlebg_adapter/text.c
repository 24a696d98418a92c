/*
 * Reading numbers and times, for both filters
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>

#include "libavutil/avutil.h"
#include "libavutil/eval.h"
#include "libavutil/parseutils.h"

#include "text.h"

double ff_bb_text_number(const char *text)
{
    char *end;
    const double value = av_strtod(text, &end);

    return end == text || *end ? NAN : value;
}

int ff_bb_text_time(BBTime *time, const char *text, BBError *error)
{
    char *end;
    const double numerator = av_strtod(text, &end);

    if (end != text && *end == '/') {
        const double denominator  = ff_bb_text_number(end + 1);
        const double microseconds = ceil(numerator * AV_TIME_BASE / denominator);

        if (fabs(microseconds) < 0x1p63) {
            *time = (BBTime){ numerator / denominator, (int64_t)microseconds };
            return 0;
        }
    } else if (av_parse_time(&time->microseconds, text, 1) >= 0) {
        time->seconds = (double)time->microseconds / AV_TIME_BASE;
        return 0;
    }
    return ff_bb_error(error,
                       "use a finite duration such as 2.5, 200ms, 01:30 or 256/60");
}
