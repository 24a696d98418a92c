/*
 * A layer's colours at one moment
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <string.h>

#include "colors.h"
#include "../options/presets.h"

const BBPalette *ff_bb_colors_palette(const BBLayerParams *p, bool indexed)
{
    if (p->palette || p->cycle == BB_CYCLE_NONE || indexed)
        return p->palette;
    return ff_bb_builtin_palette(BB_PALETTE_FALLBACK);
}

void ff_bb_colors_survey(BBUsage *usage, const BBLayer *layer,
                         const BBLayerParams *p)
{
    const BBImage *const picture = &layer->picture;
    const bool cycles_own        = p->cycle != BB_CYCLE_NONE && !p->palette &&
                            !p->ranges;

    *usage = (BBUsage){ 0 };
    if (!picture->palette || !(cycles_own || p->edge == BB_EDGE_BLANK))
        return;

    for (int y = 0; y < picture->height; y++) {
        const uint8_t *const row = ff_bb_image_row(picture, 0, y);

        for (int x = 0; x < picture->width; x++)
            usage->used[row[x]] = true;
    }
}

static int count_rings(const BBLayerParams *p)
{
    return p->cycle == BB_CYCLE_NONE ? 0 : p->ranges ? p->ranges->count : 1;
}

/** A range that reaches past the palette is cut short, maybe to nothing. */
static void get_ring(BBRing *ring, int n, const BBLayer *layer,
                     const BBLayerParams *p, const BBUsage *usage)
{
    const BBPalette *const palette = ff_bb_colors_palette(p,
                                                          layer->picture.palette);
    const int colors               = palette ? palette->count : BB_MAX_COLORS;
    const BBRange range            = p->ranges ? p->ranges->range[n]
                                               : (BBRange){ 0, UINT8_MAX };

    ring->count = 0;
    for (int i = range.first; i <= range.last && i < colors; i++)
        if (palette || p->ranges ||
            (usage->used[i] && layer->picture.palette[i] & BB_ALPHA))
            ring->place[ring->count++] = (uint8_t)i;
}

double ff_bb_colors_period(const BBLayer *layer, const BBLayerParams *p,
                           const BBUsage *usage)
{
    double steps = 1;

    for (int n = 0; n < count_rings(p); n++) {
        BBRing ring;

        get_ring(&ring, n, layer, p, usage);
        if (ring.count > 1) {
            const int period     = ff_bb_cycle_period(p->cycle, ring.count);
            const int64_t shared = ff_bb_gcd(period,
                                             ff_bb_mod_whole(steps, period));
            const int factor     = period / (int)shared;

            steps *= factor;
        }
    }
    return steps > 1 ? steps : 0;
}

void ff_bb_colors_update(BBLayer *layer, const BBLayerParams *p,
                         const BBUsage *usage, double t)
{
    const BBPalette *const palette = ff_bb_colors_palette(p,
                                                          layer->picture.palette);
    const uint32_t *const own      = layer->picture.palette;
    const uint32_t *const still    = palette ? palette->color : own;
    const double step = ff_bb_step(p->cycle_speed * t + p->cycle_phase);
    uint32_t cycled[BB_MAX_COLORS];

    layer->bands = palette && !own ? palette->count : 0;
    if (!still)
        return;

    memcpy(cycled, still, sizeof(cycled));
    for (int n = count_rings(p) - 1; n >= 0; n--) {
        BBRing ring;

        get_ring(&ring, n, layer, p, usage);
        if (ring.count > 1)
            ff_bb_cycle_ring(cycled, still, &ring, p->cycle, step);
    }

    for (int i = 0; i < BB_MAX_COLORS; i++) {
        if (!own)
            layer->colors[i] = cycled[i] | BB_ALPHA;
        else if (!palette)
            layer->colors[i] = cycled[i];
        else
            layer->colors[i] =
                cycled[ff_bb_brightness(own[i]) * palette->count >> 8] |
                (own[i] & BB_ALPHA);
    }
}

uint8_t ff_bb_colors_claim_blank(BBLayer *layer, const BBUsage *usage)
{
    uint32_t *const colors = layer->colors;
    int transparent = -1, unused = -1, darkest = 0, claimed;

    for (int i = BB_MAX_COLORS - 1; i >= 0; i--) {
        if (!(colors[i] & BB_ALPHA))
            transparent = i;
        if (!usage->used[i])
            unused = i;
        if (ff_bb_brightness(colors[i]) <= ff_bb_brightness(colors[darkest]))
            darkest = i;
    }

    /* GIF has room for one transparent entry only. */
    claimed = transparent >= 0 ? transparent : unused;
    if (claimed < 0)
        return (uint8_t)darkest;
    colors[claimed] = 0;
    return (uint8_t)claimed;
}
