// Under Endless, the controls, the address and saving all mean the look that is on screen.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { button, bySource, enter, give, go, lookOf, onPage, onScreen, says, wait } from "./page.js";
import { clip, song } from "./samples.js";
import { assertAlike, decoded, difference, framesIn, fromSource, ONE, saved } from "./saved.js";

const SIZE = "size=64x36";
const RUN = `#random=5:${SIZE}:style=neon:shuffle=8`;
const numberOf = (page) => page.inputValue("#option-random");
const partsOf = (page) => Promise.all(["pattern", "amp", "palette"].map((name) => page.inputValue(`#option-${name}`)));

onPage(
  "Endless begins with the look on screen, the address follows it, and it stops there",
  `#random=5:${SIZE}`,
  async (page) => {
    await button(page, "Endless").click();
    assert.equal(await lookOf(page), `random=5:${SIZE}:shuffle=8`);
    await page.fill("#scrub", "9");
    assert.equal(await lookOf(page), `random=6:${SIZE}:shuffle=8`);
    await button(page, "Endless").click();
    assert.equal(await lookOf(page), `random=6:${SIZE}`);
    assert.equal(await onScreen(page), bySource(`random=6:${SIZE}:start=9`));
    await wait(page, 25);
    await page.click("#undo");
    assert.equal(await numberOf(page), "6");
  },
);

onPage("a file has the look on screen, or by choice the run from there on", RUN, async (page) => {
  await wait(page, 20);
  const fields = { width: 64, height: 36, seconds: 6, rate: "10" };
  const look = `random=7:style=neon:${SIZE}:rate=10:loop=6:duration=6`;
  assertAlike(decoded(await saved(page, "gif", fields)), fromSource(look), 1);
  assertAlike(decoded(await saved(page, "gif", { run: true })), fromSource(`${look}:shuffle=3`), 1);
  assertAlike(decoded(await saved(page, "png")), fromSource(`random=7:style=neon:${SIZE}:start=20`, ...ONE));
});

onPage("Tune and the locks take the parts on screen, and only locked parts stay", RUN, async (page) => {
  await go(page, "Tune", "Picture", "Colour");
  const first = await partsOf(page);
  await wait(page, 12);
  const [pattern, amp, palette] = await partsOf(page);
  assert.notDeepEqual([pattern, amp, palette], first);
  await button(page, "Lock the picture").click();
  await button(page, "Lock the colours").click();
  const amps = new Set([amp]);
  for (const act of [
    () => wait(page, 20),
    () => page.click("#dice"),
    () => page.selectOption("#style", "pastel"),
    () => wait(page, 28),
  ]) {
    await act();
    const now = await partsOf(page);
    assert.deepEqual([now[0], now[2]], [pattern, palette]);
    amps.add(now[1]);
  }
  assert.ok(amps.size > 2);

  await button(page, "Lock the picture").click();
  await button(page, "Lock the colours").click();
  await go(page, "Looks");
  await button(page, "new motion").first().click();
  await button(page, "Endless").click();
  assert.match(await lookOf(page), new RegExp(`^random=\\d+:${SIZE}:style=pastel:shuffle=8$`));
});

onPage(
  "a loop gets room for the looks, and neither typing nor the time bar is upset by them",
  `#random=5:${SIZE}:loop=10`,
  async (page) => {
    await button(page, "Endless").click();
    await says(page, "The loop lasts 32 s");
    await page.locator("#option-random").selectText();
    await wait(page, 12);
    assert.equal(await numberOf(page), "6");
    await page.keyboard.type("4");
    await wait(page, 20);
    await page.keyboard.type("2\n");
    assert.equal(await lookOf(page), `random=42:${SIZE}:loop=32:style=wallpaper:shuffle=8`);

    await page.click("#loop");
    await wait(page, 25);
    await page.press("#scrub", "ArrowRight");
    assert.equal(await page.evaluate(() => window.battlebg.player.time), 25.05);
    await page.press("#scrub", "Home");
    assert.equal(await numberOf(page), "42");
  },
);

onPage("looks go on through the rounds of a short clip, and a song's time causes no cut", "", async (page) => {
  await give(page, "picture", clip());
  await enter(page, "#option-random", "5");
  await button(page, "Endless").click();
  await enter(page, "#each", "2");
  await page.click("#play");
  await page.waitForFunction(() => document.querySelector("#option-random").value > 5);
  await page.click("#play");

  await button(page, "Endless").click();
  await give(page, "song", song(10));
  await wait(page, 9);
  const [number, before] = [await numberOf(page), await onScreen(page)];
  await button(page, "Endless").click();
  assert.deepEqual([await numberOf(page), await onScreen(page)], [number, before]);
});

onPage("with a song, the saved video cuts to a new look on each bar", `#random=5:${SIZE}:tempo=0`, async (page) => {
  await give(page, "song", song(6));
  await button(page, "Endless").click();
  await enter(page, "#option-strength", "0");
  await page.selectOption("#each-unit", "bars");
  await enter(page, "#each", "1");
  await enter(page, "#each-bpm", "300");
  await says(page, "at least 1 s");
  await enter(page, "#each-bpm", "127");
  await page.click("#each-cut");

  // Each look stands still, so any great change between two frames is a cut.
  const cutsIn = (file, count) => {
    const frames = framesIn(decoded(file), count);
    return [...frames.keys()].filter((i) => i && difference(frames[i], frames[i - 1]) > 6);
  };
  const bars = [1, 2, 3].map((bar) => Math.ceil((60 * bar * 240) / 127));
  assert.deepEqual(cutsIn(await saved(page, "mp4"), 360), bars);
  await enter(page, "#each", "2");
  assert.deepEqual(cutsIn(await saved(page, "mp4", { seconds: 5 }), 300), [bars[1]]);

  const paceOf = () => Promise.all(["#each", "#each-bpm"].map((id) => page.inputValue(id)));
  await button(page, "Endless").click();
  assert.doesNotMatch(await lookOf(page), /shuffle/);
  await button(page, "Endless").click();
  await page.click("#dice");
  await lookOf(page);
  await page.reload();
  assert.deepEqual([...(await paceOf()), await page.getAttribute("#each-cut", "aria-pressed")], ["2", "127", "true"]);
});

onPage("when a song starts again, the looks keep to its bars", `#random=5:${SIZE}:shuffle=1.875`, async (page) => {
  await give(page, "song", song(3));
  await wait(page, 2.7);
  await page.click("#play");
  await page.waitForFunction(() => window.battlebg.player.time < 2);
  await page.click("#play");
  const numbers = [];
  for (const time of [0, 1.87, 1.88]) numbers.push(await wait(page, time).then(() => numberOf(page)));
  assert.deepEqual(numbers, ["7", "7", "8"]);
});
