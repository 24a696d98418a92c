// What the user is told, in the words of the page's own controls.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { signal } from "@preact/signals";
import { optionTable } from "../looks";

export const message = signal<{ text: string; isError: boolean } | undefined>(undefined);

export function labelOf(name: string): string {
  if (name === "random") return "Look number";
  const row = optionTable().get(name);
  return row?.layer === 2 ? `${row.label} of layer 2` : (row?.label ?? name);
}

/** A typed look has the option's name where the page has its label, so a message gives both. */
function titleOf(name: string): string {
  const label = labelOf(name);
  return label.toLowerCase() === name.replaceAll("_", " ") ? label : `${label} (${name})`;
}

/** The core's refusals, and how the page says each. The first that matches is used. */
const REWORDINGS: [RegExp, (...parts: string[]) => string][] = [
  [/^Cannot use '(.*)': .*no such option/, (name) => `The page has no option “${name}”`],
  [/^Cannot use '(.*)': write name=value/, (text) => `“${text}” needs a name, as in tempo=2`],
  [
    /^Cannot use layer[12]=.*does not have/,
    () => "The game's backgrounds cannot show with your picture. Remove it under Files",
  ],
  [/^Cannot use (\w+)=.*does not have/, (name) => `The page has no option “${name}”`],
  [
    /^Cannot use (palette_file2?)=/,
    (name) => `A look cannot name a file here. Take out ${name}, and open the file under Colours`,
  ],
  [
    /^Cannot use (palette2?|theme)=(.*?): (.*), or use none,/,
    (name, text, why) => `${titleOf(name)} cannot be “${text}”: ${why}, or a palette's name from Colours`,
  ],
  [/^Cannot use (cycle_range2?)=(.*?): (the .*)/, (name, text, why) => `${labelOf(name)} ${text} does not fit: ${why}`],
  [/^Cannot use (\w+)=(.*?): (.*)/, (name, text, why) => `${titleOf(name)} cannot be “${text}”: ${why}`],
];

function reword(line: string): string {
  for (const [pattern, say] of REWORDINGS) {
    const parts = pattern.exec(line);
    if (parts) return `${say(...parts.slice(1))}.`;
  }
  return line;
}

export function tell(text: string): void {
  message.value = { text, isError: false };
}

export function describe(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n").map(reword).join("\n");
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
