// The user's text, which the browser draws anew at each size.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { files } from "../core";
import type { Lettering, Size } from "../project";

/** Text is measured in a font of this many pixels. */
export const EM = 200;
export const MAX_LETTERS = 400;
const LINE_HEIGHT = 1.2 * EM;
/** At its thickest the outline reaches this far beyond the letters. */
const THICKEST = 0.15 * EM;
/** Hinting moves a glyph's edge a little from one size to another. */
const SLACK = 0.02 * EM;
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/** The page holds no font, so each is a weight and the nearest that each system has. */
export const FONTS = new Map<string, [weight: number, families: string]>([
  ["sans", [800, "system-ui, sans-serif"]],
  ["serif", [700, "Georgia, serif"]],
  ["poster", [700, "Impact, Anton, Oswald, sans-serif-condensed, 'DejaVu Sans Condensed', sans-serif"]],
  ["typewriter", [700, "'Courier New', ui-monospace, monospace"]],
  ["comic", [700, "'Comic Sans MS', 'Chalkboard SE', 'Comic Neue', casual, cursive"]],
]);

export const PLAIN_LETTERING: Lettering = {
  text: "",
  font: "sans",
  color: "#ffffff",
  outline: "#000000",
  thickness: 0.5,
  waves: false,
  scale: 0.5,
  x: 0.5,
  y: 0.5,
};

/** The family under which each of the user's fonts is loaded. A file's name never becomes CSS. */
const families = new WeakMap<Uint8Array, string>();
let nbFamilies = 0;
let ruler: OffscreenCanvasRenderingContext2D | null;

/** Makes a font's bytes ready to draw with, in the page or in a worker. It fails if they are no font. */
export async function loadFont(bytes?: Uint8Array<ArrayBuffer>): Promise<void> {
  if (!bytes || families.has(bytes)) return;
  const family = `own${++nbFamilies}`;
  const face = await new FontFace(family, bytes).load();
  const { fonts } = (globalThis.document ?? self) as unknown as { fonts: Set<FontFace> };
  fonts.add(face);
  families.set(bytes, family);
}

const ownFamily = (font: string): string | undefined => families.get(files.get(font) ?? new Uint8Array());
export const hasFont = (font: string): boolean => FONTS.has(font) || Boolean(ownFamily(font));

function setFont(pen: OffscreenCanvasRenderingContext2D, font: string): void {
  const [weight, family] = FONTS.get(font) ?? (hasFont(font) ? [400, `${ownFamily(font)}, sans-serif`] : []);
  if (family) Object.assign(pen, { font: `${weight} ${EM}px ${family}`, textAlign: "center" });
  else setFont(pen, PLAIN_LETTERING.font);
}

const linesOf = ({ text }: Lettering): string[] =>
  text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => line.trim());

/** Each line runs in the direction of its own first letter, as in the field where it was typed. */
function facing(pen: OffscreenCanvasRenderingContext2D, line: string): OffscreenCanvasRenderingContext2D {
  pen.direction = RIGHT_TO_LEFT.test(line) ? "rtl" : "ltr";
  return pen;
}

/** The box around all the ink, and how far the middle of the first baseline lies from its corner. */
export function boxOf(lettering: Lettering): Size & { x: number; y: number } {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  const pen = ruler as OffscreenCanvasRenderingContext2D;
  setFont(pen, lettering.font);
  const lines = linesOf(lettering).map((line) => facing(pen, line).measureText(line));
  const reach = (least: number, of: (line: TextMetrics, down: number) => number): number =>
    Math.ceil(
      Math.max(least, ...lines.map((line, i) => of(line, i * LINE_HEIGHT))) + lettering.thickness * THICKEST + SLACK,
    );
  // With room for tall and hanging letters from the start, the text holds still while it is typed.
  const x = reach(0, (line) => line.actualBoundingBoxLeft);
  const y = reach(0.85 * EM, (line, down) => line.actualBoundingBoxAscent - down);
  const right = reach(0, (line) => line.actualBoundingBoxRight);
  const bottom = reach(0, (line, down) => Math.max(line.actualBoundingBoxDescent, 0.25 * EM) + down);
  return { x, y, width: x + right, height: y + bottom };
}

/** Draws the text so that its box has that size, and its corner that far from the canvas's. */
export function write(pen: OffscreenCanvasRenderingContext2D, lettering: Lettering, size: Size, margin: number): void {
  const { color, outline, thickness, font } = lettering;
  const box = boxOf(lettering);
  const lines = [...linesOf(lettering).entries()];
  pen.save();
  pen.setTransform(size.width / box.width, 0, 0, size.height / box.height, margin, margin);
  setFont(pen, font);
  Object.assign(pen, {
    fillStyle: color,
    strokeStyle: outline,
    lineWidth: 2 * thickness * THICKEST,
    lineJoin: "round",
  });
  // All outlines come first, so that none covers a letter of the line above.
  if (thickness) for (const [i, line] of lines) facing(pen, line).strokeText(line, box.x, box.y + i * LINE_HEIGHT);
  for (const [i, line] of lines) facing(pen, line).fillText(line, box.x, box.y + i * LINE_HEIGHT);
  pen.restore();
}
