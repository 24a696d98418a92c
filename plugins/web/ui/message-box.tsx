// The message, over the picture or in the dialog that covers it.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "./buttons";
import { closeMessage, message } from "./messages";

const NOTICE_MS = 6000;

export function MessageBox(): JSX.Element {
  const shown = message.value;
  useEffect(() => {
    const timer = shown && !shown.isError ? setTimeout(closeMessage, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class={`message ${shown ? (shown.isError ? "error" : "notice") : ""}`}>
      <p id="message" role="alert">
        {shown?.text}
      </p>
      {shown && <Button icon="close" label="Close the message" act={closeMessage} />}
    </div>
  );
}
