// Sums on sizes.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { Size } from "../project";

export const MAX_PIXELS = 4096 * 4096;

export const areaOf = ({ width, height }: Size): number => width * height;
export const textOf = ({ width, height }: Size): string => `${width}x${height}`;
export const isSame = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

export function sizeIn(text = ""): Size | undefined {
  const [width, height] = text.toLowerCase().split("x").map(Number);
  return width && height ? { width, height } : undefined;
}

export function scaled({ width, height }: Size, factor: number): Size {
  return { width: Math.max(Math.round(width * factor), 1), height: Math.max(Math.round(height * factor), 1) };
}

export function withMargin({ width, height }: Size, margin: number): Size {
  return { width: width + 2 * margin, height: height + 2 * margin };
}

/** The factor that makes a size just fit in a frame. */
export function toFit(size: Size, frame: Size): number {
  return Math.min(frame.width / size.width, frame.height / size.height);
}

/** The factor that makes a size just cover a frame. */
export function toCover(size: Size, frame: Size): number {
  return 1 / toFit(frame, size);
}

/** The size, shrunk if need be to fit in a square. */
export function withinSide(size: Size, side: number): Size {
  return scaled(size, Math.min(toFit(size, { width: side, height: side }), 1));
}

/** The size, shrunk if need be to about that many pixels. */
export function withinArea(size: Size, pixels: number): Size {
  return scaled(size, Math.min(Math.sqrt(pixels / areaOf(size)), 1));
}

export function refuseIfHuge(size: Size): void {
  if (areaOf(size) > MAX_PIXELS)
    throw new Error(`${textOf(size)} is too large: the page draws up to 4096x4096 pixels.`);
}
