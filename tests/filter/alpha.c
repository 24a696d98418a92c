/*
 * Transparent pixels never show the colour that they hide.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <string.h>

#include <libavutil/mem.h>

#include "helpers.h"
#include "model/picture.h"

static const char *const formats[] = {
    "rgba",         "argb",     "gbrap",      "yuva420p", "yuva422p10le",
    "yuva444p10le", "rgba64le", "gbrapf32le", "ya8",      "yuva420p16le",
};

static const char *const looks[] = {
    "type=interlaced:amp=3",
    "interp=linear:amp=3.3:y=0.4",
    "interp=linear:edge=blank:x=-7.5",
    "type=interlaced:edge=blank:amp2=5:opacity=0.3",
    "preset=water:lines=20",
    "preset=haze:lines=20",
    "preset=dream:lines=20",
    "preset=reflection:lines=20:y=20",
};

enum { WIDTH = 150, HEIGHT = 20, SQUARE = 6 };

/* Opaque squares of one colour, between transparent ones of another. */
static AVFrame *squares(const char *format, const char *hidden)
{
    const AVFrame *const in = keep(frame_new(AV_PIX_FMT_RGBA, WIDTH, HEIGHT));

    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            memcpy(frame_row(in, 0, y) + 4 * x,
                   (x / SQUARE + y / SQUARE) % 2 ? "\xf0\xe0\x40\xff" : hidden,
                   4);
    return render(text("scale=flags=neighbor+full_chroma_inp:sws_dither=none,format=%s",
                       format),
                  in, 0);
}

START_TEST(what_can_be_seen_keeps_its_colour)
{
    const char *const format = formats[_i / COUNT(looks)];
    const AVFrame *const in  = squares(format, "\x10\x00\xc0\x00");
    const Picture before     = picture_read(in, NULL);
    const Picture after = picture_read(battlebg(looks[_i % COUNT(looks)], in,
                                                700),
                                       NULL);
    const double *const shape = picture_at(&before, SQUARE + 2, 2);
    int seen                  = 0;

    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (after.pixel[i][ALPHA] <= 0)
            continue;
        seen++;
        for (int c = 0; c < ALPHA; c++)
            if (fabs(after.pixel[i][c] - shape[c]) > 1e-6)
                ck_abort_msg("%s: channel %d of pixel %d is %g, not %g", format,
                             c, i, after.pixel[i][c], shape[c]);
    }
    ck_assert_int_gt(seen, WIDTH * HEIGHT / 4);
    av_free(before.pixel);
    av_free(after.pixel);
}
END_TEST

START_TEST(half_a_white_pixel_is_white)
{
    const AVFrame *const in = keep(frame_new(AV_PIX_FMT_RGBA, 2, 1));

    memcpy(in->data[0], "\xff\xff\xff\xff\0\0\0\0", 8);
    ck_assert_mem_eq(battlebg("amp=0:x=0.5:interp=linear", in, 0)->data[0],
                     "\xff\xff\xff\x80\xff\xff\xff\x80", 8);
}
END_TEST

TEST_GROUP(alpha)
{
    add_filter_fixture(tc);
    tcase_add_loop_test(tc, what_can_be_seen_keeps_its_colour, 0,
                        COUNT(formats) * COUNT(looks));
    tcase_add_test(tc, half_a_white_pixel_is_white);
}
