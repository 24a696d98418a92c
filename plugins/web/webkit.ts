// What Safari's engine needs of the page, apart from reading Blobs for its workers (see workers.ts).
// SPDX-License-Identifier: LGPL-2.1-or-later

/** WebKit on Linux crashes when decoded sound is read. Without these two it takes the way of Safari before 26. */
export function shunBrokenSound(): void {
  if (!/Linux.*AppleWebKit(?!.*Chrom)/.test(navigator.userAgent)) return;
  for (const name of ["AudioDecoder", "AudioEncoder"]) Reflect.deleteProperty(globalThis, name);
}

/** WebKit on Linux also crashes if a worker is the first to use its video codecs. */
export async function wakeCodecs(): Promise<void> {
  document.createElement("video").canPlayType("video/mp4");
  await VideoEncoder.isConfigSupported({ codec: "vp8", width: 2, height: 2 });
}
