// A control for each row of the core's option table.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { Effect, Option } from "./core";
import { byId, make } from "./dom";

/** An empty text hands the option back to the preset or its default. */
export type Change = (name: string, text: string) => void;

/** These have thumbnails, and need no second control among the main ones. */
const PICTURED = ["preset", "pattern", "palette"];
/** A slider cannot hit one of more whole numbers than this. */
const LONGEST_SLIDER = 20000;

class Row {
  readonly element: HTMLElement;
  private readonly field: HTMLInputElement | HTMLSelectElement;
  private readonly slider?: HTMLInputElement;
  private readonly unit = make("span", { className: "unit" });
  private readonly undo: HTMLButtonElement;

  constructor(option: Option, change: Change) {
    const label = option.name.endsWith("2") && option.name !== "layer2" ? `${option.label} 2` : option.label;
    const id = `option-${option.name}`;
    const choices = option.choices.map(([value, title]) => make("option", { value, title }, value));

    this.field =
      option.kind === "choice"
        ? make("select", { id }, ...choices)
        : make("input", { id, spellcheck: false, autocomplete: "off" });
    this.field.onchange = () => change(option.name, this.field.value);
    if (option.kind === "number" && option.high - option.low <= LONGEST_SLIDER) {
      const slider = make("input", {
        type: "range",
        ariaLabel: `${label} slider`,
        step: String(10 ** -option.decimals),
      });
      slider.oninput = () => change(option.name, slider.value);
      this.slider = slider;
    }
    this.undo = make(
      "button",
      { className: "unset", ariaLabel: `Reset ${label}`, title: "Reset", onclick: () => change(option.name, "") },
      "×",
    );
    this.element = make(
      "div",
      { className: "row", title: option.help },
      make("label", { htmlFor: id }, label),
      this.slider ?? "",
      this.field,
      this.unit,
      this.undo,
    );
  }

  show(option: Option, text: string): void {
    this.element.hidden = !option.applies && !option.isGiven;
    this.undo.disabled = !option.isGiven;
    this.unit.textContent = option.unit;
    this.field.value = text;
    if (this.slider) {
      this.slider.min = String(Math.min(option.low, option.value));
      this.slider.max = String(Math.max(option.high, option.value));
      this.slider.value = String(option.value);
    }
  }
}

export class Controls {
  private readonly rows = new Map<number, Row>();
  private readonly groups = new Map<string, HTMLDetailsElement>();

  constructor(options: Option[], change: Change) {
    for (const option of options) {
      if (option.kind === "file" || option.name === "preset") continue;
      const row = new Row(option, change);
      this.rows.set(option.id, row);
      const isMain = option.isMain && !PICTURED.includes(option.name);
      if (isMain) byId("main-controls", HTMLElement)[option.name === "strength" ? "prepend" : "append"](row.element);
      else this.group(option.group).append(row.element);
    }
  }

  private group(name: string): HTMLElement {
    const group = this.groups.get(name) ?? make("details", {}, make("summary", {}, name));
    this.groups.set(name, group);
    if (!group.isConnected) byId("groups", HTMLElement).append(group);
    return group;
  }

  show(effect: Effect): void {
    for (const option of effect.options()) this.rows.get(option.id)?.show(option, effect.text(option));
    for (const group of this.groups.values()) group.hidden = !group.querySelector(".row:not([hidden])");
  }
}
