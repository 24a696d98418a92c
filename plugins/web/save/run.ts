// Hands a job to a worker, and its file to the user.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { wakeCodecs } from "../webkit";
import { type OnProgress, Workshop } from "../workers";
import { isVideo, type Job, type Request, type Result, videoBytes } from "./job";

/** A video that may be larger goes to disk as it is made, where the browser allows that. */
const TO_DISK_BYTES = 200e6;
/** Elsewhere it is made in memory. */
export const MAX_DOWNLOAD_BYTES = 1e9;

export const canWriteToDisk = (): boolean => "showSaveFilePicker" in window;
const goesToDisk = (job: Job): boolean => isVideo(job.format) && videoBytes(job) > TO_DISK_BYTES && canWriteToDisk();

/** Ending the worker is what makes Cancel immediate, whatever it is doing. */
export async function inWorker(request: Request, signal: AbortSignal, onProgress?: OnProgress): Promise<Result> {
  if (isVideo(request.job.format)) await wakeCodecs();
  signal.throwIfAborted();
  const worker = new Workshop<Request, Result>("saving");
  return new Promise<Result>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.ask(request, { transfer: request.disk && [request.disk], onProgress }).then(resolve, reject);
  }).finally(() => worker.end());
}

export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function toDisk(job: Job, name: string, signal: AbortSignal, onProgress: OnProgress): Promise<Result> {
  const handle = await showSaveFilePicker({ suggestedName: name });
  const { readable, writable: disk } = new TransformStream();
  const failure = new AbortController();
  // Until the stream is closed, the browser writes to a file of its own, which it drops if the stream is aborted.
  const written = readable.pipeTo(await handle.createWritable(), { signal: failure.signal });
  try {
    const either = AbortSignal.any([signal, failure.signal]);
    const [result] = await Promise.all([inWorker({ job, isTrial: false, disk }, either, onProgress), written]);
    return result;
  } catch (error) {
    failure.abort();
    throw error;
  }
}

/** Call it straight from a click or a key, or the browser will not ask where a large file goes. */
export async function save(job: Job, name: string, signal: AbortSignal, onProgress: OnProgress): Promise<Result> {
  if (goesToDisk(job)) return toDisk(job, name, signal, onProgress);
  const result = await inWorker({ job, isTrial: false }, signal, onProgress);
  if (result.blob) download(result.blob, name);
  return result;
}
