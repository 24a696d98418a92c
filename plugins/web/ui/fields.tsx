// The fields that the studio and the Save dialog are made of. Each reports its own failure.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { solid } from "../looks";
import { Button } from "./buttons";
import { attempt, closeMessage, freshStarts } from "./messages";

/** A finger that has gone this many pixels sideways means to slide, and not to scroll. */
const SLIDE_PIXELS = 8;

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

interface RowProps {
  label: string;
  hint?: string;
  /** The id of the control that the label names. */
  control?: string;
  children: ComponentChildren;
}

export function Row({ label, hint, control, children }: RowProps): JSX.Element {
  return (
    <div class="row">
      <p>
        <label for={control}>{label}</label> {hint && <small>{hint}</small>}
      </p>
      {children}
    </div>
  );
}

interface FieldProps {
  text: string;
  enter: (text: string) => void;
  id?: string;
  label?: string;
  placeholder?: string;
  inputMode?: "decimal";
  /** More than one makes it a text area. */
  rows?: number;
  isWrong?: boolean;
}

/** A text that Enter or leaving the field puts in force. One that is refused stays, and Escape drops it. */
export function Field({ text, enter, label, rows, isWrong, ...rest }: FieldProps): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; isRefused?: boolean } | undefined>(undefined);
  const element = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const { value = "", selectionStart, selectionEnd } = element.current ?? {};
  const isAllSelected = element.current === document.activeElement && !selectionStart && selectionEnd === value.length;
  useLayoutEffect(() => {
    // The text may change by itself, which must disturb neither typing nor the selection that it will replace.
    setDraft((old) => (old?.isRefused ? undefined : old));
    if (isAllSelected && value && !draft) element.current?.select();
  }, [text, freshStarts.value]);

  const submit = (typed: string): void => {
    if (typed === text && !isWrong) {
      setDraft(undefined);
      if (draft) closeMessage();
    } else setDraft(attempt(() => enter(typed)) ? undefined : { text: typed, isRefused: true });
  };
  const typedIn = (event: Event): string => (event.target as HTMLInputElement).value;
  const props = {
    ...rest,
    ref: element,
    value: draft?.text ?? text,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    "aria-label": label,
    "aria-invalid": draft ? draft.isRefused : isWrong,
    "data-settled": !draft || undefined,
    onInput: (event: Event) => setDraft({ text: typedIn(event) }),
    onBlur: (event: Event) => draft && !draft.isRefused && submit(typedIn(event)),
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key === "Escape") setDraft(undefined);
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      submit(typedIn(event));
    },
  };
  return rows ? <textarea rows={rows} {...props} /> : <input type="text" {...props} />;
}

interface SliderProps {
  value: number;
  low: number;
  high: number;
  step: number;
  label: string;
  slide: (text: string) => void;
}

/** Its ends give way to a typed value that lies beyond them, and then hold still while it is dragged. */
export function Slider({ value, low, high, step, label, slide }: SliderProps): JSX.Element {
  const ends = useRef({ min: low, max: high, slid: Number.NaN });
  /** A browser moves the knob as soon as a finger lands, before it knows that the finger scrolls the page. */
  const finger = useRef<{ x: number; scrolls: boolean } | undefined>(undefined);
  if (value !== ends.current.slid)
    ends.current = { min: Math.min(low, value), max: Math.max(high, value), slid: value };

  const take = (slider: HTMLInputElement): void => {
    finger.current = undefined;
    ends.current.slid = slider.valueAsNumber;
    attempt(() => slide(slider.value));
  };
  const restore = (slider: HTMLInputElement): void => {
    slider.valueAsNumber = value;
  };
  const lift = ({ currentTarget, type }: { currentTarget: HTMLInputElement; type: string }): void => {
    if (finger.current) (finger.current.scrolls || type === "touchcancel" ? restore : take)(currentTarget);
    finger.current = undefined;
  };
  return (
    <input
      type="range"
      aria-label={`${label} slider`}
      min={ends.current.min}
      max={ends.current.max}
      step={step}
      value={value}
      onPointerDown={({ pointerType, clientX }) => {
        finger.current = pointerType === "touch" ? { x: clientX, scrolls: false } : undefined;
      }}
      onPointerMove={({ currentTarget, clientX }) =>
        finger.current && Math.abs(clientX - finger.current.x) > SLIDE_PIXELS && take(currentTarget)
      }
      onPointerCancel={({ currentTarget }) => {
        if (finger.current) finger.current.scrolls = true;
        restore(currentTarget);
      }}
      onTouchEnd={lift}
      onTouchCancel={lift}
      onInput={({ currentTarget }) => finger.current || take(currentTarget)}
    />
  );
}

interface SelectProps {
  value: string;
  choices: readonly (readonly [value: string, text: string])[];
  choose: (value: string) => void;
  id?: string;
  label?: string;
}

export function Select({ value, choices, choose, id, label }: SelectProps): JSX.Element {
  const onChange = (event: Event): void => {
    const select = event.target as HTMLSelectElement;
    if (!attempt(() => choose(select.value))) select.value = value;
  };
  return (
    <select id={id} aria-label={label} value={value} onChange={onChange}>
      {choices.map(([choice, text]) => (
        <option key={choice} value={choice}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface SwitchProps {
  id: string;
  label: string;
  isOn: boolean;
  turn: (isOn: boolean) => void;
}

export function Switch({ id, label, isOn, turn }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <input id={id} type="checkbox" checked={isOn} onChange={() => attempt(() => turn(!isOn))} />
      {label}
    </label>
  );
}

interface SwatchesProps {
  colors: readonly string[];
  least: number;
  most: number;
  label: string;
  edit: (colors: readonly string[]) => void;
  children?: ComponentChildren;
}

/** A picker for each colour. Minus takes away the last one that the user has not set, or else the last. */
export function Swatches({ colors, least, most, label, edit, children }: SwatchesProps): JSX.Element {
  const chosen = useRef(new Set<string>());
  const add = (): void => edit([...colors, ...["#ffb340", "#3a2a8c"].slice(0, Math.max(least - colors.length, 1))]);
  const remove = (): void => {
    const spare = colors.map((color) => chosen.current.has(color)).lastIndexOf(false);
    edit(colors.filter((_, i) => i !== (spare < 0 ? colors.length - 1 : spare)));
  };
  const set = (place: number, picked: string): void => {
    // A picker knows nothing of alpha, so a colour keeps the one that it has.
    const color = picked + colors[place]?.slice(picked.length);
    chosen.current.add(color);
    edit(colors.map((old, i) => (i === place ? color : old)));
  };
  return (
    <div class="swatches">
      {colors.map((color, place) => (
        <input
          key={place}
          type="color"
          aria-label={`${label} colour ${place + 1}`}
          class={color === solid(color) ? undefined : "clear"}
          value={solid(color)}
          onInput={({ currentTarget }) => attempt(() => set(place, currentTarget.value))}
        />
      ))}
      {colors.length < most && <Button icon="plus" label={`Add a colour to the ${label}`} act={add} />}
      {colors.length > least && <Button icon="minus" label={`Take a colour from the ${label}`} act={remove} />}
      {children}
    </div>
  );
}
