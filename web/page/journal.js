// A journal of changes that the database has not stored yet. A hidden page may be killed before the
// database finishes, so each change is also written to localStorage, which is synchronous. A
// browser with no localStorage runs without the journal.

/** @typedef {import("./database.js").Change} Change */

const PREFIX = "tiltwing:";
/**
 * The size of the largest file that is journalled. localStorage holds only a few megabytes, so a
 * larger file goes only to the database.
 */
const MAX_BYTES = 2 ** 21;

/** @param {Change} change */
const keyOf = ([path, { modified }]) => `${PREFIX}${modified}:${path}`;

/** @param {Change} change */
export function add(change) {
  const { bytes } = change[1];
  if (bytes && bytes.length > MAX_BYTES) return;
  const text = bytes ? `+${Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")}` : "";
  inStorage((storage) => storage.setItem(keyOf(change), text));
}

/** @param {Change} change */
export function remove(change) {
  inStorage((storage) => storage.removeItem(keyOf(change)));
}

/** @returns {Change[]} */
export function read() {
  return (inStorage(Object.entries) ?? []).flatMap(([key, text]) => {
    const [, modified, path] = key.match(`^${PREFIX}(\\d+):(.*)`) ?? [];
    if (!path) return [];
    const bytes = text
      ? Uint8Array.from(text.slice(1), (/** @type {string} */ letter) => letter.charCodeAt(0))
      : null;
    return [[path, { modified: Number(modified), bytes }]];
  });
}

/**
 * Runs `work` on localStorage. Returns undefined if localStorage is missing, forbidden or full.
 * @template T
 * @param {(storage: Storage) => T} work
 */
export function inStorage(work) {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}
