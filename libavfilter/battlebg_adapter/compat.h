/*
 * The differences between the supported FFmpeg series
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_ADAPTER_COMPAT_H
#define AVFILTER_BATTLEBG_ADAPTER_COMPAT_H

#include "libavfilter/avfilter.h"
#include "libavfilter/filters.h"
#include "libavfilter/version.h"

/* A filter's type, and the prefix of its public fields. */
#if LIBAVFILTER_VERSION_MAJOR >= 11
#define BBFilter         FFFilter
#define BB_PUBLIC(field) p.field
#else
#define BBFilter         AVFilter
#define BB_PUBLIC(field) field
#endif

/* The struct that holds a link's frame_rate and frame counts. */
#if LIBAVFILTER_VERSION_MAJOR >= 10
#define BB_LINK(link) ff_filter_link(link)
#else
#define BB_LINK(link) (link)
#endif

static inline void ff_bb_set_duration(AVFrame *frame, int64_t duration)
{
#if LIBAVFILTER_VERSION_MAJOR >= 10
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
#if LIBAVFILTER_VERSION_MAJOR >= 11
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

/**
 * Tag an untagged link with a matrix, and those that follow it. Negotiation came
 * before sizes were known, and a later scale would convert back to no tag.
 */
static inline void ff_bb_tag_links(av_unused AVFilterLink *link,
                                   av_unused enum AVColorSpace matrix)
{
#if LIBAVFILTER_VERSION_MAJOR >= 10
    while (link && link->type == AVMEDIA_TYPE_VIDEO &&
           link->colorspace == AVCOL_SPC_UNSPECIFIED &&
           matrix != AVCOL_SPC_UNSPECIFIED) {
        link->colorspace = matrix;
        link = link->dst->nb_outputs == 1 && link == link->dst->inputs[0]
                   ? link->dst->outputs[0]
                   : NULL;
    }
#endif
}

static inline int ff_bb_is_premultiplied(av_unused const AVFrame *frame)
{
#if LIBAVFILTER_VERSION_MAJOR >= 11
    return frame->alpha_mode == AVALPHA_MODE_PREMULTIPLIED;
#else
    return 0;
#endif
}

/** 5.1's framesync rescales AV_NOPTS_VALUE too, which may add 1 to it. */
static inline int ff_bb_synced_without_pts(const AVFrame *frame)
{
    return frame->pts <= AV_NOPTS_VALUE + 1;
}

/** Whether the timeline disables the filter for a frame of its first input. */
static inline int ff_bb_is_disabled(AVFilterContext *ctx,
                                    av_unused const AVFrame *frame)
{
#if LIBAVFILTER_VERSION_MAJOR < 10
    /* There, is_disabled follows whichever input was read last. */
    if (ctx->nb_inputs > 1)
        return !ff_inlink_evaluate_timeline_at_frame(ctx->inputs[0], frame);
#endif
    return ctx->is_disabled;
}

#endif /* AVFILTER_BATTLEBG_ADAPTER_COMPAT_H */
