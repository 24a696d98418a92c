// What the user is told.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { signal } from "@preact/signals";

export const message = signal<{ text: string; isError: boolean } | undefined>(undefined);

/** It counts the times that the user has moved on from whatever was refused. Fields then drop such text. */
export const freshStarts = signal(0);

export function closeMessage(): void {
  message.value = undefined;
}

export function startAfresh(): void {
  closeMessage();
  freshStarts.value++;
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
