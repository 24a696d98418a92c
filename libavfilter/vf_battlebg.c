/*
 * The row distortions of EarthBound's battle backgrounds and Ecco's water
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "libavutil/mem.h"

#include "battlebg/draw/draw.h"
#include "battlebg/base/version.h"
#include "battlebg_adapter/compat.h"
#include "battlebg_adapter/filter.h"
#include "video.h"

#define FALLBACK_FRAME_RATE 25

static double frame_time(AVFilterContext *ctx, const AVFrame *frame)
{
    BattleBGContext *const s = ctx->priv;
    AVFilterLink *const link = ctx->inputs[0];
    const AVRational rate    = BB_LINK(link)->frame_rate;
    const double period      = rate.num > 0 && rate.den > 0
                                   ? av_q2d(av_inv_q(rate))
                                   : 1.0 / FALLBACK_FRAME_RATE;

    if (frame->pts != AV_NOPTS_VALUE) {
        s->last_time = (double)frame->pts * av_q2d(link->time_base);
    } else {
        s->last_time = isnan(s->last_time) ? 0 : s->last_time + period;
        if (!s->told_no_pts)
            av_log(ctx, AV_LOG_WARNING,
                   "A frame has no timestamp; counting on by %g s a frame\n",
                   period);
        s->told_no_pts = true;
    }
    return s->last_time;
}

static BBImage image_of(const AVFrame *frame)
{
    BBImage image = { .width = frame->width, .height = frame->height };

    for (int p = 0; p < BB_MAX_PLANES; p++) {
        image.data[p]   = frame->data[p];
        image.stride[p] = frame->linesize[p];
    }
    if (frame->format == AV_PIX_FMT_PAL8)
        image.palette = (const uint32_t *)frame->data[1];
    return image;
}

/** Sizes come from the frames: they may change without the links knowing. */
static int set_up_scene(AVFilterContext *ctx, const AVFrame *in,
                        const AVFrame *second)
{
    BattleBGContext *const s = ctx->priv;
    BBScene *const scene     = &s->scene;
    const int width          = s->width ? s->width : in->width;
    const int height         = s->height ? s->height : in->height;

    ff_bb_formats_describe(&scene->format, ctx->outputs[0]->format, in);
    scene->width  = width;
    scene->height = height;

    s->slice_scratch_size = ff_bb_draw_scratch_size(&scene->format, width);
    av_fast_malloc(&s->plan, &s->plan_size,
                   BB_MAX_LAYERS * sizeof(*s->plan) * (size_t)height);
    av_fast_mallocz(&s->scratch, &s->scratch_size,
                    s->slice_scratch_size *
                        (size_t)ff_filter_get_nb_threads(ctx));
    if (!s->plan || !s->scratch)
        return AVERROR(ENOMEM);

    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        scene->layer[i].picture = image_of(i ? second : in);
        scene->layer[i].plan    = s->plan + (ptrdiff_t)i * height;
    }
    return 0;
}

/** @return whether the options could be evaluated */
static bool prepare_effect(AVFilterContext *ctx, const AVFrame *in, double t)
{
    BattleBGContext *const s = ctx->priv;
    BBParams params;
    const int bad = ff_bb_options_evaluate(s, in, t, &params);

    if (bad < 0 && ff_bb_scene_prepare(&s->scene, &params, t) >= 0) {
        if (s->timing_is_news)
            ff_bb_report_timing(ctx);
        return true;
    }

    if (!s->told_not_finite)
        av_log(ctx, AV_LOG_WARNING,
               "%s is not a finite number within %g at t=%g; such frames are left undistorted\n",
               ff_bb_options[bad < 0 ? BB_OPT_EXPR : bad].name, BB_MAX_NUMBER,
               t);
    s->told_not_finite = true;
    return false;
}

static int render_slice(AVFilterContext *ctx, void *out, int job, int nb_jobs)
{
    const BattleBGContext *const s = ctx->priv;

    ff_bb_draw_slice(&s->scene, s->dsp, out, job, nb_jobs,
                     s->scratch + (size_t)job * s->slice_scratch_size);
    return 0;
}

static void render(AVFilterContext *ctx, AVFrame *out, bool in_place)
{
    BattleBGContext *const s = ctx->priv;
    BBImage image            = image_of(out);
    int nb_jobs              = ff_filter_get_nb_threads(ctx);

    /* A number of threads that was given to this very filter is obeyed. */
    if (!ctx->nb_threads)
        nb_jobs = FFMIN(nb_jobs, ff_bb_draw_useful_slices(&s->scene, in_place));
    if (nb_jobs > 1)
        ff_filter_execute(ctx, render_slice, &image, NULL, nb_jobs);
    else
        render_slice(ctx, &image, 0, 1);

    if (out->format == AV_PIX_FMT_PAL8)
        memcpy(out->data[1], s->scene.layer[0].colors, AVPALETTE_SIZE);
}

/** Filter in, which is consumed. second is the second layer's picture. */
static int filter_frame(AVFilterContext *ctx, AVFrame *in, const AVFrame *second)
{
    BattleBGContext *const s    = ctx->priv;
    AVFilterLink *const outlink = ctx->outputs[0];
    BBScene *const scene        = &s->scene;
    const double t              = frame_time(ctx, in);
    AVFrame *out                = NULL;
    int ret                     = set_up_scene(ctx, in, second);

    if (ret < 0)
        goto fail;

    if (ff_bb_is_disabled(ctx, in) || !prepare_effect(ctx, in, t)) {
        if (in->format == outlink->format && in->width == scene->width &&
            in->height == scene->height)
            return ff_filter_frame(outlink, in);
        ff_bb_scene_prepare(scene, &BB_PARAMS_UNDISTORTED, 0);
    }

    if (av_frame_is_writable(in) && ff_bb_draw_fits_in_place(scene)) {
        render(ctx, in, true);
        return ff_filter_frame(outlink, in);
    }

    out = ff_get_video_buffer(outlink, scene->width, scene->height);
    ret = out ? av_frame_copy_props(out, in) : AVERROR(ENOMEM);
    if (ret < 0)
        goto fail;
    render(ctx, out, false);
    av_frame_free(&in);
    return ff_filter_frame(outlink, out);

fail:
    av_frame_free(&in);
    av_frame_free(&out);
    return ret;
}

