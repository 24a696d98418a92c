// Workers that run the page's own script. Their name tells start.ts what they are for.
// SPDX-License-Identifier: LGPL-2.1-or-later

let script: string | undefined;

export function startWorker(name: "saving" | "thumbnails"): Worker {
  script ??= URL.createObjectURL(new Blob([document.querySelector("script:not([type])")?.textContent ?? ""]));
  return new Worker(script, { name });
}
