/*
 * Options as the plugins use them: numbers, text, looks and messages.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <string.h>

#include <libavutil/intreadwrite.h>
#include <libavutil/parseutils.h>

#include "battlebg/battlebg.h"
#include "support/runner.h"
#include "support/options.h"

static BB *bb;
static BBError said;
static BBMessage last;
static char last_value[64], spelled[2 * OPTIONS_SIZE];

static void record(BB_UNUSED void *opaque, const BBMessage *message)
{
    if (message->level <= BB_MESSAGE_WARNING) {
        ff_bb_error(&said, "%s\n", message->line);
        last = *message;
        snprintf(last_value, sizeof(last_value), "%s", message->value);
    }
    if (!strncmp(message->line, "Look: ", strlen("Look: ")))
        snprintf(spelled, sizeof(spelled), "%s",
                 message->line + strlen("Look: "));
}

static void set_up(void)
{
    said = (BBError){ "" };
    bb   = ff_bb_create(&(BBHost){ .features      = BB_HAS_SIZE,
                                   .is_forgiving  = true,
                                   .wants_details = true,
                                   .say           = record });
}

static void tear_down(void)
{
    ff_bb_destroy(bb);
}

/* It prepares a frame, as a shader's host would. */
static int prepare(BB *instance, double time)
{
    BBFrame frame = { .picture = { { .width = 100, .height = 9 },
                                   { .width = 100, .height = 9 } },
                      .time    = time };

    ff_bb_format_rgba(&frame.format);
    return ff_bb_prepare(instance, &frame);
}

static const char *look(bool spelled_out)
{
    static char text[OPTIONS_SIZE];

    if (spelled_out) {
        ck_assert_int_ge(prepare(bb, 0), 0);
        return spelled;
    }
    ck_assert_uint_lt(ff_bb_get_look(bb, text, sizeof(text)), sizeof(text));
    return text;
}

START_TEST(an_option_is_found_by_name_and_takes_its_default)
{
    const BBOption *const option = &ff_bb_options[_i];
    char text[64];

    ck_assert_int_eq(ff_bb_option_find(option->name), _i);
    ck_assert_int_eq(strchr(option->name, '2') && _i != BB_OPT_LAYER2,
                     ff_bb_option_is_twin(_i));
    ck_assert(*option->help && *option->label);
    if (!ff_bb_get_text(bb, _i, text, sizeof(text)) || option->needs)
        return;
    ck_assert_int_eq(ff_bb_set(bb, _i, text, BB_TYPED), 0);
    ck_assert_double_eq(fabs(ff_bb_get(bb, _i).number), option->def);
}
END_TEST

START_TEST(an_unusable_number_changes_nothing)
{
    static const double unusable[] = { NAN, INFINITY, -INFINITY, 1.1e15 };

    for (int i = 0; i < COUNT(unusable); i++)
        ck_assert_int_eq(ff_bb_set_number(bb, _i, unusable[i], BB_TYPED),
                         BB_REFUSED);
    ck_assert_ptr_nonnull(strstr(said.text, ff_bb_options[_i].name));
    ck_assert_str_eq(look(false), "");
}
END_TEST

static const struct {
    const char *typed, *written;
} looks[] = {
    { "amp=8 type = Interlaced", "type=interlaced:amp=8" },
    { "battlebg=1:8:0,25", "type=interlaced:amp=8:freq=0.25" },
    { "\xEF\xBB\xBFpreset=ripple:amp=-2.50\r\n", "preset=ripple:amp=-2.5" },
    { "amp2=3\r\nlines=224\r\nx=2k\r\ny=0x10\r\nshear=1e-3",
      "x=2000:y=16:shear=0.001:lines=224:amp2=3" },
    { "loop=256/60:start=-1001/8", "start=-125.125:loop=4.266666666666667" },
    { "start=01:30.5:loop=200ms", "start=90.5:loop=0.2" },
    { "start='-1:00:00':loop=1\\:05", "start=-3600:loop=65" },
    { "start=1e-05 loop=2,5s", "start=1e-05:loop=2.5" },
    { "palette=red+Blue cycle_range=0-1+3-4",
      "palette=#ff0000|#0000ff:cycle_range=0-1|3-4" },
    { "palette=red, blue size = 64 X 48", "palette=#ff0000|#0000ff:size=64x48" },
    { "preset=none:cycle_range=ALL", "cycle_range=all" },
    { "Preset=Reef AMP=3", "preset=reef:amp=3" },
    { "\"preset=reef:amp=3\"", "preset=reef:amp=3" },
    { "'battlebgsrc=theme=Navy:shuffle=1:00'", "theme=#000080:shuffle=60" },
};

START_TEST(a_look_is_read_as_people_type_it)
{
    ck_assert_msg(!ff_bb_set_look(bb, looks[_i].typed), "%s", said.text);
    ck_assert_str_eq(look(false), looks[_i].written);
}
END_TEST

