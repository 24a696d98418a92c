// The game kit: what the studio saves, and what the engines draw from it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { decode } from "fast-png";
import { unzipSync } from "fflate";
import { folder, launch, made } from "./browser.js";
import { assertDrawn, caseIn, drawInGodot, drawInLove } from "./kit/engines.js";
import { give, onPage, paste, picture, rom } from "./page.js";
import { assertAlike, choose, decoded, downloaded, filtered, fromSource, ONE, saved } from "./saved.js";

const GAME = `rom=${process.env.ROM}`;
const logo = made(
  "logo.png",
  "testsrc2=96x80,format=rgba,geq=r='r(X,Y)':g='g(X,Y)':b='b(X,Y)':a='255*lt(hypot(X-48,Y-40),37)'",
  ...ONE,
);
const art = made("art.png", "smptebars=112x56,format=rgb24,lutrgb='255*gt(val,99)':'255*gt(val,99)':0", ...ONE);
const indexed = made(
  "indexed.png",
  "testsrc2=96x64,split[a][b];[a]trim=end_frame=1,palettegen=12[p];[b][p]paletteuse",
  ...ONE,
);

/**
 * The kit has `lines` rows, and may be off by `levels` where layers blend or alpha is soft. A centred pattern under
 * `reveal` has the colours of the `width` at which it was saved.
 */
const LOOKS = [
  { look: "preset=encounter", levels: 1 },
  { look: "style=boss:random=6:theme=black|lime", levels: 1 },
  {
    look: "pattern=rings:palette=black@0|lime@0.5|white:cycle=rotate:pattern2=maze:palette2=red@0.25|transparent:opacity=0.3",
    levels: 1,
  },
  { look: "preset=showdown:reveal=0.6:letterbox=small", levels: 1, width: 398 },
  { look: "preset=swirl:reveal=0.4", levels: 1, width: 398 },
  { look: "preset=tapestry:palette=navy@0|orange@0.7|white:reveal=0.8", file: logo, levels: 1 },
  { look: "preset=wormhole:theme=navy|orange:letterbox=small" },
  { look: "type=ecco:edge=mirror:scroll_x=-40:mix=interleave:pattern2=maze:edge2=smear:type2=vertical:anchor2=center" },
  { look: "pattern=rings:tile=150:edge=blank:anchor=center:shape=saw:amp=60:mix=sum:type2=vertical:interp=linear" },
  { look: "preset=tapestry:edge2=blank", file: logo, levels: 1 },
  {
    look: "type=interlaced:horizon=0.7:anchor=center:lines=60:letterbox=large",
    file: picture,
    lines: 180,
    isWindow: true,
  },
  { look: "cycle_colors=yellow|red|lime:cycle=rotate:amp=3", file: art, lines: 56, isWindow: true },
  { look: "cycle=bounce:cycle_fade=on:tile=128:lines=224", file: indexed },
  { look: "motion=50:pattern=scales", hasRom: true },
  { look: "layer1=219:layer2=218:letterbox=medium", hasRom: true, fields: { loops: false } },
  { look: "layer1=185", hasRom: true },
];
const folders = [];

function unpacked(zip, to = `${zip}.files`) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(to, name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(to, name), bytes);
  }
  return to;
}

/**
 * Some times lie outside the loop. The filter never enlarges a picture that is not tiled, and centres it by whole lines,
 * which at these widths is exact.
 */
function shotsOf({ lines = 224, isWindow, fields, width }) {
  const loops = fields?.loops ?? true;
  return [
    { time: 0, width: width ?? 260, height: lines },
    { time: loops ? 6.35 : 1.35, width: width ?? 705, height: lines },
    { time: loops ? -1.2 : 4.95, width: width ? 2 * width : 333, height: isWindow ? lines : 448 },
  ];
}

function wantedOf({ look, file, hasRom, fields }, { time, width, height }) {
  const loop = fields?.loops === false ? [] : ["loop=5"];
  const whole = [
    look,
    "interp=nearest",
    `size=${width}x${height}`,
    `start=${time}`,
    ...loop,
    ...(hasRom ? [GAME] : []),
  ];
  return file
    ? filtered(file, `battlebg=${whole.join(":")}`, ...ONE)
    : fromSource(`${whole.join(":")},format=rgba`, ...ONE);
}

