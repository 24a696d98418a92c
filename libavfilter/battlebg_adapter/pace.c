/*
 * When frames are made, and from which of the inputs' frames
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/eval.h"
#include "libavutil/parseutils.h"

#include "compat.h"
#include "filter.h"

#define DEFAULT_RATE        60
#define FALLBACK_INPUT_RATE 25
#define MAX_RATE            10000
/** A stream whose rate varies may claim that of its container's clock. */
#define SLOWEST_CLOCK 1000
#define MAX_YEARS     10
#define YEAR          (365.25 * 86400)

static int refuse(AVFilterContext *ctx, const char *name, const char *text,
                  const BBError *why)
{
    av_log(ctx, AV_LOG_ERROR, "Invalid %s '%.200s': %s\n", name, text, why->text);
    return AVERROR(EINVAL);
}

static int read_rate(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    char *const trimmed      = ff_bb_copy_trimmed(s->rate_text);
    BBError why              = { "" };
    int ret = trimmed ? av_parse_video_rate(&s->rate, trimmed) : AVERROR(ENOMEM);

    free(trimmed);
    if (ret == AVERROR(ENOMEM) || (ret >= 0 && av_q2d(s->rate) <= MAX_RATE))
        return ret;
    ff_bb_error(&why,
                "use up to %d frames a second, such as 30, 30000/1001 or ntsc",
                MAX_RATE);
    return refuse(ctx, "rate", s->rate_text, &why);
}

av_cold int ff_bb_pace_init(AVFilterContext *ctx, bool is_source)
{
    BattleBGContext *const s = ctx->priv;
    BBTime duration          = { -1, -1 };
    BBError why              = { "" };

    for (int i = 0; i < BB_MAX_LAYERS; i++)
        s->held[i] = (BBHeld){ .time = NAN, .end = INFINITY };
    if (s->duration_text &&
        ff_bb_read_time(&duration, s->duration_text, false, &why) >= 0 &&
        duration.seconds > MAX_YEARS * YEAR)
        ff_bb_error(&why, "use at most %d years, or -1 for no end", MAX_YEARS);
    if (*why.text)
        return refuse(ctx, "duration", s->duration_text, &why);

    s->duration = duration.seconds;
    s->rate = (AVRational){ is_source || s->duration_text ? DEFAULT_RATE : 0, 1 };
    return s->rate_text ? read_rate(ctx) : 0;
}

void ff_bb_pace_config(AVFilterLink *outlink)
{
    const AVFilterContext *const ctx = outlink->src;
    BattleBGContext *const s         = ctx->priv;

    /* The rate that duration brings with it must drop no frames. */
    for (unsigned i = 0; s->rate.num && !s->rate_text && i < ctx->nb_inputs;
         i++) {
        const AVRational rate = BB_LINK(ctx->inputs[i])->frame_rate;

        if (av_q2d(rate) > av_q2d(s->rate) && av_q2d(rate) < SLOWEST_CLOCK)
            s->rate = rate;
    }
    if (s->rate.num) {
        outlink->time_base           = av_inv_q(s->rate);
        BB_LINK(outlink)->frame_rate = s->rate;
    }
}

bool ff_bb_pace_is_over(const BattleBGContext *s)
{
    /* A duration that was typed to the microsecond may lie half of one later. */
    return s->duration >= 0 &&
           (double)s->nb_frames / av_q2d(s->rate) + 5e-7 >= s->duration;
}

/** In seconds, or 0 if the link's rate is unknown. */
static double known_period(AVFilterLink *link)
{
    const AVRational rate = BB_LINK(link)->frame_rate;

    return rate.num > 0 && rate.den > 0 ? av_q2d(av_inv_q(rate)) : 0;
}

static double frame_period(AVFilterLink *link)
{
    const double period = known_period(link);

    return period > 0 ? period : 1.0 / FALLBACK_INPUT_RATE;
}

/** Of an input or of the output, whichever is shorter; 0 if that is unknown. */
static double shorter_period(AVFilterContext *ctx, int input)
{
    return fmin(frame_period(ctx->inputs[input]), known_period(ctx->outputs[0]));
}

