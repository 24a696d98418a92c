// The frames of something that moves, by their time.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { Frame } from "./pixels";

interface Timed {
  /** When each frame starts, in order. The first starts at or near 0. */
  readonly starts: readonly number[];
  readonly seconds: number;
}

/** An animation, of which any frame can be asked for. It must be closed. */
export interface Reel extends Timed {
  /** It is quickest in rising order. A frame lasts until the next call. */
  frame(index: number): Promise<Frame> | Frame;
  close(): void;
}

/** An animation or a video as saving reads it. It is told all the times first, so that a decoder can work ahead. */
export interface Stock extends Timed {
  /** A frame lasts until the next is taken. */
  framesAt(times: readonly number[]): AsyncGenerator<Frame>;
}

/** Containers round their times to milliseconds. */
const ROUNDING = 0.0005;

/** The frame that shows at a time. The frames repeat. */
export function indexAt({ starts, seconds }: Timed, when: number): number {
  const time = (when + ROUNDING) % seconds;
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] ?? 0) <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Browsers and FFmpeg show a frame that asks for a hundredth of a second or less for a tenth. */
export function timesFrom(milliseconds: readonly number[]): Timed {
  let sum = 0;
  const starts = milliseconds.map((delay) => {
    const start = sum / 1000;
    sum += delay > 10 ? delay : 100;
    return start;
  });
  return { starts, seconds: sum / 1000 };
}

export function stockOf(reel: Reel): Stock {
  async function* framesAt(times: readonly number[]): AsyncGenerator<Frame> {
    for (const time of times) yield await reel.frame(indexAt(reel, time));
  }
  return { starts: reel.starts, seconds: reel.seconds, framesAt };
}
