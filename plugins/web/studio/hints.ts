// What each control does, in a few words, where the core's help speaks of options and units.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { OptionRow } from "../core";

const HINTS: Record<string, string> = {
  tempo: "how fast it all moves",
  strength: "how much it bends",
  shuffle_fade: "how long one look melts into the next",
  reveal: "how much of the look has grown out of nothing",
  amp: "how far the lines swing",
  freq: "how tight the wave is",
  speed: "how fast the wave travels",
  compression: "squashes or stretches the picture",
  phase: "where the wave starts",
  seed: "another draw of a pattern or of Ecco's water",
  angle: "turns the wave: 0 is rows, 90 columns",
  ramp_start: "how far down the wave begins to grow",
  ramp_end: "how far down it is full",
  x: "moves the picture sideways",
  y: "moves the picture up or down",
  scroll_x: "drifts to the left",
  scroll_y: "drifts upwards",
  shear: "slants the picture",
  anchor: "starts from the corner or the middle",
  tile: "height of the picture that repeats",
  pattern: "a drawn tile as the picture",
  palette: "this layer's own colours, dark bands first",
  cycle: "makes the colours flow",
  cycle_range: "drag over the colours that flow",
  cycle_speed: "how fast the colours flow",
  cycle_fade: "smooths the steps",
  cycle_colors: "only these exact colours flow",
  motion: "moves as that background of the game",
  layer1: "the number of a background",
  layer2: "another to blend with it",
  opacity: "how much of layer 2 shows",
  horizon: "mirrors the picture below this height",
  letterbox: "black bars, as in the game",
  lines: "fewer make larger pixels; the console has 224",
  interp: "hard pixels, or smooth as with the Smooth button",
  size: "in pixels, such as 1920x1080",
  start: "begins later in the motion",
  loop: "repeats with no seam after this long",
};

export function hintOf({ name, layer, help }: OptionRow): string {
  return HINTS[layer === 2 ? name.slice(0, -1) : name] ?? help;
}
