/*
 * EarthBound's battle backgrounds, from the user's own copy of the game
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>
#include <sys/stat.h>

#include "libavutil/file.h"
#include "libavutil/imgutils.h"
#include "libavutil/opt.h"

#include "battlebg_adapter/compat.h"
#include "battlebg_adapter/filter.h"
#include "formats.h"
#include "video.h"

#define TICKS_PER_SECOND 60

typedef struct BattleBGSourceContext {
    const AVClass *class;
    char *path;
    int number[BB_MAX_LAYERS];
    char *letterbox_text, *start_text;
    int width, height;
    AVRational rate;
    int64_t duration; ///< in microseconds

    int letterbox;
    int64_t start; ///< in microseconds
    BBGame *game;
    int64_t pts;
} BattleBGSourceContext;

/* clang-format off */
#define OFFSET(field) offsetof(BattleBGSourceContext, field)
#define FLAGS   (AV_OPT_FLAG_FILTERING_PARAM | AV_OPT_FLAG_VIDEO_PARAM)
#define RUNTIME (FLAGS | AV_OPT_FLAG_RUNTIME_PARAM)
#define LETTERBOXES(X)                                                         \
    X("none",   "show all 224 lines")                                          \
    X("small",  "show 129 lines")                                              \
    X("medium", "show 109 lines")                                              \
    X("large",  "show 89 lines")
#define CHOICE(name, help) { name, help },
#define LISTED(name, help) \
    { name, help, 0, AV_OPT_TYPE_CONST, .flags = RUNTIME, .unit = "letterbox" },

static const BBChoice letterboxes[] = { LETTERBOXES(CHOICE) { NULL, NULL } };

static const AVOption battlebgsrc_options[] = {
    { "rom", "your EarthBound (US) ROM image, or bgs.dat",
      OFFSET(path), AV_OPT_TYPE_STRING, { .str = NULL }, .flags = FLAGS },
    { "layer1", "number of the first background, 0 for none",
      OFFSET(number[0]), AV_OPT_TYPE_INT, { .i64 = 0 }, 0, BB_LAST_BACKGROUND, .flags = RUNTIME },
    { "layer2", "number of the background to blend with it, 0 for none",
      OFFSET(number[1]), AV_OPT_TYPE_INT, { .i64 = 0 }, 0, BB_LAST_BACKGROUND, .flags = RUNTIME },
    { "letterbox", "height of the black bars (default none)",
      OFFSET(letterbox_text), AV_OPT_TYPE_STRING, { .str = NULL }, .flags = RUNTIME, .unit = "letterbox" },
    LETTERBOXES(LISTED)
    { "size", "frame size; the screen is enlarged to fill its height",
      OFFSET(width), AV_OPT_TYPE_IMAGE_SIZE, { .str = "256x224" }, .flags = FLAGS },
    { "s", "short for size",
      OFFSET(width), AV_OPT_TYPE_IMAGE_SIZE, { .str = "256x224" }, .flags = FLAGS },
    { "rate", "frame rate; the speed of the motion does not depend on it",
      OFFSET(rate), AV_OPT_TYPE_VIDEO_RATE, { .str = "60" }, 0, INT_MAX, .flags = FLAGS },
    { "r", "short for rate",
      OFFSET(rate), AV_OPT_TYPE_VIDEO_RATE, { .str = "60" }, 0, INT_MAX, .flags = FLAGS },
    { "duration", "length of the video, negative for endless",
      OFFSET(duration), AV_OPT_TYPE_DURATION, { .i64 = -1 }, (double)INT64_MIN, (double)INT64_MAX, .flags = FLAGS },
    { "d", "short for duration",
      OFFSET(duration), AV_OPT_TYPE_DURATION, { .i64 = -1 }, (double)INT64_MIN, (double)INT64_MAX, .flags = FLAGS },
    { "start", "time added to every frame's (default 0)",
      OFFSET(start_text), AV_OPT_TYPE_STRING, { .str = NULL }, .flags = RUNTIME },
    { .name = NULL }
};
/* clang-format on */

AVFILTER_DEFINE_CLASS(battlebgsrc);

