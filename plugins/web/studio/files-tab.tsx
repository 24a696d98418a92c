// The user's files: what is open, and the buttons that open more.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { ComponentChildren, JSX } from "preact";
import { ACCEPT } from "../media/open";
import { Button } from "../ui/buttons";
import { Row } from "../ui/fields";
import { attempt } from "../ui/messages";
import { pick, ROLES, type Role, useCamera, useFile } from "./files";
import { showPictures } from "./pictures";
import { Placing } from "./placing";
import { commit, project, rom } from "./state";

interface SlotProps {
  label: string;
  hint: string;
  opens: Role;
  name?: string;
  remove?: () => void;
  children?: ComponentChildren;
}

function Slot({ label, hint, opens, name, remove, children }: SlotProps): JSX.Element {
  return (
    <section aria-label={label} data-drop={opens}>
      <Row label={label} hint={hint}>
        <div class="line">
          <Button class={name ? "file" : undefined} title={name && `Replace ${name}`} act={() => pick(opens)}>
            {name ?? "Open…"}
          </Button>
          {children}
          {name && remove && <Button icon="close" label={`Remove ${name}`} act={remove} />}
        </div>
      </Row>
    </section>
  );
}

export function FilesTab(): JSX.Element {
  const { pictures, top, song } = project.value;
  const [first, second] = pictures;
  return (
    <>
      <Slot
        label="Picture or video"
        hint="the look bends it"
        opens="picture"
        name={first?.name}
        remove={() => showPictures(pictures.slice(1))}
      >
        {first?.kind !== "camera" && <Button act={useCamera}>Camera</Button>}
      </Slot>
      {first && (
        <Slot
          label="Second picture"
          hint="for layer 2"
          opens="second"
          name={second?.name}
          remove={() => showPictures([first])}
        />
      )}
      <Slot
        label="On top"
        hint="a logo or an enemy that stays still"
        opens="top"
        name={top?.picture.name}
        remove={() => commit({ top: undefined })}
      />
      {top && <Placing place={top} move={(key, to) => commit({ top: { ...top, [key]: to } }, `top ${key}`)} />}
      <Slot
        label="Song"
        hint="the strength follows its level"
        opens="song"
        name={song?.name}
        remove={() => commit({ song: undefined })}
      />
      <Slot label="Your EarthBound ROM" hint="for its backgrounds" opens="rom" name={rom.value} />
      <p class="note">You can also drop or paste a file anywhere. Files never leave your machine.</p>
    </>
  );
}

/** The browser's file dialogs, which the buttons open. */
export function FileInputs(): JSX.Element {
  const take = async (input: HTMLInputElement, role: Role): Promise<void> => {
    try {
      if (input.files?.[0]) await useFile(input.files[0], role);
    } finally {
      input.value = "";
    }
  };
  return (
    <>
      {ROLES.map((role) => (
        <input
          key={role}
          id={`file-${role}`}
          type="file"
          hidden
          accept={["rom", "colours", "font"].includes(role) ? undefined : ACCEPT}
          onChange={({ currentTarget }) => attempt(() => take(currentTarget, role))}
        />
      ))}
    </>
  );
}
