// MP4 and WebM, with sound.
// SPDX-License-Identifier: LGPL-2.1-or-later

import {
  type AudioCodec,
  BufferTarget,
  Conversion,
  type EncodedPacket,
  getFirstEncodableAudioCodec,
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
import { layOut } from "../media/layout";
import { scaled, textOf } from "../media/size";
import { inputOf, originOf } from "../media/video";
import type { OnProgress } from "../workers";
import { Film } from "./film";
import { bitrateOf, even, type Job, type Result, rateOf, SOUND_BITRATE, soundOf } from "./job";

/** What players take in each container, best first. */
const CODECS: Record<"mp4" | "webm", { video: VideoCodec[]; audio: AudioCodec[] }> = {
  mp4: { video: ["avc", "vp9"], audio: ["aac", "opus", "mp3"] },
  webm: { video: ["vp9"], audio: ["opus", "vorbis"] },
};
const BT709 = { primaries: "bt709", transfer: "bt709", matrix: "bt709", fullRange: false } as const;
/** To fit under a limit, a frame is made smaller once it has less than this share of its usual bits. */
const LEANEST = 1 / 4;
const TRIES = 6;

const codecsOf = (job: Job) => CODECS[job.format === "webm" ? "webm" : "mp4"];

/** Encodes the sound anew only where players would not take it as it is, and the browser can decode it. */
async function addSound(output: Output, file: File, job: Job): Promise<Conversion> {
  const input = inputOf(file);
  const track = await input.getPrimaryAudioTrack();
  const own = await track?.getCodec();
  const { audio: codecs } = codecsOf(job);
  const start = await originOf(input);
  const audio =
    own && (codecs.includes(own) || !(await track?.canDecode()))
      ? {}
      : {
          codec: (await getFirstEncodableAudioCodec(codecs)) ?? undefined,
          quality: new Quality({ bitrate: SOUND_BITRATE }),
          numberOfChannels: Math.min((await track?.getNumberOfChannels()) ?? 2, 2),
          sampleRate: 48000,
        };
  // A clip's sound may last a little longer than its frames, and is cut only where the clip is.
  const isWhole = job.seconds >= ((job.project.song ?? job.project.pictures[0])?.seconds ?? 0);
  const conversion = await Conversion.init({
    input,
    output,
    composable: true,
    tracks: "primary",
    video: { discard: true },
    audio,
    trim: { start, end: isWhole ? undefined : start + job.seconds },
    showWarnings: false,
  });
  if (!conversion.utilizedTracks.length)
    throw new Error(`This browser cannot put the sound of ${file.name} (${own}) into such a file. Use the command.`);
  return conversion;
}

/**
 * Firefox leaves a key frame's colour space unknown, and FFmpeg's players then take it for BT.601 whatever the
 * container says. In 8-bit 4:2:0 it is the top three bits of the fifth byte, and 2 is BT.709.
 */
function tagVp9({ type, data }: EncodedPacket): void {
  if (type === "key") data[4] = ((data[4] ?? 0) & 0x1f) | (2 << 5);
}

async function encode(
  job: Job,
  film: Film,
  bitrate: number,
  onProgress: OnProgress,
  disk?: WritableStream,
): Promise<Result> {
  const { frame } = job.framing;
  const quality = new Quality({ bitrate: Math.ceil(bitrate) });
  const codec = await getFirstEncodableVideoCodec(codecsOf(job).video, { ...frame, quality });
  if (!codec)
    throw new Error(`This browser cannot encode a video of ${textOf(frame)}. Save a GIF, or use the command.`);

  // A plane of alpha doubles the work.
  const hasAlpha = job.format === "webm" && layOut(job.project, job.framing).mayBeClear;
  const target = disk ? new StreamTarget(disk, { chunked: true }) : new BufferTarget();
  const output = new Output({ format: job.format === "webm" ? new WebMOutputFormat() : new Mp4OutputFormat(), target });
  const source = new VideoSampleSource({
    codec,
    quality,
    alpha: hasAlpha ? "keep" : "discard",
    onEncodedPacket: codec === "vp9" ? tagVp9 : undefined,
    // The encoder needs a rate to share out its bits. Giving the track one would move each frame onto that rate's times.
    onEncoderConfig: (config) => Object.assign(config, { framerate: rateOf(job) }),
  });
  output.addVideoTrack(source, { frameRate: job.rate || undefined });
  const soundFile = soundOf(job.project);
  const sound = soundFile && (await addSound(output, soundFile, job));
  await output.start();

  // Browsers disagree on how RGB becomes YUV, and Firefox tags the result wrongly, so the encoder is given YUV.
  const layout = { format: hasAlpha ? "I420A" : "I420", codedWidth: frame.width, codedHeight: frame.height } as const;
  let soundUntil = 0;
  for (const { time, duration } of film.moments) {
    const planes = (await film.cue(time)).drawYuv(time, hasAlpha);
    const microseconds = { timestamp: Math.round(time * 1e6), duration: Math.round(duration * 1e6) };
    const videoFrame = new VideoFrame(planes, { ...layout, ...microseconds, colorSpace: BT709 });
    const sample = new VideoSample(videoFrame, { timestamp: time, duration });
    await source.add(sample);
    sample.close();
    // A muxer holds one track in memory until the other has caught up.
    if (time >= soundUntil && sound && sound.state !== "done") await sound.execute({ until: ++soundUntil });
    onProgress(time / job.seconds);
  }
  source.close();
  if (sound && sound.state !== "done") await sound.execute();

  let bytes = 0;
  target.on("write", ({ end }) => {
    bytes = Math.max(bytes, end);
  });
  await output.finalize();
  if (target instanceof StreamTarget) return { bytes, frame };
  const blob = new Blob([target.buffer ?? ""], { type: `video/${job.format}` });
  return { blob, bytes: blob.size, frame };
}

export async function saveVideo(job: Job, onProgress: OnProgress, disk?: WritableStream): Promise<Result> {
  const film = await Film.of(job);
  const usual = bitrateOf(job);
  if (!job.limit) return encode(job, film, usual, onProgress, disk);

  const allowed = (job.limit * 8) / job.seconds;
  let bitrate = Math.min(usual, Math.max(0.9 * allowed - (soundOf(job.project) ? SOUND_BITRATE : 0), allowed / 4));
  for (let tries = 0; tries < TRIES; tries++) {
    const frame = even(scaled(job.framing.frame, Math.min(bitrate / (usual * LEANEST), 1) ** (2 / 3)));
    const smaller = { ...job, framing: { ...job.framing, frame } };
    film.setUpFor(smaller);
    const result = await encode(smaller, film, bitrate, onProgress);
    if (result.bytes <= job.limit) return result;
    bitrate *= (0.8 * job.limit) / result.bytes;
  }
  throw new Error("The video does not fit under that size, even when small. Make it shorter, or allow more.");
}
