/*
 * Describes a battle in natural units, for the log.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <inttypes.h>

#include "describe.h"
#include "period.h"

/** A line that grows until it is sent. */
typedef struct Writer {
    BBError line;
    BBLineSink *sink;
    void *opaque;
} Writer;

#define PUT(writer, ...) ff_bb_error(&(writer)->line, __VA_ARGS__)

static const char *const style_names[BB_STYLES] = {
    [BB_STYLE_NONE]       = "none",
    [BB_STYLE_HORIZONTAL] = "horizontal",
    [BB_STYLE_INTERLACED] = "interlaced",
    [BB_STYLE_VERTICAL]   = "vertical",
    [BB_STYLE_SHEAR]      = "interlaced with shear",
};

static void end_line(Writer *out)
{
    out->sink(out->opaque, out->line.text);
    out->line.text[0] = '\0';
}

/** Of a signed value in 1/256 pixel. */
static double pixels(uint16_t value)
{
    return (int16_t)value / 256.0;
}

static void put_duration(Writer *out, const BBPlaylist *list, int index)
{
    if (list->lap || index < list->count - 1)
        PUT(out, ", for %d ticks", list->duration[index]);
}

static void put_cycling(Writer *out, const BBBackground *layer)
{
    if (!layer->ranges.count) {
        PUT(out, "  cycling: none");
        return;
    }
    PUT(out, "  cycling: %s colours",
        layer->cycle == BB_CYCLE_BOUNCE ? "bounce" : "rotate");
    for (int i = 0; i < layer->ranges.count; i++)
        PUT(out, "%s %d-%d", i ? " and" : "", layer->ranges.range[i].first,
            layer->ranges.range[i].last);
    PUT(out, ", %d ticks a step", layer->cycle_ticks);
}

static void put_distortion(Writer *out, const BBDistortion *distortion)
{
    const BBRipple *value = &distortion->value, *rate = &distortion->rate;

    PUT(out, "  distortion: style %d (%s), amplitude %g px",
        (int)distortion->style, style_names[distortion->style],
        value->amp / 512.0);
    if (rate->amp)
        PUT(out, " (%+g a tick)", pixels(rate->amp) / 2);
    if (value->freq)
        PUT(out, ", wavelength %g rows", 65536.0 / value->freq);
    else
        PUT(out, ", wavelength infinite");
    if (rate->freq)
        PUT(out, " (frequency %+d/65536 a tick)", (int16_t)rate->freq);
    PUT(out, ", speed %d/256 turn a tick", (int8_t)rate->phase);

    if (!ff_bb_style_has_ramp(distortion->style) || !(value->comp | rate->comp))
        return;
    if (distortion->style == BB_STYLE_VERTICAL)
        PUT(out, ", compression %g", 1 + pixels(value->comp));
    else
        PUT(out, ", shear %g px a row", pixels(value->comp));
    if (rate->comp)
        PUT(out, " (%+g a tick)", pixels(rate->comp));
}

static void put_scroll(Writer *out, const BBScroll *scroll)
{
    PUT(out, "  scroll: %g,%g px a tick", pixels(scroll->velocity.x),
        pixels(scroll->velocity.y));
    if (scroll->acceleration.x | scroll->acceleration.y)
        PUT(out, " (%+g,%+g a tick)", pixels(scroll->acceleration.x),
            pixels(scroll->acceleration.y));
}

static void put_motion(Writer *out, const BBMotion *motion)
{
    const BBPlaylist *distortions = &motion->distortion_list;
    const BBPlaylist *scrolls     = &motion->scroll_list;

    if (!distortions->count)
        out->sink(out->opaque, "  distortion: none");
    for (int i = 0; i < distortions->count; i++) {
        put_distortion(out, &motion->distortion[distortions->slot[i]]);
        put_duration(out, distortions, i);
        end_line(out);
    }
    if (!scrolls->count)
        out->sink(out->opaque, "  scroll: none");
    for (int i = 0; i < scrolls->count; i++) {
        put_scroll(out, &motion->scroll[scrolls->slot[i]]);
        put_duration(out, scrolls, i);
        end_line(out);
    }
}

static void put_loop(Writer *out, BBLoop loop)
{
    if (!loop.length)
        PUT(out, "loop: longer than 2^63 ticks");
    else if (loop.length == 1)
        PUT(out, "loop: 1 tick, a still picture");
    else
        PUT(out, "loop: %" PRId64 " ticks (%.3f s)", loop.length,
            (double)loop.length / BB_TICKS_PER_SECOND);
    if (loop.start)
        PUT(out, ", from tick %" PRId64 " (start=%.3f)", loop.start,
            (double)loop.start / BB_TICKS_PER_SECOND);
}

void ff_bb_battle_describe(const BBBattle *battle, BBLineSink *sink, void *opaque)
{
    Writer out = { .sink = sink, .opaque = opaque };

    for (int i = 0; i < battle->nb_layers; i++) {
        const BBBackground *layer = &battle->layer[i];

        PUT(&out, "background %d: %d colours%s", layer->number,
            1 << layer->depth,
            ff_bb_battle_takes_turns(battle) && layer->motion.distortion_list.count
                ? ", distortion redrawn every other tick"
                : "");
        end_line(&out);
        put_motion(&out, &layer->motion);
        put_cycling(&out, layer);
        end_line(&out);
    }
    put_loop(&out, ff_bb_battle_loop(battle));
    end_line(&out);
}
