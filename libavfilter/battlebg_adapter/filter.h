/*
 * The battlebg filter's state, and what the files of the adapter share
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_ADAPTER_FILTER_H
#define AVFILTER_BATTLEBG_ADAPTER_FILTER_H

#include "libavutil/pixdesc.h"

#include "libavfilter/avfilter.h"
#include "libavfilter/battlebg/battlebg.h"

/** An input's latest frame, which stands in until the next one is due. */
typedef struct BBHeld {
    AVFrame *frame;
    uint64_t id; ///< as in BBFrame
    double time; ///< of the frame, in seconds, or NAN
    double end;  ///< of the input, in seconds, or infinity until it ends
    /** By how many seconds a frame may lie after the time at which it is shown. */
    double lead;
    int64_t taken_for; ///< the number of the output frame that first showed it
} BBHeld;

/** For frames that are drawn in the input's format, where the output has another. */
typedef struct BBConverter {
    AVFrame *drawn;
    struct SwsContext *sws;
} BBConverter;

/** It serves battlebg, and battlebgsrc, which has no inputs. */
typedef struct BattleBGContext {
    const AVClass *class;
    char *text[BB_NB_OPTIONS]; ///< as typed; NULL if not given
    int width, height;         ///< 0 for the input's
    int nb_inputs;
    char *rate_text, *duration_text;

    BB *bb;
    bool has_waited; ///< for a round of negotiation
    bool paints; ///< it has had a palette, so the matrix of its frames matters
    bool repaints; ///< no colour of an input is left in a frame that is filtered
    bool yields; ///< it offered no matrix, since footage would have been converted
    bool told_no_pts, told_no_second;
    BBHeld held[BB_MAX_LAYERS];
    BBConverter converter;

    AVRational rate; ///< 0 if the first input sets the pace
    double duration; ///< in seconds; negative is endless
    int64_t first_pts, nb_frames;
} BattleBGContext;

/** The link before this one, by way of its filter's first input, or NULL. */
static inline AVFilterLink *ff_bb_link_before(const AVFilterLink *link)
{
    return link->src->nb_inputs ? link->src->inputs[0] : NULL;
}

/** The video link after this one, by way of its filter's first output, or NULL. */
static inline AVFilterLink *ff_bb_link_after(const AVFilterLink *link)
{
    AVFilterLink *const next = link->dst->nb_outputs ? link->dst->outputs[0]
                                                     : NULL;

    return next && next->type == AVMEDIA_TYPE_VIDEO ? next : NULL;
}

/** Whether any video link of a graph passes a test. */
static inline bool ff_bb_any_link(const AVFilterGraph *graph,
                                  bool (*test)(const AVFilterLink *link))
{
    for (unsigned i = 0; i < graph->nb_filters; i++) {
        const AVFilterContext *const filter = graph->filters[i];

        for (unsigned j = 0; j < filter->nb_outputs; j++)
            if (filter->outputs[j]->type == AVMEDIA_TYPE_VIDEO &&
                test(filter->outputs[j]))
                return true;
    }
    return false;
}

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

/** Give the output link the rate, if there is one. The inputs must have theirs. */
void ff_bb_pace_config(AVFilterLink *outlink);

/** Whether the next frame at the rate would lie past the duration. */
bool ff_bb_pace_is_over(const BattleBGContext *s);

/** The latest time of an input that the output frame at a time may show. */
double ff_bb_pace_reach(AVFilterContext *ctx, int input, double time);

/** The time of an input's next frame, counted on from the last if it has none. */
double ff_bb_pace_time(AVFilterContext *ctx, int input, const AVFrame *frame);

/**
 * Hold the frame that an input shows at an output frame's time: its latest, or
 * its first if that comes later.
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

/** Negotiate the formats and colours of the filter, or of the source. */
int ff_bb_formats_query(AVFilterContext *ctx);

/** What is known so far of the formats on a filter's links. */
BBLinks ff_bb_formats_links(const AVFilterContext *ctx);

/* colors.c */

/** Offer BT.709 on the links of a source or a painting filter, unless footage could suffer. */
int ff_bb_colors_query(AVFilterContext *ctx);

/**
 * Name the matrix of an untagged frame that is to be painted, if no later filter
 * would convert it for that.
 *
 * @return the matrix to paint the frame with
 */
enum AVColorSpace ff_bb_colors_tag(const AVFilterContext *ctx, AVFrame *frame);

/**
 * Name the primaries and transfer of YUV that is all our paint and has a matrix.
 * Browsers ignore a matrix that stands alone, and guess one from the size.
 */
void ff_bb_colors_complete_tags(AVFrame *frame);

/**
 * Have the converter that follows our painted RGB make BT.709, where footage kept
 * us from offering it and the result is HD. All links must have their sizes.
 */
int ff_bb_colors_guide_converter(const AVFilterContext *ctx);

/* convert.c, which exists with CONFIG_SCALE_FILTER */

/** Draw the prepared scene in the format of in, and convert it to out. */
int ff_bb_convert_draw(AVFilterContext *ctx, const AVFrame *in,
                       const AVFrame *out, enum AVColorSpace out_matrix);
void ff_bb_convert_uninit(BBConverter *converter);

/* describe.c */

enum BBModel ff_bb_model_of(const AVPixFmtDescriptor *desc);
bool ff_bb_is_yuv(enum AVPixelFormat pix_fmt);

/** Whether a format is one of JPEG's, whose name makes it full range. */
bool ff_bb_is_yuvj(enum AVPixelFormat pix_fmt);

/** Whether a frame of YUV is full range. */
bool ff_bb_is_full_range(const AVFrame *frame);

/** Describe how pixels lie in memory, and leave their colours unknown. */
void ff_bb_describe_layout(BBFormat *format, const AVPixFmtDescriptor *desc);

/** Describe a frame's pixel format and colours, with a matrix in place of its own. */
void ff_bb_describe(BBFormat *format, const AVFrame *frame,
                    enum AVColorSpace matrix);

BBImage ff_bb_image_of(const AVFrame *frame);

#endif /* AVFILTER_BATTLEBG_ADAPTER_FILTER_H */
