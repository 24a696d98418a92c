// Tells what kind of art a picture is.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { Size, Source } from "../project";
import { type Frame, imageOf, Resizer, wordsOf } from "./pixels";
import { isSame, withinSide } from "./size";

/** Pixel art is no larger than this. A larger picture is judged from a copy of this size. */
export const ART_SIDE = 640;
/** Pixel art has no more colours than this, or no more pixels on a side. */
const ART_COLORS = 64;
/** A flat drawing changes colour at fewer than this share of its pixels. */
const FLAT_CHANGES = 0.1;
/** The share of a logo's height that the presets' waves need on each side. */
const WAVE_MARGIN = 0.06;
/** A pixel of less alpha than this counts as clear. */
const FAINT = 8;

export type Verdict = Pick<Source, "hasAlpha" | "isPixelArt" | "margin">;

/** Whether a pixel is a blend of the two beside it, as on a smoothed edge. A clear neighbour has no colour. */
function isBetween(left: number, pixel: number, right: number): boolean {
  const shifts = left >>> 24 && right >>> 24 ? [0, 8, 16, 24] : [24];
  const parts = shifts.map((shift) => [left, pixel, right].map((color) => (color >>> shift) & 255));
  return (
    parts.every(([a = 0, b = 0, c = 0]) => (b - a) * (b - c) <= 0) && parts.some(([a, b, c]) => b !== a && b !== c)
  );
}

/** A logo of few colours is told from pixel art by its large plain areas, most of whose edges are smoothed. */
function isSmoothDrawing(pixels: ArrayLike<number>): boolean {
  let [changes, blends] = [0, 0];
  for (let i = 1; i + 1 < pixels.length; i++) {
    const [left = 0, pixel = 0, right = 0] = [pixels[i - 1], pixels[i], pixels[i + 1]];
    if (pixel === left) continue;
    changes++;
    if (isBetween(left, pixel, right)) blends++;
  }
  // A smoothed edge is two changes and one blend.
  return changes < FLAT_CHANGES * pixels.length && blends > changes / 4;
}

export function judge(frame: Frame, size: Size): Verdict {
  const small = withinSide(size, ART_SIDE);
  const pixels = wordsOf(imageOf(new Resizer().resize(frame, { size: small, margin: 0, isSharp: true })));
  const colors = new Set<number>();
  let leastAlpha = 255;
  let gap = Infinity;
  for (const [i, pixel] of pixels.entries()) {
    const [x, y] = [i % small.width, Math.floor(i / small.width)];
    if (colors.size <= ART_COLORS) colors.add(pixel);
    leastAlpha = Math.min(leastAlpha, pixel >>> 24);
    if (pixel >>> 24 >= FAINT) gap = Math.min(gap, x, y, small.width - 1 - x, small.height - 1 - y);
  }
  const isTiny = Math.max(size.width, size.height) <= ART_COLORS;
  return {
    hasAlpha: leastAlpha < 255,
    isPixelArt: isSame(small, size) && (isTiny || (colors.size <= ART_COLORS && !isSmoothDrawing(pixels))),
    margin: Math.max(Math.ceil(size.height * (WAVE_MARGIN - gap / small.height)), 0),
  };
}

/** What holds for an animation with frames of these kinds. */
export function together(verdicts: readonly Verdict[]): Verdict {
  return {
    hasAlpha: verdicts.some(({ hasAlpha }) => hasAlpha),
    isPixelArt: verdicts.every(({ isPixelArt }) => isPixelArt),
    margin: Math.max(...verdicts.map(({ margin }) => margin)),
  };
}
