// The game's files. Every file is held in memory, and each frame's changes are stored in the
// database together.

import { readAll, writeAll } from "./database.js";
import { ignore } from "./dom.js";
import * as journal from "./journal.js";

/** @typedef {import("./database.js").Entry} Entry */
/** @typedef {import("./database.js").Change} Change */

/** @type {Map<string, Entry>} */
const files = new Map();
/**
 * The changes made in the current frame, by path.
 * @type {Map<string, Entry>}
 */
const changes = new Map();
/**
 * The changes that the database failed to store, by path. They will be retried.
 * @type {Map<string, Entry>}
 */
const refused = new Map();
// Changes are broadcast to other tabs. Only one tab at a time holds the lock on the saves, but the
// other tabs can then still show the latest data.
const otherTabs = new BroadcastChannel("tiltwing");
/** A promise that resolves when every change so far has been stored or has failed. */
let storing = Promise.resolve();
let hasLoaded = false;
/**
 * Whether the database could not be opened at startup. Nothing is stored then, so that unread saves
 * are never overwritten.
 */
let isOnlyInMemory = false;
/**
 * The error message from the last failed store. It is cleared when it has been passed to the game.
 */
let failure = "";
let lastModified = 0;
// Whether the page may ask for persistent storage automatically. Firefox shows a prompt for that
// request, so in Firefox the page asks only when the player saves a file.
let mayAskToPersist = !navigator.userAgent.includes("Firefox/");

otherTabs.addEventListener("message", ({ data }) => {
  if (!isOnlyInMemory) adopt(data);
});

/** Whether the files will still exist after the page is closed. */
export function canStore() {
  return !isOnlyInMemory;
}

/**
 * Reads every file from the database again. Call this each time the tab gets the lock on the saves,
 * because another tab may have changed them.
 */
export async function loadFiles() {
  if (isOnlyInMemory) return;
  await stored();
  let entries;
  try {
    entries = await readAll();
  } catch {
    isOnlyInMemory = !hasLoaded;
    return;
  }
  hasLoaded = true;
  failure = "";
  for (const [path, { modified }] of files) files.set(path, { modified, bytes: null });
  for (const [path, entry] of entries) files.set(path, entry);
  adopt([...refused]);
  const waiting = journal.read();
  adopt(waiting);
  for (const change of waiting) {
    if (files.get(change[0]) === change[1]) refused.set(...change);
    else if (!refused.has(change[0])) journal.remove(change);
  }
  storing = storing.then(retry);
  await storing;
}

/** Resolves when every change so far has been stored or has failed. */
export async function stored() {
  // Let a running frame finish first, because its changes are not in `storing` yet.
  await Promise.resolve();
  await storing;
}

/**
 * Asks the browser not to delete the files when it is short of space or the site has not been
 * visited for a long time.
 */
export function askToPersist() {
  mayAskToPersist = false;
  navigator.storage?.persist?.().catch(ignore);
}

/** @param {string} path */
export function read(path) {
  return files.get(path)?.bytes;
}

/** @param {string} path */
export function stamp(path) {
  const file = files.get(path);
  return file?.bytes && [file.modified, file.bytes.length];
}

/**
 * Returns the paths of the files and folders that are directly inside a folder.
 * @param {string} folder
 */
export function list(folder) {
  const inside = [...files.keys()].filter((path) => path.startsWith(`${folder}/`) && read(path));
  const names = inside.map((path) => path.slice(folder.length + 1).split("/")[0]);
  return [...new Set(names)].map((name) => `${folder}/${name}`);
}

/**
 * @param {string} path
 * @param {Entry["bytes"]} bytes
 * @returns {string} The error message if storing has failed, or else an empty string.
 */
export function write(path, bytes) {
  if (failure && bytes) {
    const reason = failure;
    failure = "";
    return reason;
  }
  lastModified = Math.max(Date.now(), lastModified + 1, (files.get(path)?.modified ?? 0) + 1);
  const entry = { modified: lastModified, bytes };
  // A microtask runs as soon as the frame ends, before the browser can do anything else.
  if (changes.size === 0) queueMicrotask(commit);
  files.set(path, entry);
  changes.set(path, entry);
  return "";
}

/**
 * Copies entries into memory, except those that are older than the file already in memory.
 * @param {Change[]} entries
 */
function adopt(entries) {
  for (const [path, entry] of entries) {
    if (entry.modified >= (files.get(path)?.modified ?? 0)) files.set(path, entry);
  }
}

function commit() {
  const entries = [...changes];
  changes.clear();
  if (isOnlyInMemory) return;
  otherTabs.postMessage(entries);
  entries.forEach(journal.add);
  // Start the transaction at once, because the page may be about to close.
  const transaction = store(entries);
  storing = storing.then(() => transaction).then(retry);
  if (mayAskToPersist) askToPersist();
}

/** @param {Change[]} entries */
async function store(entries) {
  try {
    await writeAll(entries);
    entries.forEach(journal.remove);
  } catch (error) {
    failure = String(error);
    entries.forEach((change) => refused.set(...change));
  }
}

/**
 * Retries the failed changes in a transaction of their own, so that one large file cannot block
 * newer changes.
 */
async function retry() {
  const entries = [...refused];
  refused.clear();
  const isCurrent = (/** @type {Change} */ [path, entry]) => files.get(path) === entry;
  entries.filter((change) => !isCurrent(change)).forEach(journal.remove);
  if (entries.some(isCurrent)) await store(entries.filter(isCurrent));
}
