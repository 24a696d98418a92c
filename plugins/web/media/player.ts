// What is on screen. It keeps only the clock: all else is in the project that it is shown.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { type Media, type Project, type Size, type Song, sourcesOf } from "../project";
import { animationIn } from "./animation";
import { load, moveTo, timeIn } from "./element";
import { examined, type Framing, isFigure, isTiled, layOut, sizeOnScreen } from "./layout";
import { imageOf } from "./pixels";
import { indexAt, type Reel } from "./reel";
import { Renderer } from "./renderer";
import { isSame } from "./size";

/** Seconds by which a second video may stray from the clock before it is brought back. */
const DRIFT = 0.25;

/** A video, a song or the camera. */
interface Played {
  element: HTMLMediaElement;
  seconds: number;
}

export function paint(canvas: HTMLCanvasElement, image: ImageData): void {
  if (!isSame(canvas, image)) {
    Object.assign(canvas, { width: image.width, height: image.height });
    canvas.style.setProperty("--shape", String(image.width / image.height));
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

export class Player {
  onFrame = (): void => {};
  onError = (_error: Error): void => {};
  /** The picture is alone in its window, whose size is `screen`. */
  isAlone = false;
  private project?: Project;
  private readonly renderer = new Renderer();
  private reels = new Map<Media, Promise<Reel | undefined>>();
  private clock = { time: 0, isPlaying: false, lastTick: undefined as number | undefined };
  /** The seconds of the earlier rounds of a clip or a song. Under `shuffle` the looks go on through them. */
  private lapped = 0;
  private screenSize: Size = { width: 1280, height: 720 };
  private muted = false;
  private request = 0;

  constructor(readonly canvas: HTMLCanvasElement) {}

  get time(): number {
    return this.clock.time;
  }

  /** The time at which the look is drawn. Each round of a song begins a look, so that they keep to its bars. */
  get lookTime(): number {
    const each = this.project?.song && this.lookSeconds;
    return this.time + (each ? Math.ceil(this.lapped / each) * each : this.lapped);
  }

  /** The number of the random look on screen, or 0. */
  get lookNumber(): number {
    return this.renderer.lookNumberAt(this.lookTime);
  }

  /** Whether the core has slowed the frame that was last drawn, because its look would flash. */
  get isSlowed(): boolean {
    const look = this.project && examined(this.project);
    return Boolean(look && !look.showsGame && this.renderer.tempo !== look.options.get("tempo")?.value);
  }

  /** The seconds of each look under `shuffle`, or 0. */
  private get lookSeconds(): number {
    return (this.project && examined(this.project).options.get("shuffle")?.value) ?? 0;
  }

  get isPlaying(): boolean {
    return this.clock.isPlaying;
  }

  /** The song or the video that sets the time, and is heard. */
  private get leader(): Project["song"] | Media {
    const first = this.project?.pictures[0];
    return this.project?.song ?? (first?.kind === "video" ? first : undefined);
  }

  /** The seconds after which the time wraps, or 0 if it never does. */
  get length(): number {
    return this.leader?.seconds ?? 0;
  }

  get hasSound(): boolean {
    return Boolean(this.leader?.soundTracks?.length);
  }

  get isMuted(): boolean {
    return this.muted;
  }

  set isMuted(isMuted: boolean) {
    this.muted = isMuted;
    this.startOrStop();
  }

  /** The size of a background that has no `size`. */
  get screen(): Size {
    return this.screenSize;
  }

  set screen(size: Size) {
    this.screenSize = size;
    if (this.project) this.show(this.project);
  }

  private get elements(): HTMLMediaElement[] {
    return this.played.map(({ element }) => element);
  }

  private get played(): Played[] {
    const all = this.project ? [...sourcesOf(this.project), this.project.song] : [];
    return all.filter((media): media is (Media | Song) & Played => Boolean(media?.element));
  }

  private frameFor(project: Project, framing?: Framing): void {
    const { screen } = this;
    const isSized = project.shape || project.settings.size;
    const fillsWindow = this.isAlone && !isSized && isFigure(project) && isTiled(project);
    const frame = fillsWindow ? screen : sizeOnScreen(project, screen);
    this.renderer.show(project, layOut(project, framing ?? { frame, screen }));
  }

  /** It throws if the look is refused, and then nothing changes. */
  show(project: Project): void {
    const [elements, leader] = [this.elements, this.leader];
    this.frameFor(project);
    this.project = project;
    const [first] = project.pictures;
    this.canvas.style.imageRendering = first?.isPixelArt ? "pixelated" : "";
    // A page that shows the picture alone covers its window, unless that would cut a logo or a sprite.
    this.canvas.dataset.fit = project.shape || project.settings.size ? "sized" : isFigure(project) ? "whole" : "cover";

    const animations = sourcesOf(project).filter(({ kind }) => kind === "animation");
    for (const [media, reel] of this.reels) if (!animations.includes(media)) void reel.then((old) => old?.close());
    this.reels = new Map(animations.map((media) => [media, this.reels.get(media) ?? animationIn(media)]));

    for (const element of elements) if (!this.elements.includes(element)) element.pause();
    if (leader !== this.leader) this.lapped = 0;
    if (this.elements.some((element) => !elements.includes(element)) || leader !== this.leader) {
      this.seek(leader === this.leader ? this.time : 0);
      this.startOrStop();
    }
    if (!this.isPlaying) this.renderer.rewind();
    this.redraw();
  }

  private startOrStop(): void {
    for (const element of this.elements) {
      element.muted = this.muted || element !== this.leader?.element;
      // A play() that a pause() overtakes is rejected, which is no fault.
      if (this.isPlaying) element.play().catch(() => {});
      else element.pause();
    }
  }

  /** A pause holds the frame that is on screen. */
  play(isPlaying: boolean): void {
    this.clock = { time: this.time, isPlaying, lastTick: undefined };
    this.startOrStop();
    this.redraw();
  }

  private cue({ element, seconds }: Played): void {
    if (!seconds) return;
    // Containers round their times to milliseconds.
    moveTo(element, (this.time % seconds) + 0.001);
    element.onseeked = () => this.redraw();
    element.onerror = () => {
      const where = `The browser cannot decode the file from ${this.time.toFixed(1)} s`;
      this.onError(new Error(`${where}. It is damaged there, or plays only from its start.`));
      load(element).then(() => this.seek(0), this.onError);
      this.clock.time = 0;
      this.play(false);
    };
  }

  /** Shows exactly the frame that FFmpeg makes at that time. */
  seek(seconds: number): void {
    this.clock.time = this.length ? Math.min(seconds, this.length - 0.002) : seconds;
    if (!this.lookSeconds) this.lapped = 0;
    for (const played of this.played) this.cue(played);
    this.renderer.rewind();
    this.redraw();
  }

  /** A copy of the frame that is on screen, in another framing. */
  snapshot(framing: Framing): ImageData {
    if (!this.project) throw new Error("There is nothing to save yet.");
    try {
      this.frameFor(this.project, framing);
      return imageOf(this.renderer.draw(this.lookTime, this.time));
    } finally {
      this.frameFor(this.project);
    }
  }

  /** The clip or the song has started again. */
  private comeRound(): void {
    this.lapped = this.lookSeconds ? this.lookTime - this.time + this.length : 0;
    if (!this.lookSeconds) this.renderer.rewind();
  }

  private advance(now: number): void {
    const heard = this.leader?.element;
    const { clock } = this;
    if (heard) {
      if (timeIn(heard) < clock.time - DRIFT) this.comeRound();
      clock.time = Math.max(timeIn(heard), 0);
    } else clock.time += (now - (clock.lastTick ?? now)) / 1000;
    clock.lastTick = now;
    for (const played of this.played) {
      const { element, seconds } = played;
      const stray = Math.abs(timeIn(element) - (clock.time % seconds));
      // A file whose times start late loops back into the void before them.
      const isAstray = timeIn(element) < -DRIFT || (element !== heard && Math.min(stray, seconds - stray) > DRIFT);
      if (isAstray && !element.seeking) this.cue(played);
    }
  }

  private redraw(): void {
    this.request ||= requestAnimationFrame((now) => this.tick(now).catch(this.onError));
  }

  private async tick(now: number): Promise<void> {
    const { project } = this;
    try {
      if (!project) return;
      if (this.isPlaying) this.advance(now);
      for (const [index, media] of sourcesOf(project).entries()) {
        const { element } = media;
        const reel = await this.reels.get(media);
        const frame = reel ? await reel.frame(indexAt(reel, this.time)) : element;
        const isReady = !element || element.readyState >= element.HAVE_CURRENT_DATA;
        if (frame && isReady && project === this.project) this.renderer.put(index, frame);
      }
      paint(this.canvas, this.renderer.draw(this.lookTime, this.time));
    } finally {
      this.request = 0;
    }
    this.onFrame();
    if (this.isPlaying || project !== this.project) this.redraw();
  }
}
