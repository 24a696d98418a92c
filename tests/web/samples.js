// Small files of the kinds that people open. Each is made when it is asked for.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "fast-png";
import { ffmpeg, folder, made } from "./browser.js";
import { ONE, TAGGED } from "./saved.js";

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
export const song = () => made("song.wav", "sine=440:d=1.5,volume='gte(t,0.5)':eval=frame,aformat=s16");

/** A square that moves over a clear ground, in five frames of a tenth of a second. */
export function animation(name = "moving.gif") {
  const squares =
    "color=black:80x80:r=10:d=0.5,format=rgba,geq=255:Y*3:0:255*between(X-N*12\\,8\\,20)*between(Y\\,8\\,70)";
  const indexed = ",split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none";
  return name.endsWith(".gif") ? made(name, squares + indexed) : made(name, squares, "-f", "apng");
}
