/*
 * Options at start-up: spellings, bad values and ones that cannot apply.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <string.h>

#include <libavutil/opt.h>

#include "helpers.h"

#define RGB "palette=#ff0000|#008000|#0000ff"

static const struct {
    const char *typed, *plain;
} spellings[] = {
    { "", "type=horizontal:amp=16:freq=0.1:speed=3" },
    { "type=ecco", "type=3:amp=32:freq=1:speed=60:seed=1440" },
    { "2:9:0.3:5:1.5", "type=vertical:amp=9:freq=0.3:speed=5:compression=1.5" },
    { "1:9:edge=smear", "type=interlaced:amp=9:edge=smear" },
    { "type=Interlaced:edge=MIRROR", "type=1:edge=2" },
    { "type=' vertical '", "type=vertical" },
    { "amp=' 2 * 4 '", "amp=8" },
    { "amp=w/10+h/5+t*10", "amp=16" },
    { "amp=1e1:x=0x10:y=2k:shear=0.001*1K", "amp=10:x=16:y=2000:shear=1" },
    { "amp='\xEF\xBB\xBF"
      "9\r\n':start='1.5\r'",
      "amp=9:start=1.5" },
    { "amp=atan2(1\\,1)*0+9:start=15e-1", "amp=9:start=1.5" },
    { "palette=red+green+blue", RGB },
    { "s=qqvga", "size=160x120" },
    { "preset=RIPPLE", "preset=ripple" },
    { "preset=none", "" },
    { "palette=Prism", "palette=prism" },
    { "palette=none", "" },
    { "palette=0xFF0000|0X008000|0x0000ff", RGB },
    { "palette=FF0000|008000|0000Ff", RGB },
    { "palette=red|GREEN|Blue", RGB },
    { "palette=' red | #008000 |0x0000FF '", RGB },
    { "palette=red|green|blue|", RGB },
    { "palette=prism:cycle=rotate:cycle_range=' 0 - 3 | 5-9 '",
      "cycle=rotate:cycle_range=0-3|5-9" },
    { "palette=prism:cycle=rotate:cycle_range=ALL",
      "cycle=rotate:cycle_range=0-15" },
    { "cycle=bounce:palette=prism:cycle_speed=8", "cycle=bounce" },
    { "layers=2", "speed2=-3:mix=blend:opacity=0.5" },
};

START_TEST(spellings_of_the_same_options_agree)
{
    const AVFrame *const in    = noise(AV_PIX_FMT_RGB24, 50, 20);
    const AVFrame *const typed = battlebg(spellings[_i].typed, in, 700);

    assert_warnings(0);
    assert_same(typed, battlebg(spellings[_i].plain, in, 700));
    assert_differ(typed, in);
}
END_TEST

/* `allowed` is part of what the message says is allowed. */
static const struct {
    const char *option, *value, *allowed, *others;
} bad_values[] = {
    { "type", "4", "interlaced", "" },
    { "type", "wobbly", "interlaced", "" },
    { "type2", "-1", "ecco", "" },
    { "type", "0.5", "vertical", "" },
    { "edge", "clamp", "smear", "" },
    { "shape", "round", "triangle", "" },
    { "interp", "cubic", "linear", "" },
    { "cycle", "spin", "bounce", "" },
    { "mix", "add", "interleave", "" },
    { "preset", "nosuch", "ripple", "" },
    { "amp", "nan", "finite", "" },
    { "amp", "inf", "finite", "" },
    { "freq", "1/0", "finite", "" },
    { "speed", "-2e15", "1e+15", "" },
    { "phase2", "1e16", "1e+15", "" },
    { "amp", "16px", "expression", "" },
    { "speed", "2pi", "write 2*PI", "" },
    { "speed", "t+2 Pi", "write 2*PI", "" },
    { "amp", "16p", "write 16,", "" },
    { "freq", "0.1f", "write 0.1,", "" },
    { "amp", "0.1h", "write 0.1*h", "" },
    { "amp", "4sin(t)", "write 4*sin", "" },
    { "expr", "amp*sin(2a)", "write 2*a", "" },
    { "amp", "l/2", "in expr", "" },
    { "amp", "1,5", "expression", "" },
    { "x", "l*2", "expression", "" },
    { "scroll_x", "(t", "expression", "" },
    { "expr", "sin(", "lines", "" },
    { "expr", "0/0", "finite", "" },
    { "opacity", "1.5", "0 to 1", "layers=2:" },
    { "opacity", "-0.1", "0 to 1", "layers=2:" },
    { "seed", "0", "65535", "type=ecco:" },
    { "seed", "65536", "65535", "type=ecco:" },
    { "lines", "-1", "16384", "" },
    { "lines", "16385", "16384", "" },
    { "lines", "22.4", "16384", "" },
    { "lines", "nan", "16384", "" },
    { "layers", "3", "2", "" },
    { "size", "16385x2", "16384", "" },
    { "size", "2x16385", "16384", "" },
    { "start", "soon", "duration", "" },
    { "start", "1/0", "finite", "" },
    { "loop", "1/x", "duration", "" },
    { "loop", "-1", "0", "" },
    { "palette", "red", "2 to 256", "" },
    { "palette", "red|bleu", "#rrggbb", "" },
    { "palette", "red||blue", "#rrggbb", "" },
    { "palette", "#12345|#123456", "#rrggbb", "" },
    { "palette", "nosuch", "prism", "" },
    { "cycle_range", "5-2", "first-last", "cycle=rotate:" },
    { "cycle_range", "3", "first-last", "cycle=rotate:" },
    { "cycle_range", "0-256", "255", "cycle=rotate:" },
    { "cycle_range", "1-3", "0 to 2", "cycle=rotate:" RGB ":" },
    { "cycle_range", "0-16", "0 to 15", "cycle=rotate:" },
    { "cycle_range2", "1-3", "0 to 2", "cycle=rotate:" RGB ":" },
};

