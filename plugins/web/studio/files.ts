// Files that are picked, dropped or pasted, and what each becomes in the project.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { files } from "../core";
import { colorsInFile, examine } from "../looks";
import { PLAIN_LETTERING } from "../media/lettering";
import { openCamera, openFile, openSound, withLettering } from "../media/open";
import { inputsOf, type Lettering, letteringOf, type Media, type Project, type Song } from "../project";
import { tell } from "../ui/messages";
import { GAME_STYLE, MAX_THEME_COLORS, roll, setTheme, useText } from "./actions";
import { player } from "./clock";
import { fewOf } from "./colors";
import { colorsOf, showPictures } from "./pictures";
import { commit, pictures, project, refused, rom, settings } from "./state";
import { ownPalettes } from "./stored";
import { BELOW_LOGO, useFont } from "./text";

/** A file that holds only sound becomes the song in any role that takes a picture. */
export const ROLES = ["picture", "second", "top", "song", "colours", "font", "rom"] as const;
export type Role = (typeof ROLES)[number];

const MAX_FILE_MIB = 16;
const PALETTE_NAME = /\.(gpl|pal|hex|txt)$/i;

export function roleOf({ name }: File): Role {
  if (/\.(ttf|ttc|otf|woff2?)$/i.test(name)) return "font";
  return /\.(sfc|smc|dat)$/i.test(name) ? "rom" : PALETTE_NAME.test(name) ? "colours" : "picture";
}

export function pick(role: Role): void {
  document.getElementById(`file-${role}`)?.click();
}

/** Text that a new picture would replace or lie under makes way for it. */
function textMovedFor(role: Role): Partial<Project> {
  const lettering = letteringOf(project.value);
  const moved = (change: Partial<Lettering>): Partial<Project> =>
    lettering ? { caption: withLettering(project.value, { ...lettering, ...change }).caption } : {};
  if (role !== "top") return lettering?.waves ? moved({ waves: false }) : {};
  return !project.value.top && project.value.caption?.y === PLAIN_LETTERING.y ? moved({ y: BELOW_LOGO }) : {};
}

/** Hands an opened file to the project, or closes it if the project refuses. */
function place(opened: Media | Song, role: Role): void {
  const [first, second] = pictures.value;
  try {
    if (opened.kind === "song") commit({ song: opened });
    else if (role === "top")
      commit({ ...textMovedFor(role), top: { scale: 0.5, x: 0.5, y: 0.5, ...project.value.top, picture: opened } });
    else if (role === "second" && first) showPictures([first, opened]);
    else showPictures(second ? [opened, second] : [opened], textMovedFor(role));
  } catch (error) {
    opened.close();
    throw error;
  }
  if (opened.note) tell(opened.note);
}

export async function useCamera(): Promise<void> {
  place(await openCamera(), "picture");
}

/** Lets the core read a file by its name. It can go on doing so only if the file is kept. */
async function lend<T>(file: File, read: () => T, { keeps }: { keeps: boolean }): Promise<T> {
  if (file.size > MAX_FILE_MIB << 20) throw new Error(`${file.name} is over ${MAX_FILE_MIB} MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  let lasting = files.get(file.name);
  files.set(file.name, bytes);
  try {
    const result = read();
    if (keeps) lasting = bytes;
    return result;
  } finally {
    if (lasting) files.set(file.name, lasting);
    else files.delete(file.name);
  }
}

async function useRom(file: File): Promise<void> {
  await lend(file, () => examine({ rom: file.name, layer1: "1" }, inputsOf({ pictures: [] })), { keeps: true });
  rom.value = file.name;
  // The player may hold an older file of the same name, which it lets go of here.
  player.show({ ...project.value, settings: {} });
  player.show(project.value);

  const waiting = refused.value;
  if (waiting && /layer[12]=|motion2?=|rom=/.test(waiting.text)) useText(waiting);
  else if (pictures.value.length) commit({ settings: { ...settings.value, motion: "1" } });
  else roll(GAME_STYLE);
}

/** Makes a theme of a palette, and says so if that leaves colours out. */
export function themeFrom(name: string, colors: readonly string[]): void {
  const theme = fewOf(colors, MAX_THEME_COLORS);
  setTheme(theme.join("|"));
  if (theme.length < colors.length)
    tell(
      `The look has ${theme.length} of the ${colors.length} colours of ${name}. For all, choose it as a Palette under Tune.`,
    );
}

export function themeFromPicture(picture: Media): string[] {
  const colors = colorsOf(picture);
  if (!colors.length) throw new Error(`${picture.name} is all transparent, so it has no colours to take.`);
  setTheme(colors.join("|"));
  return colors;
}

async function useColors(file: File): Promise<void> {
  let colors: string[];
  if (/^(image|video)\//.test(file.type)) {
    const opened = await openFile(file);
    try {
      if (opened.kind === "song") throw new Error(`${file.name} has no picture to take colours from.`);
      colors = themeFromPicture(opened);
    } finally {
      opened.close();
    }
  } else {
    colors = await lend(file, () => colorsInFile(file.name), { keeps: false }).catch((error: Error) => {
      throw new Error(`${file.name} is no palette that the page can use: ${error.message}`);
    });
    themeFrom(file.name, colors);
  }
  ownPalettes.add(`${file.name}\n${colors.join("|")}`);
}

export async function useFile(file: File, role: Role): Promise<void> {
  if (role === "rom") await useRom(file);
  else if (role === "font") await useFont(file);
  else if (role === "colours") await useColors(file);
  else place(await (role === "song" ? openSound(file) : openFile(file)), role);
}
