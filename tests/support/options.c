/*
 * Random, valid combinations of battlebg's options.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "options.h"

#include <stdio.h>
#include <string.h>

#include <libavutil/avassert.h>
#include <libavutil/avstring.h>
#include <libavutil/opt.h>

typedef struct Writer {
    Random *r;
    char *text;
    int rarity;       /* an option appears once in this many draws */
    const char *twin; /* "2" for the second layer */
} Writer;

static bool wanted(const Writer *w)
{
    return random_one_in(w->r, w->rarity);
}

static void put(const Writer *w, const char *name, const char *value)
{
    av_strlcatf(w->text, OPTIONS_SIZE, "%s%s%s='%s'", *w->text ? ":" : "", name,
                w->twin, value);
}

static void put_real(const Writer *w, const char *name, double value)
{
    char text[32];

    snprintf(text, sizeof(text), "%.15g", value);
    put(w, name, text);
}

static void maybe_integer(const Writer *w, const char *name, int min, int max)
{
    if (wanted(w))
        put_real(w, name, random_int(w->r, min, max));
}

/* By name or by number. */
static void maybe_choice(const Writer *w, const char *name,
                         const char *const names[4])
{
    const int choice = random_int(w->r, 0, 3);

    if (!wanted(w))
        return;
    if (random_one_in(w->r, 2))
        put(w, name, names[choice]);
    else
        put_real(w, name, choice);
}

/* Halves and eighths come often, since they make ties. */
static void maybe_number(const Writer *w, const char *name, int limit)
{
    static const int denominators[]    = { 1, 2, 8, 1009, 1009 };
    static const char *const factors[] = { "cos(t)", "w/97", "(h-5)/53" };
    const int den                      = RANDOM_PICK(w->r, denominators);
    double value = (double)random_int(w->r, -limit * den, limit * den) / den;
    char text[64];

    if (!wanted(w))
        return;
    if (random_one_in(w->r, 16))
        value *= 10007;
    if (random_one_in(w->r, 6)) {
        snprintf(text, sizeof(text), "%.15g*%s", value,
                 RANDOM_PICK(w->r, factors));
        put(w, name, text);
    } else {
        put_real(w, name, value);
    }
}

static void put_motion(const Writer *w)
{
    static const char *const types[] = {
        "horizontal",
        "interlaced",
        "vertical",
        "ecco",
    };
    static const char *const edges[]  = { "wrap", "smear", "mirror", "blank" };
    static const char *const shapes[] = { "sine", "triangle", "square", "saw" };
    static const char *const waves[]  = {
         "amp*cos(a)", "l/2", "l*l/lines-t/99", "if(lt(l,h/3),w/4,-2.5)", "",
    };
    Writer often = *w;

    often.rarity = *w->twin ? 2 : 1;
    maybe_choice(&often, "type", types);
    often.rarity = 2;
    maybe_choice(&often, "edge", edges);
    maybe_number(&often, "amp", 24);
    maybe_number(w, "freq", 2);
    maybe_number(w, "speed", 70);
    maybe_number(w, "compression", 3);
    maybe_number(w, "phase", 300);
    maybe_choice(w, "shape", shapes);
    maybe_integer(w, "seed", 1, 65535);
    maybe_number(w, "x", 40);
    maybe_number(w, "y", 10);
    maybe_number(w, "scroll_x", 9);
    maybe_number(w, "scroll_y", 3);
    maybe_number(w, "shear", 2);
    if (random_one_in(w->r, 8))
        put_real(w, "angle", 45 * random_int(w->r, -9, 9));
    else if (random_one_in(w->r, 3))
        maybe_number(&often, "angle", 200);
    maybe_number(w, "ramp_start", 1);
    maybe_number(w, "ramp_end", 1);
    if (wanted(w) && random_one_in(w->r, 3))
        put(w, "expr", RANDOM_PICK(w->r, waves));
}

static void put_palette(const Writer *w, int least_colours)
{
    static const int most[] = { 16, 16, 40, 256 };
    const int limit         = RANDOM_PICK(w->r, most);
    char list[256 * 8 + 1]  = "";

    for (int i = random_int(w->r, least_colours, limit); i > 0; i--)
        av_strlcatf(list, sizeof(list), "%s#%06x", *list ? "|" : "",
                    random_int(w->r, 0, 0xffffff));
    put(w, "palette", list);
}