static void assert_refused(const char *options)
{
    const GraphSetup setup = { .in[0].like = noise(AV_PIX_FMT_RGBA, 8, 8) };
    Graph g;

    ck_assert_msg(graph_open(&g, &setup, text("battlebg=%s", options)) < 0,
                  "%.200s was accepted", options);
}

START_TEST(a_bad_value_stops_at_start_up_with_a_full_message)
{
    assert_refused(text("%s%s='%s'", bad_values[_i].others,
                        bad_values[_i].option, bad_values[_i].value));
    assert_logged(AV_LOG_ERROR, bad_values[_i].option);
    assert_logged(AV_LOG_ERROR, bad_values[_i].value);
    assert_logged(AV_LOG_ERROR, bad_values[_i].allowed);
}
END_TEST

/* FFmpeg itself parses these. */
static const char *const bad_for_ffmpeg[] = {
    "size=0x0", "size=big", "inputs=0", "inputs=3", "amplitude=3",
};

START_TEST(other_bad_options_are_refused)
{
    assert_refused(bad_for_ffmpeg[_i]);
}
END_TEST

static const char *repeated(const char *item, int count)
{
    const char *list = item;

    while (--count)
        list = text("%s|%s", list, item);
    return list;
}

START_TEST(lists_are_taken_up_to_their_limit)
{
    const AVFrame *const in = gray_ramp();

    ck_assert_int_eq(*battlebg(text("palette=%s", repeated("red", 256)), in, 0)
                          ->data[0],
                     255);
    assert_refused(text("palette=%s", repeated("red", 257)));
    assert_logged(AV_LOG_ERROR, "2 to 256");

    assert_same(battlebg(text("cycle=1:cycle_range=%s", repeated("0-5", 64)),
                         in, 700),
                battlebg("cycle=1:cycle_range=0-5", in, 700));
    assert_refused(text("cycle=1:cycle_range=%s", repeated("0-5", 65)));
    assert_logged(AV_LOG_ERROR, "64");
}
END_TEST

