/*
 * What each mode costs, as a ratio to a frame copy; see docs/performance.md
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <libavfilter/buffersrc.h>
#include <libavutil/avstring.h>
#include <libavutil/macros.h>
#include <libavutil/mem.h>

#include "runner.h"

enum Feed {
    SHARED,   ///< the filter may not change its input
    WRITABLE, ///< a copy in front, whose cost is taken off, makes it so
    STILL,    ///< one picture, which the filter holds
    SOURCE,   ///< no input
};

typedef struct Case {
    struct {
        const char *format;
        int width, height;
    } in;
    const char *filters; ///< GAME stands for the path of a ROM
    double goal;         ///< in copies; 0 for none
    double budgets;      ///< the goal in budgets, where that is more
    double patterns; ///< the goal, in times what a generated look costs as yuv420p
    enum Feed feed;
    const char *name; ///< if the filters are too long to show
} Case;

#define SIXTEEN_COLORS \
    "cycle_colors=#000|#123|#246|#369|#48c|#5af|#6c2|#7e5|#808|#92b|#a4e|#b61|#c84|#da7|#eca|#fff"
#define AS_YUV ",format=yuv420p"

/* clang-format off */
#define HD_YUV  { "yuv420p", 1920, 1080 }
#define UHD_YUV { "yuv420p", 3840, 2160 }
#define HD_BGR0 { "bgr0",    1920, 1080 }
#define HD_FULL { "yuv444p", 1920, 1080 }
#define HD_DEEP { "yuv420p10le", 1920, 1080 }
#define HD_YUVA { "yuva420p", 1920, 1080 }
#define HD_RGBA { "rgba",    1920, 1080 }

#define EVERY_TYPE(input, most)                                                \
    { input, "battlebg=type=0", .goal = (most) },                              \
    { input, "battlebg=type=1", .goal = (most) },                              \
    { input, "battlebg=type=2", .goal = (most) },                              \
    { input, "battlebg=type=3", .goal = (most) }
#define TURNED(input, right, copies, nearest, linear, exact)                   \
    { input, "battlebg=angle=90:lines=224:edge=mirror", (copies), .budgets = (right) }, \
    { input, "battlebg=angle=90:interp=linear", (copies), .budgets = (right) }, \
    { input, "battlebg=angle=30", .budgets = (nearest) },                      \
    { input, "battlebg=angle=30:interp=linear", .budgets = (linear) },         \
    { input, "battlebg=" SIXTEEN_COLORS, .budgets = (exact),                   \
      .name = "battlebg=cycle_colors=16 colours" }
#define SMOOTH(input, size, format)                                            \
    { input, "battlebgsrc=preset=carnival:interp=linear:s=" size format, .budgets = 2, .feed = SOURCE }, \
    { input, "battlebgsrc=preset=wormhole:interp=linear:s=" size format, .budgets = 2, .feed = SOURCE }, \
    { input, "battlebgsrc=preset=encounter:interp=linear:s=" size format, .budgets = 3, .feed = SOURCE }, \
    { input, "battlebgsrc=preset=wormhole:type2=2:interp=linear:s=" size format, .budgets = 3, .feed = SOURCE }, \
    { input, "battlebgsrc=preset=showdown:interp=linear:s=" size format, .budgets = 3, .feed = SOURCE }, \
    { input, "battlebg=style=boss:interp=linear", .budgets = 3 },              \
    { input, "battlebg=random=7:interp=linear", .budgets = 3 },                \
    { input, "battlebg=style=duotone:random=2:interp=linear", .budgets = 3 },  \
    { input, "battlebg=style=portal:interp=linear", .budgets = 3 },            \
    { input, "battlebg=style=quiet:interp=linear", .budgets = 4.4 },               \
    { input, "battlebg=preset=water:tile=200", .budgets = 4 }
