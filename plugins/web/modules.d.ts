// Types for the imports that bring none.
// SPDX-License-Identifier: LGPL-2.1-or-later

declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "gifenc" {
  type Palette = number[][];
  export function quantize(rgba: Uint8ClampedArray, colors: number): Palette;
  export function applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  export function GIFEncoder(options?: { auto: boolean }): {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: {
        palette?: Palette;
        delay: number;
        transparent: boolean;
        transparentIndex: number;
        dispose?: number;
        first?: boolean;
        colorDepth?: number;
      },
    ): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

/** Only Chromium has it. */
declare function showSaveFilePicker(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
