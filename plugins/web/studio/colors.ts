// The few colours that stand for a palette or a picture.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { Picture } from "../project";

type Rgb = [red: number, green: number, blue: number];

interface Share {
  rgb: Rgb;
  weight: number;
}

/** Colours that are nearer than this, of about 255, count as one. */
const ALIKE = 32;
const PICTURE_COLORS = 4;
/** A picture with less than this share of its pixels inside areas of one colour is dithered or noisy. */
const LEAST_FLAT = 0.2;

const rgbOf = (word: number): Rgb => [(word >> 16) & 255, (word >> 8) & 255, word & 255];
const rgbOfHex = (hex: string): Rgb => rgbOf(Number.parseInt(hex.slice(1), 16));
const brightness = ([r, g, b]: Rgb): number => 0.3 * r + 0.59 * g + 0.11 * b;
const distance = (a: Rgb, b: Rgb): number =>
  Math.hypot(0.55 * (a[0] - b[0]), 0.75 * (a[1] - b[1]), 0.4 * (a[2] - b[2]));
const hexOf = (rgb: Rgb): string => `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;

export const hexOfWord = (word: number): string => hexOf(rgbOf(word));

/** Takes the weightiest colour, and then each time the one that is weighty and far from those taken. */
function mostTelling(shares: Share[], count: number): string[] {
  const taken: Rgb[] = [];
  while (taken.length < count) {
    const scores = shares.map(({ rgb, weight }) => {
      const gap = Math.min(255, ...taken.map((other) => distance(rgb, other)));
      return gap < ALIKE ? 0 : weight * gap * gap;
    });
    const best = Math.max(0, ...scores);
    if (!best) break;
    taken.push((shares[scores.indexOf(best)] as Share).rgb);
  }
  return taken.sort((a, b) => brightness(a) - brightness(b)).map(hexOf);
}

/** The colours themselves, or that many of them from dark to light if there are more. */
export function fewOf(colors: readonly string[], count: number): string[] {
  if (colors.length <= count) return [...colors];
  return mostTelling(
    colors.map((hex) => ({ rgb: rgbOfHex(hex), weight: 1 })),
    count,
  );
}

/** The darkest of some colours, and then those that are like it. */
export function groundOf(colors: readonly string[]): string[] {
  const sorted = [...colors].sort((a, b) => brightness(rgbOfHex(a)) - brightness(rgbOfHex(b)));
  return sorted.filter((color) => distance(rgbOfHex(color), rgbOfHex(sorted[0] ?? color)) < ALIKE);
}

/** The colour of each pixel, row by row. One that is mostly transparent has none. */
function pixelsOf({ data, palette, width, height }: Picture): (Rgb | undefined)[] {
  return Array.from({ length: width * height }, (_, i) => {
    const entry = palette?.[data[i] ?? 0];
    if (entry !== undefined) return entry >>> 24 < 128 ? undefined : rgbOf(entry);
    return (data[4 * i + 3] ?? 0) < 128 ? undefined : [data[4 * i] ?? 0, data[4 * i + 1] ?? 0, data[4 * i + 2] ?? 0];
  });
}

/** Leaves out the smoothed edges, whose pixels are blends of the colours on both sides. */
function withoutEdges(pixels: readonly (Rgb | undefined)[], width: number): Rgb[] {
  const isLike = (rgb: Rgb, other?: Rgb): boolean => Boolean(other && distance(rgb, other) < ALIKE / 8);
  const shown = pixels.filter((rgb) => rgb !== undefined);
  const flat = pixels.filter(
    (rgb, i): rgb is Rgb =>
      rgb !== undefined && [1, width].every((step) => isLike(rgb, pixels[i - step]) || isLike(rgb, pixels[i + step])),
  );
  return flat.length < LEAST_FLAT * shown.length ? shown : flat;
}

/** A picture's main colours. A vivid one counts for more than its area, and a transparent one for nothing. */
export function colorsOfPicture(picture: Picture): string[] {
  const bins = new Map<number, Share>();
  for (const rgb of withoutEdges(pixelsOf(picture), picture.width)) {
    const key = ((rgb[0] >> 4) << 8) | ((rgb[1] >> 4) << 4) | (rgb[2] >> 4);
    const bin = bins.get(key) ?? { rgb, weight: 0 };
    bin.weight++;
    bin.rgb = bin.rgb.map((mean, c) => mean + ((rgb[c] ?? 0) - mean) / bin.weight) as Rgb;
    bins.set(key, bin);
  }
  const vividness = (rgb: Rgb): number => 64 + Math.max(...rgb) - Math.min(...rgb);
  return mostTelling(
    [...bins.values()].map(({ rgb, weight }) => ({ rgb, weight: Math.sqrt(weight) * vividness(rgb) })),
    PICTURE_COLORS,
  );
}
