/*
 * Two inputs that are views of one buffer, under random options.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <libavutil/avstring.h>

#include "helpers.h"
#include "native.h"

enum { WIDTH = 72, HEIGHT = 36, TRIALS = 40 };

static const enum AVPixelFormat formats[] = {
    AV_PIX_FMT_YUV420P, AV_PIX_FMT_YUVA420P, AV_PIX_FMT_RGBA,
    AV_PIX_FMT_RGB24,   AV_PIX_FMT_PAL8,
};

/* What crop, field, swapuv or setfield would make of a frame. All begin alike. */
static AVFrame *random_view(Random *r, const AVFrame *whole)
{
    AVFrame *const view = keep(av_frame_clone(whole));

    if (random_one_in(r, 3))
        view->width = random_int(r, 1, WIDTH);
    if (random_one_in(r, 3))
        view->height = random_int(r, 1, HEIGHT);
    if (random_one_in(r, 4) && view->height <= HEIGHT / 2)
        for (int p = 0; p < frame_planes(view); p++)
            view->linesize[p] *= 2;
    if (random_one_in(r, 4) && frame_planes(view) > 2)
        FFSWAP(uint8_t *, view->data[1], view->data[2]);
    if (random_one_in(r, 4))
        frame_interlace(view);
    return view;
}

static AVFrame *both(const char *options, const AVFrame *first,
                     const AVFrame *second)
{
    const GraphSetup setup = { .in = { { .like = first }, { .like = second } } };
    Graph g                = open_setup(&setup, text("battlebg=%s", options));
    AVFrame *out;

    ck_assert(!graph_push(&g, 1, second) && !graph_push(&g, 1, NULL));
    out = filter_at(&g, first, 700);
    graph_close(&g);
    return out;
}

START_TEST(views_of_one_buffer_give_what_copies_of_them_give)
{
    const AVFrame *const whole = noise(formats[_i], WIDTH, HEIGHT);
    Random r                   = { (uint64_t)_i };

    for (int trial = 0; trial < TRIALS; trial++) {
        const AVFrame *const first  = random_view(&r, whole);
        const AVFrame *const second = random_view(&r, whole);
        char options[OPTIONS_SIZE]  = "";

        /* Tiles of one height are what two layers can share. */
        if (trial % 2)
            random_options(&r, native_freedom(formats[_i]), options);
        av_strlcatf(options, sizeof(options), "%sinputs=2:layers=2",
                    *options ? ":" : "");
        if (trial % 4 != 3)
            av_strlcatf(options, sizeof(options), ":tile=%d:angle=%d",
                        random_int(&r, 1, 2 * HEIGHT), trial % 3 * 30);
        ck_assert_msg(frames_equal(both(options, first, second),
                                   both(options, keep(frame_copy(first)),
                                        keep(frame_copy(second)))),
                      "trial %d: %.2000s", trial, options);
    }
}
END_TEST

TEST_GROUP(aliases)
{
    add_filter_fixture(tc);
    add_table_test(tc, views_of_one_buffer_give_what_copies_of_them_give,
                   formats);
}
