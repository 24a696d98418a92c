// Small pictures of looks. They are drawn only while in view, and only in what a frame can spare.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Effect, type Settings } from "../core";
import { examine } from "../looks";
import { paint } from "../media/player";
import type { Media } from "../project";
import { clock } from "./clock";
import { inputsOf, player, without, withRomAsNeeded } from "./state";

export interface Subject {
  /** It is called only when the picture is drawn, since a variation takes time to work out. */
  settings: () => Settings;
  pictures: readonly Media[];
  /** The picture is drawn again when this or `pictures` changes. */
  version: string;
  moves?: boolean;
  /** The console's 224 lines, or half of that on a long shelf. */
  height?: number;
}

/** The milliseconds of each frame that all thumbnails together may take. */
const BUDGET = { playing: 2, paused: 10 };
/** The moving ones take turns, this many in a frame. */
const TURNS = 2;
const ASPECT = 1.6;
/** At time 0 many waves lie flat. */
const STILL_TIME = 1;

/** The jobs that are in view, the longest waiting first. */
const queue = new Set<Job>();
let credit = 0;
let isAwake = false;

class Job {
  isDrawn = false;
  private effect?: Effect;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly subject: Subject,
  ) {}

  draw(): void {
    const { moves, height = 224 } = this.subject;
    try {
      this.effect ??= this.open(height);
      const image = this.effect.draw(moves ? player.time : STILL_TIME, Math.round(height * ASPECT), height);
      paint(this.canvas, image);
      this.isDrawn = true;
      if (!moves) this.close();
    } catch {
      // A stored look may need a file that is not open. A click on it says which.
      this.canvas.width = 1;
      this.close();
    }
  }

  close(): void {
    queue.delete(this);
    this.effect?.close();
    this.effect = undefined;
  }

  private open(height: number): Effect {
    const { pictures } = this.subject;
    const inputs = inputsOf(pictures);
    const settings = withRomAsNeeded(without(this.subject.settings(), "size", "shuffle"), inputs.isSource);
    // On as many lines as the picture has rows, the waves keep their look in a small copy.
    const lines = pictures[0] && (examine(settings, inputs).options.get("lines")?.value || pictures[0].size.height);
    this.effect = new Effect(inputs.isSource);
    for (const [layer, picture] of pictures.entries())
      this.effect.setPicture(layer, picture.still(Math.round(height * ASPECT)));
    this.effect.apply(lines ? { ...settings, lines: String(lines) } : settings);
    return this.effect;
  }
}

/** A job that overruns the budget is paid for by the frames that follow. */
function work(): void {
  const budget = player.isPlaying ? BUDGET.playing : BUDGET.paused;
  const jobs = [...queue];
  const turns = player.isPlaying ? jobs.filter((job) => job.isDrawn).slice(0, TURNS) : [];
  credit = Math.min(credit + budget, budget);
  for (const job of [...jobs.filter((job) => !job.isDrawn), ...turns]) {
    if (credit <= 0) break;
    const start = performance.now();
    queue.delete(job);
    queue.add(job);
    job.draw();
    credit -= performance.now() - start;
  }
  isAwake = false;
  if ([...queue].some((job) => !job.isDrawn || player.isPlaying)) wake();
}

function wake(): void {
  if (!isAwake) requestAnimationFrame(work);
  isAwake = true;
}

clock.isPlaying.subscribe(wake);

export function Thumbnail(subject: Subject): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const job = new Job(element, subject);
    const observer = new IntersectionObserver((entries) => {
      if (entries.at(-1)?.isIntersecting && (subject.moves || !job.isDrawn)) queue.add(job);
      else job.close();
      wake();
    });
    observer.observe(element);
    return () => {
      observer.disconnect();
      job.close();
    };
  }, [subject.version, subject.pictures]);
  return <canvas ref={canvas} width={1} height={1} />;
}
