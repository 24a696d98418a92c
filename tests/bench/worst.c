/*
 * The dearest look of each style, the slowest frame of a shuffle, and the most memory
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <malloc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <libavutil/imgutils.h>
#include <libavutil/macros.h>

#include "runner.h"

enum { WIDTH = 1920, HEIGHT = 1080, RATE = 60 };
/** The looks that are tried of each style, and that a shuffle goes through. */
enum { LOOKS = 30, SHUFFLED_LOOKS = 28, SHUFFLE_SECONDS = 2 };
/** The most that the filter may hold beyond its frames, in frames with full chroma. */
#define MAX_FRAMES 6

static void report(const char *what, const char *options, double value,
                   double goal)
{
    printf("%-32s %-58s %6.2f %6.2f%s\n", what, options, value, goal,
           value > goal ? " missed" : "");
    fflush(stdout);
}

/** The filter on a picture or, if that is NULL, the source. */
static void open_look(Runner *r, const char *options, AVFrame *picture)
{
    char filters[256];

    snprintf(filters, sizeof(filters), "%s%s,format=yuv420p",
             picture ? "battlebg=" : "battlebgsrc=size=hd1080:rate=60:", options);
    runner_open(r, filters, picture, 1);
}

/** In milliseconds. Other work only ever adds time, so each look's least counts. */
static double dearest_look(const char *style, AVFrame *picture)
{
    double dearest = 0;

    for (int look = 1; look <= LOOKS; look++) {
        double least = INFINITY;
        char options[64];
        Runner r;

        snprintf(options, sizeof(options), "style=%s:random=%d", style, look);
        open_look(&r, options, picture);
        for (int round = 0; round < 5; round++)
            least = fmin(least, runner_time(&r, 3).cpu);
        runner_close(&r);
        dearest = fmax(dearest, least * 1e3);
    }
    return dearest;
}

/** A style may cost this many wallpapers. `boss` has two large tiles, and costs about 1.4. */
#define LEEWAY 1.7

static void compare_styles(AVFrame *picture)
{
    static const char *const styles[] = { "duotone", "neon",   "pastel",
                                          "quiet",   "portal", "boss" };
    const double wallpaper            = dearest_look("wallpaper", picture);

    for (size_t i = 0; i < FF_ARRAY_ELEMS(styles); i++)
        report(picture ? "ms, dearest look on video"
                       : "ms, dearest generated look",
               styles[i], dearest_look(styles[i], picture), LEEWAY * wallpaper);
}

static void time_shuffle(AVFrame *picture, bool is_smooth)
{
    double slowest = 0;
    char options[64];
    Runner r;

    snprintf(options, sizeof(options), "style=all:shuffle=%d:interp=%d",
             SHUFFLE_SECONDS, is_smooth);
    open_look(&r, options, picture);
    runner_time(&r, 1);
    for (int frame = 1; frame < SHUFFLED_LOOKS * SHUFFLE_SECONDS * RATE; frame++)
        slowest = fmax(slowest, runner_time(&r, 1).cpu * 1e3);
    runner_close(&r);
    report(picture ? "ms, slowest frame on video" : "ms, slowest generated frame",
           options, slowest, is_smooth ? 30 : 1e3 / RATE);
}

/** What the flash rule adds to a first frame, beside that of a tempo that it leaves alone. */
static void time_new_looks(void)
{
    double dearest = 0;

    for (int look = 1; look <= 10 * LOOKS; look++) {
        double least[2] = { INFINITY, INFINITY };

        for (int round = 0; round < 6; round++) {
            char options[96];
            Runner r;

            snprintf(options, sizeof(options),
                     "random=%d:theme=navy|gold:tempo=%d:size=256x224", look,
                     1 + round % 2);
            open_look(&r, options, NULL);
            least[round % 2] = fmin(least[round % 2],
                                    runner_time(&r, 1).cpu * 1e3);
            runner_close(&r);
        }
        dearest = fmax(dearest, least[0] - least[1]);
    }
    report("ms, dearest test for flashing", "random=N:theme=navy|gold", dearest,
           3.6);
}

static double bytes_in_use(void)
{
    const struct mallinfo2 heap = mallinfo2();

    return (double)(heap.uordblks + heap.hblkhd);
}

static void weigh(const char *options, AVFrame *picture)
{
    const double before = bytes_in_use();
    const int output = av_image_get_buffer_size(picture->format, WIDTH, HEIGHT,
                                                1);
    Runner r;

    open_look(&r, options, picture);
    runner_time(&r, 2);
    report("frames of memory", options,
           (bytes_in_use() - before - output) / (3 * WIDTH * HEIGHT),
           MAX_FRAMES);
    runner_close(&r);
}

static void weigh_smooth_looks(void)
{
    const double output = av_image_get_buffer_size(AV_PIX_FMT_YUV420P,
                                                   2 * WIDTH, 2 * HEIGHT, 1);
    double most         = 0;

    for (int look = 1; look <= LOOKS; look++) {
        const double before = bytes_in_use();
        char options[64];
        Runner r;

        snprintf(options, sizeof(options),
                 "style=all:random=%d:interp=linear:size=uhd2160", look);
        open_look(&r, options, NULL);
        runner_time(&r, 1);
        most = fmax(most, bytes_in_use() - before - output);
        runner_close(&r);
    }
    report("MB, largest smooth look at 4K", "style=all:interp=linear",
           most / 1e6, 100);
}

int main(void)
{
    AVFrame *picture = make_picture("yuv420p", WIDTH, HEIGHT);

    av_log_set_level(AV_LOG_ERROR);
    printf("%-91s %6s %6s\n", "At 1920x1080, in yuv420p", "", "goal");
    compare_styles(NULL);
    compare_styles(picture);
    for (int i = 0; i < 4; i++)
        time_shuffle(i % 2 ? picture : NULL, i / 2);
    time_new_looks();
    weigh("preset=underwater", picture);
    weigh("angle=45:edge=smear:mix=sum:angle2=10:amp=10000", picture);
    weigh("angle=45:edge=mirror:mix=sum:angle2=10:amp=10000", picture);
    weigh_smooth_looks();
    av_frame_free(&picture);
    return EXIT_SUCCESS;
}
