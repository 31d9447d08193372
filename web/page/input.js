// Fingers, the mouse, keys and gamepads.

import { canvas } from "./dom.js";
import { post } from "./events.js";
import { density, isAloft } from "./screen.js";

/** The browser keeps these: reload, full screen and its tools. */
const BROWSER_KEYS = ["F5", "F11", "F12"];

/** @type {{ buttons: boolean[], stick: number[] }} */
let pad = { buttons: [], stick: [0, 0] };

/** @param {() => void} onGesture Called while the browser still counts the input as the player's. */
export function watchInput(onGesture) {
  for (const phase of /** @type {const} */ (["start", "move", "end", "cancel"])) {
    canvas.addEventListener(
      `touch${phase}`,
      (event) => {
        if (event.cancelable) event.preventDefault();
        for (const touch of event.changedTouches)
          post({ touch: [touch.identifier, phase, place(touch)] });
        if (phase === "end") onGesture();
      },
      { passive: false },
    );
  }
  addEventListener("mousemove", (event) => post({ mouseMoved: place(event) }));
  canvas.addEventListener(
    "mousedown",
    (event) => event.button === 0 && post({ mouseButton: [place(event), true] }),
  );
  addEventListener("mouseup", (event) => {
    if (event.button !== 0) return;
    post({ mouseButton: [place(event), false] });
    onGesture();
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.deltaY && post({ wheel: event.deltaY > 0 }), {
    passive: true,
  });

  addEventListener("keydown", (event) => {
    const isPaste = event.ctrlKey && event.code === "KeyV";
    if (event.target instanceof HTMLInputElement || event.target instanceof HTMLButtonElement)
      return;
    if (
      event.target instanceof HTMLAnchorElement ||
      event.metaKey ||
      isPaste ||
      BROWSER_KEYS.includes(event.code)
    )
      return;
    event.preventDefault();
    post({ key: [event.code, true] });
    if (!event.repeat) onGesture();
  });
  addEventListener("keyup", (event) => post({ key: [event.code, false] }));
  // Ctrl fires and W speeds up, and no page can stop the two from closing it.
  let holdsCtrl = false;
  for (const kind of /** @type {const} */ (["keydown", "keyup"]))
    addEventListener(kind, (event) => (holdsCtrl = event.ctrlKey));
  addEventListener("beforeunload", (event) => holdsCtrl && isAloft() && event.preventDefault());
  addEventListener("gamepadconnected", () => post({ padConnected: true }));
  addEventListener("gamepaddisconnected", () => post({ padConnected: false }));
}

/** Pads send no events, so they are read each frame. All of them count as one. */
export function readPads() {
  const pads = (navigator.getGamepads?.() ?? []).filter((each) => each !== null);
  const count = Math.max(pad.buttons.length, ...pads.map((each) => each.buttons.length));
  const buttons = Array.from({ length: count }, (_, n) =>
    pads.some((each) => each.buttons[n]?.pressed),
  );
  const stick = [0, 1].map((axis) => pads.reduce((sum, each) => sum + (each.axes[axis] ?? 0), 0));
  buttons.forEach((down, n) => down !== Boolean(pad.buttons[n]) && post({ padButton: [n, down] }));
  if (stick.some((value, axis) => value !== pad.stick[axis])) post({ padStick: stick });
  pad = { buttons, stick };
}

/** @param {{ clientX: number, clientY: number }} point */
function place({ clientX, clientY }) {
  return [clientX * density(), clientY * density()];
}
