/*
 * What FFmpeg lends to the core: its log, its expressions and its CPU flags
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "libavutil/avstring.h"
#include "libavutil/cpu.h"
#include "libavutil/eval.h"
#include "libavutil/mem.h"

#include "filter.h"

/* What st() and random() store would otherwise last from frame to frame. */
#define FORGET                                          \
    "if(fresh,st(0,0);st(1,0);st(2,0);st(3,0);st(4,0);" \
    "st(5,0);st(6,0);st(7,0);st(8,0);st(9,0));"
/** Text of fewer characters cannot be too deep for FFmpeg's parser. */
#define SHORT_TEXT 80

/* Ours is first, and the others are in the order of enum BBVariable. */
static const char *const frame_vars[] = { "fresh", "t", "w", "h", NULL };
static const char *const line_vars[]  = { "fresh", "t", "w",   "h", "l",
                                          "lines", "a", "amp", NULL };

static int parse(AVExpr **expr, const char *text, const char *const *vars)
{
    /* We say what is wrong, so libavutil's message is left for -v debug. */
    return av_expr_parse(expr, text, vars, NULL, NULL, NULL, NULL,
                         AV_LOG_DEBUG - AV_LOG_ERROR, NULL);
}

static int explain(int ret, const char *text, bool is_wave, BBError *error)
{
    AVExpr *expr;

    /* FFmpeg reports an expression that is too deep as a lack of memory. */
    if (ret == AVERROR(ENOMEM))
        return strlen(text) < SHORT_TEXT
                   ? BB_NO_MEMORY
                   : ff_bb_error(error,
                                 "the expression is too long or too deep for FFmpeg");
    ff_bb_error(error, "use a number or an expression of t, w%s",
                is_wave ? ", h, l, lines, a and amp" : " and h");
    if (!is_wave && parse(&expr, text, line_vars + 1) >= 0) {
        ff_bb_error(error,
                    "; for l, lines, a and amp, write the whole wave in expr");
        av_expr_free(expr);
    }
    return BB_REFUSED;
}

static int compile(BBValue *value, const char *text, bool is_wave, BBError *error)
{
    const char *const *const vars = is_wave ? line_vars : frame_vars;
    unsigned uses[BB_NB_VARS]     = { 0 };
    AVExpr *expr;
    char *guarded;
    int ret = parse(&expr, text, vars + 1);

    if (ret < 0)
        return explain(ret, text, is_wave, error);
    av_expr_count_vars(expr, uses, BB_NB_VARS);
    for (int i = 0; i < BB_NB_VARS; i++)
        value->uses |= uses[i] ? 1U << i : 0;
    if (!value->uses)
        value->number = av_expr_eval(expr, NULL, NULL);
    av_expr_free(expr);
    if (!value->uses && !is_wave)
        return 0;

    if (!(guarded = av_asprintf(FORGET "%s", text)))
        return BB_NO_MEMORY;
    ret = parse(&expr, guarded, vars);
    av_free(guarded);
    /* The text alone was good, so only its depth or memory can have failed. */
    if (ret < 0)
        return explain(AVERROR(ENOMEM), text, is_wave, error);
    value->expression = expr;
    return 0;
}

static double evaluate(void *expr, const double var[BB_NB_VARS], bool is_first)
{
    double all[1 + BB_NB_VARS] = { is_first };

    memcpy(all + 1, var, BB_NB_VARS * sizeof(*var));
    return av_expr_eval(expr, all, NULL);
}

static void release(void *expr)
{
    av_expr_free(expr);
}

static void say(void *ctx, const BBMessage *message)
{
    static const int levels[] = { AV_LOG_ERROR, AV_LOG_WARNING, AV_LOG_INFO,
                                  AV_LOG_VERBOSE };

    av_log(ctx, levels[message->level], "%s\n", message->line);
}

BBHost ff_bb_host(AVFilterContext *ctx, unsigned features)
{
    static const BBExpressions expressions = { compile, evaluate, release };
    const int cpu                          = av_get_cpu_flags();

    return (BBHost){
        .features      = BB_HAS_EXPRESSIONS | BB_HAS_SIZE | features,
        .wants_details = av_log_get_level() >= AV_LOG_VERBOSE,
        .expressions   = &expressions,
        .instructions  = cpu & AV_CPU_FLAG_AVX512ICL ? BB_INSTRUCTIONS_ANY
                         : cpu & AV_CPU_FLAG_AVX2    ? BB_INSTRUCTIONS_AVX2
                         : cpu & AV_CPU_FLAG_SSE4    ? BB_INSTRUCTIONS_SSE4
                                                     : BB_INSTRUCTIONS_PORTABLE,
        .say           = say,
        .opaque        = ctx,
    };
}
