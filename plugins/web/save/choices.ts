// What can be chosen for each format, the defaults, and the job that follows from a choice.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { refuseIfNoKit } from "../kit/rules";
import { ART_SIDE } from "../media/art";
import { examined, isFigure, layOut, marginOf, ownSize, SCREEN_PIXELS, sizeOnScreen } from "../media/layout";
import { areaOf, isSame, MAX_PIXELS, scaled, sizeIn, textOf, withinArea, withinSide } from "../media/size";
import { type Project, type Size, type Source, sourcesOf } from "../project";
import { even, type FileFormat, framesOf, gridOf, isVideo, type Job, MAX_GIF_PIXELS, videoBytes } from "./job";
import { canWriteToDisk, MAX_DOWNLOAD_BYTES } from "./run";
import { inTransition, pointOf, TRANSITION_SECONDS } from "./transition";

export type Format = FileFormat | "page" | "command";

export interface Choices {
  size: Size;
  crops: boolean;
  hasMargin: boolean;
  seconds: number;
  /** 0 is the clip's own. */
  rate: number;
  loops: boolean;
  /** In bytes, or 0. */
  limit: number;
}

interface Kind {
  label: string;
  help: string;
  /** For a format that moves: frames a second to choose from, the default first, and the default length. */
  motion?: { rates: number[]; seconds: number };
  /** The default size fits in a square of this side. */
  side?: number;
}

const VIDEO = { rates: [60, 30, 25, 24], seconds: 10 };

export const FORMATS: Record<Format, Kind> = {
  mp4: { label: "MP4", help: "A video that plays anywhere. What is clear becomes black.", motion: VIDEO },
  webm: { label: "WebM", help: "A video that keeps what is clear, for OBS and web pages.", motion: VIDEO },
  transition: {
    label: "Transition",
    help: "A WebM in which the look grows over the screen, covers it and clears again, to hide a cut.",
    motion: { rates: VIDEO.rates, seconds: TRANSITION_SECONDS.usual },
  },
  // GIF counts in hundredths of a second.
  gif: {
    label: "GIF",
    help: "For chats and forums. It has no sound.",
    motion: { rates: [25, 50, 20, 10], seconds: 4 },
    side: 480,
  },
  png: { label: "PNG", help: "The frame that is on screen." },
  sheet: {
    label: "Sprite sheet",
    help: "Every frame in one PNG, row by row.",
    motion: { rates: [12, 8, 15, 30, 60], seconds: 2 },
    side: 256,
  },
  kit: {
    label: "Game kit",
    help: "The look as a shader and a few small pictures, with a project for Godot, LÖVE and WebGL, and the bare tile.",
    motion: { rates: [60, 30], seconds: 5 },
    side: 1920,
  },
  page: { label: "Page", help: "The look and its pictures in one file, for a Browser Source in OBS." },
  command: {
    label: "Command",
    help: "The same MP4 from battlebg's ffmpeg. Run it where your files are.",
    motion: VIDEO,
  },
};

/** The formats, by what they are for. */
export const PURPOSES: Record<string, Format[]> = {
  Video: ["mp4", "webm", "command"],
  Picture: ["gif", "png"],
  Stream: ["transition", "page"],
  Game: ["kit", "sheet"],
};

export const LIMITS = [256e3, 512e3, 1e6, 3e6, 8e6, 10e6, 15e6, 25e6, 50e6];
const MAX_SECONDS = 4 * 3600;
/** A GIF or a sprite sheet of a clip has at first no more seconds of it than this. */
const SHORT_CLIP = 10;
/** A file of a run of looks holds this many at first, and a GIF or a sprite sheet the fewest. */
const LOOKS_IN_RUN = { usual: 4, fewest: 2 };
/** To fit into a short file, the looks of a run come no faster than after this many seconds. */
const SHORTEST_LOOK = 2;
/** A transition covers a whole screen, whatever the shape of its picture. */
const FULL_HD = { width: 1920, height: 1080 };

export function bytesAsText(bytes: number): string {
  const [unit, name] = bytes >= 999.5e6 ? [1e9, "GB"] : bytes >= 999.5e3 ? [1e6, "MB"] : [1e3, "kB"];
  return `${Number((bytes / unit).toPrecision(3))} ${name}`;
}

/** The song or the video whose length is the project's. */
export function timedBy({ song, pictures: [first] }: Project<Source>): { seconds: number } | undefined {
  return song ?? (first?.kind === "video" ? first : undefined);
}

