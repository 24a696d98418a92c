// Where everything lies in a frame of a given size. The screen, the files and the command all follow it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { examine, type Option } from "../looks";
import { inputsOf, type Project, type Settings, type Size, type Source, type Top, topsOf } from "../project";
import { EM } from "./lettering";
import type { Placement } from "./pixels";
import {
  areaOf,
  MAX_PIXELS,
  refuseIfHuge,
  scaled,
  sizeIn,
  textOf,
  toCover,
  toFit,
  withinArea,
  withMargin,
} from "./size";

/** A larger picture plays at this many pixels, and a look's lengths count in those. */
export const SCREEN_PIXELS = 1920 * 1080;
/** Smaller pixel art is shown enlarged, so that each line of a preset has a row. */
const CONSOLE_LINES = 224;
/** Larger pixel art on top follows its slider, since a step to the next whole multiple would be a jump. */
const SPRITE_SIDE = 128;
/** At its largest, the font of text on top has this share of the frame's shorter side. */
const LARGEST_FONT = 0.3;
/** Text on top takes no more than this share of the frame's width or height. */
const TEXT_ROOM = 0.92;

export interface Framing {
  frame: Size;
  /** The size of a background that has no `size`. */
  screen: Size;
  /** A picture of another shape fills the frame and loses its sides, where it would otherwise get bars. */
  crops?: boolean;
  omitsMargin?: boolean;
  /** The seconds after which all motion repeats, as the option takes them. */
  loop?: string;
}

export interface Layout {
  frame: Size;
  /** The size at which the look is drawn, and the place of its corner in the frame. */
  drawn: Size & { x: number; y: number };
  /** What the frame adds to the look, beginning with `size`. */
  additions: Settings;
  /** If not, every pixel is opaque. */
  mayBeClear: boolean;
  pictures: Placement[];
  /** One for each of `topsOf()`. */
  tops: (Placement & { x: number; y: number })[];
}

/** The project's look, and how each option stands in it. */
export function examined(project: Project<Source>): ReturnType<typeof examine> {
  return examine(project.settings, inputsOf(project));
}

type Options = ReadonlyMap<string, Option>;
const valueIn = (options: Options, name: string): number => options.get(name)?.value ?? 0;

/** Whether the first layer is a pattern or a motif, which repeats over a frame of any shape. */
function repeats(options: Options): boolean {
  const tile = valueIn(options, "tile");
  return valueIn(options, "pattern") > 0 || (tile > 0 && tile < valueIn(options, "lines"));
}

/** Whether the look makes a motif of the first picture, and so has no outline that a frame could cut. */
export function isTiled(project: Project<Source>): boolean {
  return repeats(examined(project).options);
}

/** A logo or a sprite, which must not be cut to cover a frame. */
export function isFigure({ pictures: [first] }: Project<Source>): boolean {
  return Boolean(first && !first.isWindowed && (first.hasAlpha || first.isPixelArt));
}

/** A logo needs room for the waves to move in, and so does any picture that a look leaves with nothing around it. */
export function marginOf(project: Project<Source>): number {
  const [first] = project.pictures;
  if (!first?.margin) return 0;
  const { options } = examined(project);
  return !repeats(options) && (first.hasAlpha || options.get("edge")?.text === "blank") ? first.margin : 0;
}

/** The first picture with its margin, pixel for pixel. */
export function ownSize(project: Project<Source>, omitsMargin = false): Size | undefined {
  const [first] = project.pictures;
  return first && withMargin(first.size, omitsMargin ? 0 : marginOf(project));
}

/** The size at which the look is seen if no other is chosen. Text has none of its own. */
function sizeOfLook(project: Project<Source>, screen: Size): Size {
  const own = ownSize(project);
  if (!own || project.pictures[0]?.lettering) return sizeIn(project.settings.size) ?? screen;
  const multiple = project.pictures[0]?.isPixelArt ? Math.ceil(CONSOLE_LINES / Math.max(own.width, own.height)) : 1;
  return sizeIn(project.settings.size) ?? withinArea(scaled(own, multiple), SCREEN_PIXELS);
}

export function sizeOnScreen(project: Project<Source>, screen: Size): Size {
  return project.shape ?? sizeOfLook(project, screen);
}

/** Pixel art looks best with all its pixels of one size, unless that changes its own size by much. */
function nearlyWhole(factor: number, round: (factor: number) => number): number {
  return Math.abs(round(factor) / factor - 1) < 0.2 ? round(factor) : factor;
}

