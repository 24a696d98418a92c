// Takes an animated PNG or WebP apart into still files, which any browser can decode.
// ImageDecoder would give the frames, but Safari lacks it, and so does the address at which OBS loads a page.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { Size } from "../project";

/** One frame: a still file, and how it is laid over the frames before it. */
export interface Cel extends Size {
  x: number;
  y: number;
  milliseconds: number;
  /** If not, it replaces what is under it, alpha and all. */
  blends: boolean;
  /** What becomes of its area before the next is drawn. */
  ending: "keep" | "clear" | "restore";
  parts: BlobPart[];
}

export interface Animation extends Size {
  cels: Cel[];
}

type Bytes = Uint8Array<ArrayBuffer>;

const viewOf = ({ buffer, byteOffset, length }: Bytes): DataView => new DataView(buffer, byteOffset, length);
const nameAt = (bytes: Bytes, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));

const PNG_SIGNATURE_BYTES = 8;
const PNG_ENDINGS = ["keep", "clear", "restore"] as const;
const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** A PNG's chunk is its data's length, its name, its data, and a checksum of the last two. */
function pngChunk(name: string, data: Bytes): Bytes {
  const chunk = new Uint8Array(data.length + 12);
  viewOf(chunk).setUint32(0, data.length);
  chunk.set(new TextEncoder().encode(name), 4);
  chunk.set(data, 8);
  let crc = -1;
  for (let i = 4; i < chunk.length - 4; i++) crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ (chunk[i] ?? 0)) & 255] ?? 0);
  viewOf(chunk).setUint32(chunk.length - 4, ~crc);
  return chunk;
}

function* pngChunks(file: Bytes): Generator<{ name: string; data: Bytes }> {
  for (let at = PNG_SIGNATURE_BYTES; at + 12 <= file.length; ) {
    const length = viewOf(file).getUint32(at);
    yield { name: nameAt(file, at + 4), data: file.subarray(at + 8, at + 8 + length) };
    at += length + 12;
  }
}

/** The colours of an indexed PNG, as 0xAARRGGBB. */
export function pngPalette(file: Bytes): number[] {
  const chunks = [...pngChunks(file)];
  const [colors = [], alphas = []] = ["PLTE", "tRNS"].map((name) => chunks.find((chunk) => chunk.name === name)?.data);
  return Array.from({ length: colors.length / 3 }, (_, i) => {
    const [red = 0, green = 0, blue = 0] = colors.slice(3 * i, 3 * i + 3);
    return (((alphas[i] ?? 255) << 24) | (red << 16) | (green << 8) | blue) >>> 0;
  });
}

/** A plain PNG has no cels. */
export function splitPng(file: Bytes): Animation {
  const header = file.subarray(PNG_SIGNATURE_BYTES + 8, PNG_SIGNATURE_BYTES + 21);
  const colors: Bytes[] = [];
  const cels: Cel[] = [];
  for (const { name, data } of pngChunks(file)) {
    const view = viewOf(data);
    // A picture that comes before the first frame's control chunk is no part of the animation.
    if (name === "IDAT" || name === "fdAT")
      cels.at(-1)?.parts.push(pngChunk("IDAT", data.subarray(name === "fdAT" ? 4 : 0)));
    else if (name === "PLTE" || name === "tRNS") colors.push(pngChunk(name, data));
    else if (name === "fcTL")
      cels.push({
        width: view.getUint32(4),
        height: view.getUint32(8),
        x: view.getUint32(12),
        y: view.getUint32(16),
        milliseconds: (1000 * view.getUint16(20)) / (view.getUint16(22) || 100),
        ending: PNG_ENDINGS[view.getUint8(24)] ?? "keep",
        blends: view.getUint8(25) === 1,
        parts: [pngChunk("IHDR", Uint8Array.of(...data.subarray(4, 12), ...header.subarray(8)))],
      });
  }
  for (const { parts } of cels) {
    parts.splice(0, 1, file.subarray(0, PNG_SIGNATURE_BYTES), parts[0] ?? "", ...colors);
    parts.push(pngChunk("IEND", new Uint8Array()));
  }
  return { width: viewOf(header).getUint32(0), height: viewOf(header).getUint32(4), cels };
}

const WEBP_HEADER_BYTES = 12;
const WEBP_HAS_ALPHA = 0x10;
/** Where a WebP's VP8X chunk has its sides, less one, in three bytes each. */
const WEBP_SIDES_AT = 24;

const threeBytes = (bytes: Bytes, at: number): number => viewOf(bytes).getUint32(at, true) & 0xffffff;
const fourBytes = (value: number): Bytes => Uint8Array.of(value, value >> 8, value >> 16, value >> 24);

/** An ANMF chunk is 16 bytes of place, size, time and flags, and then the chunks of a still. */
function webpCel(data: Bytes): Cel {
  const [still, flags] = [data.subarray(16), data[15] ?? 0];
  const header = ["WEBPVP8X", fourBytes(10), fourBytes(WEBP_HAS_ALPHA), data.subarray(6, 12)];
  return {
    x: 2 * threeBytes(data, 0),
    y: 2 * threeBytes(data, 3),
    width: threeBytes(data, 6) + 1,
    height: threeBytes(data, 9) + 1,
    milliseconds: threeBytes(data, 12),
    blends: !(flags & 2),
    ending: flags & 1 ? "clear" : "keep",
    parts: ["RIFF", fourBytes(22 + still.length), ...header, still],
  };
}

/** A plain WebP has no cels, and the size is then of no use. */
export function splitWebp(file: Bytes): Animation {
  const cels: Cel[] = [];
  for (let at = WEBP_HEADER_BYTES; at + 8 <= file.length; ) {
    const length = viewOf(file).getUint32(at + 4, true);
    if (nameAt(file, at) === "ANMF") cels.push(webpCel(file.subarray(at + 8, at + 8 + length)));
    at += 8 + length + (length & 1);
  }
  const side = (at: number): number => (cels.length ? threeBytes(file, at) + 1 : 0);
  return { width: side(WEBP_SIDES_AT), height: side(WEBP_SIDES_AT + 3), cels };
}
