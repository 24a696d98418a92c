// Clips and songs as recorders, phones and downloads leave them, saved in Chromium.
// SPDX-License-Identifier: LGPL-2.1-or-later

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ffmpeg, folder, made } from "./browser.js";
import { give, messageOf, onPage, paste, says, written } from "./page.js";
import { clip, GREEN, idle, madeBySystem, openGop, outlasted, photo, reshaped, song, twoTracks } from "./samples.js";
import {
  assertAlike,
  assertNear,
  COARSE,
  choose,
  decoded,
  flawless,
  framesIn,
  heard,
  pixelAt,
  probed,
  saved,
  TAGGED,
  toneIn,
} from "./saved.js";

/** The amplitude of FFmpeg's `sine`. */
const SINE = 1 / 8;
const SMALL = "#random=7:size=64x64";

onPage("the waves go on through a recording's idle time, and for as long as its sound", "", async (page) => {
  for (const [file, seconds] of [
    [idle(), 2],
    [outlasted(), 1.6],
  ]) {
    await give(page, "picture", file);
    await paste(page, "preset=ripple:speed=9");
    const result = await saved(page, "mp4");
    const look = `battlebg=preset=ripple:speed=9:rate=25:duration=${seconds}`;
    assertNear([probed(result).times.at(-1)], [seconds - 0.04], 0.01);
    assertAlike(decoded(result, ...COARSE), flawless(`smptebars=160x90,format=rgba,${look}`, ...COARSE), 2.5);
  }
});

onPage("a clip that changes its shape gets bars, on screen and in the file", "", async (page) => {
  await give(page, "picture", reshaped());
  await paste(page, "amp=0");
  const frames = framesIn(decoded(await saved(page, "mp4")), 10);
  await page.evaluate(() => window.battlebg.player.seek(0.3));
  await page.waitForFunction(
    () => !document.querySelector("#screen").getContext("2d").getImageData(9, 9, 1, 1).data[1],
  );
  assertNear(pixelAt(frames[2], 320, 9, 90), GREEN, 3);
  for (const frame of [frames[8], decoded(await saved(page, "png"))])
    assertNear(
      [64, 76, 244, 256].map((x) => pixelAt(frame, 320, x, 90)[1]),
      [0, 192, 192, 0],
      6,
    );
});

onPage("a clip whose times start at 5 s is timed from its first frame", "", async (page) => {
  for (const name of ["late.mp4", "late.mkv"]) {
    const file = made(
      name,
      "color=black:64x64:d=1,format=rgb24,geq=r=N*10:g=N*10:b=N*10",
      ...TAGGED,
      "-output_ts_offset",
      "5",
    );
    await give(page, "picture", file);
    await paste(page, "amp=0");
    await page.evaluate(() => window.battlebg.player.seek(0.6));
    await page.waitForFunction(() => {
      const [gray] = document.querySelector("#screen").getContext("2d").getImageData(9, 9, 1, 1).data;
      return Math.abs(gray - 150) < 4;
    });
    const times = await page.evaluate(async () => {
      const { player } = window.battlebg;
      const seen = [];
      player.play(true);
      while (!seen.some((time, i) => i && time > 0.1 && time < 0.5)) {
        await new Promise(requestAnimationFrame);
        seen.push(player.time);
      }
      player.play(false);
      return seen;
    });
    assert.ok(Math.max(...times) <= 1.01, `${name} came to ${Math.max(...times)} s`);
    assertNear(probed(await saved(page, "mp4")).times.slice(0, 2), [0, 0.04], 1e-3);
  }
});

onPage("a clip of open groups of pictures is saved, and one cut inside them is told why not", "", async (page) => {
  const { whole, cut } = openGop();
  await give(page, "picture", whole);
  await paste(page, "amp=0");
  assertAlike(decoded(await saved(page, "mp4"), ...COARSE), decoded(whole, ...COARSE), 2);
  await give(page, "picture", cut);
  await says(page, /Cannot open cut\.mp4: it was cut at a frame where .* Convert it .* or use Firefox/);
});

onPage("a recording that begins before its first key frame is saved from that frame on", "", async (page) => {
  const whole = made("stream.mkv", "testsrc2=160x90:d=1", ...TAGGED, "-g", "10", "-bf", "0");
  ffmpeg("-i", whole, "-ss", "0.2", "-c", "copy", "-copyinkf", "joined.mkv");
  await give(page, "picture", join(folder, "joined.mkv"));
  await paste(page, "amp=0");
  const frames = framesIn(decoded(await saved(page, "mp4"), ...COARSE), 20);
  const wanted = framesIn(decoded(whole, ...COARSE), 25);
  for (const [i, frame] of frames.entries()) assertAlike(frame, wanted[Math.max(i + 5, 10)], 2.5);
});

