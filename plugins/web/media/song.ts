// A song, and its level from moment to moment.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { AudioSample, AudioSampleSink, type InputAudioTrack } from "mediabunny";
import type { Song } from "../project";
import { elementFor, release } from "./element";
import { codecNameOf, originOf, soundTracksOf } from "./tracks";

const LEVELS_PER_SECOND = 60;
/** Seconds in which the level falls to about a third, as in the OBS plugin. */
const RELEASE = 0.12;
/** The share of a song that is less loud than full strength. It stands in for OBS's Sensitivity. */
const BELOW_FULL = 0.98;
/** A song that never reaches this RMS is not raised to full strength, since it is little but noise. */
const QUIETEST = 0.01;
/** Samples a second at which a whole song is held where it cannot be decoded piece by piece. */
const WHOLE_RATE = 22050;

export function levelAt({ levels }: Pick<Song, "levels">, seconds: number): number {
  return levels[Math.round(seconds * LEVELS_PER_SECOND) % levels.length] ?? 0;
}

/** Safari before 26 has no decoder that takes a piece at a time, but decodes a whole file. */
async function samplesOf(file: File, track: InputAudioTrack): Promise<AsyncIterable<AudioSample> | AudioSample[]> {
  if (await track.canDecode()) return new AudioSampleSink(track).samples();
  try {
    const whole = await new OfflineAudioContext(1, 1, WHOLE_RATE).decodeAudioData(await file.arrayBuffer());
    return AudioSample.fromAudioBuffer(whole, Math.max(await track.getFirstTimestamp(), 0));
  } catch {
    throw new Error(
      `this browser cannot decode its sound (${await codecNameOf(track)}). ` +
        "Convert it to an MP3 or a WAV first, with Audacity or with “ffmpeg -i FILE new.wav”",
    );
  }
}

/** The RMS of each step, in its loudest channel. */
async function loudness(file: File, track: InputAudioTrack, start: number, seconds: number): Promise<Float32Array> {
  const steps = Math.ceil(seconds * LEVELS_PER_SECOND) + 1;
  const powers: Float32Array[] = [];
  for await (const sample of await samplesOf(file, track)) {
    const values = new Float32Array(sample.numberOfFrames);
    const first = (sample.timestamp - start) * LEVELS_PER_SECOND;
    const share = LEVELS_PER_SECOND / sample.sampleRate;
    for (let planeIndex = 0; planeIndex < sample.numberOfChannels; planeIndex++) {
      const power = powers[planeIndex] ?? new Float32Array(steps);
      powers[planeIndex] = power;
      sample.copyTo(values, { planeIndex, format: "f32-planar" });
      for (let i = 0; i < values.length; i++) {
        const step = Math.max(Math.floor(first + i * share), 0);
        power[step] = (power[step] ?? 0) + (values[i] ?? 0) ** 2 * share;
      }
    }
    sample.close();
  }
  return new Float32Array(steps).map((_, step) => Math.sqrt(Math.max(0, ...powers.map((power) => power[step] ?? 0))));
}

export async function openSong(file: File, track: InputAudioTrack): Promise<Song> {
  const origin = await originOf(track.input);
  const seconds = (await track.computeDuration()) - origin;
  const soundTracks = await soundTracksOf(track.input);
  const heard = await loudness(file, track, origin, seconds);
  const full = Math.max(heard.slice().sort()[Math.floor(heard.length * BELOW_FULL)] ?? 0, QUIETEST);
  const fall = Math.exp(-1 / (LEVELS_PER_SECOND * RELEASE));
  let level = 0;
  const levels = heard.map((now) => {
    level = Math.max(Math.min(now / full, 1), level * fall);
    return level;
  });
  const element = await elementFor("audio", file, origin);
  // What is inherited is left out when the song is posted to a worker.
  const handles = { element, close: () => release(element) };
  return Object.assign(Object.create(handles), { kind: "song", name: file.name, file, seconds, soundTracks, levels });
}
