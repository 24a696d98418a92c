// The Save dialog's fields for a file's size, length and limit.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { marginOf, ownSize } from "../media/layout";
import { isSame, textOf } from "../media/size";
import type { Project, Size } from "../project";
import { Field, Row, Select, Switch } from "../ui/fields";
import { bytesAsText, type Choices, FORMATS, type Format, LIMITS, sizesFor } from "./choices";
import { change } from "./state";

interface Props {
  format: Format;
  project: Project;
  screen: Size;
  choices: Choices;
}

/** The choices that hold a value of that type. */
type NameOf<T> = { [K in keyof Choices]: Choices[K] extends T ? K : never }[keyof Choices];

/** A text that is no number becomes NaN, which the job refuses with a message. */
function NumberField(props: {
  id: string;
  label: string;
  value: number;
  onNumber: (value: number) => void;
}): JSX.Element {
  const { id, label, value, onNumber } = props;
  const text = Number.isNaN(value) ? "" : String(Number(value.toFixed(2)));
  return (
    <Field {...{ id, label, text }} inputMode="decimal" enter={(typed) => onNumber(Number(typed.replace(",", ".")))} />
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
    <Row control={`save-${name}`} label={label}>
      <Select
        id={`save-${name}`}
        value={String(choices[name])}
        choices={items.map(([value, text]) => [String(value), text])}
        choose={(value) => change(project, { [name]: Number(value) })}
      />
    </Row>
  );
}

function Flag({ name, text, project, choices }: Props & { name: NameOf<boolean>; text: string }): JSX.Element {
  return (
    <Switch id={`save-${name}`} label={text} isOn={choices[name]} turn={(isOn) => change(project, { [name]: isOn })} />
  );
}

function SizeFields(props: Props): JSX.Element {
  const { format, project, screen, choices } = props;
  const { size, hasMargin } = choices;
  const sizes = sizesFor(format, project, screen, hasMargin);
  const own = ownSize(project, !hasMargin);
  const isOtherShape = own && Math.abs(Math.log((own.width * size.height) / (own.height * size.width))) > 0.02;
  const isText = project.pictures[0]?.lettering;
  const resize = (some: Partial<Size>): void => change(project, { size: { ...size, ...some } });
  return (
    <>
      <Row control="save-size" label="Size">
        <Select
          id="save-size"
          value={String(sizes.findIndex(([, offered]) => isSame(offered, size)))}
          choices={[
            ...sizes.map(([name, offered], i) => [String(i), `${name}, ${textOf(offered)}`] as const),
            ["-1", "Other"],
          ]}
          choose={(place) => resize({ ...sizes[Number(place)]?.[1] })}
        />
      </Row>
      <Row control="save-width" label="Pixels">
        <NumberField id="save-width" label="Width" value={size.width} onNumber={(width) => resize({ width })} />
        ×
        <NumberField id="save-height" label="Height" value={size.height} onNumber={(height) => resize({ height })} />
      </Row>
      {isOtherShape && !isText && <Flag {...props} name="crops" text="Fill the frame, and cut off the rest" />}
      {marginOf(project) > 0 && !isText && <Flag {...props} name="hasMargin" text="Leave a margin for the waves" />}
    </>
  );
}

function MotionFields(props: Props & { rates: number[] }): JSX.Element {
  const { format, project, choices } = props;
  const rates = [...props.rates].sort((a, b) => a - b).map((rate): [number, string] => [rate, `${rate} a second`]);
  if (project.pictures[0]?.kind === "video" && ["mp4", "webm", "command"].includes(format))
    rates.unshift([0, "The clip's own"]);
  return (
    <>
      <Row control="save-seconds" label="Length">
        <NumberField
          id="save-seconds"
          label="Length in seconds"
          value={choices.seconds}
          onNumber={(seconds) => change(project, { seconds })}
        />
        seconds
      </Row>
      {format !== "transition" && <Flag {...props} name="loops" text="Loop, by adjusting the speeds" />}
      <Menu {...props} name="rate" label="Frames" items={rates} />
    </>
  );
}

export function Fields(props: Props): JSX.Element {
  const { format } = props;
  const { motion } = FORMATS[format];
  const limits = [0, ...LIMITS].map((bytes): [number, string] => [bytes, bytes ? bytesAsText(bytes) : "Any size"]);
  return (
    <>
      {format !== "kit" && format !== "page" && <SizeFields {...props} />}
      {motion && <MotionFields {...props} rates={motion.rates} />}
      {["mp4", "webm", "gif"].includes(format) && <Menu {...props} name="limit" label="Fit under" items={limits} />}
    </>
  );
}
