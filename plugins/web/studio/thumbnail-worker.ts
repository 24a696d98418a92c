// Draws the thumbnails, so that the main picture never waits for a roll of the dice or a large pattern.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { Effect } from "../core";
import { examine, type Part, rolled } from "../looks";
import type { Inputs, Picture, Settings, Size } from "../project";
import { serve } from "../workers";

export interface Recipe {
  settings: Settings;
  inputs: Inputs;
  /** A variation is of the settings, rolled by this. */
  roll?: { number: number; kept: readonly Part[] };
  /** Small copies of the pictures, and the rows that the first really has. */
  stills: Picture[];
  rows?: number;
}

export interface Order {
  id: number;
  /** It comes with a thumbnail's first frame. */
  recipe?: Recipe;
  seconds: number;
  size: Size;
  /** The ids of the thumbnails of which more frames may be asked. */
  open: number[];
}

const effects = new Map<number, Effect>();

function open(id: number, { settings: given, inputs, roll, stills, rows }: Recipe): void {
  const settings = roll ? rolled(given, inputs, roll.number, roll.kept) : given;
  // On as many lines as the picture has rows, the waves keep their look in a small copy.
  const lines = rows && (examine(settings, inputs).options.get("lines")?.value || rows);
  const effect = new Effect(inputs.isSource);
  effects.get(id)?.close();
  effects.set(id, effect);
  for (const [layer, still] of stills.entries()) effect.setPicture(layer, still);
  effect.apply(lines ? { ...settings, lines: String(lines) } : settings, inputs);
}

function draw({ id, recipe, seconds, size }: Order): ImageData | undefined {
  try {
    if (recipe) open(id, recipe);
    const image = effects.get(id)?.draw(seconds, size.width, size.height);
    // Posting the image itself would copy all of the core's memory.
    return image && new ImageData(image.data.slice(), image.width);
  } catch {
    // The thumbnail stays blank, and a click on it says why.
    return undefined;
  }
}

serve((order: Order) => {
  const image = draw(order);
  for (const [id, effect] of effects) {
    if (order.open.includes(id)) continue;
    effect.close();
    effects.delete(id);
  }
  return image;
});
