// Writes a page that holds its own look and files. embed.ts reads it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { files } from "../core";
import { examined } from "../media/layout";
import { letteringOf, type Media, type Project, sourcesOf } from "../project";
import type { Packed, Saved } from "./embed";

const MAX_FILE_MIB = 100;
/** A browser reads many short texts much faster than one long one. */
const PIECE_BYTES = 3 << 16;
const SLOT = '<script id="saved" type="application/json">';

/** The page as it was before any script changed it. */
const pristine = ((): string => {
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  page.querySelector("#program")?.remove();
  return `<!doctype html>${page.outerHTML}`;
})();

function base64Of(piece: Blob): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(piece);
  });
}

async function elementsOf(file: File, place: number): Promise<Blob> {
  const elements: Blob[] = [];
  for (let at = 0; at < file.size; at += PIECE_BYTES) {
    const base64 = await base64Of(file.slice(at, at + PIECE_BYTES));
    elements.push(new Blob([`<script type="text/plain" data-file="${place}">${base64}</script>`]));
  }
  return new Blob(elements);
}

function fileOf({ file }: Media): File {
  if (!file) throw new Error("A page cannot hold the camera. Use the OBS filter for that.");
  if (file.size > MAX_FILE_MIB << 20)
    throw new Error(`${file.name} is over ${MAX_FILE_MIB} MiB, too large to go inside a page.`);
  return file;
}

const filesOf = (pictures: readonly Media[]): File[] => pictures.filter(({ lettering }) => !lettering).map(fileOf);

function namedBy(project: Project): File[] {
  const names = [project.settings.rom, letteringOf(project)?.font];
  return [...files].filter(([name]) => names.includes(name)).map(([name, bytes]) => new File([bytes], name));
}

/** About how large the page will be. It throws if a page cannot hold the project. */
export function pageBytes(project: Project): number {
  const held = [...filesOf(sourcesOf(project)), ...namedBy(project)];
  return held.reduce((sum, { size }) => sum + (size * 4) / 3, pristine.length);
}

/** What a page will lack of the project. */
export function lackedByPage(project: Project): string[] {
  const frozen = sourcesOf(project).filter(({ kind, coding }) => kind === "animation" && coding === "AVIF");
  return [...(project.song ? ["the song"] : []), ...frozen.map(({ name }) => `the motion of ${name} in OBS`)];
}

export async function pageOf(project: Project): Promise<Blob> {
  const { pictures, top } = project;
  const held: File[] = [];
  const pack = (file: File): Packed => ({ name: file.name, type: file.type, file: held.push(file) - 1 });
  const saved: Saved = {
    format: 3,
    look: examined(project).look,
    shape: project.shape,
    pictures: filesOf(pictures).map(pack),
    top: top && { ...top, picture: pack(fileOf(top.picture)) },
    lettering: letteringOf(project),
    files: namedBy(project).map(pack),
  };
  const [before = "", after = ""] = pristine.split(SLOT);
  // No "<" may stay, or the text or a file's name could end the script that holds it.
  const json = JSON.stringify(saved).replaceAll("<", "\\u003c");
  return new Blob([before, ...(await Promise.all(held.map(elementsOf))), SLOT, json, after], { type: "text/html" });
}
