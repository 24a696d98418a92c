// What a file will lose of the picture on screen, so that the user hears of it before saving.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { examined, layOut } from "../media/layout";
import { imageOf, wordsOf } from "../media/pixels";
import type { Job } from "./job";
import { isClear } from "./palette";

/** A smoothed outline is soft too, and losing that is no news. It is less than this share of what shows. */
const OUTLINE_SHARE = 0.25;

/** A frame as a GIF will hold it. */
export function asInGif(image: ImageData): ImageData {
  const result = imageOf(image);
  const pixels = wordsOf(result);
  pixels.set(pixels.map((pixel) => (isClear(pixel) ? 0 : pixel | 0xff000000)));
  return result;
}

function isMuchSoft({ data }: ImageData): boolean {
  let [shown, soft] = [0, 0];
  for (let i = 3; i < data.length; i += 4) {
    if (data[i]) shown++;
    if (data[i] && data[i] !== 255) soft++;
  }
  return soft > OUTLINE_SHARE * shown;
}

/** Pixel art moves by whole pixels, so a wave of less than half of one leaves it still. */
function losesWaves({ project, framing }: Job): boolean {
  const sizeOf = (name: string): number => Math.abs(examined(project).options.get(name)?.value ?? 0);
  const rows = (sizeOf("amp") * layOut(project, framing).drawn.height) / sizeOf("lines");
  return Boolean(project.pictures[0]?.isPixelArt) && rows > 0 && rows < 0.5;
}

/** The image is one of the job's frames. */
export function cautionsOn(job: Job, image: ImageData): string[] {
  return [
    job.format === "gif" &&
      isMuchSoft(image) &&
      "A GIF has no soft transparency: what is less than half opaque vanishes. WebM and the sprite sheet keep it.",
    losesWaves(job) && "At this size the waves are smaller than a pixel. Choose a larger size, or a larger amplitude.",
  ].filter((caution) => caution !== false);
}
