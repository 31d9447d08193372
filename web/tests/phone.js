// A browser tab that emulates a phone. Positions are fractions of the screen, from its top left
// corner.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Chromium } from "./devtools.js";
import { serve, TARGET } from "./site.js";

const LONG_SIDE = 800;
const SHORT_SIDE = 360;
const SCREEN_TYPES = { 0: "portraitPrimary", 90: "landscapePrimary", 270: "landscapeSecondary" };
/**
 * The timeout for any wait. Tests check what the game does and never how fast, so they also pass on
 * a busy machine.
 */
const TIMEOUT_MILLISECONDS = Number(process.env.TILTWING_PATIENCE_SECONDS ?? 300) * 1000;
/** A ship that moves less than this distance in this time is blocked by an obstacle. */
const BLOCKED = { metres: 40, seconds: 4 };
const radians = (degrees) => (degrees * Math.PI) / 180;

/**
 * Runs in the page, and records its use of audio, the wake lock, storage and the share sheet in
 * `window.seen`.
 */
function spy() {
  const seen = (window.seen = { peak: 0, blocks: 0, frames: 0, locks: [] });
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      seen.audio = this;
    }
  };
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (block, ...rest) {
    seen.peak = Math.max(seen.peak, ...block);
    seen.blocks += 1;
    post.call(this, block, ...rest);
  };
  const request = navigator.wakeLock?.request.bind(navigator.wakeLock);
  if (request)
    navigator.wakeLock.request = async () => {
      const lock = await request();
      seen.locks.push(lock);
      return lock;
    };
  if (navigator.storage) navigator.storage.persist = async () => (seen.persists = true);
  navigator.canShare = () => true;
  navigator.share = async ({ text, files }) => {
    seen.picture = files && [...new Uint8Array(await files[0].arrayBuffer())];
    seen.shared = text;
  };
  const count = () => {
    seen.frames += 1;
    requestAnimationFrame(count);
  };
  count();
}

/** Starts a server and a new browser for one test. The test fails if any tab logs a warning. */
export async function visit(test, options = {}) {
  const site = await serve();
  const browser = new Chromium(options.flags);
  const complaints = [];
  test.after(async () => {
    site.stop();
    await browser.close();
    assert.deepEqual(complaints, []);
  });
  await browser.call("Browser.grantPermissions", {
    permissions: ["sensors", "wakeLockScreen", "clipboardReadWrite", "clipboardSanitizedWrite"],
  });
  const newTab = () => new Phone(browser, site, complaints).open(options);
  return { site, browser, newTab, phone: await newTab() };
}

class Phone {
  /** The game's log since the page loaded. */
  log = [];
  /** The page's width and height in portrait, in CSS pixels. */
  size = [SHORT_SIDE, LONG_SIDE];
  #fingers = new Map();
  #session;

  constructor(browser, site, complaints) {
    Object.assign(this, { browser, site, complaints });
  }

  async open({ angle = 90, hasSensor = true, density = 0.75, script = "", newWindow = false }) {
    Object.assign(this, { hasSensor, density });
    const { targetId } = await this.browser.call("Target.createTarget", {
      url: "about:blank",
      newWindow,
    });
    this.#session = (
      await this.browser.call("Target.attachToTarget", { targetId, flatten: true })
    ).sessionId;
    const isBad = (level) => ["warning", "error", "assert"].includes(level);
    this.on("Runtime.consoleAPICalled", ({ type, args }) => {
      (isBad(type) ? this.complaints : this.log).push(
        args.map((arg) => arg.value ?? arg.description).join(" "),
      );
    });
    this.on("Runtime.exceptionThrown", ({ exceptionDetails }) =>
      this.complaints.push(JSON.stringify(exceptionDetails)),
    );
    this.on(
      "Log.entryAdded",
      ({ entry }) => isBad(entry.level) && this.complaints.push(entry.text),
    );
    for (const domain of ["Runtime", "Log", "Page"]) await this.call(`${domain}.enable`);
    // `go` passes through a blank page. That page is not a secure context, so it lacks the sensor
    // classes that a test's script may change.
    const source = `if (location.protocol !== "about:") { (${spy})(); ${script} }`;
    await this.call("Page.addScriptToEvaluateOnNewDocument", { source });
    await this.call("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 });
    if (newWindow) await this.call("Emulation.setFocusEmulationEnabled", { enabled: true });
    if (hasSensor === "accelerometer")
      await this.call("Emulation.setSensorOverrideEnabled", { enabled: true, type: hasSensor });
    await this.turn(angle);
    return this;
  }

