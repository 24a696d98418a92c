// The picture, the message over it, and the bar that plays it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { SHAPES } from "../link";
import { isOpen as isSaveOpen } from "../save/state";
import { Button } from "../ui/buttons";
import { Select } from "../ui/fields";
import { MessageBox } from "../ui/message-box";
import { setLoop } from "./actions";
import { canvas, clock, play, player, seek } from "./clock";
import { commit, held, heldLook, option, pictures, shapeName } from "./state";
import { favouriteOf, favourites } from "./stored";

/** The seconds of a loop that is switched on, and of the time bar where nothing has a length. */
const USUAL_LENGTH = 10;
const STEP = 0.05;

const isMuted = signal(false);
const span = computed(() => clock.length.value || option("loop").value || USUAL_LENGTH);
export const isFull = signal(false);

/** The style sheet fills the window, and a browser that can gives the window the whole screen. */
export async function setFull(wanted: boolean): Promise<void> {
  isFull.value = wanted;
  if (wanted && document.fullscreenEnabled) await document.documentElement.requestFullscreen();
  else if (document.fullscreenElement) await document.exitFullscreen();
}

document.addEventListener("fullscreenchange", () => {
  isFull.value = !!document.fullscreenElement;
});

/**
 * The bar covers one span, and moves on to the next as the time does. The picture rests while it is held, and stays at
 * rest if it is let go at the end.
 */
function TimeBar(): JSX.Element {
  const resumes = useRef(false);
  const start = useRef(0);
  const [time, length] = [clock.time.value, span.value];
  if (time < start.current || time > start.current + length) start.current = Math.floor(time / length) * length;
  const drag = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    resumes.current ||= player.isPlaying;
    seek(start.current + currentTarget.valueAsNumber);
    play(false);
  };
  const release = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (resumes.current && currentTarget.valueAsNumber < length - STEP) play(true);
    resumes.current = false;
  };
  const leaveSpan = (event: KeyboardEvent): void => {
    const stepsBack = event.key === "ArrowLeft" && time - start.current < STEP;
    if (!start.current || !(stepsBack || event.key === "Home")) return;
    event.preventDefault();
    seek(stepsBack ? Math.max(start.current - STEP, 0) : 0);
  };
  return (
    <>
      <input
        id="scrub"
        type="range"
        aria-label="Time"
        max={length}
        step={STEP}
        value={time - start.current}
        onInput={drag}
        onChange={release}
        onKeyDown={leaveSpan}
      />
      <span id="time">{time.toFixed(1)} s</span>
    </>
  );
}

/** With no shape, a background or text is 16:9, and a picture or a look with a size has its own. */
function Shape(): JSX.Element {
  const [first] = pictures.value;
  const usual = (!first || first.lettering) && !option("size").isGiven ? "16:9" : "Own";
  const names = [...new Set([usual, ...SHAPES.keys()])];
  return (
    <Select
      id="shape"
      label="Shape of the screen"
      value={shapeName.value ?? usual}
      choices={names.map((name) => [name, name])}
      choose={(name) => commit({ shape: name === usual ? undefined : SHAPES.get(name) })}
    />
  );
}

function Favourite(): JSX.Element {
  const item = favouriteOf(heldLook.value, held.value.shape);
  const isKept = favourites.has(item);
  const toggle = (): void => {
    if (isKept) favourites.remove(item);
    else if (!favourites.add(item))
      throw new Error("The browser lets the page store nothing, so this favourite lasts only until the page closes.");
  };
  return <Button id="favourite" icon="star" label="Keep as a favourite" pressed={isKept} act={toggle} />;
}

export function Stage(): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const isPlaying = clock.isPlaying.value;
  const loops = option("loop").value > 0;
  const toggleSound = (): void => {
    player.isMuted = isMuted.value = !isMuted.value;
  };
  useEffect(() => frame.current?.append(canvas), []);
  const wasFull = useRef(false);
  useLayoutEffect(() => {
    // Each of the two buttons hides when it is pressed, so it hands the focus to the other.
    if (isFull.value || wasFull.current) document.getElementById(isFull.value ? "leave" : "full")?.focus();
    wasFull.current = isFull.value;
  }, [isFull.value]);
  return (
    <main class={isFull.value ? "full" : undefined}>
      <div class="stage">
        <div class="frame" ref={frame} />
        {!isSaveOpen.value && <MessageBox />}
        {isFull.value && (
          <Button id="leave" class="leave" icon="close" label="Leave full screen" act={() => setFull(false)} />
        )}
      </div>
      <div class="transport">
        <Button
          id="play"
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? "Pause" : "Play"}
          act={() => play(!isPlaying)}
        />
        <TimeBar />
        {clock.hasSound.value && (
          <Button icon={isMuted.value ? "mute" : "sound"} label="Mute" pressed={isMuted.value} act={toggleSound} />
        )}
        <Shape />
        <Button
          id="loop"
          icon="loop"
          label="Loop with no seam"
          pressed={loops}
          act={() => setLoop(loops ? "" : String(span.value))}
        />
        <Favourite />
        <Button id="full" icon="full" label="Full screen" act={() => setFull(true)} />
      </div>
    </main>
  );
}
