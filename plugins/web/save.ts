// PNG, GIF and video, drawn frame by frame apart from what is on screen.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { BufferTarget, CanvasSource, getFirstEncodableVideoCodec, Mp4OutputFormat, Output } from "mediabunny";
import { Effect } from "./core";
import { make, paint } from "./dom";
import { type Size, scaled } from "./media";
import { type Player, refuseIfHuge } from "./player";

export type Format = "png" | "gif" | "mp4";

export interface Job {
  format: Format;
  /** 0 keeps the size that is on screen. */
  height: number;
  seconds: number;
  signal: AbortSignal;
  onProgress: (done: number) => void;
}

interface Encoder {
  add(image: ImageData, index: number): Promise<void>;
  finish(): Promise<Blob>;
  cancel(): Promise<void>;
}

/** GIF counts in hundredths of a second. */
const RATES: Record<Format, number> = { png: 1, gif: 25, mp4: 60 };
/** The file is built in memory, so the pixels of all its frames are limited. */
const MAX_PIXELS: Record<Format, number> = { png: Infinity, gif: 1280 * 720 * 25 * 20, mp4: 1920 * 1080 * 60 * 60 };
const BITS_PER_PIXEL = 0.2;

function pngEncoder(): Encoder {
  const canvas = make("canvas");
  return {
    add: async (image) => paint(canvas, image),
    finish: () =>
      new Promise((resolve, reject) =>
        canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The browser could not make the PNG.")))),
      ),
    cancel: async () => {},
  };
}

/** A frame of few enough colours keeps them exactly. */
function exactColors(data: Uint8ClampedArray, limit: number): [number[][], Uint8Array] | undefined {
  const places = new Map<number, number>();
  const palette: number[][] = [];
  const indices = new Uint8Array(data.length / 4);
  for (const [i, word] of new Uint32Array(data.buffer).entries()) {
    if (!places.has(word)) {
      if (places.size === limit) return undefined;
      places.set(word, palette.push([...data.subarray(4 * i, 4 * i + 3)]) - 1);
    }
    indices[i] = places.get(word) ?? 0;
  }
  return [palette, indices];
}

function gifEncoder(): Encoder {
  const gif = GIFEncoder();
  return {
    async add({ data: inCore, width, height }) {
      const data = inCore.slice();
      const transparent = data.some((value, i) => i % 4 === 3 && value < 128);
      const limit = transparent ? 255 : 256;
      const exact = exactColors(data, limit);
      const palette = exact?.[0] ?? quantize(data, limit);
      const indices = exact?.[1] ?? applyPalette(data, palette);
      const transparentIndex = transparent ? palette.push([0, 0, 0]) - 1 : 0;
      for (let i = 0; transparent && i < indices.length; i++)
        if ((data[4 * i + 3] ?? 0) < 128) indices[i] = transparentIndex;
      gif.writeFrame(indices, width, height, { palette, delay: 1000 / RATES.gif, transparent, transparentIndex });
    },
    async finish() {
      gif.finish();
      return new Blob([gif.bytes()], { type: "image/gif" });
    },
    cancel: async () => {},
  };
}

async function videoEncoder(size: Size): Promise<Encoder> {
  // Players need even sides, so an odd last row or column is left out.
  const even = { width: Math.max(size.width & ~1, 2), height: Math.max(size.height & ~1, 2) };
  const bitrate = Math.ceil(even.width * even.height * RATES.mp4 * BITS_PER_PIXEL);
  const codec = await getFirstEncodableVideoCodec(["avc", "vp9"], { ...even, bitrate });
  if (!codec) throw new Error("This browser cannot encode a video of that size. Save a GIF, or use the command.");

  const canvas = make("canvas", even);
  const source = new CanvasSource(canvas, { codec, bitrate });
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: "in-memory" }), target: new BufferTarget() });
  output.addVideoTrack(source, { frameRate: RATES.mp4 });
  await output.start();
  return {
    async add(image, index) {
      canvas.getContext("2d", { alpha: false })?.putImageData(image, 0, 0);
      await source.add(index / RATES.mp4, 1 / RATES.mp4);
    },
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer ?? ""], { type: "video/mp4" });
    },
    cancel: () => output.cancel(),
  };
}

/** Unlike a timer, a message is not slowed in a tab that is out of sight. */
function letPageRespond(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  }).finally(() => port1.close());
}

export async function render(player: Player, job: Job): Promise<Blob> {
  const { format } = job;
  const { pictures, time } = player;
  const factor = job.height ? job.height / player.size.height : 1;
  const size = scaled(player.size, factor);
  const frames = format === "png" ? 1 : Math.max(Math.round(job.seconds * RATES[format]), 1);
  refuseIfHuge(size);
  if (size.width * size.height * frames > MAX_PIXELS[format])
    throw new Error("That would be too large to build in the page. Make it smaller or shorter, or use the command.");

  const settings = { ...player.settings, size: `${size.width}x${size.height}` } as Record<string, string>;
  if (format !== "png") settings.loop = `${frames}/${RATES[format]}`;
  // On as many lines as the screen has rows, the waves keep their look at any size.
  if (factor !== 1 && !player.effect.options().find((o) => o.name === "lines")?.value)
    settings.lines = String(player.size.height);

  const encoder = format === "png" ? pngEncoder() : format === "gif" ? gifEncoder() : await videoEncoder(size);
  const effect = new Effect(!pictures.length);
  try {
    effect.apply(settings);
    for (let index = 0; index < frames; index++) {
      const seconds = format === "png" ? time : index / RATES[format];
      for (const [layer, picture] of pictures.entries()) {
        await picture.seek(seconds);
        if (!index || picture.video) effect.setPicture(layer, picture.read(scaled(picture.size, factor)));
      }
      await encoder.add(effect.draw(seconds, size.width, size.height), index);
      job.onProgress((index + 1) / frames);
      await letPageRespond();
      job.signal.throwIfAborted();
    }
    return await encoder.finish();
  } catch (error) {
    await encoder.cancel();
    throw error;
  } finally {
    effect.close();
  }
}

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
