// The Save dialog: a format, its choices, what the file will be, and how saving goes.
// SPDX-License-Identifier: LGPL-2.1-or-later

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { notesOnKit } from "../kit/rules";
import { SCREEN_PIXELS } from "../media/layout";
import { type Player, paint } from "../media/player";
import { textOf, withinArea } from "../media/size";
import type { Project, Settings } from "../project";
import { Button } from "../ui/buttons";
import { Select, Switch } from "../ui/fields";
import { MessageBox } from "../ui/message-box";
import { asInGif, cautionsOn } from "./cautions";
import { bytesAsText, FORMATS, type Format, jobOf, PURPOSES } from "./choices";
import { commandOf, type Shell, textFileOf } from "./command";
import { Fields } from "./fields";
import { budgetOf, isVideo, type Job, type Result, soundOf, videoBytes } from "./job";
import { lackedByPage, pageBytes } from "./page";
import { download, inWorker } from "./run";
import {
  choicesOf,
  choose,
  chooseFile,
  format,
  isOpen,
  outcome,
  running,
  savesRun,
  startSaving,
  withShot,
} from "./state";
import { asPng } from "./stills";
import { TransitionPreview } from "./transition-preview";

interface Props {
  /** It has the look on screen, as one that stays. */
  project: Project;
  /** Under Endless, the run from that look on. */
  run?: Settings;
  player: Player;
}

/** Milliseconds that the choices must rest for before a file's size is tried. */
const TRIAL_DELAY = 250;
let mounted: Props | undefined;

/** Whether the format that is chosen can hold more than one look. */
const canHoldRun = (): boolean => !["png", "kit", "transition"].includes(format.value);
/** With a song the run is what was heard and seen, so it is saved unless the user says otherwise. */
const wantsRun = ({ song }: Project): boolean => savesRun.value ?? Boolean(song);

function toSave({ project, run }: Props): Project {
  return run && wantsRun(project) && canHoldRun() ? { ...project, settings: run } : project;
}

export function openSaveDialog(chosen?: Format): void {
  if (chosen) choose(chosen);
  else if (!running.value) chooseFile();
  isOpen.value = true;
}

/** Saves in the format last chosen. Call it straight from the key's event. */
export function saveNow(): void {
  // A number that is being typed counts once its field is left.
  if (isOpen.value) document.getElementById("save-go")?.focus();
  openSaveDialog();
  if (mounted) void startSaving(toSave(mounted), mounted.player);
}

/** What will be written. A video's size is reckoned, and the others' is tried in a worker. */
function Estimate({ job, player }: { job: Job; player: Player }): JSX.Element {
  const [tried, setTried] = useState<{ job: Job; result: Result }>();
  const isSaving = Boolean(running.value);
  const result = tried?.job === job ? tried.result : undefined;
  useEffect(() => {
    if (isVideo(job.format) || isSaving || result) return undefined;
    const stop = new AbortController();
    const attempt = async (): Promise<void> =>
      setTried({ job, result: await inWorker({ job: withShot(job, player), isTrial: true }, stop.signal) });
    // Saving meets the same fault, and tells of it.
    const timer = setTimeout(() => attempt().catch(() => {}), TRIAL_DELAY);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [job, isSaving]);

  // A sheet and a kit are not the size of one frame.
  const frame = result?.frame ?? (job.format === "sheet" || job.format === "kit" ? undefined : job.framing.frame);
  const length = FORMATS[job.format].motion && `${Number(job.seconds.toFixed(2))} s`;
  const tracks = soundOf(job.project)?.tracks.length ?? 0;
  const parts = isVideo(job.format)
    ? [
        textOf(budgetOf(job).frame),
        length,
        tracks > 1 ? `with ${tracks} sound tracks` : tracks && "with sound",
        `up to about ${bytesAsText(videoBytes(job))}`,
      ]
    : [frame && textOf(frame), length, result && `about ${bytesAsText(result.bytes)}`];
  return <>{parts.filter(Boolean).join(", ")}</>;
}

function Preview({ job, player }: { job: Job; player: Player }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [cautions, setCautions] = useState<string[]>([]);
  useEffect(() => {
    const frame = withinArea(job.framing.frame, SCREEN_PIXELS);
    // A loop has other speeds, which would move the picture on screen on from another place.
    const image = player.snapshot({ ...job.framing, frame, loop: undefined });
    setCautions(cautionsOn(job, image));
    if (canvas.current) paint(canvas.current, job.format === "gif" ? asInGif(image) : image);
  }, [job]);
  const style = { imageRendering: player.canvas.style.imageRendering };
  return (
    <>
      <figure>
        <canvas
          ref={canvas}
          style={style}
          class={job.format === "mp4" ? "" : "checked"}
          role="img"
          aria-label="A frame of the file"
        />
      </figure>
      {cautions.length > 0 && (
        <p id="save-caution" role="status">
          {cautions.join(" ")}
        </p>
      )}
    </>
  );
}

/** It stays in view, with how the last action ended above its buttons. */
function Footer({ refusal, children }: { refusal?: string; children?: ComponentChildren }): JSX.Element {
  const told = refusal ? { text: refusal, isFailure: true } : outcome.value;
  return (
    <footer>
      <MessageBox />
      <p id="save-outcome" role="status" class={told?.isFailure ? "wrong" : ""}>
        {told?.text}
      </p>
      {children}
    </footer>
  );
}

function CommandField({ job }: { job: Job }): JSX.Element {
  const [shell, setShell] = useState<Shell>(navigator.userAgent.includes("Windows") ? "powershell" : "posix");
  const { text, notes } = commandOf(job, shell);
  const textFile = textFileOf(job);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = { text: "Copied.", isFailure: false };
    } catch {
      outcome.value = { text: "The browser did not allow that. Select the command, and copy it.", isFailure: true };
    }
  };
  return (
    <>
      <textarea id="save-command" aria-label="The ffmpeg command" rows={5} readOnly value={text} />
      {notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      <Footer>
        <Select
          id="save-shell"
          label="Shell"
          value={shell}
          choices={[
            ["posix", "Linux or macOS"],
            ["powershell", "PowerShell"],
          ]}
          choose={(name) => setShell(name as Shell)}
        />
        {textFile && (
          <Button id="save-text" act={() => download(asPng(textFile.draw()).blob, textFile.name)}>
            Save the text
          </Button>
        )}
        <button type="button" class="primary" onClick={copy}>
          Copy the command
        </button>
      </Footer>
    </>
  );
}

