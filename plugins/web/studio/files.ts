// Files that are picked, dropped or pasted, and what each becomes in the project.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { files } from "../core";
import { FIRST_LOOK } from "../link";
import { colorsInFile, examine } from "../looks";
import { openCamera, openFile, openSound } from "../media/open";
import { inputsOf, type Media, type Settings, type Song, without } from "../project";
import { tell } from "../ui/messages";
import { freshLook, GAME_STYLE, MAX_THEME_COLORS, replaceLook, roll, setTheme, useText } from "./actions";
import { player } from "./clock";
import { colorsOfPicture, fewOf } from "./colors";
import { commit, option, pictures, project, refused, rom, settings } from "./state";
import { ownPalettes } from "./stored";

/** A file that holds only sound becomes the song in any role that takes a picture. */
export const ROLES = ["picture", "second", "top", "song", "colours", "rom"] as const;
export type Role = (typeof ROLES)[number];

const MAX_FILE_MIB = 16;
const PALETTE_NAME = /\.(gpl|pal|hex|txt)$/i;
/** A picture's colours are counted in a copy that fits a square of this side. */
const SAMPLE_SIDE = 384;

const colorsOf = (picture: Media): string[] => colorsOfPicture(picture.still(SAMPLE_SIDE));

export function roleOf({ name }: File): Role {
  return /\.(sfc|smc|dat)$/i.test(name) ? "rom" : PALETTE_NAME.test(name) ? "colours" : "picture";
}

export function pick(role: Role): void {
  document.getElementById(`file-${role}`)?.click();
}

/** Whether a look can be used with these pictures, and lets a new one be seen. */
function suits(look: Settings, shown: readonly Media[], keepsColors: boolean): boolean {
  const isFirstFootage = !pictures.value.length && (shown[0]?.kind === "video" || shown[0]?.kind === "camera");
  try {
    const { options, number } = examine(look, inputsOf({ pictures: shown }));
    const has = (name: string): boolean => Boolean(options.get(name)?.value);
    // A pattern hides a picture, and a random look makes a small motif of it, which footage is rarely meant for.
    return !shown.length || !(has("pattern") || (isFirstFootage && number) || (keepsColors && has("palette")));
  } catch {
    return false;
  }
}

/** A look may have been set to one layer, or to a pattern on the second. */
function withSecondSeen(look: Settings, shown: readonly Media[]): Settings {
  if (shown.length < 2) return look;
  const next = without(look, "layers", "pattern2");
  const { options } = examine(next, inputsOf({ pictures: shown }));
  return {
    ...next,
    ...(options.get("layers")?.value !== 2 && { layers: "2" }),
    ...(options.get("pattern2")?.value && { pattern2: "none" }),
  };
}

export function showPictures(shown: readonly Media[]): void {
  const theme = option("theme");
  const newcomer = shown.find((picture) => !pictures.value.includes(picture));
  // A theme that was taken from this very picture would only shuffle its colours about.
  const isOwnTheme = Boolean(newcomer && theme.isGiven && theme.text === colorsOf(newcomer).join("|"));
  const unthemed = (look: Settings): Settings => (isOwnTheme ? without(look, "theme") : look);
  const now = unthemed(settings.value);
  if (suits(now, shown, isOwnTheme)) commit({ pictures: shown, settings: withSecondSeen(now, shown) });
  else {
    const fresh = unthemed(freshLook(shown.length ? { preset: "ripple" } : FIRST_LOOK));
    replaceLook(withSecondSeen(fresh, shown), { pictures: shown });
  }
  if (newcomer && settings.value.theme)
    tell("Your theme recolours the picture. For its own colours, press × beside the swatches.");
}

/** Hands an opened file to the project, or closes it if the project refuses. */
function place(opened: Media | Song, role: Role): void {
  const [first, second] = pictures.value;
  try {
    if (opened.kind === "song") commit({ song: opened });
    else if (role === "top") commit({ top: { scale: 0.5, x: 0.5, y: 0.5, ...project.value.top, picture: opened } });
    else if (role === "second" && first) showPictures([first, opened]);
    else showPictures(second ? [opened, second] : [opened]);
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
  else if (role === "colours") await useColors(file);
  else place(await (role === "song" ? openSound(file) : openFile(file)), role);
}
