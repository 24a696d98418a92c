// Opens pictures of every kind in Chromium, saves GIFs and PNGs, and decodes them.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ffmpeg, folder, made, twoFrames } from "./browser.js";
import { give, moves, onPage, onScreen, paste, says, written } from "./page.js";
import { animation, clip, drawn, GREEN, green, logo, movingWebp, p3Jpeg, photo, sprite } from "./samples.js";
import {
  assertAlike,
  assertNear,
  choose,
  colorsIn,
  decoded,
  filtered,
  framesIn,
  fromSource,
  ONE,
  pixelAt,
  probed,
  saved,
  TAGGED,
} from "./saved.js";

onPage("a GIF of a background can be posted, and its size was foretold", "#random=7", async (page) => {
  await choose(page, "gif");
  const estimate = await page.locator("#save-estimate", { hasText: "about" }).textContent();
  const result = await saved(page, "gif");
  const { size } = statSync(result);
  assert.ok(size < 3e6, `${size} bytes`);
  assertNear([parseFloat(estimate.split("about")[1]) * 1e6], [size], size / 5);
  assertAlike(decoded(result), fromSource("random=7:size=398x224:loop=4:duration=4:rate=25"), 0.5);

  const emoji = await saved(page, "gif", { width: 128, height: 128, limit: "256000" });
  assertNear([statSync(emoji).size], [156e3], 100e3);
  assert.deepEqual([probed(emoji).size, Number(probed(emoji).video.duration)], ["128x128", 4]);
});

onPage("what stands still in a GIF does not flicker, and the file is about the recipe's size", "", async (page) => {
  const picture = photo();
  await give(page, "picture", picture);
  await paste(page, "preset=lake");
  const result = await saved(page, "gif", { seconds: 1 });
  const frames = framesIn(decoded(result, "-vf", "crop=320:90:0:0"), 25);
  for (const frame of frames) assertAlike(frame, frames[0]);
  const look = "battlebg=preset=lake:loop=1:duration=1:rate=25";
  assertAlike(decoded(result), filtered(picture, look), 1.5);
  ffmpeg("-i", picture, "-vf", `${look},split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none`, "recipe.gif");
  assert.ok(statSync(result).size < 1.25 * statSync(join(folder, "recipe.gif")).size);
});

onPage("an animation moves, and its clear frames do not show earlier ones", "", async (page) => {
  const onBlack = ["-vf", "premultiply=inplace=1"];
  for (const file of [animation(), animation("moving.png"), movingWebp("a WebP named.gif")]) {
    await give(page, "picture", file);
    await paste(page, "amp=0");
    const result = await saved(page, "gif", { seconds: 0.5, rate: "10" });
    assertAlike(decoded(result, ...onBlack), decoded(file.includes("WebP") ? "moving.png" : file, ...onBlack));
  }
  await page.evaluate(() => window.battlebg.player.play(true));
  assert.ok((await moves(page)) || (await moves(page)));
});

onPage("an indexed PNG or GIF cycles its own colours, as in FFmpeg", "", async (page) => {
  const art = sprite();
  ffmpeg("-i", art, "-global_palette", "1", "sprite.gif");

  const look = "amp=0:cycle=rotate:cycle_range=0-3:cycle_speed=10";
  for (const file of [art, join(folder, "sprite.gif")]) {
    await give(page, "picture", file);
    await paste(page, look);
    const result = await saved(page, "gif", { seconds: 0.4, rate: "10" });
    assertAlike(decoded(result), filtered(art, `battlebg=${look}:duration=0.4:rate=10`));
  }
});

/** 8x8 pixels of four colours, two bits each. */
const INTERLACED_PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAgAAAAIAgMAAAHOZmaOAAAADFBMVEUAAIAAgID/1wD/AABpSG3XAAAAIUlEQVQI12" +
  "NgYGhgMGBIYChgkGKQB2IQKc/AugqM/gMRAEbWBZJTNm9hAAAAAElFTkSuQmCC";

