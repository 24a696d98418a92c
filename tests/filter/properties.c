/*
 * Random options, sizes and memory layouts on every native format.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <libavutil/avstring.h>
#include <libavutil/crc.h>

#include "helpers.h"
#include "model/model.h"
#include "native.h"
#include "support/cpu.h"
#include "support/crc.h"
#include "support/noise.h"

#define PINNED_PIXELS "tests/filter/pixels.txt"

/* One frame to render. */
typedef struct Trial {
    char options[OPTIONS_SIZE];
    bool stays_indexed; /* the next filter takes only pal8 */
    AVFrame *in[2];     /* the second may be NULL */
    char name[OPTIONS_SIZE + 128];
} Trial;

static AVFrame *random_frame(Random *r, enum AVPixelFormat format)
{
    /* Rows of under 64 samples are drawn wider, and cut. */
    static const int widths[]  = { 3, 20, 80, 300, 600 };
    static const int heights[] = { 3, 9, 18 };
    const int max_w = RANDOM_PICK(r, widths), w = random_int(r, 1, max_w);
    const int max_h = RANDOM_PICK(r, heights), h = random_int(r, 1, max_h);

    return keep(frame_noise(r, format, w, h));
}

static void tag_colours(Random *r, const Trial *trial)
{
    static const enum AVColorRange ranges[] = {
        AVCOL_RANGE_UNSPECIFIED,
        AVCOL_RANGE_MPEG,
        AVCOL_RANGE_JPEG,
    };
    static const enum AVColorSpace matrices[] = {
        AVCOL_SPC_UNSPECIFIED,
        AVCOL_SPC_BT470BG,
        AVCOL_SPC_BT709,
        AVCOL_SPC_BT2020_NCL,
    };
    const AVPixFmtDescriptor *const desc = av_pix_fmt_desc_get(
        trial->in[0]->format);
    const enum AVColorRange range  = RANDOM_PICK(r, ranges);
    const enum AVColorSpace matrix = RANDOM_PICK(r, matrices);

    if (desc->nb_components < 3 || (desc->flags & AV_PIX_FMT_FLAG_RGB) ||
        av_strstart(desc->name, "xyz", NULL))
        return;
    for (int i = 0; i < 2 && trial->in[i]; i++) {
        trial->in[i]->colorspace  = matrix;
        trial->in[i]->color_range = av_strstart(desc->name, "yuvj", NULL)
                                        ? AVCOL_RANGE_JPEG
                                        : range;
    }
}

/* Noise seldom holds an exact colour, so a palette paints some of its own there. */
static void add_common_colours(Trial *trial)
{
    char palette[COMMON_COLOURS * 8 + 16] = "#123456";

    for (int i = 0; i < COMMON_COLOURS; i++)
        av_strlcatf(palette, sizeof(palette), "|#%06x", common_colour(i));

    /* Stretching the first rows gives blocks of one colour, even in chroma. */
    trial->in[0] = battlebg(text("type=2:compression=0.3:amp=0:palette=%s",
                                 palette),
                            trial->in[0], 0);
}

static void name_trial(Trial *trial)
{
    snprintf(trial->name, sizeof(trial->name),
             "%dx%d%s %s at %" PRId64 " ms, battlebg=%s", trial->in[0]->width,
             trial->in[0]->height, frame_is_interlaced(trial->in[0]) ? "i" : "",
             av_get_pix_fmt_name(trial->in[0]->format), trial->in[0]->pts,
             trial->options);
}

static void draw_trial(Random *r, enum AVPixelFormat format, Trial *trial)
{
    *trial = (Trial){ .in[0] = random_frame(r, format) };
    random_options(r, native_freedom(format), trial->options);
    add_random_framing(r, trial->options);
    /* Two inputs meet in an RGB, YUV or gray format. */
    if (strstr(trial->options, "layers") && format != AV_PIX_FMT_XYZ12LE &&
        random_one_in(r, 2)) {
        av_strlcat(trial->options, ":inputs=2", OPTIONS_SIZE);
        trial->in[1] = random_frame(r, format);
    }
    if (random_one_in(r, 4)) {
        av_strlcatf(trial->options, OPTIONS_SIZE, ":size=%d",
                    random_int(r, 1, 400));
        av_strlcatf(trial->options, OPTIONS_SIZE, "x%d", random_int(r, 1, 20));
    }
    trial->stays_indexed = format == AV_PIX_FMT_PAL8 &&
                           !strstr(trial->options, "layers") &&
                           !strstr(trial->options, "linear") &&
                           random_one_in(r, 2);
    tag_colours(r, trial);
    if (strstr(trial->options, "cycle_colors") && !trial->in[1])
        add_common_colours(trial);
    if (random_one_in(r, 5))
        frame_interlace(trial->in[0]);
    if (random_one_in(r, 5) && trial->in[1])
        frame_interlace(trial->in[1]);
    trial->in[0]->pts = random_int(r, -3000, 9000);
    name_trial(trial);
}

