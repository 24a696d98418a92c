// Runs the studio's command, and compares its video with the page's.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { ffmpeg, folder } from "./browser.js";
import { give, onPage, paste, rom } from "./page.js";
import { ART, animation, clip, drawn, GREEN, green, logo, photo, song, sprite } from "./samples.js";
import { assertAlike, assertNear, COARSE, choose, decoded, heard, pixelAt, probed, saved } from "./saved.js";

async function byCommand(page, fields) {
  await choose(page, "command", fields);
  const command = await page.inputValue("#save-command");
  await page.keyboard.press("Escape");
  const run = (text) => execFileSync("sh", ["-c", text], { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
  const env = { PATH: `${dirname(process.env.REFERENCE)}:${process.env.PATH}` };
  const result = join(folder, run(`last() { for word; do :; done; printf %s "$word"; }; last ${command}`));
  rmSync(result, { force: true });
  run(command.replace(" -map ", " -crf 10 -map "));
  return result;
}

async function assertAgrees(page, fields) {
  const files = [await byCommand(page, fields), await saved(page, "mp4")];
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
