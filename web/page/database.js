// Stores the game's files in IndexedDB, with their paths as keys.

/** @typedef {{ modified: number, bytes: Uint8Array<ArrayBuffer> | null }} Entry A removed file has no bytes. */
/** @typedef {[path: string, entry: Entry]} Change */

const NAME = "tiltwing";
const STORE = "files";

/** @type {IDBDatabase | undefined} */
let database;

/** @returns {Promise<Change[]>} */
export async function readAll() {
  const [paths, entries] = await inStore("readonly", (store) => [
    store.getAllKeys(),
    store.getAll(),
  ]);
  return paths.map((/** @type {string} */ path, /** @type {number} */ n) => [path, entries[n]]);
}

/**
 * Stores the changes in one transaction, so that either all of them or none are stored.
 * @param {Change[]} changes
 */
export async function writeAll(changes) {
  await inStore("readwrite", (store) =>
    changes.map(([path, entry]) => (entry.bytes ? store.put(entry, path) : store.delete(path))),
  );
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
    // Open the database again. Safari closes it when a page has been in the background for a long
    // time.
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
