// Small pictures of looks. A worker draws those that are in view, one at a time.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { paint } from "../media/player";
import { inputsOf, type Media, type Settings, without } from "../project";
import { Workshop } from "../workers";
import { clock, player } from "./clock";
import { withRomAsNeeded } from "./state";
import type { Order, Recipe } from "./thumbnail-worker";

export interface Subject {
  /** It is called only when the picture is drawn. */
  settings: () => Settings;
  pictures: readonly Media[];
  /** The picture is drawn again when this or `pictures` changes. */
  version: string;
  /** It makes the thumbnail a variation, which moves. */
  roll?: Recipe["roll"];
  /** The console's 224 lines, or half of that on a long shelf. */
  height?: number;
}

interface Job {
  id: number;
  canvas: HTMLCanvasElement;
  subject: Subject;
  isDrawn: boolean;
}

const ASPECT = 1.6;
/** At time 0 many waves lie flat. */
const STILL_TIME = 1;
/** Between two frames of the variations lie this many milliseconds, or on a slow machine more. */
const REST = { least: 20, most: 200, timesTheWork: 3 };

/** The jobs that are in view and have a frame to come. */
const jobs = new Set<Job>();
let lastId = 0;
let isWorking = false;
const worker = new Workshop<Order, ImageData | undefined>("thumbnails");

function recipeOf({ settings, pictures, roll }: Subject, side: number): Recipe {
  const inputs = inputsOf({ pictures });
  return {
    settings: withRomAsNeeded(without(settings(), "size", "shuffle"), inputs),
    inputs,
    roll,
    stills: pictures.map((picture) => picture.still(side)),
    rows: pictures[0]?.size.height,
  };
}

async function frameOf({ id, subject, isDrawn }: Job): Promise<ImageData | undefined> {
  const { roll, height = 224 } = subject;
  const size = { width: Math.round(height * ASPECT), height };
  const recipe = isDrawn ? undefined : recipeOf(subject, size.width);
  return worker.ask({
    id,
    recipe,
    size,
    seconds: roll ? player.lookTime : STILL_TIME,
    open: [...jobs].map((job) => job.id),
  });
}

async function draw(job: Job): Promise<void> {
  // A stored look may need a file that is not open. A click on it says which.
  const image = await frameOf(job).catch(() => undefined);
  if (!jobs.has(job)) return;
  paint(job.canvas, image ?? new ImageData(1, 1));
  job.isDrawn = true;
  if (!image || !job.subject.roll) jobs.delete(job);
}

async function work(): Promise<void> {
  const isDue = (job: Job): boolean => jobs.has(job) && (!job.isDrawn || player.isPlaying);
  if (isWorking) return;
  isWorking = true;
  for (let rest = 0; [...jobs].some(isDue); ) {
    // Waiting for a frame lets the main picture come first, and rests the worker while the page is hidden.
    await new Promise((done) => setTimeout(() => requestAnimationFrame(done), rest));
    const start = performance.now();
    for (const job of [...jobs]) if (isDue(job)) await draw(job);
    rest = Math.min(Math.max(REST.timesTheWork * (performance.now() - start), REST.least), REST.most);
  }
  isWorking = false;
}

clock.isPlaying.subscribe(() => void work());

export function Thumbnail(subject: Subject): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = element.current as HTMLCanvasElement;
    const job = { id: ++lastId, canvas, subject, isDrawn: false };
    const observer = new IntersectionObserver((entries) => {
      jobs.delete(job);
      // The worker lets go of a variation that is out of view, so it starts anew.
      job.isDrawn &&= !subject.roll;
      if (entries.at(-1)?.isIntersecting && !job.isDrawn) jobs.add(job);
      void work();
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      jobs.delete(job);
    };
  }, [subject.version, subject.pictures]);
  return <canvas ref={element} width={1} height={1} />;
}
