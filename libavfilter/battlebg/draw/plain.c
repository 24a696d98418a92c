/*
 * The fast way to draw a scene that only moves whole pixels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "plain.h"
#include "pair.h"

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

/** What holds for all the rows. As constants, these rid a loop of branches. */
typedef struct Traits {
    int log2_h;    ///< of chroma
    int alpha;     ///< the plane, or 0
    bool rings;    ///< every source is a ring
    bool in_place; ///< the output is the picture
    bool odd;      ///< the width is odd
    bool inner;    ///< one layer owns the rows, and none is the frame's last
} Traits;

/** An output row: its layer's picture, and its part of the plan. */
typedef struct Line {
    const BBSource *planes;
    const BBRow *row;
} Line;

/** @param next the line to prefetch */
static BB_ALWAYS_INLINE void draw_row(const BBStrip *strip, Traits traits,
                                      Line line, Line next, int p, uint8_t *dst)
{
    const BBSource *const source = &line.planes[p];
    const size_t pair_size       = BB_PAIR_WINDOWS * strip->chroma_window;
    const int x = line.row->x, y = line.row->y;

    if (traits.in_place)
        ff_bb_warp_in_place(source, dst, y, x, strip->windows + pair_size);
    else if (traits.rings)
        source->dsp->rotate(dst, ff_bb_source_row(source, y), source->size,
                            (ptrdiff_t)x * source->plane.step,
                            ff_bb_source_row(&next.planes[p], next.row->y));
    else
        ff_bb_warp_row(source, dst, y, x);
}

static BB_ALWAYS_INLINE void draw_luma(const BBStrip *strip, Traits traits,
                                       Line line, Line next, const BBImage *dst,
                                       int y)
{
    draw_row(strip, traits, line, next, 0, ff_bb_image_row(dst, 0, y));
    if (traits.alpha)
        draw_row(strip, traits, line, next, traits.alpha,
                 ff_bb_image_row(dst, traits.alpha, y));
}

static BB_ALWAYS_INLINE enum BBPairWay best_way(Traits traits, const BBPair *pair)
{
    if (!traits.rings)
        return BB_PAIR_WINDOWED;
    if (!(pair->x[0] | pair->x[1]) && !traits.in_place)
        return BB_PAIR_UNSHIFTED;
    return ff_bb_pair_shares_row(pair) ? BB_PAIR_RING : BB_PAIR_TWO_RINGS;
}

/** Draw rows from y up to end while one way is best. @return the row reached */
static BB_ALWAYS_INLINE int draw_run(const BBStrip *strip, Traits traits,
                                     enum BBPairWay way, const BBImage *dst,
                                     int y, int end)
{
    const BBLayer *const layer   = strip->scene->layer;
    const int log2_h             = traits.log2_h;
    const int last               = strip->scene->out.height - 1 - strip->y;
    const int even               = strip->owner[0];
    const int odd                = strip->owner[traits.inner ? 0 : log2_h];
    const BBRow *const even_plan = layer[even].plan + strip->y;
    const BBRow *const odd_plan  = layer[odd].plan + strip->y;

    for (; y < end; y += 1 << log2_h) {
        const bool lone  = !traits.inner && (!log2_h || y == last);
        const int after  = traits.inner ? y + 2 : BB_MIN(y + 1 + log2_h, last);
        const Line upper = { strip->source[even], &even_plan[y] };
        const Line lower = { strip->source[lone ? even : odd],
                             lone ? upper.row : &odd_plan[y + 1] };
        const Line next  = { upper.planes, &even_plan[after] };

        const BBPair pair = {
            .planes  = { upper.planes, lower.planes },
            .x       = { upper.row->x, lower.row->x },
            .y       = { upper.row->y >> log2_h, lower.row->y >> log2_h },
            .next_y  = next.row->y >> log2_h,
            .odd     = traits.odd,
            .scratch = strip->windows,
            .window  = strip->chroma_window,
        };
        const uint8_t *tap[4];

        if (best_way(traits, &pair) != way)
            break;

        /* Luma goes between opening and drawing, since a processor stalls on
         * reading what it has only just written at another alignment. */
        ff_bb_pair_open(&pair, way, 1, tap);
        draw_luma(strip, traits, upper, lone ? next : lower, dst, y);
        ff_bb_pair_draw(&pair, way, 1, ff_bb_image_row(dst, 1, y >> log2_h), tap);
        if (strip->last_chroma == 2)
            ff_bb_pair_open(&pair, way, 2, tap);
        if (!lone)
            draw_luma(strip, traits, lower, next, dst, y + 1);
        if (strip->last_chroma == 2)
            ff_bb_pair_draw(&pair, way, 2, ff_bb_image_row(dst, 2, y >> log2_h),
                            tap);
    }
    return y;
}

