// Icons, buttons and tabs. A button reports its own failure.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { attempt } from "./messages";

/** Outlines on a grid of 24. A segment of no length is a dot. */
const ICONS = {
  dice: "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM8 8h.1M16 8h.1M12 12h.1M8 16h.1M16 16h.1",
  play: "M7 4.5v15L19.5 12z",
  pause: "M8 5v14M16 5v14",
  undo: "M8 4 3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H10",
  redo: "m16 4 4.5 4.5L16 13M20 8.5H9.5a5.5 5.5 0 0 0 0 11H14",
  star: "m12 3 2.7 5.9 6.4.7-4.8 4.4 1.3 6.4L12 17.2l-5.6 3.2L7.7 14 2.9 9.6l6.4-.7z",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  loop: "M4 12a6 6 0 0 1 6-6h9m-3-3 3 3-3 3M20 12a6 6 0 0 1-6 6H5m3 3-3-3 3-3",
  endless: "M12 12c-2-3-3.5-4-5.5-4a4 4 0 0 0 0 8c2 0 3.5-1 5.5-4s3.5-4 5.5-4a4 4 0 0 1 0 8c-2 0-3.5-1-5.5-4",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11",
  mute: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  locked: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  unlocked: "M5.5 11h13v9h-13zM8.5 11V6.5a3.5 3.5 0 0 1 6.9-.8",
  smooth: "M3 17c7 0 5-10 9-10s2 10 9 10",
  picture: "M3.5 5h17v14h-17zM4 17l5-5 4 4 3-2.5 4 3.5M15.5 9.5h.1",
  save: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  clear: "M4 4h16v16H4zM12 4v16M4 12h16M4 8l4-4M4 12l8-8M8 12l4-4M12 16l4-4M12 20l8-8M16 20l4-4",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  close: "m7 7 10 10M17 7 7 17",
  down: "m7 10 5 5 5-5",
};

export function Icon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  act: () => unknown;
  icon?: keyof typeof ICONS;
  /** The name of a button that shows only an icon. */
  label?: string;
  title?: string;
  id?: string;
  class?: string;
  pressed?: boolean;
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Button({ act, icon, label, pressed, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      class={children ? undefined : "quiet"}
      onClick={() => attempt(act)}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** Lets the arrow keys move among the buttons of a group, which is then one stop of the Tab key. */
export function arrowKeys(columns = 1): (event: KeyboardEvent) => void {
  return (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step) return;
    const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
    buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
    event.preventDefault();
  };
}

interface TabsProps<Name extends string> {
  names: readonly Name[];
  chosen: Name;
  choose: (name: Name) => void;
  class: string;
  children: ComponentChildren;
}

export function Tabs<Name extends string>({ names, chosen, choose, children, ...rest }: TabsProps<Name>): JSX.Element {
  const id = useId();
  return (
    <>
      <div role="tablist" onKeyDown={arrowKeys()} {...rest}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === chosen}
            aria-controls={id}
            tabIndex={name === chosen ? 0 : -1}
            onClick={() => choose(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div id={id} key={chosen} role="tabpanel" aria-label={chosen}>
        {children}
      </div>
    </>
  );
}