onPage("what the browser cannot decode is named, with a way on", "", async (page) => {
  const brief = "testsrc2=64x64:d=0.2";
  await give(page, "picture", madeBySystem("phone.mov", brief, "-c:v", "libx265", "-x265-params", "log-level=none"));
  await says(page, /phone\.mov: .*\(HEVC\)\. Convert it/);
  await give(page, "picture", made("editing.mov", brief, "-c:v", "prores_ks"));
  await says(page, /editing\.mov: .*\(ProRes\)\. Convert it/);
  await give(page, "picture", madeBySystem("song.mka", "sine=d=0.2", "-c:a", "ac3"));
  await says(page, /song\.mka: .*\(AC-3\)\. Convert it/);
  await give(page, "picture", {
    name: "old.avi",
    mimeType: "video/x-msvideo",
    buffer: readFileSync(madeBySystem("old.avi", brief)),
  });
  await says(page, /old\.avi: it is no picture, .*\. Convert it/);

  await give(page, "picture", madeBySystem("film.mkv", `${brief}[out0];sine=d=0.2[out1]`, "-c:a", "ac3"));
  await says(page, /sound of film\.mkv \(AC-3\)\. An MP4 keeps it/);
  assert.equal(probed(await saved(page, "mp4")).audio.codec_name, "ac3");
  await assert.rejects(saved(page, "webm"), /\(AC-3\) into such a file\. Save an MP4/);
});

onPage("half of an MKV opens, with a note", "", async (page) => {
  const file = made("whole.mkv", "testsrc2=64x64:d=4", "-g", "10", "-cluster_time_limit", "400");
  const whole = readFileSync(file);
  await give(page, "picture", written("half.mkv", whole.subarray(0, whole.length / 2)));
  await says(page, /half\.mkv has only [12]\.\d of its 4\.0 s/);
  assertNear([probed(await saved(page, "mp4")).times.length], [45], 15);
  await give(page, "picture", file);
  assert.equal(await messageOf(page), "");
});

onPage("both sound tracks of a recording are saved", "", async (page) => {
  await give(page, "picture", twoTracks());
  await choose(page, "mp4");
  assert.match(await page.textContent("#save-estimate"), /with 2 sound tracks/);
  for (const format of ["mp4", "webm"]) {
    const result = await saved(page, format);
    assertNear([toneIn(result, 440, 0), toneIn(result, 1000, 1), toneIn(result, 1000, 0)], [SINE, SINE, 0], 0.01);
  }
});

onPage("the centre of 7.1 is heard in stereo", "", async (page) => {
  await give(page, "picture", madeBySystem("cinema.mp4", "color=s=64x64:d=1[out0];sine=d=1,pan=7.1|FC=c0[out1]"));
  const result = await saved(page, "webm");
  const byFfmpeg = madeBySystem("stereo.wav", "sine=d=1,pan=7.1|FC=c0", "-ac", "2");
  assert.equal(probed(result).audio.channels, 2);
  assertNear([toneIn(result, 440)], [toneIn(byFfmpeg, 440)], 0.003);
});

onPage("a WAV becomes AAC in an MP4, in time and with no false tone", SMALL, async (page) => {
  for (const [rate, format, codec, falseTone] of [
    [44100, "mp4", "aac", 13900],
    [44100, "webm", "opus", 13900],
    [88200, "mp4", "aac", 17800],
  ]) {
    await give(page, "picture", made("high.wav", `sine=10000:r=${rate}:d=0.5`));
    const result = await saved(page, format, { rate: "24" });
    assert.equal(probed(result).audio.codec_name, codec);
    assertNear([toneIn(result, 10000)], [SINE], 0.01);
    assert.ok(toneIn(result, falseTone) < SINE / 1000, `${toneIn(result, falseTone)} at ${falseTone} Hz`);
  }
  await give(page, "picture", song());
  assertNear([heard(await saved(page, "mp4", { rate: "24" })).findIndex((value) => value > 0.05)], [4100], 30);
});

onPage(
  "under a limit the sound gives way too, and the video has the size that was shown",
  "#random=7",
  async (page) => {
    await give(page, "picture", madeBySystem("loud.mp3", "sine=d=10", "-ac", "2", "-b:a", "320k"));
    await choose(page, "mp4", { rate: "24", limit: "256000" });
    const [shown] = (await page.textContent("#save-estimate")).split(",");
    const result = await saved(page, "mp4");
    assert.equal(probed(result).size, shown);
    assert.ok(probed(result).video.width > 240, shown);
    assertNear([statSync(result).size], [206e3], 50e3);
    assert.ok(toneIn(result, 440) > SINE / 2);

    await give(page, "picture", madeBySystem("long.mp3", "sine=d=60:r=8000"));
    await choose(page, "mp4", { limit: "256000" });
    assert.match(await page.textContent("#save-outcome"), /sound alone/);
  },
);

/** An iPhone loads no video or song until it is told to, and before Safari 26 has no AudioDecoder. */
function likeAnOldIphone() {
  const { prototype } = HTMLMediaElement;
  const [{ set }, { load }] = [Object.getOwnPropertyDescriptor(prototype, "src"), prototype];
  const waiting = new WeakMap();
  Object.defineProperty(prototype, "src", {
    set(address) {
      waiting.set(this, address);
    },
  });
  prototype.load = function () {
    if (waiting.has(this)) set.call(this, waiting.get(this));
    waiting.delete(this);
    load.call(this);
  };
  delete window.AudioDecoder;
}

onPage(
  "a browser that loads only when told, and has no AudioDecoder, opens clips and songs",
  "",
  async (page) => {
    await give(page, "picture", clip());
    assert.deepEqual([await messageOf(page), await page.evaluate(() => window.battlebg.player.length)], ["", 1]);
    await give(page, "picture", photo());
    await give(page, "picture", madeBySystem("song.mp3", "sine=440:d=1.5,volume='gte(t,0.5)':eval=frame"));
    const levels = await page.evaluate(() => [15, 60].map((step) => window.battlebg.player.project.song.levels[step]));
    assertNear(levels, [0, 1], 0.05);
  },
  { before: likeAnOldIphone },
);
