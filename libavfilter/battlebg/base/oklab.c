/*
 * Colours as the eye orders them: OKLab's lightness, chroma and hue
 *
 * The matrices are those that Björn Ottosson published for OKLab.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */

#include <stdbool.h>

#include "maths.h"
#include "oklab.h"

/** A shade of less chroma has no hue to speak of. */
#define GRAY 0.02
/** How far beyond black or white a channel may lie through rounding. */
#define SLACK 1e-6

typedef struct Triple {
    double of[3];
} Triple;

typedef double Matrix[3][3];

static const Matrix light_to_cones = {
    { 0.4122214708, 0.5363325363, 0.0514459929 },
    { 0.2119034982, 0.6806995451, 0.1073969566 },
    { 0.0883024619, 0.2817188376, 0.6299787005 },
};
static const Matrix cones_to_lab = {
    { 0.2104542553, 0.7936177850, -0.0040720468 },
    { 1.9779984951, -2.4285922050, 0.4505937099 },
    { 0.0259040371, 0.7827717662, -0.8086757660 },
};
static const Matrix lab_to_cones = {
    { 1, 0.3963377774, 0.2158037573 },
    { 1, -0.1055613458, -0.0638541728 },
    { 1, -0.0894841775, -1.2914855480 },
};
static const Matrix cones_to_light = {
    { 4.0767416621, -3.3077115913, 0.2309699292 },
    { -1.2684380046, 2.6097574011, -0.3413193965 },
    { -0.0041960863, -0.7034186147, 1.7076147010 },
};

static Triple transform(const Matrix m, Triple in)
{
    Triple out;

    for (int i = 0; i < 3; i++)
        out.of[i] = m[i][0] * in.of[0] + m[i][1] * in.of[1] + m[i][2] * in.of[2];
    return out;
}

/* Not hypot(), which would make the plugins need glibc 2.35. */
static double length(double x, double y)
{
    return sqrt(x * x + y * y);
}

BBShade ff_bb_shade_of(uint32_t color)
{
    Triple t;

    for (int i = 0; i < 3; i++) {
        const double value = (color >> 8 * (2 - i) & 0xFF) / 255.0;

        t.of[i] = value <= 0.04045 ? value / 12.92
                                   : pow((value + 0.055) / 1.055, 2.4);
    }
    t = transform(light_to_cones, t);
    for (int i = 0; i < 3; i++)
        t.of[i] = cbrt(t.of[i]);
    t = transform(cones_to_lab, t);
    return (BBShade){ t.of[0], length(t.of[1], t.of[2]),
                      atan2(t.of[2], t.of[1]) * 360 / BB_TAU };
}

/** @return whether sRGB has the colour */
static bool to_light(Triple *light, double lightness, double a, double b)
{
    Triple cones = transform(lab_to_cones, (Triple){ { lightness, a, b } });
    bool fits    = true;

    for (int i = 0; i < 3; i++)
        cones.of[i] *= cones.of[i] * cones.of[i];
    *light = transform(cones_to_light, cones);
    for (int i = 0; i < 3; i++)
        fits &= light->of[i] > -SLACK && light->of[i] < 1 + SLACK;
    return fits;
}

uint32_t ff_bb_shade_color(BBShade shade)
{
    const double a = shade.chroma * cos(shade.hue * BB_TAU / 360),
                 b = shade.chroma * sin(shade.hue * BB_TAU / 360);
    uint32_t color = 0;
    Triple light;

    if (!to_light(&light, shade.lightness, a, b)) {
        double kept = 0;

        for (int halvings = 1; halvings <= 10; halvings++) {
            const double more = kept + 1.0 / (1 << halvings);

            if (to_light(&light, shade.lightness, more * a, more * b))
                kept = more;
        }
        to_light(&light, shade.lightness, kept * a, kept * b);
    }
    for (int i = 0; i < 3; i++) {
        const double part  = fmin(fmax(light.of[i], 0), 1);
        const double value = part <= 0.0031308
                                 ? part * 12.92
                                 : 1.055 * pow(part, 1 / 2.4) - 0.055;

        color = color << 8 | (uint32_t)lrint(value * 255);
    }
    return color;
}

double ff_bb_shade_distance(BBShade a, BBShade b)
{
    const double angle = (a.hue - b.hue) * BB_TAU / 360;

    return length(a.lightness - b.lightness,
                  length(a.chroma - b.chroma * cos(angle),
                         b.chroma * sin(angle)));
}

BBShade ff_bb_shade_between(BBShade from, BBShade to, double part)
{
    if (from.chroma < GRAY)
        from.hue = to.hue;
    else if (to.chroma < GRAY)
        to.hue = from.hue;
    return (BBShade){
        from.lightness + part * (to.lightness - from.lightness),
        from.chroma + part * (to.chroma - from.chroma),
        from.hue + part * remainder(to.hue - from.hue, 360),
    };
}
