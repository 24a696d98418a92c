/*
 * Telling the user what became of the options
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "libavfilter/battlebg/effect/loop.h"
#include "libavfilter/battlebg/options/review.h"
#include "filter.h"

void ff_bb_report_unused(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const char *const reason = ff_bb_review_unused(&s->settings, id);

        if (reason && !s->told_unused[id])
            av_log(ctx, AV_LOG_WARNING, "Option %s has no effect: %s\n",
                   ff_bb_options[id].name, reason);
        s->told_unused[id] = reason;
    }
}

static void add_rate(BBError *message, int id, double rate)
{
    if (rate != 0)
        ff_bb_error(message, " %s=%.10g", ff_bb_options[id].name, rate);
}

/** @return the log level that the message deserves */
static int describe_loop(BBError *message, const BBScene *scene)
{
    const char *seam = NULL;
    size_t length;

    ff_bb_error(message, "Rates for a loop of %.10g s:", scene->params.loop);
    length = strlen(message->text);

    for (int i = 0; i < scene->params.layers; i++) {
        const BBLayerParams *const p = &scene->params.layer[i];

        add_rate(message, i * BB_TWIN + BB_OPT_SPEED, p->speed);
        add_rate(message, i * BB_TWIN + BB_OPT_SCROLL_X, p->scroll_x);
        add_rate(message, i * BB_TWIN + BB_OPT_SCROLL_Y, p->scroll_y);
        if (scene->layer[i].cycle_steps > 0)
            add_rate(message, i * BB_TWIN + BB_OPT_CYCLE_SPEED, p->cycle_speed);
        if ((p->scroll_x != 0 || p->scroll_y != 0) &&
            !ff_bb_edge_period(p->edge, 1))
            seam = ff_bb_options[BB_OPT_EDGE].choices[p->edge].name;
    }

    if (!message->text[length])
        ff_bb_error(message, " nothing moves");
    if (!seam)
        return AV_LOG_INFO;
    ff_bb_error(message,
                "; scrolling cannot loop with edge=%s, so use wrap or mirror",
                seam);
    return AV_LOG_WARNING;
}

static int describe_period(BBError *message, const BattleBGContext *s)
{
    const double period = ff_bb_loop_period(&s->scene);

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        if (s->uses_time[id]) {
            ff_bb_error(message, "No natural period is known: %s depends on t",
                        ff_bb_options[id].name);
            return AV_LOG_VERBOSE;
        }
    }
    if (period > 0)
        ff_bb_error(message, "Natural period: %.10g s", period);
    else if (period == 0)
        ff_bb_error(message, "No natural period: nothing moves");
    else
        ff_bb_error(message,
                    "No natural period within a day; loop=SECONDS makes one");
    return AV_LOG_VERBOSE;
}

void ff_bb_report_timing(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;
    BBError message          = { "" };
    const int level          = s->scene.params.loop > 0
                                   ? describe_loop(&message, &s->scene)
                                   : describe_period(&message, s);

    if (strcmp(message.text, s->told_timing.text) != 0)
        av_log(ctx, level, "%s\n", message.text);
    s->told_timing    = message;
    s->timing_is_news = false;
}
