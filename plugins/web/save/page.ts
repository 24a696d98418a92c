// The picture alone, for a Browser Source, and a page that holds its own look and files.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { files } from "../core";
import { examined } from "../media/layout";
import { openFile } from "../media/open";
import type { Player } from "../media/player";
import { type Media, type Project, type Size, sourcesOf, type Top } from "../project";

interface Packed {
  name: string;
  type: string;
  base64: string;
}

export interface Saved {
  /** Format 1 has no number, and its pictures are shown as they are. */
  format?: 2;
  look: string;
  shape?: Size;
  pictures: Packed[];
  top?: Omit<Top, "picture"> & { picture: Packed };
  files: Packed[];
}

const MAX_FILE_MIB = 100;
/** The page as it was before any script changed it. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

function pack(file: File): Promise<Packed> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () =>
      resolve({ name: file.name, type: file.type, base64: String(reader.result).replace(/.*,/s, "") });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

function unpack({ base64 }: Packed): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

function fileOf({ file }: Media): File {
  if (!file) throw new Error("A page cannot hold the camera. Use the OBS filter for that.");
  if (file.size > MAX_FILE_MIB << 20)
    throw new Error(`${file.name} is over ${MAX_FILE_MIB} MiB, too large to go inside a page.`);
  return file;
}

function namedBy({ settings }: Project): File[] {
  return [...files].filter(([name]) => name === settings.rom).map(([name, bytes]) => new File([bytes], name));
}

/** About how large the page will be. It throws if a page cannot hold the project. */
export function pageBytes(project: Project): number {
  const held = [...sourcesOf(project).map(fileOf), ...namedBy(project)];
  return held.reduce((sum, { size }) => sum + (size * 4) / 3, pristine.outerHTML.length);
}

export async function pageOf(project: Project): Promise<Blob> {
  const { pictures, top } = project;
  const saved: Saved = {
    format: 2,
    look: examined(project).look,
    shape: project.shape,
    pictures: await Promise.all(pictures.map(fileOf).map(pack)),
    top: top && { ...top, picture: await pack(fileOf(top.picture)) },
    files: await Promise.all(namedBy(project).map(pack)),
  };
  const page = pristine.cloneNode(true) as HTMLElement;
  // No "<" may stay, or a file's name could end the script that holds it.
  page.querySelector("#saved")?.replaceChildren(JSON.stringify(saved).replaceAll("<", "\\u003c"));
  return new Blob(["<!doctype html>", page.outerHTML], { type: "text/html" });
}

export function savedInPage(): Saved | undefined {
  const text = document.getElementById("saved")?.textContent;
  return text ? (JSON.parse(text) as Saved) : undefined;
}

/** Leaves only the picture in the window. The project has the page's files, but not yet its look. */
export async function embed(player: Player, saved?: Saved): Promise<Project> {
  const fillWindow = (): void => {
    const pixels = (length: number): number => Math.min(Math.max(Math.round(length * devicePixelRatio), 1), 4096);
    player.screen = { width: pixels(innerWidth), height: pixels(innerHeight) };
  };
  const open = (packed: Packed): Promise<Media> =>
    openFile(new File([unpack(packed)], packed.name, { type: packed.type }), !saved?.format) as Promise<Media>;
  document.documentElement.className = "embed";
  addEventListener("resize", fillWindow);
  fillWindow();
  player.isMuted = true;
  for (const file of saved?.files ?? []) files.set(file.name, unpack(file));
  return {
    settings: {},
    shape: saved?.shape,
    pictures: await Promise.all((saved?.pictures ?? []).map(open)),
    top: saved?.top && { ...saved.top, picture: await open(saved.top.picture) },
  };
}
