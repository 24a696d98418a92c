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

/* How far the window has come along a side of the picture: `size` long, or `coarse` in whole pixels. */
static double travel(const Look *look, const Layer *layer, double from,
                     Rate rate, int size, int coarse, int screen)
{
    const int margin    = layer->is_centred ? (size - screen) / 2 : 0;
    const double side   = (double)size * look->lines / look->out_h;
    const double fitted = layer->is_smooth && look->lines <= look->out_h &&
                                  look->loop > 0 && !rate.uses_time &&
                                  (layer->edge == WRAP || layer->edge == MIRROR)
                              ? coarse
                              : side;

    return from + margin * ((double)look->lines / look->out_h) +
           side / fitted *
               look_travel(look, rate,
                           layer->edge == WRAP     ? fitted
                           : layer->edge == MIRROR ? 2 * fitted
                                                   : 0);
}

static double unrounded(double value)
{
    return value;
}

static int line_of(const Look *look, int row)
{
    return (int)floor((double)row * look->lines / look->out_h);
}

bool is_odd(const Look *look, int row)
{
    return (look->lines > look->out_h ? row : line_of(look, row)) & 1;
}

static double gain_at(const Look *look, const Layer *layer, double l)
{
    const double right = layer->sin * (look->out_w - 1),
                 down  = layer->cos * (look->out_h - 1);
    const double part  = ((l + 0.5) * look->out_h / look->lines -
                         (fmin(right, 0) + fmin(down, 0))) /
                        (fabs(right) + fabs(down) + 1);

    if (layer->ramp_start == layer->ramp_end)
        return look->strength;
    return look->strength * fmin(fmax((part - layer->ramp_start) /
                                          (layer->ramp_end - layer->ramp_start),
                                      0),
                                 1);
}

/* H and V at a pixel. */
static Shift displacement(const Look *look, const Layer *layer, int x, int y)
{
    double (*const to_floor)(double) = look->linear ? unrounded : floor;
    const int row  = (int)floor(x * layer->sin + y * layer->cos);
    const int line = line_of(look, row);
    const double l = look->linear ? (row + 0.5) * look->lines / look->out_h - 0.5
                                  : line;
    const double s     = gain_at(look, layer, l);
    const double o     = (look->linear ? unrounded
                                       : rint)(s * wave(look, layer, line, l));
    const double slant = to_floor(layer->shear * s * l);

    if (layer->type == VERTICAL)
        return (Shift){
            slant, to_floor(l * (s == 1 ? layer->compression
                                        : 1 + (layer->compression - 1) * s)) -
                       l + o
        };
    return (Shift){
        slant + (layer->type == INTERLACED && is_odd(look, row) ? -o : o), 0
    };
}

static Shift turned(const Layer *layer, Shift from, Shift d)
{
    const Shift u = { layer->sin, layer->cos };

    return (Shift){ from.x + d.x * u.y + d.y * u.x,
                    from.y + d.y * u.y - d.x * u.x };
}

static Shift in_pixels(const Look *look, Shift shift, bool has_fields)
{
    double (*const to_nearest)(double) = look->linear ? unrounded : rint;

    if (look->lines != look->out_h)
        shift = (Shift){ shift.x * look->out_h / look->lines,
                         shift.y * look->out_h / look->lines };
    return (Shift){ to_nearest(shift.x),
                    to_nearest(to_nearest(shift.y) / (1 + has_fields)) };
}

static bool has_angle(const Layer *layer)
{
    return layer->sin != 0 || layer->cos < 0;
}

bool is_turned(const Look *look, const Layer *layer)
{
    return has_angle(layer) || (look->sum && has_angle(layer + 1));
}

/* Only the whole pixels are held within a limit. */
static double limited(double shift, int limit)
{
    return fmin(fmax(floor(shift), -limit), limit) + mod(shift, 1);
}

Shift shift_of(const Look *look, const Layer *layer, const Picture *picture,
               int x, int y)
{
    double (*const to_step)(double) = look->linear ? unrounded : step;
    const bool fields               = has_fields(picture);
    const Shift place               = {
                      to_step(travel(look, layer, layer->x, layer->scroll_x, picture->w,
                                     layer->coarse_w, look->out_w)),
                      to_step(travel(look, layer, layer->y, layer->scroll_y, picture->h,
                                     layer->tile, look->out_h))
    };
    const Shift first = turned(layer, place, displacement(look, layer, x, y));

    if (!look->sum)
        return in_pixels(look, first, fields);
    if (!is_turned(look, layer))
        return in_pixels(look,
                         turned(layer + 1, first,
                                displacement(look, layer + 1, x, y)),
                         fields);

    const Shift a = in_pixels(look, first, fields);
    Shift b       = in_pixels(look,
                              turned(layer + 1, (Shift){ 0, 0 },
                                     displacement(look, layer + 1, x, y)),
                              fields);
    if (layer->edge == SMEAR || layer->edge == BLANK)
        b = (Shift){ limited(b.x, picture->w + look->out_w),
                     limited(b.y, (picture->h + look->out_h) / (1 + fields)) };
    return (Shift){ a.x + b.x, a.y + b.y };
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
