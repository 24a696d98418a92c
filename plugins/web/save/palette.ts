// One palette for all the frames of a GIF, so that what stands still does not flicker.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { quantize } from "gifenc";
import { wordsOf } from "../media/pixels";

/** The pixels, of all frames together, from which a palette is chosen. */
const SAMPLES = 1 << 18;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const RGB = 0xffffff;

/** GIF has no soft alpha: a pixel with less than half is clear. */
export const isClear = (pixel: number): boolean => pixel < 0x80000000;

/** What colours there are in a series of frames. */
export class Census {
  hasClear = false;
  /** It stops growing once it is too large for a palette. */
  readonly exact = new Set<number>();
  readonly samples: number[] = [];
  private place = 0;

  constructor(private readonly frames: number) {}

  add(image: ImageData): void {
    const pixels = wordsOf(image);
    let last = -1;
    for (let i = 0; i < pixels.length; i++) {
      const pixel = pixels[i] ?? 0;
      if (isClear(pixel)) this.hasClear = true;
      else if (pixel !== last && this.exact.size <= 256) this.exact.add(pixel & RGB);
      last = pixel;
    }
    // Steps of the golden ratio fall in with no pattern's period.
    for (let n = Math.ceil(SAMPLES / this.frames); n > 0; n--) {
      this.place = (this.place + GOLDEN_RATIO) % 1;
      const pixel = pixels[Math.floor(this.place * pixels.length)] ?? 0;
      if (!isClear(pixel)) this.samples.push(pixel);
    }
  }
}

export class Palette {
  /** Red, green and blue of each entry. */
  readonly colors: number[][];
  /** The entry that shows no colour, which is the last. Only 256 exact colours leave no room for one. */
  readonly hole?: number;
  /** For each colour that has been seen, its nearest entry plus one. */
  private readonly known = new Uint16Array(RGB + 1);

  constructor({ exact, samples, hasClear }: Census, entries: number) {
    this.colors =
      exact.size + Number(hasClear) <= entries
        ? [...exact].map((color) => [color & 255, (color >> 8) & 255, color >> 16])
        : quantize(new Uint8ClampedArray(Uint32Array.from(samples).buffer), entries - 1);
    if (this.colors.length < entries) this.hole = this.colors.push([0, 0, 0]) - 1;
  }

  private learn(color: number): number {
    const [red, green, blue] = [color & 255, (color >> 8) & 255, color >> 16];
    let least = Infinity;
    for (let index = 0; index < (this.hole ?? this.colors.length); index++) {
      const entry = this.colors[index] as [number, number, number];
      const distance = (entry[0] - red) ** 2 + (entry[1] - green) ** 2 + (entry[2] - blue) ** 2;
      if (distance >= least) continue;
      least = distance;
      this.known[color] = index + 1;
    }
    return this.known[color] ?? 1;
  }

  /** A colour always gets the same entry, in whichever frame it is. */
  indicesOf(image: ImageData): Uint8Array {
    const pixels = wordsOf(image);
    const indices = new Uint8Array(pixels.length);
    const { known, hole = 0 } = this;
    for (let i = 0; i < pixels.length; i++) {
      const pixel = pixels[i] ?? 0;
      indices[i] = isClear(pixel) ? hole : (known[pixel & RGB] || this.learn(pixel & RGB)) - 1;
    }
    return indices;
  }
}
