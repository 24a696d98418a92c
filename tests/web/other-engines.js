// How the tests in Firefox and WebKit open the studio and save from it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { address, folder } from "./browser.js";

export const textOf = (page, selector) =>
  page.evaluate((wanted) => document.querySelector(wanted).textContent, selector);

async function click(page, selector) {
  await page.waitForSelector(selector);
  await page.evaluate((wanted) => document.querySelector(wanted).click(), selector);
}

export async function open(page, look, ...files) {
  await page.goto("about:blank");
  await page.goto(`${address}#${look}`);
  const input = await page.waitForSelector("#file-picture");
  await page.evaluate(() => window.battlebg.player.play(false));
  for (const file of files) {
    await input.uploadFile(file);
    await page.waitForFunction(() => !document.querySelector("#file-picture").value);
  }
}

let count = 0;

/** Takes the file from the link that would download it. */
export async function saved(page, format, seconds) {
  await click(page, "#save-open");
  await click(page, `#save-as-${format}`);
  if (seconds)
    await page.evaluate((value) => {
      const field = Object.assign(document.querySelector("#save-seconds"), { value });
      field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    }, seconds);
  await page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL(Object.assign(window, { blob }).blob);
    HTMLAnchorElement.prototype.click = function () {
      window.savedAs = this.download;
    };
    document.querySelector("#save-go").click();
  });
  await page.waitForFunction(() => document.querySelector("#save-outcome").textContent, { timeout: 100_000 });
  assert.match(await textOf(page, "#save-outcome"), /^Saved/);
  const [name, base64] = await page.evaluate(async () => {
    document.querySelector("#save").close();
    return [window.savedAs, new Uint8Array(await window.blob.arrayBuffer()).toBase64()];
  });
  const path = join(folder, `${++count}-${name}`);
  writeFileSync(path, Buffer.from(base64, "base64"));
  return path;
}
