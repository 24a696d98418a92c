// Saves videos in Chromium, and decodes them.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { ffmpeg, folder, made } from "./browser.js";
import { give, onPage, paste, written } from "./page.js";
import { clip, GREEN, green, logo, photo, song } from "./samples.js";
import {
  assertAlike,
  assertNear,
  COARSE,
  choose,
  decoded,
  difference,
  downloaded,
  flawless,
  framesIn,
  heard,
  pixelAt,
  probed,
  saved,
  TAGGED,
} from "./saved.js";

const SMALL = "#random=7:size=256x112:lines=112";

onPage("a clip is saved whole, with its sound, and moves as on screen", "", async (page) => {
  const file = clip();
  await give(page, "picture", file);
  await paste(page, "preset=ripple:speed=9");
  const result = await downloaded(page, () => page.keyboard.press("Control+s"));
  assert.match(result, /clip-battlebg\.mp4$/);
  const { size, times, video } = probed(result);
  assert.deepEqual([size, video.codec_name], ["160x90", "h264"]);
  assertNear(times, probed(file).times, 1e-4);
  assert.deepEqual(heard(result), heard(file));
  assertAlike(
    decoded(result, ...COARSE),
    flawless("movie=clip.mp4,format=rgba,battlebg=preset=ripple:speed=9", ...COARSE),
    2.5,
  );
  await page.locator("#save-outcome", { hasText: /160x90, [\d.]+ kB/ }).waitFor();

  const webm = await saved(page, "webm", { seconds: 0.5 });
  assertNear(probed(webm).times, times.slice(0, 15), 1e-3);
  assertNear([heard(webm).length], [4000], 400);
});

onPage("a phone's clip keeps its uneven times, and stands upright", "", async (page) => {
  const uneven = ["-vf", "setpts='(N+gte(N,5)*2.5)/30/TB'", "-fps_mode", "passthrough", "-enc_time_base", "1/600"];
  ffmpeg("-i", clip(), "-an", ...uneven, "-frames:v", "10", "uneven.mp4");
  ffmpeg("-display_rotation", "90", "-i", "uneven.mp4", "-c", "copy", "phone.mov");
  const file = join(folder, "phone.mov");
  await give(page, "picture", file);
  await paste(page, "amp=0");
  const result = await saved(page, "mp4");
  assert.equal(probed(result).size, "90x160");
  assertNear(probed(result).times, probed(file).times, 1e-4);
  assertAlike(decoded(result), decoded(file), 3);
});

onPage("footage with no colour tags is saved in the colours that were on screen", "", async (page) => {
  for (const size of ["320x180", "1280x720"]) {
    await give(page, "picture", made(`${size}.mp4`, `color=0x20c040:${size}:d=0.12,format=yuv420p`));
    await paste(page, "amp=0");
    const shown = pixelAt(decoded(await saved(page, "png")), 0, 9, 0);
    assertNear(pixelAt(decoded(await saved(page, "mp4")), 0, 9, 0), shown, 3);
  }
});

onPage("a clip's strong colours stay as they are", "", async (page) => {
  await give(page, "picture", made("blue.mp4", "color=0x1020f0:64x64:d=0.12,format=rgb24", ...TAGGED));
  await paste(page, "amp=0");
  assertNear(pixelAt(decoded(await saved(page, "mp4")), 0, 9, 0), [16, 32, 240, 255], 3);
});

onPage("a background loops unless it is told not to", SMALL, async (page) => {
  const look = `battlebgsrc=${SMALL.slice(1)}:duration=0.5`;
  const [looped, plain] = [flawless(`${look}:loop=0.5,format=rgba`), flawless(`${look},format=rgba`)];
  const first = decoded(await saved(page, "mp4", { seconds: 0.5 }));
  const second = decoded(await saved(page, "mp4", { loops: false }));
  assertAlike(first, looped, 3);
  assertAlike(second, plain, 3);
  assert.ok(
    difference(first, looped) < difference(first, plain) && difference(second, plain) < difference(second, looped),
  );
});

onPage("colours come back right, in H.264 and in the VP9 that stands in for it", "", async (page) => {
  await give(page, "picture", green());
  const h264 = await saved(page, "mp4", { seconds: 0.05 });
  // H.264 has no frame this wide.
  await give(page, "picture", green("9000x64"));
  const vp9 = await saved(page, "mp4", { seconds: 0.05 });
  assert.deepEqual([probed(h264).video.codec_name, probed(vp9).video.codec_name], ["h264", "vp9"]);
  for (const file of [h264, vp9]) {
    assert.equal(probed(file).video.color_space, "bt709");
    assertNear(pixelAt(decoded(file), 0, 600, 0), GREEN, 3);
  }
});

