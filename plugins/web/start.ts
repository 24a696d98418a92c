// The one script runs in the page, and again in each of its workers.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { shunBrokenSound } from "./webkit";

shunBrokenSound();
if (typeof document !== "undefined") void import("./main");
else if (self.name === "thumbnails") void import("./studio/thumbnail-worker");
else void import("./save/worker");