static void put_swapped_colours(const Writer *w)
{
    char list[COMMON_COLOURS * 8 + 1] = "";

    for (int i = 0; i < COMMON_COLOURS; i++)
        av_strlcatf(list, sizeof(list), "%s#%06x", i ? "|" : "",
                    common_colour(i));
    put(w, "cycle_colors", list);
}

static void put_cycling(const Writer *w, int colours)
{
    static const char *const kinds[] = { "none", "rotate", "bounce", "rotate" };
    char list[64]                    = "";

    if (!random_one_in(w->r, 4))
        put(w, "cycle", RANDOM_PICK(w->r, kinds));
    maybe_number(w, "cycle_speed", 30);
    maybe_integer(w, "cycle_fade", 0, 1);
    for (int i = wanted(w) ? random_int(w->r, 1, 3) : 0; i > 0; i--) {
        const int first = random_int(w->r, 0, colours - 2);

        av_strlcatf(list, sizeof(list), "%s%d-%d", *list ? "|" : "", first,
                    random_int(w->r, first + 1, colours - 1));
        if (random_one_in(w->r, 2))
            av_strlcatf(list, sizeof(list), "@%g", random_int(w->r, -8, 8) / 4.0);
    }
    if (*list)
        put(w, "cycle_range", list);
}

static void put_globals(const Writer *w, Freedom freedom, int layers)
{
    maybe_integer(w, "lines", 0, 30);
    maybe_number(w, "strength", 2);
    if (wanted(w))
        put_real(w, "horizon", random_int(w->r, 0, 20) / 20.0);
    if (wanted(w))
        put_real(w, "start", random_int(w->r, -9999, 9999) / 1e3);
    if (wanted(w))
        put_real(w, "loop", random_int(w->r, 100, 9999) / 1e3);
    if (freedom.arithmetic && random_one_in(w->r, 3))
        put(w, "interp", "linear");
    if (layers == 1)
        return;
    put(w, "layers", "2");
    if (random_one_in(w->r, 3))
        put(w, "mix", random_one_in(w->r, 2) ? "interleave" : "sum");
    else if (random_one_in(w->r, 6))
        put(w, "opacity", "2*sin(t)");
    else if (random_one_in(w->r, 2))
        put_real(w, "opacity", random_int(w->r, 0, 10) / 10.0);
}

void random_options(Random *r, Freedom freedom, char text[OPTIONS_SIZE])
{
    static const int rarities[] = { 2, 4, 12 };
    const int layers = freedom.arithmetic && random_one_in(r, 3) ? 2 : 1;
    /* Ranges stay below this, so they fit the palette of either layer. */
    const int least_colours = random_int(r, 2, 16);
    Writer w                = { r, text, RANDOM_PICK(r, rarities), "" };
    bool painted            = false;

    text[0] = '\0';
    put_globals(&w, freedom, layers);
    for (int i = 0; i < layers; i++) {
        w.twin = i ? "2" : "";
        put_motion(&w);
        if (freedom.arithmetic && random_one_in(r, 4))
            put_real(&w, "tile", random_int(r, 0, 20));
        if (freedom.palette && random_one_in(r, 3)) {
            put_palette(&w, least_colours);
            painted = true;
        }
        if (freedom.palette && random_one_in(r, 8)) {
            put_swapped_colours(&w);
            painted = true;
        }
        if (painted || freedom.indexed)
            put_cycling(&w, least_colours);
    }
}

void add_random_framing(Random *r, char text[OPTIONS_SIZE])
{
    static const char *const bars[] = { "none", "small", "medium", "large" };
    const Writer w                  = { r, text, 8, "" };

    maybe_choice(&w, "letterbox", bars);
    if (wanted(&w))
        put(&w, "anchor", "center");
    if (strstr(text, "layers") && wanted(&w))
        put(&w, "anchor2", random_one_in(r, 2) ? "center" : "corner");
    if (wanted(&w))
        put_real(&w, "tempo", random_int(r, -12, 12) / 4.0);
}

AVDictionary *options_split(const char *text)
{
    const int owned     = AV_DICT_DONT_STRDUP_KEY | AV_DICT_DONT_STRDUP_VAL;
    AVDictionary *pairs = NULL;

    while (*text) {
        char *name, *value;

        av_assert0(av_opt_get_key_value(&text, "=", ":", 0, &name, &value) >= 0);
        av_assert0(av_dict_set(&pairs, name, value, owned) >= 0);
        text += *text == ':';
    }
    return pairs;
}
