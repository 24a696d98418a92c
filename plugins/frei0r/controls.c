/*
 * The plugin's parameters, as projects and command lines store them
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "controls.h"

#include <math.h>

static const BBOption option_list = {
    .name = "options",
    .help = "name=value pairs in real units, apart by spaces or colons",
};

static const BBOption time_unit = {
    .name = "time_unit",
    .help = "what the host counts time in: auto, s or ms",
};

#define CORE(id) (&ff_bb_options[BB_OPT_##id])

/* clang-format off */

#define LAYER(n)                                                               \
    { CORE(TYPE##n),        0      },                                          \
    { CORE(AMP##n),         1000   },                                          \
    { CORE(FREQ##n),        10     },                                          \
    { CORE(SPEED##n),       1000   },                                          \
    { CORE(COMPRESSION##n), 10     },                                          \
    { CORE(PHASE##n),       1000   },                                          \
    { CORE(EDGE##n),        0      },                                          \
    { CORE(SHAPE##n),       0      },                                          \
    { CORE(SEED##n),        100000 },                                          \
    { CORE(X##n),           10000  },                                          \
    { CORE(Y##n),           10000  },                                          \
    { CORE(SCROLL_X##n),    1000   },                                          \
    { CORE(SCROLL_Y##n),    1000   },                                          \
    { CORE(SHEAR##n),       10     },                                          \
    { CORE(PALETTE##n),     0      },                                          \
    { CORE(CYCLE##n),       0      },                                          \
    { CORE(CYCLE_RANGE##n), 0      },                                          \
    { CORE(CYCLE_SPEED##n), 100    }

/* Saved projects rely on every place and scale: add at the very end only. */
const Control controls[NB_CONTROLS] = {
    { CORE(PRESET), 0 },
    [CONTROL_OPTIONS]   = { &option_list, 0 },
    [CONTROL_TIME_UNIT] = { &time_unit,   0 },
    LAYER(),
    { CORE(LINES),   10000 },
    { CORE(INTERP),  0     },
    { CORE(START),   1000  },
    { CORE(LOOP),    100   },
    { CORE(LAYERS),  10    },
    { CORE(MIX),     0     },
    { CORE(OPACITY), 1     },
    LAYER(2),
};

/* clang-format on */

int control_option_id(int index)
{
    if (index == CONTROL_OPTIONS || index == CONTROL_TIME_UNIT)
        return -1;
    return (int)(controls[index].option - ff_bb_options);
}

double control_untouched(const Control *control)
{
    return (round(control->option->def / control->scale * 1e6) + 1) / 1e6;
}

double control_value(const Control *control, double stored)
{
    return round(stored * control->scale * 1e9) / 1e9;
}
