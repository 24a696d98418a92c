/*
 * Parsing and evaluating options, which may be expressions
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "libavutil/avstring.h"
#include "libavutil/mem.h"

#include "libavfilter/battlebg/effect/loop.h"
#include "libavfilter/battlebg/options/review.h"
#include "filter.h"
#include "text.h"

/* What st() and random() store would otherwise last from frame to frame. */
#define FORGET                                          \
    "if(fresh,st(0,0);st(1,0);st(2,0);st(3,0);st(4,0);" \
    "st(5,0);st(6,0);st(7,0);st(8,0);st(9,0));"

static const char *const frame_vars[] = { "fresh", "t", "w", "h", NULL };
static const char *const line_vars[]  = { "fresh", "t", "w",   "h", "l",
                                          "lines", "a", "amp", NULL };

/** An option's new value, until it is accepted. */
typedef struct Parsed {
    AVExpr *expr; ///< NULL for a constant
    bool uses_time;
    BBError error;
} Parsed;

static int parse_expr(AVExpr **expr, const char *text, const char *const *vars)
{
    /* The caller says what is wrong, so libavutil's message is for -v debug. */
    return av_expr_parse(expr, text, vars, NULL, NULL, NULL, NULL,
                         AV_LOG_DEBUG - AV_LOG_ERROR, NULL);
}

static int set_number(BBSettings *settings, int id, double value, Parsed *parsed)
{
    return ff_bb_settings_set_number(settings, id, value, &parsed->error) < 0
               ? AVERROR(EINVAL)
               : 0;
}

static int parse_expression(BBSettings *settings, int id, const char *text,
                            Parsed *parsed)
{
    const bool is_wave            = ff_bb_options[id].kind == BB_KIND_WAVE;
    const char *const *const vars = is_wave ? line_vars : frame_vars;
    unsigned uses[BB_NB_VARS] = { 0 }, nb_uses = 0;
    double value;
    AVExpr *expr;
    char *guarded;
    int ret;

    if (is_wave && !*text)
        return set_number(settings, id, 0, parsed);

    ret = parse_expr(&expr, text, vars + BB_VAR_T);
    if (ret < 0) {
        ff_bb_error(&parsed->error, "use a number or an expression of t, w%s",
                    is_wave ? ", h, l, lines, a and amp" : " and h");
        return ret;
    }
    av_expr_count_vars(expr, uses + BB_VAR_T, BB_NB_VARS - BB_VAR_T);
    for (int i = 0; i < BB_NB_VARS; i++)
        nb_uses += uses[i];
    value = nb_uses ? 0 : av_expr_eval(expr, NULL, NULL);
    av_expr_free(expr);

    ret = set_number(settings, id, value, parsed);
    if (ret < 0 || !(nb_uses || is_wave))
        return ret;
    if (is_wave)
        settings->value[id] = BB_WAVE_ACTIVE |
                              (uses[BB_VAR_AMP] ? BB_WAVE_USES_AMP : 0) |
                              (uses[BB_VAR_A] ? BB_WAVE_USES_ANGLE : 0);

    guarded = av_asprintf(FORGET "%s", text);
    if (!guarded)
        return AVERROR(ENOMEM);
    ret = parse_expr(&parsed->expr, guarded, vars);
    av_free(guarded);
    parsed->uses_time = uses[BB_VAR_T];
    return ret;
}

static int parse_value(BBSettings *settings, int id, const char *text,
                       Parsed *parsed)
{
    const enum BBKind kind = ff_bb_options[id].kind;
    BBTime time;

    if (kind == BB_KIND_NUMBER || kind == BB_KIND_WAVE)
        return parse_expression(settings, id, text, parsed);
    if (kind == BB_KIND_TIME) {
        if (ff_bb_text_time(&time, text, &parsed->error) < 0)
            return AVERROR(EINVAL);
        return set_number(settings, id, time.seconds, parsed);
    }
    if (kind == BB_KIND_INTEGER ||
        (kind == BB_KIND_CHOICE && !isnan(ff_bb_text_number(text))))
        return set_number(settings, id, ff_bb_text_number(text), parsed);
    if (ff_bb_settings_set_text(settings, id, text, &parsed->error) < 0)
        return AVERROR(EINVAL);
    return 0;
}

static int parse(AVFilterContext *ctx, BBSettings *settings, int id,
                 const char *text, Parsed *parsed)
{
    int ret;

    *parsed = (Parsed){ 0 };
    ret     = parse_value(settings, id, text, parsed);
    if (ret < 0 && ret != AVERROR(ENOMEM))
        av_log(ctx, AV_LOG_ERROR, "Invalid %s '%.200s': %s\n",
               ff_bb_options[id].name, text,
               *parsed->error.text ? parsed->error.text
                                   : "it is nested too deeply");
    return ret;
}

static void commit(BattleBGContext *s, int id, const Parsed *parsed)
{
    av_expr_free(s->expr[id]);
    s->expr[id]       = parsed->expr;
    s->uses_time[id]  = parsed->uses_time;
    s->timing_is_news = true;
}

