// Times the studio. An argument gives the minutes to watch its memory for.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { address, ffmpeg, folder, launch, made, twoFrames } from "./browser.js";
import { choose, downloaded, ONE, saved, TAGGED } from "./saved.js";

const minutes = Number(process.argv[2] ?? 10);
const pictures = ["testsrc2=1280x720", "testsrc=640x480"].map((graph, i) =>
  made(`${i}.png`, `${graph},format=rgb24`, ...ONE),
);
const browser = await launch("--js-flags=--expose-gc", "--enable-precise-memory-info");
const page = await browser.newPage({ reducedMotion: "reduce", viewport: { width: 1440, height: 900 } });

async function give(file) {
  await page.setInputFiles("#file-picture", file);
  await page.waitForFunction(() => !document.querySelector("#file-picture").value);
}

async function open(look, file) {
  await page.goto("about:blank");
  await page.goto(`${address}#${look}`);
  await page.waitForSelector("#studio #screen");
  if (file) await give(file);
}

const play = (isPlaying) => page.evaluate((on) => window.battlebg.player.play(on), isPlaying);

function compare(what, ratio, goal) {
  console.log(`${what}: ${ratio.toFixed(2)} (goal ${goal})${ratio > goal ? " missed" : ""}`);
}

async function timeFirstPicture() {
  await page.goto(address);
  const opened = await page.waitForFunction(() => document.querySelector("#screen").width !== 300 && performance.now());
  compare("seconds to the first picture", (await opened.jsonValue()) / 1000, 1);
}

async function timeVariations() {
  const frameTime = () =>
    page.evaluate(async () => {
      const next = () => new Promise(requestAnimationFrame);
      const start = await next();
      for (let i = 1; i < 240; i++) await next();
      return (await next()) - start;
    });
  await play(true);
  const withVariations = await frameTime();
  await page.getByRole("tab", { name: "Share" }).click();
  compare("a frame with the variations in view, to one without", withVariations / (await frameTime()), 1.1);
}

async function timePresets() {
  await open("amp=0", pictures[0]);
  const [, choices] = /^ +preset .*\n((?: {5}.*\n)+)/m.exec(ffmpeg("-h", "filter=battlebg"));
  const names = choices.match(/(?<=^ +)\w+/gm).slice(1);
  const costs = await page.evaluate((presets) => {
    const { player } = window.battlebg;
    const { project, renderer } = player;
    return presets.map((preset) => {
      // Without a shape, a look that needs a margin would get a larger frame.
      player.show({ ...project, settings: { preset }, shape: { width: 1280, height: 720 } });
      const times = Array.from({ length: 61 }, (_, frame) => {
        const start = performance.now();
        renderer.draw(frame / 60);
        return performance.now() - start;
      });
      return [preset, times.sort((a, b) => a - b)[30]];
    });
  }, names);
  for (const [preset, ms] of costs.sort((a, b) => b[1] - a[1])) compare(`ms for ${preset} at 1280x720`, ms, 8);
}

/** A frame has 16.7 ms at 60 a second, and the browser needs some of that to show it. */
async function timeSmooth(look) {
  await open(`${look}:interp=linear`);
  await play(true);
  const [perSecond, ms] = await page.evaluate(async () => {
    const next = () => new Promise(requestAnimationFrame);
    for (let i = 0; i < 30; i++) await next();
    const start = await next();
    for (let i = 1; i < 180; i++) await next();
    const shown = 180_000 / ((await next()) - start);
    const times = Array.from({ length: 61 }, (_, frame) => {
      const before = performance.now();
      window.battlebg.player.renderer.draw(frame / 60);
      return performance.now() - before;
    });
    return [shown, times.sort((a, b) => a - b)[30]];
  });
  compare(`ms for smooth ${look} at 1280x720, which plays ${perSecond.toFixed(0)} frames a second`, ms, 8);
}

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** From the click to the file on disk, against our ffmpeg with x264. */
async function timeSaving(what, look, file, fields, command) {
  await open(look, file);
  await choose(page, "mp4", fields);
  const ours = await secondsOf(() => downloaded(page, () => page.click("#save-go")));
  const theirs = await secondsOf(() => ffmpeg(...command, "-preset", "veryfast", "out.mp4"));
  compare(`saving ${what} in ${ours.toFixed(1)} s, to ffmpeg's ${theirs.toFixed(1)} s`, ours / theirs, 2);
}

