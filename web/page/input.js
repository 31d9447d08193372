// Passes input from touches, the mouse, the keyboard and gamepads to the game.

import { canvas, ignore, isAllowed } from "./dom.js";
import { post } from "./events.js";
import { isInFlight, toCanvasPixels } from "./orientation.js";

/** The keys that are left to the browser: reload, full screen and the developer tools. */
const BROWSER_KEYS = ["F5", "F11", "F12"];

/**
 * For each button index, whether that button is down on any pad.
 * @type {boolean[]}
 */
let padButtons = [];
/**
 * The last reported position of each pad's stick, by the pad's index.
 * @type {Map<number, string>}
 */
const padSticks = new Map();
/** The index of the pad on which a button was pressed most recently. */
let lastPressedPad = 0;
const mayReadPads = isAllowed("gamepad");

/** @param {(isTouch: boolean) => void} onGesture Called inside the handler of a tap, click or key press. */
export function watchInput(onGesture) {
  for (const phase of /** @type {const} */ (["start", "move", "end", "cancel"])) {
    canvas.addEventListener(
      `touch${phase}`,
      (event) => {
        if (event.cancelable) event.preventDefault();
        for (const touch of event.changedTouches)
          post({ touch: [touch.identifier, phase, toCanvasPixels(touch)] });
        // Take the focus, because an iframe in another site gets no sensor or key events without
        // it.
        if (phase === "start" && !document.hasFocus()) canvas.focus();
        if (phase === "end") onGesture(true);
      },
      { passive: false },
    );
  }
  addEventListener("mousemove", (event) => post({ mouseMoved: toCanvasPixels(event) }));
  canvas.addEventListener(
    "mousedown",
    (event) => event.button === 0 && post({ mouseButton: [toCanvasPixels(event), true] }),
  );
  addEventListener("mouseup", (event) => {
    if (event.button !== 0) return;
    post({ mouseButton: [toCanvasPixels(event), false] });
    onGesture(false);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.deltaY && post({ wheel: event.deltaY > 0 }), {
    passive: true,
  });

  addEventListener("keydown", (event) => {
    const isPaste = event.ctrlKey && event.code === "KeyV";
    if (event.target instanceof HTMLInputElement || event.target instanceof HTMLButtonElement)
      return;
    // Outside a flight, leave Alt with the left arrow to the browser, which uses it for Back.
    if (event.altKey && event.code === "ArrowLeft" && !isInFlight()) return;
    if (
      event.target instanceof HTMLAnchorElement ||
      event.metaKey ||
      isPaste ||
      BROWSER_KEYS.includes(event.code)
    )
      return;
    event.preventDefault();
    postKey(event, true);
    if (!event.repeat) onGesture(false);
  });
  addEventListener("keyup", (event) => postKey(event, false));
  // Ctrl fires and W speeds up, but Ctrl+W closes the tab and a page cannot prevent that. So ask
  // the player to confirm closing if Ctrl is held in flight.
  let holdsCtrl = false;
  for (const kind of /** @type {const} */ (["keydown", "keyup"]))
    addEventListener(kind, (event) => (holdsCtrl = event.ctrlKey));
  addEventListener("beforeunload", (event) => holdsCtrl && isInFlight() && event.preventDefault());
  if (!mayReadPads) return;
  addEventListener("gamepadconnected", () => post({ padConnected: true }));
  addEventListener("gamepaddisconnected", () => post({ padConnected: false }));
}

/**
 * Passes a key event to the game, unless the event has no code. A browser's autofill sends such
 * events, and one event that the game cannot parse makes it drop all events of that frame.
 * @param {KeyboardEvent} event
 * @param {boolean} down
 */
function postKey(event, down) {
  if (event.code) post({ key: [event.code, down] });
}

/**
 * Polls the gamepads. Call this every frame, because browsers send no events for buttons and
 * sticks.
 */
export function readPads() {
  const pads = (mayReadPads && navigator.getGamepads?.()) || [];
  const count = Math.max(padButtons.length, ...pads.map((pad) => pad?.buttons.length ?? 0));
  const buttons = Array.from({ length: count }, (_, n) =>
    pads.some((pad) => pad?.buttons[n]?.pressed),
  );
  for (const [index, down] of buttons.entries()) {
    if (down !== Boolean(padButtons[index])) post({ padButton: [index, down] });
  }
  padButtons = buttons;
  const pressed = pads.find((pad) => pad?.buttons.some((button) => button.pressed));
  lastPressedPad = pressed?.index ?? lastPressedPad;
  for (const index of new Set([...pads.keys(), ...padSticks.keys()])) {
    const pad = pads[index];
    const stick = pad ? [pad.axes[0] ?? 0, pad.axes[1] ?? 0] : null;
    if (padSticks.get(index) !== String(stick)) post({ padStick: [index, stick] });
    padSticks.set(index, String(stick));
  }
}

/**
 * Vibrates the pad that was pressed last. Does nothing if the pad or the browser cannot vibrate.
 * @param {{ milliseconds: number, heavy: number, light: number }} vibration
 */
export function rumble({ milliseconds, heavy, light }) {
  const pad = mayReadPads ? navigator.getGamepads?.()[lastPressedPad] : null;
  const effect = { duration: milliseconds, strongMagnitude: heavy, weakMagnitude: light };
  pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(ignore);
}
