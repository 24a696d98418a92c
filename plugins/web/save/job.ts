// What a worker is asked to save, and what it answers.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { type Framing, layOut } from "../media/layout";
import { areaOf, scaled } from "../media/size";
import type { Picture, Project, Size, Source } from "../project";

export type FileFormat = "mp4" | "webm" | "transition" | "gif" | "png" | "sheet" | "kit";

export interface Job {
  format: FileFormat;
  project: Project<Source>;
  framing: Framing;
  seconds: number;
  /** Frames a second. With 0, each frame of the first picture comes once, at its own time. */
  rate: number;
  /** The most bytes that a video or a GIF may have, or 0. */
  limit: number;
  /** What a PNG holds. Only the page knows where its motion has come to. */
  shot?: Picture;
}

export interface Request {
  job: Job;
  /** Only the size of the file is wanted. */
  isTrial: boolean;
  /** Where a video goes as it is made. Without it, the answer holds the file. */
  disk?: WritableStream;
}

export interface Result {
  blob?: Blob;
  bytes: number;
  /** It is smaller than the job's where that was needed to keep the limit. */
  frame: Size;
}

/** Bits a second for a sound track that is encoded anew, best first. A limit may call for fewer than the first. */
const SOUND_BITRATES = [192e3, 128e3, 96e3, 64e3, 48e3, 32e3];
/** Under a limit, the sound gets no more than this share of the bits, unless its lowest rate is more. */
const SOUND_SHARE = 1 / 3;
/** The share of a limit that is aimed at, since an encoder only roughly keeps to its rate. */
const AIM = 0.9;
/** To fit under a limit, a frame is made smaller once it has less than this share of its usual bits. */
const LEANEST = 1 / 4;
/** A GIF is made in memory, so the pixels of all its frames are limited: to a minute of 1280x720 at 25 a second. */
export const MAX_GIF_PIXELS = 1280 * 720 * 25 * 60;

export const isVideo = (format: string): boolean => ["mp4", "webm", "transition"].includes(format);
export const rateOf = ({ rate, project }: Job): number => rate || (project.pictures[0]?.rate ?? 30);
export const framesOf = (job: Job): number => Math.max(Math.round(job.seconds * rateOf(job)), 1);

/** The file whose sound a video gets, and which of its sound tracks. */
export function soundOf({
  song,
  pictures: [first],
}: Project<Source>): { file: File; tracks: readonly number[] } | undefined {
  const { file, soundTracks: tracks } = song ?? first ?? {};
  return file && tracks?.length ? { file, tracks } : undefined;
}

/** 12 Mb/s at 1080p and 30 frames a second. Larger and more frequent frames need fewer bits for each pixel. */
export function bitrateOf(job: Job): number {
  const area = areaOf(job.framing.frame);
  // A small frame holds as many of a look's lines as a large one, and would smear them.
  const least = Math.min(60 * area, 3e6);
  return Math.round(Math.max(12e6 * (area / (1920 * 1080)) ** 0.75, least) * Math.sqrt(rateOf(job) / 30));
}

/** How a video spends its bits. The rates are in bits a second. */
export interface Budget {
  frame: Size;
  video: number;
  /** For each sound track that is encoded anew. */
  sound: number;
  /** A sound track of up to this rate can be copied. */
  copied: number;
}

/** It throws if the sound alone leaves no room under the limit. */
export function budgetOf(job: Job): Budget {
  const tracks = soundOf(job.project)?.tracks.length ?? 0;
  const allowed = (AIM * 8 * (job.limit || Infinity)) / job.seconds;
  const sound = SOUND_BITRATES.find((rate) => rate * tracks <= SOUND_SHARE * allowed) ?? Math.min(...SOUND_BITRATES);
  if (sound * tracks > (1 - SOUND_SHARE) * allowed)
    throw new Error("The sound alone would nearly fill that size. Make it shorter, or allow more.");
  const usual = bitrateOf(job);
  const video = Math.min(usual, allowed - sound * tracks);
  const frame = even(scaled(job.framing.frame, Math.min(video / (usual * LEANEST), 1) ** (2 / 3)));
  return { frame, video, sound, copied: (allowed - video) / tracks };
}

/** A plane of alpha doubles the work, so a video has one only if it needs it. */
export function keepsAlpha({ format, project, framing }: Job): boolean {
  return format === "transition" || (format === "webm" && layOut(project, framing).mayBeClear);
}

/** What a video comes to if its encoders use all the bits that they may. Alpha has an encoder of its own. */
export function videoBytes(job: Job): number {
  const { video, sound } = budgetOf(job);
  const bits = video * (keepsAlpha(job) ? 2 : 1) + sound * (soundOf(job.project)?.tracks.length ?? 0);
  return Math.min((bits * job.seconds) / 8, job.limit || Infinity);
}

/** Players need even sides. */
export function even({ width, height }: Size): Size {
  return { width: Math.max(width & ~1, 2), height: Math.max(height & ~1, 2) };
}

/** The columns and rows of a sprite sheet: about as many of each, and with no cell empty if that can be. */
export function gridOf(job: Job): Size {
  const frames = framesOf(job);
  const fewest = Math.ceil(Math.sqrt(frames));
  const choices = Array.from({ length: fewest }, (_, more) => fewest + more);
  const width = choices.find((columns) => frames % columns === 0) ?? fewest;
  return { width, height: Math.ceil(frames / width) };
}
