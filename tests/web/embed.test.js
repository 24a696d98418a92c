// The picture alone: saved pages, and the pages and links of release 0.2.0.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { address, folder, twoFrames } from "./browser.js";
import { give, onPage, onScreen, paste, written } from "./page.js";
import { GREEN, green, logo, sprite } from "./samples.js";
import { colorsIn, decoded, pixelAt, saved } from "./saved.js";

/** Opens a page at time 0. */
async function open(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.waitForFunction(() => window.battlebg?.player.isPlaying);
  await page.evaluate(() => {
    window.battlebg.player.play(false);
    window.battlebg.player.seek(0);
  });
}

async function inWindow(page, width, height) {
  await page.setViewportSize({ width, height });
  await twoFrames(page);
  return decoded(written("window.png", await page.screenshot({ omitBackground: true })));
}

onPage("a saved page holds its picture and look, with alpha", "", async (page) => {
  const awkward = join(folder, "<img src=x> <!--<script>.png");
  copyFileSync(logo(), awkward);
  await give(page, "picture", awkward);
  await paste(page, "preset=flag");
  const shown = await onScreen(page);
  await open(page, pathToFileURL(await saved(page, "page")).href);
  assert.equal(await onScreen(page), shown);
  const window = await inWindow(page, 400, 200);
  assert.deepEqual([pixelAt(window, 400, 90, 100)[3], pixelAt(window, 400, 200, 100)[3] > 200], [0, true]);
});

onPage("a saved page keeps pixel art sharp", "", async (page) => {
  await give(page, "picture", sprite());
  await open(page, pathToFileURL(await saved(page, "page")).href);
  assert.equal(colorsIn(await inWindow(page, 480, 450)).size, 4);
});

onPage(
  "a saved page with a size fits a smaller window, with its picture on top",
  "#random=7:size=1280x720",
  async (page) => {
    await give(page, "top", green("80x80"));
    await open(page, pathToFileURL(await saved(page, "page")).href);
    const window = await inWindow(page, 400, 300);
    assert.deepEqual(pixelAt(window, 400, 200, 112), GREEN);
    assert.deepEqual([pixelAt(window, 400, 399, 224)[3], pixelAt(window, 400, 0, 226)[3]], [255, 0]);
  },
);

onPage("the links and pages of 0.2.0 open unchanged", "", async (page) => {
  const { links, pages } = JSON.parse(readFileSync("released.json"));
  await page.setViewportSize({ width: 300, height: 400 });
  for (const { link, sum } of links) {
    await open(page, `${address}?embed${link}`);
    assert.equal(await onScreen(page), sum, link);
  }
  const html = readFileSync(process.env.PAGE, "utf8");
  for (const { held, sum } of pages) {
    const filled = html.replace(/<script id="saved"[^>]*>/, (tag) => tag + JSON.stringify(held));
    await open(page, pathToFileURL(written("released.html", filled)).href);
    assert.equal(await onScreen(page), sum, held.look);
  }
});
