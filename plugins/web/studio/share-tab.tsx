// The look as text: to copy, to correct, or to paste another in its place.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { tailOf } from "../link";
import { letteringOf } from "../project";
import { openSaveDialog } from "../save/dialog";
import { Button } from "../ui/buttons";
import { Field, Row } from "../ui/fields";
import { tell } from "../ui/messages";
import { dropRefused, useText } from "./actions";
import { look, project, refused } from "./state";

/** A friend has no use for a path on this disk. */
const isOnDisk = location.protocol === "file:";

function link(): string {
  const page = isOnDisk ? "battlebg.html" : location.href.replace(/[?#].*/s, "");
  return page + tailOf(look.value, project.value.shape, letteringOf(project.value));
}

async function copy(what: string, textOf: () => string, more = ""): Promise<void> {
  // Whoever has just typed a mistake wants that look copied, so this tells of it again and copies nothing.
  if (refused.value?.from === "field") useText(refused.value);
  dropRefused();
  try {
    await navigator.clipboard.writeText(textOf());
  } catch {
    throw new Error(`The browser did not let the page copy the ${what}. Select it, and copy it yourself.`);
  }
  tell(`The ${what} is copied.${more}`);
}

/** An empty field is on its way to another text, and no look. */
function enter(text: string): void {
  if (text.trim()) useText({ ...refused.value, text, from: "field" });
  else dropRefused();
}

export function ShareTab(): JSX.Element {
  const isWrong = !!refused.value;
  useEffect(() => {
    if (isWrong) document.getElementById("look")?.scrollIntoView({ block: "nearest" });
  }, [isWrong]);
  return (
    <>
      <Row label="The look" hint="for ffmpeg, OBS and the editors" control="look">
        <Field id="look" rows={4} text={refused.value?.text ?? look.value} isWrong={isWrong} enter={enter} />
        <div class="line">
          <Button id="copy-look" act={() => copy("look", () => look.value)}>
            Copy the look
          </Button>
          <Button
            id="copy-link"
            act={() => copy("link", link, isOnDisk ? " A friend pastes it into their own battlebg.html." : "")}
          >
            Copy a link
          </Button>
        </div>
      </Row>
      <p class="note">
        Paste a look, a link or an ffmpeg command here, and press Enter. A link holds your text, but no files.
      </p>
      <Row label="The ffmpeg command" hint="for the same file">
        <Button act={() => openSaveDialog("command")}>Show the command</Button>
      </Row>
    </>
  );
}
