// Records one loop of a look as the core plans it: each layer's tile, and each frame's plan and colours.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { type Layout, layOut } from "../media/layout";
import { Renderer } from "../media/renderer";
import { isSame, scaled } from "../media/size";
import type { Settings } from "../project";
import { framesOf, type Job } from "../save/job";
import { inKit, MAX_SIDE, TURNED } from "./rules";
import { type LayerOutline, type Outline, Scene } from "./scene";

export interface LayerRecord extends LayerOutline {
  /** These are what a `Scene` gives, the plans and colours for each frame. */
  tile: Uint8Array;
  plans: Int32Array[];
  colors: Uint32Array[];
}

export interface Recording extends Outline {
  rate: number;
  frames: number;
  layers: LayerRecord[];
  /** The layers whose tiles the kit holds. Two layers often have the same one, which is then held once. */
  tiled: LayerRecord[];
  /** One for each row. */
  shares: number[];
}

const TOO_LARGE = `A kit holds up to ${MAX_SIDE / 2} lines, and tiles of as many pixels a side. Make the look smaller.`;

function refuseIfUnfit({ isTurned, width, height }: LayerOutline): void {
  if (isTurned) throw new Error(TURNED);
  if (Math.max(width, height) > MAX_SIDE / 2) throw new Error(TOO_LARGE);
}

function refuseIfRecolored({ mixesColors, colors }: LayerRecord): void {
  if (mixesColors && colors.some((frame) => frame.some((color, i) => color !== colors[0]?.[i])))
    throw new Error(
      "A kit cannot cycle the own colours of a picture that the look shrinks, since that mixes them. " +
        "Give the layer a palette, or a tile as high as the picture.",
    );
}

function haveOneTile([first, second]: LayerRecord[]): boolean {
  return Boolean(first && second && isSame(first, second) && first.tile.every((byte, i) => byte === second.tile[i]));
}

export function record(job: Job): Recording {
  const { framing, rate } = job;
  const project = inKit(job.project);
  const renderer = new Renderer();
  const show = (layout: Layout, more: Settings): void =>
    renderer.show(project, { ...layout, additions: { ...layout.additions, interp: "nearest", ...more } });
  const sceneAt = (seconds: number, hasPixels = false): Scene => new Scene(renderer.prepare(seconds, hasPixels));

  // The pictures are fitted to the kit's rows, and the look keeps the lines that it has in the frame.
  const whole = layOut(project, framing);
  show(whole, {});
  const wanted = sceneAt(0).outline().rows;
  if (wanted > MAX_SIDE / 2) throw new Error(TOO_LARGE);
  const fitted = layOut(project, { ...framing, frame: scaled(framing.frame, wanted / whole.drawn.height) });
  const rows = Math.min(wanted, fitted.drawn.height);
  const layout = { ...fitted, additions: { ...whole.additions, size: `1x${rows}` } };
  show(layout, {});
  const outline = sceneAt(0).outline();
  outline.layers.forEach(refuseIfUnfit);

  // A tile is to have the colours that are cycled in their own places.
  show(layout, { tempo: "0" });
  const still = sceneAt(0, true);
  const layers = outline.layers.map(
    (layer, i): LayerRecord => ({ ...layer, tile: still.tile(i, layer).slice(), plans: [], colors: [] }),
  );
  const shares = Array.from({ length: rows }, (_, row) => still.share(row));

  const frames = framesOf(job);
  const forEachFrame = (width: number, read: (scene: Scene, layer: LayerRecord, index: number) => void): void => {
    show(layout, { size: `${width}x${rows}` });
    for (let frame = 0; frame < frames; frame++) {
      const scene = sceneAt(frame / rate);
      for (const [i, layer] of layers.entries()) read(scene, layer, i);
    }
  };
  // How far `reveal` has come through the colours of a centred pattern depends on the part of it that is on screen.
  forEachFrame(fitted.drawn.width, (scene, { colors }, i) => colors.push(scene.colors(i).slice()));
  // A shift is cut short where it leaves the frame, so the frame is wide. It centres the picture on a whole line.
  const wide = (layers[0]?.width ?? 0) + 2 * rows * Math.ceil(MAX_SIDE / rows);
  forEachFrame(wide, (scene, { plans }, i) => plans.push(scene.plan(i, rows).slice()));
  layers.forEach(refuseIfRecolored);
  return { ...outline, rate, frames, layers, shares, tiled: haveOneTile(layers) ? layers.slice(0, 1) : layers };
}
