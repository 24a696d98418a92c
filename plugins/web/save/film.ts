// A job's frames, drawn apart from what is on screen.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { layOut } from "../media/layout";
import { frameAt, type Reel, reelOf } from "../media/reel";
import { Renderer } from "../media/renderer";
import { sourcesOf } from "../project";
import { read } from "../workers";
import { framesOf, type Job } from "./job";

export interface Moment {
  time: number;
  duration: number;
}

function momentsOf(job: Job, footage?: Reel): Moment[] {
  const { rate, seconds } = job;
  if (rate || !footage)
    return Array.from({ length: framesOf(job) }, (_, i) => ({ time: i / rate, duration: 1 / rate }));
  const repeats = Array.from({ length: Math.ceil(seconds / footage.seconds) }, (_, i) => i * footage.seconds);
  const times = repeats.flatMap((offset) => footage.starts.map((start) => offset + start));
  return times
    .filter((time, i) => !i || time < seconds - 1e-4)
    .map((time, i, kept) => ({ time, duration: (kept[i + 1] ?? seconds) - time }));
}

async function refuseIfGone(file: File): Promise<void> {
  try {
    await read("bytes", file.slice(0, 1));
  } catch {
    throw new Error(`${file.name} has been changed or moved. Open it again.`);
  }
}

/** The worker ends with its job, and that frees it. */
export class Film {
  moments: readonly Moment[] = [];
  readonly renderer = new Renderer();

  private constructor(private readonly reels: (Reel | undefined)[]) {}

  static async of(job: Job): Promise<Film> {
    for (const source of [...sourcesOf(job.project), job.project.song])
      if (source?.file && source.kind !== "still") await refuseIfGone(source.file);
    const film = new Film(await Promise.all(sourcesOf(job.project).map(reelOf)));
    film.setUpFor(job);
    return film;
  }

  /** The job may have another size or rate than before, but the same project. */
  setUpFor(job: Job): void {
    this.moments = momentsOf(job, this.reels[0]);
    this.renderer.show(job.project, layOut(job.project, job.framing));
  }

  /** Brings every picture that moves to a time, for the renderer to draw. */
  async cue(time: number): Promise<Renderer> {
    for (const [index, reel] of this.reels.entries()) if (reel) this.renderer.put(index, await frameAt(reel, time));
    return this.renderer;
  }

  /** The result lasts until the next call. */
  async draw({ time }: Moment): Promise<ImageData> {
    return (await this.cue(time)).draw(time);
  }
}
