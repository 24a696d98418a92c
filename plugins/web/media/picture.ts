// Opening a still or an animation.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { decode } from "fast-png";
import type { Picture, Size, Source } from "../project";
import { animationIn } from "./animation";
import { judge, together, type Verdict } from "./art";
import { pngPalette } from "./cels";
import { Resizer, swapRedAndBlue, wordsOf } from "./pixels";
import type { Reel } from "./reel";
import { scaled, toFit, withinSide } from "./size";

const MAX_MIB = 50;
const MAX_SIDE = 16384;
/** An SVG counts as this large, and is drawn larger still for large frames. */
const SVG_SIDE = 1024;
/** An animation is judged by this many of its first frames, since the very first is often blank. */
const JUDGED_FRAMES = 8;
/** A profile that moves a colour by no more levels than this is as good as sRGB. */
const SAME_LEVELS = 4;
/** Where a PNG's header has its depth, colour type, compression, filtering and interlacing. */
const PNG_HEADER_AT = 24;
const PNG_INDEXED = 3;

/** How each kind of picture begins. Names mislead, and Safari would decode the first frame of a video as well. */
const SIGNATURES: Record<string, RegExp> = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8/,
  WebP: /^RIFF.{4}WEBP/s,
  AVIF: /^.{4}ftyp(avif|avis)/s,
  HEIC: /^.{4}ftyp(hei.|hev.|mif1|msf1)/s,
  "JPEG XL": /^(\xff\n|.{4}JXL )/s,
  TIFF: /^(II\*\0|MM\0\*)/,
  BMP: /^BM/,
  ICO: /^\0\0.\0(?!ftyp)/,
  SVG: /^(\xef\xbb\xbf)?\s*<(\?xml|svg|!DOCTYPE svg)\b/,
};
/** Every browser decodes these, so one that fails is damaged. */
const COMMON = ["PNG", "JPEG", "GIF", "WebP", "BMP", "ICO", "SVG"];

async function codingOf(file: File): Promise<string | undefined> {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 256).arrayBuffer()));
  const found = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head))?.[0];
  return found ?? (file.type === "image/svg+xml" ? "SVG" : undefined);
}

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

/** The library misreads interlaced rows of less than a byte for each pixel, so the browser's pixels are looked up. */
function byColor(palette: readonly number[], bitmap: ImageBitmap): Picture {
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
  if (colorType !== PNG_INDEXED) return undefined;
  const png = new Uint8Array(await file.arrayBuffer());
  const palette = pngPalette(png);
  if (isInterlaced && bits !== 8) return byColor(palette, bitmap);
  const { width, height, depth, data: packed } = decode(png);
  const stride = Math.ceil((width * depth) / 8);
  const data = new Uint8Array(width * height).map((_, i) => {
    const bit = (i % width) * depth;
    return ((packed[Math.floor(i / width) * stride + (bit >> 3)] ?? 0) >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  });
  return { width, height, data, palette };
}

async function decoded(file: File, coding: string): Promise<ImageBitmap> {
  try {
    return await (coding === "SVG" ? drawnSvg(file) : createImageBitmap(file, { colorSpaceConversion: "none" }));
  } catch {
    if (COMMON.includes(coding)) throw new Error(`it is a damaged ${coding}, or only a part of one`);
    throw new Error(`this browser cannot decode ${coding}. Export it as a JPEG or a PNG first`);
  }
}

/** The picture in sRGB, if its profile makes that differ from its plain numbers. */
async function converted(file: File, plain: ImageBitmap): Promise<ImageBitmap | undefined> {
  const bitmap = await createImageBitmap(file);
  const placement = { size: withinSide(plain, 64), margin: 0, isSharp: true };
  const [before, after] = [plain, bitmap].map((each) => new Resizer().resize(each, placement).data);
  if (before?.some((value, i) => Math.abs(value - (after?.[i] ?? 0)) > SAME_LEVELS)) return bitmap;
  return void bitmap.close();
}

async function judgeAll(reel: Reel, size: Size): Promise<Verdict> {
  const verdicts: Verdict[] = [];
  for (const index of reel.starts.slice(0, JUDGED_FRAMES).keys()) verdicts.push(judge(await reel.frame(index), size));
  return together(verdicts);
}

type Contents = Verdict & Pick<Source, "poster"> & Partial<Source>;

async function contentsOfReel(reel: Reel, bitmap: ImageBitmap, size: Size): Promise<Contents> {
  try {
    const verdict = await judgeAll(reel, size);
    const first = await reel.frame(0);
    const indexed = "data" in first && first.palette ? first : undefined;
    const motion = reel.starts.length > 1 && ({ kind: "animation", seconds: reel.seconds } as const);
    return { ...verdict, ...motion, poster: indexed ?? bitmap, palette: indexed?.palette };
  } finally {
    reel.close();
  }
}

/** An indexed picture and pixel art keep their numbers, whatever profile their editor gave them. */
async function contentsOfStill(file: File, coding: string, bitmap: ImageBitmap, size: Size): Promise<Contents> {
  const indexed = coding === "PNG" ? await indexedPng(file, bitmap) : undefined;
  const verdict = judge(indexed ?? bitmap, size);
  if (indexed) return { ...verdict, poster: indexed, palette: indexed.palette };
  const staysExact = coding === "SVG" || (verdict.isPixelArt && coding !== "JPEG");
  const inSrgb = staysExact ? undefined : await converted(file, bitmap);
  return { ...verdict, poster: inSrgb ?? bitmap, isWideGamut: Boolean(inSrgb) };
}

/** It gives nothing if the file is no picture. A windowed one is a plain still, whatever it holds. */
export async function openPicture(file: File, isWindowed: boolean): Promise<Source | undefined> {
  const coding = await codingOf(file);
  if (file.size > MAX_MIB << 20 && (coding || file.type.startsWith("image/")))
    throw new Error(`it is over ${MAX_MIB} MiB`);
  if (!coding) return undefined;
  const bitmap = await decoded(file, coding);
  const size = scaled(bitmap, coding === "SVG" ? 1 / 2 : 1);
  if (Math.max(size.width, size.height) > MAX_SIDE) throw new Error(`it is over ${MAX_SIDE} pixels on a side`);
  const still = { kind: "still", name: file.name, file, coding, size, seconds: 0 } as const;
  if (isWindowed) return { ...still, poster: bitmap, hasAlpha: true, isPixelArt: false, margin: 0 };

  const reel = await animationIn(still);
  const contents = await (reel ? contentsOfReel(reel, bitmap, size) : contentsOfStill(file, coding, bitmap, size));
  if (contents.poster !== bitmap) bitmap.close();
  const isFrozen = !reel && coding === "AVIF" && (await file.slice(8, 12).text()) === "avis";
  const note = isFrozen
    ? `This browser gives a page only the first frame of ${file.name}. A GIF or WebP would move.`
    : "";
  return { ...still, ...contents, note };
}
