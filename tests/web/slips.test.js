// What people do by habit or by accident: links, double clicks, scrolling fingers, and where the focus goes.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { address, twoFrames } from "./browser.js";
import {
  button,
  drop,
  enter,
  give,
  go,
  lookOf,
  messageOf,
  onPage,
  onScreen,
  paste,
  picture,
  says,
  shelf,
  written,
} from "./page.js";
import { clip, drawn } from "./samples.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const shapeOf = (page) => page.inputValue("#shape");

onPage("a rolled number is the same look on a fresh page, and a reload at once keeps it", "", async (page) => {
  await page.click("#dice");
  const [number, rolled] = [await page.inputValue("#option-random"), await onScreen(page)];
  await page.evaluate(() => document.querySelector("#smooth").click());
  await page.reload();
  assert.match(await lookOf(page), new RegExp(`^random=${number}:interp=linear:`));
  assert.equal(await page.getAttribute("#smooth", "aria-pressed"), "true");
  await page.goto(address);
  await enter(page, "#option-random", number);
  assert.equal(await onScreen(page), rolled);
});

onPage("the shape goes with a link, its correction, a favourite and Back", "?shape=1:1#presett=reef", async (page) => {
  await enter(page, "#look", "preset=reef");
  assert.equal(await shapeOf(page), "1:1");
  await paste(page, "see battlebg.html?shape=9:16#random=7.");
  assert.equal(await shapeOf(page), "9:16");
  await page.click("#favourite");

  await page.evaluate(() => Object.assign(location, { hash: "preset=furnace" }));
  await page.selectOption("#shape", "4:3");
  await page.goBack();
  assert.deepEqual(
    [await lookOf(page), await shapeOf(page), await page.inputValue("#look")],
    ["random=7", "9:16", "random=7"],
  );
  await paste(page, "https://example.com/#preset=reef");
  assert.equal(await shapeOf(page), "16:9");
  await go(page, "Looks");
  await shelf(page, "Favourites").getByText("No. 7").click();
  assert.deepEqual([await lookOf(page), await shapeOf(page)], ["random=7", "9:16"]);
});

onPage(
  "a copied link names no folder and survives a chat, whatever was pasted before",
  "#theme=#102870|#f0e0a0",
  async (page) => {
    const look = await lookOf(page);
    await go(page, "Share");
    for (const act of [() => paste(page, "x = y"), () => page.fill("#look", "see you at 8")]) {
      await page.evaluate(() => navigator.clipboard.writeText(""));
      await act();
      await page.click("#copy-link");
      await says(page, "The link is copied.");
      assert.equal(await copied(page), "battlebg.html#theme=%23102870%7C%23f0e0a0");
      assert.equal(await page.inputValue("#look"), look);
    }
    await paste(page, "preset=nothing");
    await page.keyboard.press("Escape");
    assert.deepEqual([await page.inputValue("#look"), await messageOf(page)], [look, ""]);
    await page.fill("#look", "");
    await page.click("h1");
    assert.deepEqual([await page.inputValue("#look"), await lookOf(page)], [look, look]);
  },
  CLIPBOARD,
);

onPage("a double click picks once, and minus takes the swatch that was not set", "", async (page) => {
  for (let i = 0; i < 2; i++) {
    await button(page, "carnival").first().dblclick();
    assert.equal(await lookOf(page), "preset=carnival");
  }
  await button(page, "new motion").first().dblclick();
  await page.click("#undo");
  assert.equal(await lookOf(page), "preset=carnival");

  await paste(page, "theme=navy|gray|white");
  await page.getByLabel("theme colour 1").fill("#110000");
  await page.getByLabel("theme colour 3").fill("#ffee00");
  await button(page, "Take a colour from the theme").click();
  assert.equal(await lookOf(page), "theme=#110000|#ffee00");
});

