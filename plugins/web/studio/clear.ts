// Makes colours of a look clear. Only a palette can have such colours, so the layers get theirs written out.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { computed } from "@preact/signals";
import { opaque, palettesOf, solid } from "../looks";
import type { Settings } from "../project";
import { groundOf } from "./colors";
import { held, inputs } from "./state";

/** The colours of each painted layer on screen. */
export const palettes = computed(() => palettesOf(held.value.settings, inputs.value).map(([, colors]) => colors));
const isClear = (color: string): boolean => color !== solid(color);

/** Each colour of the look on screen once, as #rrggbb, and whether it is clear. */
export const lookColors = computed(() => new Map(palettes.value.flat().map((color) => [solid(color), isClear(color)])));

export const isGroundClear = computed(() => {
  const [colors = []] = palettes.value;
  const [darkest] = groundOf(colors.map(solid));
  return colors.some((color) => solid(color) === darkest && isClear(color));
});

/** `choose` is given a layer's colours as #rrggbb, and tells which of them to change. */
export function withClear(from: Settings, clears: boolean, choose: (colors: string[]) => string[]): Settings {
  const written = palettesOf(from, inputs.value).map(([name, colors]) => {
    const chosen = choose(colors.map(solid));
    const next = colors.map((color) => (chosen.includes(solid(color)) ? solid(color) + (clears ? "00" : "") : color));
    return { name, next };
  });
  if (!written.some(({ next }) => next.some(isClear))) return opaque(from, inputs.value);
  return { ...from, ...Object.fromEntries(written.map(({ name, next }) => [name, next.join("|")])) };
}

/** A look with new colours, whose ground is clear if that of the look on screen is. */
export function withGroundAsNow(next: Settings): Settings {
  return isGroundClear.value ? withClear(next, true, groundOf) : next;
}
