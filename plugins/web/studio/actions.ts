// What the controls do to the look. Each throws if it is refused, and then nothing changes.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { computed, signal } from "@preact/signals";
import { Effect } from "../core";
import { lookIn } from "../link";
import { examine, type Part, parseLook, picked, rolled } from "../looks";
import type { Project, Settings } from "../project";
import { isRefusal } from "../refusals";
import { clock, seek } from "./clock";
import { commit, inputs, isOpening, look, option, pictures, refused, rom, settings, without } from "./state";
import { ownPalettes, paletteOf, recents } from "./stored";

export const MAX_THEME_COLORS = 8;
/** In the choice of styles, this stands for the game's own backgrounds. */
export const GAME_STYLE = "game";
const DICE_SIDES = 99999;
const ENDLESS_SECONDS = "8";

export const tab = signal<"Looks" | "Colours" | "Tune" | "Files" | "Share">("Looks");
/** The parts that the dice keep. */
export const locks = signal<readonly Part[]>([]);

/** The number of the random look on screen, which goes up in the endless mode. */
export const lookNumber = computed(() =>
  option("shuffle").value ? numberAt(clock.time.value) : option("random").value,
);
/** What is on screen now, as a look that stays. */
export const heldSettings = computed(() =>
  option("shuffle").value
    ? { ...without(settings.value, "shuffle"), random: String(lookNumber.value) }
    : settings.value,
);
export const heldLook = computed(() =>
  option("shuffle").value ? examine(heldSettings.value, inputs.value).look : look.value,
);

function numberAt(seconds: number): number {
  const effect = new Effect(inputs.value.isSource);
  effect.apply(settings.value, inputs.value);
  const number = effect.seek(seconds);
  effect.close();
  return number;
}

export const throwOfDice = (): number => 1 + Math.floor(Math.random() * DICE_SIDES);

/** An empty text hands the option back to the preset or its default. */
export function change(name: string, text: string, gesture?: string): void {
  // A ROM that was there for the motion must not stay on, and turn a random look into one of the game's.
  const rest = without(settings.value, name, name.startsWith("motion") ? "rom" : name);
  commit({ settings: text.trim() ? { ...rest, [name]: text } : rest }, gesture);
}

/** A layer's own palette would win over the theme, so it goes. An empty text takes the theme off. */
export function setTheme(theme: string, gesture?: string): void {
  commit({ settings: picked(settings.value, inputs.value, "theme", theme) }, gesture);
}

/** Shows another look from its start. The one that it replaces joins the recent ones. */
export function replaceLook(next: Settings, files: Partial<Project> = {}): void {
  const [old, seen] = [look.value, heldLook.value];
  commit({ ...files, settings: next });
  if (look.value === old || isOpening) return;
  // One that is there keeps its place, so that the shelf holds still while it is browsed.
  if (!recents.has(seen)) recents.add(seen);
  // A clip or a song plays on, so that looks can be compared on it.
  if (!clock.length.value) seek(0);
}

/** A new look keeps a second picture's layer, and a palette from a file as the core keeps palette_file. */
function withOwnFiles(next: Settings, shown = pictures.value): Settings {
  const own = ownPalettes.items.value.map((item) => paletteOf(item).list);
  const kept = Object.entries(settings.value).filter(([name, text]) => /^palette2?$/.test(name) && own.includes(text));
  return { ...next, ...Object.fromEntries(kept), ...(shown.length > 1 && { layers: "2" }) };
}

/** A look that is chosen whole, with the options that outlast a look. */
export function freshLook(chosen: Settings, shown = pictures.value): Settings {
  return withOwnFiles({ ...picked(settings.value, inputs.value, "preset", ""), ...chosen }, shown);
}

export function startOver(chosen: Settings): void {
  replaceLook(freshLook(chosen));
}

export function roll(from = settings.value): void {
  replaceLook(withOwnFiles(rolled(from, inputs.value, throwOfDice(), locks.value)));
}

export function rollStyle(style: string): void {
  const rest = without(settings.value, "style", "rom", "layer1", "layer2");
  roll(style === GAME_STYLE ? { ...rest, rom: rom.value ?? "" } : { ...rest, style });
}

/** A number brings its whole look, in the present style. */
export function showNumber(text: string): void {
  const { style, shuffle } = settings.value;
  if (text.trim()) startOver({ random: text, ...(style && { style }), ...(shuffle && { shuffle }) });
  else change("random", "");
}

export function toggleEndless(): void {
  const now = settings.value;
  if (option("shuffle").value) commit({ settings: heldSettings.value });
  // A preset, or a background of the game, would win over every look that comes.
  else if (option("preset").value || now.layer1 || !now.random) roll({ ...now, shuffle: ENDLESS_SECONDS });
  else replaceLook({ ...now, shuffle: ENDLESS_SECONDS });
}

/** Picking the choice that is in force takes it off. */
export function pickPreset(preset: string): void {
  startOver(settings.value.preset === preset ? {} : { preset });
}

export function pickPattern(pattern: string): void {
  if (!option("pattern").applies) startOver({ pattern });
  else change("pattern", settings.value.pattern === pattern ? "" : pattern);
}

function read(text: string): Settings {
  const found = lookIn(text);
  try {
    return parseLook(found, inputs.value.isSource);
  } catch (error) {
    // The core takes a word with no name for the type of wave, which is rarely what was meant.
    if (found.includes("=") || !isRefusal(error, "no name")) throw error;
    throw new Error("That is no look, link or command. A look reads like preset=reef:tempo=0.5.");
  }
}

/** Takes a look, a link or a command. One that is refused waits under Share to be corrected. */
export function useText(text: string, isAddress = false): void {
  try {
    replaceLook(read(text));
  } catch (error) {
    refused.value = { text, isAddress };
    tab.value = "Share";
    throw error;
  }
}
