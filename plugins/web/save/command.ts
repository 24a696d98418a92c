// A job as an ffmpeg command.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { examined, type Layout, layOut } from "../media/layout";
import type { Placement } from "../media/pixels";
import { isSame, withMargin } from "../media/size";
import { type Source, sourcesOf } from "../project";
import { nameOf } from "./choices";
import { bitrateOf, type Job, soundOf } from "./job";

export type Shell = "posix" | "powershell";

export interface Command {
  text: string;
  /** Where its result differs from the page's. */
  notes: string[];
}

function quote(word: string, shell: Shell): string {
  // PowerShell splits a bare word that begins with a dash at its colon.
  if ((shell === "posix" ? /^[\w./:-]+$/ : /^(-\w+|[\w./][\w./:-]*)$/).test(word)) return word;
  // PowerShell takes curly quotes for straight ones.
  return `'${shell === "posix" ? word.replaceAll("'", "'\\''") : word.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
}

const isSvg = ({ name }: Source): boolean => /\.svg$/i.test(name);

/** "./" keeps a name from being read as an option or a protocol. */
function inputOf(source: Source, repeats: boolean): string[] {
  const name = source.file ? source.name.replace(/\.svg$/i, ".png") : "camera.mp4";
  return [
    ...(repeats && source.seconds ? ["-stream_loop", "-1"] : []),
    // FFmpeg would take "%20d" in a picture's name for the number of a frame.
    ...(source.kind === "still" && /%\d*d/.test(name) ? ["-f", "image2", "-pattern_type", "none"] : []),
    "-i",
    `./${name}`,
  ];
}

/** The filters that bring a picture to its place. */
function placing(source: Source, { size, margin, isSharp }: Placement, staysYuv: boolean): string[] {
  const padded = withMargin(size, margin);
  const flags = isSharp ? "neighbor" : size.height < source.size.height ? "area" : "bilinear";
  return [
    staysYuv ? "" : "format=rgba",
    // A video's pixels need not be square, so its stored size is unknown here.
    isSame(size, source.size) && source.kind === "still" ? "" : `scale=${size.width}:${size.height}:flags=${flags}`,
    margin ? `pad=${padded.width}:${padded.height}:${margin}:${margin}:black@0` : "",
  ];
}

/** The filters that put what was drawn in the middle of the frame. */
function framing({ frame, drawn }: Layout): string[] {
  const [width, height] = [Math.min(frame.width, drawn.width), Math.min(frame.height, drawn.height)];
  const offset = (x: number, y: number): string => `${Math.max(x, 0)}:${Math.max(y, 0)}`;
  return [
    isSame({ width, height }, drawn) ? "" : `crop=${width}:${height}:${offset(-drawn.x, -drawn.y)}`,
    isSame({ width, height }, frame) ? "" : `pad=${frame.width}:${frame.height}:${offset(drawn.x, drawn.y)}`,
  ];
}

/** FFmpeg reads a GIF as RGB, so the colours that are to cycle have to be named. */
function colorsToCycle(job: Job, layout: Layout): Record<string, string> {
  const { options } = examined(job.project);
  const [{ palette, name } = { name: "" }] = job.project.pictures as readonly Pick<Source, "palette" | "name">[];
  const cyclesOwn =
    options.get("cycle")?.value && !["palette", "cycle_colors", "pattern"].some((o) => isSet(options.get(o)));
  const staysIndexed = !/\.gif$/i.test(name) && isAsItIs(job.project.pictures[0], layout.pictures[0]);
  if (!palette || !cyclesOwn || staysIndexed) return {};
  const named = job.project.settings.cycle_range ? palette : [...new Set(palette.filter((color) => color >>> 24))];
  return { cycle_colors: named.map((color) => `#${(color & 0xffffff).toString(16).padStart(6, "0")}`).join("|") };
}

const isSet = (option?: { text: string }): boolean => !["", "none"].includes(option?.text ?? "");
const isAsItIs = (source?: Source, placement?: Placement): boolean =>
  Boolean(source && placement && !placement.margin && isSame(source.size, placement.size));

