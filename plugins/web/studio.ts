// The studio's buttons and fields, and what they do to the player.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { commandOf, hashOf, lookIn, lookOf, type Shell } from "./command";
import { Controls } from "./controls";
import { files, readPalette, type Settings, withEffect } from "./core";
import { attempt, byId, onClick, tell } from "./dom";
import { pageOf } from "./embed";
import { Media } from "./media";
import { type Player, without } from "./player";
import { download, type Format, render } from "./save";
import { Thumbnails } from "./thumbnails";

const DICE_SIDES = 99999;
const MAX_FILE_MIB = 16;
const UNDO_STEPS = 200;
/** Changes to one option that follow within these milliseconds undo as one. */
const GESTURE = 700;

export const FIRST_LOOK: Settings = { preset: "encounter" };

export class Studio {
  private readonly controls: Controls;
  private readonly thumbnails: Thumbnails;
  private readonly history: Settings[] = [];
  private lastChange = { name: "", at: 0 };
  private addressTimer = 0;
  private readonly length = byId("length", HTMLInputElement);
  private readonly shell = byId("shell", HTMLSelectElement);

  constructor(private readonly player: Player) {
    const options = player.effect.options();
    this.controls = new Controls(options, (name, text) => attempt(() => this.change(name, text)));
    this.thumbnails = new Thumbnails(options, (name, choice) => attempt(() => this.choose(name, choice)));
    player.onChange = () => this.refresh();
    this.connectLooks();
    this.connectTransport();
    this.connectFiles();
    this.connectSaving();
    // The first picture must not wait for the thumbnails.
    requestAnimationFrame(() => setTimeout(() => this.thumbnails.draw(player.pictures[0])));
  }

  private apply(settings: Settings, name = ""): void {
    const before = this.player.settings;
    this.player.apply(settings);
    if (!name || name !== this.lastChange.name || Date.now() > this.lastChange.at + GESTURE) this.history.push(before);
    this.history.splice(0, this.history.length - UNDO_STEPS);
    this.lastChange = { name, at: Date.now() };
    byId("undo", HTMLButtonElement).disabled = false;
  }

  private change(name: string, text: string): void {
    try {
      this.apply(text.trim() ? { ...this.player.settings, [name]: text } : without(this.player.settings, [name]), name);
    } finally {
      this.controls.show(this.player.effect);
    }
  }

  /** A whole new look keeps only the size, the ROM and a second picture's layer. */
  private startOver(settings: Settings): void {
    const kept = Object.entries(this.player.settings).filter(([name]) => name === "size" || name === "rom");
    this.apply({ ...Object.fromEntries(kept), ...(this.player.pictures.length > 1 && { layers: "2" }), ...settings });
    void this.player.seek(0);
  }

  private choose(name: string, choice: string): void {
    const { settings, effect } = this.player;
    const isChosen = settings[name] === choice;
    if (name === "preset") this.startOver(isChosen ? {} : { preset: choice });
    else if (effect.options().find((o) => o.name === name)?.applies) this.change(name, isChosen ? "" : choice);
    else this.startOver({ [name]: choice });
  }

  private paste(text: string): void {
    this.apply(withEffect(this.player.effect.isSource, (effect) => effect.parse(lookIn(text))));
  }

  private refresh(): void {
    const { player } = this;
    const look = lookOf(player);
    this.controls.show(player.effect);
    this.thumbnails.show(player.settings);
    byId("look", HTMLTextAreaElement).value = look;
    byId("command", HTMLTextAreaElement).value = commandOf(player, look, this.seconds(), this.shell.value as Shell);
    byId("picture-name", HTMLElement).textContent = player.pictures.map((p) => p.name).join(" and ");
    byId("pictures", HTMLElement).hidden = !player.pictures.length;
    byId("pick-second", HTMLButtonElement).disabled = !player.pictures.length;
    // Browsers limit how often the address may change.
    clearTimeout(this.addressTimer);
    this.addressTimer = window.setTimeout(() => history.replaceState(null, "", hashOf(look)), 250);
  }

  private seconds(): number {
    return this.length.checkValidity() ? this.length.valueAsNumber : Number(this.length.defaultValue);
  }

  private connectLooks(): void {
    onClick("dice", () => this.startOver({ random: String(1 + Math.floor(Math.random() * DICE_SIDES)) }));
    onClick("reset", () => this.apply(this.player.pictures.length ? {} : FIRST_LOOK));
    onClick("undo", () => {
      this.lastChange.name = "";
      byId("undo", HTMLButtonElement).disabled = this.history.length < 2;
      this.player.apply(this.history.pop() ?? this.player.settings);
    });
    for (const id of ["look", "command"]) {
      const field = byId(id, HTMLTextAreaElement);
      field.onchange = () => attempt(() => this.paste(field.value));
      field.onkeydown = (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        void attempt(() => this.paste(field.value));
      };
      onClick(`copy-${id}`, async () => {
        await navigator.clipboard.writeText(field.value);
        tell("Copied.");
      });
    }
    this.shell.value = navigator.userAgent.includes("Windows") ? "powershell" : "posix";
    this.shell.onchange = this.length.onchange = () => this.refresh();
  }

