// The look's clear colours, and palettes that recolour it: the built-in ones, and those from the user's files.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { builtInColors } from "../looks";
import { Button } from "../ui/buttons";
import { Field, Row } from "../ui/fields";
import { MAX_THEME_COLORS, setClear, setTheme } from "./actions";
import { isGroundClear, lookColors } from "./clear";
import { fewOf } from "./colors";
import { pick, themeFrom, themeFromPicture } from "./files";
import { type Item, Shelf } from "./shelf";
import { option, pictures, showsGame } from "./state";
import { ownPalettes, paletteOf } from "./stored";

function Bands({ colors }: { colors: readonly string[] }): JSX.Element {
  const stops = colors.map((color, i) => `${color} 0 ${(100 * (i + 1)) / colors.length}%`);
  return <div class="bands" style={{ background: `linear-gradient(to right, ${stops.join()})` }} />;
}

function Clearing(): JSX.Element | null {
  if (!lookColors.value.size) return null;
  return (
    <Row label="Make clear" hint="for a look over a camera or a game">
      <div class="swatches clearing">
        <Button icon="clear" pressed={isGroundClear.value} act={() => setClear(!isGroundClear.value)}>
          The ground
        </Button>
        {[...lookColors.value].map(([color, isClear]) => (
          <Button
            key={color}
            class="swatch"
            label={`Make ${color} clear`}
            pressed={isClear}
            act={() => setClear(!isClear, color)}
          >
            <i style={{ color }} />
          </Button>
        ))}
      </div>
    </Row>
  );
}

export function ColoursTab(): JSX.Element {
  const theme = option("theme");
  const [picture] = pictures.value;
  const own = ownPalettes.items.value.map((key): Item => {
    const { name, colors } = paletteOf(key);
    const isChosen = theme.text === fewOf(colors, MAX_THEME_COLORS).join("|");
    const choose = (): void => (isChosen ? setTheme("") : themeFrom(name, colors));
    return { key, name, help: name, face: <Bands colors={colors} />, isChosen, pick: choose };
  });
  const builtIn = theme.choices.slice(1).map(([name, help], place): Item => {
    const isChosen = theme.text === name;
    const choose = (): void => setTheme(isChosen ? "" : name);
    return { key: name, name, help, face: <Bands colors={builtInColors(place + 1)} />, isChosen, pick: choose };
  });
  const chosenOwn = own.find((item) => item.isChosen);
  return (
    <div data-drop="colours">
      {showsGame.value && (
        <p class="note">The game's backgrounds keep their own colours. A theme waits for the next look.</p>
      )}
      <Clearing />
      <Shelf title="Palettes" items={builtIn} rows={8} />
      <Shelf title="Your palettes" items={own} />
      <Row label="Take colours from" hint="a picture or a palette file">
        <div class="line">
          <Button act={() => pick("colours")}>A file</Button>
          {picture && <Button act={() => themeFromPicture(picture)}>My picture</Button>}
          {chosenOwn && <Button act={() => ownPalettes.remove(chosenOwn.key)}>Forget this one</Button>}
        </div>
      </Row>
      <Row label="Theme" hint="1 to 8 colours, such as navy|#ff5a36" control="option-theme">
        <div class="line">
          <Field id="option-theme" text={theme.value ? theme.text : ""} enter={(text) => setTheme(text.trim())} />
        </div>
      </Row>
    </div>
  );
}
