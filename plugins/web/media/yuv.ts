// The common kind of video frame as RGBA. A canvas takes longer over it, and in Chromium dulls its blues by a twentieth.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { VideoSample } from "mediabunny";
import { Block, c } from "../core";
import { type Frame, swapRedAndBlue } from "./pixels";

/** The shares of red and of blue in the brightness. */
const MATRICES: Partial<Record<VideoMatrixCoefficients, [number, number]>> = {
  bt709: [0.2126, 0.0722],
  bt470bg: [0.299, 0.114],
  smpte170m: [0.299, 0.114],
};
/** Those that are close enough to sRGB to be shown as they are. */
const PLAIN_PRIMARIES = [null, "bt709", "bt470bg", "smpte170m"];

/** Firefox gives a frame with alpha so, and its canvas would take the colours for premultiplied. */
async function fromBgra(sample: VideoSample): Promise<Frame> {
  const { width, height } = sample.visibleRect;
  const pixels = new Uint32Array(width * height);
  await sample.copyTo(pixels);
  const data = new Uint8Array(pixels.map(swapRedAndBlue).buffer);
  return { width, height, data, shape: sample.displayWidth / sample.displayHeight };
}

/** Its memory is freed when its worker ends. */
export class YuvReader {
  private readonly planes = new Block();
  private readonly rgba = new Block();
  private readonly turned = new Block();

  /** Any other kind comes back as it is. The result lasts until the next call. */
  async read(sample: VideoSample): Promise<Frame> {
    const { format, rotation, flip, colorSpace } = sample;
    if (format === "BGRA" && !rotation && !flip) return fromBgra(sample);
    const { width, height } = sample.visibleRect;
    const shares = colorSpace.matrix && MATRICES[colorSpace.matrix];
    const is420 = (format === "I420" || format === "NV12") && width % 2 === 0 && height % 2 === 0;
    if (!is420 || flip || !shares || !PLAIN_PRIMARIES.includes(colorSpace.primaries)) return sample;

    const length = 4 * width * height;
    const result = rotation ? this.turned : this.rgba;
    for (const block of [this.rgba, result]) block.resized(length);
    await sample.copyTo(this.planes.resized(1.5 * width * height));
    c.fromYuv(
      this.rgba.at,
      this.planes.at,
      width,
      height,
      Number(format === "NV12"),
      ...shares,
      Number(colorSpace.fullRange),
    );
    if (rotation) c.turn(this.turned.at, this.rgba.at, width, height, rotation);
    return {
      ...(rotation % 180 ? { width: height, height: width } : { width, height }),
      shape: sample.displayWidth / sample.displayHeight,
      // The core's memory may move before the pixels are used.
      get data() {
        return result.resized(length);
      },
    };
  }
}
