// What the Save dialog remembers, and saving itself.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { signal } from "@preact/signals";
import type { Player } from "../media/player";
import { textOf } from "../media/size";
import type { Project } from "../project";
import { bytesAsText, type Choices, defaultsOf, FORMATS, type Format, jobOf, nameOf } from "./choices";
import type { Job } from "./job";
import { pageOf } from "./page";
import { download, save } from "./run";

export const isOpen = signal(false);
export const format = signal<Format>("mp4");
/** Under Endless, the file gets the run from the look on screen on, and not that look alone. It is unset until chosen. */
export const savesRun = signal<boolean | undefined>(undefined);
/** The save that is running. */
export const running = signal<{ done: number; cancel: () => void } | undefined>(undefined);
/** How the last save ended. */
export const outcome = signal<{ text: string; isFailure: boolean } | undefined>(undefined);

/** What the user has changed, for each format. It holds for as long as the files and the look's size stay. */
const changes = signal<{ basis: unknown[]; byFormat: Partial<Record<Format, Partial<Choices>>> }>({
  basis: [],
  byFormat: {},
});
let lastFileFormat: Format = "mp4";

/** The command makes the MP4, so the two share their choices. */
const keyOf = (chosen: Format): Format => (chosen === "command" ? "mp4" : chosen);
const basisOf = (project: Project): unknown[] => [
  project.settings.size,
  project.shape && textOf(project.shape),
  project.song,
  ...project.pictures.filter(({ lettering }) => !lettering),
];

function changesFor(project: Project): Partial<Record<Format, Partial<Choices>>> {
  const [{ basis, byFormat }, now] = [changes.value, basisOf(project)];
  return now.length === basis.length && now.every((part, i) => part === basis[i]) ? byFormat : {};
}

export function choicesOf(project: Project, player: Player): Choices {
  const changed = changesFor(project)[keyOf(format.value)];
  return { ...defaultsOf(format.value, project, player.screen, changed?.hasMargin), ...changed };
}

export function change(project: Project, some: Partial<Choices>): void {
  const [byFormat, key] = [changesFor(project), keyOf(format.value)];
  changes.value = { basis: basisOf(project), byFormat: { ...byFormat, [key]: { ...byFormat[key], ...some } } };
  outcome.value = undefined;
}

export function choose(chosen: Format): void {
  format.value = chosen;
  outcome.value = undefined;
  if (chosen !== "command") lastFileFormat = chosen;
}

/** Goes back from the command, which is no file, to the format that was chosen before it. */
export function chooseFile(): void {
  choose(lastFileFormat);
}

/** A PNG's job gets the frame that is on screen. */
export function withShot(job: Job, player: Player): Job {
  return job.format === "png" ? { ...job, shot: player.snapshot(job.framing) } : job;
}

async function saveChosen(project: Project, player: Player, signal: AbortSignal): Promise<string> {
  if (format.value === "page") {
    const page = await pageOf(project);
    download(page, "battlebg-look.html");
    return `Saved battlebg-look.html: ${bytesAsText(page.size)}.`;
  }
  const job = withShot(jobOf(format.value, project, player.screen, choicesOf(project, player)), player);
  const { bytes, frame } = await save(job, nameOf(job), signal, (done) => {
    running.value &&= { ...running.value, done };
  });
  return `Saved the ${FORMATS[job.format].label}: ${textOf(frame)}, ${bytesAsText(bytes)}.`;
}

export async function startSaving(project: Project, player: Player): Promise<void> {
  if (running.value) return;
  const stop = new AbortController();
  outcome.value = undefined;
  running.value = { done: 0, cancel: () => stop.abort() };
  try {
    outcome.value = { text: await saveChosen(project, player, stop.signal), isFailure: false };
  } catch (error) {
    const { name, message } = error as Error;
    outcome.value =
      name === "AbortError" ? { text: "Cancelled.", isFailure: false } : { text: message, isFailure: true };
  } finally {
    running.value = undefined;
  }
}