onPage("an interlaced PNG of few colours keeps its palette too", "", async (page) => {
  const art = written("interlaced.png", Buffer.from(INTERLACED_PNG, "base64"));
  const look = "amp=0:cycle=rotate:cycle_range=0-3:cycle_speed=10";
  await give(page, "picture", art);
  await paste(page, look);
  const result = await saved(page, "gif", { seconds: 0.4, rate: "10", width: 8, height: 8 });
  assertAlike(decoded(result), filtered(art, `battlebg=${look}:duration=0.4:rate=10`));
});

onPage("pixel art stays sharp at any size", "", async (page) => {
  await give(page, "picture", sprite());
  await paste(page, "preset=water");
  assert.equal(
    await page.evaluate(() => getComputedStyle(document.querySelector("#screen")).imageRendering),
    "pixelated",
  );
  assert.equal(colorsIn(decoded(await saved(page, "png"))).size, 4);
  assert.equal(colorsIn(decoded(await saved(page, "png", { width: 448, height: 420 }))).size, 4);
});

onPage("a picture is fitted or fills the frame, and a logo is not sliced", "", async (page) => {
  await give(page, "picture", green("160x90"));
  const whole = decoded(await saved(page, "png", { width: 320, height: 640 }));
  const column = [225, 235, 405, 415].map((y) => pixelAt(whole, 320, 100, y)[3]);
  assert.deepEqual(column, [0, 255, 255, 0]);
  assert.deepEqual(pixelAt(decoded(await saved(page, "png", { crops: true })), 320, 0, 0), GREEN);

  await give(page, "picture", logo());
  await paste(page, "preset=wobble");
  const gif = await saved(page, "sheet", { seconds: 1 });
  assert.equal(probed(gif).size, `${4 * 112}x${3 * 112}`);
  const sheet = decoded(gif);
  for (let i = 0; i < 3 * 112; i++) assert.equal(pixelAt(sheet, 448, 112, i)[3] + pixelAt(sheet, 448, i, 112)[3], 0);
});

onPage("a look is as fine in portrait as in landscape", "#pattern=rings:amp=0", async (page) => {
  const [wide, tall] = [
    await saved(page, "png", { width: 448, height: 224 }),
    await saved(page, "png", { width: 224, height: 448 }),
  ];
  assertAlike(decoded(tall, "-vf", "crop=224:224:0:0"), decoded(wide, "-vf", "crop=224:224:0:0"));
});

onPage("a large photo is not enlarged for a large frame", "", async (page) => {
  await give(page, "picture", made("large.jpg", "testsrc2=2000x1500", ...ONE));
  await paste(page, "random=7:size=256x224");
  assert.equal(probed(await saved(page, "png", { width: 1234, height: 1080 })).size, "1234x1080");
  assert.ok((await page.evaluate(() => window.battlebg.memoryInUse())) < 60e6);
});

onPage("an SVG opens, and a picture on top stays where it is", "#random=7:size=200x100", async (page) => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><path d="M0 0h1v1H0z" fill="#20c040"/></svg>';
  await give(page, "top", written("shape.svg", svg));
  const [frame, under] = [decoded(await saved(page, "png")), fromSource("random=7:size=200x100", ...ONE)];
  for (const [x, y] of [
    [50, 25],
    [99, 74],
  ])
    assert.deepEqual(pixelAt(frame, 200, x, y), GREEN);
  for (const [x, y] of [
    [49, 25],
    [101, 50],
    [99, 75],
  ])
    assert.deepEqual(pixelAt(frame, 200, x, y), pixelAt(under, 200, x, y));
});

onPage(
  "a PNG is the frame on screen, also after a change of speed while playing",
  "#pattern=rings:size=256x112",
  async (page) => {
    await page.evaluate(() => window.battlebg.player.play(true));
    await page.waitForTimeout(300);
    await paste(page, "pattern=rings:size=256x112:speed=-7:scroll_x=90");
    await twoFrames(page);
    await choose(page, "png");
    await twoFrames(page);
    const shown = await page.evaluate(() => document.querySelector("#screen").toDataURL().split(",")[1]);
    assertAlike(decoded(await saved(page, "png")), decoded(written("shown.png", Buffer.from(shown, "base64"))));
  },
);

