// Controls Chromium through its DevTools pipe. Playwright is not used, because a page that it
// controls never becomes hidden.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--no-first-run",
  "--accept-lang=en",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-dev-shm-usage",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

export class Chromium extends EventEmitter {
  #profile = mkdtempSync(join(tmpdir(), "tiltwing-"));
  #calls = new Map();
  #lastCall = 0;
  #process;

  constructor(moreFlags = []) {
    super();
    const flags = [...FLAGS, ...moreFlags, `--user-data-dir=${this.#profile}`, "about:blank"];
    this.#process = spawn(process.env.CHROMIUM ?? "chromium", flags, {
      stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
    });
    // Keep the end of Chromium's standard error, which explains a crash or a failure to start.
    let errors = "";
    this.#process.stderr.setEncoding("utf8").on("data", (text) => {
      errors = (errors + text).slice(-4000);
    });
    this.#process.on("close", () =>
      this.#calls.forEach((settle) => settle({ error: { message: `Chromium ended\n${errors}` } })),
    );
    let unread = "";
    this.#process.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      for (const message of messages.map((json) => JSON.parse(json))) {
        this.#calls.get(message.id)?.(message);
        this.#calls.delete(message.id);
        if (message.method) this.emit(`${message.sessionId} ${message.method}`, message.params);
      }
    });
  }

  call(method, params = {}, sessionId = undefined) {
    const id = ++this.#lastCall;
    this.#process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => {
      this.#calls.set(id, ({ result, error }) =>
        error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result),
      );
    });
  }

  async close() {
    await Promise.all([once(this.#process, "exit"), this.call("Browser.close").catch(() => {})]);
    rmSync(this.#profile, { recursive: true, force: true, maxRetries: 9 });
  }
}
