// Changes the layers' pictures, and the look with them where it would hide them.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { FIRST_LOOK, PICTURE_LOOK, TEXT_LOOK } from "../link";
import { examine } from "../looks";
import { inputsOf, type Media, type Project, type Settings, without } from "../project";
import { tell } from "../ui/messages";
import { freshLook, replaceLook } from "./actions";
import { colorsOfPicture } from "./colors";
import { commit, option, pictures, settings } from "./state";

/** A picture's colours are counted in a copy that fits a square of this side. */
const SAMPLE_SIDE = 384;

export const colorsOf = (picture: Media): string[] => colorsOfPicture(picture.still(SAMPLE_SIDE));

/** Whether a look can be used with these pictures, and lets a new one be seen. */
function suits(look: Settings, shown: readonly Media[], keepsColors: boolean): boolean {
  const isFirstFootage = !pictures.value.length && (shown[0]?.kind === "video" || shown[0]?.kind === "camera");
  const isFirstText = !pictures.value[0]?.lettering && shown[0]?.lettering;
  try {
    const { options, number } = examine(look, inputsOf({ pictures: shown }));
    const has = (name: string): boolean => Boolean(options.get(name)?.value);
    // A pattern hides a picture, and a random look makes a small motif of it, which footage and text are rarely meant for.
    return (
      !shown.length ||
      !(has("pattern") || ((isFirstFootage || isFirstText) && number) || (keepsColors && has("palette")))
    );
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

export function showPictures(shown: readonly Media[], rest: Partial<Project> = {}): void {
  const theme = option("theme");
  const newcomer = shown.find((picture) => !pictures.value.includes(picture));
  // A theme that was taken from this very picture would only shuffle its colours about.
  const isOwnTheme = Boolean(newcomer && theme.isGiven && theme.text === colorsOf(newcomer).join("|"));
  const unthemed = (look: Settings): Settings => (isOwnTheme ? without(look, "theme") : look);
  const now = unthemed(settings.value);
  if (suits(now, shown, isOwnTheme)) commit({ ...rest, pictures: shown, settings: withSecondSeen(now, shown) });
  else {
    const fresh = unthemed(freshLook(!shown[0] ? FIRST_LOOK : shown[0].lettering ? TEXT_LOOK : PICTURE_LOOK));
    replaceLook(withSecondSeen(fresh, shown), { ...rest, pictures: shown });
  }
  if (newcomer && settings.value.theme)
    tell("Your theme recolours the picture. For its own colours, press × beside the swatches.");
}
