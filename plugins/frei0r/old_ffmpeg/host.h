/*
 * Finding out where the calling host departs from the frei0r specification
 *
 * This folder mends faults of FFmpeg up to 7.1.5, and of nothing else. It can go
 * when no supported system ships such an FFmpeg; Debian 13 and Ubuntu 24.04 do.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef BATTLEBG_FREI0R_OLD_FFMPEG_HOST_H
#define BATTLEBG_FREI0R_OLD_FFMPEG_HOST_H

#include <stdint.h>

#include "../clock.h"

typedef struct Host {
    enum TimeUnit time_unit;
    int row_pixels; ///< from the start of one row to the next
} Host;

/**
 * Some FFmpeg releases pass milliseconds, and some pad rows. The library's
 * version does not tell which (7.1.5 and 7.1.6 share one and differ), so a
 * libavfilter is asked: it runs two known frames through a second instance.
 *
 * @param caller an address in the code that is constructing an instance
 */
Host host_examine(const void *caller, int width);

/** @return whether the frame is one of those two, and needs no drawing */
bool host_take_test_frame(double time, const uint32_t *pixels);

#endif /* BATTLEBG_FREI0R_OLD_FFMPEG_HOST_H */
