// A job's frames, drawn apart from what is on screen.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { files } from "../core";
import { animationIn } from "../media/animation";
import { layOut } from "../media/layout";
import { loadFont } from "../media/lettering";
import { type Stock, stockOf } from "../media/reel";
import { Renderer } from "../media/renderer";
import { videoStock } from "../media/video";
import { letteringOf, type Source, sourcesOf } from "../project";
import { read } from "../workers";
import { framesOf, type Job } from "./job";

export interface Moment {
  time: number;
  duration: number;
}

function momentsOf(job: Job, footage?: Stock): Moment[] {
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

/** A still has none. */
async function stockFor(source: Source): Promise<Stock | undefined> {
  if (source.kind === "video" && source.file) return videoStock(source.file, source.guessedMatrix);
  const reel = source.kind === "animation" ? await animationIn(source) : undefined;
  return reel && stockOf(reel);
}

/** The worker ends with its job, and that frees it. */
export class Film {
  moments: readonly Moment[] = [];
  readonly renderer = new Renderer();

  private constructor(private readonly stocks: (Stock | undefined)[]) {}

  static async of(job: Job): Promise<Film> {
    for (const source of [...sourcesOf(job.project), job.project.song])
      if (source?.file && source.kind !== "still") await refuseIfGone(source.file);
    await loadFont(files.get(letteringOf(job.project)?.font ?? ""));
    const film = new Film(await Promise.all(sourcesOf(job.project).map(stockFor)));
    film.setUpFor(job);
    return film;
  }

  /** The job may have another size or rate than before, but the same project. */
  setUpFor(job: Job): void {
    this.moments = momentsOf(job, this.stocks[0]);
    this.renderer.show(job.project, layOut(job.project, job.framing));
  }

  /** Gives each moment once the renderer has the pictures for it. */
  async *cued(moments = this.moments): AsyncGenerator<Moment> {
    const times = moments.map(({ time }) => time);
    const feeds = this.stocks.map((stock) => stock?.framesAt(times));
    try {
      for (const moment of moments) {
        for (const [index, feed] of feeds.entries()) if (feed) this.renderer.put(index, (await feed.next()).value);
        yield moment;
      }
    } finally {
      for (const feed of feeds) await feed?.return(undefined);
    }
  }

  /** Gives each moment with its frame, which lasts until the next is taken. */
  async *frames(moments = this.moments): AsyncGenerator<Moment & { image: ImageData }> {
    for await (const moment of this.cued(moments)) yield { ...moment, image: this.renderer.draw(moment.time) };
  }
}
