// The links, pages and stored lists that earlier releases wrote show what they showed then.
// SPDX-License-Identifier: LGPL-2.1-or-later
//
// released.json has them, with checksums of what each release drew. Only ever add to it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { address } from "./browser.js";
import { bySource, go, lookOf, messageOf, onPage, onScreen, open, shelf, wait, written } from "./page.js";

const released = JSON.parse(readFileSync("released.json"));
/** The checksums of 0.2.0 are of the first frame, and those of 0.3.0 of the frame at this time. */
const SECONDS = 2.5;
const SMALL_WINDOW = { viewport: { width: 300, height: 400 } };

/** The address of today's page with what an earlier one held. */
function holding(held) {
  const html = readFileSync(process.env.PAGE, "utf8");
  const filled = html.replace(/<script id="saved"[^>]*>/, (tag) => tag + JSON.stringify(held));
  return pathToFileURL(written("released.html", filled)).href;
}

const sorted = (look) => look.split(":").sort();

onPage(
  "the links and pages of 0.2.0 open unchanged",
  "",
  async (page) => {
    const { links, pages } = released["0.2.0"];
    for (const { link, sum } of links) {
      await open(page, `${address}?embed${link}`);
      assert.equal(await onScreen(page), sum, link);
    }
    for (const { held, sum } of pages) {
      await open(page, holding(held));
      assert.equal(await onScreen(page), sum, held.look);
    }
  },
  SMALL_WINDOW,
);

onPage(
  "the pages of 0.3.0 open unchanged",
  "",
  async (page) => {
    for (const { held, sum } of released["0.3.0"].pages) {
      await open(page, holding(held));
      await wait(page, SECONDS);
      assert.equal(await onScreen(page), sum, held.look);
    }
  },
  SMALL_WINDOW,
);

onPage("the links of 0.3.0 open whole in the studio", "", async (page) => {
  for (const { link, sum } of released["0.3.0"].links) {
    const look = link.slice(link.indexOf("#") + 1);
    await page.goto("about:blank");
    await page.goto(address + link);
    await page.waitForSelector("#studio #screen");
    await wait(page, SECONDS);
    // A link has no checksum where the changelog says that its look is drawn otherwise now.
    assert.equal(await onScreen(page), sum ?? bySource(`${look}:start=${SECONDS}`), link);
    assert.deepEqual(sorted(await lookOf(page)), sorted(look));
    assert.equal(await messageOf(page), "");
  }
});

onPage("the favourites, recent looks and palettes of 0.3.0 are all there", "", async (page) => {
  const { storage, sumsOfStored } = released["0.3.0"];
  const listOf = (name) => JSON.parse(storage[`battlebg.${name}`]);
  const tiles = (title) => shelf(page, title).locator(".tiles button");
  // A page that closes adds its look to the recent ones, so the lists are put there as the next one opens.
  await page.addInitScript((items) => Object.assign(localStorage, items), storage);
  await page.reload();
  await shelf(page, "Recent").getByRole("button", { expanded: false }).click();

  for (const [name, title] of [
    ["recent", "Recent"],
    ["favourites", "Favourites"],
  ]) {
    for (const look of listOf(name)) {
      await shelf(page, title).getByTitle(look, { exact: true }).click();
      await wait(page, SECONDS);
      assert.equal(await onScreen(page), sumsOfStored[look], look);
      if (name === "favourites") assert.equal(await page.getAttribute("#favourite", "aria-pressed"), "true", look);
    }
  }

  await go(page, "Colours");
  assert.deepEqual(await tiles("Your palettes").allTextContents(), ["ten: colours.hex", "dawn.gpl"]);
  await tiles("Your palettes").last().click();
  assert.deepEqual(sorted(await lookOf(page)), sorted(listOf("favourites")[1]));
});
