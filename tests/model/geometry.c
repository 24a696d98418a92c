/*
 * The model's geometry: where an output pixel comes from.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "geometry.h"

#define TURN (2 * M_PI)

static int ecco_value(int seed, int index)
{
    int s = seed;

    while (index--)
        s = (s >> 1) ^ (s % 2 ? 0xb400 : 0);
    return (65 - (int)rint(64 * cos(TURN * (s % 256) / 256))) >> 1;
}

static double shape_value(int shape, double angle)
{
    const double u = mod(angle / TURN, 1);

    switch (shape) {
    case TRIANGLE:
        return u < 0.25 ? 4 * u : u < 0.75 ? 2 - 4 * u : 4 * u - 4;
    case SQUARE:
        return u < 0.5 ? 1 : -1;
    case SAW:
        return u < 0.5 ? 2 * u : 2 * u - 2;
    default:
        return sin(angle);
    }
}

/* `l` is the line as a real number where the look is linear. */
static double wave(const Look *look, const Layer *layer, int line, double l)
{
    const bool ecco     = layer->type == ECCO;
    const double turned = look_travel(look, layer->speed, ecco ? 256 : TURN);
    const double a = layer->freq * (ecco && !layer->expr ? line : l) + turned +
                     layer->phase;

    if (layer->expr)
        return look_evaluate(look, layer->expr, l, a, layer->amp);
    if (ecco)
        return layer->amp / 32 * ecco_value(layer->seed, (int)mod(step(a), 256));
    return layer->amp * shape_value(layer->shape, a);
}

/* How far the window has come along a side of the picture, `size` long. */
static double travel(const Look *look, const Layer *layer, double from,
                     Rate rate, int size)
{
    const double side = (double)size * look->lines / look->out_h;

    return from + look_travel(look, rate,
                              layer->edge == WRAP     ? side
                              : layer->edge == MIRROR ? 2 * side
                                                      : 0);
}

static double unrounded(double value)
{
    return value;
}

static int line_of(const Look *look, int row)
{
    return (int)((int64_t)row * look->lines / look->out_h);
}

bool is_odd(const Look *look, int row)
{
    return (look->lines > look->out_h ? row : line_of(look, row)) % 2;
}

Shift shift_of(const Look *look, const Layer *layer, int w, int h, int row)
{
    double (*const to_nearest)(double) = look->linear ? unrounded : rint;
    double (*const to_floor)(double)   = look->linear ? unrounded : floor;
    double (*const to_step)(double)    = look->linear ? unrounded : step;
    const int line                     = line_of(look, row);
    const double l = look->linear ? (row + 0.5) * look->lines / look->out_h - 0.5
                                  : line;
    const double o = to_nearest(wave(look, layer, line, l));
    double dx = to_step(travel(look, layer, layer->x, layer->scroll_x, w)) +
                to_floor(layer->shear * l);
    double dl = to_step(travel(look, layer, layer->y, layer->scroll_y, h));

    if (layer->type == VERTICAL)
        dl += to_floor(l * layer->compression) - l + o;
    else
        dx += layer->type == INTERLACED && is_odd(look, row) ? -o : o;

    if (look->lines == look->out_h)
        return (Shift){ dx, dl };
    return (Shift){ to_nearest(dx * look->out_h / look->lines),
                    to_nearest(dl * look->out_h / look->lines) };
}

int locate(int edge, int position, double shift, int size)
{
    const int period   = 2 * size;
    const int repeated = (position + (int)mod(shift, period)) % period;
    const double plain = position + shift;

    switch (edge) {
    case WRAP:
        return repeated % size;
    case MIRROR:
        return repeated < size ? repeated : period - 1 - repeated;
    case SMEAR:
        return (int)fmin(fmax(plain, 0), size - 1);
    default:
        return plain >= 0 && plain < size ? (int)plain : OUTSIDE;
    }
}
