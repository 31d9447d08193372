// The lock on the saves, which all tabs of the game share. A tab reads and writes its saves only
// while it holds the lock. A tab keeps the lock until it is hidden or another tab asks for it, so a
// single tab never waits.

import { loadFiles, stored } from "./files.js";

const NAME = "tiltwing-saves";
/**
 * The timeout after which the lock is stolen from another tab. A tab that the system has frozen
 * cannot release the lock.
 */
const PATIENCE_MILLISECONDS = 8000;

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
let goesWithout = false;
/**
 * The callback for when this tab gets the lock. Undefined until the game has started, so that the
 * lock is held throughout startup.
 * @type {(() => void) | undefined}
 */
let onTurn;

otherTabs.onmessage = () => {
  isWantedElsewhere = Boolean(release ?? asking);
  if (onTurn) passOn();
};

/** @param {() => void} runFrame Runs a frame, in which the game does the work that needed the lock. */
export function watchTurn(runFrame) {
  onTurn = runFrame;
  document.addEventListener("visibilitychange", passOn);
  addEventListener("pagehide", () => {
    const wentWithout = goesWithout;
    goesWithout = true;
    runFrame();
    goesWithout = wentWithout;
  });
  passOn();
}

/**
 * Returns whether this tab holds the lock. If not, requests the lock, and runs a frame when it is
 * granted.
 */
export function hasTurn() {
  if (release || goesWithout) return true;
  takeTurn().then(() => {
    if (!release && !goesWithout) return;
    onTurn?.();
    passOn();
  });
  return false;
}

/** Requests the lock. Resolves when this tab holds the lock and has read the files again. */
export function takeTurn() {
  asking ??= lock()
    .catch(() => void (goesWithout = true))
    .then(async (letGo) => {
      await loadFiles();
      release = letGo;
      asking = undefined;
    });
  return asking;
}

async function lock() {
  const waiting = request({ signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });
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
    let letGo;
    const hold = () => new Promise((resolve) => granted((letGo = () => resolve(undefined))));
    navigator.locks.request(NAME, options, hold).catch((error) => {
      // The request also fails when another tab steals the lock, so forget the lock in that case.
      if (release === letGo) release = undefined;
      failed(error);
    });
  });
}

/**
 * Releases the lock if this tab is hidden or another tab wants it. The release waits until this
 * tab's changes are stored.
 */
function passOn() {
  if (!release || !(isWantedElsewhere || document.hidden)) return;
  const letGo = release;
  release = undefined;
  isWantedElsewhere = false;
  stored().then(letGo);
}
