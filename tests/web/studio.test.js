// Drives the studio in Chromium as a user would: finding a look, and making it one's own.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { made } from "./browser.js";
import {
  button,
  byFilter,
  bySource,
  drop,
  enter,
  give,
  go,
  lookOf,
  messageOf,
  moves,
  onPage,
  onScreen,
  paste,
  picture,
  rom,
  says,
  shelf,
  written,
} from "./page.js";

const OLD_LINK = "#random=7:amp=9:palette=#102870|#f0e0a0|#ffffff:cycle_speed=2:size=360x640:strength=0.8";
/** The checksum of the first frame that release 0.2.0 draws for that look. */
const OLD_FRAME = "99172ec5ad4e7f1299fc52552e94e3b679c76603f7a21d1a9ffbc1fbd74071c1";
const tiles = (page, name) => shelf(page, name).locator(".tiles button");

/** Waits until a thumbnail holds more than one colour. */
async function assertDrawn(tile) {
  await tile.scrollIntoViewIfNeeded();
  await tile
    .page()
    .waitForFunction(
      (canvas) =>
        new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer))
          .size > 1,
      await tile.locator("canvas").elementHandle(),
    );
}

test("the page is one file under 1.5 MB", () => assert.ok(statSync(process.env.PAGE).size < 1.5e6));

onPage("it rests for people who ask for reduced motion, and scrubs to the filter's frames", "", async (page) => {
  assert.ok(!(await moves(page)));
  await page.fill("#scrub", "2.5");
  assert.equal(await onScreen(page), bySource("preset=encounter:start=2.5"));
});

onPage("every preset gives the filter's pixels", "", async (page) => {
  await give(page, "picture", picture);
  await shelf(page, "Presets").getByRole("button", { expanded: false }).click();
  const presets = await tiles(page, "Presets").allTextContents();
  assert.ok(presets.length > 20);
  await go(page, "Files");
  for (const preset of presets) {
    // The canvas multiplies colours by their alpha, so only opaque pixels come back whole.
    const look = `preset=${preset}:edge=mirror`;
    await paste(page, look);
    assert.equal(await onScreen(page), byFilter(picture, `format=rgba,battlebg=${look}`), preset);
  }
});

