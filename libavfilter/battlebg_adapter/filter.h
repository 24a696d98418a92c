/*
 * The battlebg filter's state, and what the files of the adapter share
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_ADAPTER_FILTER_H
#define AVFILTER_BATTLEBG_ADAPTER_FILTER_H

#include "libavfilter/avfilter.h"
#include "libavfilter/battlebg/battlebg.h"
#include "libavfilter/framesync.h"

typedef struct BattleBGContext {
    const AVClass *class;
    char *text[BB_NB_OPTIONS]; ///< as typed; NULL if not given
    int width, height;         ///< 0 for the input's
    int nb_inputs;

    BB *bb;
    bool paints; ///< it has had a palette, so its frames must name their matrix
    FFFrameSync fs;
    double last_time; ///< of the previous frame, or NAN
    bool told_no_pts;
} BattleBGContext;

/* table.c */

extern const AVClass ff_battlebg_class;

/* host.c */

/** What a filter lends to the core: its log, and FFmpeg's expressions. */
BBHost ff_bb_host(AVFilterContext *ctx);

static inline int ff_bb_averror(int failure)
{
    return failure == BB_NO_MEMORY ? AVERROR(ENOMEM)
           : failure < 0           ? AVERROR(EINVAL)
                                   : 0;
}

/* formats.c */

int ff_bb_formats_query(AVFilterContext *ctx);

/** What is known so far of the formats on a filter's links. */
BBLinks ff_bb_formats_links(const AVFilterContext *ctx);

/**
 * The matrix to paint a picture with, and to tag it with: the one that it has,
 * or for untagged YUV the one that players guess from its size.
 */
enum AVColorSpace ff_bb_formats_matrix(enum AVPixelFormat pix_fmt,
                                       enum AVColorSpace tag, int width,
                                       int height);

/** Describe a pixel format that we take, with the colour tags of a frame. */
void ff_bb_formats_describe(BBFormat *format, enum AVPixelFormat pix_fmt,
                            const AVFrame *tags);

BBImage ff_bb_image_of(const AVFrame *frame);

#endif /* AVFILTER_BATTLEBG_ADAPTER_FILTER_H */
