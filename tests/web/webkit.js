// WebKitGTK, which stands in for Safari, driven through WebDriver.
// SPDX-License-Identifier: LGPL-2.1-or-later

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { folder } from "./browser.js";

const PATIENCE_MS = 60_000;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The first result of an attempt that is true. */
async function eventually(attempt, what) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`WebKit never came to ${what}`);
}

/** A page with the calls of Puppeteer's that the tests use. It must be closed. */
export async function launchWebKit() {
  const port = await freePort();
  const env = { ...process.env, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder, TMPDIR: folder };
  const options = { env, detached: true, stdio: process.env.VERBOSE ? "inherit" : "ignore" };
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], options);
  let session = "";
  const call = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const close = async () => {
    if (session) await call("", undefined, "DELETE").catch(() => {});
    process.kill(-driver.pid);
    await once(driver, "exit");
  };
  try {
    await eventually(() => call("/status", undefined, "GET").catch(() => false), "its start");
    session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    await close();
    throw error;
  }

  const evaluate = (work, ...args) => call("/execute/sync", { script: `return (${work})(...arguments)`, args });
  const waitForFunction = (check, _options, ...args) => eventually(() => evaluate(check, ...args), String(check));
  const waitForSelector = async (selector) => {
    const [id] = Object.values(await waitForFunction((wanted) => document.querySelector(wanted), {}, selector));
    return { uploadFile: (text) => call(`/element/${id}/value`, { text }) };
  };
  return { goto: (url) => call("/url", { url }), evaluate, waitForFunction, waitForSelector, close };
}
