/*
 * Options that change while the filter runs.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <libavutil/avstring.h>
#include <libavutil/opt.h>

#include "helpers.h"
#include "support/options.h"

START_TEST(every_option_that_may_change_is_a_command)
{
    const AVClass *const class = avfilter_get_by_name("battlebg")->priv_class;
    int commands               = 0;

    for (const AVOption *o = NULL; (o = av_opt_next(&class, o));) {
        const bool command = o->flags & AV_OPT_FLAG_RUNTIME_PARAM;

        if (o->type == AV_OPT_TYPE_CONST)
            continue;
        ck_assert_msg(
            command !=
                av_match_name(
                    o->name,
                    "size,s,inputs,rate,r,duration,d,rom,palette_file,palette_file2"),
            "%s", o->name);
        commands += command;
    }
    ck_assert_int_eq(commands, 2 * 28 + 18);
}
END_TEST

/* With a frame before each command, so that anything cached is stale. */
static void send_one_by_one(Graph *g, const char *options, const AVFrame *in)
{
    AVDictionary *pairs = options_split(options);

    for (const AVDictionaryEntry *e = NULL;
         (e = av_dict_get(pairs, "", e, AV_DICT_IGNORE_SUFFIX));) {
        filter_at(g, in, 700);
        ck_assert_msg(graph_command(g, e->key, e->value) >= 0, "%s: %s", e->key,
                      log_ours(AV_LOG_ERROR));
    }
    av_dict_free(&pairs);
}

START_TEST(commands_do_what_the_same_options_do)
{
    static const enum AVPixelFormat formats[] = {
        AV_PIX_FMT_YUV420P,
        AV_PIX_FMT_RGBA,
        AV_PIX_FMT_PAL8,
    };
    const enum AVPixelFormat format = formats[_i % COUNT(formats)];
    const bool indexed              = format == AV_PIX_FMT_PAL8;
    const AVFrame *const in         = noise(format, 70, 20);
    char options[OPTIONS_SIZE];
    Graph g = open_graph("battlebg", in);

    random_options(&(Random){ (uint64_t)_i },
                   (Freedom){ !indexed, true, indexed }, options);
    send_one_by_one(&g, options, in);
    ck_assert_msg(frames_equal(filter_at(&g, in, 700),
                               battlebg(options, in, 700)),
                  "%.2000s", options);
    graph_close(&g);
}
END_TEST

/* At start-up these would be converted, but a live stream cannot be. */
static const enum AVPixelFormat awkward[] = {
    AV_PIX_FMT_RGB565LE, AV_PIX_FMT_BGR444BE,    AV_PIX_FMT_X2RGB10LE,
    AV_PIX_FMT_RGBA64BE, AV_PIX_FMT_YUV444P10BE, AV_PIX_FMT_GBRAPF32BE,
};

START_TEST(commands_work_on_formats_that_start_up_would_convert)
{
    const AVFrame *const in = noise(awkward[_i], 70, 9);
    /* The manual defines no brightness for components of under 8 bits. */
    const bool palette = av_pix_fmt_desc_get(in->format)->comp[0].depth >= 8;
    Random r           = { (uint64_t)_i };
    char options[OPTIONS_SIZE];

    for (int i = 0; i < 20; i++) {
        Graph g = open_graph("battlebg", in);

        random_options(&r, (Freedom){ true, palette, false }, options);
        send_one_by_one(&g, options, in);
        assert_model(options, in, 0.7, filter_at(&g, in, 700));
        graph_close(&g);
    }
}
END_TEST

/* `equal` is the options that have the same effect from the start. */
static const struct {
    const char *before, *option, *value, *equal;
} changes[] = {
    { "amp=5", "type", "ecco", "type=ecco:amp=5" },
    { "type=ecco", "type", "0", "" },
    { "amp=t*9", "amp", "3", "amp=3" },
    { "expr=l", "expr", "", "" },
    { "layers=2", "layers", "1", "" },
    { "layers=2", "speed", "t", "speed=t:speed2=-t" },
    { "palette=red|blue", "palette", "none", "" },
    { "amp=5", "preset", "battle", "preset=battle:amp=5" },
    { "preset=battle", "preset", "ripple", "preset=ripple" },
    { "loop=0.3", "loop", "0", "" },
    /* MLT sends what lies between its keyframes. */
    { "", "lines", "10.48", "lines=10" },
    { "lines=5", "lines", "-0.7", "" },
    { "layers=2", "opacity", "1.02", "layers=2:opacity=1" },
    { "", "layers", "1.6", "layers=2" },
    { "", "type", "0.9", "type=1" },
    { "start=3", "start", "1e-05", "start=0.00001" },
};

