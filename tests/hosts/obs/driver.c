/*
 * Drives a headless libobs by a script, one command a frame
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include <util/platform.h>

#include "driver.h"

/** How long a source may take to show its first picture. */
#define PATIENCE_NS (30 * UINT64_C(1000000000))

obs_source_t *filter;
static obs_source_t *source;
static obs_scene_t *scene; ///< if there is one, it is what is grabbed
static uint64_t time_zero;
static long frames_to_wait;
static uint64_t moment; ///< 0 unless waiting for this many frames after a restart
static uint64_t give_up_at; ///< 0 unless waiting for a picture
static atomic_bool finished;

void fail(const char *what, const char *detail)
{
    fprintf(stderr, "driver: %s: %s\n", what, detail);
    _Exit(1);
}

FILE *create_file(const char *name, const char *extension)
{
    char path[256];
    FILE *file;

    snprintf(path, sizeof(path), "%s.%s", name, extension);
    file = fopen(path, "wb");
    if (!file)
        fail("cannot write", path);
    return file;
}

void store_options(obs_data_t *data, char *options)
{
    for (char *name = strtok(options, ":"); name; name = strtok(NULL, ":")) {
        char *text = strchr(name, '='), *end;
        double number;

        if (!text)
            fail("not NAME=VALUE", name);
        *text++ = '\0';
        number  = strtod(text, &end);
        if (*text && !*end)
            obs_data_set_double(data, name, number);
        else if (!strcmp(text, "true"))
            obs_data_set_bool(data, name, true);
        else
            obs_data_set_string(data, name, text);
    }
}

static void show(void)
{
    obs_set_output_source(0, source);
}

static void hide(void)
{
    obs_set_output_source(0, NULL);
}

static void drop_source(void)
{
    panel_close();
    hide();
    obs_scene_release(scene);
    scene = NULL;
    obs_source_release(filter);
    obs_source_release(source);
    filter = source = NULL;
}

static void take_as_filter(obs_source_t *parent, obs_source_t *ours, void *unused)
{
    (void)parent;
    (void)unused;
    obs_source_release(filter);
    filter = obs_source_get_ref(ours);
}

static void load(char *json)
{
    obs_data_t *const data = obs_data_create_from_json(json);

    if (!data)
        fail("not JSON", json);
    drop_source();
    source = obs_load_source(data);
    obs_source_enum_filters(source, take_as_filter, NULL);
    if (!strcmp(obs_source_get_id(source), "battlebg_source"))
        take_as_filter(NULL, source, NULL);
    obs_data_release(data);
    show();
}

static void place(char *scale_and_angle)
{
    char *angle;
    const float scale = strtof(scale_and_angle, &angle);
    obs_sceneitem_t *item;

    obs_scene_release(scene);
    scene = obs_scene_create_private("scene");
    item  = obs_scene_add(scene, source);
    obs_sceneitem_set_scale(item, &(struct vec2){ .x = scale, .y = scale });
    obs_sceneitem_set_rot(item, strtof(angle, NULL));
}

static void add_stinger(char *options)
{
    obs_data_t *const data     = obs_data_create();
    obs_source_t *const before = source;

    store_options(data, options);
    source = obs_source_create_private("obs_stinger_transition", "stinger", data);
    obs_data_release(data);
    if (!obs_source_configurable(source))
        fail("cannot create the stinger", options);
    obs_transition_set(source, before);
    obs_source_release(before);
    show();
}

static void change_scene(char *json)
{
    obs_data_t *const data   = obs_data_create_from_json(json);
    obs_source_t *const next = obs_load_source(data);

    /* A stinger lasts as long as its video, whatever is asked for here. */
    if (!obs_transition_start(source, OBS_TRANSITION_MODE_AUTO, 0, next))
        fail("cannot change the scene", json);
    obs_source_release(next);
    obs_data_release(data);
}

static obs_source_t *grabbed(void)
{
    return scene ? obs_scene_get_source(scene) : source;
}

