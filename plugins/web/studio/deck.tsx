// The few controls that are always at hand: the dice, the pace and the colours.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { colorsIn, PARTS, type Part } from "../looks";
import {
  GAME_STYLE,
  locks,
  lookNumber,
  MAX_THEME_COLORS,
  roll,
  rollStyle,
  setTheme,
  showNumber,
  toggleEndless,
} from "./actions";
import { fewOf } from "./colors";
import { OptionControl, Row } from "./option";
import { inputs, option, rom, settings, showsGame } from "./state";
import { Button, Field, Select, Swatches } from "./widgets";

/** A look that has no theme of listed colours offers this many of its own to start from. */
const STARTING_COLORS = 3;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function Lock({ part }: { part: Part }): JSX.Element {
  const isLocked = locks.value.includes(part);
  const others = locks.value.filter((other) => other !== part);
  const toggle = (): void => {
    locks.value = isLocked ? others : [...others, part];
  };
  return (
    <Button
      class="quiet"
      icon={isLocked ? "locked" : "unlocked"}
      label={`Lock the ${part}`}
      title={`The dice keep the ${part}`}
      pressed={isLocked}
      disabled={others.length === PARTS.length - 1}
      act={toggle}
    >
      {capitalised(part)}
    </Button>
  );
}

function Dice(): JSX.Element {
  const { isSource } = inputs.value;
  const style = option("style");
  const styles = style.choices.map(([name]): [string, string] => [
    name,
    name === "any" ? "Any style" : capitalised(name),
  ]);
  styles.sort(([a], [b]) => Number(b === "any") - Number(a === "any"));
  if (rom.value && isSource) styles.push([GAME_STYLE, "The game's"]);
  const rolledStyle = style.isGiven ? style.text : settings.value.rom && isSource ? GAME_STYLE : "any";
  return (
    <div class="dice">
      <div class="line">
        <Button id="dice" class="primary" icon="dice" act={roll}>
          Roll the dice
        </Button>
        <Button
          icon="endless"
          title="A new look every few seconds"
          pressed={option("shuffle").value > 0}
          act={toggleEndless}
        >
          Endless
        </Button>
      </div>
      <div class="line">
        <Select id="style" label="Style" value={rolledStyle} choices={styles} choose={rollStyle} />
        <Field
          id="option-random"
          label="Look number"
          placeholder="Number"
          text={String(lookNumber.value || "")}
          enter={showNumber}
        />
      </div>
      <div class="line locks">
        {PARTS.map((part) => (
          <Lock key={part} part={part} />
        ))}
      </div>
    </div>
  );
}

function Theme(): JSX.Element {
  const theme = option("theme");
  const palettes = ["palette", "palette2"].slice(0, option("layers").value).map((name) => option(name).text);
  const colors =
    theme.applies && theme.text.startsWith("#")
      ? colorsIn(theme.text)
      : fewOf(palettes.flatMap(colorsIn), STARTING_COLORS);
  if (showsGame.value)
    return (
      <Row label="Colours" hint="the game's backgrounds keep their own">
        {null}
      </Row>
    );
  return (
    <div data-drop="colours">
      <Row label="Colours" hint="pick, or drop a picture">
        <Swatches
          colors={colors}
          least={1}
          most={MAX_THEME_COLORS}
          label="theme"
          edit={(next) => setTheme(next.join("|"), "theme")}
        >
          {theme.isGiven && <Button icon="close" label="Take the theme off" act={() => setTheme("")} />}
        </Swatches>
      </Row>
    </div>
  );
}

export function Deck(): JSX.Element {
  return (
    <section class="deck" aria-label="Main controls">
      <Dice />
      <div class="pace">
        <OptionControl name="tempo" />
        {option("strength").applies && <OptionControl name="strength" />}
      </div>
      <Theme />
    </section>
  );
}
