// What Safari's engine needs of the page, apart from reading Blobs for its workers (see workers.ts).
// SPDX-License-Identifier: LGPL-2.1-or-later

const isWebKit = /AppleWebKit(?!.*Chrom)/.test(navigator.userAgent);

/** WebKit on Linux crashes when decoded sound is read. Without these two it takes the way of Safari before 26. */
export function shunBrokenSound(): void {
  if (!isWebKit || !navigator.userAgent.includes("Linux")) return;
  for (const name of ["AudioDecoder", "AudioEncoder"]) Reflect.deleteProperty(globalThis, name);
}

/** WebKit on Linux also crashes if a worker is the first to use its video codecs. */
export async function wakeCodecs(): Promise<void> {
  document.createElement("video").canPlayType("video/mp4");
  await VideoEncoder.isConfigSupported({ codec: "vp8", width: 2, height: 2 });
}

/**
 * Mediabunny starts workers from Blobs, for alpha and for AAC. On a page from disk, a worker of Safari's may start one
 * only from a data: address, so there a script's Blob gets such an address.
 */
export function allowInnerWorkers(): void {
  // The trial would now and then freeze a worker of Firefox's for good.
  if (!isWebKit) return;
  try {
    new Worker(URL.createObjectURL(new Blob([]))).terminate();
  } catch {
    const scripts = new WeakMap<object, string>();
    globalThis.Blob = class extends Blob {
      constructor(parts?: BlobPart[], options?: BlobPropertyBag) {
        super(parts, options);
        if (options?.type === "text/javascript") scripts.set(this, parts?.join("") ?? "");
      }
    };
    URL.createObjectURL = (blob) => `data:text/javascript;charset=utf-8,${encodeURIComponent(scripts.get(blob) ?? "")}`;
  }
}
