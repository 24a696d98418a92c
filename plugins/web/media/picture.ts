// Opening a still or an animation, and telling what kind of art it is.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { decode, hasPngSignature } from "fast-png";
import type { Picture, Size, Source } from "../project";
import { type Frame, imageOf, Resizer, swapRedAndBlue, wordsOf } from "./pixels";
import { animationIn } from "./reel";
import { isSame, scaled, toFit, withinSide } from "./size";

const MAX_MIB = 50;
const MAX_SIDE = 16384;
/** An SVG counts as this large, and is drawn larger still for large frames. */
const SVG_SIDE = 1024;
/** Pixel art is no larger than this. A larger picture is judged from a copy of this size. */
const ART_SIDE = 640;
/** Pixel art has no more colours than this, or no more pixels on a side. */
const ART_COLORS = 64;
/** The share of a logo's height that the presets' waves need on each side. */
const WAVE_MARGIN = 0.06;
/** A pixel of less alpha than this counts as clear. */
const FAINT = 8;
/** Where a PNG's header has its depth, colour type, compression, filtering and interlacing. */
const PNG_HEADER_AT = 24;
const PNG_INDEXED = 3;

async function drawnSvg(file: File): Promise<ImageBitmap> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([file], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const natural = { width: image.naturalWidth || 1, height: image.naturalHeight || 1 };
  const { width, height } = scaled(natural, 2 * toFit(natural, { width: SVG_SIDE, height: SVG_SIDE }));
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return canvas.transferToImageBitmap();
}

function colorsOf(palette: number[][] = []): number[] {
  return palette.map(([r = 0, g = 0, b = 0, a = 255]) => ((a << 24) | (r << 16) | (g << 8) | b) >>> 0);
}

/**
 * The library misreads interlaced rows of less than a byte for each pixel. So it gives only the palette, of a file that
 * claims to be one plain pixel, and the browser's pixels are looked up in that.
 */
function byColor(png: ArrayBuffer, bitmap: ImageBitmap): Picture {
  const header = new DataView(png);
  header.setUint32(PNG_HEADER_AT - 8, 1);
  header.setUint32(PNG_HEADER_AT - 4, 1);
  header.setUint8(PNG_HEADER_AT + 4, 0);
  const palette = colorsOf(decode(png).palette);
  const { width, height } = bitmap;
  const pixels = wordsOf(new Resizer().resize(bitmap, { size: { width, height }, margin: 0, isSharp: true }));
  // A canvas keeps the alpha of a soft colour, but not quite the rest.
  const key = (color: number): number => (color >>> 24 === 255 ? color : color >>> 24);
  const keys = palette.map((color) => key(swapRedAndBlue(color)));
  return { width, height, palette, data: Uint8Array.from(pixels, (pixel) => keys.indexOf(key(pixel))) };
}

async function indexedPng(file: File, bitmap: ImageBitmap): Promise<Picture | undefined> {
  const head = new Uint8Array(await file.slice(0, PNG_HEADER_AT + 5).arrayBuffer());
  const [bits, colorType, , , isInterlaced] = head.subarray(PNG_HEADER_AT);
  if (!hasPngSignature(head) || colorType !== PNG_INDEXED) return undefined;
  if (isInterlaced && bits !== 8) return byColor(await file.arrayBuffer(), bitmap);
  const { width, height, depth, data: packed, palette } = decode(await file.arrayBuffer());
  const stride = Math.ceil((width * depth) / 8);
  const data = new Uint8Array(width * height).map((_, i) => {
    const bit = (i % width) * depth;
    return ((packed[Math.floor(i / width) * stride + (bit >> 3)] ?? 0) >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  });
  return { width, height, data, palette: colorsOf(palette) };
}

function judged(poster: Frame, size: Size): Pick<Source, "hasAlpha" | "isPixelArt" | "margin"> {
  const small = withinSide(size, ART_SIDE);
  const pixels = wordsOf(imageOf(new Resizer().resize(poster, { size: small, margin: 0, isSharp: true })));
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
  const lacking = Math.max(Math.ceil(size.height * (WAVE_MARGIN - gap / small.height)), 0);
  return {
    hasAlpha: leastAlpha < 255,
    isPixelArt: isSame(small, size) && (isTiny || colors.size <= ART_COLORS),
    margin: lacking,
  };
}

async function isSvg(file: File): Promise<boolean> {
  return file.type === "image/svg+xml" || /^\s*<(\?xml|svg)\b/.test(await file.slice(0, 256).text());
}

/** It gives nothing if the file is no picture. A windowed one is a plain still, whatever it holds. */
export async function openPicture(file: File, isWindowed: boolean): Promise<Source | undefined> {
  if (file.size > MAX_MIB << 20) {
    if (file.type.startsWith("image/")) throw new Error(`it is over ${MAX_MIB} MiB`);
    return undefined;
  }
  const isDrawing = await isSvg(file);
  // FFmpeg applies no colour profile either.
  const decoding = isDrawing ? drawnSvg(file) : createImageBitmap(file, { colorSpaceConversion: "none" });
  const bitmap = await decoding.catch(() => undefined);
  if (!bitmap) return undefined;
  const size = scaled(bitmap, isDrawing ? 1 / 2 : 1);
  if (Math.max(size.width, size.height) > MAX_SIDE) throw new Error(`it is over ${MAX_SIDE} pixels on a side`);
  const still = { kind: "still", name: file.name, file, size, seconds: 0, hasSound: false, poster: bitmap } as const;
  if (isWindowed) return { ...still, hasAlpha: true, isPixelArt: false, margin: 0 };

  const reel = await animationIn(file);
  const first = await (reel ? reel.frame(0) : indexedPng(file, bitmap));
  const indexed = first && "data" in first && first.palette ? first : undefined;
  const moves = reel && reel.starts.length > 1;
  reel?.close();
  if (indexed) bitmap.close();
  return {
    ...still,
    ...(moves && { kind: "animation", seconds: reel.seconds }),
    ...(indexed && { poster: indexed, palette: indexed.palette }),
    ...judged(indexed ?? bitmap, size),
  };
}
