/*
 * A million frames under a hail of commands, and the largest frame.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>
#include <string.h>

#include <libavutil/avstring.h>
#include <libavutil/mem.h>
#include <libavutil/pixdesc.h>

#include "support/runner.h"
#include "heap.h"
#include "support/frames.h"
#include "support/graph.h"
#include "support/log.h"
#include "support/noise.h"
#include "support/options.h"

static const enum AVPixelFormat formats[] = {
    AV_PIX_FMT_YUV420P,
    AV_PIX_FMT_RGBA,
    AV_PIX_FMT_PAL8,
    AV_PIX_FMT_P010LE,
};

enum {
    FRAMES          = 1000000, /* through one filter */
    SHORT_FRAMES    = 50000,
    SHUFFLED_FRAMES = 10000,
    SIZES           = 16,
    ROUNDS          = 5,
    /* Options' texts, and pools of frames, vary in size by up to this. */
    SLACK_BYTES = 64 << 10,
};

/* Commands from random options, a third of them with a character replaced. */
typedef struct Hail {
    Random r;
    char options[OPTIONS_SIZE];
    char *rest;
    int accepted, rejected;
} Hail;

static void send_command(Hail *hail, Graph *g)
{
    char *option, *value;

    while (!(option = av_strtok(NULL, ":", &hail->rest))) {
        random_options(&hail->r, (Freedom){ true, true, true }, hail->options);
        hail->rest = hail->options;
    }
    option = av_strtok(option, "=", &value);
    value++; /* drop the quotes */
    value[strlen(value) - 1] = '\0';
    if (*value && random_one_in(&hail->r, 3)) {
        const int at = random_int(&hail->r, 0, (int)strlen(value) - 1);

        value[at] = RANDOM_PICK(&hail->r, "|-#(,/e09 x");
    }
    if (graph_command(g, option, value) >= 0)
        hail->accepted++;
    else
        hail->rejected++;
    /* Else the first twin would keep two layers on for good. */
    if (random_one_in(&hail->r, 20))
        ck_assert_int_ge(graph_command(g, "layers", "1"), 0);
}

/* Check's assertions each write to a file, so only a failure calls one. */
static void draw(Graph *g, AVFrame *in, bool writable)
{
    AVFrame *frame = writable ? frame_copy(in) : av_frame_clone(in);

    if (graph_give(g, 0, &frame) < 0 || graph_pull(g, &frame) < 0 ||
        frame->width != in->width || frame->height != in->height)
        ck_abort_msg("frame %d was lost", (int)in->pts);
    av_frame_free(&frame);
}

/*
 * Buffers grow to fit the largest job so far, and a garbled command may ask for
 * a huge tile. So each round repeats the same jobs, and once two have passed,
 * nothing may grow.
 */
START_TEST(memory_stays_flat_through_commands_and_size_changes)
{
    const int frames = _i ? SHORT_FRAMES : FRAMES;
    const int round  = frames / ROUNDS;
    Hail hail        = { .r = { (uint64_t)_i } };
    AVFrame *in[SIZES], *current = NULL;
    size_t early_peak = 0, late_peak = 0;
    Graph g;

    for (int i = 0; i < SIZES; i++)
        in[i] = frame_noise(&hail.r, formats[_i], 1 + 5 * i, 1 + i * 7 % 9);
    ck_assert_int_eq(graph_open(&g, &(GraphSetup){ .in[0].like = in[0] },
                                "battlebg"),
                     0);
    av_log_set_callback(NULL);

    for (int n = 0; n < frames; n++) {
        size_t *const peak = n < 2 * round ? &early_peak : &late_peak;

        if (n % round == 0) {
            hail.r    = (Random){ (uint64_t)_i };
            hail.rest = NULL;
            current   = NULL;
        }
        if (!current || random_one_in(&hail.r, 20))
            current = RANDOM_PICK(&hail.r, in);
        if (random_one_in(&hail.r, 4))
            send_command(&hail, &g);
        current->pts = n % round;
        draw(&g, current, random_one_in(&hail.r, 4));
        if (n % 64 == 0)
            *peak = FFMAX(*peak, heap_in_use());
    }
    printf("%s: %d frames, %d commands accepted and %d rejected; heap peaks at "
           "%zu bytes in two rounds, %zu after\n",
           av_get_pix_fmt_name(formats[_i]), frames, hail.accepted,
           hail.rejected, early_peak, late_peak);
    ck_assert_uint_lt(late_peak, early_peak + SLACK_BYTES);
    ck_assert(hail.accepted > frames / 20 && hail.rejected > frames / 50);
    graph_close(&g);
    for (int i = 0; i < SIZES; i++)
        av_frame_free(&in[i]);
}
END_TEST

/* Half a second a frame, so each look is drawn both whole and melting. */
START_TEST(memory_stays_flat_through_thousands_of_shuffled_looks)
{
    AVFrame *in  = frame_noise(&(Random){ 1 }, formats[_i], 32, 18);
    size_t early = 0;
    Graph g;

    ck_assert_int_eq(
        graph_open(&g, &(GraphSetup){ .in[0].like = in },
                   _i % 2 ? "battlebg=style=any:shuffle=2"
                          : "battlebg=style=any:shuffle=2:theme=navy|gold"),
        0);
    for (int n = 0; n < SHUFFLED_FRAMES; n++) {
        if (n == SHUFFLED_FRAMES / 2)
            early = heap_in_use();
        in->pts = n * INT64_C(500);
        draw(&g, in, false);
    }
    ck_assert_uint_lt(heap_in_use(), early + SLACK_BYTES);
    graph_close(&g);
    av_frame_free(&in);
}
END_TEST

static AVFrame *render(const char *filters, const AVFrame *in)
{
    AVFrame *out;
    Graph g;

    ck_assert_msg(!graph_open(&g, &(GraphSetup){ .in[0].like = in }, filters),
                  "%s", log_text());
    ck_assert_int_eq(graph_push(&g, 0, in), 0);
    ck_assert_msg(!graph_pull(&g, &out), "%s", log_text());
    graph_close(&g);
    return out;
}

static bool repeats_across(const AVFrame *frame, const AVFrame *strip)
{
    for (int p = 0; p < frame_planes(frame); p++) {
        const int size = frame_row_size(strip, p);

        for (int y = 0; y < frame_rows(frame, p); y++)
            for (int x = 0; x < frame_row_size(frame, p); x += size)
                if (memcmp(frame_row(frame, p, y) + x, frame_row(strip, p, y),
                           (size_t)size) != 0)
                    return false;
    }
    return true;
}

/* The frame is a repeated tile, so the result is a repeated narrow result. */
START_TEST(the_largest_frame_works)
{
    AVFrame *tile  = frame_noise(&(Random){ 1 }, formats[_i], 128, 64);
    AVFrame *strip = render("battlebg=type=1:y=-9:size=128x16384", tile);
    AVFrame *in    = render("battlebg=amp=0:size=16384x16384", tile);
    AVFrame *out   = render("battlebg=type=1:y=-9", in);

    ck_assert(out->width == 16384 && out->height == 16384);
    ck_assert(repeats_across(out, strip));
    av_frame_free(&tile);
    av_frame_free(&strip);
    av_frame_free(&in);
    av_frame_free(&out);
}
END_TEST

TEST_GROUP(marathon)
{
    add_table_test(tc, memory_stays_flat_through_commands_and_size_changes,
                   formats);
    add_table_test(tc, memory_stays_flat_through_thousands_of_shuffled_looks,
                   formats);
    add_table_test(tc, the_largest_frame_works, formats);
}
