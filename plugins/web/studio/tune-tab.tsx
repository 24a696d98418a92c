// Every other option: those of the whole look, and a tab for each layer.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { FIRST_LOOK } from "../link";
import type { Option } from "../looks";
import { Button, Tabs } from "../ui/buttons";
import { Row, Select, Swatches } from "../ui/fields";
import { attempt } from "../ui/messages";
import { change, replaceLook } from "./actions";
import { hexOfWord } from "./colors";
import { OptionControl } from "./option";
import { commit, inputs, option, options, pictures, rom, settings, showsGame } from "./state";
import { ownPalettes, paletteOf } from "./stored";

const SCOPES = ["Layer 1", "Layer 2", "Whole look"] as const;
/** The core's groups, in the order and with the titles that they have here. */
const GROUPS = {
  wave: "Wave",
  picture: "Picture",
  colour: "Colour",
  place: "Position and scrolling",
  screen: "Screen",
  main: "Endless",
  time: "Time",
  game: "From the game",
};
/** These have their controls elsewhere. */
const ELSEWHERE = ["preset", "random", "style", "theme", "tempo", "strength", "shuffle"];

const scope = signal<(typeof SCOPES)[number]>("Layer 1");
const closedGroups = signal<readonly string[]>(["picture", "colour", "place"]);

/** The colours that a layer's cycle range counts, as the core finds them. */
function cycledColors(twin: string): readonly string[] {
  const listed = [`cycle_colors${twin}`, `palette${twin}`].map((name) => option(name).colors);
  const own = (pictures.value[twin ? 1 : 0] ?? pictures.value[0])?.palette?.map(hexOfWord);
  return listed.find((colors) => colors.length) ?? own ?? [];
}

/** The colours in a grid, over which a drag chooses those that cycle. The field below serves the keyboard. */
function RangePicker({ twin }: { twin: string }): JSX.Element {
  const from = useRef(-1);
  const name = `cycle_range${twin}`;
  const cycle = option(`cycle${twin}`);
  const ranges = [...option(name).text.matchAll(/(\d+)-(\d+)/g)].map(([, first, last]) => [
    Number(first),
    Number(last),
  ]);
  const cycles = (place: number): boolean =>
    cycle.value > 0 && (!ranges.length || ranges.some(([first = 0, last = 0]) => first <= place && place <= last));
  const placeAt = ({ clientX, clientY }: PointerEvent): number =>
    Number(document.elementFromPoint(clientX, clientY)?.getAttribute("data-place") ?? -1);
  const drag = (event: PointerEvent): void => {
    const to = placeAt(event);
    if (!event.buttons || from.current < 0 || to < 0 || to === from.current) return;
    const range = `${Math.min(from.current, to)}-${Math.max(from.current, to)}`;
    const started = cycle.value ? {} : { [cycle.name]: "rotate" };
    attempt(() => commit({ settings: { ...settings.value, ...started, [name]: range } }, name));
  };
  return (
    <div class="range" onPointerDown={(event) => Object.assign(from, { current: placeAt(event) })} onPointerMove={drag}>
      {cycledColors(twin).map((color, place) => (
        <i
          key={place}
          data-place={place}
          title={String(place)}
          class={cycles(place) ? "cycles" : ""}
          style={{ color }}
        />
      ))}
    </div>
  );
}

function PaletteEditor({ name }: { name: string }): JSX.Element {
  const { text, colors, choices, low, high } = option(name);
  const named = [
    ...choices.map(([choice]): [string, string] => [choice, choice]),
    ...ownPalettes.items.value.map(paletteOf).map((own): [string, string] => [own.list, own.name]),
  ];
  const isNamed = named.some(([value]) => value === text);
  return (
    <>
      <Select
        label="Named palette"
        value={isNamed ? text : ""}
        choices={isNamed ? named : [["", "these colours"], ...named]}
        choose={(choice) => change(name, choice)}
      />
      <Swatches
        colors={colors}
        least={low}
        most={high}
        label="palette"
        edit={(next) => change(name, next.join("|"), name)}
      />
    </>
  );
}

function Control({ name, layer }: Option): JSX.Element {
  return (
    <OptionControl name={name}>
      {/^palette2?$/.test(name) && <PaletteEditor name={name} />}
      {name.startsWith("cycle_range") && <RangePicker twin={layer === 2 ? "2" : ""} />}
    </OptionControl>
  );
}

/** A range can be dragged before anything cycles, since that starts the cycling. */
function isShown({ name, kind, group, layer, applies, isGiven }: Option): boolean {
  const twin = layer === 2 ? "2" : "";
  if (kind === "file" || ELSEWHERE.includes(name) || (group === "game" && !rom.value)) return false;
  if (name.startsWith("cycle_range") && option(`cycle${twin}`).applies && cycledColors(twin).length) return true;
  return isGiven || applies;
}

function Groups({ layer }: { layer: number }): JSX.Element {
  const shown = [...options.value.values()].filter((row) => row.layer === layer && isShown(row));
  const toggle = (group: string, isOpen: boolean): void => {
    closedGroups.value = [...closedGroups.value.filter((other) => other !== group), ...(isOpen ? [] : [group])];
  };
  return (
    <>
      {Object.entries(GROUPS).map(([group, title]) => {
        const rows = shown.filter((row) => row.group === group);
        const isOpen = !closedGroups.value.includes(group);
        return (
          rows.length > 0 && (
            <details key={group} open={isOpen} onToggle={({ currentTarget }) => toggle(group, currentTarget.open)}>
              <summary>{title}</summary>
              {isOpen && rows.map((row) => <Control key={row.name} {...row} />)}
            </details>
          )
        );
      })}
    </>
  );
}

function SecondLayer(): JSX.Element {
  const isOn = option("layers").value > 1;
  return (
    <>
      <Row label="Layers" hint="a second has its own picture, wave and colours">
        <div class="line">
          <Button pressed={!isOn} act={() => change("layers", "1")}>
            One layer
          </Button>
          <Button pressed={isOn} act={() => change("layers", "2")}>
            Two layers
          </Button>
        </div>
      </Row>
      {isOn && ["mix", "opacity"].map((name) => option(name).applies && <OptionControl key={name} name={name} />)}
      {isOn && <Groups layer={2} />}
    </>
  );
}

export function TuneTab(): JSX.Element {
  const choose = (name: (typeof SCOPES)[number]): void => {
    scope.value = name;
  };
  const wholeLook = (
    <>
      <Groups layer={0} />
      <Row label="Start again" hint="with nothing of this look; Undo brings it back">
        <Button id="reset" act={() => replaceLook(inputs.value.isSource ? FIRST_LOOK : {})}>
          Reset everything
        </Button>
      </Row>
    </>
  );
  if (showsGame.value) return wholeLook;
  return (
    <Tabs class="scopes" names={SCOPES} chosen={scope.value} choose={choose}>
      {scope.value === "Layer 1" ? <Groups layer={1} /> : scope.value === "Layer 2" ? <SecondLayer /> : wholeLook}
    </Tabs>
  );
}
