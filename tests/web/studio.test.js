// Drives the studio in Chromium as a user would, and compares its pixels with the filter's.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { address, ffmpeg, folder, launch, made, twoFrames } from "./browser.js";

const RAW = ["-f", "rawvideo", "-pix_fmt", "rgba", "-"];
const ONE = ["-frames:v", "1"];
const picture = made("picture.png", "testsrc2=320x180,format=rgb24", ...ONE);
const tile = made("tile.png", "testsrc=64x64", ...ONE);
const awkward = join(folder, "-it's <img src=x> $(id) `a`; b.png");
const clip = made("clip.mp4", "testsrc2=160x90:r=25:d=1", "-pix_fmt", "yuv420p", "-crf", "10");
const rom = join(folder, "it's: mine.sfc");
copyFileSync(picture, awkward);
copyFileSync(process.env.ROM, rom);

const sum = (bytes) => createHash("sha256").update(bytes).digest("hex");
const browser = await launch("--use-fake-device-for-media-stream");

/** One test on a page of its own, which starts paused unless told otherwise. */
function onPage(name, suffix, run, options = {}) {
  return test(name, { timeout: 90_000 }, async () => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await open(page, address + suffix);
    await run(page);
    await context.close();
    assert.deepEqual(faults, []);
  });
}

async function open(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector("#screen").width !== 300);
  await page.evaluate(() => {
    for (const group of document.querySelectorAll("details")) group.open = true;
  });
}

async function onScreen(page) {
  await twoFrames(page);
  const url = await page.evaluate(() => document.querySelector("#screen").toDataURL());
  writeFileSync(join(folder, "screen.png"), Buffer.from(url.split(",")[1], "base64"));
  return sum(ffmpeg("-i", "screen.png", ...RAW));
}

/** The first frame of the page's own command, run by a shell, as RGBA. */
async function byCommand(page) {
  const command = (await page.inputValue("#command"))
    .replace(",format=yuv420p", ",format=rgba")
    .replace(/battlebg-out.mp4$/, `-v error ${[...ONE, ...RAW].join(" ")}`);
  const env = { PATH: `${dirname(process.env.REFERENCE)}:${process.env.PATH}` };
  return sum(execFileSync("sh", ["-c", command], { cwd: folder, env, maxBuffer: 1 << 30 }));
}

async function assertCommandAgrees(page) {
  assert.equal(await page.textContent("#message"), "");
  assert.equal(await onScreen(page), await byCommand(page), await page.inputValue("#command"));
}

async function enter(page, id, text) {
  await page.fill(id, text);
  await page.press(id, "Enter");
}

async function give(page, role, file) {
  await page.setInputFiles(`#file-${role}`, file);
  await page.waitForFunction((id) => !document.querySelector(id).value, `#file-${role}`);
}

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

function meanDifference(a, b) {
  assert.equal(a.length, b.length);
  return a.reduce((total, value, i) => total + Math.abs(value - b[i]), 0) / a.length;
}

const fromSource = (look, ...args) => ffmpeg("-f", "lavfi", "-i", `battlebgsrc=${look}`, ...args, ...RAW);
const moves = async (page) => {
  const before = await onScreen(page);
  await page.waitForTimeout(300);
  return before !== (await onScreen(page));
};

await test("the page is one small file", () => assert.ok(statSync(process.env.PAGE).size < 1e6));

await onPage(
  "it opens moving, and pauses",
  "",
  async (page) => {
    assert.ok(await moves(page));
    await page.click("#play");
    assert.ok(!(await moves(page)));
  },
  { reducedMotion: "no-preference" },
);

await onPage("it rests for people who ask for reduced motion, and scrubs", "", async (page) => {
  assert.ok(!(await moves(page)));
  await assertCommandAgrees(page);
  await page.fill("#scrub", "2.5");
  assert.equal(await onScreen(page), sum(fromSource("preset=encounter:size=1280x720:start=2.5", ...ONE)));
});

await onPage("every preset gives the filter's pixels", "", async (page) => {
  await give(page, "picture", picture);
  await page.click("#reset");
  const buttons = await page.locator("#shelf-preset button").all();
  assert.ok(buttons.length > 20);
  for (const button of buttons) {
    await button.click();
    // The canvas multiplies colours by their alpha, so only opaque pixels come back whole.
    await page.selectOption("#option-edge", "mirror");
    await assertCommandAgrees(page);
  }
});

