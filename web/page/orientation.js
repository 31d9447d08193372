// Keeps the game in landscape, whatever the page's orientation. If the browser will not rotate the
// page, the canvas is rotated instead, and touches, margins and sensor readings are rotated to
// match. Angles are in degrees. The phone's angles are anticlockwise from its natural orientation,
// and the canvas's angles are clockwise.

import { canvas, element } from "./dom.js";

/**
 * The most physical pixels that are drawn for one CSS pixel. More would cost time for little
 * visible gain.
 */
const MAX_DENSITY = 2;
/** The canvas's aspect ratio in a portrait window where the canvas cannot be rotated. */
const NARROWEST_SHAPE = 4 / 3;
/** The gravity along the page's width, in g, above which the phone counts as held sideways. */
const SIDEWAYS = 0.5;

/** The media query that matches if the main pointing device is a touch screen. */
export const isTouched = matchMedia("(pointer: coarse)");
/**
 * An invisible element as large as the page. Its padding equals the margins that cut-outs and
 * system bars take.
 */
export const safeArea = element("safe-area", HTMLElement);

let canvasRotation = 0;
/** The canvas's rotation while the page is in portrait, in degrees. */
let portraitRotation = 90;
/**
 * The picture's angle while the orientation is locked, or undefined while it is not locked.
 * @type {number | undefined}
 */
let lockedAngle;
let layout = "";

/** @param {number} degrees */
const wrapped = (degrees) => ((degrees % 360) + 360) % 360;

function pageAngle() {
  // Prefer `window.orientation`, because some Safari versions reverse `screen.orientation.angle`.
  return wrapped(window.orientation ?? screen.orientation?.angle ?? 0);
}

/**
 * Returns the phone's rotation, in degrees, at which the player sees the picture the right way up.
 */
export function pictureAngle() {
  return lockedAngle ?? wrapped(pageAngle() + canvasRotation);
}

export function density() {
  return Math.min(devicePixelRatio, MAX_DENSITY);
}

/** Whether a flight is in progress. The game locks the orientation only in flight. */
export function isInFlight() {
  return lockedAngle !== undefined;
}

/**
 * Locks or unlocks the picture's angle. While the angle is locked, the canvas is rotated to cancel
 * any rotation of the page.
 * @param {boolean} locked
 */
export function lockPicture(locked) {
  lockedAngle = locked ? pictureAngle() : undefined;
}

/**
 * Chooses which way to rotate the canvas on a portrait page, from how the player holds the phone.
 * Does nothing during a flight.
 * @param {number[]} gravity In g, along the phone's own axes.
 */
export function followGravity([x, y]) {
  const angle = (pageAngle() * Math.PI) / 180;
  const toTheRight = x * Math.cos(angle) - y * Math.sin(angle);
  if (!isInFlight() && Math.abs(toTheRight) > SIDEWAYS)
    portraitRotation = toTheRight < 0 ? 90 : 270;
}

/** Sets the canvas's rotation and size. Returns whether either has changed. */
export function fitCanvas() {
  const page = [safeArea.clientWidth, safeArea.clientHeight];
  canvasRotation = wantedRotation(page[0] < page[1]);
  const [width, availableHeight] = canvasRotation % 180 === 0 ? page : page.reverse();
  const height = availableHeight > width ? Math.round(width / NARROWEST_SHAPE) : availableHeight;
  const wanted = [width, height, canvasRotation, density()].join();
  if (layout === wanted) return false;
  layout = wanted;
  Object.assign(canvas.style, {
    width: `${width}px`,
    height: `${height}px`,
    transform: `translate(-50%, -50%) rotate(${canvasRotation}deg)`,
  });
  canvas.width = Math.max(Math.round(width * density()), 1);
  canvas.height = Math.max(Math.round(height * density()), 1);
  return true;
}

/** @param {boolean} isUpright Whether the page is taller than it is wide. */
function wantedRotation(isUpright) {
  if (!isTouched.matches) return 0;
  if (lockedAngle !== undefined) return wrapped(lockedAngle - pageAngle());
  // Do not rotate the canvas in a tall iframe or a split screen if the phone is already held
  // sideways.
  const isPhoneUpright = screen.orientation?.type.startsWith("portrait") ?? pageAngle() % 180 === 0;
  return isUpright && isPhoneUpright ? portraitRotation : 0;
}

/**
 * Converts a point on the page into canvas pixels.
 * @param {{ clientX: number, clientY: number }} point
 */
export function toCanvasPixels({ clientX, clientY }) {
  const x = (clientX - safeArea.clientWidth / 2) * density();
  const y = (clientY - safeArea.clientHeight / 2) * density();
  const angle = (canvasRotation * Math.PI) / 180;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return [x * cos + y * sin + canvas.width / 2, y * cos - x * sin + canvas.height / 2];
}

/**
 * Returns the safe area's margins at the canvas's left, top, right and bottom, in canvas pixels.
 */
export function insets() {
  const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(safeArea);
  const sides = [paddingLeft, paddingTop, paddingRight, paddingBottom];
  return sides.map((_, side) => parseFloat(sides[(side + canvasRotation / 90) % 4]) * density());
}
