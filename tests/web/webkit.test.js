// The main paths in Safari's engine, on a page from disk, where a worker can read no file.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { open, saved, textOf } from "./other-engines.js";
import { animation, clip, GREEN, green, logo, madeBySystem, movingWebp, showsLastSquare, song } from "./samples.js";
import {
  assertAlike,
  assertNear,
  COARSE,
  decoded,
  flawless,
  fromSource,
  heard,
  pixelAt,
  probed,
  toneIn,
} from "./saved.js";
import { launchWebKit } from "./webkit.js";

const page = await launchWebKit();
after(() => page.close());

const SMALL = "random=7:size=256x112:lines=112";
const ON_BLACK = ["-vf", "premultiply=inplace=1"];

test("WebKit draws thumbnails, and saves a background as a GIF and an MP4", async () => {
  await open(page, SMALL);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("button canvas")].some(
      (canvas) => canvas.width > 1 && canvas.getContext("2d").getImageData(9, 9, 1, 1).data[3] === 255,
    ),
  );
  assertAlike(decoded(await saved(page, "gif", 0.2)), fromSource(`${SMALL}:loop=0.2:duration=0.2:rate=25`), 0.5);
  const video = decoded(await saved(page, "mp4", 0.5), ...COARSE);
  assertAlike(video, flawless(`battlebgsrc=${SMALL}:loop=0.5:duration=0.5,format=rgba`, ...COARSE), 3);
});

test("WebKit opens an MP4 as a clip, and saves it with its sound", async () => {
  const file = clip();
  await open(page, "preset=ripple", file);
  assert.equal(await textOf(page, "#message"), "");
  const video = await saved(page, "mp4");
  assertNear(probed(video).times, probed(file).times, 1e-4);
  assert.deepEqual(heard(video), heard(file));
  assertAlike(decoded(video, ...COARSE), flawless("movie=clip.mp4,format=rgba,battlebg=preset=ripple", ...COARSE), 3);
});

test("WebKit saves a picture's colours, its alpha and a song", async () => {
  await open(page, "preset=ripple", green("320x180"), song());
  assert.deepEqual(pixelAt(decoded(await saved(page, "png")), 0, 99, 0), GREEN);
  const video = await saved(page, "mp4");
  assertNear(pixelAt(decoded(video), 0, 99, 0), GREEN, 3);
  assert.equal(probed(video).audio.codec_name, "aac");
  assertNear([heard(video).length, heard(video).findIndex((value) => value > 0.05)], [12000, 4000], 400);

  const mp3 = madeBySystem("song.mp3", "sine=440:d=0.5");
  await open(page, "random=7:size=64x64", mp3);
  assertNear([toneIn(await saved(page, "mp4"), 440)], [1 / 8], 0.01);

  await open(page, "amp=0", logo());
  assertNear(pixelAt(decoded(await saved(page, "webm", 0.1)), 112, 84, 56), [255, 255, 205, 129], 10);
});

test("WebKit saves animations, and plays a saved page", async () => {
  const frames = decoded(animation("moving.png"), "-vf", "fps=25:round=up,premultiply=inplace=1", "-frames:v", "10");
  for (const file of [animation(), animation("moving.png"), movingWebp()]) {
    await open(page, "amp=0", file);
    assertAlike(decoded(await saved(page, "gif", 0.4), ...ON_BLACK), frames, 0.1);
  }
  await page.goto(pathToFileURL(await saved(page, "page")).href);
  await page.waitForFunction(showsLastSquare);
});
