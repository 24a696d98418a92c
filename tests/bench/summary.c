/*
 * The table that opens docs/performance.md: what people run, in milliseconds
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdio.h>
#include <stdlib.h>

#include <libavutil/macros.h>

#include "runner.h"

static const struct {
    const char *what;
    const char *format;  ///< as make_picture() takes it; NULL for a source
    const char *filters; ///< a source's size follows
} jobs[] = {
    { "`ripple` on video", "yuv420p", "battlebg=preset=ripple" },
    { "`water` on video", "yuv420p", "battlebg=preset=water" },
    { "`battle` on video", "yuv420p", "battlebg=preset=battle" },
    { "`underwater` on video", "yuv420p", "battlebg=preset=underwater" },
    { "`underwater` on 10-bit video", "yuv420p10le",
      "battlebg=preset=underwater" },
    { "`angle=30` on video", "yuv420p", "battlebg=angle=30" },
    { "`wobble` on rgba with soft alpha", "rgba+", "battlebg=preset=wobble" },
    { "`random=7` on video", "yuv420p", "battlebg=random=7" },
    { "`battlebgsrc=random=7`, as yuv420p", NULL, "battlebgsrc=random=7:size=" },
    { "a smooth `carnival`, as yuv420p", NULL,
      "battlebgsrc=preset=carnival:interp=linear:size=" },
    { "FFmpeg's `copy`", "yuv420p", "copy" },
    { "a wave with FFmpeg's `displace`", "yuv420p", DISPLACE_WAVE },
    { "a wave with FFmpeg's `geq`", "yuv420p", GEQ_WAVE },
};

static double seconds_per_frame(size_t job, int width, int height)
{
    AVFrame *picture = NULL;
    double seconds[MAX_ROUNDS];
    Cost cost[1][MAX_ROUNDS];
    char filters[512];
    int rounds;
    Runner r;

    if (jobs[job].format) {
        picture = make_picture(jobs[job].format, width, height);
        snprintf(filters, sizeof(filters), "%s", jobs[job].filters);
    } else {
        snprintf(filters, sizeof(filters), "%s%dx%d,format=yuv420p",
                 jobs[job].filters, width, height);
    }
    runner_open(&r, filters, picture, 1);
    rounds = runner_rounds(&r);
    take_turns(&r, 1, rounds, cost);
    for (int n = 0; n < rounds; n++)
        seconds[n] = cost[0][n].cpu;
    runner_close(&r);
    av_frame_free(&picture);
    return median(seconds, rounds);
}

/** More digits than two would only show noise. */
static void print_cell(double value)
{
    char rounded[32];

    snprintf(rounded, sizeof(rounded), "%.1e", value);
    printf(" %g |", strtod(rounded, NULL));
}

int main(void)
{
    av_log_set_level(AV_LOG_ERROR);
    puts("| | 1080p: ms | frames/s | 4K: ms | frames/s |\n|---|--:|--:|--:|--:|");
    for (size_t i = 0; i < FF_ARRAY_ELEMS(jobs); i++) {
        printf("| %s |", jobs[i].what);
        for (int times = 1; times <= 2; times++) {
            const double seconds = seconds_per_frame(i, 1920 * times,
                                                     1080 * times);

            print_cell(seconds * 1e3);
            print_cell(1 / seconds);
        }
        putchar('\n');
    }
    return EXIT_SUCCESS;
}
