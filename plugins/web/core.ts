// The C core, as objects. It reads the options and draws the look.
// SPDX-License-Identifier: LGPL-2.1-or-later

import packed from "./battlebg.wasm.gz";
import type { Inputs, Picture, Settings } from "./project";
import { type Objection, Refusal } from "./refusals";

/** An option's row in the core's table. */
export interface OptionRow {
  id: number;
  name: string;
  label: string;
  help: string;
  group: string;
  kind: "number" | "choice" | "file" | "text";
  decimals: number;
  /** It is 0 for an option of the whole look. */
  layer: 0 | 1 | 2;
  choices: [name: string, help: string][];
}

type Exports = { memory: WebAssembly.Memory } & Record<
  | "_initialize"
  | "malloc"
  | "free"
  | "create"
  | "destroy"
  | "reset"
  | "set"
  | "setLook"
  | "reveal"
  | "check"
  | "seek"
  | "arrive"
  | "pick"
  | "roll"
  | "look"
  | "clears"
  | `option${"Text" | "State" | "Table"}`
  | `palette${"BuiltIn" | "InFile"}`
  | "pictureRoom"
  | "rewind"
  | "prepare"
  | "draw"
  | "tempo"
  | "pixels"
  | "width"
  | "height"
  | "palette"
  | "layOver"
  | "cutOut"
  | "toYuv"
  | "fromYuv"
  | "turn",
  (...values: number[]) => number
>;

/** The files that options may name. */
export const files = new Map<string, Uint8Array<ArrayBuffer>>();

/** FFmpeg's decoders fill a palette up with this, and the core leaves such filling out of a cycle. */
const OPAQUE_BLACK = 0xff000000;
export let c: Exports;
let objections: Objection[] = [];
let table: ReadonlyMap<string, OptionRow> | undefined;

function bytes(at: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(c.memory.buffer, at >>> 0);
}

function paletteOf(image: number): Uint32Array {
  return new Uint32Array(c.memory.buffer, c.palette(image) >>> 0, 256);
}

export function readText(at: number): string {
  const from = bytes(at);
  return new TextDecoder().decode(from.subarray(0, from.indexOf(0)));
}

function allocated(at: number): number {
  if (!at) throw new Error("There is not enough memory for that.");
  return at;
}

export function withText<T>(text: string, use: (at: number) => T): T {
  const encoded = new TextEncoder().encode(`${text}\0`);
  const at = allocated(c.malloc(encoded.length));
  bytes(at).set(encoded);
  const result = use(at);
  c.free(at);
  return result;
}

export function optionTable(): ReadonlyMap<string, OptionRow> {
  table ??= new Map((JSON.parse(readText(c.optionTable())) as OptionRow[]).map((row) => [row.name, row]));
  return table;
}

/** Runs some calls, and throws a Refusal of whatever the core refused during them. */
export function strictly<T>(calls: () => T): T {
  objections = [];
  const result = calls();
  if (objections.length) throw new Refusal(objections, optionTable());
  return result;
}

export async function loadCore(): Promise<void> {
  const page = {
    refuse: (...texts: number[]) => {
      const [kind, option, value, cause] = texts.map(readText);
      objections.push({ kind, option, value, cause } as Objection);
    },
    fileSize: (name: number) => files.get(readText(name))?.length ?? -1,
    copyFile: (name: number, to: number) => bytes(to).set(files.get(readText(name)) ?? []),
  };
  // The C library links its streams in, though nothing writes to them.
  const wasi_snapshot_preview1 = new Proxy({}, { get: () => () => -1 });
  // In Safari a worker of a page on disk cannot read a Blob, so the bytes go through none.
  const wasm = await new Response(
    new Response(packed).body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(wasm, { page, wasi_snapshot_preview1 });
  c = instance.exports as Exports;
  c._initialize();
}

export function memoryInUse(): number {
  return c.memory.buffer.byteLength;
}

/** Bytes in the core's memory. */
export class Block {
  at = 0;
  private length = 0;

  /** The view lasts until the next call into the core, whose memory may then move. */
  resized(length: number): Uint8Array<ArrayBuffer> {
    if (length !== this.length) {
      c.free(this.at);
      this.at = this.length = 0;
      if (length) this.at = allocated(c.malloc(length));
      this.length = length;
    }
    return bytes(this.at).subarray(0, length);
  }
}

/** One filter, or with no picture one source. It must be closed. */
export class Effect {
  /** Where its Instance of bridge.h lies. */
  readonly at: number;

  constructor(isSource: boolean) {
    this.at = allocated(c.create(Number(isSource)));
  }

  close(): void {
    c.destroy(this.at);
  }

  /** It throws what the core refuses. */
  apply(settings: Settings, { nbPictures, isIndexed }: Inputs): void {
    strictly(() => {
      c.reset(this.at);
      for (const [name, text] of Object.entries(settings))
        withText(text, (at) => withText(name, (key) => c.set(this.at, key, at)));
      c.check(this.at, nbPictures, ...isIndexed.map(Number));
    });
  }

  /** Sets `reveal` alone, which is quick enough for each frame. */
  reveal(share: number): void {
    c.reveal(this.at, share);
  }

  /** Puts in force the look that `shuffle` shows at a time. The result is its number, or 0 if it has none. */
  seek(seconds: number): number {
    return c.seek(this.at, seconds);
  }

  /** The tempo of the frame that was last drawn. It is less than the option's if the look would flash. */
  get tempo(): number {
    return c.tempo(this.at);
  }

  setPicture(layer: number, picture?: Picture): void {
    const { width = 0, height = 0, palette } = picture ?? {};
    const image = allocated(c.pictureRoom(this.at, layer, width, height, Number(Boolean(palette))));
    if (picture) bytes(c.pixels(image)).set(picture.data);
    if (palette) paletteOf(image).fill(OPAQUE_BLACK).set(palette);
  }

  /** From here on a change of speed makes no jump. The next frame is exact. */
  rewind(): void {
    c.rewind(this.at);
  }

  /**
   * The level, from 0 to 1, multiplies `strength`. The result lies in the core's memory, and lasts until the next call
   * into the core.
   */
  draw(seconds: number, width: number, height: number, level = 1): ImageData {
    const image = allocated(strictly(() => c.draw(this.at, seconds, width, height, level)));
    const [w, h] = [c.width(image), c.height(image)];
    return new ImageData(new Uint8ClampedArray(c.memory.buffer, c.pixels(image) >>> 0, 4 * w * h), w, h);
  }

  /** Works out a frame's scene without drawing it. Its tiles are made only if it is to have pixels. */
  prepare(seconds: number, width: number, height: number, hasPixels: boolean): void {
    allocated(strictly(() => c.prepare(this.at, seconds, width, height, 1, Number(hasPixels))));
  }
}
