// The game's files. All are held in memory and stored in IndexedDB. A hidden page may be killed
// before that has been done, so each change also waits in localStorage, which is written at once.

/** @typedef {{ modified: number, bytes: Uint8Array<ArrayBuffer> | null }} Entry A removed file has no bytes. */

const NAME = "tiltwing";
const STORE = "files";
const JOURNAL = `${NAME}:`;

/** @type {Map<string, Entry>} */
const files = new Map();
/** @type {Map<string, Entry>} */
const changes = new Map();
// A link opens a second tab, which must not save over what the first has saved since.
const otherTabs = new BroadcastChannel(NAME);
/** @type {IDBDatabase | undefined} */
let database;
/** Why the last changes were not stored, if they were not. */
let failure = "";
let lastModified = 0;

export async function loadFiles() {
  otherTabs.onmessage = (message) => adopt(message.data);
  try {
    const [paths, entries] = await inStore("readonly", (store) => [
      store.getAllKeys(),
      store.getAll(),
    ]);
    adopt(paths.map((/** @type {string} */ path, /** @type {number} */ n) => [path, entries[n]]));
  } catch (error) {
    // Nothing is written over saves that could not be read.
    failure = String(error);
    database = undefined;
    return;
  }
  const journal = readJournal();
  adopt(journal);
  journal.forEach(([path]) => changes.set(path, files.get(path) ?? { modified: 0, bytes: null }));
  await commit();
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

/** @param {string} folder */
export function list(folder) {
  return [...files.keys()].filter((path) => path.replace(/\/[^/]*$/, "") === folder && read(path));
}

/**
 * @param {string} path
 * @param {Entry["bytes"]} bytes
 * @returns {string} Why it will not last, or else nothing.
 */
export function write(path, bytes) {
  lastModified = Math.max(Date.now(), lastModified + 1, (files.get(path)?.modified ?? 0) + 1);
  const entry = { modified: lastModified, bytes };
  // This runs as soon as the frame ends, before the browser can do anything else.
  if (changes.size === 0 && database) queueMicrotask(commit);
  files.set(path, entry);
  changes.set(path, entry);
  return failure;
}

/** @param {[string, Entry][]} entries */
function adopt(entries) {
  for (const [path, entry] of entries) {
    if (entry.modified > (files.get(path)?.modified ?? 0)) files.set(path, entry);
  }
}

async function commit() {
  const entries = [...changes];
  changes.clear();
  otherTabs.postMessage(entries);
  const removers = entries.map(addToJournal);
  try {
    await inStore("readwrite", (store) =>
      entries.map(([path, entry]) => (entry.bytes ? store.put(entry, path) : store.delete(path))),
    );
    failure = "";
    removers.forEach((remove) => remove());
  } catch (error) {
    failure = String(error);
  }
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest[]} work
 */
async function inStore(mode, work) {
  database ??= await openDatabase();
  let transaction;
  try {
    transaction = database.transaction(STORE, mode);
  } catch {
    // Safari closes the database of a page that has been long in the background.
    database = await openDatabase();
    transaction = database.transaction(STORE, mode);
  }
  const requests = work(transaction.objectStore(STORE));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return requests.map((request) => request.result);
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
}

/**
 * Puts a change in the journal, and gives what takes it out again.
 * @param {[string, Entry]} change
 */
function addToJournal([path, { modified, bytes }]) {
  const key = `${JOURNAL}${modified}:${path}`;
  try {
    localStorage.setItem(
      key,
      bytes ? `+${Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")}` : "",
    );
    return () => localStorage.removeItem(key);
  } catch {
    // A file too large for the journal goes only to the database.
    return () => {};
  }
}

/** @returns {[string, Entry][]} */
function readJournal() {
  return Object.entries(localStorage).flatMap(([key, text]) => {
    const [, modified, path] = key.match(`^${JOURNAL}(\\d+):(.*)`) ?? [];
    if (!path) return [];
    const bytes = text
      ? Uint8Array.from(text.slice(1), (/** @type {string} */ letter) => letter.charCodeAt(0))
      : null;
    // The newest for each path is added again at once.
    localStorage.removeItem(key);
    return [[path, { modified: Number(modified), bytes }]];
  });
}
