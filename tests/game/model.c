/*
 * The game as it runs on the console: state that is stepped tick by tick, and
 * pixels worked out one at a time. It shares no code with the filter.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "model.h"

#include <math.h>

static int mod(int value, int period)
{
    return (value % period + period) % period;
}

static int over_256(int value)
{
    return (value - mod(value, 256)) / 256;
}

static int sine(int angle)
{
    const int value = (int)(128 * sin(angle * acos(-1) / 128));

    return value == 128 ? 127 : value == -128 ? -127 : value;
}

/* Returns the number of the entry to load on this tick, or 0. */
static int advance(ModelSequence *s, const uint8_t *slots)
{
    if (!s->countdown || --s->countdown)
        return 0;
    s->cursor = (s->cursor + 1) % 4;
    if (!slots[s->cursor])
        s->cursor = 0;
    return slots[s->cursor];
}

static void add(int *sum, int term, int period)
{
    *sum = mod(*sum + term, period);
}

static void step_scroll(ModelLayer *l, const Game *game)
{
    const int next = advance(&l->scroll_sequence, l->entry->scroll);

    if (next) {
        l->scroll                    = game->scroll[next];
        l->scroll_sequence.countdown = l->scroll.duration;
    }
    add(&l->scroll.vx, l->scroll.ax, 65536);
    add(&l->scroll.vy, l->scroll.ay, 65536);
    add(&l->x, l->scroll.vx, 65536);
    add(&l->y, l->scroll.vy, 65536);
}

static void step_distortion(ModelLayer *l, const Game *game)
{
    const int next = advance(&l->distortion_sequence, l->entry->distortion);
    DistortionEntry *const d = &l->distortion;

    if (next) {
        *d                               = game->distortion[next];
        l->distortion_sequence.countdown = d->duration;
    }
    if (d->style) {
        add(&d->freq, d->dfreq, 65536);
        add(&d->amp, d->damp, 65536);
        add(&d->phase, d->dphase, 256);
        add(&d->comp, d->dcomp, 65536);
    }
}

static void build_table(ModelLayer *l)
{
    const DistortionEntry *const d = &l->distortion;
    const int sx = l->x / 256, sy = l->y / 256;

    l->has_table = d->style;
    for (int r = 0; r < 224; r++) {
        const int start = d->style <= 2 ? d->phase + sy : d->phase;
        const int angle = mod(start + over_256(r * d->freq), 256);
        const int wave  = over_256(over_256(d->amp) * sine(angle));
        const int ramp  = sy + over_256((r + 1) * d->comp);
        const int alt   = r % 2 ? -1 : 1;

        l->table[r] = d->style == 1   ? sx + wave
                      : d->style == 2 ? sx + alt * wave
                      : d->style == 3 ? ramp + wave
                                      : ramp + alt * wave;
    }
}

void model_run_to(Model *m, int tick)
{
    const bool take_turns = m->layers == 2 && m->layer[1].entry->distortion[0];

    while (m->tick < tick) {
        m->tick++;
        for (int i = 0; i < m->layers; i++) {
            const bool refresh = !take_turns || !m->tick || m->tick % 2 == i;

            step_scroll(&m->layer[i], m->game);
            step_distortion(&m->layer[i], m->game);
            /* Earlier tables would be overwritten unseen. */
            if (refresh && m->tick >= tick - 1)
                build_table(&m->layer[i]);
        }
    }
}

void model_start(Model *m, const Game *game, int first, int second)
{
    const int numbers[] = { first, second };

    *m = (Model){ .game = game, .tick = -1 };
    for (int i = 0; i < 2; i++)
        if (numbers[i])
            m->layer[m->layers++] = (ModelLayer){
                .entry                         = &game->background[numbers[i]],
                .scroll_sequence.countdown     = 1,
                .distortion_sequence.countdown = 1,
            };
    model_run_to(m, 0);
}

static int cycled_index(const BackgroundEntry *b, int index, int tick)
{
    const int step   = b->cycle_ticks ? tick / b->cycle_ticks : 0;
    const int ranges = b->cycle_kind == 2 ? 2 : b->cycle_kind > 0;

    for (int n = 0; n < ranges; n++) {
        const int first = b->range[n][0], i = index - first;
        const int c = b->range[n][1] - first + 1;
        const int t = mod(i + step, 2 * c);

        if (i < 0 || i >= c)
            continue;
        if (b->cycle_kind == 3)
            return first + (t < c ? t : 2 * c - 1 - t);
        return first + mod(i - step, c);
    }
    return index;
}

/* The console's colour, or -1 where the layer is transparent or missing. */
static int layer_color(const Model *m, int layer, int x, int r)
{
    if (layer >= m->layers)
        return -1;

    const ModelLayer *const l = &m->layer[layer];
    const int style           = l->has_table ? l->distortion.style : 0;
    const int h               = style && style != 3 ? l->table[r] : l->x / 256;
    const int v               = style == 3 ? l->table[r] : l->y / 256;
    const int index           = artwork_pixel(l->entry->picture % PICTURE_COUNT,
                                              mod(x + h, 256), mod(r + 1 + v, 256));

    if (!index)
        return -1;
    return artwork_color(l->entry->palette % PALETTE_COUNT,
                         cycled_index(l->entry, index, m->tick));
}

uint32_t model_pixel(const Model *m, int letterbox, int x, int line)
{
    static const int visible[][2] = {
        { 0, 223 }, { 47, 175 }, { 57, 165 }, { 67, 155 }
    };
    const bool first_is_main = m->layers == 1 || m->layer[0].entry->depth == 2;
    const int a              = layer_color(m, first_is_main ? 0 : 1, x, line);
    const int b              = layer_color(m, first_is_main ? 1 : 0, x, line);
    uint32_t rgb             = 0;

    if (line < visible[letterbox][0] || line > visible[letterbox][1])
        return 0;
    for (int shift = 0; shift < 15; shift += 5) {
        int v = a < 0 ? 0 : a >> shift & 31;

        if (b >= 0)
            v = (v + (b >> shift & 31)) / 2;
        rgb = rgb << 8 | (uint32_t)(v << 3 | v >> 2);
    }
    return rgb;
}
