// The C core, as objects. Every pixel, option and parser lies behind it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import packed from "./battlebg.wasm.gz";

/** An option's row in the table, and how it stands in one instance. */
export interface Option {
  id: number;
  name: string;
  label: string;
  help: string;
  group: string;
  kind: "number" | "choice" | "file" | "text";
  low: number;
  high: number;
  unit: string;
  decimals: number;
  value: number;
  isMain: boolean;
  isGiven: boolean;
  applies: boolean;
  choices: [name: string, help: string][];
}

/** The options that were set, by name, as they would be typed. */
export type Settings = Readonly<Record<string, string>>;

type Exports = { memory: WebAssembly.Memory } & Record<
  | "_initialize"
  | "malloc"
  | "free"
  | "create"
  | "destroy"
  | "reset"
  | "set"
  | "setLook"
  | "check"
  | "look"
  | "text"
  | "describe"
  | "readPalette"
  | "pictureRoom"
  | "rewind"
  | "draw"
  | "pixels"
  | "width"
  | "height",
  (...values: number[]) => number
>;

/** The files that options may name. */
export const files = new Map<string, Uint8Array<ArrayBuffer>>();

const REFUSAL = 0;
let c: Exports;
let refusals: string[] = [];
let ids: Map<string, number>;

function bytes(at: number): Uint8Array<ArrayBuffer> {
  return new Uint8Array(c.memory.buffer, at >>> 0);
}

function readText(at: number): string {
  const from = bytes(at);
  return new TextDecoder().decode(from.subarray(0, from.indexOf(0)));
}

function allocated(at: number): number {
  if (!at) throw new Error("There is not enough memory for that.");
  return at;
}

function withText<T>(text: string, use: (at: number) => T): T {
  const encoded = new TextEncoder().encode(`${text}\0`);
  const at = allocated(c.malloc(encoded.length));
  bytes(at).set(encoded);
  const result = use(at);
  c.free(at);
  return result;
}

/** Runs some calls, and throws whatever the core refused during them. */
function strictly<T>(calls: () => T): T {
  refusals = [];
  const result = calls();
  if (refusals.length) throw new Error(refusals.join("\n").replaceAll("ignoring ", "Cannot use "));
  return result;
}

export async function loadCore(): Promise<void> {
  const page = {
    say: (_opaque: number, kind: number, line: number) => {
      if (kind === REFUSAL) refusals.push(readText(line));
    },
    fileSize: (name: number) => files.get(readText(name))?.length ?? -1,
    copyFile: (name: number, to: number) => bytes(to).set(files.get(readText(name)) ?? []),
  };
  // The C library links its streams in, though nothing writes to them.
  const wasi_snapshot_preview1 = new Proxy({}, { get: () => () => -1 });
  const wasm = await new Response(
    new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(wasm, { page, wasi_snapshot_preview1 });
  c = instance.exports as Exports;
  c._initialize();
  ids = new Map(withEffect(true, (effect) => effect.options()).map((o) => [o.name, o.id]));
}

export function memoryInUse(): number {
  return c.memory.buffer.byteLength;
}

export function readPalette(name: string): string {
  return strictly(() => readText(withText(name, c.readPalette)));
}

/** One filter, or with no picture one source. It must be closed. */
export class Effect {
  private readonly at: number;

  constructor(readonly isSource: boolean) {
    this.at = allocated(c.create(Number(isSource)));
  }

  close(): void {
    c.destroy(this.at);
  }

  apply(settings: Settings): void {
    strictly(() => {
      c.reset(this.at);
      for (const [name, text] of Object.entries(settings))
        withText(text, (at) => c.set(this.at, ids.get(name) ?? 0, at));
      c.check(this.at);
    });
  }

  /** Reads a look in the filter's syntax. */
  parse(look: string): Settings {
    strictly(() => withText(look, (at) => c.setLook(this.at, at)));
    return Object.fromEntries(
      this.options()
        .filter((o) => o.isGiven)
        .map((o) => [o.name, this.text(o)]),
    );
  }

  look(): string {
    return readText(c.look(this.at));
  }

  options(): Option[] {
    return JSON.parse(readText(c.describe(this.at))) as Option[];
  }

  /** The value in force. */
  text(option: Option): string {
    return readText(c.text(this.at, option.id));
  }

  setPicture(layer: number, picture?: ImageData): void {
    const room = c.pictureRoom(this.at, layer, picture?.width ?? 0, picture?.height ?? 0);
    if (picture) bytes(allocated(room)).set(picture.data);
  }

  /** From here on a change of speed makes no jump. The next frame is exact. */
  rewind(): void {
    c.rewind(this.at);
  }

  /** The result lies in the core's memory, and lasts until the next call. */
  draw(seconds: number, width: number, height: number): ImageData {
    const image = allocated(strictly(() => c.draw(this.at, seconds, width, height)));
    const [w, h] = [c.width(image), c.height(image)];
    return new ImageData(new Uint8ClampedArray(c.memory.buffer, c.pixels(image) >>> 0, 4 * w * h), w, h);
  }
}

export function withEffect<T>(isSource: boolean, use: (effect: Effect) => T): T {
  const effect = new Effect(isSource);
  try {
    return use(effect);
  } finally {
    effect.close();
  }
}
