// The main paths in Firefox, whose encoders and canvas differ from Chromium's.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { folder, made, programPath } from "./browser.js";
import { open, saved, textOf } from "./other-engines.js";
import { clip, GREEN, green, logo, openGop, song } from "./samples.js";
import {
  assertAlike,
  assertNear,
  COARSE,
  decoded,
  flawless,
  fromSource,
  heard,
  ONE,
  pixelAt,
  probed,
  TAGGED,
} from "./saved.js";

function inFirefox(name, extraPrefsFirefox, run) {
  test(name, { timeout: 240_000 }, async () => {
    const executablePath = process.env.FIREFOX ?? programPath("firefox-esr");
    const prefs = { "ui.prefersReducedMotion": 1, ...extraPrefsFirefox };
    // As root it refuses a home that belongs to another user, which is what a container on GitHub has.
    const env = { ...process.env, HOME: folder };
    const browser = await puppeteer.launch({ browser: "firefox", executablePath, env, extraPrefsFirefox: prefs });
    try {
      await run(await browser.newPage());
    } finally {
      await browser.close();
    }
  });
}

inFirefox("Firefox saves clips, songs, colours, alpha and large photos rightly", {}, async (page) => {
  const file = clip();
  await open(page, "preset=ripple", file);
  const video = await saved(page, "mp4");
  assertNear(probed(video).times, probed(file).times, 1e-4);
  assert.deepEqual(heard(video), heard(file));
  assertAlike(decoded(video, ...COARSE), flawless("movie=clip.mp4,format=rgba,battlebg=preset=ripple", ...COARSE), 2);

  await open(page, "amp=0", made("green.mp4", "color=0x20c040:64x64:d=0.12,format=rgb24", ...TAGGED));
  // Firefox hands a page its frames as RGB, in which its blues are up to a twentieth off.
  assertNear(pixelAt(decoded(await saved(page, "mp4")), 0, 9, 0), GREEN, 6);

  await open(page, "preset=ripple", green());
  for (const format of ["mp4", "webm"])
    assertNear(pixelAt(decoded(await saved(page, format, 0.05)), 0, 600, 0), GREEN, 3);

  await open(page, "amp=0", logo(), song());
  const webm = await saved(page, "webm");
  assertNear(pixelAt(decoded(webm), 112, 84, 56), [255, 255, 205, 129], 5);
  assertNear([heard(webm).length], [12000], 300);

  await open(page, "amp=0", webm);
  assertNear(pixelAt(decoded(await saved(page, "mp4", 0.1)), 112, 84, 56), [129, 129, 104, 255], 8);

  const { cut } = openGop();
  await open(page, "amp=0", cut);
  assertAlike(decoded(await saved(page, "mp4"), ...COARSE), decoded(cut, ...COARSE), 2);

  // Lines of one pixel average to gray, where skipped pixels would give bands of black and white.
  await open(page, "amp=0", made("lines.png", "color=black:3001x200,format=gray,geq='255*mod(X,2)'", ...ONE));
  const gray = decoded(await saved(page, "gif", 0.04));
  assertNear(
    [...gray.subarray(4 * 4, 4 * 470)].filter((_, i) => i % 4 === 0),
    Array(466).fill(128),
    20,
  );
});

inFirefox(
  "where Firefox scrambles a canvas, backgrounds are right and pictures are refused",
  { "privacy.resistFingerprinting": true },
  async (page) => {
    await open(page, "random=7:size=256x112:lines=112", green());
    assert.match(await textOf(page, "#message"), /scrambles/);
    assertAlike(
      decoded(await saved(page, "gif", 0.2)),
      fromSource("random=7:size=256x112:lines=112:loop=0.2:duration=0.2:rate=25"),
      0.5,
    );
  },
);