/* Renders with a random thread count and memory layout. */
static AVFrame *run_trial(Random *r, const Trial *trial)
{
    const GraphSetup setup = {
        .in      = { { .like = trial->in[0] }, { .like = trial->in[1] } },
        .threads = random_one_in(r, 4) ? random_int(r, 2, 5) : 1,
    };
    /* Frames this small are sliced only if the filter itself is told to. */
    Graph g            = open_setup(&setup,
                                    text("battlebg=threads=%d:%s%s", setup.threads,
                                         trial->options,
                              trial->stays_indexed ? ",format=pal8" : ""));
    AVFrame *shared[2] = { NULL };

    for (int i = 0; i < 2 && trial->in[i]; i++) {
        const Placement place = random_int(r, 0, PLACEMENT_COUNT - 1);
        AVFrame *in           = frame_guarded_copy(trial->in[i], place,
                                                   random_one_in(r, 3));

        if (random_one_in(r, 2))
            shared[i] = av_frame_clone(in);
        ck_assert_int_eq(graph_give(&g, i, &in), 0);
        ck_assert_int_eq(graph_push(&g, i, NULL), 0);
    }

    AVFrame *const out = pull(&g);
    graph_close(&g);
    for (int i = 0; i < 2; i++) {
        ck_assert_msg(!shared[i] || frames_equal(shared[i], trial->in[i]),
                      "a shared frame was modified: %.2000s", trial->name);
        av_frame_free(&shared[i]);
    }
    return out;
}

/* Returns the CRC of the result, which is right on every instruction set. */
static uint32_t check_trial(Random *r, const Trial *trial)
{
    cpu_limit(0);

    const AVFrame *const out = run_trial(r, trial);
    const char *const objection =
        model_objection(trial->options, trial->in[0], trial->in[1],
                        (double)trial->in[0]->pts * 0.001, out);

    ck_assert_msg(!objection, "%s: %.2000s", objection, trial->name);
    for (int level = 1; level < CPU_LEVELS; level++) {
        cpu_limit(level);
        ck_assert_msg(frames_equal(out, run_trial(r, trial)),
                      "other bytes at CPU level %d: %.2000s", level,
                      trial->name);
    }
    return frame_crc(out);
}

/* The formats that people use get the most trials. */
static int trials_for(const char *name)
{
    if (av_match_name(name, "yuv420p,yuva420p,nv12,p010le,yuv422p10le,yuv410p,"
                            "rgba,rgb24,gbrap,gray,pal8"))
        return 200;
    return 16;
}

static bool is_pinned(const char *line)
{
    FILE *const file = fopen(PINNED_PIXELS, "r");
    char pinned[128];
    bool found = false;

    ck_assert_msg(file, "cannot open " PINNED_PIXELS);
    while (!found && fgets(pinned, sizeof(pinned), file))
        found = !strcmp(pinned, line);
    fclose(file);
    return found;
}

/*
 * The model allows `linear` some error, so the CRCs are what shows that every
 * FFmpeg series and processor gives the same pixels. Seeds come from the
 * format's name, as its number differs between series.
 */
START_TEST(output_follows_the_model_and_is_the_same_everywhere)
{
    const char *const name = av_get_pix_fmt_name(_i);
    const char *const seed = getenv("TEST_SEED");
    Random r               = { av_crc(av_crc_get_table(AV_CRC_32_IEEE),
                        seed ? (uint32_t)strtoul(seed, NULL, 10) : 0,
                                      (const uint8_t *)name, strlen(name)) };
    uint32_t digest        = 0;

    for (int i = trials_for(name); i > 0; i--) {
        Trial trial;

        draw_trial(&r, _i, &trial);
        digest = digest * 31 + check_trial(&r, &trial);
    }

    const char *const line = text("%s %08" PRIx32 "\n", name, digest);
    if (getenv("TEST_PRINT_PIXELS"))
        ck_assert(fputs(line, stdout) >= 0 && !fflush(stdout));
    else if (!seed)
        ck_assert_msg(is_pinned(line), PINNED_PIXELS " lacks %s", line);
}
END_TEST

