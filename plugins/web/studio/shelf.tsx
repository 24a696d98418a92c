// A row of things to choose from, which opens into a grid.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { arrowKeys, Icon } from "../ui/buttons";
import { attempt } from "../ui/messages";

export interface Item {
  key: string;
  name: string;
  help?: string;
  face: JSX.Element;
  isChosen: boolean;
  pick: () => unknown;
}

/** The style sheet has as many. */
const COLUMNS = 4;

/** While it is closed it shows some rows, which are those of the chosen item. */
export function Shelf({ title, items, rows = 1 }: { title: string; items: Item[]; rows?: number }): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const grid = useRef<HTMLFieldSetElement>(null);
  const page = useRef(0);
  const clicked = useRef("");
  const chosen = items.findIndex((item) => item.isChosen);
  const room = rows * COLUMNS;
  // With nothing chosen the row stays, so that an item that was taken off does not jump away.
  if (chosen >= 0) page.current = Math.floor(chosen / room);
  const first = Math.min(page.current * room, Math.max(items.length - room, 0));
  const shown = isOpen ? items : items.slice(first, first + room);
  const stop = items[chosen] ?? shown[0];

  const toggle = (): void => {
    setOpen(!isOpen);
    requestAnimationFrame(() => grid.current?.querySelector('[tabindex="0"]')?.scrollIntoView({ block: "nearest" }));
  };

  const click = (item: Item, clicks: number): void => {
    // The second half of a double click must neither take the item off, nor pick one that has moved into its place.
    if (clicks > 1 && (item.isChosen || item.key !== clicked.current)) return;
    clicked.current = item.key;
    attempt(item.pick);
  };

  if (!items.length) return null;
  return (
    <section class={isOpen ? "shelf open" : "shelf"} aria-label={title}>
      <header>
        <h2>{title}</h2>
        {items.length > room && (
          <button type="button" class="quiet" aria-expanded={isOpen} onClick={toggle}>
            {isOpen ? "Fewer" : `All ${items.length}`}
            <Icon name="down" />
          </button>
        )}
      </header>
      <fieldset class="tiles" ref={grid} onKeyDown={arrowKeys(COLUMNS)}>
        {shown.map((item) => (
          <button
            key={item.key}
            type="button"
            title={item.help}
            aria-pressed={item.isChosen}
            tabIndex={item === stop ? 0 : -1}
            onClick={({ detail }) => click(item, detail)}
          >
            {item.face}
            <span>{item.name}</span>
          </button>
        ))}
      </fieldset>
    </section>
  );
}
