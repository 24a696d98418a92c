// The studio's page, put together.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { type JSX, render } from "preact";
import type { Player } from "../media/player";
import { openSaveDialog, SaveDialog } from "../save/dialog";
import { Button, Tabs } from "../ui/buttons";
import { attempt } from "../ui/messages";
import { tab } from "./actions";
import { play, player } from "./clock";
import { ColoursTab } from "./colours-tab";
import { Deck } from "./deck";
import { pick } from "./files";
import { FileInputs, FilesTab } from "./files-tab";
import { LooksTab } from "./looks-tab";
import { ShareTab } from "./share-tab";
import { Stage } from "./stage";
import { canRedo, canUndo, endOpening, held, isEndless, project, redo, undo } from "./state";
import { TextTab } from "./text-tab";
import { TuneTab } from "./tune-tab";
import { connectWindow, readAddress } from "./window";

const TABS = { Looks: LooksTab, Colours: ColoursTab, Text: TextTab, Tune: TuneTab, Files: FilesTab, Share: ShareTab };

function Bar(): JSX.Element {
  return (
    <header class="bar">
      <h1>
        battlebg <span>studio</span>
      </h1>
      <Button id="undo" icon="undo" label="Undo" title="Undo (Ctrl-Z)" disabled={!canUndo.value} act={undo} />
      <Button id="redo" icon="redo" label="Redo" title="Redo (Ctrl-Shift-Z)" disabled={!canRedo.value} act={redo} />
      <Button id="open" icon="picture" label="Use my picture or video" act={() => pick("picture")}>
        Use my picture or video
      </Button>
      <Button id="save-open" class="bright" icon="save" act={openSaveDialog}>
        Save
      </Button>
    </header>
  );
}

function Side(): JSX.Element {
  const Shown = TABS[tab.value];
  const choose = (name: keyof typeof TABS): void => {
    tab.value = name;
    // Where the tabs lie below the deck, this brings the chosen one into view.
    document.querySelector("aside")?.scrollIntoView();
  };
  return (
    <aside>
      <Tabs class="tabs" names={Object.keys(TABS) as (keyof typeof TABS)[]} chosen={tab.value} choose={choose}>
        <Shown />
      </Tabs>
    </aside>
  );
}

function Saving(): JSX.Element {
  return <SaveDialog project={held.value} run={isEndless.value ? project.value.settings : undefined} player={player} />;
}

export function startStudio(): Player {
  player.show(project.value);
  attempt(readAddress);
  endOpening();
  play(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  connectWindow();
  render(
    <>
      <Bar />
      <Stage />
      <div class="panel">
        <Deck />
        <Side />
      </div>
      <FileInputs />
      <Saving />
    </>,
    document.getElementById("studio") as HTMLElement,
  );
  return player;
}
