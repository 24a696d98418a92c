/*
 * The battlebg filter's state, and what the files of the adapter share
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_ADAPTER_FILTER_H
#define AVFILTER_BATTLEBG_ADAPTER_FILTER_H

#include "libavfilter/avfilter.h"
#include "libavfilter/battlebg/battlebg.h"

/** An input's latest frame, which stands in until the next one is due. */
typedef struct BBHeld {
    AVFrame *frame;
    uint64_t id; ///< as in BBFrame
    double time; ///< of the frame, in seconds, or NAN
    double end;  ///< of the input, in seconds, or infinity until it ends
} BBHeld;

/** It serves battlebg, and battlebgsrc, which has no inputs. */
typedef struct BattleBGContext {
    const AVClass *class;
    char *text[BB_NB_OPTIONS]; ///< as typed; NULL if not given
    int width, height;         ///< 0 for the input's
    int nb_inputs;
    char *rate_text, *duration_text;

    BB *bb;
    bool paints; ///< it has had a palette, so its frames must name their matrix
    bool told_no_pts;
    BBHeld held[BB_MAX_LAYERS];

    AVRational rate; ///< 0 if the first input sets the pace
    double duration; ///< in seconds; negative is endless
    int64_t first_pts, nb_frames;
} BattleBGContext;

/* table.c */

extern const AVClass ff_battlebg_class, ff_battlebgsrc_class;

/* common.c */

/** Make the core's instance, and give it the options. */
int ff_bb_filter_init(AVFilterContext *ctx, unsigned features);
void ff_bb_filter_uninit(AVFilterContext *ctx);

/** Check the options against what is known of the links. */
int ff_bb_filter_check(AVFilterContext *ctx);

int ff_bb_filter_command(AVFilterContext *ctx, const char *cmd, const char *arg,
                         char *res, int res_len, int flags);

/** Draw the prepared scene on the filter's threads. */
void ff_bb_filter_draw(AVFilterContext *ctx, const AVFrame *out, bool in_place);

/* pace.c */

/** Read rate and duration. A source has a rate even if neither is given. */
int ff_bb_pace_init(AVFilterContext *ctx, bool is_source);

/** Give the output link the rate, if there is one. */
void ff_bb_pace_config(AVFilterLink *outlink);

/** Whether the next frame at the rate would lie past the duration. */
bool ff_bb_pace_is_over(const BattleBGContext *s);

/** The time of an input's next frame, counted on from the last if it has none. */
double ff_bb_pace_time(AVFilterContext *ctx, int input, const AVFrame *frame);

/**
 * Hold an input's latest frame at a time, or its first if that comes later.
 *
 * @return 1, 0 if more input must arrive first, or an error
 */
int ff_bb_pace_catch_up(AVFilterContext *ctx, int input, double time);

/** Whether `enable` leaves an output frame alone. */
bool ff_bb_pace_is_disabled(AVFilterContext *ctx, double time);

/* host.c */

/** What a filter lends to the core: its log, and FFmpeg's expressions. */
BBHost ff_bb_host(AVFilterContext *ctx, unsigned features);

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
