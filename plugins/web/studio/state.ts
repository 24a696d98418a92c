// The one state and its history. The picture, the address and every control follow from it.
//
// Every project here begins with the look on screen. Under Endless only the player has another: the same run, begun
// earlier by as many looks as its clock has passed.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { batch, computed, signal } from "@preact/signals";
import { FIRST_LOOK, type Found, SHAPES } from "../link";
import { arriving, examine, type Option, picked } from "../looks";
import { examined } from "../media/layout";
import {
  type Inputs,
  inputsOf,
  type Media,
  type Project,
  type Settings,
  type Song,
  sourcesOf,
  without,
} from "../project";
import { isRefusal, NEEDS_ROM } from "../refusals";
import { closeMessage, startAfresh } from "../ui/messages";
import { clock, player, readClock } from "./clock";

interface Timeline {
  past: readonly Project[];
  now: Project;
  future: readonly Project[];
}

const UNDO_STEPS = 200;
/** Undo holds on to this many files that are no longer in use, since each takes memory. */
const UNDO_FILES = 4;

const timeline = signal<Timeline>({ past: [], now: { settings: FIRST_LOOK, pictures: [] }, future: [] });
/** While the page opens, the look in its address is the first step and no change. */
export let isOpening = true;
/** The name of the gesture that made the last change, while it goes on. */
export let lastGesture: string | undefined;

/** The look on screen with its files, and under Endless the run from it on. */
export const project = computed((): Project => {
  const { now } = timeline.value;
  const number = clock.lookNumber.value;
  return number === examined(now).number ? now : { ...now, settings: arriving(now.settings, inputsOf(now), number, 0) };
});
export const settings = computed(() => project.value.settings);
export const pictures = computed(() => project.value.pictures);
export const inputs = computed(() => inputsOf({ pictures: pictures.value }));
export const look = computed(() => examined(project.value).look);
export const isEndless = computed(() => Boolean(examined(project.value).options.get("shuffle")?.value));

/** The same as a look that stays. */
export const held = computed(
  (): Project =>
    isEndless.value ? { ...project.value, settings: hold(without(settings.value, "shuffle_fade")) } : project.value,
);
export const heldLook = computed(() => examined(held.value).look);
export const showsGame = computed(() => examined(held.value).showsGame);
/** How each option stands in the look on screen. Those of Endless itself come from the run. */
export const options = computed((): ReadonlyMap<string, Option> => {
  const ofRun = [...examined(project.value).options].filter(([name]) => name.startsWith("shuffle"));
  return new Map([...examined(held.value).options, ...ofRun]);
});

export const shapeName = computed(() => [...SHAPES].find(([, size]) => size === project.value.shape)?.[0]);
export const canUndo = computed(() => timeline.value.past.length > 0);
export const canRedo = computed(() => timeline.value.future.length > 0);

/** The name of the ROM that the user has opened. A look names it only while it uses it. */
export const rom = signal<string | undefined>(undefined);

/** A look that could not be used. It stays to be corrected, until something else changes. */
export interface Refused extends Pick<Found, "frame" | "lettering"> {
  text: string;
  /** If that is the address, the frame and the lettering are its own. */
  from: "address" | "paste" | "field";
}
export const refused = signal<Refused | undefined>(undefined);

export function option(name: string): Option {
  return options.value.get(name) as Option;
}

function hold(run: Settings): Settings {
  try {
    return picked(run, inputs.value, "shuffle", "0");
  } catch (error) {
    // A run takes a range that is too long for some of its palettes, but a look that stays does not.
    if (!isRefusal(error, "misfit")) throw error;
    return picked(without(run, "cycle_range", "cycle_range2"), inputs.value, "shuffle", "0");
  }
}

