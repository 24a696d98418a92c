// A job as an ffmpeg command.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { layOut, placementsOf } from "../media/layout";
import { type Placement, Resizer } from "../media/pixels";
import { type Picture, type Source, sourcesOf } from "../project";
import { nameOf, timedBy } from "./choices";
import { graphOf, loopsInGraph, ownCycle, secondsAsText } from "./graph";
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

const isSvg = ({ coding }: Source): boolean => coding === "SVG";
/** FFmpeg's own decoders drop the alpha of these. */
const ALPHA_DECODERS: Record<string, string> = { VP8: "libvpx", VP9: "libvpx-vp9" };
const decoderOf = ({ hasAlpha, coding = "" }: Source): string | undefined =>
  hasAlpha ? ALPHA_DECODERS[coding] : undefined;

/** FFmpeg gets the text as a PNG. Its name follows its contents, so that a command never takes an older one. */
export function textFileOf({ project, framing }: Job): { name: string; draw: () => Picture } | undefined {
  const sources = sourcesOf(project);
  const place = sources.findIndex(({ lettering }) => lettering);
  const lettering = sources[place]?.lettering;
  if (!lettering) return undefined;
  const placement = { ...(placementsOf(layOut(project, framing))[place] as Placement), margin: 0 };
  const bytes = new TextEncoder().encode(JSON.stringify([{ ...lettering, x: 0, y: 0 }, placement.size]));
  const mark = bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) >>> 0, 0).toString(36);
  return { name: `text-${mark}.png`, draw: () => new Resizer().letter(lettering, placement) };
}

/** "./" keeps a name from being read as an option or a protocol. */
function inputOf(job: Job, source: Source, repeats: boolean): string[] {
  if (source.lettering) return ["-i", `./${textFileOf(job)?.name}`];
  const name = source.file ? source.name.replace(/\.svg$/i, ".png") : "camera.mp4";
  const decoder = decoderOf(source);
  return [
    ...(repeats && !loopsInGraph(source) ? ["-stream_loop", "-1"] : []),
    ...(decoder ? ["-c:v", decoder] : []),
    // FFmpeg would take "%20d" in a picture's name for the number of a frame.
    ...(source.kind === "still" && /%\d*d/.test(name) ? ["-f", "image2", "-pattern_type", "none"] : []),
    "-i",
    `./${name}`,
  ];
}

function notesOn(job: Job, shell: Shell): string[] {
  const { project } = job;
  const sources = sourcesOf(project);
  const text = textFileOf(job);
  return [
    text ? `It takes the text from ${text.name}: save that too, and put it where you run the command.` : "",
    project.song ? "It adds the song, but the strength does not follow it. The recipes show a way in two steps." : "",
    ownCycle(job)?.cycle_colors
      ? "FFmpeg loses this picture's palette, so entries that have the same colour cycle as one."
      : "",
    ...sources
      .filter(({ kind, coding }) => kind === "animation" && (coding === "WebP" || coding === "AVIF"))
      .map(({ name }) => `Not every FFmpeg reads the frames of ${name}.`),
    ...sources.filter(decoderOf).map(({ name }) => `The alpha of ${name} needs an FFmpeg with libvpx.`),
    ...sources
      .filter(({ isWideGamut }) => isWideGamut)
      .map(({ kind, name }) =>
        kind === "video"
          ? `To bring the colours of ${name} into the usual range it needs FFmpeg 8, whose tones differ a little from the browser's.`
          : `FFmpeg ignores the colour profile of ${name}, so its colours will differ. Export it as sRGB first.`,
      ),
    ...sources.filter(isSvg).map(({ name }) => `FFmpeg does not draw SVG: save ${name} as a PNG first.`),
    sources.some(({ kind }) => kind === "camera") ? "It cannot use this camera: record camera.mp4 first." : "",
    shell === "powershell"
      ? `It needs the Windows zip's ffmpeg.exe in the same folder, and writes MPEG-4 video. For the H.264 that browsers play, put -c:v h264_mf -b:v ${Math.ceil(bitrateOf(job) / 1e6)}M in place of '-q:v' 2.`
      : "",
  ].filter(Boolean);
}

export function commandOf(job: Job, shell: Shell): Command {
  const { project, seconds, rate } = job;
  const { song, pictures } = project;
  const sources = sourcesOf(project);
  const isWholeClip = !song && pictures[0]?.kind === "video" && seconds >= pictures[0].seconds;
  // A clip with no song sets the length. Whatever else moves repeats until the end.
  const repeats = (source: Source): boolean => Boolean(source.seconds) && source !== timedBy(project);
  const ends = isWholeClip && !sources.some(repeats);
  const tracks = soundOf(project)?.tracks ?? [];
  const words = [
    ...sources.flatMap((source) => inputOf(job, source, repeats(source))),
    ...(song ? ["-i", `./${song.name}`] : []),
    ...["-filter_complex", graphOf(job), "-map", "[v]"],
    ...tracks.flatMap((track) => ["-map", `${song ? sources.length : 0}:a:${track}`]),
    ...(tracks.length ? ["-b:a", "192k"] : []),
    ...(ends ? [] : ["-t", secondsAsText(seconds)]),
    ...(rate ? [] : ["-fps_mode", "passthrough", "-enc_time_base", "1/60000"]),
    // The Windows zip has no x264, and its MPEG-4 encoder spends very few bits unless it is told.
    ...(shell === "powershell" ? ["-q:v", "2"] : []),
    `./${nameOf(job)}`,
  ];
  const program = shell === "powershell" ? ".\\ffmpeg.exe" : "ffmpeg";
  return { text: [program, ...words.map((word) => quote(word, shell))].join(" "), notes: notesOn(job, shell) };
}