await onPage("dice, thumbnails and sliders make a look that undoes and resets", "", async (page) => {
  await page.click("#dice");
  const rolled = await page.inputValue("#look");
  assert.match(rolled, /^random=\d+$/);
  assert.equal(await page.inputValue("#option-lines"), "224");
  await page.click("#shelf-pattern >> text=maze");
  await page.click("#shelf-palette >> text=jade");
  await page.getByLabel("Strength slider").press("ArrowLeft");
  assert.equal(await page.inputValue("#look"), `${rolled}:palette=jade:pattern=maze:strength=0.99`);
  await assertCommandAgrees(page);
  await page.waitForURL(/#random=\d+:palette=jade:pattern=maze:strength=0.99$/);
  for (let i = 0; i < 3; i++) await page.click("#undo");
  assert.equal(await page.inputValue("#look"), rolled);
  await page.click("#reset");
  assert.equal(await page.inputValue("#look"), "preset=encounter");
});

await onPage("a new speed does not make the picture jump", "#speed=3:start=50:size=64x224", async (page) => {
  const [before, after] = await page.evaluate(() => {
    const { player } = window.battlebg;
    const frame = () => [...player.effect.draw(1, 1, 1).data];
    player.play(true);
    const first = frame();
    player.apply({ ...player.settings, speed: "-7" });
    return [first, frame()];
  });
  assert.equal(meanDifference(before, after), 0);
});

await onPage("files of awkward names stay text, in the page and the command", "", async (page) => {
  await give(page, "picture", awkward);
  assert.equal(await page.locator("aside img").count(), 0);
  assert.match(await page.textContent("#picture-name"), /<img src=x>/);
  await give(page, "second", tile);
  await assertCommandAgrees(page);
  await give(page, "rom", rom);
  await assertCommandAgrees(page);

  const look = await page.inputValue("#look");
  for (const shell of ["posix", "powershell"]) {
    await page.selectOption("#shell", shell);
    const command = await page.inputValue("#command");
    await page.click("#reset");
    await enter(page, "#command", command);
    assert.equal(await page.inputValue("#look"), look, command);
  }
  assert.match(await page.inputValue("#command"), /-i '\.\/-it''s </);
});

await onPage("a ROM gives the game's backgrounds, and a palette file its colours", "", async (page) => {
  await give(page, "rom", rom);
  assert.notEqual(await page.inputValue("#option-layer1"), "0");
  await assertCommandAgrees(page);
  await page.click("#shelf-preset >> text=reef");
  writeFileSync(join(folder, "sea.GPL"), "GIMP Palette\r\n16 40 112 a\r\n240 224 160\r\n");
  await give(page, "palette", join(folder, "sea.GPL"));
  assert.equal(await page.inputValue("#option-palette"), "#102870|#f0e0a0");
  await assertCommandAgrees(page);
});

await onPage("a dropped picture and a pasted look are taken", "", async (page) => {
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "picture.png"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...readFileSync(picture)],
  );
  await page.waitForSelector("#pictures");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", 'ffmpeg -i in.mp4 -vf "hflip,battlebg=type=1:amp=9:d=3,scale=9:9" out.mp4');
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  assert.equal(await page.inputValue("#look"), "type=interlaced:amp=9");
  await assertCommandAgrees(page);
});

await onPage("a PNG, a GIF and a video hold the filter's frames", "#random=7:size=256x112:lines=112", async (page) => {
  const look = "random=7:size=256x112:lines=112";
  assert.equal(sum(ffmpeg("-i", await saved(page, "#save-png"), ...RAW)), sum(fromSource(look, ...ONE)));
  await page.fill("#length", "1");
  await page.selectOption("#height", "224");
  const loop = `${look}:size=512x224:loop=1:duration=1`;
  assert.equal(
    sum(ffmpeg("-i", await saved(page, "#save-gif"), "-fps_mode", "passthrough", ...RAW)),
    sum(fromSource(`${loop}:rate=25`)),
  );

  const video = ffmpeg("-i", await saved(page, "#save-mp4"), "-fps_mode", "passthrough", ...RAW);
  const exact = meanDifference(video, fromSource(loop));
  assert.ok(exact < 4 && exact < meanDifference(video, fromSource(`${loop}:start=1/60`)), `off by ${exact}`);
});

