// PNGs: a frame, a sprite sheet, and a pattern's tile.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { encode } from "fast-png";
import { examined } from "../media/layout";
import { wordsOf } from "../media/pixels";
import type { Picture } from "../project";
import type { OnProgress } from "../workers";
import { Film } from "./film";
import { gridOf, type Job, type Result } from "./job";

/** A canvas would change the colours of soft pixels, and cannot write a palette. */
function asPng({ width, height, data, palette }: Picture): Result {
  const colors = palette?.map((color) => [(color >> 16) & 255, (color >> 8) & 255, color & 255]);
  const png = encode({ width, height, data, channels: colors ? 1 : 4, palette: colors });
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

async function tileOf(job: Job): Promise<Picture | undefined> {
  // On fewer rows than the look has lines, its tiles are smaller.
  const side = examined(job.project).options.get("lines")?.value || job.framing.frame.height;
  const film = await Film.of({ ...job, framing: { ...job.framing, frame: { width: side, height: side } } });
  return film.renderer.pattern(job.layer);
}

export async function saveStill(job: Job, onProgress: OnProgress): Promise<Result> {
  const picture = job.format === "sheet" ? await sheetOf(job, onProgress) : (job.shot ?? (await tileOf(job)));
  return asPng(picture as Picture);
}
