// Whole frames of a project: its pictures fitted, the look, and what lies on top.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { Block, c, Effect } from "../core";
import { inputsOf, type Picture, type Project, type Source, sourcesOf } from "../project";
import { type Layout, placementsOf } from "./layout";
import { type Frame, imageOf, type Placement, Resizer } from "./pixels";
import { areaOf, isSame } from "./size";
import { levelAt } from "./song";

/** One source's latest frame, and how the core's copy of it was placed. */
interface Slot {
  source: Source;
  frame: Frame;
  resizer: Resizer;
  placed?: string;
}

function pictureOf({ source, frame, resizer }: Slot, placement: Placement): Picture {
  if (source.lettering) return resizer.letter(source.lettering, placement);
  const isFootage = source.kind === "video" || source.kind === "camera";
  return isFootage ? resizer.resizeIn(source, frame, placement) : resizer.resize(frame, placement);
}

/** It must be closed. */
export class Renderer {
  private effect?: Effect;
  private shown?: { project: Project<Source>; layout: Layout };
  private slots: Slot[] = [];
  private readonly tops = [new Block(), new Block()];
  private readonly framed = new Block();
  private readonly planes = new Block();

  /** While the layers' pictures stay the same, motion goes on from where it is. */
  show(project: Project<Source>, layout: Layout): void {
    const before = this.shown?.project.pictures;
    const { pictures } = project;
    if (!this.effect || before?.length !== pictures.length || pictures.some((picture, i) => picture !== before[i])) {
      this.effect?.close();
      this.effect = new Effect(!pictures.length);
      this.slots = [];
    }
    this.slots = sourcesOf(project).map((source, i) =>
      this.slots[i]?.source === source ? this.slots[i] : { source, frame: source.poster, resizer: new Resizer() },
    );
    this.shown = { project, layout };
    this.place();
    this.effect.apply({ ...project.settings, ...layout.additions }, inputsOf(project));
  }

  /** Gives one of `sourcesOf()` a new frame, which must stay open until the next. */
  put(index: number, frame: Frame): void {
    const slot = this.slots[index];
    // An element shows another frame each time, and yet stays the same object.
    if (slot && (frame !== slot.frame || "videoWidth" in frame)) Object.assign(slot, { frame, placed: undefined });
  }

  private place(): void {
    if (!this.shown) return;
    const { layout } = this.shown;
    const nbLayers = layout.pictures.length;
    for (const [index, slot] of this.slots.entries()) {
      const placement = placementsOf(layout)[index] as Placement;
      const key = JSON.stringify([placement.size, placement.margin, placement.isSharp]);
      if (slot.placed === key) continue;
      const picture = pictureOf(slot, placement);
      const top = this.tops[index - nbLayers];
      if (top) top.resized(4 * areaOf(picture)).set(picture.palette ? imageOf(picture).data : picture.data);
      else this.effect?.setPicture(index, picture);
      slot.placed = key;
    }
  }

  /** The next frame is the one that FFmpeg makes at its time, whatever speeds there were before. */
  rewind(): void {
    this.effect?.rewind();
  }

  /** How much of a painted look shows from now on, from 0 to 1. */
  reveal(share: number): void {
    this.effect?.reveal(share);
  }

  /** The number of the random look at a time, or 0 if there is none. */
  lookNumberAt(seconds: number): number {
    return this.effect?.seek(seconds) ?? 0;
  }

  /** The tempo at which the last frame was drawn. */
  get tempo(): number {
    return this.effect?.tempo ?? 0;
  }

  /**
   * The result lies in the core's memory, and lasts until the next call into the core.
   *
   * @param heard the time in the song, which starts again while the look goes on
   */
  draw(seconds: number, heard = seconds): ImageData {
    if (!this.shown || !this.effect) throw new Error("There is nothing to draw yet.");
    const { frame, drawn, tops } = this.shown.layout;
    const { song } = this.shown.project;
    const layOver = (ground: number, isClear: boolean, picture: number, place: Layout["drawn"]): number =>
      c.layOver(
        ground,
        frame.width,
        frame.height,
        Number(isClear),
        picture,
        place.width,
        place.height,
        place.x,
        place.y,
      );
    this.place();

    let at = this.effect.draw(seconds, drawn.width, drawn.height, song ? levelAt(song, heard) : 1).data.byteOffset;
    if (!isSame(drawn, frame)) {
      this.framed.resized(4 * areaOf(frame)).fill(0);
      layOver(this.framed.at, true, at, drawn);
      at = this.framed.at;
    }
    for (const [i, { size, x, y }] of tops.entries()) layOver(at, false, (this.tops[i] as Block).at, { ...size, x, y });
    return new ImageData(new Uint8ClampedArray(c.memory.buffer, at >>> 0, 4 * areaOf(frame)), frame.width);
  }

  /** A frame that was just drawn, as 4:2:0 video in BT.709: with a plane of alpha, or else laid on black. */
  yuvOf(image: ImageData, keepsAlpha: boolean): Uint8Array<ArrayBuffer> {
    const at = image.data.byteOffset;
    const length = areaOf(image) * (keepsAlpha ? 2.5 : 1.5);
    const planes = this.planes.resized(length);
    c.toYuv(this.planes.at, at, image.width, image.height, Number(keepsAlpha));
    return planes;
  }

  /** The effect, with the scene of a moment prepared in it and not drawn. */
  prepare(seconds: number, hasPixels: boolean): Effect {
    if (!this.shown || !this.effect) throw new Error("There is nothing to draw yet.");
    const { width, height } = this.shown.layout.drawn;
    this.effect.prepare(seconds, width, height, hasPixels);
    return this.effect;
  }

  close(): void {
    this.effect?.close();
    for (const block of [...this.tops, this.framed, this.planes]) block.resized(0);
  }
}