/** The settings with the open ROM if they use one, and otherwise with none. */
export function withRomAsNeeded(given: Settings, inputs: Inputs): Settings {
  const rest = given.rom ? without(given, "rom") : given;
  try {
    // Beside a ROM, the number of a background is one of the game's.
    const { number } = examine(rest, inputs);
    if (!(number && given.rom && inputs.isSource)) return rest;
  } catch (error) {
    if (!isRefusal(error, "needs ROM")) throw error;
  }
  if (!rom.value) throw new Error(NEEDS_ROM);
  return { ...rest, rom: rom.value };
}

/** Text is no file: it takes no memory to speak of, and needs no closing. */
function filesOf(...projects: readonly Project[]): Set<Media | Song> {
  const all = projects.flatMap((each) => [...sourcesOf(each).filter(({ lettering }) => !lettering), each.song ?? []]);
  return new Set(all.flat());
}

/** Has the player show a project's first look now. It throws if the look is refused. */
function show(now: Project, restarts: boolean): void {
  const { number } = examined(now);
  player.show(now);
  // A clip or a song plays on, so that looks can be compared on it.
  if (restarts && !player.length) player.seek(0);
  if (player.lookNumber !== number)
    player.show({ ...now, settings: arriving(now.settings, inputsOf(now), number, player.lookTime) });
}

/** Shows the timeline's present, and closes the files that Undo can no longer bring back. */
function enter({ past, now, future }: Timeline, restarts = false): void {
  show(now, restarts);

  // A camera must go off as soon as it is out of sight.
  const inUse = filesOf(now);
  const spare = [...filesOf(...future, ...[...past].reverse())].filter((file) => !inUse.has(file));
  const kept = new Set([...inUse, ...spare.filter((file) => file.kind !== "camera").slice(0, UNDO_FILES)]);
  const isWhole = (step: Project): boolean => [...filesOf(step)].every((file) => kept.has(file));
  const next = { past: past.filter(isWhole).slice(-UNDO_STEPS), now, future: future.filter(isWhole) };

  const old = timeline.value;
  const left = filesOf(...next.past, now, ...next.future);
  for (const file of filesOf(...old.past, old.now, ...old.future)) if (!left.has(file)) file.close();
  batch(() => {
    timeline.value = next;
    readClock();
    refused.value = undefined;
    closeMessage();
  });
}

/** The result is whether anything has changed. */
function step(change: Partial<Project>, { goesOn, restarts }: { goesOn: boolean; restarts: boolean }): boolean {
  const [{ past, future }, now] = [timeline.value, project.value];
  const next = { ...now, ...change };
  next.settings = withRomAsNeeded(next.settings, inputsOf(next));
  // A shape would hide a size that is given after it.
  if (next.settings.size !== now.settings.size && !change.shape) next.shape = undefined;
  const isSame =
    examined(next).look === look.value &&
    (["pictures", "top", "caption", "song", "shape"] as const).every((part) => next[part] === now[part]);

  if (isSame) enter({ past, now, future });
  else enter({ past: goesOn || isOpening ? past : [...past, now], now: next, future: [] }, restarts);
  return !isSame;
}

/**
 * Makes a change as one step of the history. If it is refused, it throws and nothing changes.
 * Changes in a row that name the same gesture, such as the moves of a slider, are one step.
 */
export function commit(change: Partial<Project>, gesture?: string): void {
  const goesOn = gesture !== undefined && gesture === lastGesture;
  if (step(change, { goesOn, restarts: false })) lastGesture = gesture;
}

/** The same for another look, which is shown from its start. */
export function commitNewLook(change: Partial<Project>): void {
  step(change, { goesOn: false, restarts: true });
  endGesture();
  startAfresh();
}

export function endGesture(): void {
  lastGesture = undefined;
}

export function undo(): void {
  const { past, future } = timeline.value;
  const before = past.at(-1);
  if (before) enter({ past: past.slice(0, -1), now: before, future: [project.value, ...future] });
  endGesture();
  startAfresh();
}

export function redo(): void {
  const { past, future } = timeline.value;
  if (future[0]) enter({ past: [...past, project.value], now: future[0], future: future.slice(1) });
  endGesture();
  startAfresh();
}

export function endOpening(): void {
  isOpening = false;
}
