// A game kit: a zip with a look's pictures, and the shader and smallest project for each engine.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { strFromU8, strToU8, type Zippable, zipSync } from "fflate";
import { examined } from "../media/layout";
import { scaled } from "../media/size";
import { framesOf, type Job, type Result } from "../save/job";
import godot3Script from "./files/godot3.gd" with { type: "text" };
import godot3Shader from "./files/godot3.glsl" with { type: "text" };
import godot3Project from "./files/godot3.godot" with { type: "text" };
import godot3Scene from "./files/godot3.tscn" with { type: "text" };
import godot4Script from "./files/godot4.gd" with { type: "text" };
import godot4Shader from "./files/godot4.glsl" with { type: "text" };
import godot4Project from "./files/godot4.godot" with { type: "text" };
import godot4Scene from "./files/godot4.tscn" with { type: "text" };
import loveShader from "./files/love.glsl" with { type: "text" };
import loveMain from "./files/love.lua" with { type: "text" };
import readme from "./files/readme.txt" with { type: "text" };
import shader from "./files/shader.glsl" with { type: "text" };
import webglPage from "./files/webgl.html" with { type: "text" };
import { patternOf, picturesOf } from "./pictures";
import { record } from "./record";
import { takesFromGame } from "./rules";

const FREE = "You may use all of these files in any game, with no conditions (CC0 1.0).";
const OWN_PICTURE = "The picture that you gave the look keeps whatever terms it had.";
const OF_THE_GAME = `This kit was made from a ROM. Its pictures, with the motion that they hold, are
the game's, and belong to its owners. The other files you may use in any game,
with no conditions (CC0 1.0).`;

/** A text with each {{name}} in it replaced. */
function filled(template: string, parts: Record<string, string> = {}): Uint8Array {
  const all: Record<string, string> = { shader: shader.trimEnd(), ...parts };
  return strToU8(template.replace(/{{(\w+)}}/g, (_, name: string) => all[name] ?? ""));
}

function readmeOf(job: Job): Uint8Array {
  const { project, rate, seconds, framing } = job;
  const motion = `${framesOf(job)} frames, ${rate} a second`;
  const about = [
    `It starts again after ${Number(seconds.toFixed(2))} s (${motion})${framing.loop ? ", with no seam" : ""}.`,
    takesFromGame(project) ? OF_THE_GAME : FREE,
    ...(project.pictures.length ? [OWN_PICTURE] : []),
  ];
  return filled(readme, { look: examined(project).look, about: about.join("\n") });
}

export function saveKit(job: Job): Result {
  const recording = record(job);
  const pictures = Object.entries(picturesOf(recording));
  const stored = (png: Uint8Array): Zippable[string] => [png, { level: 0 }];
  const pngs = Object.fromEntries(pictures.map(([name, png]) => [`${name}.png`, stored(png)]));
  const addresses = pictures.map(([name, png]) => [name, `data:image/png;base64,${btoa(strFromU8(png, true))}`]);

  const files: Zippable = {
    "README.txt": readmeOf(job),
    "godot4/project.godot": filled(godot4Project),
    "godot4/battlebg": {
      "battlebg.tscn": filled(godot4Scene),
      "battlebg.gd": filled(godot4Script),
      "battlebg.gdshader": filled(godot4Shader),
      ...pngs,
    },
    "godot3/project.godot": filled(godot3Project),
    "godot3/battlebg": {
      "battlebg.tscn": filled(godot3Scene),
      "battlebg.gd": filled(godot3Script),
      "battlebg.shader": filled(godot3Shader, { shader: shader.trimEnd().replaceAll("texelFetch", "fetch") }),
      ...pngs,
    },
    love: { "main.lua": filled(loveMain), "battlebg.glsl": filled(loveShader), ...pngs },
    webgl: { "index.html": filled(webglPage, Object.fromEntries(addresses)) },
  };
  for (const [i, layer] of recording.tiled.entries())
    if (layer.isPattern) files[`pattern${i + 1}.png`] = stored(patternOf(layer));
  const blob = new Blob([zipSync(files) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
  return { blob, bytes: blob.size, frame: scaled(job.framing.frame, recording.rows / job.framing.frame.height) };
}
