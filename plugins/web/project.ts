// What the page hands to the player and to saving: a look, and the files that it works on.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { Settings } from "./core";

export interface Size {
  width: number;
  height: number;
}

/** Pixels as the core takes them: four bytes of RGBA each, or with a palette one index each. */
export interface Picture extends Size {
  data: Uint8Array | Uint8ClampedArray;
  /** Up to 256 of 0xAARRGGBB. */
  palette?: readonly number[];
}

/** A picture, an animation, a video or the camera. Whoever opened it closes it. */
export interface Media {
  readonly kind: "still" | "animation" | "video" | "camera";
  readonly name: string;
  /** The camera has none. */
  readonly file?: File;
  /** In pixels, the right way up. */
  readonly size: Size;
  /** It is 0 for a still and for the camera. */
  readonly seconds: number;
  readonly hasSound: boolean;
  /** The colours of an indexed picture, as 0xAARRGGBB. */
  readonly palette?: readonly number[];
  /** A small picture that stands for it, and fits in a square of that side. */
  still(side: number): Picture;
  close(): void;
}

/** Sound whose level the look's strength follows. Whoever opened it closes it. */
export interface Song {
  readonly kind: "song";
  readonly name: string;
  readonly file: File;
  readonly seconds: number;
  close(): void;
}

/** A picture that lies unmoved over the look. */
export interface Top {
  readonly picture: Media;
  /** At 1 it is as large as fits in the frame. */
  readonly scale: number;
  /** Its place, from 0 at the left or top edge to 1 at the right or bottom edge. */
  readonly x: number;
  readonly y: number;
}

/** All that decides what is shown and saved. It is never changed, only replaced. */
export interface Project {
  readonly settings: Settings;
  /** One for each layer. With none, the look is a background. */
  readonly pictures: readonly Media[];
  readonly top?: Top;
  readonly song?: Song;
}
