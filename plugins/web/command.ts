// A look as an ffmpeg command or a link, and back.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { withEffect } from "./core";
import { type Player, without } from "./player";

export type Shell = "posix" | "powershell";

/** A filter graph's text up to the end of its first filter. */
const ONE_FILTER = /^(?:'[^']*'|\\.|[^,;['\\])*/s;
const PACE = /(?:^|:)(?:duration|d|rate|r)=[^:]*/g;

function quote(word: string, shell: Shell): string {
  if (/^[\w./][\w./-]*$/.test(word)) return word;
  // PowerShell takes curly quotes for straight ones.
  return `'${shell === "posix" ? word.replaceAll("'", "'\\''") : word.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
}

/** The look, less a ROM that nothing uses, which `battlebgsrc` would refuse. */
export function lookOf(player: Player): string {
  const usesRom = player.effect.options().some((o) => /^(layer\d|motion2?)$/.test(o.name) && o.value > 0);
  return withEffect(player.effect.isSource, (effect) => {
    effect.apply(usesRom ? player.settings : without(player.settings, ["rom"]));
    return effect.look();
  });
}

export function commandOf(player: Player, look: string, seconds: number, shell: Shell): string {
  const { pictures, size } = player;
  const options = [look];
  if (pictures.length > 1) options.push("inputs=2");
  if (!pictures.length && !player.settings.size) options.push(`size=${size.width}x${size.height}`);
  if (!pictures[0]?.video) options.push(`duration=${seconds}`);
  const even = size.width % 2 || size.height % 2 ? ",pad=ceil(iw/2)*2:ceil(ih/2)*2" : "";
  const rest = `${options.filter(Boolean).join(":")}${even},format=yuv420p`;

  // "./" keeps a name from being read as an option or a protocol.
  const inputs = pictures.map(({ file }) => `-i ${quote(`./${file?.name ?? "camera.mp4"}`, shell)}`);
  const steps = pictures.map(
    (p, i) => `[${i}:v]${p.isShrunk ? `scale=${p.size.width}:${p.size.height},` : ""}format=rgba[p${i}];`,
  );
  const graph = `${steps.join("")}${pictures.map((_, i) => `[p${i}]`).join("")}battlebg=${rest}`;
  const middle = pictures.length
    ? `${inputs.join(" ")} -filter_complex ${quote(graph, shell)}`
    : `-f lavfi -i ${quote(`battlebgsrc=${rest}`, shell)}`;
  return `ffmpeg ${middle} battlebg-out.mp4`;
}

function unquote(word: string): string {
  // PowerShell doubles a quote, where a POSIX shell would leave the quotes for it.
  if (/^'(?:[^']|'')*'$/s.test(word)) return word.slice(1, -1).replaceAll("''", "'");
  return word.replace(/'([^']*)'|"([^"]*)"|\\(.)/gs, "$1$2$3");
}

/** The look in a pasted command, filter or link. A plain look stays as it is. */
export function lookIn(pasted: string): string {
  const text = pasted.trim();
  if (/^(https?|file):/.test(text)) return lookInHash(new URL(text).hash);
  const words = /^\S*ff(mpeg|play)\S*\s/.test(text)
    ? (text.match(/(?:'[^']*'|"[^"]*"|\\.|[^\s'"\\])+/gs) ?? []).map(unquote)
    : [text];
  for (const word of words) {
    const filter = /(?:^|[\],;\s])battlebg(?:src)?=(.*)/s.exec(word)?.[1];
    if (filter !== undefined)
      return (ONE_FILTER.exec(filter)?.[0] ?? "").replace(PACE, "").replace(/(?:^|:)inputs=2/, ":layers=2");
  }
  if (words[0] !== text) throw new Error("That command has no battlebg filter with options.");
  return text;
}

export function hashOf(look: string): string {
  return `#${encodeURI(look).replaceAll("%7C", "|")}`;
}

export function lookInHash(hash: string): string {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    throw new Error("The address has a % that stands for no character.");
  }
}
