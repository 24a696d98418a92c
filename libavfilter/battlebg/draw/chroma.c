/*
 * A strip's subsampled planes: the mean over the luma pixels covered
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "strip.h"
#include "taps.h"

/** Point src at each tap's first sample, and return the scratch left. */
static uint8_t *open_taps(const BBStrip *strip, const BBTaps *taps, int nb_taps,
                          int p, int count, const uint8_t **src)
{
    const BBPlane *const plane = &strip->scene->format.plane[p];
    const uint8_t *start[BB_MAX_TAPS];
    uint8_t *scratch = strip->windows;

    for (int n = 0; n < taps->nb_windows; n++) {
        const BBWindow *const w      = &taps->window[n];
        const BBSource *const source = &strip->source[w->layer][p];

        start[n] = scratch;
        if (count > 1)
            start[n] = ff_bb_window_open(source, scratch, w->y, w->first,
                                         w->last, w->phase);
        else
            ff_bb_warp_runs(source, scratch, 1 + w->last - w->first, w->y,
                            w->first * (1 << plane->log2_w) + w->phase);
        scratch += strip->chroma_window;
    }
    for (int n = 0; n < nb_taps; n++) {
        const BBTap tap = taps->tap[n];

        src[n] = start[tap.window] +
                 (ptrdiff_t)(tap.shift - taps->window[tap.window].first) *
                     plane->step;
    }
    return scratch;
}

/** Draw count samples from the first on, each over cover luma columns. */
static void draw_columns(const BBStrip *strip, const BBImage *dst, int first,
                         int count, int cover)
{
    const BBScene *const scene = strip->scene;
    const BBPlane *const plane = &scene->format.plane[1];
    const int x                = first << plane->log2_w;
    int painted[BB_MAX_SUBSAMPLING], nb_painted = 0, nb_taps;
    BBTaps taps;

    ff_bb_taps_start(&taps, scene);
    for (int r = 0; r < strip->rows; r++) {
        const BBLayer *const layer = &scene->layer[strip->owner[r]];

        if (layer->bands)
            painted[nb_painted++] = r;
        else
            ff_bb_taps_add_row(&taps, strip->owner[r],
                               &layer->plan[strip->y + r], x, cover);
    }

    /* Each pixel of a painted row adds the colour of its band. */
    nb_taps = taps.mean.count;
    while (taps.mean.count < nb_taps + nb_painted * cover)
        taps.mean.weight[taps.mean.count++] = BB_MEAN_PART;
    ff_bb_mean_prepare(&taps.mean, plane, strip->rows * cover);

    for (int p = 1; p <= strip->last_chroma; p++) {
        const uint8_t *src[BB_MAX_TAPS + 1];
        uint8_t *scratch = open_taps(strip, &taps, nb_taps, p, count, src);

        for (int i = 0; i < nb_painted * cover; i++) {
            ff_bb_strip_paint(strip, painted[i / cover], p, scratch, count,
                              x + i % cover);
            src[nb_taps + i] = scratch;
            scratch += strip->chroma_window;
        }
        ff_bb_mean(scene->dsp, &scene->format, p,
                   dst->data[p] + (ptrdiff_t)first * plane->step, count, src,
                   &taps.mean, ff_bb_strip_next_row(strip, 0, p));
    }
}

/**
 * Whether the strip is two unpainted rows of 4:2:0, of even width, that read
 * one source row of chroma close together: the usual case of interp=linear.
 */
static bool is_level_pair(const BBStrip *strip)
{
    const BBFormat *const format = &strip->scene->format;
    const BBLayer *const layer   = &strip->scene->layer[strip->owner[0]];
    const BBRow *const row       = &layer->plan[strip->y];

    return format->log2_chroma_w == 1 && format->log2_chroma_h == 1 &&
           strip->rows == 2 && strip->owner[0] == strip->owner[1] &&
           !layer->bands && strip->source[strip->owner[0]][1].reach &&
           !(row[0].frac_y | row[1].frac_y) && row[0].y >> 1 == row[1].y >> 1 &&
           abs(row[0].x - row[1].x) < BB_WINDOW_SPREAD;
}

/** Its taps are always two for each row, so they need no gathering. */
static void draw_level_pair(const BBStrip *strip, const BBImage *dst)
{
    const BBScene *const scene = strip->scene;
    const BBRow *const row     = &scene->layer[strip->owner[0]].plan[strip->y];
    const int first            = BB_MIN(row[0].x, row[1].x) >> 1;
    const int last             = (BB_MAX(row[0].x, row[1].x) >> 1) + 1;
    BBMean mean;

    mean.count = 4;
    for (int r = 0; r < 2; r++) {
        const uint32_t late = (row[r].x & 1 ? BB_MEAN_PART : 0) +
                              row[r].frac_x * (BB_MEAN_PART >> BB_FRAC_BITS);

        mean.weight[2 * r]     = 2 * BB_MEAN_PART - late;
        mean.weight[2 * r + 1] = late;
    }
    ff_bb_mean_prepare(&mean, &scene->format.plane[1], 4);

    for (int p = 1; p <= strip->last_chroma; p++) {
        const BBSource *const source = &strip->source[strip->owner[0]][p];
        const uint8_t *const window  = ff_bb_window_open(source, strip->windows,
                                                         row->y >> 1, first,
                                                         last, 0);
        const uint8_t *src[5];

        for (int n = 0; n < 4; n++)
            src[n] = window +
                     ((row[n / 2].x >> 1) + n % 2 - first) * source->plane.step;
        ff_bb_mean(scene->dsp, &scene->format, p, dst->data[p], source->count,
                   src, &mean, ff_bb_strip_next_row(strip, 0, p));
    }
}

void ff_bb_strip_chroma(const BBStrip *strip, const BBImage *dst)
{
    const int log2_w = strip->scene->format.log2_chroma_w;
    const int whole  = strip->scene->out.width >> log2_w;
    const int rest   = strip->scene->out.width - (whole << log2_w);

    if (is_level_pair(strip))
        draw_level_pair(strip, dst);
    else if (whole)
        draw_columns(strip, dst, 0, whole, 1 << log2_w);
    if (rest)
        draw_columns(strip, dst, whole, 1, rest);
}
