// Runs the cases that kit.test.js left in a folder in Godot 4, which Debian 12 lacks.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { assertDrawn, drawInGodot } from "./engines.js";

const folders = readdirSync(process.argv[2]).map((name) => resolve(process.argv[2], name));

for (const method of ["forward_plus", "gl_compatibility"])
  test(`Godot 4 draws each kit as the filter does, with ${method}`, () => {
    const running = `--rendering-method ${method}`;
    drawInGodot(folders, { version: 4, program: "godot", importing: "--headless --import", running });
    assertDrawn(folders);
  });
