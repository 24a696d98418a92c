// A recording as the PNGs that the shader reads. files/readme.txt gives their layout.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { encode } from "fast-png";
import type { LayerRecord, Recording } from "./record";

const SHIFT_BIAS = 0x8000;
const CLEAR_ROW = 0xffff;
const PATTERN_LEVELS = 16;
const [RED, BLUE] = [0, 2];
const SMALLEST = { zlib: { level: 9 } } as const;

/** It has no alpha, since engines and browsers change the colours under that. */
class Sheet {
  private readonly data: Uint8Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.data = new Uint8Array(3 * width * height);
  }

  putColor(x: number, y: number, rgb: number): void {
    const at = 3 * (y * this.width + x);
    this.data[at] = rgb >> 16;
    this.data[at + 1] = rgb >> 8;
    this.data[at + 2] = rgb;
  }

  putNumber(x: number, y: number, number: number): void {
    this.putColor(x, y, number << 8);
  }

  /** What does not fit in the row is left out. */
  putRow(y: number, rgb: Uint8Array): void {
    this.data.set(rgb.subarray(0, 3 * this.width), 3 * y * this.width);
  }

  png(): Uint8Array {
    return encode({ width: this.width, height: this.height, data: this.data, channels: 3 }, SMALLEST);
  }
}

const rowOf = ({ tile, width }: LayerRecord, y: number): Uint8Array =>
  tile.subarray(6 * width * y, 6 * width * (y + 1));

/** The greatest red, green or blue of the left half of a tile. */
function greatest(layer: LayerRecord, channel: number): number {
  let most = 0;
  for (let y = 0; y < layer.height; y++) {
    const row = rowOf(layer, y);
    for (let x = 0; x < layer.width; x++) most = Math.max(most, row[3 * x + channel] ?? 0);
  }
  return most;
}

const isJoined = ({ isGame, layers }: Recording): boolean => Boolean(isGame) && layers.length > 1;
/** The row of tiles.png at which a layer's tile begins. A second tile lies below the first. */
const topOf = ({ tiled }: Recording, layer: number): number => (layer && tiled[layer] ? (tiled[0]?.height ?? 0) : 0);

function planOf(recording: Recording): Sheet {
  const { rows, frames, rate, layers, shares } = recording;
  const pairs = (["width", "edge", "isCentered"] as const).flatMap((key) => [0, 1].map((i) => layers[i]?.[key] ?? 0));
  const description = [rows, frames, rate, Number(isJoined(recording)), ...pairs];
  const sheet = new Sheet(Math.max(2 * rows, description.length), 2 + layers.length * frames);
  for (const [x, number] of description.entries()) sheet.putNumber(x, 0, number);
  for (const [x, share] of shares.entries()) sheet.putNumber(x, 1, share);
  for (const [layer, { plans }] of layers.entries())
    for (const [frame, plan] of plans.entries())
      plan.forEach((value, x) => {
        const number = x < rows ? value + SHIFT_BIAS : value < 0 ? CLEAR_ROW : value + topOf(recording, layer);
        sheet.putNumber(x, 2 + layer * frames + frame, number);
      });
  return sheet;
}

function tilesOf(recording: Recording): Sheet {
  const { tiled } = recording;
  const widths = tiled.map((layer) => (greatest(layer, BLUE) ? 2 : 1) * layer.width);
  const height = tiled.reduce((sum, layer) => sum + layer.height, 0);
  const sheet = new Sheet(Math.max(...widths), height);
  for (const [i, layer] of tiled.entries())
    for (let y = 0; y < layer.height; y++) sheet.putRow(topOf(recording, i) + y, rowOf(layer, y));
  return sheet;
}

function colorsOf(recording: Recording): Sheet {
  const { frames, layers } = recording;
  const [first = 0, second = 0] = layers.map((layer) => greatest(layer, RED));
  const places = 1 + (isJoined(recording) ? first + PATTERN_LEVELS * second : Math.max(first, second));
  const sheet = new Sheet(2 * places, layers.length * frames);
  for (const [layer, { colors }] of (isJoined(recording) ? layers.slice(0, 1) : layers).entries())
    for (const [frame, table] of colors.entries())
      table.subarray(0, places).forEach((color, place) => {
        sheet.putColor(2 * place, layer * frames + frame, color);
        sheet.putColor(2 * place + 1, layer * frames + frame, (color >>> 24) * 0x010101);
      });
  return sheet;
}

export function picturesOf(recording: Recording): Record<"plan" | "tiles" | "colors", Uint8Array> {
  return { plan: planOf(recording).png(), tiles: tilesOf(recording).png(), colors: colorsOf(recording).png() };
}

/** A layer's bare pattern, indexed with the colours that it starts in. */
export function patternOf(layer: LayerRecord): Uint8Array {
  const { width, height, colors } = layer;
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = rowOf(layer, y);
    for (let x = 0; x < width; x++) data[y * width + x] = row[3 * x] ?? 0;
  }
  const first = [...(colors[0]?.subarray(0, PATTERN_LEVELS) ?? [])];
  const palette = first.map((color) => [(color >> 16) & 255, (color >> 8) & 255, color & 255]);
  return encode({ width, height, data, channels: 1, palette }, SMALLEST);
}
