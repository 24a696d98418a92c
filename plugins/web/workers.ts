// Workers that run the page's own script, and the one way in which the page talks to them.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { files, loadCore } from "./core";
import { delegateInner, type InnerWorker, startInner } from "./inner-workers";

/** It is given the share of the work that is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

/** What a worker leaves to the page, since in Safari a worker of a page on disk can read no Blob. */
const CHORES = {
  bytes: (blob: Blob) => blob.arrayBuffer(),
  bitmap: (blob: Blob) => createImageBitmap(blob),
};
type Chore = keyof typeof CHORES;
type Fruit<C extends Chore> = Awaited<ReturnType<(typeof CHORES)[C]>>;

/** A reply has the id of the call that it belongs to. */
type Reply = { id: number } & ({ answer: unknown } | { error: string } | { progress: number });
type Call<Question> = { id: number; question: Question };
type Port = Pick<Worker, "postMessage" | "addEventListener">;
type Answerer<Question> = (question: Question, onProgress: OnProgress) => unknown;

/** A smaller step of progress is not worth a message. */
const LEAST_PROGRESS = 0.002;

/** One end of the line between the page and a worker. Each end may call the other. */
class Line<Outgoing, Incoming> {
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private lastId = 0;

  constructor(
    private readonly port: Port,
    private readonly answer: Answerer<Incoming>,
  ) {
    port.addEventListener("message", ({ data }: MessageEvent<Call<Incoming> | Reply>) =>
      "question" in data ? void this.reply(data) : this.waiting.get(data.id)?.(data),
    );
  }

  private async reply({ id, question }: Call<Incoming>): Promise<void> {
    let told = 0;
    const onProgress = (progress: number): void => {
      if (Math.abs(progress - told) < LEAST_PROGRESS) return;
      told = progress;
      this.port.postMessage({ id, progress });
    };
    try {
      const answer = await this.answer(question, onProgress);
      const canMove = answer instanceof ArrayBuffer || answer instanceof ImageBitmap;
      this.port.postMessage({ id, answer }, canMove ? [answer] : []);
    } catch (error) {
      this.port.postMessage({ id, error: (error as Error).message });
    }
  }

  call<Answer>(question: Outgoing, transfer: Transferable[] = [], onProgress?: OnProgress): Promise<Answer> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.port.postMessage({ id, question }, transfer);
      this.waiting.set(id, (reply) => {
        if ("progress" in reply) return onProgress?.(reply.progress);
        this.waiting.delete(id);
        if ("error" in reply) reject(new Error(reply.error));
        else resolve(reply.answer as Answer);
      });
    });
  }

  failAll(error: string): void {
    for (const [id, receive] of this.waiting) receive({ id, error });
  }
}

/** The files that options name come along whenever they have changed. */
type Task<Order> = { order: Order; named?: typeof files };
type Errand = { chore: Chore; blob: Blob } | InnerWorker;

let script: string | undefined;

/** The page's side of a worker. It starts with its first order, and again after it has ended or failed. */
export class Workshop<Order, Answer> {
  private running?: { worker: Worker; life: AbortController; line: Line<Task<Order>, Errand>; named: typeof files };

  /** The name tells start.ts what the worker is for. */
  constructor(private readonly name: "saving" | "thumbnails") {}

  private start(): NonNullable<typeof this.running> {
    script ??= URL.createObjectURL(new Blob([document.getElementById("program")?.textContent ?? ""]));
    const worker = new Worker(script, { name: this.name });
    const life = new AbortController();
    worker.onerror = ({ message }) => this.end(message || "The browser stopped the work, perhaps for lack of memory.");
    const run = (errand: Errand): unknown => {
      if ("chore" in errand) return CHORES[errand.chore](errand.blob);
      startInner(errand, life.signal).onerror = worker.onerror;
      return undefined;
    };
    return { worker, life, line: new Line(worker, run), named: new Map() };
  }

  /** It fails with whatever the work throws, and also if the worker dies or is ended. */
  ask(order: Order, { transfer, onProgress }: { transfer?: Transferable[]; onProgress?: OnProgress } = {}) {
    this.running ??= this.start();
    const { line, named } = this.running;
    const isKnown = [...files].every(([name, bytes]) => named.get(name) === bytes);
    this.running.named = new Map(files);
    return line.call<Answer>({ order, named: isKnown ? undefined : files }, transfer, onProgress);
  }

  /** Stops the worker at once, whatever it is doing, and frees its memory. */
  end(reason = "The work was stopped."): void {
    this.running?.worker.terminate();
    this.running?.life.abort();
    this.running?.line.failAll(reason);
    this.running = undefined;
  }
}

let toPage: Pick<Line<Errand, unknown>, "call"> | undefined;

/** A worker's side: `work` answers each order, with the core loaded and the files that options name in place. */
export function serve<Order, Answer>(work: (order: Order, onProgress: OnProgress) => Answer | Promise<Answer>): void {
  const ready = loadCore();
  toPage = new Line<Errand, Task<Order>>(self as Port, async ({ order, named = [] }, onProgress) => {
    await ready;
    for (const [name, bytes] of named) files.set(name, bytes);
    return work(order, onProgress);
  });
  delegateInner((inner) => toPage?.call(inner, [inner.port]));
}

/** Reads a Blob as bytes or as a bitmap. Code that may run in a worker must read Blobs in this way. */
export function read<C extends Chore>(chore: C, blob: Blob): Promise<Fruit<C>> {
  return toPage ? toPage.call({ chore, blob }) : (CHORES[chore](blob) as Promise<Fruit<C>>);
}
