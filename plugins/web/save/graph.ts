// A job as one of FFmpeg's filter graphs.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { examined, type Layout, layOut, placementsOf } from "../media/layout";
import { type Placement, SHAPE_SLACK } from "../media/pixels";
import { isSame, withMargin } from "../media/size";
import { type Project, type Size, type Source, sourcesOf } from "../project";
import type { Job } from "./job";

/** A filter, or nothing where none is needed. */
type Step = string | false | undefined;

const MAX_TILE = 2048;
/** Without these, an MP4 of MPEG-4 video does not hold the matrix, and Chromium ignores it in any other. */
const FULL_TAGS = "setparams=color_primaries=bt709:color_trc=bt709";
/** The most frames that the `loop` filter can hold. */
const MAX_LOOP = 32767;
/** Browsers show a video that is tagged BT.709 as if it were sRGB, so the page's videos are made and tagged so too. */
const TO_SDR = `scale=out_primaries=bt709:out_transfer=iec61966-2-1:out_color_matrix=bt709:intent=perceptual,${FULL_TAGS}`;
const ON_BLACK = "split[look][copy];[copy]lutrgb=r=0:g=0:b=0:a=255[black];[black][look]overlay=format=rgb";

const chain = (...steps: Step[]): string => steps.filter(Boolean).join(",") || "null";
/** FFmpeg counts in microseconds, and a length that is rounded up would have one more frame. */
export const secondsAsText = (seconds: number): string => String(Math.floor(seconds * 1e6 + 1e-3) / 1e6);

/** FFmpeg cannot seek in an animated WebP, so that `-stream_loop` would never end. */
export const loopsInGraph = ({ kind, coding }: Source): boolean => kind === "animation" && coding === "WebP";

/** A frame whose shape is not the one that its clip began with gets bars. `dar` is that shape, whatever its pixels'. */
function fitting(clip: Source, { width, height }: Size, flags: string): Step[] {
  const shape = clip.size.width / clip.size.height;
  const [least, most] = [1 - SHAPE_SLACK, 1 + SHAPE_SLACK].map((share) => (shape * share).toFixed(2));
  const sides = `w=if(lt(dar\\,${least})\\,${height}*dar\\,${width}):h=if(gt(dar\\,${most})\\,${width}/dar\\,${height})`;
  return [`scale=${sides}:flags=${flags}`, `pad=${width}:${height}:-1:-1${clip.hasAlpha ? ":black@0" : ""}`];
}

function placing(source: Source, { size, margin, isSharp }: Placement, staysYuv: boolean): Step[] {
  const padded = withMargin(size, margin);
  const flags = isSharp ? "neighbor" : size.height < source.size.height ? "area" : "bilinear";
  const isFilmed = source.kind === "video" || source.kind === "camera";
  // The picture of text is saved at the size that it needs.
  const resizing =
    !source.lettering && !isSame(size, source.size) && `scale=${size.width}:${size.height}:flags=${flags}`;
  return [
    loopsInGraph(source) && `loop=-1:${MAX_LOOP}`,
    isFilmed && source.isWideGamut && TO_SDR,
    !staysYuv && source.guessedMatrix && `setparams=colorspace=${source.guessedMatrix}`,
    !staysYuv && "format=rgba",
    ...(isFilmed ? fitting(source, size, flags) : [resizing]),
    margin > 0 && `pad=${padded.width}:${padded.height}:${margin}:${margin}:black@0`,
  ];
}

/** Puts what was drawn in the middle of the frame. */
function framing({ frame, drawn }: Layout): Step[] {
  const seen = { width: Math.min(frame.width, drawn.width), height: Math.min(frame.height, drawn.height) };
  const offset = (x: number, y: number): string => `${Math.max(x, 0)}:${Math.max(y, 0)}`;
  return [
    !isSame(seen, drawn) && `crop=${seen.width}:${seen.height}:${offset(-drawn.x, -drawn.y)}`,
    !isSame(seen, frame) && `pad=${frame.width}:${frame.height}:${offset(drawn.x, drawn.y)}`,
  ];
}

