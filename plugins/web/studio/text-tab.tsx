// The user's text: its words, its font and colours, and where it lies.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { FONTS, hasFont } from "../media/lettering";
import { Button } from "../ui/buttons";
import { capitalised, Row, Select, Slider } from "../ui/fields";
import { attempt } from "../ui/messages";
import { pick } from "./files";
import { Placing } from "./placing";
import { changeText, lettering, ownFonts } from "./text";

function Color({ part, label }: { part: "color" | "outline"; label: string }): JSX.Element {
  return (
    <input
      id={`text-${part}`}
      type="color"
      aria-label={label}
      title={label}
      value={lettering.value[part]}
      onInput={({ currentTarget }) => attempt(() => changeText({ [part]: currentTarget.value }, `text ${part}`))}
    />
  );
}

function Font(): JSX.Element {
  const { font } = lettering.value;
  const choices = [
    ...[...FONTS.keys()].map((name) => [name, capitalised(name)] as const),
    ...ownFonts.value.map((name) => [name, name] as const),
    ...(hasFont(font) ? [] : [[font, `${font} (not open)`] as const]),
  ];
  return (
    <Row label="Font" hint="or drop a font file" control="text-font">
      <div class="line">
        <Select id="text-font" value={font} choices={choices} choose={(name) => changeText({ font: name })} />
        <Button act={() => pick("font")}>Open…</Button>
      </div>
    </Row>
  );
}

export function TextTab(): JSX.Element {
  const now = lettering.value;
  const type = ({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void => {
    if (!attempt(() => changeText({ text: field.value }, "text"))) field.value = now.text;
  };
  return (
    <>
      <Row label="Text" hint="Enter begins a new line" control="text">
        {/* Each letter is in force at once, so Ctrl-Z here is the studio's own Undo. */}
        <textarea
          id="text"
          rows={3}
          dir="auto"
          placeholder="Starting soon"
          value={now.text}
          onInput={type}
          data-settled
        />
        <div class="line">
          <Button id="text-still" pressed={!now.waves} act={() => now.waves && changeText({ waves: false })}>
            On top, still
          </Button>
          <Button id="text-waves" pressed={now.waves} act={() => now.waves || changeText({ waves: true })}>
            As the picture
          </Button>
        </div>
      </Row>
      <Font />
      <div class="line placing">
        <small>Colour</small>
        <Color part="color" label="Colour of the text" />
      </div>
      <div class="line placing">
        <small>Outline</small>
        <Color part="outline" label="Colour of the outline" />
        <Slider
          label="Outline"
          value={now.thickness}
          low={0}
          high={1}
          step={0.05}
          slide={(text) => changeText({ thickness: Number(text) }, "text thickness")}
        />
      </div>
      {now.waves ? (
        <p class="note">The look bends the text, with nothing behind it. The dice make a pattern of it.</p>
      ) : (
        <Placing place={now} move={(key, value) => changeText({ [key]: value }, `text ${key}`)} />
      )}
    </>
  );
}