onPage(
  "a finger that starts on a slider scrolls without moving it, and a tap or a slide moves it",
  "#size=64x36",
  async (page) => {
    const session = await page.context().newCDPSession(page);
    const stroke = async (right, down) => {
      await page.locator(".panel").evaluate((panel) => panel.scrollTo(0, 0));
      const { x, y, width, height } = await page.getByLabel("Tempo slider").boundingBox();
      const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
      const at = (part) => ({ x: x + 0.8 * width + part * right, y: y + height / 2 + part * down });
      await send("touchStart", at(0));
      for (const part of [0.25, 0.5, 0.75, 1]) await send("touchMove", at(part));
      await send("touchEnd");
      await twoFrames(page);
      return Promise.all([page.inputValue("#option-tempo"), page.getByLabel("Tempo slider").inputValue()]);
    };
    const [tapped] = await stroke(0, 0);
    assert.ok(tapped > 2);
    const [slid] = await stroke(-150, 0);
    assert.ok(slid < 1);
    assert.deepEqual(await stroke(0, -120), [slid, slid]);
    assert.ok(await page.locator(".panel").evaluate((panel) => panel.scrollTop > 50));
  },
  { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
);

onPage("the Song slot takes a video's sound, and no pattern hides a second picture", "#random=3", async (page) => {
  await give(page, "song", clip());
  assert.equal(await lookOf(page), "random=3");
  await go(page, "Files");
  await shelf(page, "Song").getByRole("button", { name: "Remove clip.mp4" }).click();

  await give(page, "picture", picture);
  await give(page, "second", picture);
  await page.selectOption("#style", "quiet");
  const before = await onScreen(page);
  await give(
    page,
    "second",
    drawn("stripes.png", 90, 90, (x) => [x % 30 < 15 ? 255 : 0, 0, 0, 255]),
  );
  assert.notEqual(await onScreen(page), before);
});

onPage("a logo gives its own colours and no blends, and is not tinted by them", "", async (page) => {
  const [navy, orange] = [
    [0x1b, 0x14, 0x64],
    [0xff, 0x5a, 0x36],
  ];
  const rings = drawn("rings.png", 500, 500, (x, y) => {
    const cover = Math.min(Math.max(0.5 + 8 * Math.sin(Math.hypot(x - 250, y - 250) / 8), 0), 1);
    return [...navy.map((part, i) => Math.round(part + cover * (orange[i] - part))), 255];
  });
  await drop(page, ".deck .swatches", rings, "rings.png");
  await button(page, "Take the theme off").waitFor();
  assert.equal(await lookOf(page), "preset=encounter:theme=#1b1464|#ff5a36");
  await give(page, "picture", picture);
  await says(page, "Your theme recolours the picture");
  await give(page, "picture", rings);
  assert.deepEqual([await lookOf(page), await messageOf(page)], ["preset=ripple", ""]);
});

onPage("the focus stays near, an error shows in the Save dialog, and refused text goes", "#tempo=2", async (page) => {
  const focusAfter = async (name) => {
    await button(page, name).press("Enter");
    await twoFrames(page);
    return page.evaluate(() => document.activeElement.ariaLabel);
  };
  assert.equal(await focusAfter("Reset Tempo"), "Tempo slider");
  assert.equal(await focusAfter("Undo"), "Redo");
  assert.equal(await focusAfter("Full screen"), "Leave full screen");
  assert.equal(await focusAfter("Leave full screen"), "Full screen");

  await enter(page, "#option-tempo", "fast");
  await enter(page, "#option-tempo", "2");
  assert.equal(await messageOf(page), "");
  await enter(page, "#option-tempo", "fast");
  await page.click("#dice");
  assert.equal(await page.inputValue("#option-tempo"), "2");

  await page.click("#save-open");
  await drop(page, "#save", written("notes.png", "no picture"), "notes.png");
  await page.locator("#save #message", { hasText: "Cannot open notes.png" }).waitFor();
});
