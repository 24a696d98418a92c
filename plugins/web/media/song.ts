// A song, and its level from moment to moment.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { AudioSampleSink, type InputAudioTrack } from "mediabunny";
import type { Song } from "../project";
import { elementFor, release } from "./element";

const LEVELS_PER_SECOND = 60;
/** Seconds in which the level falls to about a third, as in the OBS plugin. */
const RELEASE = 0.12;
/** The share of a song that is less loud than full strength. It stands in for OBS's Sensitivity. */
const BELOW_FULL = 0.98;
/** A song that never reaches this RMS is not raised to full strength, since it is little but noise. */
const QUIETEST = 0.01;

export function levelAt({ levels }: Pick<Song, "levels">, seconds: number): number {
  return levels[Math.round(seconds * LEVELS_PER_SECOND) % levels.length] ?? 0;
}

/** The RMS of each step, in its loudest channel. */
async function loudness(track: InputAudioTrack, seconds: number): Promise<Float32Array> {
  const steps = Math.ceil(seconds * LEVELS_PER_SECOND) + 1;
  const start = Math.max(await track.getFirstTimestamp(), 0);
  const powers: Float32Array[] = [];
  for await (const sample of new AudioSampleSink(track).samples()) {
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
  if (!(await track.canDecode())) throw new Error("this browser cannot decode its sound");
  const seconds = (await track.computeDuration()) - Math.max(await track.getFirstTimestamp(), 0);
  const heard = await loudness(track, seconds);
  const full = Math.max(heard.slice().sort()[Math.floor(heard.length * BELOW_FULL)] ?? 0, QUIETEST);
  const fall = Math.exp(-1 / (LEVELS_PER_SECOND * RELEASE));
  let level = 0;
  const levels = heard.map((now) => {
    level = Math.max(Math.min(now / full, 1), level * fall);
    return level;
  });
  const element = await elementFor("audio", file);
  // What is inherited is left out when the song is posted to a worker.
  const handles = { element, close: () => release(element) };
  return Object.assign(Object.create(handles), { kind: "song", name: file.name, file, seconds, levels });
}
