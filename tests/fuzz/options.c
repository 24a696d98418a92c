/*
 * A libFuzzer target for option strings, commands and the list parsers.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include <libavfilter/buffersink.h>
#include <libavutil/avassert.h>
#include <libavutil/avstring.h>
#include <libavutil/mem.h>

#include "battlebg/options/palette_file.h"
#include "battlebg/options/parse.h"
#include "support/frames.h"
#include "support/graph.h"
#include "support/noise.h"

/*
 * An input is a byte that picks the pixel format, a line of options, and then
 * a command on each line: an option's name, a space and the value. The whole
 * input is also read as a palette file.
 */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MAX_PIXELS = 1 << 14, MAX_LINES = 8 };

/* What may rightly hang, or give two results for one frame. */
static bool is_unfair(const char *text)
{
    static const char *const words[] = {
        "while", "taylor", "root", "time", "enable",
    };
    char *const bare = av_strdup(text);
    char *end        = bare;
    bool unfair      = false;

    /* FFmpeg drops quotes and spaces before it reads a word. */
    for (const char *c = text; *c; c++)
        if (av_isgraph(*c) && *c != '\'' && *c != '\\')
            *end++ = *c;
    *end = '\0';
    for (size_t i = 0; i < FF_ARRAY_ELEMS(words); i++)
        unfair |= strstr(bare, words[i]) != NULL;
    av_free(bare);
    return unfair;
}

/* A list is within its limits, or else there is a reason. */
static void parse_lists(const char *text)
{
    BBError error = { "" };
    BBPalette palette;
    BBRanges ranges;

    if (ff_bb_parse_palette(&palette, text, &error) < 0)
        av_assert0(*error.text);
    else
        av_assert0(palette.count >= 1 && palette.count <= BB_MAX_COLORS);

    error = (BBError){ "" };
    if (ff_bb_parse_ranges(&ranges, text, &error) < 0) {
        av_assert0(*error.text);
        return;
    }
    av_assert0(ranges.count <= BB_MAX_RANGES);
    for (int i = 0; i < ranges.count; i++)
        av_assert0(ranges.range[i].first < ranges.range[i].last);
}

static void parse_as_file(const uint8_t *data, size_t size)
{
    BBError error = { "" };
    BBPalette palette;

    if (ff_bb_parse_palette_file(&palette, data, size, &error) < 0)
        av_assert0(*error.text);
    else
        av_assert0(palette.count >= 2 && palette.count <= BB_MAX_COLORS);
}

/* Whatever was accepted must draw. Returns the result's CRC. */
static uint32_t draw(Graph *g, const AVFrame *in)
{
    AVFrame *out;

    av_assert0(graph_push(g, 0, in) >= 0);
    av_assert0(graph_pull(g, &out) >= 0);

    const uint32_t crc = frame_crc(out);
    av_frame_free(&out);
    return crc;
}

static void send_commands(Graph *g, AVFrame *in, char *lines)
{
    char *line, *value;

    if (g->source[1]) {
        av_assert0(graph_push(g, 1, in) >= 0);
        av_assert0(graph_push(g, 1, NULL) >= 0);
    }
    in->pts = 700;

    uint32_t crc = draw(g, in);
    for (int i = 0; i < MAX_LINES && (line = av_strtok(NULL, "\n", &lines));
         i++) {
        const char *const option = av_strtok(line, " ", &value);

        if (!option || !value)
            continue;
        parse_lists(value);

        const bool rejected   = graph_command(g, option, value) < 0;
        const uint32_t before = crc;
        crc                   = draw(g, in);
        av_assert0(!rejected || crc == before);
    }
}

static void run(enum AVPixelFormat format, char *text)
{
    AVFrame *in            = frame_noise(&(Random){ 1 }, format, 37, 5);
    const GraphSetup setup = { .in = { { .like = in }, { .like = in } } };
    char *commands, *escaped;
    const char *const options = av_strtok(text, "\n", &commands);
    Graph g;

    /* Escaped, so that the input cannot name any other filter. */
    av_assert0(av_escape(&escaped, options ? options : "", "[],;",
                         AV_ESCAPE_MODE_BACKSLASH, 0) >= 0);

    char *const filter = av_asprintf("battlebg=%s", escaped);
    if (graph_open(&g, &setup, filter) >= 0) {
        /* With a rate of its own the filter does not answer frame for frame. */
        if (!av_buffersink_get_frame_rate(g.sink).num &&
            av_buffersink_get_w(g.sink) * av_buffersink_get_h(g.sink) <=
                MAX_PIXELS)
            send_commands(&g, in, commands);
        graph_close(&g);
    }
    av_free(filter);
    av_free(escaped);
    av_frame_free(&in);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const enum AVPixelFormat formats[] = {
        AV_PIX_FMT_YUV420P, AV_PIX_FMT_RGBA,     AV_PIX_FMT_PAL8,
        AV_PIX_FMT_P010LE,  AV_PIX_FMT_YUVA420P, AV_PIX_FMT_GBRPF32LE,
        AV_PIX_FMT_GRAY8,   AV_PIX_FMT_YUV410P,
    };

    if (size < 1)
        return 0;
    parse_as_file(data, size);

    char *const text = av_strndup((const char *)data + 1, size - 1);
    if (!is_unfair(text))
        run(formats[data[0] % FF_ARRAY_ELEMS(formats)], text);
    av_free(text);
    return 0;
}
