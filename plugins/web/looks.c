/*
 * What the page asks the core about a look, with nothing drawn
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "bridge.h"

/** Text for the page, which copies it at once. */
static char reply[1 << 16];

EXPORT(lookCreate) BB *look_create(bool is_source)
{
    return ff_bb_create(
        &(BBHost){ .features     = BB_HAS_SIZE | (is_source ? BB_IS_SOURCE : 0),
                   .is_forgiving = true,
                   .say          = page_say });
}

EXPORT(lookDestroy) void look_destroy(BB *bb)
{
    ff_bb_destroy(bb);
}

EXPORT(lookSet) void look_set(BB *bb, int id, const char *text)
{
    ff_bb_set(bb, id, text, BB_TYPED);
}

EXPORT(lookRead) void look_read(BB *bb, const char *look)
{
    ff_bb_set_look(bb, look);
}

EXPORT(lookCheck)
void look_check(BB *bb, bool first_is_indexed, bool second_is_indexed)
{
    ff_bb_check(bb, &(BBLinks){ .may_be_indexed = { first_is_indexed,
                                                    second_is_indexed } });
}

EXPORT(lookWrite) const char *look_write(BB *bb)
{
    ff_bb_get_look(bb, reply, sizeof(reply));
    return reply;
}

EXPORT(lookRoll) void look_roll(BB *bb, int number, unsigned kept)
{
    ff_bb_roll(bb, number, kept);
}

EXPORT(lookPick) void look_pick(BB *bb, int id, const char *text)
{
    ff_bb_pick(bb, id, text, 0);
}

EXPORT(lookNumberAt) int look_number_at(BB *bb, double time)
{
    return ff_bb_seek(bb, time);
}

EXPORT(optionText) const char *option_text(BB *bb, int id)
{
    ff_bb_get_text(bb, id, reply, sizeof(reply));
    return reply;
}

static const char *truth(bool is_true)
{
    return is_true ? "true" : "false";
}

/** How an option stands, as JSON. */
EXPORT(optionState) const char *option_state(BB *bb, int id)
{
    const BBSetting now = ff_bb_get(bb, id);
    BBText json         = ff_bb_text(reply, sizeof(reply));

    ff_bb_append(&json, "{\"value\":%.17g,\"low\":%g,\"high\":%.10g,",
                 now.number, now.span.low, now.span.high);
    ff_bb_append(&json, "\"unit\":\"%s\",\"isGiven\":%s,\"applies\":%s}",
                 now.span.unit ? now.span.unit : "", truth(now.given),
                 truth(ff_bb_has(bb, id) && !now.idle));
    return reply;
}

static const char *kind_of(const BBOption *o)
{
    return ff_bb_option_is_numeric(o)  ? "number"
           : o->kind == BB_KIND_CHOICE ? "choice"
           : o->kind == BB_KIND_PATH   ? "file"
                                       : "text";
}

/** The option table, as JSON. No label or help holds a quote. */
EXPORT(optionTable) const char *option_table(void)
{
    BBText json = ff_bb_text(reply, sizeof(reply));

    for (int id = 0; id < BB_NB_OPTIONS; id++) {
        const BBOption *const o = &ff_bb_options[id];

        ff_bb_append(&json,
                     "%s{\"id\":%d,\"name\":\"%s\",\"label\":\"%s\",\"help\":\"%s\",",
                     id ? "," : "[", id, o->name, o->label, o->help);
        ff_bb_append(&json, "\"group\":\"%s\",\"kind\":\"%s\",\"decimals\":%d,",
                     ff_bb_groups[o->group].name, kind_of(o), o->decimals);
        ff_bb_append(&json, "\"layer\":%d,\"choices\":[",
                     id < 2 * BB_TWIN ? 1 + id / BB_TWIN : 0);
        for (const BBChoice *c = o->choices; c && c->name; c++)
            ff_bb_append(&json, "%s[\"%s\",\"%s\"]", c == o->choices ? "" : ",",
                         c->name, c->help);
        ff_bb_append(&json, "]}");
    }
    ff_bb_append(&json, "]");
    return reply;
}

static const char *list_of(const BBPalette *palette)
{
    BBText list = ff_bb_text(reply, sizeof(reply));

    for (int i = 0; i < palette->count; i++)
        ff_bb_append(&list, "%s#%06x", i ? "|" : "", (unsigned)palette->color[i]);
    return reply;
}

/** The colours of a built-in palette, by its place from 1 among the choices. */
EXPORT(paletteBuiltIn) const char *palette_built_in(int place)
{
    return list_of(ff_bb_builtin_palette(place));
}

/** The colours of a palette file, or NULL. */
EXPORT(paletteInFile) const char *palette_in_file(const char *name)
{
    BBError error = { "" };
    BBPalette palette;

    if (ff_bb_read_palette_file(&palette, name, &error) >= 0)
        return list_of(&palette);
    page_refuse(error.text);
    return NULL;
}
