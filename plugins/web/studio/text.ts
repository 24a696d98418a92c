// What the controls do to the text. Each throws if it is refused, and then nothing changes.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { computed, signal } from "@preact/signals";
import { files } from "../core";
import { loadFont, PLAIN_LETTERING } from "../media/lettering";
import { withLettering } from "../media/open";
import { type Lettering, letteringOf } from "../project";
import { tell } from "../ui/messages";
import { tab } from "./actions";
import { showPictures } from "./pictures";
import { commit, pictures, project } from "./state";

const MAX_FONT_MIB = 50;
/** Where text lies so that it is clear of a picture in the middle. */
export const BELOW_LOGO = 0.9;

/** What the controls show while there is no text, so that emptying the field loses no choice. */
const blank = signal(PLAIN_LETTERING);
export const lettering = computed(() => letteringOf(project.value) ?? blank.value);
/** The names of the font files that the user has opened. */
export const ownFonts = signal<readonly string[]>([]);

export function changeText(change: Partial<Lettering>, gesture?: string): void {
  const now = project.value;
  const isFirstOnLogo = !letteringOf(now) && now.top && lettering.value.y === PLAIN_LETTERING.y;
  const next = { ...lettering.value, ...(isFirstOnLogo && { y: BELOW_LOGO }), ...change };
  const { pictures: shown, caption } = withLettering(now, next);
  const [before] = pictures.value;

  if (Boolean(shown[0]?.lettering) === Boolean(before?.lettering)) commit({ pictures: shown, caption }, gesture);
  else showPictures(shown, { caption });
  blank.value = next.text.trim() ? { ...next, text: "" } : next;
  if (before && !before.lettering && shown[0]?.lettering)
    tell(`The text takes the place of ${before.name}. Undo brings that back.`);
}

export async function useFont(file: File): Promise<void> {
  if (file.size > MAX_FONT_MIB << 20) throw new Error(`${file.name} is over ${MAX_FONT_MIB} MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  await loadFont(bytes).catch(() => {
    throw new Error(`Cannot open ${file.name}: it is no TTF, OTF or WOFF font that this browser can read.`);
  });
  files.set(file.name, bytes);
  ownFonts.value = [...new Set([...ownFonts.value, file.name])];
  changeText({ font: file.name });
  tab.value = "Text";
}
