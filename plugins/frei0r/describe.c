/*
 * Prints the descriptions from which Kdenlive and Shotcut build their panels
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "controls.h"

#define TITLE   "Battle Background"
#define SERVICE "frei0r.battlebg"
#define NOTICE  "Generated from the core's option table."

/** A control as a panel shows it. */
typedef struct Row {
    const BBOption *option;
    double scale; ///< 0 for a text
    BBSpan span;
    bool twin;
    char label[64], unit[32];
} Row;

/** Editors store six digits of a number. */
#define LARGEST_WHOLE 999999

static void print_place(void (*print)(const Row *row), int place, bool main_ones)
{
    const BBOption *const o = control_option(place);
    const int id            = control_option_id(place);
    Row row                 = { o, o->frei0r.scale, ff_bb_option_widest_span(o),
                                .twin = ff_bb_option_is_twin(id) };

    if (id < 0 || main_ones != (o->is_main && !row.twin))
        return;
    row.span.high = fmin(row.span.high, LARGEST_WHOLE);
    snprintf(row.label, sizeof(row.label), "%s%s", o->label,
             row.twin ? " 2" : "");
    if (o->span.unit)
        snprintf(row.unit, sizeof(row.unit), " %s", o->span.unit);
    print(&row);
}

static void for_each_row(void (*print)(const Row *row))
{
    for (int main_ones = 1; main_ones >= 0; main_ones--)
        for (int place = 0; control_option(place); place++)
            print_place(print, place, main_ones);
}

static bool has_keyframes(const Row *row)
{
    return row->option->kind == BB_KIND_NUMBER;
}

static void print_choices(const Row *row, const char *separator)
{
    printf(CONTROL_AUTO);
    for (const BBChoice *c = row->option->choices; c && c->name; c++)
        printf("%s%s", separator, c->name);
}

static void print_kdenlive_row(const Row *row, bool free_text)
{
    const BBOption *const option = row->option;

    printf("    <parameter name=\"%s\" ", option->name);
    if (row->scale) {
        printf("type=\"%s\" default=\"%.6f\" factor=\"%g\" min=\"%g\" "
               "max=\"%g\" decimals=\"%d\" suffix=\"%s\">\n",
               has_keyframes(row) ? "animated" : "constant",
               control_untouched(option), row->scale, row->span.low,
               row->span.high, option->decimals, row->unit);
    } else if (option->kind == BB_KIND_PATH) {
        printf("type=\"url\" default=\"\">\n");
    } else {
        /* Only "keywords" takes free text. Its menu adds to what is there. */
        printf("type=\"%s\" default=\"%s\" paramlist=\"",
               free_text ? "keywords" : "list", free_text ? "" : CONTROL_AUTO);
        print_choices(row, ";");
        printf("\">\n        <paramlistdisplay>");
        print_choices(row, ",");
        printf("</paramlistdisplay>\n");
    }
    printf("        <name>%s</name>\n"
           "        <comment><![CDATA[%s]]></comment>\n"
           "    </parameter>\n",
           row->label, option->help);
}

static void print_kdenlive_short_row(const Row *row)
{
    if (!row->twin && !row->option->is_advanced)
        print_kdenlive_row(row, false);
}

static void print_kdenlive_full_row(const Row *row)
{
    print_kdenlive_row(row, row->option->kind != BB_KIND_CHOICE);
}

static void print_kdenlive_effect(const char *id, const char *name,
                                  void (*print_row)(const Row *row))
{
    printf("<effect tag=\"" SERVICE "\" id=\"%s\" type=\"video\">\n"
           "    <name>%s</name>\n"
           "    <description>" PLUGIN_SUMMARY "</description>\n"
           "    <author>" PLUGIN_AUTHOR "</author>\n",
           id, name);
    for_each_row(print_row);
    printf("</effect>\n");
}

/**
 * Kdenlive puts sliders with keyframes below all other rows, hence a short
 * panel beside the full one. Projects store the ids.
 */
static void print_kdenlive(void)
{
    printf("<?xml version=\"1.0\"?>\n<!-- " NOTICE " -->\n<group>\n");
    print_kdenlive_effect(SERVICE, TITLE, print_kdenlive_short_row);
    print_kdenlive_effect(SERVICE ".full", TITLE " (all controls)",
                          print_kdenlive_full_row);
    printf("</group>\n");
}

static void print_shotcut_curve(const Row *row)
{
    static const char *separator = "";

    if (!has_keyframes(row))
        return;
    printf("%s\n            Parameter { name: \"%s\"; property: \"%s\"; "
           "isCurve: true; minimum: %g; maximum: %g }",
           separator, row->label, row->option->name, row->span.low / row->scale,
           row->span.high / row->scale);
    separator = ",";
}

static void print_shotcut_meta(void)
{
    printf("// " NOTICE "\n"
           "import QtQuick 2.0\n"
           "import org.shotcut.qml 1.0\n\n"
           "Metadata {\n"
           "    type: Metadata.Filter\n"
           "    name: \"" TITLE "\"\n"
           "    keywords: \"battlebg wave ripple distort palette\"\n"
           "    mlt_service: \"" SERVICE "\"\n"
           "    qml: \"ui.qml\"\n"
           "    keyframes {\n"
           "        parameters: [");
    for_each_row(print_shotcut_curve);
    printf("\n        ]\n    }\n}\n");
}

static void print_shotcut_row(const Row *row)
{
    const BBOption *const option = row->option;

    printf("    { name: \"%s\", label: \"%s\", help: \"%s\", main: %s,\n      ",
           option->name, row->label, option->help,
           option->is_main && !row->twin ? "true" : "false");
    if (row->scale) {
        printf("untouched: %.6f, scale: %g, low: %g, high: %g, decimals: %d, "
               "unit: \"%s\", keyframes: %s },\n",
               control_untouched(option), row->scale, row->span.low,
               row->span.high, option->decimals, row->unit,
               has_keyframes(row) ? "true" : "false");
    } else {
        printf("untouched: \"" CONTROL_AUTO "\", editable: %s, choices: [\"",
               option->kind == BB_KIND_CHOICE ? "false" : "true");
        print_choices(row, "\", \"");
        printf("\"] },\n");
    }
}

static void print_shotcut_controls(void)
{
    printf("// " NOTICE "\nvar all = [\n");
    for_each_row(print_shotcut_row);
    printf("];\n");
}

int main(int argc, char **argv)
{
    const char *const file = argc == 2 ? argv[1] : "";

    if (!strcmp(file, "battlebg.xml")) {
        print_kdenlive();
    } else if (!strcmp(file, "meta.qml")) {
        print_shotcut_meta();
    } else if (!strcmp(file, "controls.js")) {
        print_shotcut_controls();
    } else {
        fprintf(stderr, "usage: describe battlebg.xml|meta.qml|controls.js\n");
        return 2;
    }
    return fflush(stdout) != 0;
}