START_TEST(a_command_leaves_nothing_of_the_old_value)
{
    const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 70, 240);
    Graph g = open_graph(text("battlebg=%s", changes[_i].before), in);
    const AVFrame *const before = filter_at(&g, in, 700);

    ck_assert_int_ge(graph_command(&g, changes[_i].option, changes[_i].value), 0);

    const AVFrame *const after = filter_at(&g, in, 700);
    assert_differ(after, before);
    assert_same(after, battlebg(changes[_i].equal, in, 700));
    graph_close(&g);
}
END_TEST

#define BUSY "amp=9*t:expr=amp*cos(a):cycle=rotate:cycle_range=2-9:lines=10"

static const struct {
    enum AVPixelFormat format;
    const char *options, *option, *value;
} rejections[] = {
    { AV_PIX_FMT_RGBA, BUSY, "amp", "t+" },
    { AV_PIX_FMT_RGBA, BUSY, "amp", "nan" },
    { AV_PIX_FMT_RGBA, BUSY, "amp2", "1e99" },
    { AV_PIX_FMT_RGBA, BUSY, "expr", "cos(" },
    { AV_PIX_FMT_RGBA, BUSY, "type", "9" },
    { AV_PIX_FMT_RGBA, BUSY, "lines", "-1" },
    { AV_PIX_FMT_RGBA, BUSY, "start", "never" },
    { AV_PIX_FMT_RGBA, BUSY, "preset", "nosuch" },
    { AV_PIX_FMT_RGBA, BUSY, "palette", "red|green|bleu" },
    { AV_PIX_FMT_RGBA, BUSY, "palette", "red|blue" }, /* the range is longer */
    { AV_PIX_FMT_RGBA, BUSY, "cycle_range", "0-3|9-99" },
    { AV_PIX_FMT_RGBA, BUSY, "size", "8x8" },
    { AV_PIX_FMT_RGBA, BUSY, "inputs", "2" },
    { AV_PIX_FMT_RGBA, BUSY, "nosuch", "1" },
    { AV_PIX_FMT_PAL8, BUSY, "interp", "linear" },
    { AV_PIX_FMT_PAL8, BUSY, "amp2", "3" },
    { AV_PIX_FMT_GRAY8, "amp=9", "palette", "prism" },
    { AV_PIX_FMT_GRAY8, "amp=9", "cycle", "rotate" },
    { AV_PIX_FMT_XYZ12LE, "amp=9", "preset", "battle" },
};

START_TEST(a_rejected_command_changes_nothing)
{
    const AVFrame *const in     = noise(rejections[_i].format, 70, 20);
    const char *const options   = rejections[_i].options;
    const AVFrame *const later  = battlebg(text("%s:x=7", options), in, 700);
    Graph g                     = open_graph(text("battlebg=%s", options), in);
    const AVFrame *const before = filter_at(&g, in, 700);

    ck_assert_int_lt(graph_command(&g, rejections[_i].option,
                                   rejections[_i].value),
                     0);
    assert_same(filter_at(&g, in, 700), before);
    ck_assert_int_ge(graph_command(&g, "x", "7"), 0);
    assert_same(filter_at(&g, in, 700), later);
    graph_close(&g);
}
END_TEST

START_TEST(sendcmd_acts_from_its_frame_on)
{
    const AVFrame *const in = noise(AV_PIX_FMT_YUV420P, 70, 20);
    Graph g = open_graph("sendcmd=c='1 battlebg amp 5',battlebg", in);

    assert_model("", in, 0.96, filter_at(&g, in, 960));
    assert_model("amp=5", in, 1, filter_at(&g, in, 1000));
    graph_close(&g);
}
END_TEST

TEST_GROUP(commands)
{
    add_filter_fixture(tc);
    tcase_add_test(tc, every_option_that_may_change_is_a_command);
    tcase_add_loop_test(tc, commands_do_what_the_same_options_do, 0, 60);
    add_table_test(tc, commands_work_on_formats_that_start_up_would_convert,
                   awkward);
    add_table_test(tc, a_command_leaves_nothing_of_the_old_value, changes);
    add_table_test(tc, a_rejected_command_changes_nothing, rejections);
    tcase_add_test(tc, sendcmd_acts_from_its_frame_on);
}
