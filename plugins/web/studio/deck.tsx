// The few controls that are always at hand: the dice, the pace and the colours.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { examine, type Option, opaque, PARTS, type Part, solid } from "../looks";
import { Button } from "../ui/buttons";
import { capitalised, Field, Row, Select, Swatches } from "../ui/fields";
import {
  ANY_STYLE,
  GAME_STYLE,
  locks,
  MAX_THEME_COLORS,
  roll,
  setClear,
  setLocks,
  setSmooth,
  setTheme,
  showNumber,
  style,
  toggleEndless,
} from "./actions";
import { isGroundClear, palettes } from "./clear";
import { isSlowed } from "./clock";
import { fewOf } from "./colors";
import { EachLook } from "./each-look";
import { OptionControl } from "./option";
import { held, inputs, isEndless, option, rom, showsGame } from "./state";

/** A look that has no theme of listed colours offers this many of its own to start from. */
const STARTING_COLORS = 3;

function Lock({ part }: { part: Part }): JSX.Element {
  const isLocked = locks.value.includes(part);
  const others = locks.value.filter((other) => other !== part);
  return (
    <Button
      class="quiet"
      icon={isLocked ? "locked" : "unlocked"}
      label={`Lock the ${part}`}
      title={`The dice and Endless keep the ${part}`}
      pressed={isLocked}
      disabled={others.length === PARTS.length - 1}
      act={() => setLocks(isLocked ? others : [...others, part])}
    >
      {capitalised(part)}
    </Button>
  );
}

function Dice(): JSX.Element {
  const named = option("style").choices.filter(([name]) => name !== "any" && name !== ANY_STYLE);
  const styles = [[ANY_STYLE, "Any style"] as const, ...named.map(([name]) => [name, capitalised(name)] as const)];
  if (rom.value && inputs.value.isSource) styles.push([GAME_STYLE, "The game's"]);
  const interp = option("interp");
  const isSmooth = interp.applies && interp.text === "linear";
  return (
    <div class="dice">
      <div class="line">
        <Button id="dice" class="primary" icon="dice" act={roll}>
          Roll the dice
        </Button>
        <Button icon="endless" title="A new look every few seconds" pressed={isEndless.value} act={toggleEndless}>
          Endless
        </Button>
      </div>
      <div class="line">
        <Select id="style" label="Style" value={style.value} choices={styles} choose={roll} />
        <Field
          id="option-random"
          label="Look number"
          placeholder="Number"
          text={String(option("random").value || "")}
          enter={showNumber}
        />
        <Button
          id="smooth"
          icon="smooth"
          title="Clean curves and flowing colours, in place of large pixels"
          pressed={isSmooth}
          disabled={!interp.applies}
          act={() => setSmooth(!isSmooth)}
        >
          Smooth
        </Button>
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
  // A palette that is written out to have clear colours would hide the theme.
  const theme = examine(opaque(held.value.settings, inputs.value), inputs.value).options.get("theme") as Option;
  const own = palettes.value.flat().map(solid);
  const colors = theme.applies && theme.text.startsWith("#") ? theme.colors : fewOf(own, STARTING_COLORS);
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
          {own.length > 0 && (
            <Button
              id="clear-ground"
              icon="clear"
              label="Clear ground"
              title="Clear ground: what lies behind shows through the darkest colours"
              pressed={isGroundClear.value}
              act={() => setClear(!isGroundClear.value)}
            />
          )}
        </Swatches>
      </Row>
    </div>
  );
}

export function Deck(): JSX.Element {
  return (
    <section class="deck" aria-label="Main controls">
      <Dice />
      {isEndless.value && <EachLook />}
      <div class="pace">
        <OptionControl name="tempo" hint={isSlowed.value ? "slowed: it would flash" : undefined} />
        {option("strength").applies && <OptionControl name="strength" />}
      </div>
      <Theme />
    </section>
  );
}