  private connectTransport(): void {
    const { player } = this;
    const scrub = byId("scrub", HTMLInputElement);
    const play = byId("play", HTMLButtonElement);
    player.onFrame = () => {
      const label = player.isPlaying ? "Pause" : "Play";
      if (play.textContent !== label) play.textContent = label;
      scrub.max = String(this.seconds() * Math.max(Math.ceil(player.time / this.seconds()), 1));
      scrub.value = String(player.time);
      byId("time", HTMLElement).textContent = `${player.time.toFixed(1)} s`;
    };
    scrub.oninput = () => attempt(() => player.seek(scrub.valueAsNumber));
    onClick("play", () => player.play(!player.isPlaying));
    onClick("fullscreen", () => player.canvas.requestFullscreen());
    document.onkeydown = (event) => {
      if (isTyping(event)) return;
      if (event.key === "z" && (event.ctrlKey || event.metaKey)) byId("undo", HTMLButtonElement).click();
      if (event.key === " " && event.target === document.body) play.click();
    };
  }

  private showPictures(pictures: Media[]): void {
    const { player } = this;
    const hadNone = !player.pictures.length;
    player.show(pictures);
    this.thumbnails.draw(pictures[0]);
    // A look that is all patterns would hide the new picture.
    const isHidden = player.effect.options().some((o) => o.name === "pattern" && o.value > 0);
    if (hadNone && pictures.length && isHidden) this.startOver({ preset: "ripple" });
    if (pictures.length > 1) this.apply({ ...player.settings, layers: "2", pattern2: "none" });
  }

  private async useGameOrPalette(file: File, isRom: boolean): Promise<void> {
    if (file.size > MAX_FILE_MIB << 20) throw new Error(`${file.name} is over ${MAX_FILE_MIB} MiB.`);
    const { player } = this;
    const before = new Map(files);
    files.set(file.name, new Uint8Array(await file.arrayBuffer()));
    try {
      if (!isRom) {
        this.change("palette", readPalette(file.name));
        return;
      }
      this.change("rom", file.name);
      before.clear();
      before.set(file.name, files.get(file.name) ?? new Uint8Array());
      // The player may hold an older file of the same name.
      player.show(player.pictures);
      if (player.pictures.length) this.change("motion", "1");
      else byId("dice", HTMLButtonElement).click();
    } catch (error) {
      throw new Error(isRom ? (error as Error).message : `Cannot use ${file.name}: ${(error as Error).message}`);
    } finally {
      files.clear();
      for (const [name, bytes] of before) files.set(name, bytes);
    }
  }

  private async use(file: File, role: string): Promise<void> {
    const [first, second] = this.player.pictures;
    if (role === "rom" || role === "palette") await this.useGameOrPalette(file, role === "rom");
    else if (role === "second" && first) this.showPictures([first, await Media.open(file)]);
    else this.showPictures([await Media.open(file), ...(second ? [second] : [])]);
  }

  private connectFiles(): void {
    const roleOf = ({ name }: File): string =>
      /\.(sfc|smc|dat)$/i.test(name) ? "rom" : /\.(gpl|pal|hex|txt)$/i.test(name) ? "palette" : "picture";
    const receive = (event: Event, data: DataTransfer | null): void => {
      const file = data?.files[0];
      if (!data || (!file && isTyping(event))) return;
      event.preventDefault();
      void attempt(() => (file ? this.use(file, roleOf(file)) : this.paste(data.getData("text"))));
    };
    for (const role of ["picture", "second", "palette", "rom"]) {
      const input = byId(`file-${role}`, HTMLInputElement);
      onClick(`pick-${role}`, () => input.click());
      input.onchange = async () => {
        const file = input.files?.[0];
        if (file) await attempt(() => this.use(file, role));
        input.value = "";
      };
    }
    onClick("camera", async () => this.showPictures([await Media.camera()]));
    onClick("remove-pictures", () => this.showPictures([]));
    document.ondragover = (event) => event.preventDefault();
    document.ondrop = (event) => receive(event, event.dataTransfer);
    document.onpaste = (event) => receive(event, event.clipboardData);
  }

  private async save(format: Format): Promise<void> {
    const { player } = this;
    const dialog = byId("saving", HTMLDialogElement);
    const progress = byId("progress", HTMLProgressElement);
    const cancel = new AbortController();
    const wasPlaying = player.isPlaying;
    if (!this.length.reportValidity()) return;
    if (format !== "png" && player.pictures.some((p) => !p.file))
      throw new Error("The page saves only stills from the camera.");

    dialog.onclose = () => cancel.abort(new Error("Cancelled."));
    progress.value = 0;
    dialog.showModal();
    player.play(false);
    try {
      const height = Number(byId("height", HTMLSelectElement).value);
      const onProgress = (value: number): unknown => Object.assign(progress, { value });
      download(
        await render(player, { format, height, seconds: this.seconds(), signal: cancel.signal, onProgress }),
        `battlebg.${format}`,
      );
    } finally {
      dialog.close();
      player.play(wasPlaying);
    }
  }

  private connectSaving(): void {
    for (const format of ["png", "gif", "mp4"] as const) onClick(`save-${format}`, () => this.save(format));
    onClick("save-page", async () => download(await pageOf(this.player), "battlebg-look.html"));
  }
}

function isTyping({ target }: Event): boolean {
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type !== "range");
}