/** The same for what has alpha or text, against the page's own plain file of that size and length. */
async function timeAgainstPlain(what, format, plainFormat, prepare, goal) {
  const fields = { width: 1920, height: 1080, seconds: 1.5 };
  const seconds = async (chosen) => {
    await choose(page, chosen, fields);
    const taken = await secondsOf(() => downloaded(page, () => page.click("#save-go")));
    await page.keyboard.press("Escape");
    return taken;
  };
  await open("random=1:style=neon");
  const plain = await seconds(plainFormat);
  await prepare();
  const ours = await seconds(format);
  compare(`saving 1.5 s of ${what} at 1080p in ${ours.toFixed(1)} s, to a plain ${plainFormat}`, ours / plain, goal);
}

async function typeText() {
  await page.getByRole("tab", { name: "Text" }).click();
  await page.fill("#text", "Starting soon");
}

async function weighGif() {
  await open("preset=lake", pictures[1]);
  await choose(page, "gif", { width: 640, height: 480 });
  const gif = await downloaded(page, () => page.click("#save-go"));
  const recipe = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none";
  ffmpeg("-i", pictures[1], "-vf", `battlebg=preset=lake:loop=4:duration=4:rate=25,${recipe}`, "recipe.gif");
  compare(
    "the size of a GIF of lake, to the recipe's",
    statSync(gif).size / statSync(join(folder, "recipe.gif")).size,
    1.25,
  );
}

/** From the click to the file on disk, for the first looks that the dice can give. */
async function timeKits() {
  const kits = [];
  for (let number = 1; number <= 21; number++) {
    await open(`style=all:random=${number}`);
    await choose(page, "kit");
    let zip;
    const seconds = await secondsOf(async () => {
      zip = await downloaded(page, () => page.click("#save-go"));
    });
    kits.push({ seconds, kB: statSync(zip).size / 1000 });
  }
  for (const [unit, goal] of Object.entries({ seconds: 1, kB: 200 })) {
    const sorted = kits.map((kit) => kit[unit]).sort((a, b) => a - b);
    compare(`${unit} for the median game kit (the most is ${sorted.at(-1).toFixed(2)})`, sorted[10], goal);
  }
}

/** The memory is the peak of the page's own process, on Linux. */
async function timeLargePage() {
  const noise = "nullsrc=640x360,geq=random(1)*255:128:128,format=yuv420p";
  await open("preset=ripple", made("large.mp4", noise, "-preset", "ultrafast", "-qp", "10", "-fs", "99000000"));
  const path = await saved(page, "page");
  const fresh = await launch();
  const alone = await fresh.newPage();
  const seconds = await secondsOf(async () => {
    await alone.goto(pathToFileURL(path).href);
    await alone.waitForFunction(() => window.battlebg?.player.isPlaying);
  });
  compare("seconds to start a page with a clip of 95 MiB", seconds, 3);
  const { processInfo } = await (await fresh.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peakOf = ({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1] / 1000;
  compare("MB of memory for it", Math.max(...processInfo.filter(({ type }) => type === "renderer").map(peakOf)), 500);
  await fresh.close();
}

async function watchMemory() {
  await open("random=1");
  await play(true);
  for (let change = 1; change <= 100; change++) {
    await give(pictures[change % 2]);
    await page.getByRole("button", { name: "Roll the dice" }).click();
    await twoFrames(page);
    await page.waitForTimeout(minutes * 600);
    if (change % 20) continue;
    const [core, script] = await page.evaluate(() => {
      window.gc();
      return [window.battlebg.memoryInUse(), performance.memory.usedJSHeapSize].map((bytes) =>
        (bytes / 2 ** 20).toFixed(1),
      );
    });
    console.log(
      `memory after ${change} files and ${((minutes * change) / 100).toFixed(1)} minutes: core ${core} MiB, script ${script} MiB`,
    );
  }
}

await timeFirstPicture();
await timeVariations();
await timePresets();
for (const look of ["random=7", "random=2:style=portal", "preset=encounter", "random=1:style=boss"])
  await timeSmooth(look);
const clip = made("clip.mp4", "testsrc2=1280x720:r=30:d=5[out0];sine=d=5[out1]", ...TAGGED, "-preset", "veryfast");
await timeSaving("a 5 s clip of 720p", "preset=ripple", clip, {}, [
  "-i",
  clip,
  "-vf",
  "battlebg=preset=ripple",
  "-c:a",
  "copy",
]);
const background = "battlebgsrc=random=7:size=1280x720:loop=5:duration=5,format=yuv420p";
await timeSaving("a 5 s background of 720p", "random=7", undefined, { seconds: 5 }, ["-f", "lavfi", "-i", background]);
await timeAgainstPlain("a transition", "transition", "webm", () => {}, 3);
await timeAgainstPlain("a clear ground", "webm", "webm", () => page.click("#clear-ground"), 3);
await timeAgainstPlain("text on top", "mp4", "mp4", typeText, 1.25);
await weighGif();
await timeKits();
await timeLargePage();
if (minutes) await watchMemory();
await browser.close();