/** Pixel art keeps whole pixels. It is enlarged towards a row for each line of the look, or small waves would vanish. */
function wholeMultiple(project: Project, own: Size, side: number): Size {
  const lines = examined(project).options.get("lines")?.value ?? 0;
  const fitting = Math.floor(side / Math.max(own.width, own.height));
  return scaled(own, Math.max(Math.min(Math.ceil(lines / own.height), fitting), 1));
}

function defaultSize(format: Format, project: Project, screen: Size, hasMargin: boolean): Size {
  const { side } = FORMATS[format];
  const [first] = project.pictures;
  if (format === "transition") return project.shape ?? sizeIn(project.settings.size) ?? FULL_HD;
  const shown = sizeOnScreen(project, screen);
  const given = first?.lettering ? shown : (project.shape ?? sizeIn(project.settings.size));
  const own = given ?? ownSize(project, !hasMargin) ?? shown;
  if (side) {
    // With one row for each line, a background loses nothing.
    const lines = Number(
      layOut(project, { frame: shown, screen }).additions.lines ?? examined(project).options.get("lines")?.value,
    );
    const isWhole =
      !given && (first?.isPixelArt || (first?.palette && isSame(withinSide(first.size, ART_SIDE), first.size)));
    return isWhole
      ? wholeMultiple(project, own, side)
      : withinSide(!first && lines ? scaled(own, Math.min(lines / own.height, 1)) : own, side);
  }
  if (first?.isPixelArt && !given)
    return scaled(own, Math.round(shown.height / (first.size.height + 2 * marginOf(project))));
  if (first?.kind !== "video" && format !== "png") return given ?? withinArea(own, SCREEN_PIXELS);
  // Shrinking rounds the sides, perhaps upwards.
  return areaOf(own) > MAX_PIXELS ? withinArea(own, 0.999 * MAX_PIXELS) : own;
}

function defaultSeconds(format: Format, project: Project): number {
  const { side, motion: { seconds } = VIDEO } = FORMATS[format];
  const timed = timedBy(project);
  if (format === "transition") return seconds;
  if (timed) return Math.min(timed.seconds, format === "sheet" ? seconds : side ? SHORT_CLIP : Infinity);
  // An animation plays a whole number of times, so that it loops too.
  const period = sourcesOf(project).find((source) => source.seconds)?.seconds;
  const whole = period ? Math.max(Math.round(seconds / period), 1) * period : seconds;
  const [loop, each = 0] = ["loop", "shuffle"].map((name) => examined(project).options.get(name)?.value);
  return loop || each * (side ? LOOKS_IN_RUN.fewest : LOOKS_IN_RUN.usual) || whole;
}

export function defaultsOf(format: Format, project: Project, screen: Size, hasMargin = true): Choices {
  if (format === "kit" && project.song) return defaultsOf(format, { ...project, song: undefined }, screen, hasMargin);
  const { motion = VIDEO } = FORMATS[format];
  return {
    size: defaultSize(format, project, screen, hasMargin),
    crops: format === "transition" && !isFigure(project),
    hasMargin,
    seconds: defaultSeconds(format, project),
    rate: motion === VIDEO && project.pictures[0]?.kind === "video" ? 0 : (motion.rates[0] ?? 1),
    loops: format !== "transition" && !timedBy(project),
    limit: 0,
  };
}

/** Sizes to offer, each with its name. */
export function sizesFor(format: Format, project: Project, screen: Size, hasMargin: boolean): [string, Size][] {
  const own = ownSize(project, !hasMargin);
  const multiples =
    own && !project.pictures[0]?.lettering
      ? [1, 2, 3, 4, 8, 16].map((n): [string, Size] => [n > 1 ? `${n} times` : "Its own", scaled(own, n)])
      : [];
  const sides = FORMATS[format].side ? [128, 270, 360, 720] : [720, 1080, 2160];
  const wide = (side: number): number => 2 * Math.round((side * 8) / 9);
  const all: [string, Size][] = [
    ...multiples,
    ["As on screen", sizeOnScreen(project, screen)],
    ["Suggested", defaultSize(format, project, screen, hasMargin)],
    ...sides.map((side): [string, Size] => ["16:9", { width: wide(side), height: side }]),
    ...sides.map((side): [string, Size] => ["9:16", { width: side, height: wide(side) }]),
    ...sides.map((side): [string, Size] => ["1:1", { width: side, height: side }]),
  ];
  const isNew = (size: Size, place: number): boolean => all.findIndex(([, other]) => isSame(other, size)) === place;
  return all.filter(([name, size], i) => areaOf(size) <= MAX_PIXELS && (name.includes(":") || isNew(size, i)));
}

