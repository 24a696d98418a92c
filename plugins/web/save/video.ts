// MP4 and WebM, with sound.
// SPDX-License-Identifier: LGPL-2.1-or-later

import {
  BufferTarget,
  type EncodedPacket,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import { scaled, textOf } from "../media/size";
import type { OnProgress } from "../workers";
import { Film } from "./film";
import { type Budget, budgetOf, even, type Job, keepsAlpha, type Result, rateOf } from "./job";
import { addSound } from "./sound";
import { Wipe } from "./transition";

/** What players take in each container, best first. */
const CODECS: Record<"mp4" | "webm", VideoCodec[]> = { mp4: ["avc", "vp9"], webm: ["vp9"] };
const BT709 = { primaries: "bt709", transfer: "bt709", matrix: "bt709", fullRange: false } as const;
/** An encoder that overshoots a limit is given fewer bits. Only after these tries does the frame shrink as well. */
const TRIES = { atThatSize: 3, inAll: 7 };

/**
 * Firefox leaves a key frame's colour space unknown, and FFmpeg's players then take it for BT.601 whatever the
 * container says. In 8-bit 4:2:0 it is the top three bits of the fifth byte, and 2 is BT.709.
 */
function tagVp9({ type, data }: EncodedPacket): void {
  if (type === "key") data[4] = ((data[4] ?? 0) & 0x1f) | (2 << 5);
}

async function encode(
  wanted: Job,
  film: Film,
  budget: Budget,
  onProgress: OnProgress,
  disk?: WritableStream,
): Promise<Result> {
  const { frame } = budget;
  const job = { ...wanted, framing: { ...wanted.framing, frame } };
  const container = job.format === "mp4" ? "mp4" : "webm";
  const quality = new Quality({ bitrate: Math.ceil(budget.video) });
  const codec = await getFirstEncodableVideoCodec(CODECS[container], { ...frame, quality });
  if (!codec)
    throw new Error(`This browser cannot encode a video of ${textOf(frame)}. Save a GIF, or use the command.`);

  film.setUpFor(job);
  const wipe = job.format === "transition" ? new Wipe(job) : undefined;
  const hasAlpha = keepsAlpha(job);
  const target = disk ? new StreamTarget(disk, { chunked: true }) : new BufferTarget();
  const output = new Output({ format: container === "webm" ? new WebMOutputFormat() : new Mp4OutputFormat(), target });
  const source = new VideoSampleSource({
    codec,
    quality,
    alpha: hasAlpha ? "keep" : "discard",
    onEncodedPacket: codec === "vp9" ? tagVp9 : undefined,
    // The encoder needs a rate to share out its bits. Giving the track one would move each frame onto that rate's times.
    onEncoderConfig: (config) => Object.assign(config, { framerate: rateOf(job) }),
  });
  output.addVideoTrack(source, { frameRate: job.rate || undefined });
  const sound = await addSound(output, container, job, budget);
  await output.start();

  // Browsers disagree on how RGB becomes YUV, and Firefox tags the result wrongly, so the encoder is given YUV.
  const layout = { format: hasAlpha ? "I420A" : "I420", codedWidth: frame.width, codedHeight: frame.height } as const;
  let soundUntil = 0;
  for await (const { time, duration } of film.cued()) {
    const image = film.renderer.draw(time);
    const planes = film.renderer.yuvOf(wipe?.cut(image, time) ?? image, hasAlpha);
    const microseconds = { timestamp: Math.round(time * 1e6), duration: Math.round(duration * 1e6) };
    const videoFrame = new VideoFrame(planes, { ...layout, ...microseconds, colorSpace: BT709 });
    const sample = new VideoSample(videoFrame, { timestamp: time, duration });
    // Any but a key frame would keep faint traces of the shapes before it.
    await source.add(sample, wipe?.settlesAt(time) ? { keyFrame: true } : undefined);
    sample.close();
    // A muxer holds one track in memory until the other has caught up.
    if (time >= soundUntil && sound && sound.state !== "done") await sound.execute({ until: ++soundUntil });
    onProgress(time / job.seconds);
  }
  source.close();
  wipe?.close();
  if (sound && sound.state !== "done") await sound.execute();

  let bytes = 0;
  target.on("write", ({ end }) => {
    bytes = Math.max(bytes, end);
  });
  await output.finalize();
  if (target instanceof StreamTarget) return { bytes, frame };
  const blob = new Blob([target.buffer ?? ""], { type: `video/${container}` });
  return { blob, bytes: blob.size, frame };
}

export async function saveVideo(job: Job, onProgress: OnProgress, disk?: WritableStream): Promise<Result> {
  const film = await Film.of(job);
  let budget = budgetOf(job);
  if (!job.limit) return encode(job, film, budget, onProgress, disk);

  for (let tries = 1; tries <= TRIES.inAll; tries++) {
    const result = await encode(job, film, budget, onProgress);
    if (result.bytes <= job.limit) return result;
    const share = (0.8 * job.limit) / result.bytes;
    const frame = tries < TRIES.atThatSize ? budget.frame : even(scaled(budget.frame, share));
    budget = { ...budget, frame, video: budget.video * share };
  }
  throw new Error("The video does not fit under that size, even when small. Make it shorter, or allow more.");
}
