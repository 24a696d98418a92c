/*
 * What each preset costs on each format, worst first; see docs/performance.md
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <libavfilter/buffersink.h>
#include <libavutil/avstring.h>
#include <libavutil/opt.h>
#include <libavutil/parseutils.h>
#include <libavutil/pixdesc.h>

#include "runner.h"

#define ROUNDS 7
/** The most that the frei0r plugin may cost, over the filter. */
#define PLUGIN_RATIO 1.45

/** The presets whose waves are turned by a right angle. */
#define TURNED "flag,underwater,wobble,title"
/** Those that make a tile smooth. */
#define SMOOTH TURNED ",water,haze,reflection,dream,lake"

/* A name that ends in "+" has soft alpha. "frei0r" is the plugin, on rgba. */
#define FORMATS                                                            \
    "yuv420p,yuv444p,nv12,p010le,yuv420p10le,yuv422p10le,rgb24,rgba,gbrp," \
    "rgb48le,gray,gbrpf32le,rgba+,yuva420p+,yuva444p10le+,rgba64le+,frei0r"

enum { MAX_FORMATS = 64, MAX_PRESETS = 64, MAX_CELLS = 64 * 64 };
enum { EMPTY, COPY, PSEUDOCOLOR, LOOK, NB_RUNNERS };

typedef struct Cell {
    char format[32];
    const char *preset;
    double ms, copies;
    double load; ///< the cost over the goal
} Cell;

typedef struct Matrix {
    int width, height;
    const char *more; ///< options that are added to each preset
    int nb_presets, nb_cells;
    const char *preset[MAX_PRESETS];
    Cell cell[MAX_CELLS];
    AVFrame *yardstick; ///< the picture that the budget is measured on
} Matrix;

static void list_presets(Matrix *m, const char *wanted)
{
    const AVClass *class = avfilter_get_by_name("battlebg")->priv_class;

    for (const AVOption *o = NULL; (o = av_opt_next(&class, o));)
        if (o->type == AV_OPT_TYPE_CONST && !strcmp(o->unit, "preset") &&
            strcmp(o->name, "none") != 0 &&
            (!*wanted || av_match_name(o->name, wanted)))
            m->preset[m->nb_presets++] = o->name;
}

/**
 * A cell may cost so many budgets or so many copies, whichever is more. The dearest
 * on a Zen 5 take about four fifths of that, so that only a regression misses it.
 */
typedef struct Goal {
    double budgets, copies;
} Goal;

static Goal goal_of(const Matrix *m, const Cell *cell)
{
    const bool is_float = strstr(cell->format, "f32");

    if (strstr(m->more, "tile=") && !is_float)
        return (Goal){ av_match_name(cell->preset, SMOOTH) ? 3 : 1.55, 3 };
    if (!av_match_name(cell->preset, TURNED))
        return (Goal){ 1.25, is_float ? 10 : 6.2 };
    if (av_match_name(cell->format, "yuv420p,nv12"))
        return (Goal){ 1, 0 };
    return strchr(cell->format, '+') ? (Goal){ 4, 15 } : (Goal){ 2, 10 };
}

/** The picture as the filter takes it: gray is converted for a palette. */
static AVFrame *as_taken(AVFrame *picture, const char *filter)
{
    enum AVPixelFormat format;
    Runner r;

    runner_open(&r, filter, picture, 1);
    format = av_buffersink_get_format(r.sink);
    runner_close(&r);
    return convert_picture(picture, av_get_pix_fmt_name(format));
}