/** The factor by which a picture goes into a frame. */
function factorInto(frame: Size, own: Size, isPixelArt: boolean, crops = false): number {
  const factor = (crops ? toCover : toFit)(own, frame);
  const whole = Math.round(factor);
  // A video has even sides. Losing a row or column for that is better than being resampled.
  const { width, height } = scaled(own, whole);
  if (whole && Math.abs(width - frame.width) <= 1 && Math.abs(height - frame.height) <= 1) return whole;
  if (isPixelArt && factor > 1) return nearlyWhole(factor, crops ? Math.ceil : Math.floor);
  // Rounding a size must not leave a bar of a pixel or two.
  const cover = toCover(own, frame);
  return (cover - factor) * Math.max(own.width, own.height) <= 4 ? cover : factor;
}

function placeOnTop({ picture, scale, x, y }: Top<Source>, frame: Size): Layout["tops"][number] {
  const fitting = toFit(picture.size, frame);
  const wanted = picture.lettering
    ? Math.min((scale * LARGEST_FONT * Math.min(frame.width, frame.height)) / EM, TEXT_ROOM * fitting)
    : scale * fitting;
  const isSharp = picture.isPixelArt && wanted >= 1;
  const isSprite = Math.max(picture.size.width, picture.size.height) <= SPRITE_SIDE;
  const size = scaled(picture.size, isSharp && isSprite ? nearlyWhole(wanted, Math.floor) : wanted);
  const [spareWidth, spareHeight] = [frame.width - size.width, frame.height - size.height];
  return { size, margin: 0, isSharp, x: Math.round(x * spareWidth), y: Math.round(y * spareHeight) };
}

/** It throws if the core refuses the look, or the frame is too large. */
export function layOut(project: Project<Source>, framing: Framing): Layout {
  const { frame, screen, crops, omitsMargin, loop } = framing;
  const { options, clears } = examined(project);
  const [first] = project.pictures;
  const own = ownSize(project, omitsMargin);
  const isFitted = first && own && !first.isWindowed && !repeats(options);

  // The look's lengths count in the pixels of this size.
  const reference = isFitted ? withinArea(own, SCREEN_PIXELS) : sizeOfLook(project, screen);
  const factor = isFitted ? factorInto(frame, own, first.isPixelArt, crops) : 1;
  const margin = isFitted && !omitsMargin ? Math.round(marginOf(project) * factor) : 0;
  const drawn = isFitted ? withMargin(scaled(first.size, factor), margin) : frame;
  refuseIfHuge(frame);
  if (areaOf(drawn) > 2 * MAX_PIXELS)
    throw new Error(`The picture would be ${textOf(drawn)} to fill that frame, which is too large.`);

  // A line keeps its share of the shorter side, so a look is as fine in portrait as in landscape.
  const tallness = ({ width, height }: Size): number => Math.max(height / width, 1);
  const upright = isFitted ? 1 : tallness(frame) / tallness(reference);
  const lines = valueIn(options, "lines");
  const wantedLines = Math.min(Math.max(Math.round((lines || reference.height) * upright), 1), 16384);
  const additions: Record<string, string> = { size: textOf(drawn) };
  if (wantedLines !== (lines || drawn.height) && options.get("lines")?.applies) additions.lines = String(wantedLines);
  if (isFitted && first.isPixelArt && valueIn(options, "interp") && !project.settings.interp)
    additions.interp = "nearest";
  if (loop) additions.loop = loop;

  const cycles = valueIn(options, "cycle") > 0 || valueIn(options, "cycle2") > 0;
  const pictures = project.pictures.map((picture, layer): Placement => {
    let size = withinArea(picture.size, SCREEN_PIXELS);
    if (isFitted && !layer) size = scaled(picture.size, factor);
    // Text is drawn large enough for any tile that the frame can show.
    else if (picture.lettering) size = withinArea(scaled(size, toCover(size, drawn)), areaOf(drawn));
    else if (!picture.isWindowed && !valueIn(options, layer ? "tile2" : "tile"))
      // A second picture repeats if it is small, and else just covers the first.
      size = scaled(size, Math.min(drawn.height / reference.height, toCover(size, drawn)));
    const isSharp = (picture.isPixelArt && size.height >= picture.size.height) || (cycles && Boolean(picture.palette));
    return { size, margin: layer ? 0 : margin, isSharp };
  });

  const [x, y] = [Math.trunc((frame.width - drawn.width) / 2), Math.trunc((frame.height - drawn.height) / 2)];
  const mayBeClear =
    clears ||
    drawn.width < frame.width ||
    drawn.height < frame.height ||
    project.pictures.some(({ hasAlpha }) => hasAlpha) ||
    ["edge", "edge2"].some((name) => options.get(name)?.text === "blank");
  const tops = topsOf(project).map((top) => placeOnTop(top, frame));
  return { frame, drawn: { ...drawn, x, y }, additions, mayBeClear, pictures, tops };
}

/** How each of `sourcesOf()` becomes a picture. */
export const placementsOf = ({ pictures, tops }: Layout): Placement[] => [...pictures, ...tops];
