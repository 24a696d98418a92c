// Small files of the kinds that people open. Each is made when it is asked for.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "fast-png";
import { ffmpeg, folder, made } from "./browser.js";
import { ONE, system, TAGGED } from "./saved.js";

/** A PNG from a function of x and y, which gives RGBA, or an index if there is a palette. */
export function drawn(name, width, height, pixelAt, palette) {
  const pixels = Array.from({ length: width * height }, (_, i) => pixelAt(i % width, Math.floor(i / width)));
  const data = Uint8Array.from(pixels.flat());
  writeFileSync(join(folder, name), encode({ width, height, data, channels: palette ? 1 : 4, palette }));
  return join(folder, name);
}

export const GREEN = [32, 192, 64, 255];
export const green = (size = "1280x720") => made("green.png", `color=0x20c040:${size},format=rgb24`, ...ONE);
export const photo = () => made("photo.png", "testsrc2=320x180,format=rgb24,gblur=2", ...ONE);

/** A white glow that reaches all four sides. */
export const logo = () =>
  drawn("logo.png", 100, 100, (x, y) => [
    255,
    255,
    155 + y,
    Math.max(Math.round(255 - 4.5 * Math.hypot(x - 50, y - 50)), 0),
  ]);

/** Two entries have one colour, as in art that is made for cycling. */
export const ART = [
  [16, 40, 112],
  [24, 72, 160],
  [16, 40, 112],
  [240, 224, 160],
  [200, 60, 40],
];
export const sprite = () => drawn("sprite.png", 32, 30, (x, y) => ((x >> 1) + (y >> 2)) % ART.length, ART);

/** A second of 30 frames, with a tone. */
export function clip(name = "clip.mp4", ...args) {
  const inputs = ["testsrc2=160x90:r=30:d=1,gblur=1", "sine=440:d=1"].flatMap((graph) => ["-f", "lavfi", "-i", graph]);
  ffmpeg(...inputs, ...TAGGED, "-crf", "10", "-movflags", "faststart", ...args, name);
  return join(folder, name);
}

/** Half a second of silence, and then a second of a tone. */
export const song = (seconds = 1.5) =>
  made("song.wav", `sine=440:d=${seconds},volume='gte(t,0.5)':eval=frame,aformat=s16`);

/** A square that moves over a clear ground, in five frames of a tenth of a second. */
export function animation(name = "moving.gif") {
  const squares =
    "color=black:80x80:r=10:d=0.5,format=rgba,geq=255:Y*3:0:255*between(X-N*12\\,8\\,20)*between(Y\\,8\\,70)";
  const indexed = ",split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none";
  return name.endsWith(".gif") ? made(name, squares + indexed) : made(name, squares, "-f", "apng");
}

/** It runs in a page, and tells whether the animation has come to its last frame. */
export function showsLastSquare() {
  const canvas = document.querySelector("#screen");
  return canvas.getContext("2d").getImageData(0.8 * canvas.width, canvas.height / 2, 1, 1).data[3] > 0;
}

/** A file from the system's FFmpeg, which has the encoders that the lean one lacks. */
export function madeBySystem(name, graph, ...args) {
  system("ffmpeg", "-y", "-f", "lavfi", "-i", graph, ...args, `./${name}`);
  return join(folder, name);
}

/** Five lossless frames of a tenth of a second. All but the first hold only the part that changes. */
export function movingWebp(name = "moving.webp") {
  system("ffmpeg", "-y", "-i", animation("moving.png"), "-c:v", "libwebp_anim", "-lossless", "1", "-f", "webp", name);
  return join(folder, name);
}

/** The second of two sound tracks is the default one. */
export function twoTracks() {
  const graph = "testsrc2=160x90:d=1[out0];sine=440:d=1[out1];sine=1000:d=1[out2]";
  return made(
    "tracks.mkv",
    graph,
    "-map",
    "0",
    ...TAGGED,
    "-c:a",
    "aac",
    "-disposition:a:0",
    "0",
    "-disposition:a:1",
    "default",
  );
}

