// GIFs: how large one will be, and making one, under a limit if there is one.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { GIFEncoder } from "gifenc";
import { scaled } from "../media/size";
import type { OnProgress } from "../workers";
import { Film, type Moment } from "./film";
import type { Job, Result } from "./job";
import { Census, Palette } from "./palette";

/** What becomes of a frame before the next is drawn. */
const KEEP = 1;
const CLEAR = 2;
const TRAILER = 0x3b;
/** An estimate encodes this many frames. */
const TRIAL_FRAMES = 6;
/** To fit under a limit, the palette is cut to this before the frame is made smaller. */
const FEWER_COLORS = 64;
/** A frame gets smaller than this only once the rate has been halved as far as it may be. */
const EMOJI_SIDE = 128;
const LOWEST_RATE = 10;
const SMALLEST_SIDE = 16;

/** Encodes frames one by one. */
class Writer {
  private readonly palette: Palette;
  private readonly hasClear: boolean;
  private before?: Uint8Array;

  constructor(
    private readonly job: Job,
    census: Census,
    entries: number,
  ) {
    this.palette = new Palette(census, entries);
    this.hasClear = census.hasClear;
  }

  private encoded(indices: Uint8Array, transparent: boolean): Uint8Array<ArrayBuffer> {
    const { colors, hole = 0 } = this.palette;
    const { width, height } = this.job.framing.frame;
    const gif = GIFEncoder({ auto: false });
    gif.writeFrame(indices, width, height, {
      first: !this.before,
      palette: this.before ? undefined : colors,
      colorDepth: Math.max(Math.ceil(Math.log2(colors.length)), 2),
      delay: 1000 / this.job.rate,
      transparent,
      transparentIndex: hole,
      dispose: this.hasClear ? CLEAR : KEEP,
    });
    return gif.bytes();
  }

  /** In a GIF with no clear pixels, the hole can stand for each pixel that has not changed, where that is shorter. */
  add(image: ImageData): Uint8Array<ArrayBuffer> {
    const indices = this.palette.indicesOf(image);
    const { before } = this;
    const { hole } = this.palette;
    let bytes = this.encoded(indices, this.hasClear);
    if (before && hole !== undefined && !this.hasClear) {
      for (let i = 0; i < indices.length; i++) before[i] = before[i] === indices[i] ? hole : (indices[i] ?? 0);
      const changes = this.encoded(before, true);
      if (changes.length < bytes.length) bytes = changes;
    }
    this.before = indices;
    return bytes;
  }
}

async function writerFor(
  job: Job,
  film: Film,
  moments: readonly Moment[],
  entries: number,
  onProgress?: OnProgress,
): Promise<Writer> {
  const census = new Census(moments.length);
  for await (const { time, image } of film.frames(moments)) {
    census.add(image);
    onProgress?.(time / job.seconds / 3);
  }
  return new Writer(job, census, entries);
}

async function estimate(job: Job, film: Film, entries: number): Promise<Result> {
  const { moments } = film;
  const starts = Array.from({ length: TRIAL_FRAMES }, (_, i) =>
    Math.floor(((i + 0.5) * (moments.length - 1)) / TRIAL_FRAMES),
  );
  const pairs = starts.flatMap((start) => [moments[start], moments[start + 1] ?? moments[start]] as Moment[]);
  const writer = await writerFor(job, film, pairs, entries);
  const lengths: number[] = [];
  for await (const { image } of film.frames(pairs)) lengths.push(writer.add(image).length);
  // Only the second of each pair follows the frame that it will follow in the file.
  const mean = lengths.reduce((sum, length, i) => sum + (i % 2) * length, 0) / TRIAL_FRAMES;
  return { bytes: (lengths[0] ?? 0) + mean * (moments.length - 1), frame: job.framing.frame };
}

async function make(job: Job, film: Film, entries: number, onProgress: OnProgress): Promise<Result> {
  const writer = await writerFor(job, film, film.moments, entries, onProgress);
  const parts: BlobPart[] = ["GIF89a"];
  for await (const { time, image } of film.frames()) {
    parts.push(writer.add(image));
    onProgress((1 + (2 * time) / job.seconds) / 3);
  }
  const blob = new Blob([...parts, Uint8Array.of(TRAILER)], { type: "image/gif" });
  return { blob, bytes: blob.size, frame: job.framing.frame };
}

/** A job whose file is about that share of this one's. */
function leaner(job: Job, share: number): Job {
  const frame = scaled(job.framing.frame, 0.96 * Math.sqrt(share));
  const side = Math.max(frame.width, frame.height);
  if (side < EMOJI_SIDE && job.rate >= 2 * LOWEST_RATE) return { ...job, rate: job.rate / 2 };
  if (side < SMALLEST_SIDE)
    throw new Error("The GIF does not fit under that size, even when small. Make it shorter, or allow more.");
  return { ...job, framing: { ...job.framing, frame } };
}

export async function saveGif(wanted: Job, onProgress: OnProgress, isTrial: boolean): Promise<Result> {
  const film = await Film.of(wanted);
  const limit = wanted.limit || Infinity;
  let job = wanted;
  let entries = 256;
  for (;;) {
    let result = isTrial || wanted.limit ? await estimate(job, film, entries) : undefined;
    if (!result || (!isTrial && result.bytes <= limit)) result = await make(job, film, entries, onProgress);
    if (result.bytes <= limit) return result;
    if (entries === FEWER_COLORS) job = leaner(job, limit / result.bytes);
    entries = FEWER_COLORS;
    film.setUpFor(job);
  }
}
