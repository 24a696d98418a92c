// The one state and its history. The picture, the address and every control follow from it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { batch, computed, signal } from "@preact/signals";
import { FIRST_LOOK, hashOf } from "../link";
import { examine, type Option } from "../looks";
import { Player } from "../media/player";
import type { Media, Project, Settings, Size, Song } from "../project";
import { type Inputs, inputsOf as inputsOfProject } from "../project";
import { message } from "./messages";

interface Timeline {
  past: readonly Project[];
  now: Project;
  future: readonly Project[];
}

const UNDO_STEPS = 200;
/** Undo holds on to this many files that are no longer in use, since each takes memory. */
const UNDO_FILES = 4;
const GAME_NUMBERS = ["layer1", "layer2", "motion", "motion2"];

export const SHAPES = new Map<string, Size>([
  ["16:9", { width: 1280, height: 720 }],
  ["9:16", { width: 720, height: 1280 }],
  ["1:1", { width: 720, height: 720 }],
  ["4:3", { width: 960, height: 720 }],
]);
export const canvas = document.getElementById("screen") as HTMLCanvasElement;
export const player = new Player(canvas);

const timeline = signal<Timeline>({ past: [], now: { settings: FIRST_LOOK, pictures: [] }, future: [] });
/** While the page opens, the look in its address is the first step and no change. */
export let isOpening = true;
let lastGesture: string | undefined;

export const project = computed(() => timeline.value.now);
export const settings = computed(() => project.value.settings);
export const pictures = computed(() => project.value.pictures);
export const shapeName = computed(() => [...SHAPES].find(([, size]) => size === project.value.shape)?.[0]);
export const inputs = computed(() => inputsOf(pictures.value));
export const canUndo = computed(() => timeline.value.past.length > 0);
export const canRedo = computed(() => timeline.value.future.length > 0);
const examined = computed(() => examine(settings.value, inputs.value));
export const look = computed(() => examined.value.look);
export const link = computed(
  () =>
    `${location.href.replace(/[?#].*/s, "")}${shapeName.value ? `?shape=${shapeName.value}` : ""}${hashOf(look.value)}`,
);
export const options = computed(() => examined.value.options);
export const showsGame = computed(() => examined.value.showsGame);

/** The name of the ROM that the user has opened. A look names it only while it uses it. */
export const rom = signal<string | undefined>(undefined);
/** A look that could not be used. It stays to be corrected, until something else changes. */
export const refused = signal<{ text: string; isAddress: boolean } | undefined>(undefined);

export function option(name: string): Option {
  return options.value.get(name) as Option;
}

export function inputsOf(shown: readonly Media[]): Inputs {
  return inputsOfProject({ pictures: shown });
}

export function without(from: Settings, ...names: string[]): Settings {
  return Object.fromEntries(Object.entries(from).filter(([name]) => !names.includes(name)));
}

/** The settings with the open ROM if they use one, and otherwise with none. */
export function withRomAsNeeded(given: Settings, isSource: boolean): Settings {
  const rollsGame = isSource && given.rom && (given.random ?? given.shuffle) && !given.style && !given.preset;
  if (!rollsGame && !GAME_NUMBERS.some((name) => Number(given[name]) > 0)) return without(given, "rom");
  if (!rom.value) throw new Error("That comes from the game, so it needs your EarthBound ROM. Open it under Files.");
  return { ...given, rom: rom.value };
}

function filesOf(...projects: readonly Project[]): Set<Media | Song> {
  return new Set(projects.flatMap(({ pictures, top, song }) => [...pictures, top?.picture ?? [], song ?? []].flat()));
}

/** Shows the timeline's present, and closes the files that Undo can no longer bring back. */
function enter({ past, now, future }: Timeline): void {
  player.show(now);

  // A camera must go off as soon as it is out of sight.
  const inUse = filesOf(now);
  const spare = [...filesOf(...future, ...[...past].reverse())].filter((file) => !inUse.has(file));
  const held = new Set([...inUse, ...spare.filter((file) => file.kind !== "camera").slice(0, UNDO_FILES)]);
  const isWhole = (step: Project): boolean => [...filesOf(step)].every((file) => held.has(file));
  const next = { past: past.filter(isWhole).slice(-UNDO_STEPS), now, future: future.filter(isWhole) };

  const old = timeline.value;
  const left = filesOf(...next.past, now, ...next.future);
  for (const file of filesOf(...old.past, old.now, ...old.future)) if (!left.has(file)) file.close();
  batch(() => {
    timeline.value = next;
    refused.value = message.value = undefined;
  });
}

/**
 * Makes a change as one step of the history. If it is refused, it throws and nothing changes.
 * Changes in a row that name the same gesture, such as the moves of a slider, are one step.
 */
export function commit(change: Partial<Project>, gesture?: string): void {
  const { past, now, future } = timeline.value;
  const next = { ...now, ...change };
  next.settings = withRomAsNeeded(next.settings, !next.pictures.length);
  // A shape would hide a size that is given after it.
  if (next.settings.size !== now.settings.size) next.shape = undefined;
  const isSame =
    examine(next.settings, inputsOf(next.pictures)).look === look.value &&
    (["pictures", "top", "song", "shape"] as const).every((part) => next[part] === now[part]);
  const goesOn = isOpening || (gesture !== undefined && gesture === lastGesture);

  enter(isSame ? { past, now, future } : { past: goesOn ? past : [...past, now], now: next, future: [] });
  if (!isSame) lastGesture = gesture;
}

export function endGesture(): void {
  lastGesture = undefined;
}

export function undo(): void {
  const { past, now, future } = timeline.value;
  const before = past.at(-1);
  if (before) enter({ past: past.slice(0, -1), now: before, future: [now, ...future] });
}

export function redo(): void {
  const { past, now, future } = timeline.value;
  if (future[0]) enter({ past: [...past, now], now: future[0], future: future.slice(1) });
}

export function endOpening(): void {
  isOpening = false;
}
