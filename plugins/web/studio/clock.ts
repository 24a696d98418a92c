// The player's clock, as signals for the controls to follow.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { batch, signal } from "@preact/signals";
import { complain } from "./messages";
import { player } from "./state";

export const clock = { time: signal(0), length: signal(0), isPlaying: signal(false), hasSound: signal(false) };

function readClock(): void {
  batch(() => {
    // In tenths of a second, the page is not laid out anew in every frame.
    clock.time.value = player.isPlaying ? Math.floor(player.time * 10) / 10 : player.time;
    clock.length.value = player.length;
    clock.isPlaying.value = player.isPlaying;
    clock.hasSound.value = player.hasSound;
  });
}

player.onFrame = readClock;
player.onError = complain;

export function play(isPlaying: boolean): void {
  player.play(isPlaying);
  readClock();
}

export function seek(seconds: number): void {
  player.seek(seconds);
  readClock();
}