#define CLEAR(input, format)                                                   \
    { input, "battlebgsrc=preset=swirl:reveal=0.5:s=hd1080,format=" format, .budgets = 1, .feed = SOURCE }, \
    { input, "battlebgsrc=preset=showdown:reveal=0.5:s=hd1080,format=" format, .budgets = 1, .feed = SOURCE }, \
    { input, "battlebgsrc=preset=swirl:reveal=0.5:interp=linear:s=hd1080,format=" format, .budgets = 2, .feed = SOURCE }, \
    { input, "battlebg=random=7:reveal=0.5", .budgets = 1 },                   \
    { input, "battlebg=palette=black@0|lime", .budgets = 1 }
#define IN_PLACE(input)                                                        \
    { input, "battlebg=type=0", .goal = 1,   .feed = WRITABLE },               \
    { input, "battlebg=type=1", .goal = 1,   .feed = WRITABLE },               \
    { input, "battlebg=type=3", .goal = 1,   .feed = WRITABLE }

/* A goal is about a quarter over what a Zen 5 takes, or more, so that only a regression misses it. */
static const Case cases[] = {
    { HD_YUV, "scroll=h=0.01", .goal = 0 },
    EVERY_TYPE(HD_YUV,  2),
    EVERY_TYPE(UHD_YUV, 1.9),
    EVERY_TYPE(HD_RGBA, 1.7),
    IN_PLACE(UHD_YUV),
    IN_PLACE(HD_RGBA),
    { HD_YUV, "battlebg=type=1", .feed = WRITABLE },

    { HD_YUV, "battlebg=lines=224", .goal = 2 },
    { HD_YUV, "battlebg=type=1:lines=224:edge=smear", .goal = 2 },
    { HD_YUV, "battlebg=type=1:lines=224:edge=mirror", .goal = 2 },
    { HD_YUV, "battlebg=type=1:lines=224:edge=blank", .goal = 2 },
    { HD_YUV, "battlebg=type=0:interp=linear", .goal = 4.1 },
    { HD_YUV, "battlebg=type=1:interp=linear", .goal = 4.1 },
    { HD_YUV, "battlebg=type=2:interp=linear", .goal = 4.1 },
    { HD_YUV, "battlebg=layers=2", .goal = 4.1 },
    { HD_YUV, "battlebg=type=1:type2=2:opacity=0.3", .goal = 4.1 },
    { HD_YUV, "battlebg=layers=2:mix=interleave", .goal = 2.3 },
    { HD_YUV, "split[a][b];[a]scroll=h=0.01[c];[b]scroll=h=-0.01[d];"
              "[c][d]blend=all_mode=average",
              .name = "split, two scroll, blend" },
    { HD_RGBA, "battlebg=palette=prism:cycle=rotate", .goal = 4 },
    { HD_YUV, "battlebg=palette=prism:cycle=rotate", .goal = 0 },
    { HD_YUV, "battlebg=preset=battle", .goal = 0 },
    { HD_RGBA, "battlebg=preset=battle", .goal = 0 },

    { { "nv12", 1920, 1080 }, "battlebg=type=1", .goal = 0 },
    { { "p010le", 1920, 1080 }, "battlebg=type=1", .goal = 0 },
    { { "yuv422p10le", 1920, 1080 }, "battlebg=type=1", .goal = 0 },
    { { "yuv420p", 1919, 1079 }, "battlebg=type=1", .goal = 0 },
    { { "yuv420p", 7680, 4320 }, "battlebg=type=1", .goal = 0 },
    { { "yuv420p", 256, 224 }, "battlebg=type=1", .goal = 0 },
    { HD_YUV, "battlebg=type=1:amp=100000", .goal = 0 },
    { HD_YUV, "battlebg=type=1:amp=100000:edge=mirror", .goal = 0 },
    { HD_YUV, "battlebg=type=1:start=1800000000", .goal = 0 },

    TURNED(HD_YUV,  1.2, 0, 1.7, 2.7, 0.7),
    TURNED(HD_FULL, 2, 10, 1.9, 4.1, 2),
    TURNED(HD_DEEP, 2, 10, 2.4, 3.4, 1.4),
    TURNED(HD_RGBA, 2, 10, 1.7, 3, 1.8),
    { HD_YUV, "battlebg=angle=90", .budgets = 1.4 },
    { HD_YUV, "battlebg=mix=sum:type2=vertical:angle2=90:interp=linear", .budgets = 1.8 },
    { HD_YUV, "battlebg=angle=45:edge=smear:mix=sum:angle2=10:amp=10000", .goal = 0 },
    { { "yuv420p", 1366, 768 }, "battlebg=preset=underwater", .budgets = 1.2 },
    { { "yuv420p", 1080, 1920 }, "battlebg=preset=underwater", .budgets = 1.2 },
    { { "yuv420p", 1919, 1079 }, "battlebg=preset=underwater", .budgets = 1.2 },
    { UHD_YUV, "battlebg=preset=underwater", .budgets = 1.2 },
    { HD_YUV, "battlebg=letterbox=medium", .goal = 0 },
    { HD_YUV, "battlebg=type=0:edge=mirror", .goal = 0 },
    { HD_YUV, "battlebg=type=0:edge=mirror:strength=0.9", .goal = 0 },
    { HD_YUV, "battlebg=type=0:edge=mirror:ramp_end=1", .goal = 0 },
    { HD_YUV, "battlebg=type=0:edge=mirror:horizon=0.6", .goal = 0 },
    { HD_YUV, "battlebg=type=0:edge=mirror:mix=sum:amp2=3", .goal = 0 },
    { HD_YUV, "battlebg=palette=prism:cycle=rotate:cycle_fade=1", .goal = 0 },

    { HD_YUV, "battlebg=lines=224:type=1:scroll_x=60:scroll_y=-60", .goal = 0 },
    { HD_YUV, "battlebg=rom=GAME:motion=1", .goal = 0 },
    { HD_YUV, "battlebg=random=7", .goal = 0 },
    { HD_YUV, "battlebg=style=boss:theme=navy|gold", .budgets = 1 },
    { HD_YUV, "battlebgsrc=preset=showdown:s=hd1080" AS_YUV, .budgets = 1, .feed = SOURCE },
    { HD_YUV, "battlebg=random=7:duration=-1", .feed = STILL },

    SMOOTH(HD_YUV,  "hd1080", AS_YUV),
    SMOOTH(HD_RGBA, "hd1080", ",format=rgba"),
    SMOOTH(UHD_YUV, "uhd2160", AS_YUV),
    CLEAR(HD_RGBA, "rgba"),
    CLEAR(HD_YUVA, "yuva420p"),

    { { "bgr0", 256, 224 }, "battlebgsrc=rom=GAME:layer1=219:layer2=218", .feed = SOURCE },
    { HD_BGR0, "battlebgsrc=rom=GAME:layer1=219:layer2=218:s=hd1080", .goal = 2, .feed = SOURCE },
    { { "bgr0", 256, 224 }, "battlebgsrc=preset=encounter", .feed = SOURCE },
    { HD_BGR0, "battlebgsrc=preset=encounter:s=hd1080", .goal = 1.9, .feed = SOURCE },
    { HD_YUV, "battlebgsrc=rom=GAME:layer1=219:layer2=218:s=hd1080" AS_YUV,
              .patterns = 1.5, .feed = SOURCE },
    { { "rgb24", 1920, 1080 }, "battlebg=random=7:duration=-1" AS_YUV,
              .patterns = 1.5, .feed = STILL },
    { { "pal8", 1920, 1080 }, "battlebg=random=7:duration=-1" AS_YUV,
              .patterns = 1.5, .feed = STILL },
};
/* clang-format on */

