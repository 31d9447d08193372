// Manages full screen, the wake lock and the page's visibility, and reports the page's status to
// the game.

import { ignore, isAllowed } from "./dom.js";
import { pauseFlight, post } from "./events.js";
import { canStore } from "./files.js";
import { sensorKind, tiltObstacle } from "./sensor.js";
import { density, insets, isInFlight, isTouched, lockPicture, safeArea } from "./orientation.js";

/** @type {[string, string][]} */
let keyLabels = [];
let wasShown = true;
let keepsScreenOn = false;
/** @type {WakeLockSentinel | undefined} */
let wakeLock;

/** @param {() => void} runFrame */
export function watchScreen(runFrame) {
  const followVisibility = () => {
    setShown(!document.hidden);
    keepScreenOn(keepsScreenOn);
    // Run a frame now so that the game can pause and save. A hidden page gets no animation frames.
    runFrame();
  };
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("focus", () => post({ focus: true }));
  addEventListener("blur", () => post({ focus: false }));
  // Pause a flight on leaving full screen, because the browser may then rotate the page.
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) pauseFlight();
  });
  // Watch the orientation as well as the size. Turning the phone over moves the margins to the
  // other side without changing the size.
  new ResizeObserver(postStatus).observe(safeArea);
  addEventListener("orientationchange", postStatus);
  isTouched.addEventListener("change", postStatus);
  navigator.keyboard?.getLayoutMap().then((map) => {
    keyLabels = [...map];
    postStatus();
  }, ignore);
  postStatus();
  followVisibility();
}

/** @param {boolean} isShown */
export function setShown(isShown) {
  if (isShown !== wasShown) post({ shown: isShown });
  wasShown = isShown;
}

/** @param {boolean} on */
export async function keepScreenOn(on) {
  keepsScreenOn = on;
  if (on) await takeWakeLock();
  else wakeLock?.release();
}

/**
 * Requests a first wake lock. Call this from a tap: Safari grants a wake lock without a tap only if
 * it has granted a wake lock before.
 */
export function prepareWakeLock() {
  if (!wakeLock) takeWakeLock();
}

async function takeWakeLock() {
  if (document.hidden || wakeLock?.released === false || !isAllowed("screen-wake-lock")) return;
  const lock = await navigator.wakeLock?.request().catch(ignore);
  if (!lock) return;
  wakeLock?.release();
  wakeLock = lock;
  if (!keepsScreenOn) lock.release();
}

/**
 * Asks the browser to keep the page in landscape. While `locked` is true, the page also must not
 * flip to the other landscape orientation.
 * @param {boolean} locked
 */
export function lockOrientation(locked) {
  lockPicture(locked);
  const way = screen.orientation?.type;
  if (isTouched.matches)
    screen.orientation
      ?.lock?.(locked && way.startsWith("landscape") ? way : "landscape")
      .catch(ignore);
}

/** @param {boolean} on */
export async function setFullScreen(on) {
  if (!navigator.userActivation?.isActive || on === Boolean(document.fullscreenElement)) return;
  if (!on) await document.exitFullscreen().catch(ignore);
  else if (document.fullscreenEnabled)
    await document.documentElement.requestFullscreen().catch(ignore);
}

/**
 * Enters full screen on a phone. Call this from a tap. A phone can lock its orientation only in
 * full screen, and leaves full screen whenever the player switches apps. Does nothing on a device
 * with no orientation lock, such as an iPad.
 */
export async function fillPhoneScreen() {
  if (!isTouched.matches || !screen.orientation?.lock || document.fullscreenElement) return;
  await setFullScreen(true);
  lockOrientation(isInFlight());
}

/**
 * Returns the player's text size as a multiple of the default. The style sheet gives `safeArea` the
 * system's font size for body text.
 */
function textScale() {
  const usual = CSS.supports("font", "-apple-system-body") ? 17 : 16;
  return parseFloat(getComputedStyle(safeArea).fontSize) / usual;
}

/**
 * Returns whether the page runs as a Home Screen app, or null if the device is not an iPhone or
 * iPad. Only those have `navigator.standalone`.
 */
function homeScreen() {
  if (navigator.standalone === undefined || !isTouched.matches) return null;
  return navigator.standalone ? "inside" : "outside";
}

export function postStatus() {
  post({
    status: {
      density: density(),
      insets: insets(),
      isTouched: isTouched.matches,
      sensor: sensorKind(),
      tiltObstacle: tiltObstacle(),
      canShare: "share" in navigator && isAllowed("web-share"),
      canStore: canStore(),
      homeScreen: homeScreen(),
      browser: navigator.userAgent,
      address: new URL(".", location.href).href,
      keyLabels,
      languages: navigator.languages,
      textScale: textScale(),
    },
  });
}
