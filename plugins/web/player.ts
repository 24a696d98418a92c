// What is on screen: the settings, the pictures and the clock.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { Effect, type Settings, withEffect } from "./core";
import { paint, tell } from "./dom";
import type { Media, Size } from "./media";

const MAX_PIXELS = 4096 * 4096;
/** These mean something only where there is no picture. */
const SOURCE_ONLY = ["layer1", "layer2", "letterbox"];

export function without(settings: Settings, names: string[]): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !names.includes(name)));
}

export function sizeIn(settings: Settings): Size | undefined {
  const [width, height] = (settings.size ?? "").toLowerCase().split("x").map(Number);
  return width && height ? { width, height } : undefined;
}

export function refuseIfHuge(size: Size): void {
  if (size.width * size.height > MAX_PIXELS)
    throw new Error(`${size.width}x${size.height} is too large: the page draws up to 4096x4096 pixels.`);
}

export class Player {
  effect = new Effect(true);
  settings: Settings = {};
  pictures: Media[] = [];
  /** The size of a background that has neither a picture nor a `size`. */
  screen: Size = { width: 1280, height: 720 };
  time = 0;
  isPlaying = false;
  onChange = (): void => {};
  onFrame = (): void => {};
  private lastTick?: number;
  private request = 0;

  constructor(readonly canvas: HTMLCanvasElement) {}

  get size(): Size {
    return sizeIn(this.settings) ?? this.pictures[0]?.size ?? this.screen;
  }

  /** Throws if the core refuses anything, and then nothing changes. */
  apply(settings: Settings): void {
    withEffect(this.effect.isSource, (trial) => trial.apply(settings));
    refuseIfHuge(sizeIn(settings) ?? this.screen);
    this.effect.apply(settings);
    this.settings = settings;
    if (!this.isPlaying) this.effect.rewind();
    this.redraw();
    this.onChange();
  }

  /** It takes the pictures over, and closes those that it no longer needs. */
  show(pictures: Media[]): void {
    for (const old of this.pictures) if (!pictures.includes(old)) old.close();
    this.pictures = pictures;
    this.effect.close();
    this.effect = new Effect(!pictures.length);
    for (const [layer, picture] of pictures.entries()) this.effect.setPicture(layer, picture.read());
    this.apply(pictures.length ? without(this.settings, SOURCE_ONLY) : this.settings);
    this.play(this.isPlaying);
  }

  play(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    this.lastTick = undefined;
    for (const { video } of this.pictures) {
      // A play() that a pause() overtakes is rejected, which is no fault.
      if (isPlaying) video?.play().catch(() => {});
      else video?.pause();
    }
    void this.seek(this.time);
  }

  /** Shows exactly the frame that FFmpeg would make at that time. */
  async seek(seconds: number): Promise<void> {
    this.time = seconds;
    this.effect.rewind();
    this.redraw();
    await Promise.all(this.pictures.map((picture) => picture.seek(seconds)));
    this.redraw();
  }

  redraw(): void {
    this.request ||= requestAnimationFrame((now) => this.tick(now));
  }

  private tick(now: number): void {
    this.request = 0;
    if (this.isPlaying) {
      this.time += (now - (this.lastTick ?? now)) / 1000;
      this.lastTick = now;
    }
    try {
      for (const [layer, picture] of this.pictures.entries())
        if (picture.video) this.effect.setPicture(layer, picture.read());
      paint(this.canvas, this.effect.draw(this.time, this.screen.width, this.screen.height));
    } catch (error) {
      tell((error as Error).message);
      return;
    }
    this.onFrame();
    if (this.isPlaying) this.redraw();
  }
}