for (const [number, one] of LOOKS.entries())
  onPage(`a kit is saved of ${one.look}`, "", async (page) => {
    const { look, file, hasRom, fields, levels = 0 } = one;
    if (file) await give(page, "picture", file);
    if (hasRom) await give(page, "rom", rom);
    await paste(page, look);
    const zip = await saved(page, "kit", fields);
    if (/^(preset|style)=/.test(look)) assert.ok(statSync(zip).size < 200e3, `it has ${statSync(zip).size} bytes`);

    const kit = unpacked(zip, join(process.env.KITS || folder, `kit-${number}`));
    const readme = readFileSync(join(kit, "README.txt"), "utf8");
    assert.equal(/the game's/.test(readme), Boolean(hasRom));
    assert.match(readme, /in any game,\swith no conditions/);
    for (const name of ["plan", "tiles", "colors"])
      assert.equal(decode(readFileSync(join(kit, `love/${name}.png`))).channels, 3);

    const shots = shotsOf(one);
    writeFileSync(join(kit, "case.json"), JSON.stringify({ look, levels, shots }));
    for (const [n, shot] of shots.entries()) writeFileSync(join(kit, `wanted-${n}.rgba`), wantedOf(one, shot));
    folders.push(kit);
  });

test("LÖVE draws each kit as the filter does, also in OpenGL ES", () => {
  drawInLove(folders);
  assertDrawn(folders);
  drawInLove(folders.slice(0, 1), { LOVE_GRAPHICS_USE_OPENGLES: "1" });
  assertDrawn(folders.slice(0, 1));
});

test("Godot 3 draws each kit as the filter does", () => {
  drawInGodot(folders, { version: 3, program: "godot3", importing: "--editor --quit" });
  assertDrawn(folders);
});

/** Has the page draw the frame of a time, and gives its rows from the top as base64. */
function drawnAt(seconds) {
  window.nextFrame(1000 * seconds);
  const gl = document.querySelector("canvas").getContext("webgl2");
  const { width, height } = gl.canvas;
  const pixels = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++)
    gl.readPixels(0, height - 1 - y, width, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels, 4 * width * y);
  return pixels.toBase64();
}

test("each kit's page draws it from disk as the filter does", async (context) => {
  const browser = await launch("--enable-unsafe-swiftshader");
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.addInitScript(() => {
    window.requestAnimationFrame = (draw) => Object.assign(window, { nextFrame: draw });
  });
  for (const kit of folders) {
    await page.goto(pathToFileURL(join(kit, "webgl/index.html")).href);
    await page.waitForFunction(() => window.nextFrame, null, { polling: 20 });
    for (const [n, { time, width, height }] of caseIn(kit).shots.entries()) {
      await page.setViewportSize({ width, height });
      writeFileSync(join(kit, `drawn-${n}.rgba`), await page.evaluate(drawnAt, time), "base64");
    }
  }
  assertDrawn(folders);
});

test("a kit holds each layer's pattern, indexed with its 16 colours", () => {
  const tile = join(folders[0], "pattern2.png");
  assert.equal(decode(readFileSync(tile)).palette.length, 16);
  assertAlike(decoded(tile), fromSource("pattern=rings:palette=indigo:tile=112:lines=112:size=112x112:amp=0", ...ONE));
});

onPage("a kit holds the look that a shuffle has come to", "#style=neon:random=4:shuffle=3", async (page) => {
  await page.evaluate(() => window.battlebg.player.seek(7));
  await choose(page, "kit");
  assert.match(await page.textContent("#save-caution"), /the look that is on screen/);
  const planOf = async () => readFileSync(join(unpacked(await saved(page, "kit")), "love/plan.png"));
  const held = await planOf();
  await paste(page, "style=neon:random=6");
  assert.deepEqual(held, await planOf());
});

onPage("the dialog says what a kit changes, and why it cannot hold a look", "#interp=linear", async (page) => {
  const told = async (look, id, fields) => {
    await page.keyboard.press("Escape");
    await paste(page, look);
    await choose(page, "kit", fields);
    return page.textContent(id);
  };
  assert.match(await told("interp=linear", "#save-caution"), /in whole pixels/);
  assert.match(await told("angle2=90", "#save-outcome"), /cannot hold a wave at an angle/);
  assert.match(await told("amp=4", "#save-outcome", { seconds: 35 }), /up to 34 seconds/);

  await give(page, "picture", indexed);
  await told("tile=32:cycle=rotate", "#save-outcome");
  await page.click("#save-go");
  await page.locator("#save-outcome.wrong", { hasText: "cannot cycle the own colours" }).waitFor();

  const opaque = "testsrc2=96x64,split[a][b];[a]trim=end_frame=1,palettegen=12:0[p];[b][p]paletteuse";
  await give(page, "picture", made("opaque.png", opaque, ...ONE));
  assert.match(await told("tile=32:palette=ember:cycle=rotate", "#save-caution"), /shrinks this indexed picture/);
  assert.ok("love/tiles.png" in unzipSync(readFileSync(await downloaded(page, () => page.click("#save-go")))));

  await give(page, "picture", made("moving.gif", "testsrc2=64x48:d=1:r=5"));
  assert.match(await told("amp=4", "#save-outcome"), /only still pictures, and moving.gif moves/);
  assert.ok(await page.isDisabled("#save-go"));
});
