// What of a project a kit holds, what it refuses, and what the user is told of the difference.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { examined } from "../media/layout";
import { imageOf } from "../media/pixels";
import type { Picture, Project, Source } from "../project";
import { framesOf, type Job } from "../save/job";

/** Any graphics card takes a picture of this side. */
export const MAX_SIDE = 4096;
/** Two layers' plans and two rows more fit in one such picture. */
const MAX_FRAMES = 2040;

export const TURNED =
  "A kit moves whole rows, so it cannot hold a wave at an angle. Set the angle to 0, or save a video.";

/** The value in force of an option, or 0 if it has no effect. */
function inForce(project: Project<Source>, name: string): number {
  const option = examined(project).options.get(name);
  return option?.applies ? option.value : 0;
}

/** It throws a sentence that says why a kit cannot hold the job. */
export function refuseIfNoKit(job: Job): void {
  const { project, rate } = job;
  const moving = project.pictures.find(({ kind }) => kind !== "still");
  if (moving)
    throw new Error(
      `A kit holds only still pictures, and ${moving.name} moves. Use a still, or save a video or a sprite sheet.`,
    );
  if (inForce(project, "angle") % 360 || (inForce(project, "layers") === 2 && inForce(project, "angle2") % 360))
    throw new Error(TURNED);
  if (framesOf(job) > MAX_FRAMES)
    throw new Error(`A kit holds up to ${MAX_FRAMES / rate} seconds at ${rate} frames a second. Make it shorter.`);
}

export const takesFromGame = (project: Project<Source>): boolean =>
  ["layer1", "layer2", "motion", "motion2"].some((name) => examined(project).options.get(name)?.value);

/** The means of an opaque indexed picture's painted entries change as they cycle, which no table of colours can hold. */
function mixesPaint(project: Project<Source>, layer: number): boolean {
  const { palette, size } = project.pictures[layer] as Source;
  const [tile = 0, ...paint] = ["tile", "palette", "cycle"].map((name) => inForce(project, name + (layer ? "2" : "")));
  const isOpaque = palette?.every((color) => color >>> 24 === 255) ?? false;
  return isOpaque && tile > 0 && tile < size.height && paint.every(Boolean);
}

/** Such a picture goes into a kit as RGBA, which is painted after it is shrunk. */
export function inKit(project: Project<Source>): Project<Source> {
  const pictures = project.pictures.map((picture, layer) => {
    if (!mixesPaint(project, layer)) return picture;
    const { data, width, height } = imageOf(picture.poster as Picture);
    return { ...picture, palette: undefined, poster: { data, width, height } };
  });
  return { ...project, pictures };
}

/** Where the kit will differ from what is on screen. */
export function notesOnKit(project: Project, isEndless: boolean): string[] {
  return [
    isEndless && "The kit holds the look that is on screen, and not those that follow.",
    inForce(project, "interp") > 0 && "This look is smooth, but the kit draws it in whole pixels.",
    project.pictures.some((_, layer) => mixesPaint(project, layer)) &&
      "The kit shrinks this indexed picture before it paints it, so the colours are less mixed than on screen.",
    project.top && "The picture on top is left out: draw it as a sprite.",
    project.caption && "The text on top is left out: draw it as a label.",
    project.song && "The kit does not follow the song.",
    takesFromGame(project) && "Its pictures come from your ROM and are the game's, so they are not yours to publish.",
  ].filter((note) => typeof note === "string");
}
