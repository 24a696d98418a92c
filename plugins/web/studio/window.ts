// What reaches the whole window: the address, keys, drops and pastes.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { effect } from "@preact/signals";
import { firstLook, letteringInAddress, lookInAddress, shapeInAddress, tailOf } from "../link";
import { type Lettering, letteringOf } from "../project";
import { saveNow } from "../save/dialog";
import { mindFocus } from "../ui/focus";
import { attempt } from "../ui/messages";
import { dropRefused, tab, useText } from "./actions";
import { play, player } from "./clock";
import { type Role, roleOf, useFile } from "./files";
import { isFull, setFull } from "./stage";
import { endGesture, heldLook, lastGesture, look, project, redo, refused, undo } from "./state";
import { recents } from "./stored";

/** Browsers limit how often the address may change, so it waits this long for a drag or a held key to end. */
const ADDRESS_DELAY_MS = 250;

/** Whether the focus last moved by a pointer, and not by the keyboard. */
let isPointing = true;
let isKeyHeld = false;

function isTextField(target: unknown): target is HTMLElement {
  return (
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && /text|number/.test(target.type))
  );
}

const isDialogOpen = (): boolean => !!document.querySelector("dialog[open]");

export function readAddress(): void {
  const frame = { shape: shapeInAddress(location) };
  let text = location.hash.slice(1);
  let lettering: Lettering | undefined;
  try {
    text = lookInAddress(location);
    lettering = letteringInAddress(location);
  } catch (error) {
    refused.value = { text, from: "address", frame };
    tab.value = "Share";
    throw error;
  }
  useText({ text: text || firstLook(lettering), from: "address", frame, lettering });
}

/** An address that was refused stays as it is, to be corrected. */
function writeAddress(): (() => void) | undefined {
  const address =
    location.href.replace(/[?#].*/s, "") + tailOf(look.value, project.value.shape, letteringOf(project.value));
  if (refused.value?.from === "address") return undefined;
  let timer: number | undefined;
  const write = (): void => {
    try {
      history.replaceState(null, "", address);
    } catch {
      // Safari refuses for a while after many changes.
      timer = setTimeout(write, ADDRESS_DELAY_MS);
    }
  };
  if (lastGesture || isKeyHeld) timer = setTimeout(write, ADDRESS_DELAY_MS);
  else write();
  return () => clearTimeout(timer);
}

function commandOf({ key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent): (() => unknown) | undefined {
  const chord = (ctrlKey || metaKey) && !altKey ? key.toLowerCase() : "";
  if (chord === "s") return saveNow;
  if (isDialogOpen()) return undefined;
  // A field in which something is being typed has an Undo of its own.
  const isTyping = isTextField(target) && !target.dataset.settled;
  if ((chord === "z" || chord === "y") && !isTyping) return shiftKey || chord === "y" ? redo : undo;
  if (key === "Escape") return isFull.value ? () => setFull(false) : dropRefused;
  // Space still presses a button that was reached by the keyboard.
  const takesSpace =
    isTextField(target) || (!isPointing && (target as Element).matches("button, summary, select, [type=color]"));
  return key === " " && !takesSpace ? () => play(!player.isPlaying) : undefined;
}

function onKey(event: KeyboardEvent): void {
  isKeyHeld = event.repeat;
  // What is typed in one go is one step of Undo.
  if (!isKeyHeld && !isTextField(event.target)) endGesture();
  if (event.key === "Tab") isPointing = false;
  const command = commandOf(event);
  if (!command) return;
  event.preventDefault();
  mindFocus();
  attempt(command);
}

function receive(event: Event, data: DataTransfer | null): void {
  const target = event.target instanceof Element ? event.target : document.body;
  const dropped = [...(data?.files ?? [])];
  if (!dropped.length && (isTextField(target) || isDialogOpen())) return;
  event.preventDefault();
  const zone = event.type === "drop" ? (target.closest<HTMLElement>("[data-drop]")?.dataset.drop as Role) : undefined;
  const text = data?.getData("text").trim();
  if (!dropped.length && text) attempt(() => useText({ text, from: "paste" }));
  attempt(async () => {
    for (const file of dropped) await useFile(file, roleOf(file) === "picture" ? (zone ?? "picture") : roleOf(file));
  });
}

export function connectWindow(): void {
  effect(writeAddress);
  // Unlike hashchange, this comes also when the two addresses differ before the #.
  addEventListener("popstate", () => attempt(readAddress));
  addEventListener("pagehide", () => recents.add(heldLook.value));
  addEventListener("keydown", onKey);
  addEventListener("pointerdown", () => {
    isPointing = true;
    isKeyHeld = false;
    endGesture();
  });
  addEventListener("click", mindFocus, { capture: true });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}