  call(method, params) {
    return this.browser.call(method, params, this.#session);
  }

  on(event, listener) {
    this.browser.on(`${this.#session} ${event}`, listener);
  }

  async read(expression) {
    const reply = await this.call("Runtime.evaluate", {
      expression,
      returnByValue: true,
      awaitPromise: true,
    });
    assert.equal(reply.exceptionDetails, undefined, expression);
    return reply.result.value;
  }

  async until(claim, check) {
    for (const end = Date.now() + TIMEOUT_MILLISECONDS; Date.now() < end; await sleep(10)) {
      assert.deepEqual(this.complaints, []);
      const result = await check();
      if (result) return result;
    }
    await this.picture("failure");
    assert.fail(`expected that ${claim}; the log is:\n${this.log.join("\n")}`);
  }

  get screen() {
    return this.log.findLast((line) => line.startsWith("screen "))?.slice("screen ".length);
  }

  awaitScreen(name) {
    return this.until(`the screen becomes ${name}`, () => this.screen === name);
  }

  /** Waits for a log line with this prefix, and returns the rest of the last such line. */
  async awaitLine(start) {
    const line = await this.until(`the game logs ${start}`, () =>
      this.log.findLast((each) => each.startsWith(start)),
    );
    return line.slice(start.length);
  }

  async frames(count) {
    const wanted = (await this.read("seen.frames")) + count;
    await this.until("frames are drawn", async () => (await this.read("seen.frames")) >= wanted);
  }

  async go(address, screen) {
    await this.call("Page.navigate", { url: "about:blank" });
    this.log = [];
    await this.call("Page.navigate", { url: this.site.url + address });
    if (!screen) return;
    await this.awaitLine("screen ");
    await this.tilt(0, 0);
    await this.awaitScreen(screen);
  }

  /**
   * Rotates the page to `angle` and the phone itself to `held`. Both are in degrees, anticlockwise
   * from portrait.
   */
  async turn(angle, held = angle) {
    Object.assign(this, { angle, held });
    [this.width, this.height] = angle === 0 ? this.size : this.size.toReversed();
    const { width, height, density: deviceScaleFactor } = this;
    const screenOrientation = { type: SCREEN_TYPES[angle], angle };
    await this.call("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor,
      mobile: true,
      screenOrientation,
    });
    const insets = { left: angle === 90 ? 32 : 0, right: angle === 270 ? 32 : 0 };
    await this.call("Emulation.setSafeAreaInsetsOverride", { insets });
  }

