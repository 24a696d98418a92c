// Runs saved kits in the engines, and compares what they draw with the filter's frames.
// SPDX-License-Identifier: LGPL-2.1-or-later
//
// A case is a folder with an unpacked kit, and a case.json that names its look, the levels by which it may be off, and
// its shots. A shot has a time, a width and a height. Beside it lies the filter's frame, as wanted-N.rgba. An engine
// leaves drawn-N.rgba there, with the colours multiplied by their alpha.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, copyFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const here = dirname(fileURLToPath(import.meta.url));

export const caseIn = (folder) => JSON.parse(readFileSync(join(folder, "case.json")));

/** Runs a shell script in a display of its own. It fails on what an engine reports and then survives. */
function onDisplay(script, args, env = {}) {
  const command = ["-a", "-s", "-screen 0 1280x720x24", "sh", "-ec", `exec 2>&1; ${script}`, "sh", ...args];
  const options = { encoding: "utf8", timeout: 300_000, env: { ...process.env, ...env } };
  assert.doesNotMatch(execFileSync("xvfb-run", command, options), /(SCRIPT|SHADER) ERROR|Failed loading/);
}

/** The home keeps the engine's settings and caches out of the user's. */
const homeIn = (folder) => ({ HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder, XDG_CACHE_HOME: folder });

export function drawInLove(folders, env = {}) {
  for (const folder of folders) {
    const shots = caseIn(folder).shots.map(({ time, width, height }) => `{ ${time}, ${width}, ${height} }`);
    cpSync(join(folder, "love"), join(folder, "tested"), { recursive: true });
    appendFileSync(join(folder, "tested/main.lua"), `SHOTS = { ${shots} }\n${readFileSync(join(here, "shots.lua"))}`);
  }
  onDisplay('for kit; do cd "$kit"; love tested; done', folders, {
    ALSOFT_DRIVERS: "null",
    ...homeIn(folders[0]),
    ...env,
  });
}

/**
 * The first kit's project gets each kit's folder, as a game would. The editor imports the pictures with its defaults,
 * when it is given `importing`.
 */
export function drawInGodot(folders, { version, program, importing, running = "" }) {
  const project = join(folders[0], `godot${version}`);
  for (const folder of folders)
    cpSync(join(folder, `godot${version}/battlebg`), join(project, "looks", basename(folder)), { recursive: true });
  copyFileSync(join(here, `shots${version}.gd`), join(project, "shots.gd"));
  const godot = `${program} --audio-driver Dummy --path "$1"`;
  onDisplay(`${godot} ${importing}; ${godot} ${running} --script shots.gd`, [project], {
    CASES: folders.join("\n"),
    ...homeIn(folders[0]),
  });
}

export function assertDrawn(folders) {
  assert.ok(folders.length);
  for (const folder of folders) {
    const { look, levels, shots } = caseIn(folder);
    for (const [n, shot] of shots.entries()) {
      const [wanted, drawn] = ["wanted", "drawn"].map((name) => readFileSync(join(folder, `${name}-${n}.rgba`)));
      rmSync(join(folder, `drawn-${n}.rgba`));
      assert.equal(drawn.length, wanted.length, look);
      const premultiplied = (i) => (i % 4 === 3 ? wanted[i] : Math.round((wanted[i] * wanted[i | 3]) / 255));
      const wrong = drawn.findIndex((byte, i) => Math.abs(byte - premultiplied(i)) > levels);
      const [x, y] = [(wrong >> 2) % shot.width, Math.floor((wrong >> 2) / shot.width)];
      assert.ok(
        wrong < 0,
        `${look} at ${JSON.stringify(shot)}: ${x}, ${y} has ${drawn[wrong]}, not ${premultiplied(wrong)}`,
      );
    }
  }
}
