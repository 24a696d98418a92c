// The lists that the browser keeps between visits: favourites, recent looks and the user's palettes.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { signal } from "@preact/signals";
import { type Found, foundIn, tailOf } from "../link";
import type { Size } from "../project";

/** A list of texts with the newest first, which all of the page's tabs share. */
class StoredList {
  readonly items = signal<readonly string[]>([]);

  constructor(
    private readonly key: string,
    private readonly limit = Number.POSITIVE_INFINITY,
  ) {
    this.read();
    addEventListener("storage", () => this.read());
  }

  has(item: string): boolean {
    return this.items.value.includes(item);
  }

  /** The result is whether the browser has stored it. If not, it lasts until the page closes. */
  add(item: string): boolean {
    return this.write([item, ...this.items.value.filter((other) => other !== item)].slice(0, this.limit));
  }

  remove(item: string): void {
    this.write(this.items.value.filter((other) => other !== item));
  }

  private read(): void {
    try {
      this.items.value = (JSON.parse(localStorage.getItem(this.key) ?? "[]") as unknown[]).map(String);
    } catch {
      // The browser may be set to give pages no storage.
    }
  }

  private write(items: string[]): boolean {
    this.items.value = items;
    try {
      localStorage.setItem(this.key, JSON.stringify(items));
      return true;
    } catch {
      return false;
    }
  }
}

/** Each is a look, or the end of a link if the screen had a shape. */
export const favourites = new StoredList("battlebg.favourites");
export const recents = new StoredList("battlebg.recent", 48);
/** Each is a file's name, a line break, and its colours as an option has them. */
export const ownPalettes = new StoredList("battlebg.palettes", 48);

export function favouriteOf(look: string, shape?: Size): string {
  return shape ? tailOf(look, shape) : look;
}

export function storedLookIn(item: string): Found {
  return item.startsWith("?") ? foundIn(item) : { look: item };
}

export function paletteOf(item: string): { name: string; list: string; colors: string[] } {
  const end = item.lastIndexOf("\n");
  const list = item.slice(end + 1);
  return { name: item.slice(0, end), list, colors: list.split("|") };
}
