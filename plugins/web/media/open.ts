// Opens the user's pictures, videos, songs and camera.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { EncodedPacketSink, type InputTrack, type InputVideoTrack } from "mediabunny";
import type { Media, Picture, Song, Source } from "../project";
import { elementFor, next, release } from "./element";
import { openPicture } from "./picture";
import { Resizer, refuseIfScrambled } from "./pixels";
import { withinSide } from "./size";
import { openSong } from "./song";
import { guessedMatrix, inputOf, timesOf } from "./video";

/** For a file input. */
export const ACCEPT = "image/*,video/*,audio/*,.mkv,.mov,.opus,.flac";
const CUT_SHORT = "it is damaged or cut short, as after a download that did not finish";
const POSTER_SIDE = 640;
/** A frame whose colours lie within this many levels of each other shows next to nothing. */
const FLAT_LEVELS = 32;

function opened(source: Source, element?: HTMLVideoElement): Media {
  const stills = new Map<number, Picture>();
  const { poster, size, palette, isPixelArt } = source;
  // What is inherited is left out when the media are posted to a worker.
  const handles: Omit<Media, keyof Source> = {
    element,
    still(side) {
      const placement = { size: withinSide(size, side), margin: 0, isSharp: isPixelArt || Boolean(palette) };
      const still = stills.get(side) ?? new Resizer().resize(poster, placement);
      stills.set(side, still);
      return still;
    },
    close() {
      if (element) release(element);
      if (poster instanceof ImageBitmap) poster.close();
    },
  };
  return Object.assign(Object.create(handles), source);
}

function nowShownBy(element: HTMLVideoElement): Pick<Source, "size" | "isPixelArt" | "margin"> & { poster: Picture } {
  const size = { width: element.videoWidth, height: element.videoHeight };
  const poster = new Resizer().resize(element, { size: withinSide(size, POSTER_SIDE), margin: 0, isSharp: false });
  return { size, poster, isPixelArt: false, margin: 0 };
}

function isFlat({ data }: Picture): boolean {
  return data.every((value, i) => Math.abs(value - (data[i % 4] ?? 0)) < FLAT_LEVELS);
}

/** An MP4 lists all its frames first, so a part of one looks whole until its end is read. */
async function refuseIfCutShort(track: InputTrack): Promise<void> {
  const last = await new EncodedPacketSink(track).getPacket(Infinity).catch(() => null);
  if (!last) throw new Error(CUT_SHORT);
}

async function openVideo(file: File, track: InputVideoTrack, isWindowed: boolean): Promise<Media> {
  const { starts, seconds } = await timesOf(track);
  const facts = {
    name: file.name,
    file,
    seconds,
    rate: starts.length / seconds,
    guessedMatrix: await guessedMatrix(track),
    hasSound: Boolean(await track.input.getPrimaryAudioTrack()),
    hasAlpha: await track.canBeTransparent(),
    isWindowed,
  };
  const element = await elementFor("video", file).catch(() => undefined);
  try {
    if (!element?.videoWidth)
      throw new Error(`this browser cannot play its video (${(await track.getCodec()) ?? "an unknown codec"})`);
    // Only after a seek is there sure to be a frame to read. Many clips begin in black, which makes a poor poster.
    for (const time of [0, seconds / 2]) {
      element.currentTime = time;
      await next(element, "seeked");
      if (!isFlat(nowShownBy(element).poster)) break;
    }
    return opened({ kind: "video", ...facts, ...nowShownBy(element) }, element);
  } catch (error) {
    if (element) release(element);
    throw error;
  }
}

async function openVideoOrSong(file: File, isWindowed: boolean): Promise<Media | Song> {
  const input = inputOf(file);
  try {
    if (!(await input.canRead()))
      throw new Error("it is no picture, video or song that this browser can read, or only a part of one");
    await input.getTracks().catch(() => Promise.reject(new Error(CUT_SHORT)));
    const [video, audio] = [await input.getPrimaryVideoTrack(), await input.getPrimaryAudioTrack()];
    if (video) return await refuseIfCutShort(video).then(() => openVideo(file, video, isWindowed));
    if (audio) return await refuseIfCutShort(audio).then(() => openSong(file, audio));
    throw new Error("it has no frames and no sound");
  } finally {
    input.dispose();
  }
}

/** It throws a message that is fit to show. */
export async function openFile(file: File, isWindowed = false): Promise<Media | Song> {
  refuseIfScrambled();
  try {
    const picture = await openPicture(file, isWindowed);
    return picture ? opened({ ...picture, isWindowed }) : await openVideoOrSong(file, isWindowed);
  } catch (error) {
    throw new Error(`Cannot open ${file.name}: ${(error as Error).message.replace(/\.$/, "")}.`);
  }
}

export async function openCamera(): Promise<Media> {
  refuseIfScrambled();
  try {
    const element = await elementFor("video", await navigator.mediaDevices.getUserMedia({ video: { height: 720 } }));
    await element.play();
    const facts = { name: "The camera", seconds: 0, hasSound: false, hasAlpha: false };
    return opened({ kind: "camera", ...facts, ...nowShownBy(element) }, element);
  } catch (error) {
    throw new Error(`The camera cannot be used: ${(error as Error).message}.`);
  }
}
