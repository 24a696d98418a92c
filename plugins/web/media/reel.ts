// The frames of something that moves, by their time.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { Source } from "../project";
import { gifReel } from "./gif";
import type { Frame } from "./pixels";
import { videoReel } from "./video";

/** It must be closed. */
export interface Reel {
  /** When each frame starts, in order. The first starts at or near 0. */
  readonly starts: readonly number[];
  readonly seconds: number;
  /** It is quickest in rising order. A frame lasts until the next call. */
  frame(index: number): Promise<Frame> | Frame;
  close(): void;
}

/** Containers round their times to milliseconds. */
const ROUNDING = 0.0005;

/** The frame that shows at a time. The reel repeats. */
export function frameAt(reel: Reel, seconds: number): Promise<Frame> | Frame {
  const time = (seconds + ROUNDING) % reel.seconds;
  let [low, high] = [0, reel.starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((reel.starts[middle] ?? 0) <= time) low = middle;
    else high = middle - 1;
  }
  return reel.frame(low);
}

const ANIMATED_TYPES = ["image/png", "image/apng", "image/webp", "image/avif"];

/** An animated PNG, WebP or AVIF, in a browser that gives pages their frames. */
async function imageReel(file: File): Promise<Reel | undefined> {
  if (typeof ImageDecoder === "undefined" || !ANIMATED_TYPES.includes(file.type)) return undefined;
  const type = file.type.replace("apng", "png");
  const decoder = new ImageDecoder({ data: await file.arrayBuffer(), type, colorSpaceConversion: "none" });
  // A file whose name gives the wrong type fails here, and opens as a still.
  await Promise.all([decoder.tracks.ready, decoder.completed]).catch(() => {});
  const count = decoder.tracks.selectedTrack?.frameCount ?? 0;
  if (count < 2) return void decoder.close();

  let shown: { index: number; image: VideoFrame } | undefined;
  const frame = async (index: number): Promise<VideoFrame> => {
    if (shown?.index === index) return shown.image;
    const { image } = await decoder.decode({ frameIndex: index });
    shown?.image.close();
    shown = { index, image };
    return image;
  };
  const starts: number[] = [];
  let seconds = 0;
  for (let index = 0; index < count; index++) {
    starts.push(seconds);
    seconds += ((await frame(index)).duration || 100_000) / 1e6;
  }
  const close = (): void => {
    shown?.image.close();
    decoder.close();
  };
  return { starts, seconds, frame, close };
}

/** The frames of any GIF, or of another picture if it moves. */
export async function animationIn(file: File): Promise<Reel | undefined> {
  return (await file.slice(0, 4).text()) === "GIF8" ? gifReel(await file.arrayBuffer()) : imageReel(file);
}

/** A still and the camera have none. */
export async function reelOf({ kind, file }: Source): Promise<Reel | undefined> {
  if (!file || kind === "still") return undefined;
  return kind === "video" ? videoReel(file) : animationIn(file);
}
