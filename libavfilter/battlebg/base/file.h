/*
 * Reading a file that the user names
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_BASE_FILE_H
#define AVFILTER_BATTLEBG_BASE_FILE_H

#include <stdint.h>

#include "error.h"

/**
 * Read a whole regular file, whose name is in UTF-8. A zero byte follows it.
 *
 * @param data the caller frees it; it is NULL after a failure
 * @return 0, or an enum BBFailure; a refusal adds its cause to error
 */
int ff_bb_read_file(uint8_t **data, size_t *size, const char *path,
                    size_t limit, BBError *error);

static inline int ff_bb_refuse_size(BBError *error, size_t limit)
{
    return ff_bb_error(error, "it is too large, at over %zu MiB", limit >> 20);
}

#endif /* AVFILTER_BATTLEBG_BASE_FILE_H */
