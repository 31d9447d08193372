// The tilt sensor, and the permission to use it. Gravity is in g, along the phone's own axes.

import { ignore, isAllowed } from "./dom.js";
import { pauseFlight, post } from "./events.js";
import { followGravity, isInFlight, pictureAngle } from "./orientation.js";

const METRES_PER_SECOND_SQUARED_IN_G = 9.81;
const RADIANS_IN_DEGREE = Math.PI / 180;

/**
 * The kind of sensor that gives the readings, or null before the first reading.
 * @type {"gravity" | "accelerometer" | null}
 */
let kind = null;
/**
 * The gravity from the last `deviceorientation` event.
 * @type {number[] | undefined}
 */
let steadyGravity;
let hasPostedThisFrame = false;
let isRefused = false;
let isAsking = false;
let hasAsked = false;
let wasGrantedInFlight = false;
let onChange = ignore;

/** @param {() => void} onStatusChange */
export function watchSensor(onStatusChange) {
  onChange = onStatusChange;
  // Add no listener if the containing iframe forbids the sensor, because the browser would log a
  // warning.
  if (!isAllowed("accelerometer")) return;
  addEventListener("deviceorientation", readOrientation);
  // Skip `devicemotion` on an iPhone, which always has `deviceorientation` and reports
  // `devicemotion` with the opposite signs.
  if (navigator.standalone === undefined) addEventListener("devicemotion", readMotion);
  document.addEventListener("visibilitychange", () => (steadyGravity = undefined));
  // Chromium shows no prompt for the sensor, but the player can block it in the site's settings.
  navigator.permissions
    ?.query({ name: /** @type {PermissionName} */ ("accelerometer") })
    .then(({ state }) => state === "denied" && refuse(), ignore);
}

export function sensorKind() {
  return kind;
}

/**
 * Returns the reason that no readings arrive, or null if readings arrive or the reason is unknown.
 */
export function tiltObstacle() {
  if (kind) return null;
  if (!isSecureContext) return "insecure";
  if (window.top !== window) return "framed";
  return isRefused ? "refused" : null;
}

/** Whether the browser's permission prompt is open. The game runs no frames while it is open. */
export function isAskingForTilt() {
  return isAsking;
}

/**
 * Asks for permission to use the sensor. Call this from a tap. Safari remembers a refusal, so the
 * player is asked only once.
 */
export async function askForTilt() {
  const gate = /** @type {PermissionGate | undefined} */ (window.DeviceOrientationEvent);
  if (kind || hasAsked || !gate?.requestPermission) return;
  isAsking = true;
  // A request fails if the browser did not count the touch as a tap. The next tap asks again.
  const answer = await gate.requestPermission().catch(ignore);
  isAsking = false;
  hasAsked = Boolean(answer);
  if (answer === "denied") refuse();
  wasGrantedInFlight = answer === "granted" && isInFlight();
}

/**
 * Posts the last reading again if no new reading has arrived. Call this before each frame, because
 * Chromium sends no `deviceorientation` while the angle is steady.
 */
export function repeatSteadyReading() {
  if (steadyGravity && !hasPostedThisFrame) postGravity(steadyGravity);
  hasPostedThisFrame = false;
}

function refuse() {
  isRefused = true;
  onChange();
}

/** @param {DeviceOrientationEvent} event */
function readOrientation({ beta, gamma }) {
  // A device with no sensor sends one event, with null angles.
  if (beta === null || gamma === null) return;
  removeEventListener("devicemotion", readMotion);
  const pitch = beta * RADIANS_IN_DEGREE;
  const roll = gamma * RADIANS_IN_DEGREE;
  const level = Math.cos(pitch);
  steadyGravity = [level * Math.sin(roll), -Math.sin(pitch), -level * Math.cos(roll)];
  use("gravity", steadyGravity);
}

/**
 * Reads the accelerometer. A phone with no gyroscope and no compass sends only this event.
 * @param {DeviceMotionEvent} event
 */
function readMotion({ accelerationIncludingGravity: reaction }) {
  if (!reaction || reaction.x === null) return;
  const axes = [reaction.x, reaction.y, reaction.z];
  use(
    "accelerometer",
    axes.map((along) => -(along ?? 0) / METRES_PER_SECOND_SQUARED_IN_G),
  );
}

/**
 * @param {"gravity" | "accelerometer"} source
 * @param {number[]} gravity
 */
function use(source, gravity) {
  // If the flight began before tilt was allowed, pause it, because the game has not yet measured
  // how the player holds the phone. Pause on the first reading and not when permission is granted,
  // because a device with no sensor also gets permission.
  if (!kind && wasGrantedInFlight) pauseFlight();
  if (kind !== source) {
    kind = source;
    onChange();
  }
  followGravity(gravity);
  postGravity(gravity);
}

/** @param {number[]} gravity */
function postGravity(gravity) {
  hasPostedThisFrame = true;
  if (!document.hidden) post({ gravity: [gravity, pictureAngle()] });
}
