// Starts the studio, or the picture alone.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { loadCore, memoryInUse } from "./core";
import { firstLook, foundIn, letteringInAddress, lookInAddress } from "./link";
import { parseLook } from "./looks";
import { withLettering } from "./media/open";
import { Player } from "./media/player";
import { embed, savedInPage } from "./save/embed";
import { describe } from "./ui/messages";

/** With no studio to show it, a failure is one line of text over the picture. */
function showFailure(error?: unknown): void {
  document.getElementById("message")?.remove();
  if (error)
    document.body.append(Object.assign(document.createElement("p"), { id: "message", textContent: describe(error) }));
}

async function playAlone(player: Player): Promise<void> {
  const saved = savedInPage();
  const held = await embed(player, saved);
  const showAddress = (): void => {
    try {
      const lettering = letteringInAddress(location) ?? saved?.lettering;
      const look = lookInAddress(location) || (saved?.look ?? firstLook(lettering));
      const project = { ...held, ...withLettering(held, lettering) };
      player.show({ ...project, settings: parseLook(foundIn(look).look, !project.pictures.length) });
      showFailure();
    } catch (error) {
      showFailure(error);
    }
  };
  player.onError = showFailure;
  addEventListener("hashchange", showAddress);
  showAddress();
  player.play(true);
}

async function start(): Promise<void> {
  await loadCore();
  const isAlone = savedInPage() !== undefined || new URLSearchParams(location.search).has("embed");
  // The studio's state needs the core from its first line, so it is imported only now.
  const player = isAlone
    ? new Player(document.getElementById("screen") as HTMLCanvasElement)
    : (await import("./studio/app")).startStudio();
  // The tests and the benchmark reach the player through this.
  Object.assign(window, { battlebg: { player, memoryInUse } });
  if (isAlone) await playAlone(player);
}

start().catch(showFailure);