enum { EMPTY, COPY, ONE_THREAD, TWO_THREADS, YARDSTICK, NB_RUNNERS };

static void open_runners(Runner *r, const Case *c, AVFrame *picture,
                         const char *rom)
{
    char *const named = av_strireplace(c->filters, "=GAME", rom);
    char filters[1024];

    snprintf(filters, sizeof(filters), "%s%s",
             c->feed == WRITABLE ? "copy," : "", named);
    av_free(named);
    runner_open(&r[EMPTY], "null", picture, 1);
    runner_open(&r[COPY], "copy", picture, 1);
    runner_open(&r[ONE_THREAD], filters, c->feed == SOURCE ? NULL : picture, 1);
    runner_open(&r[TWO_THREADS], filters, c->feed == SOURCE ? NULL : picture, 2);
    for (int i = ONE_THREAD; c->feed == STILL && i <= TWO_THREADS; i++) {
        must(av_buffersrc_write_frame(r[i].source, picture), "the still");
        must(av_buffersrc_add_frame(r[i].source, NULL), "its end");
        r[i].source = NULL;
    }
}

static void run_case(const Case *c, const char *label, const char *rom)
{
    AVFrame *picture   = make_picture(c->in.format, c->in.width, c->in.height);
    AVFrame *yardstick = c->budgets > 0 ? convert_picture(picture, "yuv420p")
                                        : av_frame_clone(picture);
    const int base     = c->feed == WRITABLE ? COPY : EMPTY;
    double copy[MAX_ROUNDS], own[MAX_ROUNDS], ratio[MAX_ROUNDS], result;
    double threads[MAX_ROUNDS], goal[MAX_ROUNDS];
    Cost cost[NB_RUNNERS][MAX_ROUNDS];
    Runner r[NB_RUNNERS];

    open_runners(r, c, picture, rom);
    if (c->patterns > 0)
        runner_open(&r[YARDSTICK], "battlebgsrc=random=7:s=hd1080" AS_YUV, NULL,
                    1);
    else
        runner_open(&r[YARDSTICK],
                    c->budgets > 0 ? "pseudocolor=p=magma" : "null", yardstick,
                    1);

    const int rounds = runner_rounds(&r[ONE_THREAD]);
    take_turns(r, NB_RUNNERS, rounds, cost);
    for (int n = 0; n < rounds; n++) {
        copy[n]    = cost[COPY][n].cpu - cost[EMPTY][n].cpu;
        own[n]     = cost[ONE_THREAD][n].cpu - cost[base][n].cpu;
        ratio[n]   = own[n] / copy[n];
        goal[n]    = fmax(c->goal, (c->budgets / 2 + c->patterns) *
                                       cost[YARDSTICK][n].cpu / copy[n]);
        threads[n] = (cost[TWO_THREADS][n].wall - cost[base][n].wall) /
                     (cost[ONE_THREAD][n].wall - cost[base][n].wall);
    }

    result = median(ratio, rounds);
    printf("%-78s %7.3f %8.3f %8.2f %6.2f", label, median(copy, rounds) * 1e3,
           median(own, rounds) * 1e3, result, median(threads, rounds));
    if (median(goal, rounds) > 0)
        printf(" %5.2f%s", median(goal, rounds),
               result > median(goal, rounds) ? " missed" : "");
    if (c->feed == SOURCE)
        printf("  %.0f frames/s", 1 / median(own, rounds));
    putchar('\n');
    fflush(stdout);

    for (int i = 0; i < NB_RUNNERS; i++)
        runner_close(&r[i]);
    av_frame_free(&picture);
    av_frame_free(&yardstick);
}

int main(int argc, char **argv)
{
    static const char *const feed_names[] = { "", "writable ", "still ", "" };
    char rom[512];

    if (argc < 2) {
        fputs("usage: rows ROM [TEXT]   runs the cases whose label has TEXT\n",
              stderr);
        return EXIT_FAILURE;
    }
    snprintf(rom, sizeof(rom), "=%s", argv[1]);
    av_log_set_level(AV_LOG_ERROR);
    printf("%-78s %7s %8s %8s %6s %5s\n", "", "copy", "1 thread", "", "2 thr.",
           "");
    printf("%-78s %7s %8s %8s %6s %5s\n", "", "ms", "ms", "copies", "/ 1",
           "goal");

    for (size_t i = 0; i < FF_ARRAY_ELEMS(cases); i++) {
        const Case *const c = &cases[i];
        char label[256];

        snprintf(label, sizeof(label), "%dx%d %s %s%s", c->in.width,
                 c->in.height, c->in.format, feed_names[c->feed],
                 c->name ? c->name : c->filters);
        if (argc < 3 || strstr(label, argv[2]))
            run_case(c, label, rom);
    }
    return EXIT_SUCCESS;
}