onPage("soft alpha is laid on black in an MP4, and kept in a WebM", "", async (page) => {
  await give(page, "picture", logo());
  await paste(page, "amp=0");
  const fields = { hasMargin: false, seconds: 0.05 };
  assertNear(pixelAt(decoded(await saved(page, "mp4", fields)), 100, 78, 50), [129, 129, 104, 255], 5);
  assertNear(pixelAt(decoded(await saved(page, "webm", fields)), 100, 78, 50), [255, 255, 205, 129], 5);
});

onPage("the strength follows a song, and the video has the song and its length", "", async (page) => {
  await give(page, "picture", photo());
  await give(page, "picture", song());
  await paste(page, "preset=ripple");
  const result = await saved(page, "mp4", { rate: "30" });
  const frames = framesIn(decoded(result), 45);
  assert.equal(probed(result).times.length, 45);
  assertAlike(frames[10], flawless("movie=photo.png"), 2);
  assertAlike(frames[30], flawless("movie=photo.png,battlebg=preset=ripple:start=1"), 2.5);
  const sound = heard(result);
  assertNear([sound.length, sound.findIndex((value) => value > 0.05)], [12000, 4000], 300);
});

onPage("a video fits under a limit", "#random=7", async (page) => {
  const result = await saved(page, "mp4", { width: 640, height: 360, seconds: 3, rate: "30", limit: "256000" });
  assert.ok(statSync(result).size <= 256000);
  assert.equal(probed(result).times.length, 90);
});

/** Stands in for the browser's dialog, with a file in the page's memory. */
function withFilePicker() {
  window.disk = { bytes: new Uint8Array(1 << 24), length: 0 };
  const write = ({ data, position }) => {
    window.disk.bytes.set(data, position);
    window.disk.length = Math.max(window.disk.length, position + data.length);
  };
  const end = (state) => () => Object.assign(window.disk, { state });
  window.showSaveFilePicker = async () => ({
    createWritable: async () => new WritableStream({ write, close: end("closed"), abort: end("dropped") }),
  });
}

onPage(
  "a long video goes to disk, Cancel is immediate, and a file can be dropped meanwhile",
  "#random=7",
  async (page) => {
    await choose(page, "mp4", { seconds: 3000 });
    await page.click("#save-go");
    await page.waitForSelector("#save-progress");
    await give(page, "picture", photo());
    await page.click("#save-go");
    await page.locator("#save-outcome", { hasText: "Cancelled" }).waitFor();
    await page.waitForFunction(() => window.disk.state === "dropped");

    // Many sound tracks are reckoned at many bits, so this is a large video that is quickly made.
    const tracks = Array(30).fill(["-map", "0:a"]).flat();
    await give(
      page,
      "picture",
      made("slow.mp4", "color=s=16x16:r=8:d=300[out0];sine=d=0.1[out1]", "-map", "0:v", ...tracks, ...TAGGED),
    );
    await page.click("#save-go");
    await page.locator("#save-outcome", { hasText: "Saved" }).waitFor();
    const bytes = await page.evaluate(
      () => window.disk.state === "closed" && [...window.disk.bytes.subarray(0, window.disk.length)],
    );
    assert.equal(probed(written("disk.mp4", Buffer.from(bytes))).times.length, 2400);
  },
  { before: withFilePicker },
);

onPage(
  "what is past a limit is refused at once",
  "#random=7",
  async (page) => {
    const cases = [
      ["mp4", { seconds: 3000 }, "up to 1 GB"],
      ["mp4", { seconds: -1 }, "number of seconds"],
      ["gif", { width: 4000, height: 4000 }, "a minute of 1280x720"],
      ["png", { width: 9000, height: 9000 }, "too large"],
      ["png", { width: 0.5 }, "whole number"],
      ["sheet", { seconds: 600 }, "4096x4096"],
    ];
    for (const [format, fields, words] of cases) {
      await choose(page, format, fields);
      await page.locator("#save-outcome.wrong", { hasText: words }).waitFor();
      assert.ok(await page.isDisabled("#save-go"));
    }
  },
  { before: () => delete window.showSaveFilePicker },
);