/**
 * The options with which the first picture's own colours cycle, if they do. FFmpeg's `scale` and `pad` lose a palette,
 * so a PNG is resized as a tile instead. A GIF arrives as RGB, so its colours have to be named.
 */
export function ownCycle({ project, framing }: Job): { tile?: number; cycle_colors?: string } | undefined {
  const { options } = examined(project);
  const [first, second] = project.pictures;
  const isSet = (name: string): boolean => !["", "0", "none"].includes(options.get(name)?.text ?? "");
  if (!first?.palette || !isSet("cycle") || ["palette", "theme", "cycle_colors", "pattern"].some(isSet))
    return undefined;

  const { drawn, additions, pictures } = layOut(project, framing);
  const lines = Number(additions.lines ?? options.get("lines")?.value) || drawn.height;
  if (first.coding !== "GIF" && !second && !pictures[0]?.margin && lines <= MAX_TILE)
    return isSet("tile") || isSame(drawn, first.size) ? {} : { tile: lines };
  const named = project.settings.cycle_range ? first.palette : new Set(first.palette.filter((color) => color >>> 24));
  return { cycle_colors: [...named].map((color) => `#${(color & 0xffffff).toString(16).padStart(6, "0")}`).join("|") };
}

const isFootage = ({ pictures: [first] }: Project<Source>): boolean =>
  first?.kind === "video" || first?.kind === "camera";

/** The name tells the page, when the command is pasted back, that the look ends before the last `size`. */
function filterOf(job: Job, layout: Layout): string {
  const { project, rate, seconds } = job;
  const additions = {
    ...layout.additions,
    ...ownCycle(job),
    inputs: project.pictures.length > 1 && 2,
    rate,
    // It also holds the last frame of a clip whose sound goes on.
    duration: (!isFootage(project) || project.pictures[0]?.steadyRate) && secondsAsText(seconds),
  };
  const options = Object.entries(additions).map(([name, value]) => value && `${name}=${value}`);
  const name = project.pictures.length ? "battlebg" : "battlebgsrc";
  return `${name}@studio=${[examined(project).look, ...options].filter(Boolean).join(":")}`;
}

/** Its inputs are the project's sources, and its output is [v]. */
export function graphOf(job: Job): string {
  const { project } = job;
  const { pictures } = project;
  const layout = layOut(project, job.framing);
  const { tops, drawn } = layout;
  // YUV is quicker, and keeps its colours however it is tagged. But only RGB can be cut or joined at any pixel.
  const isEven = [drawn.width, drawn.height, drawn.x, drawn.y].every((length) => length % 2 === 0);
  const isOpaqueFootage = isFootage(project) && pictures.length === 1 && !pictures[0]?.hasAlpha;
  const staysYuv = (isOpaqueFootage || !pictures.length) && isEven && !tops.length;

  const cycle = ownCycle(job);
  const inputs = sourcesOf(project).map((source, i) => {
    const placement = placementsOf(layout)[i] as Placement;
    const staysIndexed = !i && cycle && !cycle.cycle_colors;
    return `[${i}:v]${chain(...(staysIndexed ? [] : placing(source, placement, staysYuv)))}[p${i}];`;
  });
  const layers = pictures.map((_, i) => `[p${i}]`);
  const drawing = chain(
    filterOf(job, layout),
    !staysYuv && "format=rgba",
    !staysYuv && layout.mayBeClear && ON_BLACK,
    ...framing(layout),
  );
  const overlay = tops
    .map(({ x, y }, i) => `[ground${i}];[ground${i}][p${pictures.length + i}]overlay=${x}:${y}:format=rgb`)
    .join("");
  const video = chain(
    !staysYuv && "scale=out_color_matrix=bt709:out_range=tv",
    !(staysYuv && isFootage(project)) && FULL_TAGS,
    pictures.length > 0 && "setsar=1",
    "format=yuv420p",
  );
  return `${[...inputs, ...layers].join("")}${drawing}${overlay},${video}[v]`;
}