function graphOf(job: Job, layout: Layout): string {
  const { project, rate, seconds } = job;
  const { pictures, top } = project;
  const [first] = pictures;
  const isFootage = first?.kind === "video" || first?.kind === "camera";
  // Footage that stays YUV keeps its colours, however it is tagged. Only even sizes can be cut and joined there.
  const staysYuv = (first ? isFootage && !first.hasAlpha && pictures.length < 2 : true) && !top;
  const additions = {
    ...layout.additions,
    ...colorsToCycle(job, layout),
    ...(pictures.length > 1 && { inputs: 2 }),
    ...(rate && { rate }),
    ...(!isFootage && { duration: Number(seconds.toFixed(6)) }),
  };
  const options = [examined(project).look, ...Object.entries(additions).map((pair) => pair.join("="))];
  const chain = (...filters: string[]): string => filters.filter(Boolean).join(",") || "null";

  const parts = sourcesOf(project).map((source, i) => {
    const placement = (layout.pictures[i] ?? layout.top) as Placement;
    const isIndexed = source.palette && i < pictures.length && isAsItIs(source, placement);
    return `[${i}:v]${isIndexed ? "null" : chain(...placing(source, placement, staysYuv))}[p${i}]`;
  });
  // The name tells the page, when the command is pasted back, that the look ends before the last `size`.
  const filter = `${first ? "battlebg" : "battlebgsrc"}@studio=${options.filter(Boolean).join(":")}`;
  const labels = pictures.map((_, i) => `[p${i}]`).join("");
  const isClear = !staysYuv && (pictures.some(({ hasAlpha }) => hasAlpha) || layout.mayBeClear);
  const onBlack = "split[look][copy];[copy]drawbox=c=black:t=fill:replace=1[black];[black][look]overlay=format=rgb";
  const drawing = labels + chain(filter, staysYuv ? "" : "format=rgba", isClear ? onBlack : "", ...framing(layout));
  const overlay = layout.top
    ? `[ground];[ground][p${pictures.length}]overlay=${layout.top.x}:${layout.top.y}:format=rgb`
    : "";
  const toVideo = chain(
    staysYuv ? "" : "scale=out_color_matrix=bt709:out_range=tv",
    first ? "setsar=1" : "",
    "format=yuv420p",
  );
  return [...parts, `${drawing}${overlay},${toVideo}[v]`].join(";");
}

function notesOn({ project }: Job, shell: Shell): string[] {
  const sources = sourcesOf(project);
  return [
    project.song ? "It adds the song, but the strength does not follow it. The recipes show a way in two steps." : "",
    ...sources.filter(isSvg).map(({ name }) => `FFmpeg does not draw SVG: save ${name} as a PNG first.`),
    sources.some(({ file }) => !file) ? "It cannot use this camera: record camera.mp4 first." : "",
    shell === "powershell" ? "It needs ffmpeg.exe, from battlebg's zip for Windows, in the same folder." : "",
  ].filter(Boolean);
}

export function commandOf(job: Job, shell: Shell): Command {
  const { project, seconds, rate } = job;
  const { song, pictures } = project;
  const sources = sourcesOf(project);
  const isWholeClip = !song && pictures[0]?.kind === "video" && seconds >= pictures[0].seconds;
  const isEndless = (source: Source): boolean => source !== pictures[0] || !(source.kind === "video" && !song);
  const ends = isWholeClip && sources.slice(1).every((source) => !source.seconds);
  const words = [
    ...sources.flatMap((source) => inputOf(source, isEndless(source))),
    ...(song ? ["-i", `./${song.name}`] : []),
    ...["-filter_complex", graphOf(job, layOut(project, job.framing)), "-map", "[v]"],
    ...(soundOf(project) ? ["-map", `${song ? sources.length : 0}:a:0`, "-b:a", "192k"] : []),
    ...(ends ? [] : ["-t", String(Number(seconds.toFixed(6)))]),
    ...(rate ? [] : ["-fps_mode", "passthrough", "-enc_time_base", "filter"]),
    // The Windows zip has no x264, and Windows' own encoder is given very few bits unless it is told.
    ...(shell === "powershell" ? ["-c:v", "h264_mf", "-b:v", `${Math.round(bitrateOf(job) / 1000)}k`] : []),
    `./${nameOf(job)}`,
  ];
  const program = shell === "powershell" ? ".\\ffmpeg.exe" : "ffmpeg";
  return { text: [program, ...words.map((word) => quote(word, shell))].join(" "), notes: notesOn(job, shell) };
}
