// Sound of any rate and layout as mono or stereo at the rate that every encoder takes.
// Mediabunny can do both, but its resampler adds false tones, and its mix of 7.1 has no centre. A worker has no Web Audio.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { AudioSample } from "mediabunny";

export const RATE = 48000;
/** The zero crossings on each side of the resampler's kernel. */
const CROSSINGS = 24;
/** The share of the lower rate's band that is kept. The rest is room for the filter's slope. */
const BAND = 0.9;
/** A jump in the times of more seconds than this is a gap in the sound, and no rounding. */
const GAP = 0.05;

/** The speakers of each number of channels, in the order of WAV and of browsers' decoders. */
const LAYOUTS = ["", "M", "LR", "LRC", "LRlr", "LRClr", "LRC_lr", "LRC_Clr", "LRC_lrlr"];
/** What a speaker gives to the left and to the right. Small letters are behind or beside, and _ is the subwoofer. */
const GAINS: Record<string, number[]> = {
  M: [1, 1],
  L: [1, 0],
  R: [0, 1],
  C: [Math.SQRT1_2, Math.SQRT1_2],
  l: [Math.SQRT1_2, 0],
  r: [0, Math.SQRT1_2],
};

/** The gains are scaled, as FFmpeg's are, so that no mix can clip. */
function mixed(sample: AudioSample, side: number): Float32Array {
  const { numberOfChannels, numberOfFrames } = sample;
  const speakers = LAYOUTS[numberOfChannels] ?? "C".repeat(numberOfChannels);
  const gains = [...speakers].map((speaker) => GAINS[speaker]?.[side] ?? 0);
  const total = gains.reduce((sum, gain) => sum + gain, 0);
  const [mix, channel] = [new Float32Array(numberOfFrames), new Float32Array(numberOfFrames)];
  for (const [planeIndex, gain] of gains.entries()) {
    if (!gain) continue;
    sample.copyTo(channel, { planeIndex, format: "f32-planar" });
    for (let i = 0; i < numberOfFrames; i++) mix[i] = (mix[i] ?? 0) + ((channel[i] ?? 0) * gain) / total;
  }
  return mix;
}

/** One channel, through a sinc in a Blackman window. */
class Resampler {
  private readonly cutoff: number;
  /** The input samples on each side of an output sample that count for it. */
  private readonly reach: number;
  private readonly kernels = new Map<number, Float32Array>();
  /** The input from `reach` - 1 samples before the next output sample. */
  private held: Float32Array;
  /** How far the next output sample lies past an input sample, in parts of `RATE`. */
  private phase = 0;

  constructor(private readonly from: number) {
    this.cutoff = BAND * Math.min(RATE / from, 1);
    this.reach = Math.ceil(CROSSINGS / this.cutoff);
    this.held = new Float32Array(this.reach - 1);
  }

  private kernel(): Float32Array {
    const { cutoff, reach, phase } = this;
    const weight = (_: number, tap: number): number => {
      const angle = Math.PI * (tap - reach + 1 - phase / RATE);
      const window = 0.42 + 0.5 * Math.cos(angle / reach) + 0.08 * Math.cos((2 * angle) / reach);
      return window * (angle ? Math.sin(cutoff * angle) / angle : cutoff);
    };
    const kernel = this.kernels.get(phase) ?? new Float32Array(2 * reach).map(weight);
    this.kernels.set(phase, kernel);
    return kernel;
  }

  /** Gives as much as can be known so far. */
  push(more: Float32Array): Float32Array {
    if (this.from === RATE) return more;
    const input = new Float32Array(this.held.length + more.length);
    input.set(this.held);
    input.set(more, this.held.length);
    const output: number[] = [];
    let at = 0;
    while (at + 2 * this.reach <= input.length) {
      const kernel = this.kernel();
      let sum = 0;
      for (let tap = 0; tap < kernel.length; tap++) sum += (kernel[tap] as number) * (input[at + tap] as number);
      output.push(sum);
      at += Math.floor((this.phase + this.from) / RATE);
      this.phase = (this.phase + this.from) % RATE;
    }
    this.held = input.subarray(at);
    return Float32Array.from(output);
  }
}

/** The function takes a track's samples in order, and gives them with one or two channels. */
export function converter(numberOfChannels: number): (sample: AudioSample) => AudioSample | null {
  let run: { rate: number; resamplers: Resampler[]; nextIn: number; nextOut: number } | undefined;
  return (sample) => {
    const { sampleRate: rate, timestamp, duration } = sample;
    if (run?.rate !== rate || timestamp - run.nextIn > GAP) {
      const resamplers = Array.from({ length: numberOfChannels }, () => new Resampler(rate));
      run = { rate, resamplers, nextIn: timestamp, nextOut: timestamp };
    }
    const planes = run.resamplers.map((resampler, side) => resampler.push(mixed(sample, side)));
    const length = planes[0]?.length ?? 0;
    const data = new Float32Array(length * numberOfChannels);
    for (const [side, plane] of planes.entries()) data.set(plane, side * length);
    const init = { data, format: "f32-planar", numberOfChannels, sampleRate: RATE, timestamp: run.nextOut } as const;
    run.nextIn += duration;
    run.nextOut += length / RATE;
    return length ? new AudioSample(init) : null;
  };
}
