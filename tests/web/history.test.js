// The studio has one state: the address, the fields and Undo agree, and nothing that was typed is lost.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { address } from "./browser.js";
import {
  button,
  bySource,
  enter,
  give,
  go,
  lookOf,
  messageOf,
  moves,
  onPage,
  onScreen,
  paste,
  picture,
  says,
  shelf,
  written,
} from "./page.js";

const MISTYPED = "preset=reef:palette=ember:ampp=5";

onPage("a mistyped address gets a message, and stays to be corrected", `#${MISTYPED}`, async (page) => {
  await says(page, "The page has no option “ampp”.");
  assert.equal(await lookOf(page), MISTYPED);
  assert.equal(await page.inputValue("#look"), MISTYPED);
  await enter(page, "#look", MISTYPED.replace("ampp", "amp"));
  assert.equal(await lookOf(page), "preset=reef:amp=5:palette=ember");
  assert.equal(await messageOf(page), "");
});

onPage(
  "Copy copies nothing while the look is mistyped",
  "",
  async (page) => {
    const copied = () => page.evaluate(() => navigator.clipboard.readText());
    await go(page, "Share");
    await page.click("#copy-link");
    await says(page, "The link is copied.");
    await page.fill("#look", MISTYPED);
    await page.click("#copy-look");
    assert.equal(await lookOf(page), "preset=encounter");
    assert.match(await messageOf(page), /no option “ampp”/);
    assert.equal(await page.inputValue("#look"), MISTYPED);
    assert.equal(await copied(), "battlebg.html#preset=encounter");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

onPage("a mistyped colour stays in its field", "", async (page) => {
  await go(page, "Tune", "Wave", "Colour");
  await enter(page, "#option-palette", "navy|oragne|white");
  await says(page, "oragne");
  await page.getByLabel("Tempo slider").fill("2");
  assert.equal(await page.inputValue("#option-palette"), "navy|oragne|white");
});

onPage("a link that holds no look gets a message, and the look stays", "#random=3", async (page) => {
  for (const link of ["https://example.com/", "https://example.com/a?b=c#chapter"]) {
    await paste(page, link);
    assert.match(await messageOf(page), /holds no look/);
  }
  assert.equal(await lookOf(page), "random=3");
});

onPage("the colours of a palette file outlast a picture, the dice and a preset", "", async (page) => {
  await give(page, "colours", written("sea.GPL", "GIMP Palette\r\n16 40 112 a\r\n240 224 160\r\n"));
  for (const act of [
    () => give(page, "picture", picture),
    () => page.click("#dice"),
    () => button(page, "water").click(),
  ]) {
    const before = await lookOf(page);
    await act();
    const after = await lookOf(page);
    assert.notEqual(after, before);
    assert.match(after, /:theme=#102870\|#f0e0a0$/);
  }
  await page.reload();
  await go(page, "Colours");
  assert.equal(await shelf(page, "Your palettes").getByRole("button", { pressed: true }).textContent(), "sea.GPL");
});

onPage("one Undo takes back a typed look, and Redo brings it again", "#random=3", async (page) => {
  await go(page, "Share");
  assert.ok(await page.isDisabled("#undo"));
  await enter(page, "#look", "preset=reef");
  await page.click("#undo");
  assert.equal(await page.inputValue("#look"), "random=3");
  await page.keyboard.press("Control+Shift+Z");
  assert.equal(await lookOf(page), "preset=reef");
  await enter(page, "#look", "preset=furnace");
  await page.keyboard.press("Control+z");
  assert.equal(await lookOf(page), "preset=reef");
});

onPage("one drag of a slider is one step", "#random=3:size=320x180", async (page) => {
  const { x, y, width, height } = await page.getByLabel("Strength slider").boundingBox();
  for (const share of [0.6, 1]) {
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width * share, y + height / 2, { steps: 4 });
    await page.mouse.up();
  }
  assert.match(await lookOf(page), /strength=3$/);
  await page.click("#undo");
  assert.match(await lookOf(page), /strength=1\.\d+$/);
  await page.click("#undo");
  assert.equal(await lookOf(page), "random=3:size=320x180");
});

onPage("a new address in the same tab is a step that Undo takes back", "", async (page) => {
  await page.click("#dice");
  const rolled = await lookOf(page);
  await page.goto(`${address}#preset=reef`);
  await shelf(page, "Presets").getByRole("button", { name: "reef", pressed: true }).waitFor();
  await page.click("#undo");
  assert.equal(await lookOf(page), rolled);
});

onPage("a look with its preset taken off is the same after a reload", "", async (page) => {
  await button(page, "encounter").click();
  assert.equal(await lookOf(page), "preset=none");
  assert.equal(await onScreen(page), bySource("preset=none"));
  await page.reload();
  await page.waitForSelector("#dice");
  assert.equal(await onScreen(page), bySource("preset=none"));
});

onPage("a number typed on the opening page shows that look", "", async (page) => {
  await enter(page, "#option-random", "7");
  const look = await lookOf(page);
  assert.match(look, /^random=7:style=a(ny|ll)$/);
  assert.equal(await onScreen(page), bySource(look));
});

onPage("the page's own command is read back as the same look", "", async (page) => {
  for (const look of ["preset=reef:theme=#102870|#f0e0a0", "random=7:size=720x1280:loop=4", "preset=none"]) {
    await paste(page, look);
    await go(page, "Share");
    await button(page, "Show the command").click();
    const command = await page.inputValue("#save-command");
    await page.keyboard.press("Escape");
    await page.click("#dice");
    await enter(page, "#look", command);
    assert.equal(await lookOf(page), look, command);
  }
});

onPage(
  "it opens moving; Space pauses after a click on the dice, and the time bar stops at its end",
  "#size=320x180",
  async (page) => {
    assert.ok(await moves(page));
    await page.click("#dice");
    const rolled = await lookOf(page);
    await page.keyboard.press("Space");
    assert.ok(!(await moves(page)));
    assert.equal(await lookOf(page), rolled);

    await page.keyboard.press("Space");
    const { x, y, width, height } = await page.locator("#scrub").boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    assert.ok(await moves(page));
    await page.mouse.down();
    await page.mouse.move(x + width + 40, y + height / 2, { steps: 6 });
    await page.mouse.up();
    assert.ok(!(await moves(page)));
    assert.equal(await page.textContent("#time"), "10.0 s");
  },
  { reducedMotion: "no-preference" },
);
