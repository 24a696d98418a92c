// What a file of video or sound holds, and when. Nothing is decoded for it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import {
  ADTS,
  CustomSource,
  EncodedPacketSink,
  FLAC,
  Input,
  type InputTrack,
  type InputVideoTrack,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  WAVE,
  WEBM,
} from "mediabunny";
import { read } from "../workers";

/** A wave that stands still for more seconds than this is seen to freeze. */
const LONGEST_FRAME = 1 / 8;
/** The frames a second that fill the gaps of a clip. */
const STEADY_RATES = { least: 24, usual: 30, most: 60 };
const CODEC_NAMES: Record<string, string> = { avc: "H.264", prores: "ProRes", ac3: "AC-3", eac3: "E-AC-3" };

export interface Times {
  /** The file's own time at which it starts to play. The other times count from there. */
  origin: number;
  /** When each frame starts, in order. */
  starts: number[];
  seconds: number;
}

/** It must be disposed of. */
export function inputOf(file: File): Input {
  const source = new CustomSource({
    getSize: () => file.size,
    read: async (start, end) => new Uint8Array(await read("bytes", file.slice(start, end))),
    // It reads ahead in growing pieces, which keeps a worker's calls to the page few.
    prefetchProfile: "network",
  });
  return new Input({ source, formats: [MP4, QTFF, MATROSKA, WEBM, MP3, WAVE, OGG, FLAC, ADTS] });
}

/** The file's own time at which it starts to play. */
export async function originOf(input: Input): Promise<number> {
  return Math.max(await input.getFirstTimestamp(), 0);
}

/** Frames that were trimmed off the start are left out. The last one is held while the sound goes on. */
export async function timesOf(track: InputVideoTrack): Promise<Times> {
  const { input } = track;
  const origin = await originOf(input);
  const all: number[] = [];
  let end = 0;
  for await (const { timestamp, duration } of new EncodedPacketSink(track).packets(undefined, undefined, {
    metadataOnly: true,
  })) {
    all.push(timestamp - origin);
    end = Math.max(end, timestamp - origin + duration);
  }
  all.sort((a, b) => a - b);
  const starts = all.filter((_, i) => (all[i + 1] ?? 1) > 0).map((start) => Math.max(start, 0));
  // Matroska need not say how long the last frame lasts.
  const last = starts.at(-1) ?? 0;
  if (end <= last) end = last + (last / (starts.length - 1) || 0.04);
  const soundEnd = (await input.computeDuration(await input.getAudioTracks())) - origin;
  return { origin, starts, seconds: soundEnd > end + LONGEST_FRAME ? soundEnd : end };
}

/** For a clip with long gaps between its frames, the rate that it has where it has none. */
export function steadyRateOf({ starts, seconds }: Times): number | undefined {
  const steps = [...starts, seconds].map((time, i) => time - (starts[i - 1] ?? 0));
  if (steps.every((step) => step <= LONGEST_FRAME)) return undefined;
  const brief = steps.slice(1, -1).filter((step) => step <= LONGEST_FRAME);
  const rate = Math.round(brief.length / brief.reduce((sum, step) => sum + step, 0));
  return rate >= STEADY_RATES.least ? Math.min(rate, STEADY_RATES.most) : STEADY_RATES.usual;
}

/** The places, among a file's sound tracks, of those whose codec is known. Only those can be saved. */
export async function soundTracksOf(input: Input): Promise<number[]> {
  const codecs = await Promise.all((await input.getAudioTracks()).map((track) => track.getCodec()));
  return codecs.flatMap((codec, place) => (codec ? [place] : []));
}

/** As people know it. */
export async function codecNameOf(track: InputTrack): Promise<string> {
  const codec = String((await track.getCodec()) ?? (await track.getInternalCodecId()));
  return CODEC_NAMES[codec] ?? codec.toUpperCase();
}

/** A way on for a file that the browser cannot decode. */
export const CONVERT =
  "Convert it to an MP4 of H.264 and AAC first, with HandBrake or with “ffmpeg -i FILE -pix_fmt yuv420p new.mp4”";
