// The player, and its clock as signals for the controls to follow.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { batch, signal } from "@preact/signals";
import { Player } from "../media/player";
import { complain } from "../ui/messages";

export const canvas = document.getElementById("screen") as HTMLCanvasElement;
export const player = new Player(canvas);

export const clock = {
  time: signal(0),
  length: signal(0),
  isPlaying: signal(false),
  hasSound: signal(false),
  /** That of the random look on screen, or 0. */
  lookNumber: signal(0),
};

/** The look on screen runs slower than its tempo, so that it does not flash. */
export const isSlowed = signal(false);

export function readClock(): void {
  batch(() => {
    // In tenths of a second, the page is not laid out anew in every frame.
    clock.time.value = player.isPlaying ? Math.floor(player.time * 10) / 10 : player.time;
    clock.length.value = player.length;
    clock.isPlaying.value = player.isPlaying;
    clock.hasSound.value = player.hasSound;
    clock.lookNumber.value = player.lookNumber;
  });
}

player.onFrame = () => {
  readClock();
  isSlowed.value = player.isSlowed;
};
player.onError = complain;

export function play(isPlaying: boolean): void {
  player.play(isPlaying);
  readClock();
}

export function seek(seconds: number): void {
  player.seek(seconds);
  readClock();
}
