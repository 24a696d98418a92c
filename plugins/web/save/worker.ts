// A worker does one job, and is then ended by the page.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { files, loadCore } from "../core";
import { saveGif } from "./gif";
import { type Answer, isVideo, type Request, type Result } from "./job";
import { saveStill } from "./stills";
import { saveVideo } from "./video";

const answer = (message: Answer): void => postMessage(message);
const fail = (error: Error): void => answer({ error: error.message });

async function work({ job, isTrial, files: named, disk }: Request): Promise<Result> {
  let told = 0;
  const onProgress = (progress: number): void => {
    if (Math.abs(progress - told) < 0.002) return;
    told = progress;
    answer({ progress });
  };
  for (const [name, bytes] of named) files.set(name, bytes);
  await loadCore();
  if (isVideo(job.format)) return saveVideo(job, onProgress, disk);
  return job.format === "gif" ? saveGif(job, onProgress, isTrial) : saveStill(job, onProgress);
}

self.onmessage = ({ data }: MessageEvent<Request>) => work(data).then((result) => answer({ result }), fail);
