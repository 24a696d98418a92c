// The sliders that place a picture or text on top.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { LEAST_SCALE, type Place } from "../project";
import { Slider } from "../ui/fields";

const LABELS = { scale: "Size", x: "Across", y: "Down" } as const;

export function Placing({ place, move }: { place: Place; move: (key: keyof Place, to: number) => void }): JSX.Element {
  return (
    <>
      {(["scale", "x", "y"] as const).map((key) => (
        <div key={key} class="line placing">
          <small>{LABELS[key]}</small>
          <Slider
            label={LABELS[key]}
            value={place[key]}
            low={key === "scale" ? LEAST_SCALE : 0}
            high={1}
            step={0.01}
            slide={(text) => move(key, Number(text))}
          />
        </div>
      ))}
    </>
  );
}