function Formats(): JSX.Element {
  return (
    <div class="save-formats">
      {Object.entries(PURPOSES).map(([purpose, names]) => (
        <fieldset key={purpose} disabled={Boolean(running.value)}>
          <legend>{purpose}</legend>
          {names.map((name) => (
            <Button key={name} id={`save-as-${name}`} pressed={name === format.value} act={() => choose(name)}>
              {FORMATS[name].label}
            </Button>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

function Contents(props: Props): JSX.Element {
  const { run, player } = props;
  const chosen = format.value;
  const project = useMemo(() => toSave(props), [props.project, run, savesRun.value, chosen]);
  const choices = choicesOf(project, player);
  const { job, page, refusal } = useMemo((): { job?: Job; page?: string; refusal?: string } => {
    try {
      if (chosen !== "page") return { job: jobOf(chosen, project, player.screen, choices) };
      const lacks = lackedByPage(project).map((part) => `, without ${part}`);
      return { page: `About ${bytesAsText(pageBytes(project))}${lacks.join("")}` };
    } catch (error) {
      return { refusal: (error as Error).message };
    }
  }, [chosen, project, JSON.stringify(choices)]);
  const Shown = chosen === "transition" ? TransitionPreview : Preview;
  const saveOrCancel = ({ detail: clicks }: MouseEvent): void => {
    // The second half of a double click must not cancel what the first began.
    if (clicks > 1) return;
    if (running.value) running.value.cancel();
    else void startSaving(project, player);
  };

  return (
    <>
      <Formats />
      <p class="note">{FORMATS[chosen].help}</p>
      <div class="save-body">
        {chosen !== "kit" && chosen !== "page" && (job ? <Shown job={job} player={player} /> : <figure />)}
        <fieldset disabled={Boolean(running.value)}>
          {run && canHoldRun() && (
            <Switch
              id="save-run"
              label="Go on to new looks, as Endless does"
              isOn={wantsRun(project)}
              turn={(isOn) => Object.assign(savesRun, { value: isOn })}
            />
          )}
          <Fields format={chosen} project={project} screen={player.screen} choices={choices} />
        </fieldset>
      </div>
      {job && chosen === "kit" && (
        <p id="save-caution" role="status">
          {notesOnKit(project, Boolean(run)).join(" ")}
        </p>
      )}
      {job && chosen === "command" ? (
        <CommandField job={job} />
      ) : (
        <Footer refusal={refusal}>
          <p id="save-estimate">{job ? <Estimate job={job} player={player} /> : page}</p>
          {running.value && <progress id="save-progress" aria-label="Saving" value={running.value.done} />}
          <button
            id="save-go"
            type="button"
            class={running.value ? "" : "primary"}
            disabled={Boolean(refusal) && !running.value}
            onClick={saveOrCancel}
          >
            {running.value ? "Cancel" : "Save"}
          </button>
        </Footer>
      )}
    </>
  );
}

/** Mount it once. The picture rests while it is open, so that a PNG is the frame that was seen. */
export function SaveDialog(props: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  mounted = props;
  useLayoutEffect(() => {
    if (!isOpen.value) return undefined;
    const wasPlaying = props.player.isPlaying;
    props.player.play(false);
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>(".primary")?.focus();
    return () => props.player.play(wasPlaying);
  }, [isOpen.value]);
  const onClose = (): void => {
    running.value?.cancel();
    isOpen.value = false;
  };
  return (
    <dialog id="save" ref={dialog} aria-label="Save" onClose={onClose}>
      <header>
        <h2>Save</h2>
        <button type="button" class="quiet" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </header>
      {isOpen.value && <Contents {...props} />}
    </dialog>
  );
}
