// Handles the browser's Back button. Back pauses a flight or returns to the previous screen, and
// only on the title screen does it leave the site. To intercept Back, the page adds one entry to
// the history, and goes forward to that entry again after each Back.

import { post } from "./events.js";

/**
 * The number of entries in the browser's history that this page has added, up to and including the
 * current entry.
 */
let depth = 0;
let isLeaving = false;

/** @param {() => void} runFrame */
export function watchBack(runFrame) {
  depth = history.state?.depth ?? 0;
  addEventListener("popstate", () => {
    // Opening a link to a shared level (an address with a hash) also fires this event. Ignore it
    // here, because `forgetLink` handles that case next.
    if (location.hash.length > 1) return;
    const before = depth;
    depth = history.state?.depth ?? 0;
    if (depth >= before) return;
    isLeaving = false;
    post("back");
    runFrame();
    // Go forward to the existing entry instead of adding a new entry, because Chromium's Back skips
    // an entry that was added without a tap.
    history.go(isLeaving ? -1 - depth : before - depth);
  });
}

/**
 * Adds the history entry that intercepts Back. Call this from a tap or a key press; otherwise the
 * browser's Back skips the entry.
 */
export function catchBack() {
  if (depth !== 0) return;
  depth = 1;
  history.pushState({ depth }, "");
}

/**
 * Lets the press of Back that is being handled now leave the site. The game calls this when it has
 * no screen to go back to.
 */
export function leave() {
  isLeaving = true;
}

/**
 * Removes a share code from the address, so that reloading the page does not open the code again.
 * @param {boolean} isNewEntry Whether the link was followed while the page was open.
 */
export function forgetLink(isNewEntry) {
  if (isNewEntry) depth += 1;
  history.replaceState({ depth }, "", location.pathname + location.search);
}
