/*
 * The fast way to draw a scene that only moves whole pixels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "plain.h"

bool ff_bb_plain_fits(const BBScene *scene)
{
    const BBPlane *const chroma = &scene->format.plane[1];

    for (int i = 0; i < scene->params.layers; i++)
        if (scene->layer[i].bands)
            return false;
    return scene->params.interp == BB_INTERP_NEAREST &&
           (!ff_bb_plane_is_subsampled(chroma) ||
            (chroma->log2_w == 1 && chroma->log2_h <= 1 &&
             chroma->sample <= BB_SAMPLE_U16));
}

static BB_ALWAYS_INLINE void draw_row(const BBSource *source, const BBRow *row,
                                      uint8_t *dst, uint8_t *scratch)
{
    if (source->overwritten)
        ff_bb_warp_in_place(source, dst, row->y, row->x, scratch);
    else
        ff_bb_warp_row(source, dst, row->y, row->x);
}

/**
 * A chroma sample covers a left and a right luma pixel. For two luma rows that
 * read source row y with shifts a and b, point src at the chroma under a's and
 * b's left pixels, then their right ones.
 */
static BB_ALWAYS_INLINE void open_pairs(const BBSource *source, uint8_t *scratch,
                                        size_t window_size, int y, int a, int b,
                                        const uint8_t *src[4])
{
    const ptrdiff_t step      = source->plane.step;
    const int first           = BB_MIN(a, b) >> 1;
    const int last            = (BB_MAX(a, b) + 1) >> 1;
    const uint8_t *const even = ff_bb_warp_window(source, scratch, y, first,
                                                  last, 0);

    src[0] = even + ((a >> 1) - first) * step;
    src[1] = even + ((b >> 1) - first) * step;
    src[2] = even + (((a + 1) >> 1) - first) * step;
    src[3] = even + (((b + 1) >> 1) - first) * step;

    /* Past the edge of an odd width, odd positions differ from even ones. */
    if (source->width & 1) {
        /* Such rows are never quick, so both windows lie in scratch. */
        const ptrdiff_t odd = ff_bb_warp_window(source, scratch + window_size,
                                                y, first, last, 1) -
                              even;

        src[a & 1 ? 0 : 2] += odd;
        src[b & 1 ? 1 : 3] += odd;
    }
}

/** The same for rows that differ in source row or layer, or lie far apart. */
static void open_rows(const BBStrip *strip, int p, uint8_t *scratch,
                      const BBRow *const row[2], const uint8_t *src[4])
{
    for (int r = 0; r < 2; r++) {
        const BBSource *const source =
            &strip->source[strip->owner[r && row[0] != row[1]]][p];
        const uint8_t *own[4];

        open_pairs(source, scratch + 2 * (size_t)r * strip->chroma_window,
                   strip->chroma_window, row[r]->y >> source->plane.log2_h,
                   row[r]->x, row[r]->x, own);
        src[r]     = own[0];
        src[r + 2] = own[2];
    }
}

static BB_ALWAYS_INLINE void draw_subsampled(const BBStrip *strip,
                                             const BBImage *dst, int log2_h)
{
    const BBScene *const scene = strip->scene;
    const BBPlane plane        = scene->format.plane[1];
    const int odd_width        = scene->out.width & 1;
    const ptrdiff_t size   = (ptrdiff_t)(scene->out.width >> 1) * plane.step;
    const int low_mask     = (1 << plane.low_bits) - 1;
    const BBDSP *const dsp = ff_bb_dsp_for(scene->dsp, size);
    const BBSource *const upper   = strip->source[strip->owner[0]];
    const BBSource *const lower   = strip->source[strip->owner[log2_h]];
    const BBRow *const upper_plan = scene->layer[strip->owner[0]].plan + strip->y;
    const BBRow *const lower_plan = scene->layer[strip->owner[log2_h]].plan +
                                    strip->y;
    const size_t window = strip->chroma_window;

    for (int y = 0; y < strip->rows; y += 1 << log2_h) {
        /* A lone row counts twice. */
        const bool lone      = !log2_h || y + 1 == strip->rows;
        const BBRow *const a = &upper_plan[y];
        const BBRow *const b = lone ? a : &lower_plan[y + 1];
        const bool shared = upper == lower && a->y >> log2_h == b->y >> log2_h &&
                            abs(a->x - b->x) < BB_WINDOW_SPREAD;
        const uint8_t *src[2][4];

        /* Luma comes between writing the windows and reading them, so that the
         * reads do not stall on stores that are still under way. */
        for (int p = 1; p <= strip->last_chroma; p++) {
            uint8_t *const scratch = strip->windows +
                                     4 * (size_t)(p - 1) * window;

            if (shared)
                open_pairs(&upper[p], scratch, window, a->y >> log2_h, a->x,
                           b->x, src[p - 1]);
            else
                open_rows(strip, p, scratch, (const BBRow *[]){ a, b },
                          src[p - 1]);
        }

        for (int i = 0; i < strip->nb_full; i++) {
            const int p        = strip->full[i];
            uint8_t *const out = ff_bb_image_row(dst, p, y);

            draw_row(&upper[p], a, out, strip->windows + 8 * window);
            if (!lone)
                draw_row(&lower[p], b, out + dst->stride[p],
                         strip->windows + 8 * window);
        }

        for (int p = 1; p <= strip->last_chroma; p++) {
            const uint8_t *const *const s = src[p - 1];
            uint8_t *const out = ff_bb_image_row(dst, p, y >> log2_h);

            if (s[0] == s[2] && s[1] == s[3])
                dsp->mean2[plane.sample](out, s, size, low_mask);
            else
                dsp->mean4[plane.sample](out, s, size, low_mask);
            if (odd_width)
                ff_bb_dsp_c.mean2[plane.sample](out + size,
                                                (const uint8_t *[]){
                                                    s[0] + size, s[1] + size },
                                                plane.step, low_mask);
        }
    }
}

void ff_bb_plain_draw(BBStrip *strip, const BBImage *dst)
{
    const BBScene *const scene = strip->scene;
    const BBRow *const plan    = scene->layer[strip->owner[0]].plan + strip->y;

    if (scene->format.log2_chroma_h) {
        draw_subsampled(strip, dst, 1);
    } else if (scene->format.log2_chroma_w) {
        draw_subsampled(strip, dst, 0);
    } else {
        for (int p = 0; p < strip->nb_full; p++)
            for (int y = 0; y < strip->rows; y++)
                draw_row(&strip->source[strip->owner[0]][p], &plan[y],
                         ff_bb_image_row(dst, p, y), strip->windows);
    }
}