/* Give some colours of the palettes an alpha, which is often none. */
static void add_alphas(Random *r, char options[OPTIONS_SIZE])
{
    char old[OPTIONS_SIZE];
    bool in_palette = false;

    av_strlcpy(old, options, sizeof(old));
    *options = '\0';
    for (const char *c = old; *c; c++) {
        av_strlcatf(options, OPTIONS_SIZE, "%c", *c);
        in_palette = av_strstart(c, "palette", NULL) ||
                     (in_palette && *c != ':');
        if (in_palette && c - old > 6 && c[-6] == '#' && random_one_in(r, 3))
            av_strlcatf(options, OPTIONS_SIZE, "%02x",
                        av_clip_uint8(random_int(r, -100, 255)));
    }
}

START_TEST(clear_colours_and_reveal_follow_the_model)
{
    const char *const name = av_get_pix_fmt_name(_i);
    Random r               = { crc32_of(name, strlen(name)) };

    for (int left = trials_for(name) / 5; left > 0;) {
        Trial trial;

        draw_trial(&r, _i, &trial);
        if (!strstr(trial.options, "palette"))
            continue;
        if (left-- % 3)
            add_alphas(&r, trial.options);
        if (left % 2)
            av_strlcatf(trial.options, OPTIONS_SIZE, ":reveal=%g",
                        random_int(&r, -50, 1050) / 1009.0);
        name_trial(&trial);
        check_trial(&r, &trial);
    }
}
END_TEST

static const char *const video_formats[] = {
    "yuv420p", "yuva420p",    "yuv422p", "nv12",
    "p010le",  "yuv422p10le", "rgba",    "rgb24",
};

/* Random options seldom stay on the shortcut, or cross its limits of reach. */
START_TEST(plain_waves_on_wide_frames_follow_the_model)
{
    static const int amps[]           = { 1, 16, 33, 65, 129, 260, 520, 2000 };
    static const char *const extras[] = { "", ":layers=2", ":layers=2:mix=1",
                                          ":x=-377:y=3", ":letterbox=1" };
    Random r                          = { (uint64_t)_i };

    for (int i = 0; i < COUNT(extras) * 16 * COUNT(amps); i++) {
        const int width  = random_int(&r, 120, 700);
        const int height = random_int(&r, 1, 12);
        const int amp    = amps[i / 16 % COUNT(amps)];
        Trial trial      = { .options = "" };

        trial.in[0] = keep(
            frame_noise(&r, av_get_pix_fmt(video_formats[_i]), width, height));
        trial.in[0]->pts = random_int(&r, 0, 9000);
        snprintf(trial.options, OPTIONS_SIZE, "type=%d:edge=%d:amp=%d%s", i % 4,
                 i / 4 % 4, amp, extras[i / 16 / COUNT(amps)]);
        name_trial(&trial);
        check_trial(&r, &trial);
    }
}
END_TEST

/* Scratch memory follows the output's width, but a wave may reach across the picture. */
START_TEST(far_waves_from_a_wide_picture_follow_the_model)
{
    static const char *const waves[] = {
        "type=1",
        "angle=90:type=2",
        "angle=90:type=2:interp=linear",
        "angle=40",
        "angle=40:mix=sum:angle2=10:interp=linear",
    };
    Random r = { (uint64_t)_i };

    for (int i = 0; i < 4 * COUNT(waves); i++) {
        Trial trial = { .in[0] = keep(
                            frame_noise(&r, av_get_pix_fmt(video_formats[_i]),
                                        16000, 4)) };

        snprintf(trial.options, OPTIONS_SIZE,
                 "%s:edge=%d:amp=7000:freq=1:size=128x6", waves[i / 4], i % 4);
        name_trial(&trial);
        check_trial(&r, &trial);
    }
}
END_TEST

