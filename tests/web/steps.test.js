// Random steps through the controls. After each, the screen, its address opened afresh and a saved PNG must agree.
// SEED chooses another walk, and ROUNDS a longer one.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { button, enter, go, lookOf, onPage, onScreen, shelf, sum, wait } from "./page.js";
import { decoded, saved } from "./saved.js";

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const PRESSED = '[aria-pressed="true"]';

let state = SEED;
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

const timeOf = (page) => page.evaluate(() => window.battlebg.player.time);
const isEndless = async (page) => (await button(page, "Endless").getAttribute("aria-pressed")) === "true";
const clickAny = async (buttons) => buttons.nth(below(await buttons.count())).click();
const clickIfAble = async (control) => (await control.isEnabled()) && control.click();

const STEPS = {
  dice: (page) => page.click("#dice"),
  style: async (page) => page.selectOption("#style", { index: below(await page.locator("#style option").count()) }),
  number: (page) => enter(page, "#option-random", String(1 + below(500))),
  endless: (page) => button(page, "Endless").click(),
  lock: (page) => clickAny(page.locator(".locks button:enabled")),
  variation: (page) => clickAny(page.locator(".variations button")),
  preset: (page) => clickAny(shelf(page, "Presets").locator(".tiles button")),
  pattern: (page) => clickAny(shelf(page, "Patterns").locator(".tiles button")),
  swatch: (page) => page.getByLabel("theme colour 1").fill(`#${(0x100000 + below(0xefffff)).toString(16)}`),
  tempo: (page) => enter(page, "#option-tempo", String((1 + below(8)) / 4)),
  smooth: (page) => page.click("#smooth"),
  loop: (page) => page.click("#loop"),
  shape: (page) => page.selectOption("#shape", { index: below(4) }),
  clear: (page) => page.click("#clear-ground"),
  cut: async (page) => (await isEndless(page)) && page.click("#each-cut"),
  text: async (page) => {
    await go(page, "Text");
    await page.fill("#text", `No. ${below(100)}\n& #more`);
    await go(page, "Looks");
  },
  undo: (page) => clickIfAble(page.locator("#undo")),
  redo: (page) => clickIfAble(page.locator("#redo")),
};

/** Every step once, in an order of the seed's. */
function round() {
  const left = Object.keys(STEPS);
  return Object.keys(STEPS).flatMap(() => left.splice(below(left.length), 1));
}

/** What the main controls say of the look. */
function controlsOf(page) {
  return page.evaluate(
    (pressed) => [
      ...Array.from(document.querySelectorAll(".deck :is(input, select), #shape"), (control) => control.value),
      ...Array.from(
        document.querySelectorAll(`:is(#smooth, #loop, #clear-ground, #each-cut)${pressed}`),
        (control) => control.id,
      ),
    ],
    PRESSED,
  );
}

/** A canvas rounds the colours of pixels that are partly clear, so a frame that has some goes through one too. */
async function asOnCanvas(page, frame) {
  if (frame.every((value, i) => i % 4 < 3 || value === 255)) return frame;
  const base64 = await page.evaluate((given) => {
    const { width, height } = document.querySelector("#screen");
    const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    pen.putImageData(new ImageData(new Uint8ClampedArray(Uint8Array.fromBase64(given).buffer), width), 0, 0);
    return new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer).toBase64();
  }, frame.toString("base64"));
  return Buffer.from(base64, "base64");
}

async function assertOneLook(page, other, steps) {
  const what = `${steps.join(", ")}: ${await lookOf(page)}`;
  const screen = await onScreen(page);
  await other.goto("about:blank");
  await other.goto(page.url());
  await other.waitForSelector("#studio #screen");
  assert.deepEqual(await controlsOf(other), await controlsOf(page), what);
  // The address begins with the look on screen, which is held here so that its motion can catch up.
  if (await isEndless(other)) await button(other, "Endless").click();
  await wait(other, await timeOf(page));
  assert.equal(await onScreen(other), screen, `the address differs after ${what}`);
  const png = await asOnCanvas(page, decoded(await saved(page, "png")));
  assert.equal(sum(png), screen, `the PNG differs after ${what}`);
}

onPage(
  `random steps from seed ${SEED} leave one look everywhere`,
  "#random=5:size=160x90:shuffle=8",
  async (page) => {
    // In the same window, the tab that is behind would get a frame a second.
    const other = await page.context().browser().newPage({ reducedMotion: "reduce" });
    const steps = [];
    for (const name of Array.from({ length: ROUNDS }, round).flat()) {
      // About half of the steps are taken under Endless, and some looks into its run, between two melts.
      if (below(2) && !(await isEndless(page))) {
        await STEPS.endless(page);
        steps.push("endless");
      }
      await wait(page, 8 * below(4) + 1 + below(6));
      await STEPS[name](page);
      steps.push(name);
      await wait(page, 8 * below(4) + 1 + below(6));
      await assertOneLook(page, other, steps);
    }
  },
  { timeout: ROUNDS * 120_000 },
);
