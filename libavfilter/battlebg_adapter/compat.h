/*
 * The differences between the FFmpeg trees that we build in
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_ADAPTER_COMPAT_H
#define AVFILTER_BATTLEBG_ADAPTER_COMPAT_H

#include "libavutil/pixdesc.h"

#include "libavfilter/avfilter.h"
#include "libavfilter/battlebg_features.h" /* written by tools/register */
#include "libavfilter/filters.h"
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

/** The matrix that players take untagged YUV of this size to have. */
static inline enum AVColorSpace ff_bb_guess_matrix(int width, int height)
{
    return width >= 1280 || height > 576 ? AVCOL_SPC_BT709 : AVCOL_SPC_SMPTE170M;
}

/**
 * Tag the first untagged YUV from a link on with a matrix, and the links that
 * follow it. Negotiation came before sizes were known, and a later scale would
 * convert with another matrix than players use.
 */
static inline void ff_bb_tag_links(av_unused AVFilterLink *link,
                                   av_unused enum AVColorSpace matrix)
{
#if BB_HAVE_LINK_COLORS
    for (; link && link->type == AVMEDIA_TYPE_VIDEO;
         link = link->dst->nb_outputs == 1 && link == link->dst->inputs[0]
                    ? link->dst->outputs[0]
                    : NULL) {
        const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(link->format);

        if (desc->nb_components < 3 || desc->flags & AV_PIX_FMT_FLAG_RGB)
            continue;
        if (link->colorspace != AVCOL_SPC_UNSPECIFIED)
            break;
        link->colorspace = matrix;
    }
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

/** Give a frame of a source the colour tags that were negotiated for its link. */
static inline void ff_bb_copy_link_tags(av_unused AVFrame *frame,
                                        av_unused const AVFilterLink *link)
{
#if BB_HAVE_LINK_COLORS
    frame->colorspace  = link->colorspace;
    frame->color_range = link->color_range;
#endif
}

#endif /* AVFILTER_BATTLEBG_ADAPTER_COMPAT_H */
