// The control of one option, made from its row in the core's table.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { ComponentChildren, JSX } from "preact";
import { optionTable } from "../core";
import { labelIn } from "../refusals";
import { Button } from "../ui/buttons";
import { Field, Row, Select, Slider } from "../ui/fields";
import { change } from "./actions";
import { hintOf } from "./hints";
import { option } from "./state";

/** A slider cannot hit one of more whole numbers than this. */
const LONGEST_SLIDER = 20000;
/** These sliders cover less than the core's span, so that the usual values are easy to hit. */
const SPANS: Record<string, { low: number; high: number }> = {
  tempo: { low: 0, high: 3 },
  shuffle_fade: { low: 0, high: 3 },
  lines: { low: 0, high: 1080 },
  tile: { low: 0, high: 448 },
  tile2: { low: 0, high: 448 },
};

interface Props {
  name: string;
  /** It takes the place of the usual one. */
  hint?: string;
  /** They go above the field. */
  children?: ComponentChildren;
}

/** It shows the value in force. */
export function OptionControl({ name, hint, children }: Props): JSX.Element {
  const row = option(name);
  const { kind, text, value, unit } = row;
  const { low, high } = SPANS[name] ?? row;
  const id = `option-${name}`;
  const label = labelIn(optionTable(), name);
  const slides = kind === "number" && high - low <= LONGEST_SLIDER;
  const slide = (typed: string): void => change(name, typed, name);
  return (
    <Row label={row.label} hint={hint ?? (unit ? `${hintOf(row)} (${unit})` : hintOf(row))} control={id}>
      {children}
      <div class="line">
        {slides && <Slider key={unit} {...{ value, low, high, label, slide }} step={10 ** -row.decimals} />}
        {kind === "choice" ? (
          <Select
            id={id}
            value={text}
            choices={row.choices.map(([choice, help]) => [choice, `${choice} – ${help}`])}
            choose={(choice) => change(name, choice)}
          />
        ) : (
          <Field id={id} text={text} enter={(typed) => change(name, typed)} />
        )}
        <Button
          class="quiet reset"
          icon="close"
          label={`Reset ${label}`}
          disabled={!row.isGiven}
          act={() => change(name, "")}
        />
      </div>
    </Row>
  );
}
