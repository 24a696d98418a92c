/*
 * Between a palette's colours, which are SDR and BT.709, and those of a frame
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include "light.h"
#include "maths.h"

/* Light is counted here in SDR whites. */
#define SDR_GAMMA 2.4
#define PQ_PEAK   (10000 / 203.0)
#define HLG_PEAK  (1000 / 203.0)

/* The constants of BT.2100. */
#define PQ_M1     (2610 / 16384.0)
#define PQ_M2     (2523 / 32.0)
#define PQ_C1     (3424 / 4096.0)
#define PQ_C2     (2413 / 128.0)
#define PQ_C3     (2392 / 128.0)
#define HLG_A     0.17883277
#define HLG_B     0.28466892
#define HLG_C     0.55991073
#define HLG_GAMMA 1.2

/** From BT.709's light to that of other primaries, by enum BBPrimaries. */
static const double gamut[][3][3] = {
    { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
    { { 0.627404, 0.329283, 0.043313 },
      { 0.069097, 0.919541, 0.011362 },
      { 0.016391, 0.088013, 0.895596 } },
    { { 0.822462, 0.177538, 0 },
      { 0.033194, 0.966806, 0 },
      { 0.017083, 0.072397, 0.910520 } },
};

/** @param luminance of the whole colour, by which HLG scales each component */
static double encode(enum BBTransfer transfer, double light, double luminance)
{
    switch (transfer) {
    case BB_TRANSFER_PQ:
        light = pow(light / PQ_PEAK, PQ_M1);
        return pow((PQ_C1 + PQ_C2 * light) / (1 + PQ_C3 * light), PQ_M2);
    case BB_TRANSFER_HLG:
        if (light > 0)
            light *= pow(luminance / HLG_PEAK, 1 / HLG_GAMMA - 1) / HLG_PEAK;
        return light <= 1 / 12.0 ? sqrt(3 * light)
                                 : HLG_A * log(12 * light - HLG_B) + HLG_C;
    case BB_TRANSFER_LINEAR:
        return light;
    default:
        return pow(light, 1 / SDR_GAMMA);
    }
}

double ff_bb_sdr_brightness(const BBFormat *format, double brightness)
{
    double light = fmax(brightness, 0);

    if (format->transfer == BB_TRANSFER_SDR)
        return brightness;
    if (format->transfer == BB_TRANSFER_PQ) {
        light = pow(fmin(light, 1), 1 / PQ_M2);
        light = PQ_PEAK * pow(fmax(light - PQ_C1, 0) / (PQ_C2 - PQ_C3 * light),
                              1 / PQ_M1);
    } else if (format->transfer == BB_TRANSFER_HLG) {
        light = light <= 0.5 ? light * light / 3
                             : (exp((light - HLG_C) / HLG_A) + HLG_B) / 12;
        light = HLG_PEAK * pow(light, HLG_GAMMA);
    }
    return pow(fmin(light, 1), 1 / SDR_GAMMA);
}

static void convert_light(const BBFormat *format, double rgb[3])
{
    double light[3], luminance;

    for (int c = 0; c < 3; c++)
        light[c] = pow(rgb[c], SDR_GAMMA);
    luminance = 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
    for (int c = 0; c < 3; c++) {
        const double *const row = gamut[format->primaries][c];

        rgb[c] = encode(format->transfer,
                        row[0] * light[0] + row[1] * light[1] + row[2] * light[2],
                        luminance);
    }
}

void ff_bb_convert_color(const BBFormat *format, uint32_t color, double value[3])
{
    double part[3] = { (color >> 16 & 0xFF) / 255.0,
                       (color >> 8 & 0xFF) / 255.0, (color & 0xFF) / 255.0 };

    if (format->transfer != BB_TRANSFER_SDR ||
        format->primaries != BB_PRIMARIES_709)
        convert_light(format, part);
    if (format->model == BB_MODEL_YUV) {
        const double r = part[0], g = part[1], b = part[2];

        part[0] = format->kr * r + (1 - format->kr - format->kb) * g +
                  format->kb * b;
        part[1] = (b - part[0]) / (2 - 2 * format->kb);
        part[2] = (r - part[0]) / (2 - 2 * format->kr);
    }
    for (int c = 0; c < 3; c++) {
        const double max  = ff_bb_component_max(format, c);
        const double span = format->limited_range
                                ? (c ? 224 : 219) * (max + 1) / 256
                                : max;

        value[c] = BB_MIN(ff_bb_component_black(format, c) + part[c] * span, max);
    }
}
