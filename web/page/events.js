// What has happened since the game last asked. `PageEvent` in src/platform/web/page.rs lists the kinds.

/** @type {object[]} */
const queue = [];

/** @param {object} event */
export function post(event) {
  queue.push(event);
}

export function takeEvents() {
  return queue.splice(0);
}

/** Whether anything but the sensor's stream is waiting. */
export function hasInput() {
  return queue.some((event) => !("orientation" in event));
}
