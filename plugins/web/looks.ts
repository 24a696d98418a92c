// What the core says of a look, and the looks that it makes of one. Each function throws what the core refuses.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { c, Effect, type OptionRow, optionTable, readText, strictly, withText } from "./core";
import { type Inputs, type Settings, without } from "./project";
import { isRefusal } from "./refusals";

/** A row, and how it stands in one look. */
export interface Option extends OptionRow {
  /** The value in force, be it from the user, a preset or a default. */
  value: number;
  text: string;
  /** Those that a palette or a theme lists or names, each as #rrggbb, or as #rrggbbaa if it has alpha. */
  colors: readonly string[];
  /** The ends of a slider. */
  low: number;
  high: number;
  unit: string;
  isGiven: boolean;
  applies: boolean;
}

export interface Examined {
  /** The options that are set, as one line. */
  look: string;
  options: ReadonlyMap<string, Option>;
  /** That of the random look, or 0. */
  number: number;
  /** It is the game's backgrounds, be they named or drawn by a number. */
  showsGame: boolean;
  /** A palette or `reveal` makes some of it clear. */
  clears: boolean;
}

/** The parts of a look that the dice can keep, in the order of the bits of the core's enum BBPart. */
export const PARTS = ["picture", "motion", "colours"] as const;
export type Part = (typeof PARTS)[number];

const examinations = new WeakMap<Settings, { question: string; answer: Examined }>();

const bitsOf = (kept: readonly Part[]): number => kept.reduce((sum, part) => sum | (1 << PARTS.indexOf(part)), 0);

function withEffect<T>(isSource: boolean, use: (effect: Effect) => T): T {
  const effect = new Effect(isSource);
  try {
    return use(effect);
  } finally {
    effect.close();
  }
}

/** Under `shuffle`, the look in force is the one with which the run begins. */
function withLook<T>(settings: Settings, inputs: Inputs, use: (at: number, number: number) => T): T {
  return withEffect(inputs.isSource, (effect) => {
    effect.apply(settings, inputs);
    return strictly(() => use(effect.at, effect.seek(0)));
  });
}

function optionsOf(at: number): Option[] {
  return [...optionTable().values()].map((row) => ({
    ...row,
    ...JSON.parse(readText(c.optionState(at, row.id))),
    text: readText(c.optionText(at, row.id)),
  }));
}

function settingsOf(at: number): Settings {
  return Object.fromEntries(optionsOf(at).flatMap((option) => (option.isGiven ? [[option.name, option.text]] : [])));
}

function changed(settings: Settings, inputs: Inputs, change: (at: number) => unknown): Settings {
  return withLook(settings, inputs, (at) => {
    change(at);
    return settingsOf(at);
  });
}

export function examine(settings: Settings, inputs: Inputs): Examined {
  // One change asks the same several times: for the history, the player and the controls.
  const question = JSON.stringify(inputs);
  const known = examinations.get(settings);
  if (known?.question === question) return known.answer;
  const answer = withLook(settings, inputs, (at, number) => {
    const options = new Map(optionsOf(at).map((option) => [option.name, option]));
    const showsGame = Boolean(options.get("layer1")?.value || options.get("layer2")?.value);
    return { look: readText(c.look(at)), options, number, showsGame, clears: Boolean(c.clears(at)) };
  });
  examinations.set(settings, { question, answer });
  return answer;
}

/** A colour without its alpha. */
export const solid = (color: string): string => color.slice(0, 7);

/** The name of each palette that paints a layer, with its colours. */
export function palettesOf(settings: Settings, inputs: Inputs): [name: string, colors: readonly string[]][] {
  const { options } = examine(settings, inputs);
  return ["palette", "palette2"].slice(0, options.get("layers")?.value).flatMap((name) => {
    const { applies, colors = [] } = options.get(name) ?? {};
    return applies && colors.length ? [[name, colors]] : [];
  });
}

/** The look with no clear colours. Palettes that were written out only to have some are unset again. */
export function opaque(settings: Settings, inputs: Inputs): Settings {
  const listsOf = (look: Settings): Settings =>
    Object.fromEntries(palettesOf(look, inputs).map(([name, colors]) => [name, colors.map(solid).join("|")]));
  if (palettesOf(settings, inputs).every(([, colors]) => colors.every((color) => color === solid(color))))
    return settings;
  const [lists, bare] = [listsOf(settings), without(settings, "palette", "palette2")];
  try {
    if (JSON.stringify(listsOf(bare)) === JSON.stringify(lists)) return bare;
  } catch (error) {
    // A range of the cycle may be too long for the colours that the look would have by itself.
    if (!isRefusal(error, "misfit")) throw error;
  }
  return { ...settings, ...lists };
}

/** Reads a look in the filter's syntax. */
export function parseLook(look: string, isSource: boolean): Settings {
  return withEffect(isSource, ({ at }) => {
    strictly(() => withText(look, (text) => c.setLook(at, text)));
    return settingsOf(at);
  });
}

/** The look that a throw of the dice makes of this one. The same number gives the same result. */
export function rolled(settings: Settings, inputs: Inputs, number: number, kept: readonly Part[]): Settings {
  return changed(settings, inputs, (at) => c.roll(at, number, bitsOf(kept)));
}

/** The look that comes of picking a preset, a style, a number, a theme or `shuffle`, as ff_bb_pick() describes. */
export function picked(
  settings: Settings,
  inputs: Inputs,
  name: string,
  text: string,
  kept: readonly Part[] = [],
): Settings {
  return changed(settings, inputs, (at) =>
    withText(name, (key) => withText(text, (value) => c.pick(at, key, value, bitsOf(kept)))),
  );
}

/** The same run of looks, begun so that it shows the one of that number at that time. */
export function arriving(settings: Settings, inputs: Inputs, number: number, seconds: number): Settings {
  return changed(settings, inputs, (at) => c.arrive(at, number, seconds));
}

/** The colours of a built-in palette, by its place among the choices of `palette`. */
export function builtInColors(place: number): string[] {
  return JSON.parse(readText(c.paletteBuiltIn(place)));
}

/** The colours of a palette file, which must be among the core's files. */
export function colorsInFile(name: string): string[] {
  return JSON.parse(strictly(() => readText(withText(name, c.paletteInFile))));
}
