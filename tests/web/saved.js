// How the tests of saving press Save, and read the file that comes out.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { ffmpeg, folder, made } from "./browser.js";

export const ONE = ["-frames:v", "1"];
export const RAW = ["-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgba", "-"];
/** Lossy videos are compared at a quarter of their size, where the noise is gone and the motion is not. */
export const COARSE = ["-vf", "format=rgba,scale=iw/4:ih/4:flags=area"];
export const TAGGED = [
  "-vf",
  "scale=out_color_matrix=bt709,format=yuv420p,setparams=color_primaries=bt709:color_trc=bt709",
  "-colorspace",
  "bt709",
];

/** The system's FFmpeg has the VP9 and Opus that the lean one lacks. */
export function system(program, ...args) {
  return execFileSync(program, ["-v", "error", ...args], { cwd: folder, maxBuffer: 1 << 30 });
}

/** Opens the dialog at a format, and sets its fields, each named by the end of its id. */
export async function choose(page, format, fields = {}) {
  if (!(await page.isVisible("#save"))) await page.click("#save-open");
  await page.click(`#save-as-${format}`);
  for (const [name, value] of Object.entries(fields)) {
    const field = page.locator(`#save-${name}`);
    if (typeof value === "boolean") await field.setChecked(value);
    else if (typeof value === "string") await field.selectOption(value);
    else await field.fill(String(value)).then(() => field.blur());
  }
}

let count = 0;

/** The path of the file that an action downloads. */
export async function downloaded(page, act) {
  const failure = page
    .locator("#save-outcome.wrong")
    .textContent({ timeout: 0 })
    .then(assert.fail, () => {});
  const [download] = await Promise.all([Promise.race([page.waitForEvent("download", { timeout: 0 }), failure]), act()]);
  const path = join(folder, `${++count}-${download.suggestedFilename()}`);
  await download.saveAs(path);
  return path;
}

export async function saved(page, format, fields) {
  await choose(page, format, fields);
  const path = await downloaded(page, () => page.click("#save-go"));
  await page.keyboard.press("Escape");
  return path;
}

/** A file's streams, and the times of its frames. */
export function probed(file) {
  const { streams, packets } = JSON.parse(system("ffprobe", "-show_streams", "-show_packets", "-of", "json", file));
  const [video, audio] = ["video", "audio"].map((type) => streams.find((stream) => stream.codec_type === type));
  const times = packets.filter((packet) => packet.codec_type === "video").map((packet) => Number(packet.pts_time));
  return { video, audio, size: `${video.width}x${video.height}`, times: times.sort((a, b) => a - b) };
}

/** All frames as RGBA, by the file's own tags. Only libvpx gives the alpha of a WebM. */
export function decoded(file, ...args) {
  const decoder = file.endsWith(".webm") ? ["-c:v", "libvpx-vp9"] : [];
  return system("ffmpeg", ...decoder, "-i", file, "-sws_flags", "accurate_rnd+full_chroma_int", ...args, ...RAW);
}

/** The sound as samples of one channel, 8000 a second. */
export function heard(file) {
  const bytes = system("ffmpeg", "-i", file, "-ac", "1", "-ar", "8000", "-f", "f32le", "-");
  return new Float32Array(new Uint8Array(bytes).buffer);
}

export const fromSource = (look, ...args) => ffmpeg("-f", "lavfi", "-i", `battlebgsrc=${look}`, ...args, ...RAW);
export const filtered = (file, graph, ...args) => ffmpeg("-i", file, "-vf", graph, ...args, ...RAW);
/** What a flawless 4:2:0 video of a graph's frames decodes to. */
export const flawless = (graph, ...args) => decoded(made("flawless.mkv", graph, ...TAGGED, "-c:v", "ffv1"), ...args);
export const pixelAt = (frames, width, x, y) => [...frames.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];
export const colorsIn = (frames) => new Set(new Uint32Array(new Uint8Array(frames).buffer));

export function framesIn(bytes, count) {
  const length = bytes.length / count;
  return Array.from({ length: count }, (_, i) => bytes.subarray(i * length, (i + 1) * length));
}

/** The mean difference of the bytes. */
export function difference(a, b) {
  assert.equal(a.length, b.length);
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += Math.abs(a[i] - b[i]);
  return sum / a.length;
}

export function assertAlike(a, b, levels = 0) {
  assert.ok(difference(a, b) <= levels, `they differ by ${difference(a, b)} levels`);
}

export function assertNear(values, wanted, margin) {
  assert.equal(values.length, wanted.length);
  assert.ok(
    values.every((value, i) => Math.abs(value - wanted[i]) <= margin),
    `${values} is not ${wanted}`,
  );
}

/** The amplitude of one frequency in the middle half of a sound track, mixed to one channel. */
export function toneIn(file, hertz, track = 0) {
  const bytes = system("ffmpeg", "-i", file, "-map", `0:a:${track}`, "-ac", "1", "-ar", "48000", "-f", "f32le", "-");
  const all = new Float32Array(new Uint8Array(bytes).buffer);
  const samples = all.subarray(all.length >> 2, (3 * all.length) >> 2);
  const part = (wave) =>
    samples.reduce((sum, value, i) => {
      const window = 1 - Math.cos((2 * Math.PI * i) / samples.length);
      return sum + value * window * wave((2 * Math.PI * hertz * i) / 48000);
    }, 0);
  return (2 * Math.hypot(part(Math.sin), part(Math.cos))) / samples.length;
}
