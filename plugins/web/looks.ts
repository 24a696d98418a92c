// What the core says of a look: how its options stand, its text, and what the dice make of it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { c, readText, type Settings, strictly, withText } from "./core";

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

/** A row, and how it stands in one look. */
export interface Option extends OptionRow {
  /** The value in force, be it from the user, a preset or a default. */
  value: number;
  text: string;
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
}

/** What a look works on. */
export interface Inputs {
  isSource: boolean;
  /** For each layer, whether its picture has a palette of its own. */
  isIndexed?: readonly boolean[];
}

/** The parts of a look that the dice can keep, in the order of the bits of the core's enum BBPart. */
export const PARTS = ["picture", "motion", "colours"] as const;
export type Part = (typeof PARTS)[number];

type Call = (...values: number[]) => number;
type Exports = Record<
  `look${"Create" | "Destroy" | "Set" | "Read" | "Check" | "Write" | "Roll" | "Pick" | "NumberAt"}`,
  Call
> &
  Record<`option${"Text" | "State" | "Table"}` | `palette${"BuiltIn" | "InFile"}`, Call>;

const core = (): Exports => c as unknown as Exports;
let table: ReadonlyMap<string, OptionRow> | undefined;
let latest: { settings: Settings; question: string; answer: Examined } | undefined;

export function optionTable(): ReadonlyMap<string, OptionRow> {
  table ??= new Map((JSON.parse(readText(core().optionTable())) as OptionRow[]).map((row) => [row.name, row]));
  return table;
}

function withInstance<T>(isSource: boolean, use: (bb: number) => T): T {
  const bb = core().lookCreate(Number(isSource));
  if (!bb) throw new Error("There is not enough memory for that.");
  try {
    return strictly(() => use(bb));
  } finally {
    core().lookDestroy(bb);
  }
}

function withLook<T>(settings: Settings, { isSource, isIndexed = [] }: Inputs, use: (bb: number) => T): T {
  return withInstance(isSource, (bb) => {
    for (const { id, name } of optionTable().values()) {
      const text = settings[name];
      if (text !== undefined) withText(text, (at) => core().lookSet(bb, id, at));
    }
    core().lookCheck(bb, ...isIndexed.map(Number));
    return use(bb);
  });
}

function optionsOf(bb: number): Option[] {
  return [...optionTable().values()].map((row) => ({
    ...row,
    ...JSON.parse(readText(core().optionState(bb, row.id))),
    text: readText(core().optionText(bb, row.id)),
  }));
}

/** It throws what the core refuses. */
export function examine(settings: Settings, inputs: Inputs): Examined {
  // One change asks the same several times: for the history, the player and the controls.
  const question = JSON.stringify(inputs);
  if (latest?.settings === settings && latest.question === question) return latest.answer;
  const answer = withLook(settings, inputs, (bb) => ({
    look: readText(core().lookWrite(bb)),
    options: new Map(optionsOf(bb).map((option) => [option.name, option])),
  }));
  latest = { settings, question, answer };
  return answer;
}

function settingsOf(bb: number): Settings {
  return Object.fromEntries(optionsOf(bb).flatMap((option) => (option.isGiven ? [[option.name, option.text]] : [])));
}

/** Reads a look in the filter's syntax. It throws what the core refuses. */
export function parseLook(look: string, isSource: boolean): Settings {
  return withInstance(isSource, (bb) => {
    withText(look, (at) => core().lookRead(bb, at));
    return settingsOf(bb);
  });
}

/** The look that a throw of the dice makes of this one. The same number gives the same result. */
export function rolled(settings: Settings, inputs: Inputs, number: number, kept: readonly Part[]): Settings {
  const bits = kept.reduce((sum, part) => sum | (1 << PARTS.indexOf(part)), 0);
  return withLook(settings, inputs, (bb) => {
    core().lookRoll(bb, number, bits);
    return settingsOf(bb);
  });
}

/** The look that comes of picking a preset or a theme. An empty text takes it off. */
export function picked(settings: Settings, inputs: Inputs, name: string, text: string): Settings {
  return withLook(settings, inputs, (bb) => {
    withText(text, (at) => core().lookPick(bb, optionTable().get(name)?.id ?? 0, at));
    return settingsOf(bb);
  });
}

/** The number of the random look that `shuffle` has come to at a time. */
export function lookNumberAt(settings: Settings, inputs: Inputs, seconds: number): number {
  return withLook(settings, inputs, (bb) => core().lookNumberAt(bb, seconds));
}

/** The colours, each as #rrggbb, in the text that the core gives for a palette or a theme. */
export function colorsIn(text: string): string[] {
  const place =
    optionTable()
      .get("palette")
      ?.choices.findIndex(([name]) => name === text) ?? 0;
  return (place > 0 ? readText(core().paletteBuiltIn(place)) : text).match(/#\w{6}/g) ?? [];
}

/** The colours of a palette file, which must be among the core's files. */
export function colorsInFile(name: string): string[] {
  return colorsIn(strictly(() => readText(withText(name, core().paletteInFile))));
}
