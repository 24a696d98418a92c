// The user's pictures, videos and camera.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { contextOf, make } from "./dom";

export interface Size {
  width: number;
  height: number;
}

const MAX_PICTURE_MIB = 50;
const MAX_SIDE = 16384;
/** A larger picture is shrunk to this many pixels, so that it plays smoothly. */
const WORKING_PIXELS = 1920 * 1080;

export function scaled(size: Size, factor: number): Size {
  return { width: Math.max(Math.round(size.width * factor), 1), height: Math.max(Math.round(size.height * factor), 1) };
}

function next(video: HTMLVideoElement, event: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    video.addEventListener(event, resolve, { once: true });
    video.onerror = reject;
  });
}

export class Media {
  /** The size at which the page works on it. */
  readonly size: Size;
  readonly isShrunk: boolean;
  private readonly context = contextOf(make("canvas"), true);

  private constructor(
    private readonly frames: ImageBitmap | HTMLVideoElement,
    natural: Size,
    /** The camera has none. */
    readonly file?: File,
  ) {
    const factor = Math.sqrt(WORKING_PIXELS / (natural.width * natural.height));
    this.isShrunk = factor < 1;
    this.size = scaled(natural, Math.min(factor, 1));
  }

  private static async ofVideo(source: File | MediaStream): Promise<Media> {
    const video = make("video", { muted: true, loop: true, playsInline: true });
    if (source instanceof File) video.src = URL.createObjectURL(source);
    else video.srcObject = source;
    await next(video, "loadeddata").catch(() => {});
    const media = new Media(
      video,
      { width: video.videoWidth, height: video.videoHeight },
      source instanceof File ? source : undefined,
    );
    if (video.videoWidth) return media;
    media.close();
    throw new Error(`${media.name} is no picture or video that this browser can read.`);
  }

  static async open(file: File): Promise<Media> {
    if (file.size > MAX_PICTURE_MIB << 20 && file.type.startsWith("image/"))
      throw new Error(`${file.name} is over ${MAX_PICTURE_MIB} MiB.`);
    // FFmpeg applies no colour profile either.
    const options = { colorSpaceConversion: "none" } as const;
    const bitmap =
      file.size > MAX_PICTURE_MIB << 20 ? undefined : await createImageBitmap(file, options).catch(() => undefined);
    if (!bitmap) return Media.ofVideo(file);
    if (Math.max(bitmap.width, bitmap.height) <= MAX_SIDE) return new Media(bitmap, bitmap, file);
    bitmap.close();
    throw new Error(`${file.name} is over ${MAX_SIDE} pixels on a side.`);
  }

  static async camera(): Promise<Media> {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { height: 720 } }).catch((error: Error) => {
      throw new Error(`The camera cannot be used: ${error.message}.`);
    });
    return Media.ofVideo(stream);
  }

  get name(): string {
    return this.file?.name ?? "The camera";
  }

  get video(): HTMLVideoElement | undefined {
    return this.frames instanceof HTMLVideoElement ? this.frames : undefined;
  }

  /** Brings a video file to its frame at a time. It repeats if it is shorter. */
  async seek(seconds: number): Promise<void> {
    const { video } = this;
    if (!video || !this.file) return;
    // Containers round timestamps to milliseconds.
    video.currentTime = (seconds % video.duration) + 0.001;
    await next(video, "seeked");
  }

  read(size: Size = this.size): ImageData {
    const { context } = this;
    if (context.canvas.width !== size.width || context.canvas.height !== size.height)
      Object.assign(context.canvas, size);
    context.globalCompositeOperation = "copy";
    context.imageSmoothingQuality = "high";
    // Pixel art that is enlarged by a whole number stays hard.
    context.imageSmoothingEnabled = this.isShrunk || size.height % this.size.height !== 0;
    context.drawImage(this.frames, 0, 0, size.width, size.height);
    return context.getImageData(0, 0, size.width, size.height);
  }

  close(): void {
    const { frames } = this;
    if (frames instanceof ImageBitmap) {
      frames.close();
      return;
    }
    if (frames.srcObject instanceof MediaStream) for (const track of frames.srcObject.getTracks()) track.stop();
    URL.revokeObjectURL(frames.src);
    frames.removeAttribute("src");
    frames.load();
  }
}
