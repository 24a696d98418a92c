/*
 * Which pixel formats the manual says are taken with no conversion.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_FILTER_NATIVE_H
#define TESTS_FILTER_NATIVE_H

#include <libavutil/pixdesc.h>

#include "support/options.h"

/* Formats are numbered from 0 up to this, in the FFmpeg that is linked. */
int format_count(void);

bool is_native(enum AVPixelFormat format);

/* The options with which a native format stays so. */
Freedom native_freedom(enum AVPixelFormat format);

#endif