static void add_filter(char *options)
{
    obs_data_t *const data = obs_data_create();

    panel_close();
    store_options(data, options);
    obs_source_release(filter);
    filter = obs_source_create_private("battlebg", "filter", data);
    obs_data_release(data);
    if (!obs_source_configurable(filter))
        fail("cannot create the filter", options);
    obs_source_filter_add(source, filter);
}

static void replace_filter(char *options)
{
    if (filter)
        obs_source_filter_remove(source, filter);
    add_filter(options);
}

static void add_source(char *options)
{
    obs_data_t *const data = obs_data_create();

    drop_source();
    store_options(data, options);
    source = obs_source_create_private("battlebg_source", "source", data);
    filter = obs_source_get_ref(source);
    obs_data_release(data);
    if (!obs_source_configurable(source))
        fail("cannot create the source", options);
    show();
}

static void set(char *options)
{
    obs_data_t *const data = obs_data_create();

    store_options(data, options);
    obs_source_update(filter, data);
    obs_data_release(data);
}

static void save(char *name)
{
    obs_data_t *const data = obs_source_get_settings(filter);
    FILE *const file       = create_file(name, "json");

    fprintf(file, "%s\n", obs_data_get_json(data));
    fclose(file);
    obs_data_release(data);
}

static void zero(void)
{
    time_zero = obs_get_video_frame_time();
}

static void wait_frames(char *count)
{
    frames_to_wait = strtol(count, NULL, 10);
}

static void restart(void)
{
    proc_handler_call(obs_source_get_proc_handler(filter), "restart",
                      &(calldata_t){ 0 });
    time_zero = 0;
}

static void wait_moment(char *frames)
{
    moment = strtoul(frames, NULL, 10);
    restart();
}

/* A busy OBS skips frames, so the moment may have to be tried for again. */
static bool is_the_moment(void)
{
    uint64_t frames;

    if (!time_zero)
        zero();
    frames = (obs_get_video_frame_time() - time_zero) /
             obs_get_frame_interval_ns();
    if (frames > moment)
        restart();
    return frames == moment;
}

static void wait_picture(void)
{
    give_up_at = obs_get_video_frame_time() + PATIENCE_NS;
}

/* As a scene draws its items, onto transparent black. */
static void render(gs_texrender_t *target, uint32_t width, uint32_t height)
{
    const bool linear = gs_set_linear_srgb(true);

    if (!gs_texrender_begin(target, width, height))
        fail("cannot render", "the source is empty");
    gs_clear(GS_CLEAR_COLOR, &(struct vec4){ 0 }, 0, 0);
    gs_ortho(0, (float)width, 0, (float)height, -100, 100);
    obs_source_video_render(grabbed());
    gs_texrender_end(target);
    gs_set_linear_srgb(linear);
}

static void grab(char *name)
{
    const uint32_t width         = obs_source_get_width(grabbed());
    const uint32_t height        = obs_source_get_height(grabbed());
    gs_texrender_t *const target = gs_texrender_create(GS_RGBA, GS_ZS_NONE);
    gs_stagesurf_t *stage;
    FILE *file;
    uint8_t *row;
    uint32_t stride;

    render(target, width, height);
    stage = gs_stagesurface_create(width, height, GS_RGBA);
    gs_stage_texture(stage, gs_texrender_get_texture(target));
    if (!gs_stagesurface_map(stage, &row, &stride))
        fail("cannot read pixels", name);
    file = create_file(name, "rgba");
    for (uint32_t y = 0; y < height; y++, row += stride)
        fwrite(row, 4, width, file);
    fclose(file);
    gs_stagesurface_unmap(stage);
    gs_stagesurface_destroy(stage);
    gs_texrender_destroy(target);

    file = create_file(name, "ns");
    fprintf(file, "%" PRIu64 "\n", obs_get_video_frame_time() - time_zero);
    fclose(file);
}