/** Time one cell. Its rival is a copy or, for the plugin, the filter. */
static void time_cell(Matrix *m, Cell *cell, AVFrame *picture)
{
    const bool is_plugin = !strcmp(cell->format, "frei0r");
    const Goal goal      = goal_of(m, cell);
    double ms[ROUNDS], ratio[ROUNDS], load[ROUNDS];
    Cost cost[NB_RUNNERS][MAX_ROUNDS];
    char filter[256], plugin[256];
    Runner r[NB_RUNNERS];
    AVFrame *taken;

    snprintf(filter, sizeof(filter), "battlebg=preset=%s%s%s", cell->preset,
             *m->more ? ":" : "", m->more);
    snprintf(plugin, sizeof(plugin), "frei0r=battlebg:%s", cell->preset);
    taken = as_taken(picture, filter);
    runner_open(&r[EMPTY], "null", taken, 1);
    runner_open(&r[COPY], is_plugin ? filter : "copy", taken, 1);
    runner_open(&r[PSEUDOCOLOR], "pseudocolor=p=magma", m->yardstick, 1);
    runner_open(&r[LOOK], is_plugin ? plugin : filter, taken, 1);
    take_turns(r, NB_RUNNERS, ROUNDS, cost);

    for (int n = 0; n < ROUNDS; n++) {
        const double empty  = cost[EMPTY][n].cpu;
        const double rival  = cost[COPY][n].cpu - empty;
        const double budget = (cost[PSEUDOCOLOR][n].cpu - empty) / 2;
        const double own    = cost[LOOK][n].cpu - empty;

        ms[n]    = own * 1e3;
        ratio[n] = own / rival;
        load[n]  = own / (is_plugin
                              ? PLUGIN_RATIO * rival
                              : fmax(goal.copies * rival, goal.budgets * budget));
    }
    cell->ms     = median(ms, ROUNDS);
    cell->copies = median(ratio, ROUNDS);
    cell->load   = median(load, ROUNDS);
    for (int i = 0; i < NB_RUNNERS; i++)
        runner_close(&r[i]);
    av_frame_free(&taken);
}

static void time_format(Matrix *m, const char *name)
{
    AVFrame *picture = make_picture(strcmp(name, "frei0r") ? name : "rgba",
                                    m->width, m->height);

    for (int i = 0; i < m->nb_presets; i++) {
        Cell *const cell = &m->cell[m->nb_cells++];

        av_strlcpy(cell->format, name, sizeof(cell->format));
        cell->preset = m->preset[i];
        time_cell(m, cell, picture);
    }
    av_frame_free(&picture);
}

static void print_grid(const Matrix *m)
{
    printf("\nEach cell's cost over its goal, at %dx%d\n%-11s", m->width,
           m->height, "");
    for (int c = 0; c < m->nb_cells; c += m->nb_presets)
        printf(" %s", m->cell[c].format);
    for (int i = 0; i < m->nb_presets; i++) {
        printf("\n%-11s", m->preset[i]);
        for (int c = i; c < m->nb_cells; c += m->nb_presets)
            printf(" %*.2f", (int)strlen(m->cell[c].format), m->cell[c].load);
    }
    putchar('\n');
}

static int worst_first(const void *a, const void *b)
{
    const double x = ((const Cell *)a)->load, y = ((const Cell *)b)->load;

    return (x < y) - (x > y);
}

/** All cells that miss their goal, and at least the worst twenty. */
static void print_worst(const Matrix *m)
{
    static Cell cell[MAX_CELLS];

    memcpy(cell, m->cell, sizeof(cell));
    qsort(cell, (size_t)m->nb_cells, sizeof(*cell), worst_first);
    printf("%-16s %-12s %8s %8s %8s\n", "format", "preset", "ms", "copies",
           "of goal");
    for (int i = 0; i < m->nb_cells && (i < 20 || cell[i].load > 1); i++)
        printf("%-16s %-12s %8.2f %8.2f %8.2f%s\n", cell[i].format,
               cell[i].preset, cell[i].ms, cell[i].copies, cell[i].load,
               cell[i].load > 1 ? " missed" : "");
}

int main(int argc, char **argv)
{
    static Matrix m = { .width = 1920, .height = 1080, .more = "" };
    char formats[512], *rest = formats, *name;

    if (argc != 5 || !argv[4] ||
        (*argv[1] && av_parse_video_size(&m.width, &m.height, argv[1]) < 0)) {
        fputs("usage: matrix SIZE FORMAT,... PRESET,... OPTIONS   each may be empty\n",
              stderr);
        return EXIT_FAILURE;
    }
    av_log_set_level(AV_LOG_ERROR);
    av_strlcpy(formats, *argv[2] ? argv[2] : FORMATS, sizeof(formats));
    m.more = argv[4];
    list_presets(&m, argv[3]);
    m.yardstick = make_picture("yuv420p", m.width, m.height);

    for (int i = 0; i < MAX_FORMATS && (name = av_strtok(rest, ",", &rest)); i++)
        time_format(&m, name);
    print_worst(&m);
    print_grid(&m);
    av_frame_free(&m.yardstick);
    return EXIT_SUCCESS;
}
