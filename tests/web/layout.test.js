// The studio in windows of each shape.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { button, give, go, messageOf, onPage, picture } from "./page.js";

const WINDOWS = [
  [320, 568],
  [390, 844],
  [844, 390],
  [820, 1180],
  [1440, 900],
];

/** Whether nothing covers the middle of an element, and the window holds all of it. */
function isInView(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const seen = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  return element.contains(seen) && left >= 0 && top >= -1 && right <= innerWidth && bottom <= innerHeight + 1;
}

/** The texts that do not fit their controls, and whatever reaches out of the bars and the deck. */
function cutLabels() {
  const pen = document.createElement("canvas").getContext("2d");
  const isCut = (element) => {
    const { font, paddingLeft, paddingRight } = getComputedStyle(element);
    const text = element.selectedOptions?.[0].text ?? (element.matches("input") ? "99999" : element.textContent);
    pen.font = font;
    const room = element.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    return pen.measureText(text).width > room + 1;
  };
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  return [
    ...shown("button > span, [role=tab], #style, #shape, #option-random, #each-unit").filter(isCut),
    ...shown(".bar, .bar h1, .transport, .deck, .deck .line").filter((bar) => bar.scrollWidth > bar.clientWidth + 1),
  ].map((element) => element.id || element.textContent);
}

/** The controls that are too small for a finger, reach past the window or have no name. */
function faultyControls() {
  return [...document.querySelectorAll("button, input, select, textarea, summary")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => {
      const { width, height, right } = control.getBoundingClientRect();
      const isNamed =
        control.ariaLabel || control.labels?.length || (control.matches("button, summary") && control.textContent);
      return width < 39.5 || height < 39.5 || right > innerWidth || !isNamed;
    })
    .map((control) => control.outerHTML);
}

onPage(
  "each window shows the picture and the main controls at once, and all controls are large and named",
  "#preset=encounter:size=320x180",
  async (page) => {
    await give(page, "top", picture);
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      await page.locator(".panel").evaluate((panel) => panel.scrollTo(0, 0));
      for (const id of ["screen", "play", "dice", "style", "option-tempo", "option-strength", "save-open"])
        assert.ok(await page.locator(`#${id}`).evaluate(isInView), `${id} at ${width}x${height}`);
    }
    for (const path of [["Looks"], ["Colours"], ["Text"], ["Files"], ["Share"], ["Tune", "Colour"], ["Whole look"]]) {
      await go(page, ...path);
      for (const [width, height] of WINDOWS) {
        await page.setViewportSize({ width, height });
        assert.deepEqual(await page.evaluate(faultyControls), [], `${path} at ${width}x${height}`);
      }
    }
  },
  { hasTouch: true },
);

onPage(
  "no label is cut",
  "#random=5:style=wallpaper:shuffle=1.875",
  async (page) => {
    const sizes = [...WINDOWS, [568, 320], [667, 375], [700, 900], [950, 600], [1024, 768], [1180, 720]];
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      assert.deepEqual(await page.evaluate(cutLabels), [], `at ${width}x${height}`);
    }
  },
  { hasTouch: true },
);

onPage("in a window 801 to 927 px wide, the picture lies beside the panel", "#size=320x180", async (page) => {
  for (const width of [801, 927]) {
    await page.setViewportSize({ width, height: 390 });
    const [screen, dice] = [await page.locator("#screen").boundingBox(), await page.locator("#dice").boundingBox()];
    assert.ok(screen.x + screen.width <= dice.x && screen.height > 250, `at ${width}`);
  }
});

onPage(
  "in a narrow window, Shift-Tab never hides the focus, and Layers stays put",
  "#pattern=maze:size=320x180",
  async (page) => {
    await go(page, "Tune");
    await page.locator("summary").last().focus();
    let stops = 0;
    for (; !(await page.evaluate(() => document.activeElement.id === "open")); stops++) {
      assert.ok(await page.locator(":focus").evaluate(isInView), `stop ${stops}`);
      await page.keyboard.press("Shift+Tab");
    }
    assert.ok(stops > 30);

    await go(page, "Layer 2");
    await button(page, "Two layers").scrollIntoViewIfNeeded();
    const before = await button(page, "Two layers").boundingBox();
    await button(page, "Two layers").click();
    await page.waitForSelector("#option-amp2");
    assert.deepEqual(await button(page, "Two layers").boundingBox(), before);
  },
  { viewport: { width: 390, height: 844 } },
);

onPage(
  "in a browser with no call for it, full screen fills the window",
  "#size=320x180",
  async (page) => {
    await button(page, "Full screen").click();
    assert.deepEqual(await page.locator("#screen").boundingBox(), { x: 0, y: 0, width: 390, height: 844 });
    assert.equal(await messageOf(page), "");
    await button(page, "Leave full screen").click();
    assert.ok(await page.locator("#dice").evaluate(isInView));
  },
  {
    viewport: { width: 390, height: 844 },
    before: () => {
      delete Element.prototype.requestFullscreen;
      delete Document.prototype.fullscreenEnabled;
    },
  },
);
