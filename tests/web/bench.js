// Times the studio. An argument gives the minutes to watch its memory for.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { address, launch, made, twoFrames } from "./browser.js";

const minutes = Number(process.argv[2] ?? 10);
const pictures = ["testsrc2=1280x720", "testsrc=640x480"].map((graph, i) =>
  made(`${i}.png`, `${graph},format=rgb24`, "-frames:v", "1"),
);
const browser = await launch("--js-flags=--expose-gc", "--enable-precise-memory-info");
const page = await browser.newPage({ reducedMotion: "reduce" });

await page.goto(address);
const opened = await page.waitForFunction(() => document.querySelector("#screen").width !== 300 && performance.now());
console.log(`first picture after ${(await opened.jsonValue()).toFixed(0)} ms (goal 1000)`);

await page.setInputFiles("#file-picture", pictures[0]);
await page.waitForSelector("#pictures");
const costs = await page.evaluate(() => {
  const { effect } = window.battlebg.player;
  const presets = effect
    .options()
    .find((o) => o.name === "preset")
    .choices.slice(1);
  return presets.map(([preset]) => {
    effect.apply({ preset });
    const times = Array.from({ length: 61 }, (_, frame) => {
      const start = performance.now();
      effect.draw(frame / 60, 1280, 720);
      return performance.now() - start;
    });
    return [preset, times.sort((a, b) => a - b)[30]];
  });
});
for (const [preset, ms] of costs.sort((a, b) => b[1] - a[1]))
  console.log(`1280x720 ${preset.padEnd(12)} ${ms.toFixed(1)} ms${ms > 8 ? " missed" : ""}`);

async function report(when) {
  const [core, script] = await page.evaluate(() => {
    window.gc();
    return [window.battlebg.memoryInUse(), performance.memory.usedJSHeapSize];
  });
  console.log(`memory ${when}: core ${(core / 2 ** 20).toFixed(1)} MiB, script ${(script / 2 ** 20).toFixed(1)} MiB`);
}

await page.click("#play");
for (let change = 1; change <= 100; change++) {
  await page.setInputFiles("#file-picture", pictures[change % 2]);
  await page.click("#dice");
  await twoFrames(page);
  await page.waitForTimeout(minutes * 600);
  if (change % 20 === 0) await report(`after ${change} files and ${((minutes * change) / 100).toFixed(1)} minutes`);
}
await browser.close();
