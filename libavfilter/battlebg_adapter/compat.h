/*
 * The differences between the FFmpeg trees that we build in
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_ADAPTER_COMPAT_H
#define AVFILTER_BATTLEBG_ADAPTER_COMPAT_H

#include <stdbool.h>

#include "libavfilter/avfilter.h"
#include "libavfilter/battlebg_features.h" /* written by tools/register */
#include "libavfilter/filters.h"
#include "libavfilter/formats.h"
#if !BB_HAVE_FILTER_PADS
#include "libavfilter/internal.h"
#endif

/* A filter's type, and the prefix of its public fields. */
#if BB_HAVE_FF_FILTER
#define BBFilter         FFFilter
#define BB_PUBLIC(field) p.field
#else
#define BBFilter         AVFilter
#define BB_PUBLIC(field) field
#endif

/* The struct that holds a link's frame_rate and frame counts. */
#if BB_HAVE_FILTER_LINK
#define BB_LINK(link) ff_filter_link(link)
#else
#define BB_LINK(link) (link)
#endif

static inline void ff_bb_set_duration(AVFrame *frame, int64_t duration)
{
#if BB_HAVE_FRAME_DURATION
    frame->duration = duration;
#else
    frame->pkt_duration = duration;
#endif
}

static inline int ff_bb_is_interlaced(const AVFrame *frame)
{
#ifdef AV_FRAME_FLAG_INTERLACED
    return !!(frame->flags & AV_FRAME_FLAG_INTERLACED);
#else
    return frame->interlaced_frame;
#endif
}

/** Drop the side data that holds only for the size that a frame had before. */
static inline void ff_bb_forget_size(AVFrame *frame)
{
#if BB_HAVE_SIDE_DATA_PROPS
    av_frame_side_data_remove_by_props(&frame->side_data, &frame->nb_side_data,
                                       AV_SIDE_DATA_PROP_SIZE_DEPENDENT);
#else
    av_frame_remove_side_data(frame, AV_FRAME_DATA_PANSCAN);
    av_frame_remove_side_data(frame, AV_FRAME_DATA_MOTION_VECTORS);
    av_frame_remove_side_data(frame, AV_FRAME_DATA_SPHERICAL);
    av_frame_remove_side_data(frame, AV_FRAME_DATA_REGIONS_OF_INTEREST);
    av_frame_remove_side_data(frame, AV_FRAME_DATA_DETECTION_BBOXES);
#endif
}

static inline int ff_bb_is_premultiplied(av_unused const AVFrame *frame)
{
#if BB_HAVE_LINK_ALPHA_MODE
    return frame->alpha_mode == AVALPHA_MODE_PREMULTIPLIED;
#else
    return 0;
#endif
}

static inline void ff_bb_copy_alpha_mode(av_unused AVFrame *frame,
                                         av_unused const AVFilterLink *link)
{
#if BB_HAVE_LINK_ALPHA_MODE
    frame->alpha_mode = link->alpha_mode;
#endif
}

/* Before FFmpeg 7.0 only frames had colour tags, and nothing negotiated them. */
#if BB_HAVE_LINK_COLORS

/** Whether one end of a link would take a matrix. */
static inline bool ff_bb_takes_matrix(const AVFilterFormatsConfig *end,
                                      enum AVColorSpace matrix)
{
    const AVFilterFormats *const list = end->color_spaces;

    for (unsigned i = 0; list && i < list->nb_formats; i++)
        if (list->formats[i] == (int)matrix)
            return true;
    return !list;
}

static inline bool ff_bb_must_be_full_range(const AVFilterFormatsConfig *end)
{
    const AVFilterFormats *const list = end->color_ranges;

    return list && list->nb_formats == 1 && list->formats[0] == AVCOL_RANGE_JPEG;
}

/** On a link that ends up as RGB, this passes to the next converter's output. */
static inline int ff_bb_offer_matrix(AVFilterContext *ctx,
                                     enum AVColorSpace matrix)
{
    return ff_set_common_color_spaces(ctx,
                                      ff_make_formats_list_singleton(matrix));
}

#define ff_bb_link_matrix(link)             ((link)->colorspace)
#define ff_bb_link_range(link)              ((link)->color_range)
#define ff_bb_set_link_matrix(link, matrix) ((link)->colorspace = (matrix))

#else

#define ff_bb_takes_matrix(end, matrix)     false
#define ff_bb_must_be_full_range(end)       ((void)(end), false)
#define ff_bb_offer_matrix(ctx, matrix)     ((void)(matrix), 0)
#define ff_bb_link_matrix(link)             AVCOL_SPC_UNSPECIFIED
#define ff_bb_link_range(link)              AVCOL_RANGE_UNSPECIFIED
#define ff_bb_set_link_matrix(link, matrix) ((void)0)

#endif /* BB_HAVE_LINK_COLORS */

#endif /* AVFILTER_BATTLEBG_ADAPTER_COMPAT_H */