/** A recording of a screen on which nothing changes from 0.2 s to 1.8 s. */
export const idle = () =>
  made("idle.mp4", "smptebars=160x90:d=2,select='lt(t,.2)+gt(t,1.8)'", "-fps_mode", "vfr", ...TAGGED);

/** Its picture ends after 0.6 s, and its sound after 1.6 s. */
export const outlasted = () => made("outlasted.mp4", "smptebars=160x90:d=0.6[out0];sine=d=1.6[out1]", ...TAGGED);

/** Green throughout: 320x180 for 0.2 s, and then 180x180. */
export function reshaped() {
  for (const size of ["320x180", "180x180"])
    made(`${size}.ts`, `color=0x20c040:${size}:d=0.2,format=rgb24`, ...TAGGED, "-c:v", "libx264", "-bf", "0");
  writeFileSync(join(folder, "parts.txt"), "file 320x180.ts\nfile 180x180.ts\n");
  ffmpeg("-f", "concat", "-i", "parts.txt", "-c", "copy", "reshaped.mp4");
  return join(folder, "reshaped.mp4");
}

/** Of x264's open groups of pictures, one whole, and one cut without being encoded anew. */
export function openGop() {
  const whole = made(
    "open.mp4",
    "testsrc2=160x90:d=3,fade=in:2:2",
    ...TAGGED,
    "-x264-params",
    "open-gop=1:keyint=25:b-adapt=0:scenecut=0",
  );
  ffmpeg("-ss", "1.2", "-i", whole, "-c", "copy", "cut.mp4");
  return { whole, cut: join(folder, "cut.mp4") };
}

/** The ICC profile of Display P3: its primaries under D50, and sRGB's curve. */
function displayP3() {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer).swap32();
  const fixed = (...values) => words(...values.map((value) => Math.round(value * 65536)));
  const tagged = (type, ...parts) => Buffer.concat([Buffer.from(type), words(0), ...parts]);
  const curve = tagged("para", words(3 << 16), fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045));
  const white = fixed(0.9642, 1, 0.8249);
  const tags = Object.entries({
    wtpt: tagged("XYZ ", white),
    rXYZ: tagged("XYZ ", fixed(0.5151, 0.2412, -0.0011)),
    gXYZ: tagged("XYZ ", fixed(0.292, 0.6922, 0.0419)),
    bXYZ: tagged("XYZ ", fixed(0.1571, 0.0666, 0.7841)),
    ...{ rTRC: curve, gTRC: curve, bTRC: curve },
  });
  let end = 132 + 12 * tags.length;
  const table = tags.flatMap(([name, { length }]) => {
    end += length;
    return [Buffer.from(name), words(end - length, length)];
  });
  const header = Buffer.alloc(128);
  words(end, 0, 4 << 24).copy(header);
  header.write("mntrRGB XYZ ", 12);
  header.write("acsp", 36);
  white.copy(header, 68);
  return Buffer.concat([header, words(tags.length), ...table, ...tags.map(([, data]) => data)]);
}

/** Its numbers are (211,55,43), which in Display P3 is the red that sRGB calls (230,30,30). */
export function p3Jpeg() {
  const plain = readFileSync(
    made(
      "p3.jpg",
      "color=0xd3372b:96x96,format=rgb24,scale=flags=accurate_rnd+full_chroma_int,format=yuvj444p",
      ...ONE,
      "-qmin",
      "1",
      "-q:v",
      "1",
    ),
  );
  const segment = Buffer.concat([Buffer.from("\xff\xe2\0\0ICC_PROFILE\0\x01\x01", "latin1"), displayP3()]);
  segment.writeUint16BE(segment.length - 2, 2);
  writeFileSync(join(folder, "p3.jpg"), Buffer.concat([plain.subarray(0, 2), segment, plain.subarray(2)]));
  return join(folder, "p3.jpg");
}
