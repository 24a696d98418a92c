// Video files, read frame by frame apart from the screen.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { EncodedPacketSink, type InputVideoTrack, VideoSample, VideoSampleSink } from "mediabunny";
import type { Source } from "../project";
import type { Frame } from "./pixels";
import { indexAt, type Stock } from "./reel";
import { CONVERT, codecNameOf, inputOf, timesOf } from "./tracks";
import { YuvReader } from "./yuv";

/** A decoder counts in microseconds, so a frame is asked for this many seconds after its start. */
const NUDGE = 1e-5;

/** What browsers' players take a video's matrix to be if it names none. */
export async function guessedMatrix(track: InputVideoTrack): Promise<Source["guessedMatrix"]> {
  if ((await track.getColorSpace()).matrix) return undefined;
  return (await track.getCodedHeight()) < 720 ? "smpte170m" : "bt709";
}

/** Whether this browser refuses its first key frame, as after a cut that copied an open group of pictures. */
export async function startsOpen(track: InputVideoTrack): Promise<boolean> {
  const first = await new EncodedPacketSink(track).getFirstKeyPacket();
  return first !== null && (await track.determinePacketType(first)) === "delta";
}

export const CUT_OPEN = `it was cut at a frame where this browser's decoder cannot start. ${CONVERT}, or use Firefox`;

/** A decoder guesses otherwise than the player on screen. The sample is closed if it is replaced. */
async function withMatrix(sample: VideoSample, matrix?: VideoMatrixCoefficients): Promise<VideoSample> {
  const { format, rotation, flip, timestamp, displayWidth, displayHeight, visibleRect, colorSpace } = sample;
  if (!matrix || matrix === colorSpace.matrix || !format || /RGB|BGR/.test(format)) return sample;
  const planes = new Uint8Array(sample.allocationSize());
  const layout = await sample.copyTo(planes);
  sample.close();
  return new VideoSample(planes, {
    ...{ format, layout, rotation, flip, timestamp, displayWidth, displayHeight },
    codedWidth: visibleRect.width,
    codedHeight: visibleRect.height,
    colorSpace: { ...colorSpace.toJSON(), matrix },
  });
}

async function whyUnreadable(track: InputVideoTrack, time: number): Promise<string> {
  return (await startsOpen(track)) ? CUT_OPEN : `it is damaged or cut short at ${time.toFixed(1)} s`;
}

export async function videoStock(file: File, matrix?: VideoMatrixCoefficients): Promise<Stock> {
  const track = (await inputOf(file).getPrimaryVideoTrack()) as InputVideoTrack;
  if (!(await track.canDecode()))
    throw new Error(
      `This browser plays ${file.name} (${await codecNameOf(track)}), but does not let a page decode it. ` +
        "Use the command, or a newer browser.",
    );
  const clip = await timesOf(track);
  // Frames before the first key frame cannot be decoded, and a player shows that one in their place.
  const earliest = (await new EncodedPacketSink(track).getFirstKeyPacket())?.timestamp ?? 0;
  const reader = new YuvReader();

  async function* framesAt(times: readonly number[]): AsyncGenerator<Frame> {
    const starts = times.map(
      (time) => Math.max(clip.origin + (clip.starts[indexAt(clip, time)] ?? 0), earliest) + NUDGE,
    );
    const isNew = (_: number, i: number): boolean => starts[i] !== starts[i - 1];
    const samples = new VideoSampleSink(track).samplesAtTimestamps(starts.filter(isNew));
    let shown: { sample: VideoSample; frame: Frame } | undefined;
    try {
      for (const [i, time] of times.entries()) {
        if (!shown || isNew(time, i)) {
          const { value } = await samples.next().catch(() => ({ value: null }));
          if (!value) throw new Error(`Cannot read ${file.name}: ${await whyUnreadable(track, time)}.`);
          shown?.sample.close();
          const sample = await withMatrix(value, matrix);
          shown = { sample, frame: await reader.read(sample) };
        }
        yield shown.frame;
      }
    } finally {
      shown?.sample.close();
      await samples.return();
    }
  }
  return { ...clip, framesAt };
}