static int refuse_file(AVFilterContext *ctx, const char *cause, int code)
{
    const BattleBGSourceContext *const s = ctx->priv;

    av_log(ctx, AV_LOG_ERROR, "Cannot use '%s': %s\n", s->path, cause);
    return code;
}

static int game_result(AVFilterContext *ctx, int ret, const BBError *error)
{
    return ret == BB_REFUSED ? refuse_file(ctx, error->text, AVERROR_INVALIDDATA)
                             : ff_bb_averror(ret);
}

static av_cold int load_rom(AVFilterContext *ctx)
{
    BattleBGSourceContext *const s = ctx->priv;
    const BBHost host              = ff_bb_host(ctx);
    BBError error                  = { "" };
    uint8_t *mapped;
    size_t size;
    struct stat status;
    int ret;

    /* Opening a pipe would wait for a writer, past any Ctrl-C. */
    if (!stat(s->path, &status) && !S_ISREG(status.st_mode))
        return refuse_file(ctx, "it is not a regular file", AVERROR(EINVAL));
    /* The offset quietens its own message, which may not name the file. */
    ret = av_file_map(s->path, &mapped, &size, AV_LOG_DEBUG - AV_LOG_ERROR, ctx);
    if (ret < 0)
        return refuse_file(ctx, av_err2str(ret), ret);

    ret = ff_bb_game_open(&s->game, &host, mapped, size, &error);
    av_file_unmap(mapped, size);
    return game_result(ctx, ret, &error);
}

/** Show the backgrounds that the options name. On failure the old ones stay. */
static int load_battle(AVFilterContext *ctx)
{
    BattleBGSourceContext *const s = ctx->priv;
    BBError error                  = { "" };
    const bool describe            = av_log_get_level() >= AV_LOG_VERBOSE;

    if (!s->number[0] && !s->number[1]) {
        av_log(ctx, AV_LOG_ERROR,
               "No background to show: choose one with layer1=N, from 1 to %d, "
               "and blend in another with layer2=N if you like\n",
               BB_LAST_BACKGROUND);
        return AVERROR(EINVAL);
    }
    return game_result(ctx,
                       ff_bb_game_show(s->game, s->number, describe, &error),
                       &error);
}

/** Take a value of letterbox or start, which are read as in battlebg. */
static int read_text(AVFilterContext *ctx, const char *name, const char *text)
{
    BattleBGSourceContext *const s = ctx->priv;
    BBError error                  = { "" };
    BBTime time;
    int place;

    if (!text)
        return 0;
    if (!strcmp(name, "start")) {
        if (ff_bb_read_time(&time, text, false, &error) >= 0)
            s->start = time.microseconds;
    } else if (!strcmp(name, "letterbox")) {
        if ((place = ff_bb_parse_choice(letterboxes, text, &error)) >= 0)
            s->letterbox = place;
    }
    if (!*error.text)
        return 0;
    av_log(ctx, AV_LOG_ERROR, "Invalid %s '%.200s': %s\n", name, text,
           error.text);
    return AVERROR(EINVAL);
}

static av_cold int init(AVFilterContext *ctx)
{
    BattleBGSourceContext *const s = ctx->priv;
    int ret;

    av_log(ctx, AV_LOG_VERBOSE, "battlebg " BB_VERSION "\n");
    if (FFMIN(s->width, s->height) < 1 ||
        FFMAX(s->width, s->height) > BB_MAX_SIZE) {
        av_log(ctx, AV_LOG_ERROR, "Invalid size '%dx%d': use 1 to %d a side\n",
               s->width, s->height, BB_MAX_SIZE);
        return AVERROR(EINVAL);
    }
    if ((ret = av_image_check_size(s->width, s->height, 0, ctx)) < 0)
        return ret;
    if ((ret = read_text(ctx, "letterbox", s->letterbox_text)) < 0 ||
        (ret = read_text(ctx, "start", s->start_text)) < 0)
        return ret;
    if (!s->path || !s->path[0]) {
        av_log(ctx, AV_LOG_ERROR,
               "No file to read: name your EarthBound (US) ROM image or bgs.dat with rom=FILE\n");
        return AVERROR(EINVAL);
    }
    if ((ret = load_rom(ctx)) < 0)
        return ret;
    return load_battle(ctx);
}

