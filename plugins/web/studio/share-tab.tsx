// The look as text: to copy, to correct, or to paste another in its place.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { openSaveDialog } from "../save/dialog";
import { useText } from "./actions";
import { tell } from "./messages";
import { Row } from "./option";
import { link, look, refused } from "./state";
import { Button, Field } from "./widgets";

async function copy(what: string, textOf: () => string): Promise<void> {
  // While the field holds a mistake, this tells of it again and copies nothing.
  if (refused.value) useText(refused.value.text, refused.value.isAddress);
  try {
    await navigator.clipboard.writeText(textOf());
  } catch {
    throw new Error(`The browser did not let the page copy the ${what}. Select it, and copy it yourself.`);
  }
  tell(`The ${what} is copied.`);
}

export function ShareTab(): JSX.Element {
  const isWrong = !!refused.value;
  useEffect(() => {
    if (isWrong) document.getElementById("look")?.scrollIntoView({ block: "nearest" });
  }, [isWrong]);
  return (
    <>
      <Row label="The look" hint="for ffmpeg, OBS and the editors" control="look">
        <Field id="look" rows={4} text={refused.value?.text ?? look.value} isWrong={isWrong} enter={useText} />
        <div class="line">
          <Button id="copy-look" act={() => copy("look", () => look.value)}>
            Copy the look
          </Button>
          <Button id="copy-link" act={() => copy("link", () => link.value)}>
            Copy a link
          </Button>
        </div>
      </Row>
      <p class="note">Paste a look, a link or an ffmpeg command here, and press Enter. A link holds no files.</p>
      <Row label="The ffmpeg command" hint="for the same file">
        <Button act={() => openSaveDialog("command")}>Show the command</Button>
      </Row>
    </>
  );
}
