// The browser's own players, which show video and sound on the page.
// SPDX-License-Identifier: LGPL-2.1-or-later

/** A player that has not answered after this many seconds never will. */
const PATIENCE = 30;

/** For each element, its own time at which the file's first frame or sound comes. */
const starts = new WeakMap<HTMLMediaElement, number>();

/** Waits for an event, or throws if the element fails first. */
function next(element: HTMLMediaElement, event: string): Promise<unknown> {
  let timer = 0;
  return new Promise((resolve, reject) => {
    element.addEventListener(event, resolve, { once: true });
    element.onerror = () => reject(new Error("this browser cannot play it, so it may be damaged"));
    timer = setTimeout(() => reject(new Error(`this browser did not load it within ${PATIENCE} s`)), PATIENCE * 1000);
  }).finally(() => clearTimeout(timer));
}

/** Seconds since the file's first frame or sound. It is negative in the void before a file that starts late. */
export function timeIn(element: HTMLMediaElement): number {
  return element.currentTime - (starts.get(element) ?? 0);
}

export function moveTo(element: HTMLMediaElement, seconds: number): void {
  element.currentTime = seconds + (starts.get(element) ?? 0);
}

/** Only after a seek is there sure to be a frame to read. */
export async function seek(element: HTMLMediaElement, seconds: number): Promise<void> {
  moveTo(element, seconds);
  await next(element, "seeked");
}

/** An iPhone loads nothing until it is told to, and an element that has failed stays so until then. */
export async function load(element: HTMLMediaElement): Promise<void> {
  element.load();
  await next(element, "loadeddata");
}

export function release(element: HTMLMediaElement): void {
  if (element.srcObject instanceof MediaStream) for (const track of element.srcObject.getTracks()) track.stop();
  URL.revokeObjectURL(element.src);
  element.removeAttribute("src");
  element.load();
}

/** An element that has its first frame or sound ready. It must be released. The origin is the file's own first time. */
export async function elementFor<K extends "video" | "audio">(
  tag: K,
  source: File | MediaStream,
  origin = 0,
): Promise<HTMLElementTagNameMap[K]> {
  const settings = { muted: true, loop: true, playsInline: true, preload: "auto" };
  const element = Object.assign(document.createElement(tag), settings);
  if (source instanceof File) element.src = URL.createObjectURL(source);
  else Object.assign(element, { srcObject: source, autoplay: true });
  // Chromium keeps the times of a file that starts late. The others count from 0, whatever length they report.
  if (navigator.userAgent.includes("Chrom")) starts.set(element, origin);
  try {
    await load(element);
  } catch (error) {
    release(element);
    throw error;
  }
  return element;
}
