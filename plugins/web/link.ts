// A look in an address, and the look in whatever was pasted.
// SPDX-License-Identifier: LGPL-2.1-or-later

/** What an address with no look opens. */
export const FIRST_LOOK = { preset: "encounter" };

/** The end of a link, or a whole one amid other words and the marks that a chat puts around it. */
const LINK = /^(?:[?#]|[^\s=:]+\.html[?#]).*|\b(?:https?|file):\/\/[^\s<>"]*[^\s<>".,)]/is;
/** A chat's marks for code, and curly quotes. The core itself takes straight ones off. */
const CHAT_QUOTES = /^(?:`+(?:\w+\n)?|[“‘])(.*?)(?:`+|[”’])$/s;
const COMMAND = /(?:^|[\s/\\])ff(?:mpeg|play)\S*\s/;
const FILTER = /(?:^|[[\],;=\s])battlebg(?:src)?(@\w+)?=(.*)/s;
/** A filter graph's text up to the end of its first filter. */
const ONE_FILTER = /^(?:'[^']*'|\\.|[^,;[\]'\\])*/s;
const SHELL_WORD = /(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+/gs;
/** How many frames a command makes, and the studio's own size before it, are no part of a look. */
const PACE = /(?:^|:)(?:size=1280x720:duration|duration|d|rate|r)=[^:]*/g;

/** A look with no options is spelled out, since an address with no look opens the first one. */
export function hashOf(look: string): string {
  return `#${encodeURI(look || "preset=none").replaceAll("%7C", "|")}`;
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

function lookInLink(link: string): string {
  const look = lookInAddress({ hash: /#.*/s.exec(link)?.[0] ?? "", search: /^[^#?]*(\?[^#]*)/.exec(link)?.[1] ?? "" });
  if (!look.includes("=")) throw new Error("That link holds no look. The studio's links end like #preset=reef.");
  return look;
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
export function lookIn(pasted: string): string {
  const text = pasted.trim().replace(CHAT_QUOTES, "$1").trim();
  const words = text.startsWith("battlebg") ? [text] : (text.match(SHELL_WORD) ?? []).map(unquote);
  const filter = words.map((word) => FILTER.exec(word)).find(Boolean);
  if (filter) return lookInFilter(filter);
  if (COMMAND.test(text)) throw new Error("That command has no battlebg filter with options.");
  const link = LINK.exec(text);
  return link ? lookInLink(link[0]) : text;
}