/** Draw rows from y up to end. @return the row reached */
static BB_ALWAYS_INLINE int draw_pairs(const BBStrip *strip, Traits traits,
                                       const BBImage *dst, int y, int end)
{
    if (!traits.rings)
        return draw_run(strip, traits, BB_PAIR_WINDOWED, dst, y, end);
    while (y < end) {
        y = draw_run(strip, traits, BB_PAIR_RING, dst, y, end);
        y = draw_run(strip, traits, BB_PAIR_UNSHIFTED, dst, y, end);
        y = draw_run(strip, traits, BB_PAIR_TWO_RINGS, dst, y, end);
    }
    return y;
}

/** The usual kinds of 4:2:0, in loops of their own. @return the row reached */
static int draw_usual_pairs(const BBStrip *strip, Traits traits,
                            const BBImage *dst)
{
    const Traits windows   = { .log2_h = 1, .inner = true };
    const Traits rings     = { .log2_h = 1, .inner = true, .rings = true };
    const Traits odd_rings = {
        .log2_h = 1, .inner = true, .rings = true, .odd = true
    };
    const int end = BB_MIN(strip->rows, strip->scene->out.height - strip->y - 2);

    if (!traits.log2_h || traits.alpha || traits.in_place ||
        strip->owner[0] != strip->owner[1])
        return 0;
    if (!traits.rings)
        return traits.odd ? 0 : draw_pairs(strip, windows, dst, 0, end);
    return traits.odd ? draw_pairs(strip, odd_rings, dst, 0, end)
                      : draw_pairs(strip, rings, dst, 0, end);
}

static BB_NOINLINE void draw_other_pairs(const BBStrip *strip, Traits traits,
                                         const BBImage *dst, int y)
{
    draw_pairs(strip, traits, dst, y, strip->rows);
}

static void draw_unsubsampled(const BBStrip *strip, Traits traits,
                              const BBImage *dst)
{
    const BBSource *const planes = strip->source[strip->owner[0]];
    const BBRow *const plan      = strip->scene->layer[strip->owner[0]].plan +
                              strip->y;
    const int last = strip->scene->out.height - 1 - strip->y;

    for (int p = 0; p < strip->nb_full; p++) {
        for (int y = 0; y < strip->rows; y++) {
            const Line line = { planes, &plan[y] };
            const Line next = { planes, &plan[BB_MIN(y + 1, last)] };

            draw_row(strip, traits, line, next, p, ff_bb_image_row(dst, p, y));
        }
    }
}

void ff_bb_plain_draw(BBStrip *strip, const BBImage *dst)
{
    const int log2_h = strip->scene->format.log2_chroma_h;
    /* Where the narrowest plane is a ring, all are. */
    const int narrowest         = strip->last_chroma;
    const BBSource *const upper = &strip->source[strip->owner[0]][narrowest];
    const BBSource *const lower = &strip->source[strip->owner[log2_h]][narrowest];

    const Traits traits = {
        .log2_h   = log2_h,
        .alpha    = strip->full[1],
        .rings    = upper->is_ring && lower->is_ring,
        .in_place = upper->overwritten,
        .odd      = strip->scene->out.width & 1,
    };

    if (strip->last_chroma) {
        const int y = draw_usual_pairs(strip, traits, dst);

        if (y < strip->rows)
            draw_other_pairs(strip, traits, dst, y);
    } else {
        draw_unsubsampled(strip, traits, dst);
    }
}
