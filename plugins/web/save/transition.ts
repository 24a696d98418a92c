// A transition: the look grows over the screen, covers it wholly, and clears again.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { c } from "../core";
import { opaque } from "../looks";
import { examined, layOut } from "../media/layout";
import { Renderer } from "../media/renderer";
import { areaOf } from "../media/size";
import { inputsOf, type Project, type Source, without } from "../project";
import type { Job } from "./job";

export const TRANSITION_SECONDS = { least: 0.5, usual: 1.5, most: 10 };
/** The screen is covered for this share of the time, and at least these seconds, since a player may start late. */
const HOLD = { share: 0.2, least: 0.25 };

/** The milliseconds after which the scenes should change. */
export const pointOf = ({ seconds }: Job): number => Math.round(500 * seconds);

/** How much of the screen is covered at a time, from 0 to 1. The first frame and the last are clear. */
function coverAt({ seconds, rate }: Job, time: number): number {
  const last = seconds - 1 / rate;
  const growth = (last - Math.max(HOLD.share * seconds, HOLD.least)) / 2;
  const cover = Math.min(time, last - time) / growth;
  return cover < 1e-6 ? 0 : Math.min(cover, 1);
}

/** What a transition holds of a project. It is silent, and nothing of the look is clear but by the wipe. */
export function inTransition(project: Project<Source>): Project<Source> {
  const pictures = project.pictures.map((picture) => ({ ...picture, soundTracks: [] }));
  const settings = opaque(without(project.settings, "reveal"), inputsOf(project));
  return { ...project, pictures, settings, song: undefined };
}

/** Cuts a job's frames to the shape that grows. It must be closed. */
export class Wipe {
  private readonly mask = new Renderer();

  /** The shape is the look's own contours if those can both cover and clear the frame, and otherwise a swirl. */
  constructor(private readonly job: Job) {
    const { project, framing } = job;
    const own = { ...project, top: undefined, caption: undefined };
    const layout = layOut(own, framing);
    if (!layout.mayBeClear && project.pictures.every(({ kind }) => kind === "still")) {
      this.mask.show(own, layout);
      if (this.shapeAt(0, 0).data.every((value, i) => i % 4 < 3 || !value)) return;
    }
    const isBlocky = project.pictures[0]?.isPixelArt ?? examined(project).options.get("interp")?.text !== "linear";
    const swirl = { settings: { preset: "swirl", interp: isBlocky ? "nearest" : "linear" }, pictures: [] };
    this.mask.show(swirl, layOut(swirl, framing));
  }

  private shapeAt(time: number, cover: number): ImageData {
    this.mask.reveal(cover);
    return this.mask.draw(time);
  }

  /** It changes a frame in the core's memory. Whatever was clear in that is black, so that nothing shows through. */
  cut(image: ImageData, time: number): ImageData {
    const [at, area] = [image.data.byteOffset, areaOf(image)];
    c.cutOut(at, this.shapeAt(time, coverAt(this.job, time)).data.byteOffset, area);
    return new ImageData(new Uint8ClampedArray(c.memory.buffer, at, 4 * area), image.width);
  }

  /** Whether the frame at a time is the first to be wholly covered or wholly clear. */
  settlesAt(time: number): boolean {
    const cover = coverAt(this.job, time);
    return Number.isInteger(cover) && cover !== coverAt(this.job, time - 1 / this.job.rate);
  }

  close(): void {
    this.mask.close();
  }
}
