/*
 * Which pixel formats the manual says are taken with no conversion.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "native.h"

#include <string.h>

int format_count(void)
{
    int count = 0;

    for (const AVPixFmtDescriptor *desc = av_pix_fmt_desc_next(NULL); desc;
         desc                           = av_pix_fmt_desc_next(desc))
        count = av_pix_fmt_desc_get_id(desc) + 1;
    return count;
}

bool is_native(enum AVPixelFormat format)
{
    const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(format);

    if (!desc || !desc->name ||
        (desc->flags & (AV_PIX_FMT_FLAG_HWACCEL | AV_PIX_FMT_FLAG_BITSTREAM |
                        AV_PIX_FMT_FLAG_BAYER)))
        return false;
    if (!desc->log2_chroma_w && !desc->log2_chroma_h)
        return true;
    return (desc->flags & AV_PIX_FMT_FLAG_PLANAR) &&
           !(desc->flags & AV_PIX_FMT_FLAG_BE);
}

static bool shares_bytes(const AVPixFmtDescriptor *desc)
{
    unsigned taken[4] = { 0 };

    for (int c = 0; c < desc->nb_components; c++) {
        const AVComponentDescriptor *const comp = &desc->comp[c];
        const int size       = (comp->shift + comp->depth + 7) / 8;
        const unsigned bytes = ((1U << size) - 1) << comp->offset;

        if (taken[comp->plane] & bytes)
            return true;
        taken[comp->plane] |= bytes;
    }
    return false;
}

Freedom native_freedom(enum AVPixelFormat format)
{
    const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(format);
    const bool indexed                   = format == AV_PIX_FMT_PAL8;
    const bool arithmetic = !(desc->flags & AV_PIX_FMT_FLAG_BE) &&
                            !shares_bytes(desc);
    const bool coloured = desc->nb_components >= 3 &&
                          strncmp(desc->name, "xyz", 3) != 0;

    return (Freedom){
        .arithmetic = arithmetic,
        .palette    = indexed || (arithmetic && coloured),
        .indexed    = indexed,
    };
}