onPage("a sprite sheet holds one loop", "#preset=encounter:size=64x224", async (page) => {
  const sheet = await saved(page, "sheet", { seconds: 1 });
  assert.match(sheet, /12-frames-of-64x224\.png$/);
  assertAlike(decoded(sheet), fromSource("preset=encounter:size=64x224:loop=1:duration=1:rate=12,tile=4x3"));
});

onPage("a clip that begins in black has a picture for its thumbnails, and plays", "", async (page) => {
  await give(page, "picture", made("fading.mp4", "testsrc2=160x90:d=1,fade=in:5:2", ...TAGGED));
  const still = await page.evaluate(() => [...window.battlebg.player.project.pictures[0].still(16).data]);
  assert.ok(colorsIn(still).size > 10);
  await paste(page, "amp=0");
  await page.evaluate(() => window.battlebg.player.play(true));
  await page.waitForFunction(() => window.battlebg.player.time > 0.4);
  assert.ok(await moves(page));
});

/** ImageMagick's two clear frames of half a second with a red square, and a comment after each frame's timing. */
const COMMENTED_GIF =
  "R0lGODlhCAAIAPAAAP8AAAAAACH5BAkyAAEAIf4CaGkAIf8LTkVUU0NBUEUyLjADAQAAACwAAAAACAAIAAAC" +
  "DIQRGYfKug6ctFpaAAAh+QQJMgABACH+AmhpACwAAAAACAAIAAACDIQRGYfKug6ctFpaAAA7";

onPage("a GIF with comments keeps its timing and transparency", "", async (page) => {
  await give(page, "picture", written("commented.gif", Buffer.from(COMMENTED_GIF, "base64")));
  await paste(page, "amp=0");
  assert.equal(await page.evaluate(() => window.battlebg.player.project.pictures[0].seconds), 1);
  const frames = framesIn(decoded(await saved(page, "gif", { seconds: 1, rate: "10", hasMargin: false })), 10);
  for (const frame of frames)
    assert.deepEqual([pixelAt(frame, 8, 7, 7)[3], pixelAt(frame, 8, 1, 1)], [0, [255, 0, 0, 255]]);
});

onPage("a photo's colour profile is applied, and pixel art keeps its numbers", "", async (page) => {
  const inP3 = "setparams=color_primaries=smpte432:color_trc=iec61966-2-1";
  const [RED, PLAIN] = [
    [230, 30, 30, 255],
    [211, 55, 43, 255],
  ];
  const flat = (size, more = "") => `color=0xd3372b:${size}:d=0.04,format=rgb24${more},${inP3}`;
  for (const [file, color, levels] of [
    [p3Jpeg(), RED, 5],
    [made("screenshot.png", flat("800x64"), ...ONE), RED, 4],
    [made("art.png", flat("32x32"), ...ONE), PLAIN, 0],
    [made("indexed.png", flat("800x64", ",split[a][b];[a]palettegen[p];[b][p]paletteuse"), ...ONE), PLAIN, 0],
  ]) {
    await give(page, "picture", file);
    await paste(page, "amp=0");
    assertNear(pixelAt(decoded(await saved(page, "png")), 0, 9, 0), color, levels);
  }
});

