// What the controls do to the look. Each throws if it is refused, and then nothing changes.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { computed, signal } from "@preact/signals";
import { foundIn, NoLook } from "../link";
import { examine, opaque, type Part, parseLook, picked, rolled } from "../looks";
import { hasFont } from "../media/lettering";
import { withLettering } from "../media/open";
import { letteringOf, type Project, type Settings, without } from "../project";
import { isRefusal } from "../refusals";
import { startAfresh, tell } from "../ui/messages";
import { withClear, withGroundAsNow } from "./clear";
import { groundOf } from "./colors";
import {
  commit,
  commitNewLook,
  held,
  heldLook,
  inputs,
  isEndless,
  isOpening,
  option,
  project,
  type Refused,
  refused,
  rom,
  settings,
  showsGame,
} from "./state";
import { ownPalettes, paletteOf, recents } from "./stored";

export const MAX_THEME_COLORS = 8;
/** In the choice of styles, this stands for the game's own backgrounds. */
export const GAME_STYLE = "game";
/** The style that draws from every other. */
export const ANY_STYLE = "all";
const DICE_SIDES = 99999;
const ENDLESS_SECONDS = "8";
/** A loop that is too short for Endless is made to hold this many looks. */
const LOOKS_IN_LOOP = 4;

/** Endless comes back at the pace that it had. */
let lastRun: Settings = {};

export const tab = signal<"Looks" | "Colours" | "Text" | "Tune" | "Files" | "Share">("Looks");
/** The parts that the dice and Endless keep. */
export const locks = signal<readonly Part[]>([]);

/** The style of the look on screen, in which the dice roll and a typed number counts. */
export const style = computed(() => {
  const { text, isGiven } = option("style");
  if (showsGame.value) return GAME_STYLE;
  return text !== "any" && (isGiven || option("random").value) ? text : ANY_STYLE;
});

export const throwOfDice = (): number => 1 + Math.floor(Math.random() * DICE_SIDES);

/** An empty text hands the option back to the preset or its default. */
export function change(name: string, text: string, gesture?: string): void {
  // A ROM that was there for the motion must not stay on, and turn a random look into one of the game's.
  const rest = without(settings.value, name, name.startsWith("motion") ? "rom" : name);
  commit({ settings: text.trim() ? { ...rest, [name]: text } : rest }, gesture);
}

/** An empty text takes the theme off. */
export function setTheme(theme: string, gesture?: string): void {
  const themed = picked(opaque(settings.value, inputs.value), inputs.value, "theme", theme);
  commit({ settings: withGroundAsNow(themed) }, gesture);
}

/** With no colour named it means the ground. Once nothing is clear, the looks of Endless get their own colours back. */
export function setClear(clears: boolean, color?: string): void {
  const next = withClear(settings.value, clears, color ? () => [color] : groundOf);
  const isFreed = isEndless.value && !locks.value.includes("colours") && opaque(next, inputs.value) === next;
  commit({ settings: isFreed ? withOwnPalettes(without(next, "palette", "palette2")) : next });
}

/** Shows another look from its start. The one that it replaces joins the recent ones. */
export function replaceLook(next: Settings, rest: Partial<Project> = {}): void {
  const seen = heldLook.value;
  commitNewLook({ ...rest, settings: next });
  // One that is there keeps its place, so that the shelf holds still while it is browsed.
  if (heldLook.value !== seen && !isOpening && !recents.has(seen)) recents.add(seen);
}

/** The core keeps palette_file in a new look, but the page gives it a file's colours as a list. */
function withOwnPalettes(next: Settings): Settings {
  const own = ownPalettes.items.value.map((item) => paletteOf(item).list);
  const kept = Object.entries(settings.value).filter(([name, text]) => /^palette2?$/.test(name) && own.includes(text));
  return { ...next, ...Object.fromEntries(kept) };
}

/** A look that is chosen whole, with the options that outlast a look. */
export function freshLook(chosen: Settings): Settings {
  const lasting = without(picked(settings.value, inputs.value, "preset", ""), "shuffle_fade");
  return withOwnPalettes({ ...lasting, ...chosen });
}

export function startOver(chosen: Settings): void {
  replaceLook(freshLook(chosen));
}

/** The core takes a number with no style for a wallpaper, but rolls on from it in any style. */
export function withStyleSaid(from: Settings): Settings {
  return style.value === "wallpaper" ? { ...from, style: style.value } : from;
}

/** Beside a ROM, the core's next number would be one of the game's backgrounds. */
function withoutGame(from: Settings): Settings {
  return without(from, "rom", "layer1", "layer2", "motion", "motion2");
}

/** The look from which a throw comes out in a style. */
function inStyle(name: string, kept: readonly Part[]): Settings {
  const now = settings.value;
  if (name === GAME_STYLE)
    return showsGame.value ? now : { ...without(withoutGame(now), "style"), rom: rom.value ?? "" };
  const from = kept.length ? now : withoutGame(now);
  return name === style.value ? withStyleSaid(from) : picked(from, inputs.value, "style", name, kept);
}

