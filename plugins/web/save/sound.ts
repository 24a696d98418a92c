// The sound tracks of a video: copied where they can be, and else encoded anew.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { registerAacEncoder } from "@mediabunny/aac-encoder";
import {
  type AudioCodec,
  Conversion,
  type ConversionAudioOptions,
  canEncodeAudio,
  type InputAudioTrack,
  type Output,
  Quality,
} from "mediabunny";
import { codecNameOf, inputOf, originOf } from "../media/tracks";
import { type Budget, type Job, soundOf } from "./job";
import { converter, RATE } from "./stereo";

/** What every player takes in each container. Sound that has to be encoded gets the first. */
const CODECS: Record<"mp4" | "webm", [AudioCodec, ...AudioCodec[]]> = { mp4: ["aac", "mp3"], webm: ["opus", "vorbis"] };

async function fits(track: InputAudioTrack, { copied }: Budget): Promise<boolean> {
  return copied === Infinity || (await track.computePacketStats()).averageBitrate <= copied;
}

async function optionsFor(
  track: InputAudioTrack,
  codecs: [AudioCodec, ...AudioCodec[]],
  budget: Budget,
): Promise<ConversionAudioOptions> {
  const own = await track.getCodec();
  if (!own) return { discard: true };
  if ((codecs.includes(own) && (await fits(track, budget))) || !(await track.canDecode())) return {};

  const [codec] = codecs;
  const numberOfChannels = Math.min(await track.getNumberOfChannels(), 2);
  const quality = new Quality({ bitrate: budget.sound });
  // Chromium on Linux and Firefox have no encoder for AAC, and those of Windows take only high rates.
  if (codec === "aac" && !(await canEncodeAudio(codec, { numberOfChannels, sampleRate: RATE, quality })))
    registerAacEncoder();
  const process = converter(numberOfChannels);
  return { codec, quality, process, processedNumberOfChannels: numberOfChannels, processedSampleRate: RATE };
}

/** Adds the job's sound tracks, if it has any. They are written as the result is executed. */
export async function addSound(
  output: Output,
  container: keyof typeof CODECS,
  job: Job,
  budget: Budget,
): Promise<Conversion | undefined> {
  const { file } = soundOf(job.project) ?? {};
  if (!file) return undefined;
  const input = inputOf(file);
  const start = await originOf(input);
  // A clip's sound may last a little longer than its frames, and is cut only where the clip is.
  const isWhole = job.seconds >= ((job.project.song ?? job.project.pictures[0])?.seconds ?? 0);
  const conversion = await Conversion.init({
    input,
    output,
    composable: true,
    tracks: "all",
    video: { discard: true },
    audio: (track) => optionsFor(track, CODECS[container], budget),
    trim: { start, end: isWhole ? undefined : start + job.seconds },
    showWarnings: false,
  });
  const lost = conversion.discardedTracks.find(
    ({ track, reason }) => track.isAudioTrack() && reason !== "discarded_by_user",
  );
  if (lost) {
    const way = container === "webm" ? "Save an MP4, or use the command" : "Use the command";
    throw new Error(
      `This browser cannot put the sound of ${file.name} (${await codecNameOf(lost.track)}) into such a file. ${way}.`,
    );
  }
  return conversion;
}
