/*
 * Short ways to run the filter; any error fails the running test.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "helpers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <libavutil/mem.h>
#include <libavutil/opt.h>

#include "model/model.h"
#include "support/noise.h"
#include "support/options.h"

static AVFrame **kept;
static int nb_kept;
static Random noise_source;

static void reset(void)
{
    while (nb_kept)
        av_frame_free(&kept[--nb_kept]);
    av_freep(&kept);
    noise_source = (Random){ 0 };
}

void add_filter_fixture(TCase *tc)
{
    tcase_add_checked_fixture(tc, NULL, reset);
}

AVFrame *keep(AVFrame *frame)
{
    if (av_dynarray_add_nofree(&kept, &nb_kept, frame) < 0)
        ck_abort_msg("out of memory");
    return frame;
}

AVFrame *noise(enum AVPixelFormat format, int w, int h)
{
    return keep(frame_noise(&noise_source, format, w, h));
}

AVFrame *gray_ramp(void)
{
    AVFrame *const ramp = keep(frame_new(AV_PIX_FMT_RGB24, 256, 1));

    for (int i = 0; i < 3 * 256; i++)
        ramp->data[0][i] = (uint8_t)(i / 3);
    return ramp;
}

const char *text(const char *format, ...)
{
    static char buffers[16][OPTIONS_SIZE];
    static int turn;
    char *const buffer = buffers[turn++ % COUNT(buffers)];
    va_list args;

    va_start(args, format);
    vsnprintf(buffer, OPTIONS_SIZE, format, args);
    va_end(args);
    return buffer;
}

int how_many(int looks)
{
    if (getenv("TEST_ALL_LOOKS"))
        return looks;
    return FFMAX(looks / (getenv("TEST_FEWER_LOOKS") ? 100 : 10), 1);
}

Graph open_setup(const GraphSetup *setup, const char *filters)
{
    Graph g;
    const int ret = graph_open(&g, setup, filters);

    ck_assert_msg(ret >= 0, "%.900s: %s\n%s", filters, av_err2str(ret),
                  log_text());
    return g;
}

Graph open_graph(const char *filters, const AVFrame *like)
{
    return open_setup(&(GraphSetup){ .in[0].like = like }, filters);
}

AVFrame *pull(Graph *g)
{
    AVFrame *out;
    const int ret = graph_pull(g, &out);

    ck_assert_msg(ret >= 0, "no frame: %s\n%s", av_err2str(ret), log_text());
    return keep(out);
}

AVFrame *filter_at(Graph *g, const AVFrame *in, int64_t pts)
{
    AVFrame *shared = av_frame_clone(in);

    ck_assert_ptr_nonnull(shared);
    shared->pts = pts;
    ck_assert_int_eq(graph_give(g, 0, &shared), 0);
    return pull(g);
}

AVFrame *render(const char *filters, const AVFrame *in, int64_t ms)
{
    Graph g            = open_graph(filters, in);
    AVFrame *const out = filter_at(&g, in, ms);

    graph_close(&g);
    return out;
}

AVFrame *battlebg(const char *options, const AVFrame *in, int64_t ms)
{
    return render(text("battlebg%s%s", *options ? "=" : "", options), in, ms);
}

void assert_model(const char *options, const AVFrame *in, double seconds,
                  const AVFrame *out)
{
    const char *const objection = model_objection(options, in, NULL, seconds,
                                                  out);

    ck_assert_msg(!objection, "%s on %dx%d %s at %.17g s: %s", options,
                  in->width, in->height, av_get_pix_fmt_name(in->format),
                  seconds, objection);
}

void assert_logged(int level, const char *part)
{
    ck_assert_msg(strstr(log_ours(level), part),
                  "'%s' was not logged at level %d; the log is:\n%s", part,
                  level, log_text());
}

void assert_warnings(int count)
{
    ck_assert_msg(log_count(AV_LOG_WARNING) == count,
                  "expected %d warnings; the log is:\n%s", count, log_text());
}

int listed_choices(const char *option, const char *names[MAX_CHOICES])
{
    const AVClass *class        = avfilter_get_by_name("battlebg")->priv_class;
    const AVOption *const owner = av_opt_find(&class, option, NULL, 0, 0);
    int count                   = 0;

    ck_assert(owner && owner->unit);
    for (const AVOption *o = NULL; (o = av_opt_next(&class, o));) {
        if (o->type != AV_OPT_TYPE_CONST || strcmp(o->unit, owner->unit) != 0 ||
            !strcmp(o->name, "none"))
            continue;
        ck_assert_msg(o->help && *o->help, "%s has no help", o->name);
        ck_assert_int_lt(count, MAX_CHOICES);
        names[count++] = o->name;
    }
    return count;
}
