// Opening a video.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { Input, InputVideoTrack } from "mediabunny";
import type { Picture, Source } from "../project";
import { elementFor, load, release, seek } from "./element";
import { Resizer } from "./pixels";
import { withinSide } from "./size";
import { CONVERT, codecNameOf, soundTracksOf, steadyRateOf, type Times, timesOf } from "./tracks";
import { CUT_OPEN, guessedMatrix, startsOpen } from "./video";

const POSTER_SIDE = 640;
/** A frame whose colours lie within this many levels of each other shows next to nothing. */
const FLAT_LEVELS = 32;
/** A file may end this many seconds before the time that its header gives. */
const SLACK = 0.5;

type Shown = Pick<Source, "size" | "isPixelArt" | "margin"> & { poster: Picture };

export function nowShownBy(element: HTMLVideoElement): Shown {
  const size = { width: element.videoWidth, height: element.videoHeight };
  const poster = new Resizer().resize(element, { size: withinSide(size, POSTER_SIDE), margin: 0, isSharp: false });
  return { size, poster, isPixelArt: false, margin: 0 };
}

function isFlat({ data }: Picture): boolean {
  return data.every((value, i) => Math.abs(value - (data[i % 4] ?? 0)) < FLAT_LEVELS);
}

/** A clip has the size of its first frame. Many begin in black, which makes a poor poster. */
async function shownFirst(element: HTMLVideoElement, seconds: number): Promise<Shown> {
  await seek(element, 0);
  const first = nowShownBy(element);
  if (!isFlat(first.poster)) return first;
  try {
    await seek(element, seconds / 2);
    return { ...first, poster: nowShownBy(element).poster };
  } catch {
    // Chromium cannot seek into an open group of pictures, though it plays through one.
    await load(element);
    return first;
  }
}

/** Matroska lists no frames ahead, so a part of one plays, and only its header tells that there was more. */
async function noteOnEnd(input: Input, name: string, { origin, seconds }: Times): Promise<string | false> {
  const promised = ((await input.getDurationFromMetadata()) ?? 0) - origin;
  const lengths = `${seconds.toFixed(1)} of its ${promised.toFixed(1)} s`;
  return promised > seconds + SLACK && `${name} has only ${lengths}, as after a download that did not finish.`;
}

async function notesOnSound(input: Input, name: string): Promise<string[]> {
  const notes = (await input.getAudioTracks()).map(async (track, place) => {
    const codec = await codecNameOf(track);
    if (!(await track.getCodec())) return `A sound track of ${name} (${codec}) will be left out of what you save.`;
    // Only the first is heard, and a browser with no decoders for pages may still play it.
    if (place || typeof AudioDecoder === "undefined" || (await track.canDecode())) return "";
    return `This browser cannot decode the sound of ${name} (${codec}). An MP4 keeps it as it is. Or: ${CONVERT}.`;
  });
  return Promise.all(notes);
}

async function whyUnplayable(track: InputVideoTrack, failure: unknown): Promise<unknown> {
  if (await track.canDecode()) return (await startsOpen(track)) ? new Error(CUT_OPEN) : failure;
  return new Error(`this browser cannot play its video (${await codecNameOf(track)}). ${CONVERT}`);
}

/** The element must be released. */
export async function openClip(file: File, track: InputVideoTrack): Promise<[Source, HTMLVideoElement]> {
  const { input } = track;
  const times = await timesOf(track);
  const notes = [
    (await startsOpen(track)) && `${file.name} cannot be saved here: ${CUT_OPEN}.`,
    await noteOnEnd(input, file.name, times),
    ...(await notesOnSound(input, file.name)),
  ];
  const facts = {
    kind: "video",
    name: file.name,
    file,
    coding: await codecNameOf(track),
    seconds: times.seconds,
    rate: times.starts.length / times.seconds,
    steadyRate: steadyRateOf(times),
    guessedMatrix: await guessedMatrix(track),
    isWideGamut: await track.hasHighDynamicRange(),
    soundTracks: await soundTracksOf(input),
    hasAlpha: await track.canBeTransparent(),
    note: notes.filter(Boolean).join(" "),
  } as const;
  let element: HTMLVideoElement | undefined;
  try {
    element = await elementFor("video", file, times.origin);
    if (!element.videoWidth) throw new Error(`this browser plays only its sound. ${CONVERT}`);
    return [{ ...facts, ...(await shownFirst(element, times.seconds)) }, element];
  } catch (error) {
    if (element) release(element);
    throw await whyUnplayable(track, error);
  }
}