/*
 * After a seek an input's frames may lie anywhere between the output's, and a
 * container's rounding puts them a little to either side. Any fixed threshold
 * can fall into that scatter, as that of the fps filter does. So the input is
 * moved by up to half a frame, to put its first frame on one of the output's,
 * and the threshold lies a third of a frame later.
 */
static double find_lead(AVFilterContext *ctx, int input, double offset)
{
    const double period = shorter_period(ctx, input);
    const double frames = offset / period;

    if (!(period > 0))
        return 0;
    /* An offset of just half a frame is moved back whole, whatever its last bits. */
    return (frames - trunc(frames + copysign(0.499, frames)) + 1.0 / 3) * period;
}

/*
 * While each output frame has a new picture, the threshold for the next one lies
 * two thirds of an output frame later. Otherwise timestamps that scatter would
 * repeat one picture and drop the next.
 */
double ff_bb_pace_reach(AVFilterContext *ctx, int input, double time)
{
    const BattleBGContext *const s = ctx->priv;
    const BBHeld *const held       = &s->held[input];

    if (held->taken_for == s->nb_frames - 1)
        time += (2 * known_period(ctx->outputs[0]) - shorter_period(ctx, input)) /
                3;
    return time + held->lead;
}

double ff_bb_pace_time(AVFilterContext *ctx, int input, const AVFrame *frame)
{
    BattleBGContext *const s = ctx->priv;
    AVFilterLink *const link = ctx->inputs[input];

    if (frame->pts != AV_NOPTS_VALUE)
        return (double)frame->pts * av_q2d(link->time_base);
    if (!s->told_no_pts)
        av_log(ctx, AV_LOG_WARNING,
               "A frame has no timestamp; counting on by %g s a frame\n",
               frame_period(link));
    s->told_no_pts = true;
    return isnan(s->held[input].time) ? 0
                                      : s->held[input].time + frame_period(link);
}

int ff_bb_pace_catch_up(AVFilterContext *ctx, int input, double time)
{
    BattleBGContext *const s = ctx->priv;
    AVFilterLink *const link = ctx->inputs[input];
    BBHeld *const held       = &s->held[input];
    int64_t pts;
    int ret;

    while (ff_inlink_queued_frames(link)) {
        const double due = ff_bb_pace_time(ctx, input,
                                           ff_inlink_peek_frame(link, 0));

        /* The same moment in two time bases may differ in its last bits. */
        if (held->frame &&
            due - fabs(due) * 0x1p-50 > ff_bb_pace_reach(ctx, input, time))
            return 1;
        if (!held->frame)
            held->lead = find_lead(ctx, input, due - time);
        av_frame_free(&held->frame);
        if ((ret = ff_inlink_consume_frame(link, &held->frame)) < 0)
            return ret;
        held->time      = due;
        held->taken_for = s->nb_frames;
        held->id++;
    }
    if (held->frame && held->time >= ff_bb_pace_reach(ctx, input, time))
        return 1;
    if (ff_inlink_acknowledge_status(link, &ret, &pts) && isinf(held->end)) {
        held->end = (double)pts * av_q2d(link->time_base);
        if (!(held->end > held->time))
            held->end = held->time + frame_period(link);
    }
    if (!isinf(held->end))
        return 1;
    ff_inlink_request_frame(link);
    return 0;
}

/* FFmpeg judges by whichever input frame it read last, which may be long past. */
bool ff_bb_pace_is_disabled(AVFilterContext *ctx, double time)
{
    static const char *const names[] = { "t", "n", "pos", "w", "h", NULL };
    const BattleBGContext *const s   = ctx->priv;
    const double values[]            = { time, (double)s->nb_frames, NAN,
                                         ctx->inputs[0]->w, ctx->inputs[0]->h };
    double enabled                   = 1;

    if (!ctx->enable_str || (ctx->nb_inputs == 1 && !s->rate.num))
        return ctx->is_disabled;
    av_expr_parse_and_eval(&enabled, ctx->enable_str, names, values, NULL, NULL,
                           NULL, NULL, NULL, 0, ctx);
    return !(fabs(enabled) >= 0.5);
}
