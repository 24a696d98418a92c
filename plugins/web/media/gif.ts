// A GIF's frames. They stay indexed where one palette serves them all, which a browser's decoder cannot give.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { decompressFrame, parseGIF } from "gifuct-js";
import type { Picture } from "../project";
import { swapRedAndBlue, wordsOf } from "./pixels";
import { type Reel, timesFrom } from "./reel";

type Stored = Parameters<typeof decompressFrame>[0];

/** What becomes of a frame's area before the next is drawn. */
const CLEAR = 2;
const RESTORE = 3;

const opaque = ([red, green, blue]: [number, number, number]): number =>
  (0xff000000 | (red << 16) | (green << 8) | blue) >>> 0;
const holeOf = (frame?: Stored): number | undefined =>
  frame?.gce?.extras.transparentColorGiven ? frame.gce.transparentColorIndex : undefined;

/** The library parts a frame from its timing and transparency where a comment lies between them. */
function framesOf(blocks: readonly object[]): Stored[] {
  const frames: Stored[] = [];
  let pending: Partial<Stored> = {};
  for (const block of blocks) {
    pending = { ...pending, ...block };
    if (!pending.image) continue;
    frames.push(pending as Stored);
    pending = {};
  }
  return frames;
}

export function gifReel(bytes: ArrayBuffer): Reel {
  const gif = parseGIF(bytes);
  const { width, height } = gif.lsd;
  const frames = framesOf(gif.frames);
  const [first, ...later] = frames;
  if (!first) throw new Error("it has no frames");

  // One entry can stand for "clear" if all frames use it so. Without one, no frame may leave a pixel clear.
  const hole = holeOf(frames.at(-1));
  const sharesHole =
    later.every((frame) => holeOf(frame) === hole) &&
    (holeOf(first) === hole ||
      (holeOf(first) === undefined && !decompressFrame(first, gif.gct, false).pixels.includes(hole ?? -1)));
  const isOpaque = holeOf(first) === undefined && frames.every((frame) => frame.gce?.extras.disposal !== CLEAR);
  const isIndexed = (sharesHole || isOpaque) && frames.every((frame) => !frame.image.descriptor.lct.exists);
  const palette = isIndexed
    ? gif.gct.map((color, index) => (sharesHole && index === hole ? opaque(color) & 0xffffff : opaque(color)))
    : undefined;
  const blank = isIndexed ? (hole ?? gif.lsd.backgroundColorIndex) : 0;

  let picture: Picture = { width, height, palette, data: new Uint8Array(width * height * (isIndexed ? 1 : 4)) };
  const screen = wordsOf(picture);
  let shown = -1;
  let dispose: () => unknown = () => screen.fill(blank);

  const advance = (): void => {
    dispose();
    const frame = frames[++shown] ?? first;
    const { pixels, dims, colorTable, transparentIndex, disposalType } = decompressFrame(frame, gif.gct, false);
    const values = colorTable.map((color, index) => (isIndexed ? index : swapRedAndBlue(opaque(color))));
    const [rows, columns] = [Math.min(dims.height, height - dims.top), Math.min(dims.width, width - dims.left)];
    const startOf = (y: number): number => (dims.top + y) * width + dims.left;
    const before = disposalType === RESTORE ? screen.slice() : undefined;
    dispose = () => {
      if (before) screen.set(before);
      for (let y = 0; disposalType === CLEAR && y < rows; y++) screen.fill(blank, startOf(y), startOf(y) + columns);
    };
    for (let y = 0; y < rows; y++)
      for (let x = 0; x < columns; x++) {
        const index = pixels[y * dims.width + x] ?? 0;
        if (index !== transparentIndex) screen[startOf(y) + x] = values[index] ?? blank;
      }
    // A new object tells the renderer that the pixels have changed.
    picture = { ...picture };
  };

  return {
    ...timesFrom(frames.map(({ gce }) => 10 * (gce?.delay ?? 0))),
    frame(index) {
      if (index < shown) [shown, dispose] = [-1, () => screen.fill(blank)];
      while (shown < index) advance();
      return picture;
    },
    close() {},
  };
}
