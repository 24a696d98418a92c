/*
 * Cutting brightness into bands, against the formula in docs/options.md.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <libavutil/common.h>

#include "battlebg/draw/ink.h"
#include "cases.h"

static const struct {
    bool limited;
    int black, levels;
} ranges[] = { { false, 0, 256 }, { true, 16, 220 } };

START_TEST(every_byte_falls_in_its_band_for_any_number_of_bands)
{
    static const uint32_t colors[BB_MAX_COLORS];
    BBFormat gray = { .model         = BB_MODEL_GRAY,
                      .nb_components = 1,
                      .comp          = { { .step = 1, .depth = 8 } },
                      .limited_range = ranges[_i].limited };
    uint8_t ramp[256], band[257];
    BBInk ink;
    const BBInkRow row = { .dsp    = &ff_bb_dsp_c,
                           .format = &gray,
                           .ink    = &ink,
                           .plane  = { ramp },
                           .band   = band };

    ff_bb_format_derive(&gray);
    for (int x = 0; x < 256; x++)
        ramp[x] = (uint8_t)x;
    for (int bands = 2; bands <= BB_MAX_COLORS; bands++) {
        int wrong = 0;

        ff_bb_ink_init(&ink, &gray, colors, bands);
        ff_bb_ink_measure(&row, 256);
        for (int x = 0; x < 256; x++)
            wrong += band[x] !=
                     av_clip((x - ranges[_i].black) * bands / ranges[_i].levels,
                             0, bands - 1);
        ck_assert_msg(!wrong, "%d levels are wrong in %d bands", wrong, bands);
    }
}
END_TEST

TCase *ink_case(void)
{
    TCase *const tc = tcase_create("ink");

    add_table_test(tc, every_byte_falls_in_its_band_for_any_number_of_bands,
                   ranges);
    return tc;
}
