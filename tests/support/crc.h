/*
 * CRC-32 as zlib computes it, in which the game's tables are quoted.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef TESTS_SUPPORT_CRC_H
#define TESTS_SUPPORT_CRC_H

#include <libavutil/crc.h>

static inline uint32_t crc32_of(const void *bytes, size_t size)
{
    return ~av_crc(av_crc_get_table(AV_CRC_32_IEEE_LE), UINT32_MAX, bytes, size);
}

#endif
