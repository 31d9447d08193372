// The handlers of the game's requests to the page. `PageRequest` in src/platform/web/page.rs lists
// the kinds of request.

import { leave } from "./back.js";
import { canvas } from "./dom.js";
import { takeEvents } from "./events.js";
import { ask, copy, paste, pickFile, saveFile, share, takeReceived } from "./exchange.js";
import * as files from "./files.js";
import { drawText, measureText } from "./fonts.js";
import { rumble } from "./input.js";
import { keepScreenOn, lockOrientation, setFullScreen } from "./screen.js";
import { setSound } from "./sound.js";
import { holdsLock } from "./lock.js";
import { chooseLanguage } from "./words.js";

/** @typedef {(value: any, bytes: Uint8Array<ArrayBuffer>) => Uint8Array | null | void} Handler */

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const query = new URLSearchParams(location.search);
/**
 * The incomplete last line of the trace (the game's log of its state), kept until the rest of the
 * line arrives.
 */
let traceTail = "";

/** @param {unknown} value */
const json = (value) => encoder.encode(JSON.stringify(value ?? null));

/** @type {Record<string, Handler>} */
export const handlers = {
  launch: () => json([query.get("level") || null, query.has("trace")]),
  events: () => json(takeEvents()),
  received: takeReceived,
  sound: setSound,
  screenOn: (on) => void keepScreenOn(on),
  lockOrientation,
  fullScreen: (on) => void setFullScreen(on),
  cursor: (shown) => void (canvas.style.cursor = shown ? "" : "none"),
  vibrate: (milliseconds) =>
    void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.(milliseconds)),
  rumble,
  language: chooseLanguage,
  copy: (text) => void copy(text),
  paste: () => void paste(),
  share: (text, picture) => void share(text, picture),
  leave,
  pickFile,
  ask,
  log: (line) => console.log(line),
  measureText: (request) => json(measureText(request)),
  drawText,
  turn: () => json(holdsLock()),
  read: files.read,
  readStart: ([path, length]) => files.read(path)?.subarray(0, length),
  stamp: (path) => json(files.stamp(path)),
  list: (folder) => json(files.list(folder)),
  remove: (path) => void files.write(path, null),
  write(path, bytes) {
    const failure = files.write(path, bytes);
    return failure ? encoder.encode(failure) : null;
  },
  saveFile(name, bytes) {
    files.askToPersist();
    saveFile(name, bytes);
  },
  trace(_, bytes) {
    const lines = (traceTail + decoder.decode(bytes)).split("\n");
    traceTail = lines.pop() ?? "";
    if (lines.length > 0) window.tiltwingTrace = JSON.parse(lines[lines.length - 1]);
  },
};
