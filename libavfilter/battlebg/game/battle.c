/*
 * A battle's screen: one or two backgrounds, and what they show at a tick.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "battle.h"

#define CHANNEL_BITS 5
#define CHANNEL_MAX  ((1 << CHANNEL_BITS) - 1)
#define CHANNEL_LSBS 0x0421

int ff_bb_battle_read(BBBattle *battle, const BBRom *rom,
                      const int number[BB_MAX_LAYERS], BBError *error)
{
    ff_bb_sine_init(&battle->sine);
    battle->nb_layers = 0;
    for (int i = 0; i < BB_MAX_LAYERS; i++) {
        BBError cause = { "" };

        if (number[i] &&
            ff_bb_background_read(&battle->layer[battle->nb_layers++], rom,
                                  number[i], &cause) < 0)
            return ff_bb_error(error, "background %d: %s", number[i], cause.text);
    }
    return 0;
}

/** Rounds down. Without their odd bits, no sum spills into a neighbour. */
static unsigned mean_color(unsigned a, unsigned b)
{
    return (a + b - ((a ^ b) & CHANNEL_LSBS)) >> 1;
}

static uint32_t opaque_rgb(unsigned color)
{
    uint32_t argb = 0xFF;

    for (int channel = 0; channel < 3; channel++) {
        const unsigned value = color >> CHANNEL_BITS * channel & CHANNEL_MAX;

        argb = argb << 8 | value << 3 | value >> 2;
    }
    return argb;
}

/*
 * Index 0 is transparent. In the main layer it shows the black backdrop, which
 * is averaged like any colour; in the other it turns the averaging off.
 */
static void blend_palettes(uint32_t palette[BB_MAX_COLORS],
                           const BBBattle *battle, int64_t tick)
{
    const int main_layer = battle->nb_layers == 2 && battle->layer[0].depth != 2;
    uint16_t color[BB_MAX_LAYERS][BB_BACKGROUND_COLORS] = { { 0 } };

    for (int layer = 0; layer < BB_MIN(battle->nb_layers, BB_MAX_LAYERS);
         layer++) {
        ff_bb_background_colors(&battle->layer[layer], tick, color[layer]);
        color[layer][0] = 0;
    }
    for (int i = 0; i < BB_MAX_COLORS; i++) {
        const int index[]    = { i % BB_SECOND_LAYER_UNIT,
                                 i / BB_SECOND_LAYER_UNIT };
        const unsigned front = color[main_layer][index[main_layer]];
        const unsigned other = color[!main_layer][index[!main_layer]];

        palette[i] = opaque_rgb(index[!main_layer] ? mean_color(front, other)
                                                   : front);
    }
}

void ff_bb_battle_screen(BBScreen *screen, const BBBattle *battle, int64_t tick)
{
    for (int layer = 0; layer < battle->nb_layers; layer++) {
        /* At tick 0 there is no earlier table to hold. */
        const bool held = tick && ff_bb_battle_holds_table(battle, layer, tick);

        ff_bb_motion_plan(screen->plan[layer], &battle->sine,
                          &battle->layer[layer].motion, tick, tick - held);
    }
    blend_palettes(screen->palette, battle, tick);
}
