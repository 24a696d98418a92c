/*
 * Short ways to ask battlebgsrc for a frame, or for what it chose.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "source.h"

#include <string.h>

AVFrame *source_frame(const char *options)
{
    Graph g = open_setup(&(GraphSetup){ 0 }, text("battlebgsrc=%s", options));
    AVFrame *const out = pull(&g);

    graph_close(&g);
    return out;
}

const char *printed_value(const char *options, const char *name)
{
    static char value[256];
    const char *look, *at;

    source_frame(options);
    look = strstr(log_ours(AV_LOG_VERBOSE), "Look:");
    ck_assert_ptr_nonnull(look);
    if (!(at = strstr(look, text(":%s=", name))))
        at = strstr(look, text(" %s=", name));
    at = at ? at + strlen(name) + 2 : "";
    snprintf(value, sizeof(value), "%.*s", (int)strcspn(at, ":\n"), at);
    return value;
}

int list_colours(const AVFrame *frame, uint32_t colours[256])
{
    int count = 0;

    for (int y = 0; y < frame->height; y++) {
        const uint32_t *const row = (const uint32_t *)frame_row(frame, 0, y);

        for (int x = 0; x < frame->width && count < 256; x++) {
            int i = 0;

            colours[count] = row[x] & 0xFFFFFF;
            while (colours[i] != colours[count])
                i++;
            count += i == count;
        }
    }
    return count;
}
