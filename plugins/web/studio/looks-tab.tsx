// Where looks are found: variations of the one on screen, and the shelves.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { optionTable } from "../core";
import { PARTS, type Part, parseLook, rolled } from "../looks";
import { type Settings, without } from "../project";
import { Button } from "../ui/buttons";
import { attempt } from "../ui/messages";
import {
  freshLook,
  locks,
  pickPattern,
  pickPreset,
  replaceLook,
  startOver,
  throwOfDice,
  withStyleSaid,
} from "./actions";
import { withGroundAsNow } from "./clear";
import { type Item, Shelf } from "./shelf";
import { held, heldLook, inputs, option, pictures, rom, settings, showsGame } from "./state";
import { favouriteOf, favourites, recents, storedLookIn } from "./stored";
import { Thumbnail } from "./thumbnail";

const VARIATIONS = 6;
/** These presets make a background of their own. With no picture they come first, and with one last. */
const BACKGROUNDS =
  "encounter carnival arcade daydream wormhole showdown hush reef furnace circuit cosmos bazaar".split(" ");
const NO_PICTURES: [] = [];

/** The numbers of the variations stay while sliders move, so that each goes on being itself. */
const firstNumber = signal(throwOfDice());
const presetInForce = computed(() => settings.value.preset);
const patternInForce = computed(() => settings.value.pattern);
const backgroundInForce = computed(() => option("layer1").value);
/** What a preset would keep of this look, as a text that changes only when that does. */
const lasting = computed(() => JSON.stringify(without(freshLook({}), "tempo", "size", "loop")));

function renew(): void {
  firstNumber.value = throwOfDice();
}

/** The look on screen with one part rolled again. */
function Variation({ part, number }: { part: Part; number: number }): JSX.Element {
  // A theme would hide new colours, so it goes with the old ones.
  const now = withStyleSaid(held.value.settings);
  const from = part === "colours" ? without(now, "theme") : now;
  const kept = PARTS.filter((other) => other !== part);
  const adopt = (): void => {
    replaceLook(withGroundAsNow(rolled(from, inputs.value, number, kept)));
    renew();
  };
  return (
    // The second half of a double click would take a variation that was never seen.
    <button type="button" onClick={({ detail: clicks }) => clicks > 1 || attempt(adopt)}>
      <Thumbnail
        settings={() => from}
        roll={{ number, kept }}
        pictures={pictures.value}
        version={`${part} ${number} ${heldLook.value}`}
      />
      <span>{showsGame.value ? "new blend" : `new ${part}`}</span>
    </button>
  );
}

function Variations(): JSX.Element {
  const free = PARTS.filter((part) => !locks.value.includes(part));
  return (
    <section class="shelf" aria-label="Variations">
      <header>
        <h2>Variations</h2>
        <Button class="quiet" icon="dice" act={renew}>
          More
        </Button>
      </header>
      <div class="tiles variations">
        {Array.from({ length: VARIATIONS }, (_, place) => (
          <Variation key={place} part={free[place % free.length] as Part} number={firstNumber.value + place} />
        ))}
      </div>
    </section>
  );
}

/** A stored look goes by its preset, or else its number or first option. */
function nameOf(text: string): string {
  const [, name = "", value = "plain"] = /^(\w+)=([^:]*)/.exec(text) ?? [];
  return name === "preset" || !name ? value : name === "random" ? `No. ${value}` : `${name} ${value}`;
}

function StoredLooks({
  title,
  texts,
  hasShapes,
}: {
  title: string;
  texts: readonly string[];
  hasShapes?: boolean;
}): JSX.Element {
  const present = favouriteOf(heldLook.value, hasShapes ? held.value.shape : undefined);
  const items = texts.map((text): Item => {
    const { look, frame } = storedLookIn(text);
    const get = (): Settings => parseLook(look, inputs.value.isSource);
    return {
      key: text,
      name: nameOf(look),
      help: look,
      face: <Thumbnail settings={get} pictures={pictures.value} version={rom.value ?? ""} />,
      isChosen: text === present,
      pick: () => replaceLook(get(), hasShapes ? { shape: frame?.shape } : {}),
    };
  });
  return <Shelf title={title} items={items} />;
}

const choicesOf = (name: string): [string, string][] => optionTable().get(name)?.choices.slice(1) ?? [];

function Presets(): JSX.Element {
  const rank = ([name]: [string, string]): number => {
    const place = BACKGROUNDS.indexOf(name);
    return place >= 0 ? place : inputs.value.isSource ? BACKGROUNDS.length : -1;
  };
  const items = choicesOf("preset")
    .sort((a, b) => rank(a) - rank(b))
    .map(
      ([preset, help]): Item => ({
        key: preset,
        name: preset,
        help,
        face: <Thumbnail settings={() => freshLook({ preset })} pictures={pictures.value} version={lasting.value} />,
        isChosen: presetInForce.value === preset,
        pick: () => pickPreset(preset),
      }),
    );
  return <Shelf title="Presets" items={items} rows={2} />;
}

function Patterns(): JSX.Element {
  const plain = { amp: "0", lines: "112", tile: "112", anchor: "center", palette: "azure" };
  const items = choicesOf("pattern").map(
    ([pattern, help]): Item => ({
      key: pattern,
      name: pattern,
      help,
      face: <Thumbnail settings={() => ({ ...plain, pattern })} pictures={NO_PICTURES} version="" height={112} />,
      isChosen: patternInForce.value === pattern,
      pick: () => pickPattern(pattern),
    }),
  );
  return <Shelf title="Patterns" items={items} />;
}

function Backgrounds({ file }: { file: string }): JSX.Element {
  const items = Array.from({ length: option("layer1").high }, (_, place): Item => {
    const layer1 = String(place + 1);
    return {
      key: layer1,
      name: layer1,
      face: <Thumbnail settings={() => ({ layer1 })} pictures={NO_PICTURES} version={file} height={112} />,
      isChosen: backgroundInForce.value === place + 1,
      pick: () => startOver({ layer1 }),
    };
  });
  return <Shelf title="From the game" items={items} rows={2} />;
}

export function LooksTab(): JSX.Element {
  return (
    <>
      <Variations />
      {rom.value && inputs.value.isSource && <Backgrounds file={rom.value} />}
      <Presets />
      <Patterns />
      <StoredLooks title="Favourites" texts={favourites.items.value} hasShapes />
      <StoredLooks title="Recent" texts={recents.items.value} />
      {!favourites.items.value.length && <p class="note">The star under the picture keeps a look here.</p>}
    </>
  );
}
