// Mediabunny starts workers of its own, for alpha and for AAC. The page starts them in a worker's place, because in
// Firefox a worker that does so may freeze for good, and in Safari one of a page on disk is not allowed to.
// SPDX-License-Identifier: LGPL-2.1-or-later

/** A script to run, and the port over which it talks to the worker that wants it. */
export interface InnerWorker {
  script: Blob;
  port: MessagePort;
}

/** This runs before the script, which then takes the port for its parent. A null ends it. */
const PRELUDE = `addEventListener("message", (event) => {
  event.stopImmediatePropagation();
  const [port] = event.ports;
  self.postMessage = port.postMessage.bind(port);
  port.onmessage = ({ data }) => (data === null ? close() : dispatchEvent(new MessageEvent("message", { data })));
}, { once: true });
`;

/** The page's side. The worker and its address last until the signal. */
export function startInner({ script, port }: InnerWorker, signal: AbortSignal): Worker {
  const address = URL.createObjectURL(new Blob([PRELUDE, script]));
  const worker = new Worker(address);
  worker.postMessage(undefined, [port]);
  signal.addEventListener("abort", () => {
    worker.terminate();
    URL.revokeObjectURL(address);
  });
  return worker;
}

/** A worker's side. From now on, `new Worker()` on a Blob's address hands that Blob to `ask`, and gives a port. */
export function delegateInner(ask: (inner: InnerWorker) => unknown): void {
  const scripts: Blob[] = [];
  URL.createObjectURL = (script) => String(scripts.push(script as Blob) - 1);
  function portTo(address: string): MessagePort {
    const { port1, port2 } = new MessageChannel();
    ask({ script: scripts[Number(address)] as Blob, port: port2 });
    port1.start();
    return Object.assign(port1, { terminate: () => port1.postMessage(null) });
  }
  Object.assign(globalThis, { Worker: portTo });
}
