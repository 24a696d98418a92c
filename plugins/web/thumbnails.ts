// Presets, patterns and palettes to choose from, drawn by the core.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { type Option, type Settings, withEffect } from "./core";
import { byId, make, paint } from "./dom";
import { type Media, scaled } from "./media";

const SIDE = 112;

/** What a thumbnail sets beside its own choice. */
const SHELVES: Record<string, Settings> = {
  preset: { start: "1" },
  pattern: { amp: "0", lines: String(SIDE), palette: "azure" },
  palette: { amp: "0", lines: String(SIDE), tile: String(SIDE) },
};

export class Thumbnails {
  private readonly all: { option: string; choice: string; button: HTMLButtonElement; canvas: HTMLCanvasElement }[] = [];

  constructor(options: Option[], choose: (option: string, choice: string) => void) {
    for (const { name, choices } of options.filter((o) => o.name in SHELVES)) {
      const shelf = byId(`shelf-${name}`, HTMLElement);
      const buttons = choices.slice(1).map(([choice, title]) => {
        const canvas = make("canvas", { width: SIDE, height: SIDE, ariaHidden: "true" });
        const button = make("button", { title, onclick: () => choose(name, choice) }, canvas, choice);
        this.all.push({ option: name, choice, button, canvas });
        return button;
      });
      // The presets that make a background of their own come first.
      const first = Math.max(choices.findIndex(([choice]) => choice === "encounter") - 1, 0);
      shelf.append(...buttons.slice(first), ...buttons.slice(0, first));
      shelf.onkeydown = (event) => {
        const from = event.target as HTMLElement;
        const to = { ArrowRight: from.nextElementSibling, ArrowLeft: from.previousElementSibling }[event.key];
        if (to instanceof HTMLElement) to.focus();
      };
      // One stop of the Tab key serves a whole shelf.
      const makeStop = (stop: unknown): void => {
        for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
      };
      shelf.addEventListener("focusin", (event) => makeStop(event.target));
      makeStop(shelf.firstElementChild);
    }
  }

  draw(picture?: Media): void {
    withEffect(!picture, (effect) => {
      effect.setPicture(
        0,
        picture?.read(scaled(picture.size, SIDE / Math.max(picture.size.height, picture.size.width / 2))),
      );
      for (const { option, choice, canvas } of this.all) {
        effect.apply({ ...SHELVES[option], [option]: choice });
        paint(canvas, effect.draw(0, SIDE, SIDE));
      }
    });
  }

  show(settings: Settings): void {
    for (const { option, choice, button } of this.all) button.ariaPressed = String(settings[option] === choice);
  }
}
