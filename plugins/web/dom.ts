// Finding and making the page's elements. Text only ever goes in as text.
// SPDX-License-Identifier: LGPL-2.1-or-later

export function byId<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page lacks #${id}.`);
  return found;
}

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function contextOf(canvas: HTMLCanvasElement, willReadFrequently = false): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { willReadFrequently });
  if (!context) throw new Error("The browser cannot draw a picture of that size.");
  return context;
}

export function paint(canvas: HTMLCanvasElement, image: ImageData): void {
  if (canvas.width !== image.width || canvas.height !== image.height)
    Object.assign(canvas, { width: image.width, height: image.height });
  contextOf(canvas).putImageData(image, 0, 0);
}

/** Shows a message over the picture; "" takes it away. */
export function tell(message: string): void {
  byId("message", HTMLElement).textContent = message;
}

/** Runs what the user asked for, and tells them why if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    tell("");
    await action();
  } catch (error) {
    tell(error instanceof Error ? error.message : String(error));
  }
}

export function onClick(id: string, action: () => unknown): void {
  byId(id, HTMLButtonElement).onclick = () => attempt(action);
}
