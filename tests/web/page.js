// How the tests of the page's controls open it, act on it and read it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { address, ffmpeg, folder, launch, made, twoFrames } from "./browser.js";

const RAW = ["-frames:v", "1", "-f", "rawvideo", "-pix_fmt", "rgba", "-"];

export const picture = made("picture.png", "testsrc2=320x180,format=rgb24", "-frames:v", "1");
export const rom = join(folder, "it's: mine.sfc");
copyFileSync(process.env.ROM, rom);

export const sum = (bytes) => createHash("sha256").update(bytes).digest("hex");
const browser = await launch("--use-fake-device-for-media-stream");
after(() => browser.close());

/** Makes the dice fall alike in every run. */
function loadDice() {
  let throws = 0;
  Math.random = () => (++throws * Math.SQRT2) % 1;
}

/** One test on a page of its own, which starts paused unless told otherwise. */
export function onPage(name, suffix, run, { before, timeout = 120_000, ...options } = {}) {
  test(name, { timeout }, async () => {
    const viewport = { width: 1180, height: 720 };
    const context = await browser.newContext({ reducedMotion: "reduce", viewport, ...options });
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    try {
      await page.addInitScript(loadDice);
      if (before) await page.addInitScript(before);
      await page.goto(address + suffix);
      await page.waitForSelector("#studio #screen");
      await run(page);
    } finally {
      await context.close();
    }
    assert.deepEqual(faults, []);
  });
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const shelf = (page, name) => page.getByRole("region", { name, exact: true });
export const messageOf = (page) => page.textContent("#message");
export const says = (page, words) => page.locator("#message", { hasText: words }).waitFor();

/** Opens a tab, and then any tab or group within it. */
export async function go(page, ...names) {
  for (const name of names)
    await page.getByRole("tab", { name, exact: true }).or(page.locator("summary").getByText(name)).click();
}

/** The look in the address, once the page has had time to write it. */
export function lookOf(page) {
  return page.evaluate(
    () => new Promise((done) => setTimeout(() => done(decodeURIComponent(location.hash.slice(1))), 260)),
  );
}

export async function enter(page, id, text) {
  await page.fill(id, text);
  await page.press(id, "Enter");
}

export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

export async function give(page, role, file) {
  await page.setInputFiles(`#file-${role}`, file);
  await page.waitForFunction((id) => !document.querySelector(id).value, `#file-${role}`);
}

export function written(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** A checksum of the pixels on screen, which those of the two functions below can be compared with. */
export async function onScreen(page) {
  await twoFrames(page);
  return page.evaluate(async () => {
    const canvas = document.querySelector("#screen");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
    return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  });
}

export const bySource = (look) => sum(ffmpeg("-f", "lavfi", "-i", `battlebgsrc=size=1280x720:${look}`, ...RAW));
export const byFilter = (file, graph) => sum(ffmpeg("-i", file, "-vf", `${graph},format=rgba`, ...RAW));

/** Takes the clock to a time that may lie beyond the time bar. */
export async function wait(page, seconds) {
  await page.evaluate((time) => window.battlebg.player.seek(time), seconds);
  await twoFrames(page);
}

export function drop(page, target, file, name) {
  return page.locator(target).evaluate(
    (element, [bytes, fileName]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName, { type: "image/png" }));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [[...readFileSync(file)], name],
  );
}

export async function moves(page) {
  const before = await onScreen(page);
  await page.waitForTimeout(300);
  return before !== (await onScreen(page));
}

/** Opens the picture alone, at time 0. */
export async function open(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await page.waitForFunction(() => window.battlebg?.player.isPlaying);
  await page.evaluate(() => {
    window.battlebg.player.play(false);
    window.battlebg.player.seek(0);
  });
}
