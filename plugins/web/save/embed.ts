// The picture alone, for a Browser Source, with the look and files that a saved page holds.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { files } from "../core";
import { loadFont } from "../media/lettering";
import { openFile, openText } from "../media/open";
import type { Player } from "../media/player";
import type { Lettering, Media, Project, Size, Top } from "../project";

/** A file in a page. Formats 1 and 2 hold its base64 here, and format 3 in the elements that have its `data-file`. */
export interface Packed {
  name: string;
  type: string;
  base64?: string;
  file?: number;
}

export interface Saved {
  /** Format 1 has no number, and its pictures are shown as they are. */
  format?: 2 | 3;
  look: string;
  shape?: Size;
  pictures: Packed[];
  top?: Omit<Top, "picture"> & { picture: Packed };
  /** If it waves it comes before the pictures. */
  lettering?: Lettering;
  files: Packed[];
}

function decoded(base64: string): Blob {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return new Blob([bytes]);
}

/** Each piece is let go of once it is a Blob, so that a large file is never in memory twice. */
function unpack({ name, type, base64, file }: Packed): File {
  const pieces = Array.from(document.querySelectorAll(`script[data-file="${file}"]`), (element) => {
    const piece = decoded(element.textContent ?? "");
    element.replaceChildren();
    return piece;
  });
  return new File(base64 ? [decoded(base64)] : pieces, name, { type });
}

export function savedInPage(): Saved | undefined {
  const text = document.getElementById("saved")?.textContent;
  return text ? (JSON.parse(text) as Saved) : undefined;
}

/** Leaves only the picture in the window. The project has the page's files, but not yet its look or text. */
export async function embed(player: Player, saved?: Saved): Promise<Project> {
  const fillWindow = (): void => {
    const pixels = (length: number): number => Math.min(Math.max(Math.round(length * devicePixelRatio), 1), 4096);
    player.screen = { width: pixels(innerWidth), height: pixels(innerHeight) };
  };
  const open = (packed: Packed): Promise<Media> => openFile(unpack(packed), !saved?.format) as Promise<Media>;
  document.documentElement.className = "embed";
  addEventListener("resize", fillWindow);
  fillWindow();
  player.isAlone = player.isMuted = true;
  for (const file of saved?.files ?? []) files.set(file.name, new Uint8Array(await unpack(file).arrayBuffer()));
  await loadFont(files.get(saved?.lettering?.font ?? ""));
  const pictures = await Promise.all((saved?.pictures ?? []).map(open));
  return {
    settings: {},
    shape: saved?.shape,
    countsOnePicture: (saved?.format ?? 1) < 3,
    pictures: saved?.lettering?.waves ? [openText(saved.lettering), ...pictures] : pictures,
    top: saved?.top && { ...saved.top, picture: await open(saved.top.picture) },
  };
}
