// The browser's own players, which show video and sound on the page.
// SPDX-License-Identifier: LGPL-2.1-or-later

/** Waits for an event, or throws if the element fails first. */
export function next(element: HTMLMediaElement, event: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    element.addEventListener(event, resolve, { once: true });
    element.onerror = () => reject(new Error("this browser cannot play it, so it may be damaged or cut short"));
  });
}

export function release(element: HTMLMediaElement): void {
  if (element.srcObject instanceof MediaStream) for (const track of element.srcObject.getTracks()) track.stop();
  URL.revokeObjectURL(element.src);
  element.removeAttribute("src");
  element.load();
}

/** An element that has its first frame or sound ready. It must be released. */
export async function elementFor<K extends "video" | "audio">(
  tag: K,
  source: File | MediaStream,
): Promise<HTMLElementTagNameMap[K]> {
  const element = Object.assign(document.createElement(tag), { muted: true, loop: true, playsInline: true });
  if (source instanceof File) element.src = URL.createObjectURL(source);
  else element.srcObject = source;
  try {
    await next(element, "loadeddata");
  } catch (error) {
    release(element);
    throw error;
  }
  return element;
}
