// What the core refuses, in the words of the page's own controls.
// SPDX-License-Identifier: LGPL-2.1-or-later

/** One thing that the core did not take. The kinds are its codes, as bridge.c names them. */
export interface Objection {
  kind:
    | "bad value"
    | "misfit"
    | "bad file"
    | "needs ROM"
    | "lacked option"
    | "unknown option"
    | "no name"
    | "no value"
    | "wrong joiner"
    | "other";
  /** The option's name, or "". */
  option: string;
  value: string;
  /** A clause, which may be "". */
  cause: string;
}

type Table = ReadonlyMap<string, { label: string; layer: number; choices: readonly [name: string, help: string][] }>;

/** More choices than this would cover a phone's picture, so the nearest stands for them. */
const LISTED_CHOICES = 8;
/** A message quotes no more letters than this, and tells of no more objections. */
const QUOTED_LETTERS = 40;
const TOLD_OBJECTIONS = 3;

export const NEEDS_ROM = "That comes from the game, so it needs your EarthBound ROM. Open it under Files.";

export function labelIn(table: Table, name: string): string {
  if (name === "random") return "Look number";
  const row = table.get(name);
  return row?.layer === 2 ? `${row.label} of layer 2` : (row?.label ?? name);
}

/** The letters that must be added, dropped or changed to make one word of another. */
function editsBetween(from: string, to: string): number {
  let edits = Array.from({ length: to.length + 1 }, (_, i) => i);
  for (const [i, letter] of from.split("").entries()) {
    const above = edits;
    edits = [i + 1];
    for (const [j, other] of to.split("").entries())
      edits.push(Math.min((above[j] ?? 0) + Number(letter !== other), (above[j + 1] ?? 0) + 1, (edits[j] ?? 0) + 1));
  }
  return edits[to.length] ?? 0;
}

/** A question that offers the name which a word may be a slip for, or "" if none is near. */
function suggestion(word: string, names: readonly string[]): string {
  const typed = word.slice(0, QUOTED_LETTERS).toLowerCase();
  const edits = names.map((name) => editsBetween(typed, name));
  const fewest = Math.min(...edits);
  return fewest <= typed.length / 2 ? ` Did you mean ${names[edits.indexOf(fewest)]}?` : "";
}

const quoted = (text: string): string =>
  `“${text.length > QUOTED_LETTERS ? `${text.slice(0, QUOTED_LETTERS)}…` : text}”`;

function onBadValue({ option, value, cause }: Objection, table: Table): string {
  const label = labelIn(table, option);
  // A typed look has the option's name where the page has its label, so the message gives both.
  const title = label.toLowerCase() === option.replaceAll("_", " ") ? label : `${label} (${option})`;
  const start = `${title} cannot be ${quoted(value)}`;
  const names = table.get(option)?.choices.map(([name]) => name) ?? [];
  const nearest = suggestion(value, names);
  if (nearest) return `${start}.${nearest}`;
  // Only an option that takes colours has both a cause and names.
  if (cause) return `${start}: ${cause}${names.length ? ", or a palette's name from Colours" : ""}.`;
  return names.length > LISTED_CHOICES
    ? `${start}. Choose one under ${/^(preset|pattern2?)$/.test(option) ? "Looks" : "Tune"}.`
    : `${start}: use ${names.slice(0, -1).join(", ")} or ${names.at(-1)}.`;
}

function sentenceOf(objection: Objection, table: Table): string {
  const { kind, option, value, cause } = objection;
  switch (kind) {
    case "bad value":
      return onBadValue(objection, table);
    case "misfit":
      return `${labelIn(table, option)} ${value} does not fit: ${cause}.`;
    case "bad file":
      return option === "rom"
        ? `Cannot use '${value}': ${cause}.`
        : `A look cannot name a file here. Take out ${option}, and open the file under Colours.`;
    case "needs ROM":
      return NEEDS_ROM;
    case "lacked option":
      return option === "layer1" || option === "layer2"
        ? "The game's backgrounds cannot show with your picture. Remove it under Files."
        : `The page has no option “${option}”.`;
    case "unknown option":
      return `The page has no option ${quoted(value)}.${suggestion(value, [...table.keys()])}`;
    case "no name":
      return `${quoted(value)} needs a name, as in tempo=2.`;
    case "no value":
      return `“${option}” needs a value: write ${option}= and then the value.`;
    case "wrong joiner":
      return `Options are joined by “:”, as in preset=reef:tempo=2. Correct ${quoted(`${option}=${value}`)}.`;
    case "other":
      return cause;
  }
}

/** Its message is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly objections: readonly Objection[],
    table: Table,
  ) {
    const sentences = objections.slice(0, TOLD_OBJECTIONS).map((objection) => sentenceOf(objection, table));
    super([...new Set(sentences)].join("\n"));
  }
}

/** Whether an error is a refusal with objections of only these kinds. */
export function isRefusal(error: unknown, ...kinds: Objection["kind"][]): boolean {
  return error instanceof Refusal && error.objections.every(({ kind }) => kinds.includes(kind));
}
