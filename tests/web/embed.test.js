// The picture alone: saved pages.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { folder, launch, twoFrames } from "./browser.js";
import { give, onPage, onScreen, open, paste, written } from "./page.js";
import { animation, drawn, GREEN, green, logo, movingWebp, showsLastSquare, sprite } from "./samples.js";
import { choose, colorsIn, decoded, pixelAt, saved } from "./saved.js";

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

onPage("a saved page of a tiled sprite fills a wide window", "", async (page) => {
  await give(page, "picture", sprite());
  await paste(page, "random=7");
  await open(page, pathToFileURL(await saved(page, "page")).href);
  const window = await inWindow(page, 640, 224);
  assert.deepEqual(
    [0, 320, 639].map((x) => pixelAt(window, 640, x, 100)[3]),
    [255, 255, 255],
  );
  assert.equal(await page.getAttribute("#screen", "width"), "640");
});

onPage("an animation moves at the address that OBS gives a saved page", "", async (page) => {
  let path;
  const server = createServer(({ url }, response) =>
    response.end(url === "/look.html" ? readFileSync(path) : ""),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  const browser = await launch("--no-proxy-server", `--host-resolver-rules=MAP * 127.0.0.1:${server.address().port}`);
  try {
    const obs = await browser.newPage();
    for (const file of [animation("moving.png"), movingWebp()]) {
      await give(page, "picture", file);
      await paste(page, "amp=0");
      path = await saved(page, "page");
      await open(obs, "http://absolute/look.html");
      assert.equal(await obs.evaluate(() => typeof ImageDecoder), "undefined");
      await obs.evaluate(() => window.battlebg.player.play(true));
      await obs.waitForFunction(showsLastSquare);
    }
  } finally {
    await browser.close();
    server.close();
  }
});

onPage("a saved page holds a file of many pieces whole", "", async (page) => {
  const noise = (x, y) =>
    [x, y, (x * x * 31 + y * y * y * 17 + x * y) % 251, 255].map((n, i) => (i < 3 ? (n * 97 + x * y * i) % 256 : n));
  const file = drawn("noise.png", 400, 400, noise);
  assert.ok(readFileSync(file).length > 400e3);
  await give(page, "picture", file);
  await paste(page, "amp=3");
  const shown = await onScreen(page);
  await open(page, pathToFileURL(await saved(page, "page")).href);
  assert.equal(await onScreen(page), shown);
});

onPage("a browser that is too old is told which it needs", "", async (page) => {
  await page.addInitScript(() => delete window.VideoEncoder);
  await page.reload();
  await choose(page, "mp4");
  assert.match(await page.textContent("#save-outcome"), /too old to save video.*Firefox 130/);
  await page.addInitScript(() => delete window.DecompressionStream);
  await page.reload();
  assert.match(await page.innerText("body"), /^This browser is too old.*Safari 16\.4\.$/);
});
