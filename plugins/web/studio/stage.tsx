// The picture, the message over it, and the bar that plays it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { change, heldLook } from "./actions";
import { clock, play, seek } from "./clock";
import { message } from "./messages";
import { canvas, commit, inputs, option, player, SHAPES, shapeName } from "./state";
import { favourites } from "./stored";
import { Button, Select } from "./widgets";

/** The seconds of a loop that is switched on, and of the time bar where nothing has a length. */
const USUAL_LENGTH = 10;
const NOTICE_MS = 6000;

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

function Message(): JSX.Element {
  const shown = message.value;
  const close = (): void => {
    message.value = undefined;
  };
  useEffect(() => {
    const timer = shown && !shown.isError ? setTimeout(close, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class={`message ${shown ? (shown.isError ? "error" : "notice") : ""}`}>
      <p id="message" role="alert">
        {shown?.text}
      </p>
      {shown && <Button icon="close" label="Close the message" act={close} />}
    </div>
  );
}

/** The picture rests while the bar is held, and stays at rest if it is let go at the end. */
function TimeBar(): JSX.Element {
  const resumes = useRef(false);
  const time = clock.time.value;
  const drag = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    resumes.current ||= player.isPlaying;
    seek(currentTarget.valueAsNumber);
    play(false);
  };
  const release = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (resumes.current && currentTarget.valueAsNumber < span.value - 0.05) play(true);
    resumes.current = false;
  };
  return (
    <>
      <input
        id="scrub"
        type="range"
        aria-label="Time"
        max={span.value}
        step={0.05}
        value={time > span.value ? time % span.value : time}
        onInput={drag}
        onChange={release}
      />
      <span id="time">{time.toFixed(1)} s</span>
    </>
  );
}

/** With no shape, a background is 16:9, and a picture or a look with a size has its own. */
function Shape(): JSX.Element {
  const usual = inputs.value.isSource && !option("size").isGiven ? "16:9" : "Own";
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
  const isKept = favourites.has(heldLook.value);
  const toggle = (): void => {
    if (isKept) favourites.remove(heldLook.value);
    else if (!favourites.add(heldLook.value))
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
  return (
    <main class={isFull.value ? "full" : undefined}>
      <div class="stage">
        <div class="frame" ref={frame} />
        <Message />
        {isFull.value && <Button class="leave" icon="close" label="Leave full screen" act={() => setFull(false)} />}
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
          act={() => change("loop", loops ? "" : String(span.value))}
        />
        <Favourite />
        <Button icon="full" label="Full screen" act={() => setFull(true)} />
      </div>
    </main>
  );
}
