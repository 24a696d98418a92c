// Looks with clear colours in each way of saving, and transitions.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { folder } from "./browser.js";
import { button, give, go, lookOf, onPage, onScreen, paste, wait, written } from "./page.js";
import { clip, green, logo } from "./samples.js";
import { assertAlike, COARSE, choose, decoded, framesIn, fromSource, ONE, probed, saved } from "./saved.js";

const SIZE = "size=160x90";
const NEON = `random=1:${SIZE}:style=neon`;
const BRIEF = { width: 160, height: 90, seconds: 0.1 };

const alphasOf = (frame) => frame.filter((_, i) => i % 4 === 3);
/** The share of a frame that is covered. */
const coverOf = (frame) => alphasOf(frame).reduce((sum, alpha) => sum + alpha, 0) / (255 * (frame.length / 4));
const shot = async (page) => decoded(await saved(page, "png"));

onPage(
  "a clear ground changes nothing else, outlasts the dice and a theme, and comes off",
  `#${NEON}`,
  async (page) => {
    const whole = await shot(page);
    await page.click("#clear-ground");
    const clear = await shot(page);
    assertAlike(
      clear,
      whole.map((value, i) => (i % 4 === 3 && !(whole[i - 3] | whole[i - 2] | whole[i - 1]) ? 0 : value)),
    );
    assert.ok(coverOf(clear) < 0.9);
    assert.match(await page.$eval("#screen", (screen) => getComputedStyle(screen).backgroundImage), /conic/);
    await page.click("#clear-ground");
    assert.equal(await lookOf(page), NEON);

    await page.click("#clear-ground");
    await button(page, "Endless").click();
    await wait(page, 12);
    assert.ok(coverOf(await shot(page)) < 0.95);
    await page.click("#clear-ground");
    await button(page, "Endless").click();
    assert.equal(await lookOf(page), NEON.replace("=1:", "=2:"));

    await page.click("#clear-ground");
    for (const act of [() => page.click("#dice"), () => page.getByLabel("theme colour 1").fill("#103050")]) {
      await act();
      assert.ok(coverOf(await shot(page)) < 0.95);
    }
    assert.equal(await page.getByLabel("theme colour 1").inputValue(), "#103050");
  },
);

onPage("any colour can be made clear, and stays so when it is edited", "#palette=red|blue:size=16x9", async (page) => {
  await go(page, "Colours");
  await button(page, "Make #ff0000 clear").click();
  await go(page, "Tune", "Colour");
  await page.getByLabel("palette colour 1").fill("#00ff00");
  assert.match(await lookOf(page), /^palette=#00ff0000\|#0000ff:/);
});

onPage("each way of saving keeps what is clear, or makes it black", `#${NEON}:tempo=0`, async (page) => {
  await page.click("#clear-ground");
  const [look, shown] = [await lookOf(page), await onScreen(page)];
  const wanted = fromSource(look, ...ONE);
  assert.ok(coverOf(wanted) < 0.9);
  assertAlike(await shot(page), wanted);
  assertAlike(decoded(await saved(page, "sheet", BRIEF)), wanted);
  assertAlike(alphasOf(decoded(await saved(page, "gif", BRIEF), ...ONE)), alphasOf(wanted));
  assertAlike(alphasOf(decoded(await saved(page, "webm", BRIEF), ...ONE)), alphasOf(wanted), 2);

  const mp4 = await saved(page, "mp4", BRIEF);
  assertAlike(decoded(mp4, ...ONE, ...COARSE), fromSource(`${NEON}:tempo=0`, ...ONE, ...COARSE), 4);
  await choose(page, "command");
  const command = (await page.inputValue("#save-command")).replace(" -map ", " -crf 10 -map ");
  const env = { PATH: `${dirname(process.env.REFERENCE)}:${process.env.PATH}` };
  execFileSync("sh", ["-c", command], { cwd: folder, env, stdio: "pipe" });
  assertAlike(decoded(join(folder, "battlebg.mp4"), ...COARSE), decoded(mp4, ...COARSE), 2);

  await page.goto(pathToFileURL(await saved(page, "page")).href);
  await page.waitForFunction(() => window.battlebg?.player.isPlaying);
  assert.equal(await onScreen(page), shown);
  const corner = { x: 0, y: 0, width: 160, height: 90 };
  const window = decoded(written("window.png", await page.screenshot({ omitBackground: true, clip: corner })));
  assertAlike(alphasOf(window), alphasOf(wanted));
});

/** It grows from nothing, covers all for a quarter of a second about its middle, and clears. */
async function assertTransition(page, what) {
  const file = await saved(page, "transition", { width: 160, height: 90, rate: "30" });
  const frames = framesIn(decoded(file), 45);
  const covers = frames.map(coverOf);
  assert.equal(probed(file).audio, undefined, what);
  assert.ok(Math.max(...alphasOf(frames[0]), ...alphasOf(frames[44])) <= 3, `${what} begins and ends clear`);
  assert.ok(Math.min(...frames.slice(19, 27).flatMap((frame) => [...alphasOf(frame)])) >= 252, `${what} covers`);
  const steps = covers.slice(1).map((cover, i) => (cover - covers[i]) * (i < 22 ? 1 : -1));
  assert.ok(Math.min(...steps) > -0.05 && Math.max(...steps) < 0.2, `${what} grows evenly: ${covers}`);
  return frames;
}

onPage("a transition covers the screen wholly, whatever its look leaves bare", `#${NEON}`, async (page) => {
  await choose(page, "transition");
  assert.match(await page.textContent("#save-point"), /Transition Point to 750 ms/);
  assert.match(await page.textContent("#save-estimate"), /^160x90, 1\.5 s/);
  const frames = await assertTransition(page, "a plain look");
  const growing = fromSource(`${NEON}:start=${9 / 30}:reveal=${9 / 17.5}`, ...ONE);
  assertAlike(alphasOf(frames[9]), alphasOf(growing), 10);

  await paste(page, `${NEON}:letterbox=large:reveal=0.5`);
  await page.click("#clear-ground");
  await give(page, "top", green("80x80"));
  await assertTransition(page, "a clear look with bars and a logo");
  await give(page, "picture", logo());
  await paste(page, "preset=flag");
  await assertTransition(page, "an unpainted logo");
  await give(page, "picture", clip());
  await paste(page, "theme=navy|gold");
  await assertTransition(page, "a clip with sound");

  await choose(page, "transition", { seconds: 11 });
  assert.match(await page.textContent("#save-outcome"), /from 0\.5 to 10 seconds/);
});