onPage("a small sprite's waves are in its GIF and its sheet, which have whole pixels", "", async (page) => {
  const disc = (x, y) => (Math.hypot(x - 16, y - 16) < 12 ? [255, 60 * (x & 2), 0, 255] : [0, 0, 0, 0]);
  await give(page, "picture", drawn("enemy.png", 32, 32, disc));
  await paste(page, "preset=wobble");
  const gif = await saved(page, "gif", { seconds: 1, rate: "10" });
  assert.equal(probed(gif).size, "224x224");
  assert.equal(new Set(framesIn(decoded(gif), 10).map((frame) => frame.toString("hex"))).size, 10);
  const cells = decoded(await saved(page, "sheet", { seconds: 1 }), "-vf", "untile=4x3");
  assert.equal(new Set(framesIn(cells, 12).map((frame) => frame.toString("hex"))).size, 12);
  assert.equal(colorsIn(cells).size, 3);
  await choose(page, "sheet", { width: 32, height: 32 });
  await page.locator("#save-caution", { hasText: "smaller than a pixel" }).waitFor();
  await page.keyboard.press("Escape");

  const grays = Array.from({ length: 200 }, (_, i) => [i, i, i]);
  const scene = drawn("scene.png", 320, 200, (x, y) => (7 * x + y) % 200, grays);
  await give(page, "picture", scene);
  await paste(page, "amp=0");
  assertAlike(decoded(await saved(page, "sheet", { seconds: 0.08 })), decoded(scene));
});

onPage("a GIF's preview shows what becomes of soft alpha, and warns of it", "", async (page) => {
  const previewed = () =>
    page.evaluate(() => document.querySelector("#save canvas").getContext("2d").getImageData(50, 50, 1, 1).data[3]);
  await give(
    page,
    "picture",
    drawn("ghost.png", 100, 100, (x, y) => [x, y, 255, 102]),
  );
  await paste(page, "amp=0");
  await choose(page, "gif");
  await page.locator("#save-caution", { hasText: "less than half opaque vanishes" }).waitFor();
  assert.equal(await previewed(), 0);
  await choose(page, "webm");
  await page.locator("#save-caution").waitFor({ state: "detached" });
  assert.equal(await previewed(), 102);
});

onPage(
  "a flat logo on top has the size that its slider gives, and only a hard one is pixel art",
  "#random=7",
  async (page) => {
    const ring = (steps) => (x, y) => {
      const cover = Math.min(Math.max(150 - Math.hypot(x - 200, y - 200), 0), 1);
      return [...GREEN.slice(0, 3), (255 * Math.round(cover * steps)) / steps];
    };
    for (const [steps, isPixelArt] of [
      [15, false],
      [1, true],
    ]) {
      await give(page, "top", drawn("flat.png", 400, 400, ring(steps)));
      const seen = await page.evaluate(() => {
        const { player } = window.battlebg;
        const widths = [0.6, 0.65, 0.7].map((scale) => {
          player.show({ ...player.project, top: { ...player.project.top, scale } });
          return player.renderer.shown.layout.tops[0].size.width;
        });
        return [player.project.top.picture.isPixelArt, widths];
      });
      assert.deepEqual(seen, [isPixelArt, [432, 468, 504]]);
    }
  },
);

onPage("a file that cannot be used gets a message, and the picture stays", "#random=3", async (page) => {
  const good = await onScreen(page);
  const [listedFirst, listedLast] = [readFileSync(clip()), readFileSync(clip("last.mp4", "-movflags", "0"))];
  const cases = [
    [written("words.png", "no picture\n"), "words.png: it is no picture"],
    [written("empty.mp4", ""), "empty.mp4: it is no picture"],
    [written("huge.png", Buffer.alloc((50 << 20) + 1)), "over 50 MiB"],
    [made("long.png", "color=red:16386x2", ...ONE), "over 16384 pixels"],
    [written("half.mp4", listedFirst.subarray(0, listedFirst.length / 2)), "half.mp4: it is damaged or cut short"],
    [written("part.mp4", listedLast.subarray(0, listedLast.length / 2)), "download that did not finish"],
    [written("phone.jpg", "\0\0\0\x18ftypheic"), "cannot decode HEIC. Export it"],
    [written("start.png", readFileSync(photo()).subarray(0, 30)), "damaged PNG"],
  ];
  for (const [file, words] of cases) {
    await give(page, "picture", file);
    await says(page, words);
    assert.equal(await onScreen(page), good, words);
  }
});
