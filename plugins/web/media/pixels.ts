// Frames of any kind as pixels of a given size.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { VideoSample } from "mediabunny";
import type { Lettering, Picture, Size, Source } from "../project";
import { write } from "./lettering";
import { isSame, scaled, textOf, withMargin } from "./size";

/** A video's pixels need not be square, so its picture has the shape in which it is shown: its width over its height. */
export type Frame = (Picture & { shape?: number }) | ImageBitmap | HTMLVideoElement | VideoFrame | VideoSample;

/** How a frame becomes a picture. */
export interface Placement {
  /** Without the margin. */
  size: Size;
  /** Clear pixels to add on each side. */
  margin: number;
  /** Pixels are picked, not averaged, so an indexed picture stays indexed. */
  isSharp: boolean;
}

const OPAQUE_BLACK = 0xff000000;

function sizeOf(frame: Frame): Size {
  if ("videoWidth" in frame) return { width: frame.videoWidth, height: frame.videoHeight };
  return "displayWidth" in frame ? { width: frame.displayWidth, height: frame.displayHeight } : frame;
}

/** A frame may differ by this share from its clip's shape, through rounding alone. */
export const SHAPE_SLACK = 0.02;

/** The part of a size that a clip's frame takes. It is all of it unless the clip has changed its shape. */
function shareOf(frame: Frame, clip: Size, { width, height }: Size): Size {
  const own = sizeOf(frame);
  const wider = (("shape" in frame && frame.shape) || own.width / own.height) / (clip.width / clip.height);
  if (Math.abs(wider - 1) <= SHAPE_SLACK) return { width, height };
  return scaled({ width: width * Math.min(wider, 1), height: height / Math.max(wider, 1) }, 1);
}

/** One number for each pixel: its index, or its four bytes. */
export function wordsOf({ data, palette, width, height }: Picture): Uint8Array | Uint32Array {
  return new (palette ? Uint8Array : Uint32Array)(data.buffer as ArrayBuffer, data.byteOffset, width * height);
}

/** Turns 0xAARRGGBB into the number whose bytes are red, green, blue and alpha, and back. */
export function swapRedAndBlue(color: number): number {
  return ((color & 0xff00ff00) | ((color & 255) << 16) | ((color >> 16) & 255)) >>> 0;
}

export function imageOf(picture: Picture): ImageData {
  const image = new ImageData(picture.width, picture.height);
  const [from, to, colors] = [wordsOf(picture), wordsOf(image), picture.palette?.map(swapRedAndBlue)];
  if (colors) for (let i = 0; i < to.length; i++) to[i] = colors[from[i] ?? 0] ?? 0;
  else to.set(from);
  return image;
}

function picked(picture: Picture, { size, margin }: Placement): Picture {
  const lacksClear = margin > 0 && picture.palette?.every((color) => color >>> 24);
  const palette = picture.palette && lacksClear ? [...picture.palette, 0].slice(0, 256) : picture.palette;
  const { width, height } = withMargin(size, margin);
  const result = { width, height, palette, data: new Uint8Array(width * height * (palette ? 1 : 4)) };
  const [from, to] = [wordsOf(picture), wordsOf(result)];
  const columns = Int32Array.from({ length: size.width }, (_, x) => ((x + 0.5) * picture.width) / size.width);
  // A full palette with no clear entry gives its margin the first colour.
  to.fill(Math.max(palette?.findIndex((color) => color >>> 24 === 0) ?? 0, 0));
  for (let y = 0; y < size.height; y++) {
    const row = Math.floor(((y + 0.5) * picture.height) / size.height) * picture.width;
    const start = (y + margin) * width + margin;
    for (let x = 0; x < size.width; x++) to[start + x] = from[row + (columns[x] ?? 0)] ?? 0;
  }
  return result;
}

/** It keeps its canvases from one frame to the next. */
export class Resizer {
  private readonly contexts: OffscreenCanvasRenderingContext2D[] = [];

  private cleared(step: number, size: Size): OffscreenCanvasRenderingContext2D {
    const context =
      this.contexts[step] ??
      new OffscreenCanvas(size.width, size.height).getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error(`The browser cannot draw a picture of ${textOf(size)}.`);
    this.contexts[step] = context;
    if (isSame(context.canvas, size)) context.clearRect(0, 0, size.width, size.height);
    else Object.assign(context.canvas, { width: size.width, height: size.height });
    return context;
  }

  /** A canvas skips pixels when it shrinks by more than half, which gives moiré. So each step shrinks by half at most. */
  private drawn(frame: Frame, { size, margin, isSharp }: Placement, step: number): OffscreenCanvasRenderingContext2D {
    let from: CanvasImageSource | VideoSample;
    if (!isSharp && sizeOf(frame).height > 2 * size.height)
      from = this.drawn(frame, { size: scaled(size, 2), margin: 0, isSharp }, step + 1).canvas;
    else if ("data" in frame) {
      const whole = this.cleared(step + 1, frame);
      whole.putImageData(imageOf(frame), 0, 0);
      from = whole.canvas;
    } else from = frame;

    const context = this.cleared(step, withMargin(size, margin));
    context.imageSmoothingEnabled = !isSharp;
    if (from instanceof VideoSample) from.draw(context, margin, margin, size.width, size.height);
    else context.drawImage(from, margin, margin, size.width, size.height);
    return context;
  }

  resize(frame: Frame, placement: Placement): Picture {
    if ("data" in frame && !placement.margin && isSame(frame, placement.size)) return frame;
    if ("data" in frame && (placement.isSharp || isSame(frame, placement.size))) return picked(frame, placement);
    const context = this.drawn(frame, placement, 0);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }

  /** The same for text. */
  letter(lettering: Lettering, { size, margin }: Placement): Picture {
    const context = this.cleared(0, withMargin(size, margin));
    write(context, lettering, size, margin);
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }

  /** The same for a frame of a clip, which gets bars if it has another shape than the clip began with. */
  resizeIn(clip: Pick<Source, "size" | "hasAlpha">, frame: Frame, placement: Placement): Picture {
    const { width, height } = placement.size;
    const size = shareOf(frame, clip.size, placement.size);
    const inner = this.resize(frame, { ...placement, size });
    if (isSame(size, placement.size)) return inner;
    const result = new ImageData(width, height);
    const [from, to] = [wordsOf(inner), wordsOf(result).fill(clip.hasAlpha ? 0 : OPAQUE_BLACK)];
    const corner = ((height - size.height) >> 1) * width + ((width - size.width) >> 1);
    for (let y = 0; y < size.height; y++)
      to.set(from.subarray(y * size.width, (y + 1) * size.width), corner + y * width);
    return result;
  }
}

/** Some browsers give noise for what a canvas holds, so that sites cannot tell machines apart by it. */
export function refuseIfScrambled(): void {
  const gray = { width: 8, height: 8, data: new Uint8Array(4 * 64).map((_, i) => (i % 4 === 3 ? 255 : 128)) };
  const { data } = new Resizer().resize(gray, { size: scaled(gray, 2), margin: 0, isSharp: false });
  if (data.some((value, i) => Math.abs(value - (gray.data[i % 4] ?? 0)) > 4))
    throw new Error(
      "This browser scrambles the pictures that a page reads, to resist fingerprinting. " +
        "Allow this page to read canvas data, or use another browser.",
    );
}