static av_cold void uninit(AVFilterContext *ctx)
{
    BattleBGSourceContext *const s = ctx->priv;

    ff_bb_game_close(s->game);
}

static int process_command(AVFilterContext *ctx, const char *cmd,
                           const char *arg, char *res, int res_len, int flags)
{
    BattleBGSourceContext *const s = ctx->priv;
    int shown[BB_MAX_LAYERS];
    int ret;

    if ((ret = read_text(ctx, cmd, arg)) < 0)
        return ret;
    memcpy(shown, s->number, sizeof(shown));
    ret = ff_filter_process_command(ctx, cmd, arg, res, res_len, flags);
    if (ret >= 0 && memcmp(shown, s->number, sizeof(shown)) != 0)
        ret = load_battle(ctx);
    if (ret < 0)
        memcpy(s->number, shown, sizeof(shown));
    return ret;
}

static int config_output(AVFilterLink *link)
{
    BattleBGSourceContext *const s = link->src->priv;

    link->w                   = s->width;
    link->h                   = s->height;
    link->sample_aspect_ratio = (AVRational){ 1, 1 };
    link->time_base           = av_inv_q(s->rate);
    BB_LINK(link)->frame_rate = s->rate;
    return 0;
}

/**
 * The next frame's tick, which is ff_bb_step(60 t) in exact arithmetic: a
 * double loses that eighth of a tick within the range of start.
 */
static int64_t next_tick(const BattleBGSourceContext *s)
{
    const int64_t unit    = (int64_t)AV_TIME_BASE * TICKS_PER_SECOND;
    const int64_t elapsed = av_rescale_rnd(s->pts, unit * s->rate.den,
                                           s->rate.num, AV_ROUND_DOWN);
    const int64_t offset  = s->start % AV_TIME_BASE * TICKS_PER_SECOND +
                           AV_TIME_BASE / 8;

    /* Both are in millionths of a tick. */
    return s->start / AV_TIME_BASE * TICKS_PER_SECOND +
           av_rescale_rnd(av_sat_add64(elapsed, offset), 1, AV_TIME_BASE,
                          AV_ROUND_DOWN);
}

static int activate(AVFilterContext *ctx)
{
    BattleBGSourceContext *const s = ctx->priv;
    AVFilterLink *const link       = ctx->outputs[0];
    AVFrame *frame;
    BBImage image;

    if (!ff_outlink_frame_wanted(link))
        return FFERROR_NOT_READY;
    if (s->duration >= 0 &&
        av_rescale_q(s->pts, link->time_base, AV_TIME_BASE_Q) >= s->duration) {
        ff_outlink_set_status(link, AVERROR_EOF, s->pts);
        return 0;
    }
    frame = ff_get_video_buffer(link, link->w, link->h);
    if (!frame)
        return AVERROR(ENOMEM);

    image = ff_bb_image_of(frame);
    ff_bb_game_draw(s->game, &image, s->letterbox, next_tick(s));

    frame->pts                 = s->pts++;
    frame->sample_aspect_ratio = link->sample_aspect_ratio;
    ff_bb_set_duration(frame, 1);
    return ff_filter_frame(link, frame);
}

static const AVFilterPad outputs[] = {
    {
        .name         = "default",
        .type         = AVMEDIA_TYPE_VIDEO,
        .config_props = config_output,
    },
};

/* clang-format off */
const BBFilter ff_vsrc_battlebgsrc = {
    .BB_PUBLIC(name)        = "battlebgsrc",
    .BB_PUBLIC(description) = NULL_IF_CONFIG_SMALL("Play EarthBound's battle backgrounds from your ROM."),
    .BB_PUBLIC(priv_class)  = &battlebgsrc_class,
    .priv_size              = sizeof(BattleBGSourceContext),
    .init                   = init,
    .uninit                 = uninit,
    .activate               = activate,
    .process_command        = process_command,
    FILTER_OUTPUTS(outputs),
    /* pal8 would be exact, but the GIF encoder garbles a changing palette. */
    FILTER_PIXFMTS(AV_PIX_FMT_0RGB32, AV_PIX_FMT_RGB32),
};
/* clang-format on */