function thrown(name: string): Settings {
  // The game's backgrounds and the page's own looks have no parts in common.
  const kept = (name === GAME_STYLE) === showsGame.value ? locks.value : [];
  return withOwnPalettes(rolled(inStyle(name, kept), inputs.value, throwOfDice(), kept));
}

export function roll(name = style.value): void {
  replaceLook(withGroundAsNow(thrown(name)));
}

/** No other look would come in a loop that has no room for two. With a song, a loop must not stretch them. */
function withRoomForLooks(next: Settings): Settings {
  const { options } = examine(next, inputs.value);
  const [loop = 0, each = 0] = ["loop", "shuffle"].map((name) => options.get(name)?.value);
  if (!loop || !each) return next;
  if (loop < 2 * each) return { ...next, loop: String(LOOKS_IN_LOOP * each) };
  return project.value.song ? { ...next, loop: String(Math.round(loop / each) * each) } : next;
}

function tellOfLoop(wanted = ""): void {
  const [loop = 0, each = 1] = ["loop", "shuffle"].map((name) => option(name).value);
  if (loop && settings.value.loop !== wanted)
    tell(`The loop lasts ${Number(loop.toFixed(2))} s, so that Endless has room for ${Math.round(loop / each)} looks.`);
}

/** An empty text ends the loop. */
export function setLoop(seconds: string): void {
  if (!seconds) change("loop", "");
  else commit({ settings: withRoomForLooks({ ...settings.value, loop: seconds }) });
  tellOfLoop(seconds);
}

export function setLookSeconds(seconds: string): void {
  const { loop } = settings.value;
  commit({ settings: withRoomForLooks({ ...settings.value, shuffle: seconds.trim() || ENDLESS_SECONDS }) });
  tellOfLoop(loop);
}

/** A run of looks from one that stays. They keep its locked parts. */
function runFrom(first: Settings): Settings {
  const { shuffle = ENDLESS_SECONDS, shuffle_fade } = isEndless.value ? settings.value : lastRun;
  const run = withOwnPalettes(picked(first, inputs.value, "shuffle", shuffle, locks.value));
  return withGroundAsNow({ ...run, ...(shuffle_fade && { shuffle_fade }) });
}

export function toggleEndless(): void {
  const now = settings.value;
  if (isEndless.value) lastRun = now;
  if (isEndless.value) commit({ settings: held.value.settings });
  // A look with no number has no next one, so the dice give it one.
  else replaceLook(withRoomForLooks(runFrom(option("random").value ? now : thrown(style.value))));
  tellOfLoop(now.loop);
}

export function setLocks(parts: readonly Part[]): void {
  locks.value = parts;
  if (isEndless.value) commit({ settings: runFrom(held.value.settings) });
}

/** A number brings its whole look. */
export function showNumber(text: string): void {
  if (!text.trim()) return;
  const now = held.value.settings;
  const from = showsGame.value ? now : { ...withoutGame(now), style: style.value };
  const next = withOwnPalettes(picked(from, inputs.value, "random", text));
  replaceLook(isEndless.value ? runFrom(next) : next);
}

/** Picking the choice that is in force takes it off. */
export function pickPreset(preset: string): void {
  startOver(settings.value.preset === preset ? {} : { preset });
}

export function pickPattern(pattern: string): void {
  if (!option("pattern").applies) startOver({ pattern });
  else change("pattern", settings.value.pattern === pattern ? "" : pattern);
}

/** A look that is smooth by its preset has to be told not to be. */
export function setSmooth(isSmooth: boolean): void {
  const plain = without(held.value.settings, "interp");
  const isSmoothAnyway = examine(plain, inputs.value).options.get("interp")?.text === "linear";
  change("interp", isSmooth ? "linear" : isSmoothAnyway ? "nearest" : "");
}

function settingsIn(look: string, isSource: boolean): Settings {
  try {
    return parseLook(look, isSource);
  } catch (error) {
    if (look.includes("=") || isRefusal(error, "no value")) throw error;
    throw new NoLook("That is no look, link or command. A look reads like preset=reef:tempo=0.5.");
  }
}

/** Takes a look, a link or a command. One that is refused waits under Share to be corrected. */
export function useText(given: Refused): void {
  const { text, from } = given;
  try {
    const { look, frame = given.frame, lettering = given.lettering } = foundIn(text);
    const now = project.value;
    // A pasted look goes under the text that is there, but an address says all.
    const isKept = lettering ? JSON.stringify(lettering) === JSON.stringify(letteringOf(now)) : from !== "address";
    const parts = isKept ? { pictures: now.pictures } : withLettering(now, lettering);
    replaceLook(settingsIn(look, !parts.pictures.length), { ...frame, ...parts });
    if (lettering && !hasFont(lettering.font))
      tell(`A link holds no files. Open the font ${lettering.font} under Text.`);
  } catch (error) {
    if (from === "address" || !(error instanceof NoLook)) {
      refused.value = given;
      tab.value = "Share";
    }
    throw error;
  }
}

/** Goes back to the look on screen, from any text that was refused and the message about it. */
export function dropRefused(): void {
  refused.value = undefined;
  startAfresh();
}
