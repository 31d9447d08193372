// The lock on the saves, which all tabs of the game share. A tab reads and writes its saves only
// while it holds the lock. A tab keeps the lock until it is hidden or another tab asks for it, so a
// single tab never waits.

import { loadFiles, stored } from "./files.js";

const NAME = "tiltwing-saves";
/**
 * The timeout after which the lock is stolen from another tab. A tab that the system has frozen
 * cannot release the lock.
 */
const TIMEOUT_MILLISECONDS = 8000;

const otherTabs = new BroadcastChannel(NAME);
/**
 * The function that releases the lock. Undefined while this tab does not hold the lock.
 * @type {(() => void) | undefined}
 */
let release;
/** @type {Promise<void> | undefined} */
let asking;
let isWantedElsewhere = false;
/**
 * Whether this tab works without the lock. Old browsers and insecure pages have no locks, and a
 * page that is closing cannot wait.
 */
let worksWithoutLock = false;
/**
 * The callback for when this tab gets the lock. Undefined until the game has started, so that the
 * lock is held throughout startup.
 * @type {(() => void) | undefined}
 */
let onLockGranted;

otherTabs.onmessage = () => {
  isWantedElsewhere = Boolean(release ?? asking);
  if (onLockGranted) releaseIfNeeded();
};

/** @param {() => void} runFrame Runs a frame, in which the game does the work that needed the lock. */
export function watchLock(runFrame) {
  onLockGranted = runFrame;
  document.addEventListener("visibilitychange", releaseIfNeeded);
  addEventListener("pagehide", () => {
    const workedWithoutLock = worksWithoutLock;
    worksWithoutLock = true;
    runFrame();
    worksWithoutLock = workedWithoutLock;
  });
  releaseIfNeeded();
}

/**
 * Returns whether this tab holds the lock. If not, requests the lock, and runs a frame when it is
 * granted.
 */
export function holdsLock() {
  if (release || worksWithoutLock) return true;
  acquireLock().then(() => {
    if (!release && !worksWithoutLock) return;
    onLockGranted?.();
    releaseIfNeeded();
  });
  return false;
}

/** Requests the lock. Resolves when this tab holds the lock and has read the files again. */
export function acquireLock() {
  asking ??= lock()
    .catch(() => void (worksWithoutLock = true))
    .then(async (unlock) => {
      await loadFiles();
      release = unlock;
      asking = undefined;
    });
  return asking;
}

async function lock() {
  const waiting = request({ signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) });
  otherTabs.postMessage("wanted");
  return waiting.catch(() => request({ steal: true }));
}

/**
 * @param {LockOptions} options
 * @returns {Promise<() => void>} The function that releases the lock.
 */
function request(options) {
  return new Promise((granted, failed) => {
    /** @type {(() => void) | undefined} */
    let unlock;
    // The browser holds the lock until the promise from this callback resolves.
    const hold = () =>
      new Promise((resolve) => {
        unlock = () => resolve(undefined);
        granted(unlock);
      });
    navigator.locks.request(NAME, options, hold).catch((error) => {
      // The request also fails when another tab steals the lock, so forget the lock in that case.
      if (release === unlock) release = undefined;
      failed(error);
    });
  });
}

/**
 * Releases the lock if this tab is hidden or another tab wants it. The release waits until this
 * tab's changes are stored.
 */
function releaseIfNeeded() {
  if (!release || !(isWantedElsewhere || document.hidden)) return;
  const unlock = release;
  release = undefined;
  isWantedElsewhere = false;
  stored().then(unlock);
}