  /**
   * Tilts the phone, in degrees. `roll` lowers its right side, and `raise` is added to its resting
   * pitch of 45.
   */
  async tilt(roll, raise) {
    if (!this.hasSensor) return;
    const pitch = radians(45 + raise);
    const turn = radians(this.held);
    const right = -Math.sin(radians(roll));
    const level = Math.cos(radians(roll));
    const up = level * Math.sin(pitch);
    const out = level * Math.cos(pitch);
    const x = right * Math.cos(turn) + up * Math.sin(turn);
    const y = up * Math.cos(turn) - right * Math.sin(turn);
    if (this.hasSensor === "accelerometer") {
      const xyz = { x: x * 9.81, y: y * 9.81, z: out * 9.81 };
      await this.call("Emulation.setSensorOverrideReadings", {
        type: "accelerometer",
        reading: { xyz },
      });
      return;
    }
    const [beta, gamma] = [Math.asin(y), Math.atan2(-x, out)].map((angle) => angle / radians(1));
    await this.call("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta, gamma });
  }

  /** Presses or moves a finger. Lifts the finger if no position is given. */
  async finger(id, place) {
    const before = this.#fingers.get(id);
    const point = place && { id, ...this.#onPage(place) };
    if (JSON.stringify(before) === JSON.stringify(point || undefined)) return;
    if (point) {
      this.#fingers.set(id, point);
      const type = before ? "touchMove" : "touchStart";
      const touchPoints = [...this.#fingers.values()];
      await this.call("Input.dispatchTouchEvent", { type, touchPoints });
    } else {
      this.#fingers.delete(id);
      await this.call("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [before] });
    }
  }

  /**
   * Converts a position as the player sees it into page coordinates. The page may be rotated
   * relative to the phone.
   */
  #onPage([x, y]) {
    for (let turn = (this.held - this.angle + 360) % 360; turn > 0; turn -= 90) [x, y] = [1 - y, x];
    return { x: x * this.width, y: y * this.height };
  }

  async tap(place, screen) {
    await this.frames(3);
    await this.finger(0, place);
    await this.finger(0);
    if (screen) await this.awaitScreen(screen);
  }

  /**
   * Waits until the latest tick satisfies `holds`, and returns that tick. `claim` is the message
   * for a timeout.
   */
  tick(claim, holds) {
    return this.until(claim, async () => {
      const tick = await this.read("window.tiltwingTrace");
      return tick && (await holds(tick)) && tick;
    });
  }

  async flyFor(seconds) {
    const { t } = await this.tick("the flight begins", () => true);
    return this.tick("the flight continues", (tick) => tick.t >= t + seconds);
  }

  /**
   * Follows the goal arrow until the flight ends, and flies round any obstacle that blocks the
   * ship.
   */
  async flyToEnd() {
    let lastPlace;
    let detourEnds = 0;
    await this.tick("the flight ends", async ({ t, goal, ship }) => {
      const { position, angles, velocity } = ship;
      lastPlace ??= { t, position };
      if (t > lastPlace.t + BLOCKED.seconds) {
        const moves = position.map((along, axis) => along - lastPlace.position[axis]);
        if (Math.hypot(...moves) < BLOCKED.metres) detourEnds = t + BLOCKED.seconds;
        lastPlace = { t, position };
      }
      if (goal) {
        const direct = Math.atan2(goal[1] - position[1], goal[0] - position[0]) / radians(1);
        const bearing = direct + (t < detourEnds ? 90 : 0);
        const toTheRight = ((((angles[1] - bearing) % 360) + 540) % 360) - 180;
        await this.tilt(
          Math.max(-30, Math.min(30, toTheRight * 0.7)),
          Math.abs(toTheRight) > 50 ? 10 : 0,
        );
        await this.finger(1, position[2] + velocity[2] * 0.3 < goal[2] && [0.25, 0.6]);
      }
      return this.screen !== "flight";
    });
    await this.finger(1);
    await this.tilt(0, 0);
  }

  /** Waits for the system's text box, and types an answer into it. */
  async answer(text) {
    await this.until("a text box opens", () => this.read("document.querySelector('dialog').open"));
    await this.call("Input.insertText", { text });
    await this.call("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      code: "Enter",
      text: "\r",
      windowsVirtualKeyCode: 13,
    });
  }

  /** Presses Send on the Share screen. Returns the message's words and its link. */
  async send() {
    await this.read("delete seen.shared");
    await this.frames(20);
    await this.tap([0.3, 0.9]);
    return (await this.until("the level is shared", () => this.read("seen.shared"))).split("\n");
  }

  /** Saves a screenshot, and returns the file's path. */
  async picture(name) {
    const { data } = await this.call("Page.captureScreenshot");
    const file = join(TARGET, "browser", `${name}.png`);
    mkdirSync(join(TARGET, "browser"), { recursive: true });
    writeFileSync(file, data, "base64");
    return file;
  }

  /** Drops a file, or text, on the page. */
  async drop(contents) {
    const base64 = Buffer.from(contents).toString("base64");
    await this.read(`{
      const dataTransfer = new DataTransfer();
      const bytes = Uint8Array.from(atob("${base64}"), (letter) => letter.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], "dropped"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }`);
  }

  /** Returns the paths of the game's files in one of its folders. */
  files(folder) {
    return this.read(`import("./files.js").then((files) => files.list("/tiltwing${folder}"))`);
  }
}

export const PLAY = [0.5, 0.62];
export const PAUSE = [0.96, 0.08];
export const BACK = [0.09, 0.09];
export const SETTINGS = [0.95, 0.09];
export const MY_LEVELS = [0.86, 0.885];
