// The picture alone, for a Browser Source, and a page that holds its own look and files.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { lookOf } from "./command";
import { files } from "./core";
import { byId } from "./dom";
import { Media } from "./media";
import type { Player } from "./player";

interface Packed {
  name: string;
  type: string;
  base64: string;
}

interface Saved {
  look: string;
  pictures: Packed[];
  files: Packed[];
}

const MAX_SAVED_MIB = 100;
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

export async function pageOf(player: Player): Promise<Blob> {
  const look = lookOf(player);
  const pictures = player.pictures.map(({ file }) => {
    if (!file) throw new Error("A page cannot hold the camera. Use the OBS filter for that.");
    if (file.size > MAX_SAVED_MIB << 20)
      throw new Error(`${file.name} is over ${MAX_SAVED_MIB} MiB, too large to go inside a page.`);
    return file;
  });
  const named = [...files].filter(([name]) => /(^|:)rom=/.test(look) && name === player.settings.rom);
  const saved: Saved = {
    look,
    pictures: await Promise.all(pictures.map(pack)),
    files: await Promise.all(named.map(([name, bytes]) => pack(new File([bytes], name)))),
  };
  const page = pristine.cloneNode(true) as HTMLElement;
  // No "<" may stay, or a file's name could end the script that holds it.
  page.querySelector("#saved")?.replaceChildren(JSON.stringify(saved).replaceAll("<", "\\u003c"));
  return new Blob(["<!doctype html>", page.outerHTML], { type: "text/html" });
}

export function savedInPage(): Saved | undefined {
  const text = byId("saved", HTMLScriptElement).textContent;
  return text ? (JSON.parse(text) as Saved) : undefined;
}

export async function embed(player: Player, saved?: Saved): Promise<void> {
  const fillWindow = (): void => {
    const pixels = (length: number): number => Math.min(Math.max(Math.round(length * devicePixelRatio), 1), 4096);
    player.screen = { width: pixels(innerWidth), height: pixels(innerHeight) };
    player.redraw();
  };
  document.documentElement.className = "embed";
  addEventListener("resize", fillWindow);
  fillWindow();
  player.onChange = () => player.canvas.classList.toggle("sized", "size" in player.settings);
  for (const file of saved?.files ?? []) files.set(file.name, unpack(file));
  player.show(
    await Promise.all((saved?.pictures ?? []).map((p) => Media.open(new File([unpack(p)], p.name, { type: p.type })))),
  );
}
