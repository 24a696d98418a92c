/*
 * The row distortions of EarthBound's battle backgrounds and Ecco's water
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "config_components.h"

#include "battlebg_adapter/compat.h"
#include "battlebg_adapter/filter.h"
#include "video.h"

/** Sizes come from the frames, since they may change without the links knowing. */
static AVFrame *new_frame(AVFilterContext *ctx, const AVFrame *in)
{
    const BattleBGContext *const s = ctx->priv;
    AVFilterLink *const outlink    = ctx->outputs[0];
    AVFrame *out = ff_get_video_buffer(outlink, s->width ? s->width : in->width,
                                       s->width ? s->height : in->height);

    if (!out || av_frame_copy_props(out, in) < 0) {
        av_frame_free(&out);
        return NULL;
    }
    if (out->width != in->width || out->height != in->height)
        ff_bb_forget_size(out);
    if (out->format != in->format && ff_bb_is_yuv(out->format)) {
        out->colorspace  = ff_bb_link_matrix(outlink);
        out->color_range = ff_bb_link_range(outlink);
        ff_bb_copy_alpha_mode(out, outlink);
    }
    return out;
}

/** Draw a frame that keeps its format, in place if that can be done. */
static int draw_alike(AVFilterContext *ctx, BBFrame frame, AVFrame *in,
                      AVFrame **out)
{
    const BattleBGContext *const s = ctx->priv;
    const BBScene *const scene     = ff_bb_scene(s->bb);
    int ret;

    ff_bb_describe(&frame.format, in, ff_bb_colors_tag(ctx, in));
    if ((ret = ff_bb_prepare(s->bb, &frame)) < 0)
        return ff_bb_averror(ret);
    *out = in;
    if (ret > 0 && in->width == scene->width && in->height == scene->height)
        return 0;
    if (!(av_frame_is_writable(in) && ff_bb_fits_in_place(s->bb)) &&
        !(*out = new_frame(ctx, in)))
        return AVERROR(ENOMEM);
    ff_bb_filter_draw(ctx, *out, *out == in);
    return 0;
}

/** Draw a frame in another format than the input has. */
static int draw_across(AVFilterContext *ctx, BBFrame frame, const AVFrame *in,
                       AVFrame **out)
{
    const BattleBGContext *const s = ctx->priv;
    AVFrame drawn                  = *in;
    enum AVColorSpace matrix;
    BBFormat output;
    int ret;

    if (!(*out = new_frame(ctx, in)))
        return AVERROR(ENOMEM);
    matrix = ff_bb_colors_tag(ctx, *out);
    ff_bb_describe(&output, *out, matrix);
    /* Indices stand for RGBA, and can be drawn in any kind of that. */
    if (in->format == AV_PIX_FMT_PAL8)
        drawn.format = output.model == BB_MODEL_YUV ? AV_PIX_FMT_RGB32
                                                    : (*out)->format;
    ff_bb_describe(&frame.format, &drawn, in->colorspace);
    frame.wanted = drawn.format != (*out)->format ? &output : NULL;
    if ((ret = ff_bb_prepare(s->bb, &frame)) < 0)
        return ff_bb_averror(ret);
    if (CONFIG_SCALE_FILTER && frame.wanted && !ff_bb_draws_wanted(s->bb))
        return ff_bb_convert_draw(ctx, &drawn, *out, matrix);
    ff_bb_filter_draw(ctx, *out, false);
    return 0;
}

/** Filter in, which is consumed, for a time in seconds. */
static int filter_frame(AVFilterContext *ctx, AVFrame *in, double time)
{
    BattleBGContext *const s    = ctx->priv;
    const BBHeld *const second  = &s->held[s->held[1].frame != NULL];
    AVFilterLink *const outlink = ctx->outputs[0];
    AVFrame *out                = NULL;
    const BBFrame frame         = {
                .picture     = { ff_bb_image_of(in),
                                 ff_bb_image_of(second->frame ? second->frame : in) },
                .picture_id  = { s->held[0].id, second->id },
                .time        = time,
                .is_bypassed = ff_bb_pace_is_disabled(ctx, time),
                .max_slices  = ff_filter_get_nb_threads(ctx),
    };
    int ret = s->nb_frames++ ? 0 : ff_bb_colors_guide_converter(ctx);

    if (ret >= 0)
        ret = in->format == outlink->format ? draw_alike(ctx, frame, in, &out)
                                            : draw_across(ctx, frame, in, &out);
    if (out != in)
        av_frame_free(&in);
    if (ret < 0) {
        av_frame_free(&out);
        return ret;
    }
    if (s->repaints && !ctx->enable_str)
        ff_bb_colors_complete_tags(out);
    return ff_filter_frame(outlink, out);
}

/** @return as ff_bb_pace_catch_up() */
static int catch_up_second(AVFilterContext *ctx, double time)
{
    BattleBGContext *const s = ctx->priv;
    const int ret = ctx->nb_inputs > 1 ? ff_bb_pace_catch_up(ctx, 1, time) : 1;

    if (ret <= 0 || ctx->nb_inputs == 1 || s->held[1].frame || s->told_no_second)
        return ret;
    av_log(ctx, AV_LOG_WARNING,
           "The second input has no picture, so both layers show the first. "
           "ffmpeg drops a still when a video changes size, unless the still has -loop 1\n");
    s->told_no_second = true;
    return ret;
}

static int finish(AVFilterContext *ctx, int status, int64_t pts)
{
    for (unsigned i = 0; i < ctx->nb_inputs; i++)
        ff_inlink_set_status(ctx->inputs[i], status);
    ff_outlink_set_status(ctx->outputs[0], status, pts);
    return 0;
}