static int filter_pair(FFFrameSync *fs)
{
    AVFilterContext *const ctx = fs->parent;
    AVFrame *in, *second;
    int ret;

    if ((ret = ff_framesync_get_frame(fs, 1, &second, 0)) < 0)
        return ret;
    if (!second) {
        av_log(ctx, AV_LOG_ERROR, "The second input ended without a picture\n");
        return AVERROR_INVALIDDATA;
    }
    if ((ret = ff_framesync_get_frame(fs, 0, &in, 1)) < 0)
        return ret;

    if (ff_bb_synced_without_pts(in))
        in->pts = AV_NOPTS_VALUE;
    else
        in->pts = av_rescale_q(in->pts, fs->time_base, fs->in[0].time_base);
    return filter_frame(ctx, in, second);
}

static int activate(AVFilterContext *ctx)
{
    BattleBGContext *const s    = ctx->priv;
    AVFilterLink *const inlink  = ctx->inputs[0];
    AVFilterLink *const outlink = ctx->outputs[0];
    AVFrame *in;
    int got;

    if (ctx->nb_inputs > 1)
        return ff_framesync_activate(&s->fs);

    FF_FILTER_FORWARD_STATUS_BACK(outlink, inlink);
    got = ff_inlink_consume_frame(inlink, &in);
    if (got > 0 && ff_inlink_queued_frames(inlink))
        ff_filter_set_ready(ctx, 100);
    if (got)
        return got < 0 ? got : filter_frame(ctx, in, in);
    FF_FILTER_FORWARD_STATUS(inlink, outlink);
    FF_FILTER_FORWARD_WANTED(outlink, inlink);
    return FFERROR_NOT_READY;
}

/** The first input sets the pace; the second is held before and after. */
static int config_framesync(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    FFFrameSync *const fs    = &s->fs;
    const int ret            = ff_framesync_init_dualinput(fs, ctx);

    if (ret < 0)
        return ret;
    fs->in[1].sync   = 0;
    fs->in[1].before = EXT_INFINITY;
    fs->on_event     = filter_pair;
    /* One that holds the first input's timestamps exactly, in any case. */
    fs->time_base = av_gcd_q(fs->in[0].time_base, fs->in[1].time_base, INT_MAX,
                             fs->in[0].time_base);
    return ff_framesync_configure(fs);
}

static int config_output(AVFilterLink *outlink)
{
    AVFilterContext *const ctx     = outlink->src;
    const BattleBGContext *const s = ctx->priv;
    const int ret                  = ff_bb_options_check(ctx, &s->settings);

    if (ret < 0)
        return ret;
    if (s->width) {
        outlink->w = s->width;
        outlink->h = s->height;
    }
    return ctx->nb_inputs > 1 ? config_framesync(ctx) : 0;
}

static int process_command(AVFilterContext *ctx, const char *cmd,
                           const char *arg, av_unused char *res,
                           av_unused int res_len, av_unused int flags)
{
    const int id = ff_bb_option_find(cmd);
    int ret;

    if (id < 0)
        return AVERROR(ENOSYS);
    ret = ff_bb_options_command(ctx, id, arg ? arg : "");
    if (ret >= 0)
        ff_bb_report_unused(ctx);
    return ret;
}

static av_cold int init(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    AVFilterPad second       = { .name = "second", .type = AVMEDIA_TYPE_VIDEO };
    int ret;

    av_log(ctx, AV_LOG_VERBOSE, "battlebg " BB_VERSION "\n");
    if (FFMAX(s->width, s->height) > BB_MAX_SIZE) {
        av_log(ctx, AV_LOG_ERROR,
               "Invalid size '%dx%d': use at most %d a side\n", s->width,
               s->height, BB_MAX_SIZE);
        return AVERROR(EINVAL);
    }

    if (s->nb_inputs < 1 || s->nb_inputs > BB_MAX_LAYERS) {
        /* av_opt_set_double() lets NaN past the option's range. */
        av_log(ctx, AV_LOG_ERROR, "Invalid inputs '%d': use 1 or 2\n",
               s->nb_inputs);
        return AVERROR(EINVAL);
    }
    if (s->nb_inputs > 1 && (ret = ff_append_inpad(ctx, &second)) < 0)
        return ret;
    if ((ret = ff_bb_options_init(ctx)) < 0)
        return ret;

    ff_bb_report_unused(ctx);
    s->dsp       = ff_bb_dsp_select(ff_bb_allowed_instructions());
    s->last_time = NAN;
    return 0;
}

static av_cold void uninit(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;

    ff_bb_options_uninit(s);
    ff_framesync_uninit(&s->fs);
    av_freep(&s->plan);
    av_freep(&s->scratch);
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
    .process_command        = process_command,
    FILTER_INPUTS(inputs),
    FILTER_OUTPUTS(outputs),
    FILTER_QUERY_FUNC(ff_bb_formats_query),
};
/* clang-format on */
