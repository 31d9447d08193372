// The queue of events that the game has not read yet. `PageEvent` in src/platform/web/page.rs lists
// the kinds of event.

/** @type {(object | string)[]} */
const queue = [];

/** @param {object | string} event An event that has no value is just its name, as a string. */
export function post(event) {
  queue.push(event);
}

/** Pauses a flight by sending a brief loss of focus, which always pauses the game. */
export function pauseFlight() {
  post({ focus: false });
  post({ focus: true });
}

export function takeEvents() {
  return queue.splice(0);
}

/** Whether the queue holds any event other than a sensor reading. */
export function hasInput() {
  return queue.some((event) => typeof event === "string" || !("gravity" in event));
}
