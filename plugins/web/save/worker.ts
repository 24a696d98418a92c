// A worker does one job, and is then ended by the page.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { saveKit } from "../kit/kit";
import { serve } from "../workers";
import { saveGif } from "./gif";
import { isVideo, type Request, type Result } from "./job";
import { saveStill } from "./stills";
import { saveVideo } from "./video";

serve<Request, Result>(({ job, isTrial, disk }, onProgress) => {
  if (isVideo(job.format)) return saveVideo(job, onProgress, disk);
  if (job.format === "kit") return saveKit(job);
  return job.format === "gif" ? saveGif(job, onProgress, isTrial) : saveStill(job, onProgress);
});
