// Video files, read frame by frame apart from the screen.
// SPDX-License-Identifier: LGPL-2.1-or-later

import {
  ADTS,
  CustomSource,
  EncodedPacketSink,
  FLAC,
  Input,
  type InputVideoTrack,
  MATROSKA,
  MP3,
  MP4,
  OGG,
  QTFF,
  type VideoSample,
  VideoSampleSink,
  WAVE,
  WEBM,
} from "mediabunny";
import type { Source } from "../project";
import { read } from "../workers";
import type { Frame } from "./pixels";
import type { Reel } from "./reel";
import { YuvReader } from "./yuv";

/** To go further ahead than this many frames, it is quicker to start anew from a key frame. */
const LONGEST_SKIP = 120;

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

/** The times of a track's frames, counted from the origin. Frames that were trimmed off its start are left out. */
export async function timesOf(track: InputVideoTrack): Promise<Pick<Reel, "starts" | "seconds">> {
  const origin = await originOf(track.input);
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
  return { starts, seconds: end > last ? end : last + (last / (starts.length - 1) || 0.04) };
}

/** What browsers' players take a video's matrix to be if it names none. */
export async function guessedMatrix(track: InputVideoTrack): Promise<Source["guessedMatrix"]> {
  if ((await track.getColorSpace()).matrix) return undefined;
  return (await track.getCodedHeight()) < 720 ? "smpte170m" : "bt709";
}

export async function videoReel(file: File): Promise<Reel> {
  const input = inputOf(file);
  const track = await input.getPrimaryVideoTrack();
  if (!track || !(await track.canDecode()))
    throw new Error(`This browser does not let a page decode ${file.name}. Use the command, or another browser.`);
  const origin = await originOf(input);
  const { starts, seconds } = await timesOf(track);
  // A decoder guesses otherwise than the player on screen, and a sink has no other way to be told.
  const [config, matrix] = [await track.getDecoderConfig(), await guessedMatrix(track)];
  if (config && matrix)
    track.getDecoderConfig = async () => ({ ...config, colorSpace: { ...config.colorSpace, matrix } });
  const sink = new VideoSampleSink(track);
  let samples: AsyncGenerator<VideoSample, void> | undefined;
  let sample: VideoSample | undefined;
  let picture: Frame | undefined;
  let shown = 0;
  const reader = new YuvReader();

  const frame = async (index: number): Promise<Frame> => {
    // A decoder counts in microseconds.
    const start = origin + (starts[index] ?? 0);
    if (!samples || index < shown || index > shown + LONGEST_SKIP) {
      await samples?.return();
      sample?.close();
      [samples, sample] = [sink.samples(start + 1e-5), undefined];
    }
    while (!sample || (index > shown && sample.timestamp < start - 1e-5)) {
      const { value } = await samples.next().catch(() => ({ value: undefined }));
      if (!value) throw new Error(`${file.name} is damaged or cut short at ${(start - origin).toFixed(1)} s.`);
      sample?.close();
      [sample, picture] = [value, undefined];
    }
    shown = index;
    picture ??= await reader.read(sample);
    return picture;
  };
  const close = (): void => {
    sample?.close();
    reader.close();
    input.dispose();
  };
  return { starts, seconds, frame, close };
}
