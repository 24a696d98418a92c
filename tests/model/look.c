/*
 * The model's reading of an option string, at one moment.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "look.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <libavutil/avassert.h>
#include <libavutil/avstring.h>
#include <libavutil/common.h>
#include <libavutil/eval.h>
#include <libavutil/log.h>
#include <libavutil/parseutils.h>

#include "support/options.h"

double look_evaluate(const Look *look, const char *expression, double line,
                     double angle, double amp)
{
    static const char *const names[] = {
        "t", "w", "h", "lines", "l", "amp", "a", NULL,
    };
    const double values[] = {
        look->t, look->in_w, look->in_h, look->lines, line, amp, angle,
    };
    double result;

    av_assert0(av_expr_parse_and_eval(&result, expression, names, values, NULL,
                                      NULL, NULL, NULL, NULL, 0, NULL) >= 0);
    return result;
}

double look_travel(const Look *look, Rate rate, double cycle)
{
    const double asked = rate.per_second * look->tempo, loop = look->loop;

    if (loop == 0 || asked == 0 || rate.uses_time)
        return asked * look->t;

    const double cycles = cycle > 0 ? fabs(asked) * loop / cycle : 0;
    if (cycles < 0.5)
        return asked * loop / (2 * M_PI) * (1 - cos(2 * M_PI * look->t / loop));
    return copysign(fmax(1, rint(cycles)) * cycle / loop, asked) * look->t;
}

/* The text given for exactly this option of this layer, or NULL. */
static const char *given(const Look *look, const char *name, int layer)
{
    char key[32];

    snprintf(key, sizeof(key), "%s%s", name, layer ? "2" : "");
    const AVDictionaryEntry *const entry = av_dict_get(look->options, key, NULL,
                                                       0);
    return entry ? entry->value : NULL;
}

static const char *text(const Look *look, const char *name, int layer)
{
    const char *const own = given(look, name, layer);

    return own ? own : given(look, name, 0);
}

static double number(const Look *look, const char *value, double unset)
{
    return value ? look_evaluate(look, value, NAN, NAN, NAN) : unset;
}

static Rate rate(const Look *look, const char *value, double unset)
{
    static const char *const names[] = { "w", "h", NULL };
    AVExpr *timeless                 = NULL;
    const bool uses_time             = value &&
                           av_expr_parse(&timeless, value, names, NULL, NULL,
                                         NULL, NULL, AV_LOG_TRACE, NULL) < 0;

    av_expr_free(timeless);
    return (Rate){ number(look, value, unset), uses_time };
}

static double duration(const char *value)
{
    int64_t microseconds = 0;

    av_assert0(!value || av_parse_time(&microseconds, value, 1) >= 0);
    return (double)microseconds / 1e6;
}

/* A number, or a word's place among `words`, which spaces separate. */
static int choice(const char *value, const char *words)
{
    int place = 0;

    if (!value)
        return 0;
    if (av_isdigit(*value))
        return *value - '0';
    av_assert0(strstr(words, value));
    for (const char *c = strstr(words, value); c > words; c--)
        place += *c == ' ';
    return place;
}

/* Two laps a second at most, of the palette or of a range of over a quarter of it. */
static double default_cycle_speed(const Layer *layer)
{
    int lap = layer->colours;

    if (!layer->colours || layer->swapped)
        return 8;
    for (int r = 0; r < layer->ranges; r++) {
        const int length = layer->last[r] - layer->first[r] + 1;

        if (length > layer->colours / 4.0 && length < lap)
            lap = length;
    }
    return fmin(8, 2 * lap * (layer->cycle == BOUNCE ? 2 : 1));
}

static void read_colours(const Look *look, Layer *layer, int i)
{
    const char *list = text(look, "palette", i);
    char *end;

    while (list && (list = strchr(list, '#'))) {
        const uint32_t digits = (uint32_t)strtoul(++list, &end, 16);

        layer->palette[layer->colours++] = end - list == 8
                                               ? digits >> 8 | ~digits << 24
                                               : digits;
    }

    list = text(look, "cycle_colors", i);
    while (list && (list = strchr(list, '#')))
        layer->swaps[layer->swapped++] = (uint32_t)strtoul(++list, NULL, 16);

    list = text(look, "cycle_range", i);
    for (; list && av_isdigit(*list); list = *end ? end + 1 : end) {
        layer->first[layer->ranges]    = (int)strtol(list, &end, 10);
        layer->last[layer->ranges]     = (int)strtol(end + 1, &end, 10);
        layer->factor[layer->ranges++] = *end == '@' ? strtod(end + 1, &end) : 1;
    }
    layer->cycle = choice(text(look, "cycle", i), "none rotate bounce");
    if (layer->swapped && !text(look, "cycle", i))
        layer->cycle = ROTATE;
    layer->fades = choice(text(look, "cycle_fade", i), "off on") ||
                   layer->is_smooth;
    layer->cycle_speed = rate(look, text(look, "cycle_speed", i),
                              default_cycle_speed(layer));
}

