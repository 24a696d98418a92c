// What the studio's tests and benchmark share: Chromium, and an ffmpeg to compare with.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const address = pathToFileURL(process.env.PAGE).href;
export const folder = mkdtempSync(join(tmpdir(), "battlebg-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function programPath(name) {
  return execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
}

/** Chromium's own bars are web pages too, and loading them for each window takes as long as loading ours. */
const OWN_PAGES =
  "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton";
/** Our list replaces Playwright's, of which the tests need these. */
const IN_THE_WAY = "AvoidUnnecessaryBeforeUnloadCheckSync,HttpsUpgrades,PaintHolding,RenderDocument";

export function launch(...args) {
  const executablePath = process.env.CHROMIUM ?? programPath("chromium");
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", `--disable-features=${OWN_PAGES},${IN_THE_WAY}`, ...args],
  });
}

export function ffmpeg(...args) {
  return execFileSync(process.env.REFERENCE, ["-nostdin", "-v", "error", "-y", ...args], {
    cwd: folder,
    maxBuffer: 1 << 30,
  });
}

/** Makes a file in the folder from a filter graph, and returns its path. */
export function made(name, graph, ...args) {
  ffmpeg("-f", "lavfi", "-i", graph, ...args, `./${name}`);
  return join(folder, name);
}

export function twoFrames(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}
