// What the page hands to the player and to saving: a look, and the files that it works on.
// SPDX-License-Identifier: LGPL-2.1-or-later

/** The options that were set, by name, as they would be typed. */
export type Settings = Readonly<Record<string, string>>;

/** What the core is told of the pictures that a look works on. */
export interface Inputs {
  isSource: boolean;
  nbPictures: number;
  /** For each layer, whether its picture has a palette of its own. */
  isIndexed: readonly boolean[];
}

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

/** Where something lies on top of the look. */
export interface Place {
  /** At 1 a picture is as large as fits in the frame. */
  readonly scale: number;
  /** From 0 at the left or top edge to 1 at the right or bottom edge. */
  readonly x: number;
  readonly y: number;
}

export const LEAST_SCALE = 0.05;

/** Text, and how it is drawn. It is plain data, which a link or a page can hold. */
export interface Lettering extends Place {
  readonly text: string;
  /** One of the page's own, or the name of a file. */
  readonly font: string;
  /** This and the outline's colour are #rrggbb. */
  readonly color: string;
  readonly outline: string;
  /** That of the outline, from 0 to 1. */
  readonly thickness: number;
  /** It is the first picture. Otherwise it lies on top, at its place. */
  readonly waves: boolean;
}

/** What is known of a picture, text, an animation, a video or the camera. It can be posted to a worker. */
export interface Source {
  readonly kind: "still" | "animation" | "video" | "camera";
  readonly name: string;
  /** Text and the camera have none. */
  readonly file?: File;
  /** Text is a still that is drawn from this at each size, so that its poster is only a blank. */
  readonly lettering?: Lettering;
  /** What the file holds, whatever its name says: a kind of picture such as "WebP", or a codec such as "VP9". */
  readonly coding?: string;
  /** In pixels, the right way up. */
  readonly size: Size;
  /** It is 0 for a still and for the camera. */
  readonly seconds: number;
  /** A video's frames a second, on average. */
  readonly rate?: number;
  /** A video with long gaps between its frames is saved at this rate, so that the waves go on through them. */
  readonly steadyRate?: number;
  /** A video that does not say how its YUV becomes RGB is read with this. */
  readonly guessedMatrix?: "smpte170m" | "bt709";
  /** It is HDR or has a colour profile, and the browser brings its colours into sRGB. */
  readonly isWideGamut?: boolean;
  /** Which of a video's sound tracks are saved, counted from 0. */
  readonly soundTracks?: readonly number[];
  readonly hasAlpha: boolean;
  /** The colours of an indexed picture, as 0xAARRGGBB. */
  readonly palette?: readonly number[];
  /** The still itself, or a frame that stands for the rest, at any size. */
  readonly poster: Picture | ImageBitmap;
  /** It is enlarged in hard pixels. */
  readonly isPixelArt: boolean;
  /** The clear pixels that it lacks on each side for the waves to move in. */
  readonly margin: number;
  /** What the user should be told of it when it opens. */
  readonly note?: string;
  /** It comes from a page of format 1, where `size` is a window on the picture, as in FFmpeg. */
  readonly isWindowed?: boolean;
}

/** A source that the page has open. Whoever opened it closes it. */
export interface Media extends Source {
  /** What plays a video or the camera. */
  readonly element?: HTMLVideoElement;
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
  readonly soundTracks: readonly number[];
  /** From 0 to 1, at even steps. */
  readonly levels: Float32Array;
  /** What the user should be told of it when it opens. */
  readonly note?: string;
  readonly element: HTMLAudioElement;
  close(): void;
}

/** A picture that lies unmoved over the look. */
export interface Top<S extends Source = Media> extends Place {
  readonly picture: S;
}

/** All that decides what is shown and saved. It is never changed, only replaced. */
export interface Project<S extends Source = Media> {
  readonly settings: Settings;
  /** One for each layer. With none, the look is a background. */
  readonly pictures: readonly S[];
  /** The size of the frame, where it is not the look's own. A picture is fitted into it. */
  readonly shape?: Size;
  readonly top?: Top<S>;
  /** Text that lies over all the rest. */
  readonly caption?: Top<S>;
  readonly song?: S extends Media ? Song : Omit<Song, "element" | "close">;
  /** It comes from a page of format 1 or 2, whose random looks were drawn as if there were no second picture. */
  readonly countsOnePicture?: boolean;
}

export function inputsOf({ pictures, countsOnePicture }: Omit<Project<Source>, "settings">): Inputs {
  return {
    isSource: !pictures.length,
    nbPictures: countsOnePicture ? 1 : pictures.length,
    isIndexed: [pictures[0], pictures.at(-1)].map((picture) => Boolean(picture?.palette)),
  };
}

export function without(from: Settings, ...names: string[]): Settings {
  return Object.fromEntries(Object.entries(from).filter(([name]) => !names.includes(name)));
}

/** What lies on the look, lowest first. */
export function topsOf<S extends Source>({ top, caption }: Project<S>): Top<S>[] {
  return [top, caption].filter((each) => each !== undefined);
}

/** The pictures of the layers, and then those on top. */
export function sourcesOf<S extends Source>(project: Project<S>): readonly S[] {
  return [...project.pictures, ...topsOf(project).map(({ picture }) => picture)];
}

/** A project has one text at most. */
export function letteringOf(project: Project<Source>): Lettering | undefined {
  return sourcesOf(project).find(({ lettering }) => lettering)?.lettering;
}