/** Make a frame for each one of the first input. */
static int follow_input(AVFilterContext *ctx)
{
    BattleBGContext *const s   = ctx->priv;
    AVFilterLink *const inlink = ctx->inputs[0];
    int64_t pts;
    AVFrame *in;
    int ret, status;

    if (ff_inlink_queued_frames(inlink)) {
        const double time = ff_bb_pace_time(ctx, 0,
                                            ff_inlink_peek_frame(inlink, 0));

        if ((ret = catch_up_second(ctx, time)) <= 0 ||
            (ret = ff_inlink_consume_frame(inlink, &in)) <= 0)
            return ret;
        s->held[0].time = time;
        ff_filter_set_ready(ctx, 100);
        return filter_frame(ctx, in, time);
    }
    if (ff_inlink_acknowledge_status(inlink, &status, &pts)) {
        if (s->nb_frames == 1)
            av_log(ctx, AV_LOG_INFO,
                   "The input was one picture; to animate it, add duration=SECONDS\n");
        return finish(ctx, status, pts);
    }
    FF_FILTER_FORWARD_WANTED(ctx->outputs[0], inlink);
    return FFERROR_NOT_READY;
}

/** Make frames at our own rate, each from the inputs' latest. */
static int keep_pace(AVFilterContext *ctx)
{
    BattleBGContext *const s  = ctx->priv;
    const BBHeld *const first = &s->held[0];
    AVFrame *in;
    int64_t pts;
    double time;
    int ret;

    if (!ff_outlink_frame_wanted(ctx->outputs[0]))
        return FFERROR_NOT_READY;
    if (!first->frame && ff_inlink_queued_frames(ctx->inputs[0])) {
        time = ff_bb_pace_time(ctx, 0, ff_inlink_peek_frame(ctx->inputs[0], 0));
        s->first_pts = llrint(av_clipd(time * av_q2d(s->rate), -0x1p62, 0x1p62));
    }
    pts  = s->first_pts + s->nb_frames;
    time = (double)pts * av_q2d(av_inv_q(s->rate));
    if (ff_bb_pace_is_over(s))
        return finish(ctx, AVERROR_EOF, pts);
    if ((ret = ff_bb_pace_catch_up(ctx, 0, time)) <= 0)
        return ret;
    if (!first->frame || (!s->duration_text && s->nb_frames &&
                          ff_bb_pace_reach(ctx, 0, time) >= first->end))
        return finish(ctx, AVERROR_EOF, pts);
    if ((ret = catch_up_second(ctx, time)) <= 0)
        return ret;

    if (!(in = av_frame_clone(first->frame)))
        return AVERROR(ENOMEM);
    /* Captions must not be shown again with each repeat. */
    av_frame_remove_side_data(first->frame, AV_FRAME_DATA_A53_CC);
    in->pts = pts;
    ff_bb_set_duration(in, 1);
    return filter_frame(ctx, in, time);
}

static int activate(AVFilterContext *ctx)
{
    const BattleBGContext *const s = ctx->priv;

    FF_FILTER_FORWARD_STATUS_BACK_ALL(ctx->outputs[0], ctx);
    return s->rate.num ? keep_pace(ctx) : follow_input(ctx);
}

static int config_output(AVFilterLink *outlink)
{
    AVFilterContext *const ctx     = outlink->src;
    const BattleBGContext *const s = ctx->priv;
    const AVFilterLink *const in   = ctx->inputs[0];
    const int ret                  = ff_bb_filter_check(ctx);

    outlink->w = s->width ? s->width : in->w;
    outlink->h = s->width ? s->height : in->h;
    ff_bb_pace_config(outlink);
    return ret;
}

static av_cold int init(AVFilterContext *ctx)
{
    const BattleBGContext *const s = ctx->priv;
    AVFilterPad second = { .name = "second", .type = AVMEDIA_TYPE_VIDEO };
    int ret            = ff_bb_filter_init(ctx, BB_HAS_INPUTS);

    if (ret >= 0 && s->nb_inputs > 1)
        ret = ff_append_inpad(ctx, &second);
    return ret < 0 ? ret : ff_bb_filter_check(ctx);
}

static av_cold void uninit(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;

    if (CONFIG_SCALE_FILTER)
        ff_bb_convert_uninit(&s->converter);
    ff_bb_filter_uninit(ctx);
}

/* Declared here, not in init(): MLT and mpv list only one-input filters. */
static const AVFilterPad inputs[] = {
    {
        .name = "default",
        .type = AVMEDIA_TYPE_VIDEO,
    },
};

static const AVFilterPad outputs[] = {
    {
        .name         = "default",
        .type         = AVMEDIA_TYPE_VIDEO,
        .config_props = config_output,
    },
};

/* clang-format off */
const BBFilter ff_vf_battlebg = {
    .BB_PUBLIC(name)        = "battlebg",
    .BB_PUBLIC(description) = NULL_IF_CONFIG_SMALL("Distort rows like a 16-bit game's battle background."),
    .BB_PUBLIC(priv_class)  = &ff_battlebg_class,
    .BB_PUBLIC(flags)       = AVFILTER_FLAG_DYNAMIC_INPUTS |
                              AVFILTER_FLAG_SLICE_THREADS |
                              AVFILTER_FLAG_SUPPORT_TIMELINE_INTERNAL,
    .priv_size              = sizeof(BattleBGContext),
    .init                   = init,
    .uninit                 = uninit,
    .activate               = activate,
    .process_command        = ff_bb_filter_command,
    FILTER_INPUTS(inputs),
    FILTER_OUTPUTS(outputs),
    FILTER_QUERY_FUNC(ff_bb_formats_query),
};
/* clang-format on */
