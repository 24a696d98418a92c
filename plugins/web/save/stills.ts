// PNGs: a frame, and a sprite sheet.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { encode } from "fast-png";
import { wordsOf } from "../media/pixels";
import type { Picture } from "../project";
import type { OnProgress } from "../workers";
import { Film } from "./film";
import { gridOf, type Job, type Result } from "./job";

/** A canvas would change the colours of soft pixels. */
export function asPng({ width, height, data }: Picture): Required<Result> {
  const png = encode({ width, height, data });
  const blob = new Blob([png as Uint8Array<ArrayBuffer>], { type: "image/png" });
  return { blob, bytes: blob.size, frame: { width, height } };
}

async function sheetOf(job: Job, onProgress: OnProgress): Promise<Picture> {
  const { width, height } = job.framing.frame;
  const grid = gridOf(job);
  const film = await Film.of(job);
  const sheet = new ImageData(grid.width * width, grid.height * height);
  const cells = wordsOf(sheet);
  let i = 0;
  for await (const { image } of film.frames()) {
    const pixels = wordsOf(image);
    const corner = Math.floor(i / grid.width) * height * sheet.width + (i % grid.width) * width;
    for (let y = 0; y < height; y++) cells.set(pixels.subarray(y * width, (y + 1) * width), corner + y * sheet.width);
    onProgress(++i / film.moments.length);
  }
  return sheet;
}

export async function saveStill(job: Job, onProgress: OnProgress): Promise<Result> {
  const picture = job.format === "sheet" ? await sheetOf(job, onProgress) : job.shot;
  return asPng(picture as Picture);
}
