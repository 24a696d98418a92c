// Opens the user's pictures, videos, songs, camera and text.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { EncodedPacketSink, type Input, type InputTrack } from "mediabunny";
import type { Lettering, Media, Picture, Project, Song, Source } from "../project";
import { nowShownBy, openClip } from "./clip";
import { elementFor, release } from "./element";
import { boxOf, MAX_LETTERS } from "./lettering";
import { openPicture } from "./picture";
import { Resizer, refuseIfScrambled } from "./pixels";
import { withinSide } from "./size";
import { openSong } from "./song";
import { CONVERT, inputOf } from "./tracks";

/** For a file input. */
export const ACCEPT = "image/*,video/*,audio/*,.mkv,.mov,.opus,.flac";
/** Text that waves has this share of its longer side around it. */
const TEXT_MARGIN = 0.08;
const CUT_SHORT = "it is damaged or cut short, as after a download that did not finish";

function opened(source: Source, element?: HTMLVideoElement): Media {
  const stills = new Map<number, Picture>();
  const { poster, size, palette, isPixelArt, lettering } = source;
  // What is inherited is left out when the media are posted to a worker.
  const handles: Omit<Media, keyof Source> = {
    element,
    still(side) {
      const placement = { size: withinSide(size, side), margin: 0, isSharp: isPixelArt || Boolean(palette) };
      if (lettering) return new Resizer().letter(lettering, { ...placement, margin: Math.round(TEXT_MARGIN * side) });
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

/** An MP4 lists all its frames first, so a part of one looks whole until its end is read. */
async function refuseIfCutShort(track: InputTrack): Promise<void> {
  const last = await new EncodedPacketSink(track).getPacket(Infinity).catch(() => null);
  if (!last) throw new Error(CUT_SHORT);
}

async function withTracks<T>(file: File, use: (input: Input) => Promise<T>): Promise<T> {
  const input = inputOf(file);
  try {
    if (!(await input.canRead())) {
      const wayOn = file.size && /^(video|audio)\//.test(file.type) ? CONVERT : "";
      throw new Error(
        `it is no picture, video or song that this browser can read, or only a part of one. ${wayOn}`.trim(),
      );
    }
    await input.getTracks().catch(() => Promise.reject(new Error(CUT_SHORT)));
    return await use(input);
  } finally {
    input.dispose();
  }
}

async function songIn(file: File, input: Input): Promise<Song> {
  const track = await input.getPrimaryAudioTrack();
  if (!track) throw new Error("it has no sound");
  await refuseIfCutShort(track);
  return openSong(file, track);
}

async function clipOrSongIn(file: File, input: Input, isWindowed: boolean): Promise<Media | Song> {
  const track = await input.getPrimaryVideoTrack();
  if (!track) return songIn(file, input);
  await refuseIfCutShort(track);
  const [source, element] = await openClip(file, track);
  return opened({ ...source, isWindowed }, element);
}

function refuse({ name }: File, { message }: Error): never {
  throw new Error(`Cannot open ${name}: ${message.replace(/\.$/, "")}.`);
}

/** It throws a message that is fit to show. */
export async function openFile(file: File, isWindowed = false): Promise<Media | Song> {
  refuseIfScrambled();
  try {
    const picture = await openPicture(file, isWindowed);
    if (picture) return opened({ ...picture, isWindowed });
    return await withTracks(file, (input) => clipOrSongIn(file, input, isWindowed));
  } catch (error) {
    return refuse(file, error as Error);
  }
}

/** The sound of a song or of a video. It throws a message that is fit to show. */
export function openSound(file: File): Promise<Song> {
  return withTracks(file, (input) => songIn(file, input)).catch((error) => refuse(file, error));
}

export async function openCamera(): Promise<Media> {
  refuseIfScrambled();
  try {
    const element = await elementFor("video", await navigator.mediaDevices.getUserMedia({ video: { height: 720 } }));
    await element.play();
    const facts = { name: "The camera", seconds: 0, hasAlpha: false };
    return opened({ kind: "camera", ...facts, ...nowShownBy(element) }, element);
  } catch (error) {
    throw new Error(`The camera cannot be used: ${(error as Error).message}.`);
  }
}

export function openText(lettering: Lettering): Media {
  if (lettering.text.length > MAX_LETTERS) throw new Error(`The text can have up to ${MAX_LETTERS} letters.`);
  refuseIfScrambled();
  const { width, height } = boxOf(lettering);
  const margin = Math.ceil(TEXT_MARGIN * Math.max(width, height));
  const facts = { name: "The text", seconds: 0, hasAlpha: true, isPixelArt: false, poster: new ImageData(1, 1) };
  return opened({ kind: "still", ...facts, size: { width, height }, margin, lettering });
}

/** The parts of a project that hold its text, with this in place of the old. Blank text is none. */
export function withLettering({ pictures }: Project, lettering?: Lettering): Pick<Project, "pictures" | "caption"> {
  const others = pictures.filter((picture) => !picture.lettering);
  const same = others.length === pictures.length ? pictures : others;
  if (!lettering?.text.trim()) return { pictures: same, caption: undefined };
  const [picture, { waves, scale, x, y }] = [openText(lettering), lettering];
  if (waves) return { pictures: [picture, ...pictures.slice(1)], caption: undefined };
  return { pictures: same, caption: { picture, scale, x, y } };
}
