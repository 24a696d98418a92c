// What the user is told, in the words of the page's own controls.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { signal } from "@preact/signals";
import { optionTable } from "../core";
import { labelIn } from "../refusals";

export const message = signal<{ text: string; isError: boolean } | undefined>(undefined);

export function labelOf(name: string): string {
  return labelIn(optionTable(), name);
}

export function tell(text: string): void {
  message.value = { text, isError: false };
}

export function describe(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function complain(error: unknown): void {
  message.value = { text: describe(error), isError: true };
}

/** Does what the user asked for, or tells them why not. The result is whether it has not failed yet. */
export function attempt(action: () => unknown): boolean {
  try {
    void Promise.resolve(action()).catch(complain);
    return true;
  } catch (error) {
    complain(error);
    return false;
  }
}