/* The four options whose units differ between ecco and the other types. */
static void read_wave(Look *look, int i)
{
    Layer *const layer   = &look->layer[i];
    const bool ecco      = layer->type == ECCO;
    const bool follows   = i && ecco == (look->layer[0].type == ECCO);
    const Layer defaults = {
        .amp   = ecco ? 32 : 16,
        .freq  = ecco ? 1 : 0.1,
        .speed = { ecco ? 60 : 3, false },
    };
    const Layer *const unset = follows ? &look->layer[0] : &defaults;

    layer->amp   = number(look, given(look, "amp", i), unset->amp);
    layer->freq  = number(look, given(look, "freq", i), unset->freq);
    layer->phase = number(look, given(look, "phase", i), unset->phase);
    layer->speed = unset->speed;
    if (given(look, "speed", i))
        layer->speed = rate(look, given(look, "speed", i), 0);
    else if (follows)
        layer->speed.per_second *= -1;
}

static void read_layer(Look *look, int i)
{
    Layer *const layer     = &look->layer[i];
    const char *const expr = text(look, "expr", i);

    layer->type  = choice(text(look, "type", i),
                          "horizontal interlaced vertical ecco");
    layer->edge  = choice(text(look, "edge", i), "wrap smear mirror blank");
    layer->shape = choice(text(look, "shape", i), "sine triangle square saw");
    layer->seed  = (int)number(look, text(look, "seed", i), 1440);
    layer->tile  = (int)number(look, text(look, "tile", i), 0);
    layer->is_smooth   = layer->tile && look->linear;
    layer->compression = number(look, text(look, "compression", i), 1);
    layer->x           = number(look, text(look, "x", i), 0);
    layer->y           = number(look, text(look, "y", i), 0);
    layer->is_centred  = choice(text(look, "anchor", i), "corner center");
    layer->scroll_x    = rate(look, text(look, "scroll_x", i), 0);
    layer->scroll_y    = rate(look, text(look, "scroll_y", i), 0);
    layer->shear       = number(look, text(look, "shear", i), 0);
    layer->expr        = expr && *expr ? expr : NULL;
    layer->ramp_start  = number(look, text(look, "ramp_start", i), 0);
    layer->ramp_end    = number(look, text(look, "ramp_end", i), 0);

    const double angle = fmod(number(look, text(look, "angle", i), 0), 360) *
                         M_PI / 180;
    layer->sin = rint(sin(angle) * 16384) / 16384;
    layer->cos = rint(cos(angle) * 16384) / 16384;
    read_wave(look, i);
    read_colours(look, layer, i);
}

static int count_layers(const Look *look)
{
    const AVDictionaryEntry *entry = NULL;

    while ((entry = av_dict_get(look->options, "", entry, AV_DICT_IGNORE_SUFFIX)))
        if (strchr(entry->key, '2'))
            return 2;
    return (int)number(look, given(look, "layers", 0),
                       number(look, given(look, "inputs", 0), 1));
}

void look_read(Look *look, const char *options, int in_w, int in_h,
               double seconds)
{
    *look = (Look){ .in_w = in_w, .in_h = in_h, .out_w = in_w, .out_h = in_h };
    look->options = options_split(options);

    const char *const size = given(look, "size", 0);
    av_assert0(!size || !av_parse_video_size(&look->out_w, &look->out_h, size));

    look->t    = seconds + duration(given(look, "start", 0));
    look->loop = duration(given(look, "loop", 0));
    if (look->loop > 0)
        look->t = rint(mod(look->t, look->loop) * 1e9) / 1e9;
    look->tempo = number(look, given(look, "tempo", 0), 1);
    look->lines = (int)number(look, given(look, "lines", 0), 0);
    if (!look->lines)
        look->lines = look->out_h;
    look->letterbox  = choice(given(look, "letterbox", 0),
                              "none small medium large");
    look->linear     = choice(given(look, "interp", 0), "nearest linear");
    look->interleave = choice(given(look, "mix", 0), "blend interleave sum") ==
                       1;
    look->sum = choice(given(look, "mix", 0), "blend interleave sum") == 2 &&
                count_layers(look) == 2;
    look->strength = number(look, given(look, "strength", 0), 1);
    look->horizon = fmin(1, fmax(0, number(look, given(look, "horizon", 0), 1)));
    look->opacity = fmin(1,
                         fmax(0, number(look, given(look, "opacity", 0), 0.5)));
    look->reveal  = av_clipd(number(look, given(look, "reveal", 0), 1), 0, 1);
    look->layers  = count_layers(look);
    for (int i = 0; i < look->layers; i++)
        read_layer(look, i);
    look->layers -= look->sum;
}
