// How long each look of Endless lasts, in seconds or in bars, and whether it cuts to the next.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../ui/buttons";
import { Field, Row, Select } from "../ui/fields";
import { change, setLookSeconds } from "./actions";
import { option } from "./state";

interface Beat {
  bars: number;
  bpm: number;
}

/** A bar has four beats, so it lasts this many seconds at one beat a minute. */
const BAR = 4 * 60;
const USUAL_BPM = 120;
const SHORTEST_SECONDS = 1;

/** A look holds only seconds. This has how the user gave each length, so that Undo brings back the bars too. */
const spellings = signal<ReadonlyMap<number, Beat | undefined>>(new Map());
let lastBpm = USUAL_BPM;

const secondsOf = ({ bars, bpm }: Beat): number => (bars * BAR) / bpm;
const rounded = (value: number): number => Number(value.toFixed(2));

/** An odd length, as from a link, counts in bars if some whole and common tempo gives it. */
function beatOf(seconds: number): Beat | undefined {
  if (spellings.value.has(seconds) || seconds === rounded(seconds)) return spellings.value.get(seconds);
  return [1, 2, 4, 8, 16]
    .map((bars) => ({ bars, bpm: Math.round(secondsOf({ bars, bpm: seconds })) }))
    .find((beat) => beat.bpm >= 90 && secondsOf(beat) === seconds);
}

function setLength(text: string, beat?: Beat): void {
  setLookSeconds(text);
  spellings.value = new Map(spellings.value).set(option("shuffle").value, beat);
}

function setBeat(beat: Beat): void {
  if (!(beat.bars > 0 && beat.bpm > 0 && Number.isFinite(beat.bars + beat.bpm)))
    throw new Error("The bars and the beats a minute are numbers above 0, such as 4 and 128.");
  if (secondsOf(beat) < SHORTEST_SECONDS)
    throw new Error(`A look lasts at least ${SHORTEST_SECONDS} s. At ${beat.bpm} BPM it needs more bars.`);
  setLength(String(secondsOf(beat)), beat);
  lastBpm = beat.bpm;
}

export function EachLook(): JSX.Element {
  const seconds = option("shuffle").value;
  const beat = beatOf(seconds);
  const cuts = option("shuffle_fade").value === 0;
  const enterBeat = (part: keyof Beat, text: string): void =>
    beat && setBeat({ ...beat, [part]: Number(text.replace(",", ".")) });
  const countIn = (unit: string): void =>
    unit === "bars"
      ? setBeat({ bars: Math.ceil(seconds / secondsOf({ bars: 1, bpm: lastBpm })), bpm: lastBpm })
      : setLength(String(rounded(seconds)));
  return (
    <Row label="Each look" hint={beat && `lasts ${rounded(seconds)} s`} control="each">
      <div class="line each-look">
        <Field
          id="each"
          inputMode="decimal"
          text={String(beat?.bars ?? rounded(seconds))}
          enter={(text) => (beat ? enterBeat("bars", text) : setLength(text))}
        />
        <Select
          id="each-unit"
          label="Unit of each look's length"
          value={beat ? "bars" : "seconds"}
          choices={[
            ["seconds", "seconds"],
            ["bars", "bars"],
          ]}
          choose={countIn}
        />
        {beat && (
          <>
            <Field id="each-bpm" inputMode="decimal" text={String(beat.bpm)} enter={(text) => enterBeat("bpm", text)} />
            <label for="each-bpm">BPM</label>
          </>
        )}
        <Button
          id="each-cut"
          title="Each look comes at once, and does not melt in"
          pressed={cuts}
          act={() => change("shuffle_fade", cuts ? "" : "0")}
        >
          Cut
        </Button>
      </div>
    </Row>
  );
}