static const struct {
    const char *typed, *named;
} faults[] = {
    { "amp=8*t", "plain number" }, { "expr=l", "no expressions" },
    { "inputs=2", "inputs" },      { "ampl=3", "ampl" },
    { "amp=1,5,2", "1,5,2" },      { "palette=tan|tan|?", "'?'" },
    { "start=1:75", "duration" },  { "start=--1", "duration" },
    { "size=64", "WIDTHxHEIGHT" }, { "lines=2.5", "whole" },
};

START_TEST(a_bad_part_of_a_look_is_named_once_and_left_out)
{
    char typed[64];

    snprintf(typed, sizeof(typed), "palette=red|blue:%s:y=3", faults[_i].typed);
    for (int i = 0; i < 2; i++)
        ck_assert_int_eq(ff_bb_set_look(bb, typed), BB_REFUSED);
    ck_assert_msg(strstr(said.text, faults[_i].named), "%s", said.text);
    ck_assert_str_eq(strchr(said.text, '\n'), "\n");
    ck_assert_str_eq(look(false), "y=3:palette=#ff0000|#0000ff");
}
END_TEST

static const struct {
    const char *typed;
    enum BBCode code;
    int option;
    const char *value;
} messages[] = {
    { "preset=reeff", BB_BAD_VALUE, BB_OPT_PRESET, "reeff" },
    { "palette=red|blue:cycle=rotate:cycle_range=1-5", BB_MISFIT,
      BB_OPT_CYCLE_RANGE, "1-5" },
    { "palette_file=absent.gpl", BB_BAD_FILE, BB_OPT_PALETTE_FILE, "absent.gpl" },
    { "motion=5", BB_NEEDS_ROM, BB_OPT_ROM, "" },
    { "layer1=5", BB_LACKED_OPTION, BB_OPT_LAYER1, "5" },
    { "ampl=3", BB_UNKNOWN_OPTION, -1, "ampl" },
    { "What a look", BB_NO_NAME, -1, "What a look" },
    { "amp=3:tempo", BB_NO_VALUE, BB_OPT_TEMPO, "tempo" },
    { "preset=reef;tempo=2", BB_WRONG_JOINER, BB_OPT_PRESET, "reef;tempo=2" },
    { "opacity=0.2", BB_NO_EFFECT, BB_OPT_OPACITY, "0.2" },
    { "preset=encounter:random=4", BB_NO_EFFECT, BB_OPT_RANDOM, "4" },
};

START_TEST(a_message_has_a_code_an_option_and_a_value)
{
    ff_bb_set_look(bb, messages[_i].typed);
    ff_bb_check(bb, &(BBLinks){ 0 });
    ck_assert_int_eq(last.code, messages[_i].code);
    ck_assert_int_eq(last.option, messages[_i].option);
    ck_assert_str_eq(last_value, messages[_i].value);
}
END_TEST

START_TEST(a_host_need_not_listen)
{
    BB *const deaf = ff_bb_create(&(BBHost){ .wants_details = true });

    ck_assert_int_eq(ff_bb_set_look(deaf, "preset=reef:amp=x"), BB_REFUSED);
    ck_assert_int_eq(prepare(deaf, 0), 0);
    ff_bb_destroy(deaf);
}
END_TEST

START_TEST(a_written_look_reads_back_the_same)
{
    Random r = { (uint64_t)_i };
    char text[2 * OPTIONS_SIZE];
    double number[BB_NB_OPTIONS];

    random_options(&r, (Freedom){ .arithmetic = true, .palette = true }, text);
    ff_bb_set_look(bb, text);
    ff_bb_set_number(bb, BB_OPT_PRESET, _i % 16, BB_TYPED);
    ff_bb_set_number(bb, BB_OPT_PHASE, 1.0 / (_i + 3), BB_TYPED);
    for (int id = 0; id < BB_NB_OPTIONS; id++)
        number[id] = ff_bb_get(bb, id).number;

    for (int spelled_out = 0; spelled_out < 2; spelled_out++) {
        snprintf(text, sizeof(text), "%s", look(spelled_out));
        ff_bb_reset(bb);
        ck_assert_int_eq(ff_bb_set_look(bb, text), 0);
        ck_assert_str_eq(look(false), text);
        for (int id = 0; id < BB_NB_OPTIONS; id++)
            if (id != BB_OPT_PRESET || !spelled_out)
                ck_assert_double_eq(ff_bb_get(bb, id).number, number[id]);
    }
}
END_TEST

START_TEST(colour_names_are_ffmpegs)
{
    const uint8_t *rgb;
    const char *name;
    int count = 0;

    for (; (name = av_get_known_color_name(count, &rgb)); count++) {
        BBError list = { "" }, error = { "" };
        BBPalette palette;

        ff_bb_error(&list, "black|%s", name);
        ck_assert_msg(!ff_bb_parse_palette(&palette, list.text, &error), "%s",
                      error.text);
        ck_assert_msg(palette.color[1] == (uint32_t)AV_RB24(rgb), "%s is %06x",
                      name, palette.color[1]);
    }
    ck_assert_int_ge(count, 140);
}
END_TEST