int ff_bb_options_check(AVFilterContext *ctx, const BBSettings *settings)
{
    for (int layer = 0; layer < BB_MAX_LAYERS; layer++) {
        const AVFilterLink *const link =
            ctx->inputs[FFMIN(layer, (int)ctx->nb_inputs - 1)];
        const bool may_be_indexed = !link || link->format < 0 ||
                                    link->format == AV_PIX_FMT_PAL8;
        BBError error = { "" };

        if (ff_bb_review_ranges(settings, layer, may_be_indexed, &error) < 0) {
            av_log(ctx, AV_LOG_ERROR, "%s\n", error.text);
            return AVERROR(EINVAL);
        }
    }
    return 0;
}

av_cold int ff_bb_options_init(AVFilterContext *ctx)
{
    BattleBGContext *const s = ctx->priv;

    s->settings.second_picture = s->nb_inputs > 1;
    s->timing_is_news          = true;
    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        Parsed parsed;
        int ret;

        if (!s->text[id])
            continue;
        ret = parse(ctx, &s->settings, id, s->text[id], &parsed);
        if (ret < 0)
            return ret;
        commit(s, id, &parsed);
    }
    return ff_bb_options_check(ctx, &s->settings);
}

av_cold void ff_bb_options_uninit(BattleBGContext *s)
{
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        av_expr_free(s->expr[id]);
}

static int check_command(AVFilterContext *ctx, const BBSettings *settings,
                         int id, const char *text)
{
    const AVFilterLink *const outlink = ctx->outputs[0];
    const char *obstacle              = NULL;
    BBParams params;

    ff_bb_settings_resolve(settings, &params);
    if (outlink && outlink->format >= 0)
        obstacle = ff_bb_formats_obstacle(outlink->format, &params);
    if (obstacle) {
        av_log(ctx, AV_LOG_ERROR,
               "Cannot set %s to '%.200s' now: %s; put format=rgba before this filter\n",
               ff_bb_options[id].name, text, obstacle);
        return AVERROR(EINVAL);
    }
    return ff_bb_options_check(ctx, settings);
}

int ff_bb_options_command(AVFilterContext *ctx, int id, const char *text)
{
    BattleBGContext *const s = ctx->priv;
    BBSettings trial         = s->settings;
    char *copy               = av_strdup(text);
    Parsed parsed;
    int ret;

    if (!copy)
        return AVERROR(ENOMEM);
    ret = parse(ctx, &trial, id, text, &parsed);
    if (ret >= 0)
        ret = check_command(ctx, &trial, id, text);
    if (ret < 0) {
        av_expr_free(parsed.expr);
        av_free(copy);
        return ret;
    }

    av_free(s->text[id]);
    s->text[id] = copy;
    s->settings = trial;
    commit(s, id, &parsed);
    return 0;
}

static double evaluate_wave(void *opaque, double line, double angle)
{
    BBWave *const wave = opaque;
    double offset;

    wave->var[BB_VAR_L]     = line;
    wave->var[BB_VAR_A]     = angle;
    offset                  = av_expr_eval(wave->expr, wave->var, NULL);
    wave->var[BB_VAR_FRESH] = 0;
    return fabs(offset) <= BB_MAX_NUMBER ? offset : NAN;
}

int ff_bb_options_evaluate(BattleBGContext *s, const AVFrame *in, double t,
                           BBParams *params)
{
    const double start = ff_bb_settings_get(&s->settings, BB_OPT_START);
    const double loop  = ff_bb_settings_get(&s->settings, BB_OPT_LOOP);
    const BBWave frame = { .var = {
                               [BB_VAR_FRESH] = 1,
                               [BB_VAR_T] = ff_bb_loop_time(t + start, loop),
                               [BB_VAR_W] = in->width,
                               [BB_VAR_H] = in->height,
                           } };

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        double value;

        if (!s->expr[id] || ff_bb_options[id].kind == BB_KIND_WAVE)
            continue;
        value = av_expr_eval(s->expr[id], frame.var, NULL);
        if (!(fabs(value) <= BB_MAX_NUMBER))
            return id;
        s->settings.value[id] = id == BB_OPT_OPACITY ? av_clipd(value, 0, 1)
                                                     : value;
    }
    ff_bb_settings_resolve(&s->settings, params);

    for (int layer = 0; layer < params->layers; layer++) {
        const int id       = ff_bb_settings_origin(&s->settings,
                                                   layer * BB_TWIN + BB_OPT_EXPR);
        BBWave *const wave = &s->wave[layer];

        if (id < 0 || !s->expr[id])
            continue;
        *wave                            = frame;
        wave->expr                       = s->expr[id];
        wave->var[BB_VAR_AMP]            = params->layer[layer].amp;
        wave->var[BB_VAR_LINES]          = params->lines ? params->lines
                                                         : s->scene.height;
        params->layer[layer].wave        = evaluate_wave;
        params->layer[layer].wave_opaque = wave;
    }
    return -1;
}
