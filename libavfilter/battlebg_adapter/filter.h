/*
 * The battlebg filter's state, shared by the files of the adapter
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#ifndef AVFILTER_BATTLEBG_ADAPTER_FILTER_H
#define AVFILTER_BATTLEBG_ADAPTER_FILTER_H

#include <stdbool.h>

#include "libavutil/eval.h"

#include "libavfilter/avfilter.h"
#include "libavfilter/framesync.h"

#include "libavfilter/battlebg/dsp/dsp.h"
#include "libavfilter/battlebg/effect/scene.h"
#include "libavfilter/battlebg/options/settings.h"

/** The variables of expressions. Those from BB_VAR_L on are for expr only. */
enum BBVar {
    BB_VAR_FRESH, ///< hidden: not 0 at a frame's first evaluation
    BB_VAR_T,
    BB_VAR_W,
    BB_VAR_H,
    BB_VAR_L,
    BB_VAR_LINES,
    BB_VAR_A,
    BB_VAR_AMP,
    BB_NB_VARS,
};

/** A layer's expr, ready to be called as a BBWaveFunc. */
typedef struct BBWave {
    AVExpr *expr;
    double var[BB_NB_VARS];
} BBWave;

typedef struct BattleBGContext {
    const AVClass *class;
    char *text[BB_NB_OPTIONS]; ///< as typed; NULL if not given
    int width, height;         ///< 0 for the input's
    int nb_inputs;

    BBSettings settings;
    AVExpr *expr[BB_NB_OPTIONS]; ///< of the options that are not constant
    BBWave wave[BB_MAX_LAYERS];
    bool uses_time[BB_NB_OPTIONS];

    FFFrameSync fs;
    double last_time; ///< of the previous frame, or NAN

    const BBDSP *dsp;
    BBScene scene;
    BBRow *plan;
    uint8_t *scratch;
    unsigned plan_size, scratch_size;
    size_t slice_scratch_size;

    /* What the log has said, so that it is said once. */
    bool told_unused[BB_NB_OPTIONS];
    bool told_no_pts, told_not_finite;
    bool timing_is_news;
    BBError told_timing;
} BattleBGContext;

/* battlebg_table.c */

extern const AVClass ff_battlebg_class;

/* battlebg_options.c */

/** Parse the options that were given. */
int ff_bb_options_init(AVFilterContext *ctx);

void ff_bb_options_uninit(BattleBGContext *s);

/** Check settings against each other, and against the formats once known. */
int ff_bb_options_check(AVFilterContext *ctx, const BBSettings *settings);

/** Change one option, or nothing if the value is rejected. */
int ff_bb_options_command(AVFilterContext *ctx, int id, const char *text);

/**
 * Evaluate the options for a frame at time t.
 *
 * @return -1, or the id of an option that has no usable value
 */
int ff_bb_options_evaluate(BattleBGContext *s, const AVFrame *in, double t,
                           BBParams *params);

/* battlebg_formats.c */

int ff_bb_formats_query(AVFilterContext *ctx);

/** Why the output format cannot show these params, or NULL. */
const char *ff_bb_formats_obstacle(enum AVPixelFormat out,
                                   const BBParams *params);

/** Describe a pixel format that we take, with the colour tags of a frame. */
void ff_bb_formats_describe(BBFormat *format, enum AVPixelFormat pix_fmt,
                            const AVFrame *tags);

/* battlebg_report.c */

/** Warn, once each, of the options that have no effect. */
void ff_bb_report_unused(AVFilterContext *ctx);

/** Log the rates that loop chose for the prepared scene, or its period. */
void ff_bb_report_timing(AVFilterContext *ctx);

#endif /* AVFILTER_BATTLEBG_ADAPTER_FILTER_H */
