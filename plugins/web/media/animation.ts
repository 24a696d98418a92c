// The frames of a picture that moves.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { Picture, Source } from "../project";
import { read } from "../workers";
import { type Animation, type Cel, splitPng, splitWebp } from "./cels";
import { gifReel } from "./gif";
import { type Reel, timesFrom } from "./reel";

function celReel({ width, height, cels }: Animation): Reel | undefined {
  const context = cels.length > 1 && new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  let shown = -1;
  let picture: Picture | undefined;
  const clearAll = (): void => context.clearRect(0, 0, width, height);
  let dispose = clearAll;

  const advance = async (): Promise<void> => {
    const cel = cels[shown + 1] as Cel;
    const bitmap = await read("bitmap", new Blob(cel.parts)).catch(() => {
      throw new Error(`frame ${shown + 2} of the animation is damaged`);
    });
    const area = [cel.x, cel.y, cel.width, cel.height] as const;
    dispose();
    const before = cel.ending === "restore" && context.getImageData(...area);
    dispose = () => {
      if (before) context.putImageData(before, cel.x, cel.y);
      else if (cel.ending === "clear") context.clearRect(...area);
    };
    if (!cel.blends) context.clearRect(...area);
    context.drawImage(bitmap, cel.x, cel.y);
    bitmap.close();
    [shown, picture] = [shown + 1, undefined];
  };
  const frame = async (index: number): Promise<Picture> => {
    if (index < shown) [shown, dispose] = [-1, clearAll];
    while (shown < index) await advance();
    picture ??= context.getImageData(0, 0, width, height);
    return picture;
  };
  return { ...timesFrom(cels.map((cel) => cel.milliseconds)), frame, close() {} };
}

/** Its frames are a video's, so only the browser can give them. */
async function avifReel(data: ArrayBuffer): Promise<Reel | undefined> {
  if (typeof ImageDecoder === "undefined") return undefined;
  const decoder = new ImageDecoder({ data, type: "image/avif" });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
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
  const milliseconds: number[] = [];
  for (let index = 0; index < count; index++) milliseconds.push(((await frame(index)).duration ?? 0) / 1000);
  const close = (): void => {
    shown?.image.close();
    decoder.close();
  };
  return { ...timesFrom(milliseconds), frame, close };
}

const READERS: Record<string, (bytes: ArrayBuffer) => Promise<Reel | undefined> | Reel | undefined> = {
  GIF: gifReel,
  PNG: (bytes) => celReel(splitPng(new Uint8Array(bytes))),
  WebP: (bytes) => celReel(splitWebp(new Uint8Array(bytes))),
  AVIF: avifReel,
};

/** The frames of any GIF, or of another picture if it moves. */
export async function animationIn({ file, coding = "" }: Pick<Source, "file" | "coding">): Promise<Reel | undefined> {
  const reader = READERS[coding];
  return file && reader?.(await read("bytes", file));
}
