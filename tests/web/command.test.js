// Runs the studio's command, and compares its video with the page's.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { ffmpeg, folder, made, programPath } from "./browser.js";
import { give, onPage, paste, rom } from "./page.js";
import {
  ART,
  animation,
  clip,
  drawn,
  GREEN,
  green,
  idle,
  logo,
  madeBySystem,
  movingWebp,
  outlasted,
  p3Jpeg,
  photo,
  reshaped,
  song,
  sprite,
  twoTracks,
} from "./samples.js";
import { assertAlike, assertNear, COARSE, choose, decoded, heard, pixelAt, probed, saved, toneIn } from "./saved.js";

/** `adapt` may change the command before it runs. */
async function byCommand(page, fields, adapt = (command) => command) {
  await choose(page, "command", fields);
  const command = await page.inputValue("#save-command");
  await page.keyboard.press("Escape");
  const run = (text) =>
    execFileSync("sh", ["-c", text], { cwd: folder, env, encoding: "utf8", stdio: "pipe", timeout: 60_000 });
  const env = { PATH: `${dirname(process.env.REFERENCE)}:${process.env.PATH}` };
  const result = join(folder, run(`last() { for word; do :; done; printf %s "$word"; }; last ${command}`));
  rmSync(result, { force: true });
  run(adapt(command).replace(" -map ", " -crf 10 -map "));
  return result;
}

async function assertAgrees(page, fields, adapt) {
  const files = [await byCommand(page, fields, adapt), await saved(page, "mp4")];
  const [a, b] = files.map(probed);
  assert.equal(a.size, b.size);
  assertNear(a.times, b.times, 1e-3);
  assert.equal(Boolean(a.audio), Boolean(b.audio));
  if (a.audio) assertNear([heard(files[0]).length], [heard(files[1]).length], 400);
  assertAlike(...files.map((file) => decoded(file, ...COARSE)), 2);
}

const BRIEF = { seconds: 0.3, rate: "30" };

onPage("the command gives a background's loop, upright, with a picture on top", "#random=7", async (page) => {
  await assertAgrees(page, { ...BRIEF, width: 180, height: 320 });
  await give(page, "top", logo());
  await assertAgrees(page);
  await give(page, "top", animation());
  await give(page, "rom", rom);
  await paste(page, "layer1=1");
  await assertAgrees(page, { seconds: 0.7 });
});

onPage("the command fits pictures of awkward names, with their margin and alpha", "", async (page) => {
  const awkward = join(folder, "-it's <img src=x> $(id) `a`; 100%20d.png");
  copyFileSync(logo(), awkward);
  await give(page, "picture", awkward);
  await paste(page, "preset=flag");
  await assertAgrees(page, { ...BRIEF, width: 320, height: 180 });
  await give(page, "picture", photo());
  await give(page, "second", animation());
  await assertAgrees(page, { ...BRIEF, width: 200, height: 200, crops: true });
});

onPage("the command cycles an indexed picture's own colours", "", async (page) => {
  ffmpeg(
    "-i",
    drawn("bands.png", 32, 30, (x) => (x >> 2) % 4, ART.slice(1)),
    "bands.gif",
  );
  for (const file of [sprite(), join(folder, "bands.gif")]) {
    await give(page, "picture", file);
    await paste(page, "amp=2:cycle=rotate:cycle_range=0-3:cycle_speed=10");
    await assertAgrees(page, { ...BRIEF, loops: false });
  }
});

onPage("the command keeps a clip's frames and sound, and says what it cannot do", "", async (page) => {
  await give(page, "picture", clip());
  await assertAgrees(page);
  await assertAgrees(page, { width: 202, height: 202, seconds: 0.5 });
  await give(page, "picture", song());
  await paste(page, "amp=0");
  await assertAgrees(page);
  await choose(page, "command", { shell: "powershell" });
  assert.match(await page.textContent("#save"), /strength does not follow/);
  assert.match(await page.inputValue("#save-command"), /^\.\\ffmpeg\.exe .* '-q:v' 2 /);
});

onPage("the command's colours are right in HD", "", async (page) => {
  await give(page, "picture", green());
  const result = await byCommand(page, { seconds: 0.02 });
  assert.equal(probed(result).video.color_space, "bt709");
  assertNear(pixelAt(decoded(result), 1280, 600, 300), GREEN, 3);
});

onPage("the command fills a clip's gaps, gives bars to a new shape, and takes every sound track", "", async (page) => {
  for (const file of [idle(), outlasted(), reshaped()]) {
    await give(page, "picture", file);
    await paste(page, "preset=ripple:speed=9");
    await assertAgrees(page);
  }
  await give(page, "picture", twoTracks());
  const result = await byCommand(page);
  assertNear([toneIn(result, 440, 0), toneIn(result, 1000, 1)], [1 / 8, 1 / 8], 0.01);
});

onPage("the command repeats an animated WebP without seeking in it", "", async (page) => {
  await give(page, "picture", movingWebp());
  await paste(page, "amp=0");
  // The lean FFmpeg reads no WebP, so it gets the same frames as an APNG.
  await assertAgrees(page, { seconds: 1.2, rate: "30" }, (command) => {
    assert.doesNotMatch(command, /stream_loop/);
    return command.replace("moving.webp", "moving.png");
  });
});

onPage("the command keeps a WebM's alpha", "", async (page) => {
  await give(page, "picture", madeBySystem("soft.webm", "color=0x20c040@0.5:64x64:d=0.2,format=yuva420p"));
  await paste(page, "amp=0");
  // Only the system's FFmpeg has libvpx. It lacks our filter, of which this look needs nothing.
  const bySystem = (command) =>
    command
      .replace("ffmpeg", programPath("ffmpeg"))
      .replace(/battlebg@[^,]*/, "null")
      .replace(" -map ", " -colorspace bt709 -map ");
  assertNear(pixelAt(decoded(await byCommand(page, {}, bySystem)), 0, 9, 0), [16, 96, 32, 255], 4);
});

onPage("the command brings HLG into the usual range, and says that it ignores a profile", "", async (page) => {
  const hlg = "scale=out_primaries=bt2020:out_transfer=arib-std-b67:out_color_matrix=bt2020,format=yuv420p10";
  const sdr = "color=0xb06040:64x64:d=0.2,format=rgb24,setparams=color_primaries=bt709:color_trc=bt709";
  await give(page, "picture", made("hlg.mp4", `${sdr},${hlg}`));
  await paste(page, "amp=0");
  const [result, byPage] = [await byCommand(page), await saved(page, "mp4")];
  const { color_transfer, color_primaries, color_space } = probed(result).video;
  assert.deepEqual([color_transfer, color_primaries, color_space], ["bt709", "bt709", "bt709"]);
  // Each has its own curve for the tones.
  assertNear(pixelAt(decoded(result), 0, 9, 0), pixelAt(decoded(byPage), 0, 9, 0), 20);

  await give(page, "picture", p3Jpeg());
  await choose(page, "command");
  assert.match(await page.textContent("#save"), /ignores the colour profile of p3\.jpg/);
});
