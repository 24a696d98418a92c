// A look and its text in an address, and the look in whatever was pasted.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { PLAIN_LETTERING } from "./media/lettering";
import { LEAST_SCALE, type Lettering, type Size } from "./project";

/** What an address with no look opens. */
export const FIRST_LOOK = { preset: "encounter" };
/** What a picture gets if the look would hide it. Text needs clean curves and a gentler wave to be read. */
export const PICTURE_LOOK = { preset: "ripple" };
export const TEXT_LOOK = { ...PICTURE_LOOK, amp: "5", interp: "linear" };

export function firstLook(lettering?: Lettering): string {
  const options = Object.entries(lettering?.waves ? TEXT_LOOK : FIRST_LOOK);
  return options.map((pair) => pair.join("=")).join(":");
}

/** The shapes of the screen that a link can name. */
export const SHAPES = new Map<string, Size>([
  ["16:9", { width: 1280, height: 720 }],
  ["9:16", { width: 720, height: 1280 }],
  ["1:1", { width: 720, height: 720 }],
  ["4:3", { width: 960, height: 720 }],
]);

/** The text is about something else, and so there is nothing in it to correct. */
export class NoLook extends Error {}

/** What a text holds. Only a link tells of the shape, if only by naming none. */
export interface Found {
  look: string;
  frame?: { shape?: Size };
  lettering?: Lettering;
}

/** The end of a link, or a whole one amid other words and the marks that a chat puts around it. */
const LINK = /^(?:[?#]|[^\s=:]+\.html[?#]).*|\b(?:(?:https?|file):\/\/|battlebg\.html[?#])[^\s<>"]*[^\s<>".,)]/is;
/** A chat's marks for code, and curly quotes. The core itself takes straight ones off. */
const CHAT_QUOTES = /^(?:`+(?:\w+\n)?|[“‘])(.*?)(?:`+|[”’])$/s;
const COMMAND = /(?:^|[\s/\\])ff(?:mpeg|play)\S*\s/;
const FILTER = /(?:^|[[\],;=\s])battlebg(?:src)?(@\w+)?=(.*)/s;
/** A filter graph's text up to the end of its first filter. */
const ONE_FILTER = /^(?:'[^']*'|\\.|[^,;[\]'\\])*/s;
const SHELL_WORD = /(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+/gs;
/** How many frames a command makes, and the studio's own size before it, are no part of a look. */
const PACE = /(?:^|:)(?:size=1280x720:duration|duration|d|rate|r)=[^:]*/g;

/**
 * The end of a link. A look with no options is spelled out, since an address with no look opens the first one. A chat
 * would end the link at a | or a second #, so those are encoded.
 */
export function tailOf(look: string, shape?: Size, lettering?: Lettering): string {
  const [name] = [...SHAPES].find(([, size]) => size === shape) ?? [];
  const ofText = Object.entries(lettering ?? {})
    .filter(([key, value]) => value !== PLAIN_LETTERING[key as keyof Lettering])
    .map(([key, value]) => [key, String(value)]);
  const query = [name && `shape=${name}`, String(new URLSearchParams(ofText))].filter(Boolean).join("&");
  return `${query && `?${query}`}#${encodeURI(look || "preset=none").replaceAll("#", "%23")}`;
}

export function shapeInAddress({ search }: { search: string }): Size | undefined {
  return SHAPES.get(new URLSearchParams(search).get("shape") ?? "");
}

/** One part of a link's text, as the kind of value that it has in plain text. */
function partOfLettering(key: keyof Lettering, given: string): Lettering[keyof Lettering] {
  const plain = PLAIN_LETTERING[key];
  const refuse = (allowed: string): never => {
    throw new Error(`The ${key} of the link's text has to be ${allowed}.`);
  };
  if (typeof plain === "boolean") return !/^(false|0)$/.test(given);
  if (typeof plain === "number") {
    const [number, least] = [Number(given), key === "scale" ? LEAST_SCALE : 0];
    return number >= least && number <= 1 ? number : refuse(`a number from ${least} to 1`);
  }
  if (!plain.startsWith("#")) return given;
  return /^#?[\da-f]{6}$/i.test(given) ? `#${given.slice(-6).toLowerCase()}` : refuse("a colour such as ff5a36");
}

export function letteringInAddress({ search }: { search: string }): Lettering | undefined {
  const query = new URLSearchParams(search);
  if (!query.has("text")) return undefined;
  const keys = (Object.keys(PLAIN_LETTERING) as (keyof Lettering)[]).filter((key) => query.has(key));
  const parts = keys.map((key) => [key, partOfLettering(key, query.get(key) ?? "")]);
  return { ...PLAIN_LETTERING, ...Object.fromEntries(parts) };
}

/** The look after the #, or else the game's backgrounds as other viewers name them after the ?, or else "". */
export function lookInAddress({ hash, search }: { hash: string; search: string }): string {
  const layers = [...new URLSearchParams(search)].filter(([name]) => /^layer[12]$/.test(name));
  try {
    return decodeURIComponent(hash.slice(1)) || layers.map((pair) => pair.join("=")).join(":");
  } catch {
    throw new Error("The address has a % that stands for no character.");
  }
}

function foundInLink(link: string): Found {
  const address = { hash: /#.*/s.exec(link)?.[0] ?? "", search: /^[^#?]*(\?[^#]*)/.exec(link)?.[1] ?? "" };
  const look = lookInAddress(address);
  if (!look.includes("=")) throw new NoLook("That link holds no look. The studio's links end like #preset=reef.");
  return { look, frame: { shape: shapeInAddress(address) }, lettering: letteringInAddress(address) };
}

function unquote(word: string): string {
  // PowerShell doubles a quote, where a POSIX shell would leave the quotes for it.
  if (/^'(?:[^']|'')*'$/s.test(word)) return word.slice(1, -1).replaceAll("''", "'");
  return word.replace(/'([^']*)'|"([^"]*)"|\\(.)/gs, "$1$2$3");
}

function lookInFilter([, instance, rest = ""]: RegExpExecArray): string {
  const options = ONE_FILTER.exec(rest)?.[0] ?? "";
  // The page's own command puts what saving adds after the look, and begins that with a size.
  if (instance === "@studio") return options.replace(/^(?:(.*):)?size=.*/s, "$1");
  return options.replace(PACE, "").replace(/(?:^|:)inputs=2/, ":layers=2");
}

/** The look in a pasted command, filter or link. A plain look stays as it is. */
export function foundIn(pasted: string): Found {
  const text = pasted.trim().replace(CHAT_QUOTES, "$1").trim();
  const words = text.startsWith("battlebg") ? [text] : (text.match(SHELL_WORD) ?? []).map(unquote);
  const filter = words.map((word) => FILTER.exec(word)).find(Boolean);
  if (filter) return { look: lookInFilter(filter) };
  if (COMMAND.test(text)) throw new NoLook("That command has no battlebg filter with options.");
  const link = LINK.exec(text);
  return link ? foundInLink(link[0]) : { look: text };
}