function refuseIfTooMuch(job: Job): void {
  const { format, framing, project } = job;
  const pixels = areaOf(framing.frame);
  if (format === "gif" && pixels * framesOf(job) > MAX_GIF_PIXELS)
    throw new Error("A GIF can hold as much as a minute of 1280x720. Make it smaller or shorter.");
  if (format === "sheet" && pixels * areaOf(gridOf(job)) > MAX_PIXELS)
    throw new Error("A sprite sheet can have as many pixels as 4096x4096. Make it smaller or shorter.");
  if (format === "kit") refuseIfNoKit(job);
  if (isVideo(format) && typeof VideoEncoder === "undefined")
    throw new Error(
      "This browser is too old to save video, which needs Safari 16.4, Firefox 130 or Chrome. Save a GIF.",
    );
  if (isVideo(format) && videoBytes(job) > MAX_DOWNLOAD_BYTES && !canWriteToDisk())
    throw new Error(
      `This browser has to make the video in memory, where it may have up to ${bytesAsText(MAX_DOWNLOAD_BYTES)}. ` +
        "Make it smaller or shorter, or use Chrome, Edge or the command.",
    );
  if (FORMATS[format].motion && sourcesOf(project).some(({ kind }) => kind === "camera"))
    throw new Error("From the camera, the page saves only a PNG. To record it, use the OBS filter.");
}

/** In a short file the looks of a run come faster, or it would hold only the first. A song keeps them to its bars. */
function withLooksIn(seconds: number, project: Project): Project {
  if (project.song) return project;
  const longest = Math.max(seconds / LOOKS_IN_RUN.fewest, SHORTEST_LOOK);
  const each = examined(project).options.get("shuffle")?.value ?? 0;
  return each > longest ? { ...project, settings: { ...project.settings, shuffle: String(longest) } } : project;
}

/** It throws a message that is fit to show if the choices cannot be saved. The command's job is that of an MP4. */
export function jobOf(format: Exclude<Format, "page">, project: Project, screen: Size, choices: Choices): Job {
  if (format === "kit" && project.song) return jobOf(format, { ...project, song: undefined }, screen, choices);
  const { size, crops, hasMargin, loops, limit } = choices;
  const rate = choices.rate || (project.pictures[0]?.steadyRate ?? 0);
  const isTransition = format === "transition";
  const longest = isTransition ? TRANSITION_SECONDS.most : (timedBy(project)?.seconds ?? MAX_SECONDS);
  if (![size.width, size.height].every((side) => Number.isInteger(side) && side >= 1 && side <= 16384))
    throw new Error("A width or a height is a whole number from 1 to 16384.");
  if (isTransition && !(choices.seconds >= TRANSITION_SECONDS.least && choices.seconds <= longest))
    throw new Error(`A transition lasts from ${TRANSITION_SECONDS.least} to ${longest} seconds.`);
  if (!(choices.seconds > 0 && choices.seconds <= longest + 0.01))
    throw new Error(`The length is a number of seconds, up to ${Number(longest.toFixed(2))}.`);

  const frames = Math.max(Math.round(choices.seconds * rate), 1);
  // The field shows a clip's length rounded.
  const seconds = choices.seconds > longest - 0.01 ? longest : rate ? frames / rate : choices.seconds;
  const loop = loops && FORMATS[format].motion ? (rate ? `${frames}/${rate}` : String(seconds)) : undefined;
  const frame = isVideo(format) || format === "command" ? even(size) : size;
  const framing = { frame, screen, crops, omitsMargin: !hasMargin, loop };
  const job: Job = {
    format: format === "command" ? "mp4" : format,
    project: isTransition ? inTransition(project) : withLooksIn(seconds, project),
    framing,
    seconds,
    rate,
    limit,
  };
  layOut(project, framing);
  if (format !== "command") refuseIfTooMuch(job);
  return job;
}

export function nameOf(job: Job): string {
  const { song, pictures } = job.project;
  const given = (pictures[0]?.file ?? song?.file)?.name.replace(/\.[^.]*$/, "");
  const stem = given ? `${given}-battlebg` : "battlebg";
  if (job.format === "transition") return `${stem}-transition-${pointOf(job)}ms.webm`;
  if (job.format === "sheet") return `${stem}-${framesOf(job)}-frames-of-${textOf(job.framing.frame)}.png`;
  return job.format === "kit" ? `${stem}-kit.zip` : `${stem}.${job.format}`;
}
