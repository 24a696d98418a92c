// Text: on top and as the picture, in files, links, pages and Undo.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { address, folder } from "./browser.js";
import { button, give, go, lookOf, onPage, onScreen, paste, says, sum, wait, written } from "./page.js";
import { GREEN, green } from "./samples.js";
import { assertAlike, COARSE, choose, decoded, downloaded, pixelAt, saved } from "./saved.js";

const NAVY = "#pattern=rings:palette=navy|navy:size=320x180";
const MARKUP = '</script><img src=x onerror="fail()"> & 100% #1\nשלום! 🎉';
/** It is this system's, whichever that is, and unlike the bold sans that text begins in. */
const FONT = execFileSync("fc-match", ["-f", "%{file}", "serif:fontformat=TrueType"], { encoding: "utf8" });

async function type(page, text) {
  await go(page, "Text");
  await page.fill("#text", text);
}

/** How many pixels have a red, a green, a blue and an alpha that pass a test. */
function count(frame, passes) {
  let found = 0;
  for (let i = 0; i < frame.length; i += 4) found += passes(frame[i], frame[i + 1], frame[i + 2], frame[i + 3]);
  return found;
}

async function openAlone(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => window.battlebg?.player.isPlaying);
  await page.evaluate(() => window.battlebg.player.play(false));
  await wait(page, 0);
}

onPage("text has its colours and lines, lies over a logo, and is drawn anew at each size", NAVY, async (page) => {
  await type(page, "HELLO\nHELLO");
  await page.fill("#text-color", "#ff0000");
  await page.fill("#text-outline", "#ffff00");
  await give(page, "top", green("80x80"));
  const small = decoded(await saved(page, "png"));
  assert.deepEqual(pixelAt(small, 320, 160, 60), GREEN);
  assert.ok(count(small, (r, g, b) => r === 255 && g === 255 && !b) > 200);

  await page.getByLabel("Outline slider").fill("0");
  for (const control of ["#text-still", "#text-waves"]) {
    await page.click(control);
    await paste(page, control === "#text-still" ? NAVY : "amp=0");
    const edges = [];
    for (const width of [640, 2560]) {
      const frame = decoded(await saved(page, "png", { width, height: width / 2 }));
      const whole = count(frame, (r, g, _, a) => r === 255 && !g && a === 255);
      edges.push((count(frame, (r, g, _, a) => r > 0 && !g && a > 0) - whole) / whole);
    }
    // In an enlarged picture the soft edge would keep its share.
    assert.ok(edges[1] > 0 && edges[1] < edges[0] / 3, `${control}: ${edges}`);
  }
});

onPage("a line that begins in Hebrew ends on the left", NAVY, async (page) => {
  const sideOfBar = async (text) => {
    await type(page, text);
    const frame = decoded(await saved(page, "png"));
    // The first white pixel is the top of the bar, since the letters are lower.
    const at = frame.findIndex((value, i) => i % 4 === 0 && value > 100);
    return (at >> 2) % 320 < 160 ? "left" : "right";
  };
  assert.deepEqual([await sideOfBar("xxxx|"), await sideOfBar("םםםם|")], ["right", "left"]);
});

onPage("typing is one step of Undo, and text outlasts the dice and a new picture", NAVY, async (page) => {
  const bare = await onScreen(page);
  await go(page, "Text");
  await page.locator("#text").pressSequentially("Hi you");
  const still = await onScreen(page);
  await page.keyboard.press("Control+z");
  assert.deepEqual([await page.inputValue("#text"), await onScreen(page)], ["", bare]);
  await page.click("#redo");
  await page.click("#text-waves");
  const first = await onScreen(page);
  await wait(page, 0.4);
  assert.notEqual(await onScreen(page), first);
  await page.click("#dice");
  await give(page, "picture", green("80x80"));
  assert.equal(await page.getAttribute("#text-still", "aria-pressed"), "true");
  for (let i = 0; i < 3; i++) await page.click("#undo");
  await wait(page, 0);
  assert.equal(await onScreen(page), still);

  await page.fill("#text", "x".repeat(401));
  await says(page, "up to 400 letters");
  assert.equal(await page.inputValue("#text"), "Hi you");
});

onPage("a link and a page hold the text as text", NAVY, async (page) => {
  await type(page, MARKUP);
  await page.selectOption("#text-font", "serif");
  await page.getByLabel("Down slider").fill("0.2");
  await lookOf(page);
  const [link, shown] = [page.url(), await onScreen(page)];
  await openAlone(page, pathToFileURL(await saved(page, "page")).href);
  assert.equal(await onScreen(page), shown);
  await openAlone(page, link.replace("?", "?embed&"));
  assert.equal(await onScreen(page), shown);

  await page.goto(address);
  await go(page, "Text");
  await paste(page, `Look at this (${link}).`);
  assert.deepEqual([await page.inputValue("#text"), await onScreen(page)], [MARKUP, shown]);
  await paste(page, "battlebg.html?text=a&color=reddish#preset=reef");
  await says(page, "The color of the link's text has to be a colour");
});

onPage("the user's font is on screen, in a worker's file and in a page", NAVY, async (page) => {
  await type(page, "Qg");
  await page.click("#text-waves");
  await paste(page, "amp=0:size=320x180");
  const plain = await onScreen(page);
  await give(page, "font", written("broken.ttf", "no font"));
  await says(page, "Cannot open broken.ttf");
  await give(page, "font", written('my "font".ttf', readFileSync(FONT)));
  const shown = await onScreen(page);
  assert.notEqual(shown, plain);
  const sheet = await saved(page, "sheet", { width: 320, height: 180, seconds: 0.05 });
  assert.equal(sum(decoded(sheet)), shown);

  const path = await saved(page, "page");
  await page.reload();
  await says(page, 'Open the font my "font".ttf');
  await openAlone(page, pathToFileURL(path).href);
  assert.equal(await onScreen(page), shown);
});

onPage("the command takes the text from the picture that is saved with it", "#random=7:size=320x180", async (page) => {
  await give(page, "top", green("80x80"));
  await type(page, "It's $5\n100%");
  for (const control of ["#text-still", "#text-waves"]) {
    await page.click(control);
    await choose(page, "command", { seconds: 0.2, rate: "30" });
    const text = await downloaded(page, () => button(page, "Save the text").click());
    copyFileSync(text, join(folder, basename(text).replace(/^\d+-/, "")));
    const command = (await page.inputValue("#save-command")).replace(" -map ", " -y -crf 10 -map ");
    const env = { PATH: `${dirname(process.env.REFERENCE)}:${process.env.PATH}` };
    execFileSync("sh", ["-c", command], { cwd: folder, env, stdio: "pipe" });
    assertAlike(decoded(join(folder, "battlebg.mp4"), ...COARSE), decoded(await saved(page, "mp4"), ...COARSE), 2);
  }
});