onPage("the dice roll any style or the chosen one, and keep the theme, tempo and size", "", async (page) => {
  await paste(page, "preset=reef:amp=3:theme=navy|orange:tempo=0.5:size=320x180");
  await page.click("#dice");
  const look = await lookOf(page);
  assert.match(look, /^random=\d+:size=320x180:style=all:theme=#000080\|#ffa500:tempo=0.5$/);
  assert.equal(await onScreen(page), bySource(look));
  await page.selectOption("#style", "neon");
  await page.click("#dice");
  assert.match(await lookOf(page), /^random=\d+:size=320x180:style=neon:theme=/);
  await button(page, "showdown").click();
  assert.equal(await lookOf(page), "preset=showdown:size=320x180:theme=#000080|#ffa500:tempo=0.5");
});

onPage(
  "a link with style=any keeps its look under the one entry for any style",
  "#style=any:random=7",
  async (page) => {
    const entries = await page.locator("#style option").allTextContents();
    assert.deepEqual(entries.filter((entry) => /^(Any|All|Boss)/.test(entry)).sort(), ["Any style", "Boss"]);
    assert.equal(await page.inputValue("#style"), "all");
    assert.match(await lookOf(page), /style=any/);
    assert.equal(await onScreen(page), bySource(await lookOf(page)));
    await page.selectOption("#style", "boss");
    assert.match(await lookOf(page), /style=boss/);
    assert.equal(await onScreen(page), bySource(await lookOf(page)));
  },
);

onPage("locks and variations keep the other parts of a look", "#preset=reef:amp=7:size=320x180", async (page) => {
  const parts = async () => {
    await go(page, "Tune");
    return Promise.all(["pattern", "amp", "palette"].map((name) => page.inputValue(`#option-${name}`)));
  };
  await go(page, "Tune", "Picture", "Colour", "Looks");
  const variation = button(page, "new colours").first();
  await assertDrawn(variation);
  await variation.click();
  const [pattern, amp, palette] = await parts();
  assert.deepEqual([pattern, amp], ["scales", "7"]);
  assert.notEqual(palette, "teal");
  assert.equal(await onScreen(page), bySource(await lookOf(page)));

  await button(page, "Lock the colours").click();
  await button(page, "Lock the picture").click();
  await page.click("#dice");
  const rolled = await parts();
  assert.deepEqual([rolled[0], rolled[2]], [pattern, palette]);
  await go(page, "Looks");
  assert.equal(await button(page, "new motion").count(), 6);
});

onPage("the variations move while the picture plays, and a click adopts what one shows", "#random=7", async (page) => {
  const variation = button(page, "new motion").first();
  const shown = () => variation.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await assertDrawn(variation);
  const first = await shown();
  await variation.click();
  written("variation.png", Buffer.from(first.split(",")[1], "base64"));
  assert.equal(byFilter("variation.png", "null"), bySource(`${await lookOf(page)}:size=358x224`));

  await go(page, "Share", "Looks");
  await assertDrawn(variation);
  const resting = await shown();
  await page.click("#play");
  const canvas = await variation.locator("canvas").elementHandle();
  await page.waitForFunction(([element, before]) => element.toDataURL() !== before, [canvas, resting]);
});

onPage("favourites and recent looks survive a reload", "#random=5:tempo=2", async (page) => {
  await page.click("#favourite");
  await button(page, "reef").click();
  await page.click("#dice");
  await page.reload();
  await assertDrawn(tiles(page, "Favourites"));
  await tiles(page, "Recent").getByText("reef").click();
  assert.equal(await lookOf(page), "preset=reef:tempo=2");
  await tiles(page, "Favourites").click();
  assert.equal(await lookOf(page), "random=5:tempo=2");
  await page.click("#favourite");
  assert.equal(await tiles(page, "Favourites").count(), 0);
});

onPage(
  "it works where the browser gives it no storage, and says what that costs",
  "",
  async (page) => {
    await page.click("#dice");
    await page.click("#favourite");
    await says(page, "only until the page closes");
    assert.equal(await tiles(page, "Favourites").count(), 1);
  },
  {
    before: () =>
      Object.defineProperty(window, "localStorage", {
        get: () => {
          throw new DOMException("denied", "SecurityError");
        },
      }),
  },
);

onPage(
  "a shelf shows its chosen item, and opens into a grid that the wheel scrolls",
  "#pattern=marble",
  async (page) => {
    assert.equal(await shelf(page, "Patterns").getByRole("button", { pressed: true }).textContent(), "marble");
    await shelf(page, "Presets").getByRole("button", { expanded: false }).click();
    const last = tiles(page, "Presets").last();
    assert.ok((await last.boundingBox()).y > 720);
    await tiles(page, "Presets").first().hover();
    await page.mouse.wheel(0, 600);
    await page.waitForFunction((tile) => tile.getBoundingClientRect().bottom < 720, await last.elementHandle());
    await tiles(page, "Presets").first().focus();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Enter");
    assert.equal(await lookOf(page), "preset=carnival");
  },
);

onPage("a link of the game's backgrounds waits for the ROM, which brings a shelf", "", async (page) => {
  await paste(page, "https://example.com/backgrounds/?layer1=5&layer2=3&fullscreen=true");
  await says(page, "needs your EarthBound ROM");
  await give(page, "rom", rom);
  const look = await lookOf(page);
  assert.match(look, /^rom=.*mine.sfc':layer1=5:layer2=3$/);
  assert.equal(await onScreen(page), bySource(look));

  await go(page, "Looks");
  await assertDrawn(button(page, "2"));
  await button(page, "2").click();
  assert.match(await lookOf(page), /:layer1=2$/);
  await page.click("#dice");
  assert.match(await lookOf(page), /^random=\d+:rom=[^=]*$/);
  await page.selectOption("#style", "pastel");
  assert.match(await lookOf(page), /^random=\d+:style=pastel$/);
});

onPage("a palette or a swatch recolours both layers", "#preset=encounter:palette=ember", async (page) => {
  await go(page, "Colours");
  await button(page, "lime").click();
  assert.equal(await lookOf(page), "preset=encounter:theme=lime");
  assert.equal(await onScreen(page), bySource("preset=encounter:theme=lime"));
  await page.getByLabel("theme colour 1").fill("#102870");
  await button(page, "Add a colour to the theme").click();
  assert.match(await lookOf(page), /:theme=#102870(\|#\w{6}){3}$/);
  await button(page, "Take a colour from the theme").click();
  assert.match(await lookOf(page), /:theme=#102870(\|#\w{6}){2}$/);

  await paste(page, "pattern=maze:palette2=jade");
  await button(page, "lime").click();
  assert.equal(await lookOf(page), "pattern=maze:layers=2:theme=lime");
  await go(page, "Tune", "Layer 2", "Colour");
  await page.getByLabel("palette colour 2", { exact: true }).fill("#ff0000");
  assert.match(await lookOf(page), /:palette2=#\w{6}\|#ff0000\|/);
});

onPage("a picture that is dropped on the colours gives them, and one dropped elsewhere is shown", "", async (page) => {
  const flag = made("flag.png", "color=0x1b1464:64x64,format=rgb24,pad=96:64:color=0xff5a36", "-frames:v", "1");
  await go(page, "Colours");
  await drop(page, ".deck .swatches", flag, "<b>flag.png");
  await tiles(page, "Your palettes").getByText("<b>flag.png").waitFor();
  assert.equal(await lookOf(page), "preset=encounter:theme=#1b1464|#ff5a36");
  await drop(page, "#screen", flag, "<b>flag.png");
  await go(page, "Files");
  await button(page, "Remove <b>flag.png").waitFor();
  assert.equal(await lookOf(page), "preset=ripple");
});

onPage("a drag over an indexed picture's colours chooses those that cycle", "#amp=0", async (page) => {
  const graph = "testsrc2=320x240,split[a][b];[a]palettegen=16:reserve_transparent=0[p];[b][p]paletteuse";
  const indexed = made("indexed.png", graph.replace("320x240", "320x240:d=0.04"), "-frames:v", "1");
  await give(page, "picture", indexed);
  await go(page, "Tune", "Wave", "Colour");
  await page.locator('[data-place="9"]').dragTo(page.locator('[data-place="3"]'));
  assert.equal(await lookOf(page), "amp=0:cycle=rotate:cycle_range=3-9");
  await page.fill("#scrub", "0.5");
  assert.equal(await onScreen(page), byFilter(indexed, "battlebg=amp=0:cycle=rotate:cycle_range=3-9:start=0.5"));
  await page.click("#undo");
  assert.equal(await lookOf(page), "amp=0");
  await paste(page, "cycle=rotate:cycle_range=0-200");
  await go(page, "Files");
  await button(page, "Remove indexed.png").click();
  assert.equal(await lookOf(page), "preset=encounter");
});

onPage("a long palette file gives a theme, and all its colours to a layer", "#preset=reef", async (page) => {
  const colors = Array.from({ length: 12 }, (_, i) => `#${(0x101010 + i * 0x140a03).toString(16)}`);
  await give(page, "colours", written("long.hex", colors.join("\n")));
  await says(page, "of the 12 colours of long.hex");
  await go(page, "Tune", "Colour");
  await page.getByLabel("Named palette").selectOption({ label: "long.hex" });
  await page.click("#dice");
  assert.ok((await lookOf(page)).includes(`:palette=${colors.join("|")}`));
});

onPage("with a video open, the thumbnails show it", "", async (page) => {
  await give(page, "picture", made("clip.mp4", "testsrc2=160x90:r=25:d=1", "-pix_fmt", "yuv420p"));
  for (const name of ["Variations", "Presets", "Patterns"])
    for (const tile of await tiles(page, name).all()) await assertDrawn(tile);
});

onPage(
  "a picture on top is placed by sliders, and Undo brings a removed file back",
  "#amp=0:size=320x180",
  async (page) => {
    const plain = await onScreen(page);
    await give(page, "top", picture);
    const centred = await onScreen(page);
    await go(page, "Files");
    await page.getByLabel("Across slider").fill("0");
    const moved = await onScreen(page);
    assert.equal(new Set([plain, centred, moved]).size, 3);
    await button(page, "Remove picture.png").click();
    assert.equal(await onScreen(page), plain);
    await page.click("#undo");
    assert.equal(await onScreen(page), moved);
  },
);

onPage("the letterbox and the loop go into the look, and the shape into the address", "", async (page) => {
  await go(page, "Tune", "Whole look");
  await page.selectOption("#shape", "1:1");
  await page.selectOption("#option-letterbox", "small");
  await button(page, "Loop with no seam").click();
  const look = await lookOf(page);
  assert.equal(look, "preset=encounter:letterbox=small:loop=10");
  await page.reload();
  await page.waitForSelector("#dice");
  assert.equal(await onScreen(page), bySource(`${look}:size=720x720`));
});

onPage("a link of release 0.2.0 opens unchanged, with an upright size too", OLD_LINK, async (page) => {
  assert.equal(await onScreen(page), OLD_FRAME);
  assert.equal(`#${await lookOf(page)}`, OLD_LINK);
});

onPage("a new tempo does not make the picture jump", "#start=50:size=64x224", async (page) => {
  const frames = await page.getByLabel("Tempo slider").evaluate((slider) => {
    const { player } = window.battlebg;
    const size = { width: 64, height: 224 };
    const frame = () => player.snapshot({ frame: size, screen: size }).data.join();
    player.play(true);
    const first = frame();
    slider.value = "2.5";
    slider.dispatchEvent(new Event("input"));
    const second = frame();
    player.seek(0);
    return [first === second, first === frame()];
  });
  assert.deepEqual(frames, [true, false]);
});

onPage(
  "the camera is used once it is allowed, and goes off when it is removed",
  "#amp=0",
  async (page) => {
    await go(page, "Files");
    await button(page, "Camera").click();
    await button(page, "Remove The camera").waitFor();
    await page.click("#play");
    assert.ok(await moves(page));
    await button(page, "Remove The camera").click();
    assert.equal(await page.evaluate(() => window.stream.active), false);
  },
  {
    permissions: ["camera"],
    before: () => {
      const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      navigator.mediaDevices.getUserMedia = async (wishes) =>
        Object.assign(window, { stream: await open(wishes) }).stream;
    },
  },
);

onPage("looks are read as people paste them", "", async (page) => {
  await go(page, "Share");
  const cases = [
    ["Preset=reef", "preset=reef"],
    ['"preset=furnace:amp=3"', "preset=furnace:amp=3"],
    ["try this (<https://example.com/battlebg.html#random=12:tempo=0.5>).", "random=12:tempo=0.5"],
    ["“preset=bazaar”", "preset=bazaar"],
    ["`preset=cosmos`", "preset=cosmos"],
    ['$ ffmpeg -i in.mp4 \\\n -vf "hflip,battlebg=type=1:amp=9:d=3,scale=9:9" out.mp4', "type=interlaced:amp=9"],
    ["PS C:\\> .\\ffmpeg.exe -f lavfi -i 'battlebgsrc=random=7:size=1280x720:duration=10' a.mp4", "random=7"],
    ["mpv --vf=lavfi=[battlebg=preset=water] a.mp4", "preset=water"],
    ["battlebgsrc=preset=reef:size=640x360", "preset=reef:size=640x360"],
    ["file:///C:/My%20files/battlebg.html?embed#palette=%23102870%7C#f0e0a0", "palette=#102870|#f0e0a0"],
  ];
  for (const [pasted, look] of cases) {
    await paste(page, pasted);
    assert.deepEqual([await page.inputValue("#look"), await messageOf(page)], [look, ""], pasted);
  }
});

onPage("a message names the cause in the page's words, and can be closed", "#random=3:size=320x180", async (page) => {
  const good = await onScreen(page);
  await go(page, "Tune");
  const cases = [
    [() => enter(page, "#option-amp", "five"), /^Amplitude \(amp\) cannot be “five”: use a plain number/],
    [() => paste(page, "type2=<b>wavy"), /^Type of layer 2 \(type2\) cannot be “<b>wavy”: use horizontal/],
    [() => paste(page, "theme=navy|oragne"), /'oragne' is not a colour.* name from Colours\.$/],
    [() => paste(page, "preset=reef;tempo=2"), /^Options are joined by “:”/],
    [() => paste(page, "tempo"), /^“tempo” needs a value/],
    [() => paste(page, "preset=carnaval"), /^Preset cannot be “carnaval”. Did you mean carnival\?$/],
    [() => paste(page, "pattern=xyzzyxyzzy"), /^Pattern cannot be “xyzzyxyzzy”. Choose one under Looks.$/],
    [() => paste(page, "tmepo=2"), /^The page has no option “tmepo”. Did you mean tempo\?$/],
    [() => paste(page, "hello there"), /^That is no look/],
    [() => paste(page, "ffmpeg -i a.mp4 b.mp4"), /^That command has no battlebg filter/],
    [
      () => paste(page, "motion=5"),
      /^That comes from the game, so it needs your EarthBound ROM. Open it under Files.$/,
    ],
    [
      () => paste(page, "palette=red|blue:cycle=rotate:cycle_range=0-7"),
      /^Cycle range 0-7 does not fit: .* from 0 to 1\.$/,
    ],
    [() => paste(page, "palette_file=sea.gpl"), /open the file under Colours/],
    [() => paste(page, "inputs=2"), /^The page has no option “inputs”/],
    [() => paste(page, "size=9000x9000"), /too large/],
    [() => paste(page, "#amp=%"), /has a %/],
    [() => give(page, "rom", picture), /^Cannot use 'picture.png'/],
    [() => give(page, "colours", written("words.txt", "no palette\n")), /^words.txt is no palette.*line 1/],
  ];
  for (const [act, words] of cases) {
    await act();
    assert.match(await messageOf(page), words);
    await button(page, "Close the message").click();
    assert.equal(await messageOf(page), "");
  }
  assert.equal(await onScreen(page), good);
});