/* A gentle wave has long runs, which must fit the plane that has the widest pixels. */
START_TEST(gentle_right_angles_follow_the_model)
{
    static const char *const waves[] = {
        "angle=90",
        "angle=180:type=1",
        "mix=sum:angle2=90",
        "mix=sum:angle=90:angle2=270:type2=2",
    };
    Random r = { (uint64_t)_i };

    for (int i = 0; i < 2 * COUNT(waves); i++) {
        Trial trial = { .in[0] = keep(
                            frame_noise(&r, av_get_pix_fmt(video_formats[_i]),
                                        200, 50)) };

        snprintf(trial.options, OPTIONS_SIZE, "%s:amp=2:freq=0.02:interp=%d",
                 waves[i / 2], i % 2);
        name_trial(&trial);
        check_trial(&r, &trial);
    }
}
END_TEST

/* Wide smooth tiles are resized four rows at a time. */
START_TEST(wide_smooth_tiles_follow_the_model)
{
    Random r = { (uint64_t)_i };

    for (int tile = 5; tile < 40; tile += 3) {
        Trial trial = { .in[0] = keep(
                            frame_noise(&r, av_get_pix_fmt(video_formats[_i]),
                                        261, 20)) };

        snprintf(trial.options, OPTIONS_SIZE, "tile=%d:interp=linear:amp=3%s",
                 tile, tile % 2 ? "" : ":palette=#000000|#ff8000|#ffffff");
        name_trial(&trial);
        check_trial(&r, &trial);
    }
}
END_TEST

static const char *const logo_formats[] = { "rgba", "argb", "gbrap", "yuva420p" };

/* Noise that is opaque but for its margins, and for a hole in some rows. */
static AVFrame *logo(Random *r, enum AVPixelFormat format)
{
    const AVComponentDescriptor alpha = av_pix_fmt_desc_get(format)->comp[3];
    const int width = random_int(r, 300, 500), hole = random_int(r, 0, width);
    const int left = random_int(r, 0, 140), right = random_int(r, 0, 140);
    AVFrame *const frame = keep(frame_noise(r, format, width, 24));

    for (int y = 0; y < frame->height; y++) {
        uint8_t *const row = frame->data[alpha.plane] +
                             (ptrdiff_t)y * frame->linesize[alpha.plane];

        for (int x = 0; x < width; x++) {
            const bool is_clear = x < left || x >= width - right ||
                                  (x == hole && y > 16);

            row[x * alpha.step + alpha.offset] = is_clear ? 0 : UINT8_MAX;
        }
    }
    return frame;
}

/* Only a row's soft ends are weighed by alpha, and a row keeps taps for the next. */
START_TEST(right_angles_on_a_logo_follow_the_model)
{
    static const char *const waves[] = {
        "angle=90",
        "angle=270:type=2",
        "mix=sum:angle2=90",
        "angle=90:layers=2:mix=interleave:lines=6",
    };
    Random r = { (uint64_t)_i };

    for (int i = 0; i < 8 * COUNT(waves); i++) {
        Trial trial = { .in[0] = logo(&r, av_get_pix_fmt(logo_formats[_i])) };

        snprintf(trial.options, OPTIONS_SIZE,
                 "%s:edge=%d:amp=2:freq=0.05:interp=linear", waves[i / 8],
                 i % 4);
        name_trial(&trial);
        check_trial(&r, &trial);
    }
}
END_TEST

TEST_GROUP(properties)
{
    add_filter_fixture(tc);
    for (int format = 0; format < format_count(); format++)
        if (is_native(format))
            tcase_add_loop_test(tc,
                                output_follows_the_model_and_is_the_same_everywhere,
                                format, format + 1);
    for (int format = 0; format < format_count(); format++)
        if (is_native(format) && native_freedom(format).palette)
            tcase_add_loop_test(tc, clear_colours_and_reveal_follow_the_model,
                                format, format + 1);
    add_table_test(tc, plain_waves_on_wide_frames_follow_the_model,
                   video_formats);
    add_table_test(tc, wide_smooth_tiles_follow_the_model, video_formats);
    add_table_test(tc, gentle_right_angles_follow_the_model, video_formats);
    add_table_test(tc, right_angles_on_a_logo_follow_the_model, logo_formats);
    add_table_test(tc, far_waves_from_a_wide_picture_follow_the_model,
                   video_formats);
}
