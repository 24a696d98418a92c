/*
 * Settings as the plugins use them: numbers, text, presets and messages.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <math.h>
#include <string.h>

#include <libavutil/intreadwrite.h>
#include <libavutil/parseutils.h>

#include "battlebg/options/parse.h"
#include "battlebg/options/presets.h"
#include "battlebg/options/review.h"
#include "cases.h"

START_TEST(an_option_is_found_by_name_and_takes_its_default)
{
    const BBOption *const option = &ff_bb_options[_i];
    BBSettings s                 = { 0 };
    BBError error                = { "" };

    ck_assert_int_eq(ff_bb_option_find(option->name), _i);
    ck_assert_int_eq(strchr(option->name, '2') != NULL, ff_bb_option_is_twin(_i));
    ck_assert(*option->help);
    ck_assert_int_eq(ff_bb_settings_set_number(&s, _i, option->def, &error), 0);
    ck_assert_double_eq(ff_bb_settings_get(&s, _i), option->def);
}
END_TEST

START_TEST(an_unusable_number_changes_nothing)
{
    static const double unusable[] = { NAN, INFINITY, -INFINITY, 1.1e15 };

    for (int i = 0; i < COUNT(unusable); i++) {
        BBSettings s  = { 0 };
        BBError error = { "" };

        ck_assert_int_eq(ff_bb_settings_set_number(&s, _i, unusable[i], &error),
                         -1);
        ck_assert(*error.text && !s.given[_i] && s.value[_i] == 0);
    }
}
END_TEST

START_TEST(a_bad_list_keeps_the_old_one)
{
    BBSettings s  = { 0 };
    BBError error = { "" };
    BBParams params;

    ck_assert(!ff_bb_settings_set_text(&s, BB_OPT_PALETTE, "red|blue", &error));
    ck_assert(!ff_bb_settings_set_text(&s, BB_OPT_CYCLE_RANGE, "0-1", &error));
    ck_assert(ff_bb_settings_set_text(&s, BB_OPT_PALETTE, "tan|tan|?", &error));
    ck_assert(ff_bb_settings_set_text(&s, BB_OPT_CYCLE_RANGE, "2-3|?", &error));
    ff_bb_settings_resolve(&s, &params);
    ck_assert_int_eq(params.layer[0].palette->count, 2);
    ck_assert_uint_eq(params.layer[0].palette->color[0], 0xff0000);
    ck_assert_int_eq(params.layer[0].ranges->count, 1);
    ck_assert_int_eq(params.layer[0].ranges->range[0].last, 1);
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
    const BBChoice *const presets = ff_bb_options[BB_OPT_PRESET].choices;

    for (int preset = 1; presets[preset].name; preset++) {
        BBSettings s  = { 0 };
        BBError error = { "" };

        for (int id = 0; id < BB_NB_OPTIONS; id++) {
            const double *const value = ff_bb_preset_value(preset, id);

            ck_assert_msg(!value ||
                              !ff_bb_settings_set_number(&s, id, *value, &error),
                          "%s of %s: %s", ff_bb_options[id].name,
                          presets[preset].name, error.text);
        }
        for (int id = 0; id < BB_NB_OPTIONS; id++)
            ck_assert_msg(!ff_bb_review_unused(&s, id), "%s of %s is unused",
                          ff_bb_options[id].name, presets[preset].name);
    }
}
END_TEST

START_TEST(a_long_message_is_cut_off)
{
    BBError error = { "" };

    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(ff_bb_error(&error, "%400d", i), -1);
    ck_assert_uint_eq(strlen(error.text), sizeof(error.text) - 1);
}
END_TEST

TCase *settings_case(void)
{
    TCase *const tc = tcase_create("settings");

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const enum BBKind kind = ff_bb_options[id].kind;

        if (kind == BB_KIND_RANGES || kind == BB_KIND_WAVE)
            continue;
        tcase_add_loop_test(tc, an_option_is_found_by_name_and_takes_its_default,
                            id, id + 1);
        tcase_add_loop_test(tc, an_unusable_number_changes_nothing, id, id + 1);
    }
    tcase_add_test(tc, a_bad_list_keeps_the_old_one);
    tcase_add_test(tc, colour_names_are_ffmpegs);
    tcase_add_test(tc, presets_hold_only_values_that_a_user_could_set_to_effect);
    tcase_add_test(tc, a_long_message_is_cut_off);
    return tc;
}