/* What a command changes is in force in the next command's frame. */
static const struct {
    const char *name;
    void (*with)(char *argument);
    void (*plain)(void);
} commands[] = {
    { "load", .with = load }, /* JSON: a source as a scene file has it */
    { "filter", .with = replace_filter }, /* OPTIONS */
    { "source",
      .with = add_source }, /* OPTIONS: our source, which then counts as the filter */
    { "tone", .with = tone_play }, /* LEVEL: of the source "tone"; -1 removes it */
    { "paste", .with = panel_paste }, /* TEXT: into the look */
    { "stack", .with = add_filter },  /* OPTIONS: one more, after the others */
    { "set", .with = set },           /* OPTIONS, as a script would */
    { "save", .with = save },         /* NAME: the settings to NAME.json */
    { "autosave",
      .with = saving_start }, /* OPTIONS: of sources to save from now on */
    { "type", .with = panel_type }, /* NAME=TEXT: into a text box */
    { "place", .with = place }, /* SCALE DEGREES: put the source in a scene */
    { "stinger", .with = add_stinger }, /* OPTIONS: the source is its first scene */
    { "switch", .with = change_scene }, /* JSON: the stinger's next scene */
    { "show", .plain = show },
    { "hide", .plain = hide },
    { "zero", .plain = zero },       /* call this frame's time 0 */
    { "wait", .with = wait_frames }, /* FRAMES */
    { "moment", .with = wait_moment }, /* FRAMES: exactly so long after a restart */
    { "picture", .plain = wait_picture }, /* wait until the source has one */
    { "grab", .with = grab }, /* NAME: pixels to NAME.rgba, time to .ns */
    { "open", .plain = panel_open },    /* the panel */
    { "change", .with = panel_change }, /* NAME=VALUE: one control */
    { "press", .with = panel_press },   /* NAME: one button */
    { "defaults", .plain = panel_defaults },
    { "list", .with = panel_list }, /* NAME: visible controls to NAME.txt */
};

static void run(char *line)
{
    char *argument;

    line[strcspn(line, "\n")] = '\0';
    argument                  = line + strcspn(line, " ");
    if (*argument)
        *argument++ = '\0';
    for (size_t i = 0; i < OBS_COUNTOF(commands); i++) {
        if (strcmp(line, commands[i].name) != 0)
            continue;
        if (commands[i].with)
            commands[i].with(argument);
        else
            commands[i].plain();
        return;
    }
    fail("unknown command", line);
}

static void on_frame(void *script, uint32_t width, uint32_t height)
{
    char line[8192];

    (void)width;
    (void)height;
    tone_output();
    if (give_up_at && !obs_source_get_width(source)) {
        if (obs_get_video_frame_time() > give_up_at)
            fail("no picture", obs_source_get_name(source));
        return;
    }
    if (moment && !is_the_moment())
        return;
    give_up_at = moment = 0;

    if (frames_to_wait > 0)
        frames_to_wait--;
    else if (fgets(line, sizeof(line), script))
        run(line);
    else
        finished = true;
}

static void start_obs(void)
{
    struct obs_video_info video = {
        .graphics_module = system_prepare(),
        .fps_num         = 60,
        .fps_den         = 1,
        .base_width      = 64,
        .base_height     = 64,
        .output_width    = 64,
        .output_height   = 64,
        .output_format   = VIDEO_FORMAT_RGBA,
    };
    const struct obs_audio_info audio = { 48000, SPEAKERS_STEREO };

    if (!obs_startup("en-US", NULL, NULL) || !obs_reset_audio(&audio) ||
        obs_reset_video(&video) != OBS_VIDEO_SUCCESS)
        fail("cannot start", "libobs");
}

/* usage: driver [MODULE DATA_FOLDER]... <SCRIPT */
int main(int argc, char **argv)
{
    (void)argc;
    start_obs();
    system_load_modules(argv + 1);

    tone_register();
    obs_add_main_render_callback(on_frame, stdin);
    while (!finished)
        if (!saving_go_on())
            os_sleep_ms(10);
    obs_remove_main_render_callback(on_frame, stdin);
    saving_end();

    drop_source();
    obs_shutdown();
    if (bnum_allocs())
        fail("memory leak", "not all of libobs's allocations were freed");
    return 0;
}