START_TEST(presets_hold_only_values_that_a_user_could_set_to_effect)
{
    for (int preset = 1; ff_bb_options[BB_OPT_PRESET].choices[preset].name;
         preset++) {
        const char *text;

        ff_bb_reset(bb);
        ff_bb_set_number(bb, BB_OPT_PRESET, preset, BB_TYPED);
        text = look(true);
        ff_bb_reset(bb);
        ff_bb_set_look(bb, text);
        ff_bb_check(bb, &(BBLinks){ 0 });
        ck_assert_msg(*text && !*said.text, "%s: %s", text, said.text);
    }
}
END_TEST

START_TEST(long_text_is_cut_off)
{
    BBError error = { "" };
    char text[8];

    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(ff_bb_error(&error, "%400d", i), -1);
    ck_assert_uint_eq(strlen(error.text), sizeof(error.text) - 1);

    ff_bb_set_look(bb, "amp=8:x=100");
    ck_assert_uint_eq(ff_bb_get_look(bb, text, sizeof(text)), 11);
    ck_assert_str_eq(text, "amp=8:x");
}
END_TEST

/* The shift of the first row at a second of the host's clock. */
static int shift_at(double seconds, const char *options)
{
    ck_assert_int_eq(ff_bb_set_look(bb, options), 0);
    ck_assert_int_eq(prepare(bb, ff_bb_live_time(bb, (uint64_t)(seconds * 1e9))),
                     0);
    return ff_bb_scene(bb)->layer[0].plan[0].x;
}

START_TEST(a_live_scroll_goes_on_from_where_it_is)
{
    ck_assert_int_eq(shift_at(50, "amp=0:scroll_x=10"), 0);
    ck_assert_int_eq(shift_at(52, "scroll_x=-5"), 20);
    ck_assert_int_eq(shift_at(53, "scroll_x=0"), 15);
    ck_assert_int_eq(shift_at(60, ""), 15);
    ff_bb_restart(bb);
    ck_assert_int_eq(shift_at(61, ""), 0);
}
END_TEST

START_TEST(a_picture_that_scrolled_away_comes_back)
{
    ck_assert_int_eq(shift_at(0, _i ? "amp=0:edge=blank:scroll_x=400"
                                    : "amp=0:edge=smear:scroll_x=400"),
                     0);
    ck_assert_int_eq(shift_at(2, ""), 100);
    ck_assert_int_eq(shift_at(3, "scroll_x=0"), 0);
    ck_assert_int_eq(shift_at(9, "scroll_x=400"), 0);
    ck_assert_int_eq(shift_at(99, "scroll_x=-50"), 100);
    ck_assert_int_eq(shift_at(100, ""), 50);
}
END_TEST

START_TEST(a_new_tempo_makes_no_jump)
{
    ck_assert_int_eq(shift_at(0, _i ? "amp=0:scroll_x=10:edge=smear"
                                    : "amp=0:scroll_x=10"),
                     0);
    ck_assert_int_eq(shift_at(2, "tempo=2"), 20);
    ck_assert_int_eq(shift_at(3, "tempo=0"), 40);
    ck_assert_int_eq(shift_at(9, "tempo=-1"), 40);
    ck_assert_int_eq(shift_at(10, ""), 30);
}
END_TEST

TEST_GROUP(settings)
{
    tcase_add_checked_fixture(tc, set_up, tear_down);
    tcase_add_loop_test(tc, an_option_is_found_by_name_and_takes_its_default, 0,
                        BB_NB_OPTIONS);
    tcase_add_loop_test(tc, an_unusable_number_changes_nothing, 0, BB_NB_OPTIONS);
    add_table_test(tc, a_look_is_read_as_people_type_it, looks);
    add_table_test(tc, a_bad_part_of_a_look_is_named_once_and_left_out, faults);
    add_table_test(tc, a_message_has_a_code_an_option_and_a_value, messages);
    tcase_add_test(tc, a_host_need_not_listen);
    tcase_add_loop_test(tc, a_written_look_reads_back_the_same, 0, 64);
    tcase_add_test(tc, colour_names_are_ffmpegs);
    tcase_add_test(tc, presets_hold_only_values_that_a_user_could_set_to_effect);
    tcase_add_loop_test(tc, a_new_tempo_makes_no_jump, 0, 2);
    tcase_add_test(tc, long_text_is_cut_off);
    tcase_add_test(tc, a_live_scroll_goes_on_from_where_it_is);
    tcase_add_loop_test(tc, a_picture_that_scrolled_away_comes_back, 0, 2);
}
