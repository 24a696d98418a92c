// Saves a transition for tests/hosts/obs/stinger.sh, with the point that the dialog gives, into the folder that is named.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { address, launch } from "./browser.js";
import { choose, saved } from "./saved.js";

const browser = await launch();
const page = await browser.newPage({ reducedMotion: "reduce" });
// The look has no red or green, which the scenes have.
await page.goto(`${address}#pattern=rings:palette=#000040|#0000ff:size=160x90`);
await choose(page, "transition");
writeFileSync(join(process.argv[2], "stinger.ms"), /\d+(?= ms)/.exec(await page.textContent("#save-point"))[0]);
copyFileSync(await saved(page, "transition"), join(process.argv[2], "stinger.webm"));
await browser.close();