START_TEST(an_expression_that_is_too_long_is_named)
{
    char sum[2001] = "";

    for (size_t i = 0; i < sizeof(sum) - 1; i++)
        sum[i] = i % 4 == 0 ? '(' : i % 4 == 1 ? 't' : i % 4 == 2 ? '+' : '-';
    assert_refused(text("x=%s1", sum));
    assert_logged(AV_LOG_ERROR, "Invalid x '(t+");
#if LIBAVFILTER_VERSION_MAJOR >= 12
    for (size_t i = 0; i < sizeof(sum) - 1; i++)
        sum[i] = i % 2 ? '+' : 't';
    assert_refused(text("x=%s1", sum));
    assert_logged(AV_LOG_ERROR, "too long");
#endif
}
END_TEST

static const char *const numeric[] = {
    "type", "amp", "speed2", "lines", "seed", "start", "opacity", "inputs",
};

/* av_opt_set_double() lets NaN past a numeric option's range. */
START_TEST(nan_set_through_the_api_is_refused)
{
    AVFilterGraph *graph = avfilter_graph_alloc();
    AVFilterContext *const filter =
        avfilter_graph_alloc_filter(graph, avfilter_get_by_name("battlebg"),
                                    "battlebg");
    const int flags = AV_OPT_SEARCH_CHILDREN;

    log_capture();
    ck_assert_ptr_nonnull(av_opt_find(filter, numeric[_i], NULL, 0, flags));
    ck_assert(av_opt_set_double(filter, numeric[_i], NAN, flags) < 0 ||
              avfilter_init_str(filter, NULL) < 0);
    ck_assert(av_opt_set(filter, numeric[_i], "nan", flags) < 0 ||
              avfilter_init_str(filter, NULL) < 0);
    avfilter_graph_free(&graph);
}
END_TEST

static const struct {
    const char *option, *options;
} idle[] = {
    { "compression", "compression=2" },
    { "compression2", "type=vertical:type2=0:compression2=2" },
    { "seed", "seed=7" },
    { "shape", "type=ecco:shape=saw" },
    { "shape", "expr=l:shape=saw" },
    { "cycle_range", "cycle_range=0-3" },
    { "cycle_speed", "palette=prism:cycle_speed=3" },
    { "mix", "mix=interleave" },
    { "opacity", "opacity=0.2" },
    { "opacity", "layers=2:mix=interleave:opacity=0.2" },
    { "amp2", "layers=1:amp2=3" },
};

START_TEST(an_option_that_cannot_apply_says_so_once)
{
    const AVFrame *const in = noise(AV_PIX_FMT_RGBA, 8, 8);
    Graph g = open_graph(text("battlebg=%s", idle[_i].options), in);

    filter_at(&g, in, 0);
    filter_at(&g, in, 40);
    assert_logged(AV_LOG_WARNING, idle[_i].option);
    assert_warnings(1);
    graph_close(&g);
}
END_TEST

static const char *const applicable[] = {
    "type=vertical:compression=2",
    "type2=vertical:compression=2",
    "type=ecco:seed=7",
    "type2=ecco:seed=7",
    "expr=amp*sin(a):amp=3:freq=1",
    "palette=dusk:cycle2=rotate:cycle_speed=3",
    "amp2=3:opacity=0.2",
    "preset=battle:opacity=0.2",
};

START_TEST(an_option_that_applies_gets_no_warning)
{
    battlebg(applicable[_i], noise(AV_PIX_FMT_RGBA, 8, 8), 0);
    assert_warnings(0);
}
END_TEST

TEST_GROUP(options)
{
    add_filter_fixture(tc);
    add_table_test(tc, spellings_of_the_same_options_agree, spellings);
    add_table_test(tc, a_bad_value_stops_at_start_up_with_a_full_message,
                   bad_values);
    add_table_test(tc, other_bad_options_are_refused, bad_for_ffmpeg);
    tcase_add_test(tc, lists_are_taken_up_to_their_limit);
    tcase_add_test(tc, an_expression_that_is_too_long_is_named);
    add_table_test(tc, nan_set_through_the_api_is_refused, numeric);
    add_table_test(tc, an_option_that_cannot_apply_says_so_once, idle);
    add_table_test(tc, an_option_that_applies_gets_no_warning, applicable);
}