await onPage("a video plays, and is saved frame for frame", "", async (page) => {
  await give(page, "picture", clip);
  await enter(page, "#look", "amp=0");
  await page.fill("#length", "1");
  const gif = ffmpeg("-i", await saved(page, "#save-gif"), "-fps_mode", "passthrough", ...RAW);
  const frames = ffmpeg("-i", clip, ...RAW);
  const size = 160 * 90 * 4;
  assert.equal(gif.length, frames.length);
  assert.ok(
    meanDifference(gif.subarray(size), frames.subarray(size)) <
      meanDifference(gif.subarray(size), frames.subarray(0, -size)),
  );
  await page.click("#play");
  assert.ok(await moves(page));
});

await onPage("saving can be cancelled, and what is too large is refused", "", async (page) => {
  page.on("download", () => assert.fail("it saved"));
  await page.click("#save-gif");
  await page.waitForFunction(() => document.querySelector("#progress").value > 0);
  await page.click("#saving button");
  await page.waitForSelector("#message >> text=Cancelled");
  await page.selectOption("#height", "2160");
  await page.click("#save-gif");
  await page.waitForSelector("#message >> text=too large");
});

await onPage(
  "embedded, it fills the window with the picture alone",
  "?embed#pattern=rings:amp=0",
  async (page) => {
    await page.screenshot({ path: join(folder, "window.png") });
    assert.equal(sum(ffmpeg("-i", "window.png", ...RAW)), sum(fromSource("pattern=rings:amp=0:size=400x300", ...ONE)));
  },
  { viewport: { width: 400, height: 300 } },
);

await onPage("a saved page holds its picture and look, with alpha", "", async (page) => {
  await give(page, "picture", awkward);
  await enter(page, "#look", "speed=0:edge=blank:size=400x300");
  await open(page, pathToFileURL(await saved(page, "#save-page")).href);
  await page.setViewportSize({ width: 400, height: 300 });
  await twoFrames(page);
  await page.screenshot({ path: join(folder, "window.png"), omitBackground: true });
  assert.equal(
    sum(ffmpeg("-i", "window.png", ...RAW)),
    sum(ffmpeg("-i", picture, "-vf", "format=rgba,battlebg=speed=0:edge=blank:size=400x300", ...RAW)),
  );
});

await onPage(
  "the camera is used once it is allowed",
  "",
  async (page) => {
    await page.click("#camera");
    await page.waitForSelector("#picture-name >> text=The camera");
    await enter(page, "#look", "amp=0");
    await page.click("#play");
    assert.ok(await moves(page));
  },
  { permissions: ["camera"] },
);

await onPage("bad input gets a message, and the last good look stays", "#random=3", async (page) => {
  const good = await onScreen(page);
  writeFileSync(join(folder, "words.png"), "no picture\n");
  writeFileSync(join(folder, "huge.png"), Buffer.alloc((50 << 20) + 1));
  const cases = [
    [() => give(page, "picture", join(folder, "words.png")), "words.png is no picture"],
    [() => give(page, "picture", join(folder, "huge.png")), "over 50 MiB"],
    [() => give(page, "picture", made("long.png", "color=red:16386x2", ...ONE)), "over 16384 pixels"],
    [() => give(page, "rom", picture), "Cannot use 'picture.png'"],
    [() => give(page, "palette", join(folder, "words.png")), "line 1"],
    [() => page.click("#camera"), "camera cannot be used"],
    [() => enter(page, "#option-amp", "8*sin(t)"), "no expressions here"],
    [() => enter(page, "#look", "size=9000x9000"), "too large"],
    [() => page.goto(`${address}#type=<b>wavy`), "type=<b>wavy"],
    [() => page.goto(`${address}#amp=%`), "has a %"],
  ];
  for (const [act, words] of cases) {
    await act();
    await page.waitForFunction((w) => document.querySelector("#message").textContent.includes(w), words);
    assert.equal(await onScreen(page), good, words);
  }
});

await onPage(
  "it fits a phone, and every control has a name",
  "",
  async (page) => {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    const nameless = await page.evaluate(() =>
      [...document.querySelectorAll("button, input:not([hidden]), select, textarea")]
        .filter((c) => !(c.ariaLabel || c.labels?.length || (c.tagName === "BUTTON" && c.textContent)))
        .map((c) => c.outerHTML),
    );
    assert.deepEqual(nameless, []);
    await page.focus("#shelf-preset button");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    assert.equal(await page.inputValue("#look"), "preset=reef");
  },
  { viewport: { width: 360, height: 740 } },
);

await browser.close();
