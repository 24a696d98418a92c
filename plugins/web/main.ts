// Starts the studio, or the picture alone.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { lookIn, lookInHash } from "./command";
import { loadCore, memoryInUse, withEffect } from "./core";
import { attempt, byId } from "./dom";
import { embed, savedInPage } from "./embed";
import { Player } from "./player";
import { FIRST_LOOK, Studio } from "./studio";

async function start(): Promise<void> {
  await loadCore();
  const player = new Player(byId("screen", HTMLCanvasElement));
  const saved = savedInPage();
  const isEmbedded = saved !== undefined || new URLSearchParams(location.search).has("embed");
  const useLook = (look: string): void =>
    player.apply(withEffect(player.effect.isSource, (effect) => effect.parse(look)));
  const useAddress = (): void => useLook(lookIn(lookInHash(location.hash)));

  // The benchmark times the core through this.
  Object.assign(window, { battlebg: { player, memoryInUse } });
  if (isEmbedded) await embed(player, saved);
  else new Studio(player);
  player.apply(FIRST_LOOK);
  player.play(isEmbedded || !matchMedia("(prefers-reduced-motion: reduce)").matches);
  addEventListener("hashchange", () => attempt(useAddress));
  if (location.hash.length > 1) useAddress();
  else if (saved) useLook(saved.look);
}

void attempt(start);
