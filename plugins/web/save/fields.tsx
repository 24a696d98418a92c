// The Save dialog's fields for a file's size, length and limit.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { ComponentChildren, JSX } from "preact";
import { marginOf, ownSize } from "../media/layout";
import { isSame, textOf } from "../media/size";
import type { Project, Size } from "../project";
import { bytesAsText, type Choices, FORMATS, type Format, LIMITS, patternedLayers, sizesFor } from "./choices";
import { isVideo } from "./job";
import { change } from "./state";

interface Props {
  format: Format;
  project: Project;
  screen: Size;
  choices: Choices;
}

/** The choices that hold a value of that type. */
type NameOf<T> = { [K in keyof Choices]: Choices[K] extends T ? K : never }[keyof Choices];

function Row({ id, label, children }: { id: string; label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="save-row">
      <label for={id}>{label}</label>
      <div>{children}</div>
    </div>
  );
}

function NumberField(props: {
  id: string;
  label: string;
  value: number;
  onNumber: (value: number) => void;
}): JSX.Element {
  return (
    <input
      id={props.id}
      type="number"
      step="any"
      aria-label={props.label}
      value={Number.isNaN(props.value) ? "" : Number(props.value.toFixed(2))}
      onChange={({ currentTarget }) => props.onNumber(currentTarget.valueAsNumber)}
    />
  );
}

function Menu({
  name,
  label,
  items,
  project,
  choices,
}: Props & { name: NameOf<number>; label: string; items: [number, string][] }): JSX.Element {
  return (
    <Row id={`save-${name}`} label={label}>
      <select
        id={`save-${name}`}
        value={choices[name]}
        onChange={({ currentTarget }) => change(project, { [name]: Number(currentTarget.value) })}
      >
        {items.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </Row>
  );
}

function Switch({ name, text, project, choices }: Props & { name: NameOf<boolean>; text: string }): JSX.Element {
  return (
    <label class="save-switch">
      <input
        id={`save-${name}`}
        type="checkbox"
        checked={choices[name]}
        onChange={({ currentTarget }) => change(project, { [name]: currentTarget.checked })}
      />
      {text}
    </label>
  );
}

function SizeFields(props: Props): JSX.Element {
  const { format, project, screen, choices } = props;
  const { size, hasMargin } = choices;
  const sizes = sizesFor(format, project, screen, hasMargin);
  const own = ownSize(project, !hasMargin);
  const isOtherShape = own && Math.abs(Math.log((own.width * size.height) / (own.height * size.width))) > 0.02;
  const resize = (some: Partial<Size>): void => change(project, { size: { ...size, ...some } });
  return (
    <>
      <Row id="save-size" label="Size">
        <select
          id="save-size"
          value={sizes.findIndex(([, offered]) => isSame(offered, size))}
          onChange={({ currentTarget }) => resize({ ...sizes[Number(currentTarget.value)]?.[1] })}
        >
          {sizes.map(([name, offered], i) => (
            <option key={name + textOf(offered)} value={i}>
              {`${name}, ${textOf(offered)}`}
            </option>
          ))}
          <option value={-1}>Other</option>
        </select>
      </Row>
      <Row id="save-width" label="Pixels">
        <NumberField id="save-width" label="Width" value={size.width} onNumber={(width) => resize({ width })} />
        ×
        <NumberField id="save-height" label="Height" value={size.height} onNumber={(height) => resize({ height })} />
      </Row>
      {isOtherShape && <Switch {...props} name="crops" text="Fill the frame, and cut off the rest" />}
      {marginOf(project) > 0 && <Switch {...props} name="hasMargin" text="Leave a margin for the waves" />}
    </>
  );
}

function MotionFields(props: Props & { rates: number[] }): JSX.Element {
  const { format, project, choices } = props;
  const rates = [...props.rates].sort((a, b) => a - b).map((rate): [number, string] => [rate, `${rate} a second`]);
  if (project.pictures[0]?.kind === "video" && (isVideo(format) || format === "command"))
    rates.unshift([0, "The clip's own"]);
  return (
    <>
      <Row id="save-seconds" label="Length">
        <NumberField
          id="save-seconds"
          label="Length in seconds"
          value={choices.seconds}
          onNumber={(seconds) => change(project, { seconds })}
        />
        seconds
      </Row>
      <Switch {...props} name="loops" text="Loop, by adjusting the speeds" />
      <Menu {...props} name="rate" label="Frames" items={rates} />
    </>
  );
}

export function Fields(props: Props): JSX.Element {
  const { format, project } = props;
  const { motion } = FORMATS[format];
  const layers = format === "tile" ? patternedLayers(project) : [];
  const limits = [0, ...LIMITS].map((bytes): [number, string] => [bytes, bytes ? bytesAsText(bytes) : "Any size"]);
  return (
    <>
      {format !== "tile" && format !== "page" && <SizeFields {...props} />}
      {motion && <MotionFields {...props} rates={motion.rates} />}
      {(isVideo(format) || format === "gif") && <Menu {...props} name="limit" label="Fit under" items={limits} />}
      {layers.length > 1 && (
        <Menu {...props} name="layer" label="Pattern" items={layers.map((layer) => [layer, `Of layer ${layer + 1}`])} />
      )}
    </>
  );
}
