// What reaches the whole window: the address, keys, drops and pastes.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { effect } from "@preact/signals";
import { FIRST_LOOK, lookInAddress } from "../link";
import { saveNow } from "../save/dialog";
import { heldLook, replaceLook, useText } from "./actions";
import { play } from "./clock";
import { type Role, roleOf, useFile } from "./files";
import { attempt, message } from "./messages";
import { isFull, setFull } from "./stage";
import { commit, endGesture, link, player, redo, refused, SHAPES, undo } from "./state";
import { recents } from "./stored";

/** Browsers limit how often the address may change. */
const ADDRESS_DELAY_MS = 250;

/** Whether the focus last moved by a pointer, and not by the keyboard. */
let isPointing = true;

function isTextField(target: unknown): target is HTMLElement {
  return (
    target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && /text|number/.test(target.type))
  );
}

const isDialogOpen = (): boolean => !!document.querySelector("dialog[open]");

export function readAddress(): void {
  let text = location.hash.slice(1);
  try {
    text = lookInAddress(location);
  } catch (error) {
    refused.value = { text, isAddress: true };
    throw error;
  }
  if (text) useText(text, true);
  else replaceLook(FIRST_LOOK);
  commit({ shape: SHAPES.get(new URLSearchParams(location.search).get("shape") ?? "") });
}

/** An address that was refused stays as it is, to be corrected. */
function writeAddress(): () => void {
  const address = link.value;
  const write = (): void => history.replaceState(null, "", address);
  const timer = refused.value?.isAddress ? undefined : setTimeout(write, ADDRESS_DELAY_MS);
  return () => clearTimeout(timer);
}

function commandOf({ key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent): (() => unknown) | undefined {
  const chord = (ctrlKey || metaKey) && !altKey ? key.toLowerCase() : "";
  if (chord === "s") return saveNow;
  if (isDialogOpen()) return undefined;
  // A field in which something is being typed has an Undo of its own.
  const isTyping = isTextField(target) && !target.dataset.settled;
  if ((chord === "z" || chord === "y") && !isTyping) return shiftKey || chord === "y" ? redo : undo;
  if (key === "Escape") return isFull.value ? () => setFull(false) : () => Object.assign(message, { value: undefined });
  // Space still presses a button that was reached by the keyboard.
  const takesSpace =
    isTextField(target) || (!isPointing && (target as Element).matches("button, summary, select, [type=color]"));
  return key === " " && !takesSpace ? () => play(!player.isPlaying) : undefined;
}

function onKey(event: KeyboardEvent): void {
  if (!event.repeat) endGesture();
  if (event.key === "Tab") isPointing = false;
  const command = commandOf(event);
  if (!command) return;
  event.preventDefault();
  attempt(command);
}

function receive(event: Event, data: DataTransfer | null): void {
  const target = event.target instanceof Element ? event.target : document.body;
  const dropped = [...(data?.files ?? [])];
  if (!dropped.length && (isTextField(target) || isDialogOpen())) return;
  event.preventDefault();
  const zone = event.type === "drop" ? (target.closest<HTMLElement>("[data-drop]")?.dataset.drop as Role) : undefined;
  const text = data?.getData("text").trim();
  if (!dropped.length && text) attempt(() => useText(text));
  attempt(async () => {
    for (const file of dropped) await useFile(file, roleOf(file) === "picture" ? (zone ?? "picture") : roleOf(file));
  });
}

export function connectWindow(): void {
  effect(writeAddress);
  addEventListener("hashchange", () => attempt(readAddress));
  addEventListener("pagehide", () => recents.add(heldLook.value));
  addEventListener("keydown", onKey);
  addEventListener("pointerdown", () => {
    isPointing = true;
    endGesture();
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}
