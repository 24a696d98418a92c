// What scene.c tells of a scene that the core has prepared.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { Block, c, type Effect, readText } from "../core";
import type { Size } from "../project";

/** The size is that of its tile. Each flag is 0 or 1. */
export interface LayerOutline extends Size {
  /** The place of its `edge` among that option's choices. */
  edge: number;
  isCentered: number;
  isPattern: number;
  isTurned: number;
  /** Its tile is shrunk from a picture whose own colours may cycle, and so has their means. */
  mixesColors: number;
}

export interface Outline {
  /** The rows that a kit needs: the look's lines if it has a tile, and else the frame's rows. */
  rows: number;
  /** The layers are the game's backgrounds, which share the first one's colours. */
  isGame: number;
  layers: LayerOutline[];
}

type Exports = Record<`kit${"Outline" | "Share" | "Tile" | "Plan" | "Colors"}`, (...values: number[]) => number>;

const core = (): Exports => c as unknown as Exports;
const room = new Block();

/** It lasts until the core prepares another, and each array until the next call. */
export class Scene {
  constructor(private readonly effect: Effect) {}

  outline(): Outline {
    return JSON.parse(readText(core().kitOutline(this.effect.at)));
  }

  /** The second layer's share of a row, as plan.png holds it. */
  share(row: number): number {
    return core().kitShare(this.effect.at, row);
  }

  /** The RGB of a layer's part of tiles.png, twice as wide as its tile. The scene must have its pixels. */
  tile(layer: number, { width, height }: Size): Uint8Array {
    const pixels = room.resized(6 * width * height).fill(0);
    core().kitTile(this.effect.at, layer, room.at, 6 * width);
    return pixels;
  }

  /** The shift of each row, and then the tile's row or -1 for each. */
  plan(layer: number, rows: number): Int32Array {
    const { buffer, byteOffset } = room.resized(8 * rows);
    core().kitPlan(this.effect.at, layer, room.at, rows);
    return new Int32Array(buffer, byteOffset, 2 * rows);
  }

  /** 256 of 0xAARRGGBB. */
  colors(layer: number): Uint32Array {
    return new Uint32Array(c.memory.buffer, core().kitColors(this.effect.at, layer) >>> 0, 256);
  }
}
