// Loads the game and runs its frames. Only the OpenGL functions of the engine's gl.js are used.

import { catchBack, watchBack } from "./back.js";
import { canvas, element, ignore } from "./dom.js";
import { hasInput } from "./events.js";
import { watchExchange } from "./exchange.js";

import { readPads, watchInput } from "./input.js";
import { handlers } from "./requests.js";
import { fillPhoneScreen, postStatus, prepareWakeLock, setShown, watchScreen } from "./screen.js";
import { askForTilt, isAskingForTilt, repeatSteadyReading, watchSensor } from "./sensor.js";
import { setSound, wakeSound } from "./sound.js";
import { density, fitCanvas, isInFlight } from "./orientation.js";
import { acquireLock, watchLock } from "./lock.js";
import { translatePage } from "./words.js";

/**
 * How many milliseconds early a frame may run. Without this margin, the frame limit would skip a
 * refresh that comes slightly early.
 */
const FRAME_SLACK = 6;

const progress = element("progress", HTMLProgressElement);
const context = canvas.getContext("webgl2", {
  alpha: false,
  antialias: false,
  powerPreference: "high-performance",
});
const decoder = new TextDecoder();
/** @type {GameExports | undefined} */
let game;
/** @type {Uint8Array | null | void} */
let reply;
let frameGap = 0;
let frameBegan = 0;
let isStopped = false;
let hasBeenTapped = false;

translatePage();
if (context) {
  start(context).catch(fail);
} else {
  progress.hidden = true;
  element("no-webgl", HTMLElement).hidden = false;
}

/** @param {WebGL2RenderingContext} gl */
async function start(gl) {
  handlers.alert = stop;
  handlers.frameLimit = (limit) => void (frameGap = limit ? 1000 / limit - FRAME_SLACK : 0);
  const { instance } = await WebAssembly.instantiateStreaming(fetchGame(), imports(gl));
  await acquireLock();
  const exports = /** @type {GameExports} */ (instance.exports);
  Object.assign(window, { wasm_exports: exports, wasm_memory: exports.memory });
  fitCanvas();
  watchSensor(postStatus);
  watchScreen(() => runFrame());
  watchBack(() => runFrame());
  watchExchange();
  exports.quad_main();
  if (isStopped) return;
  game = exports;
  watchInput(onGesture);
  canvas.addEventListener("webglcontextlost", () => runFrame());
  canvas.focus();
  runFrame();
  watchLock(() => runFrame());
  element("cover", HTMLElement).hidden = !isStopped;
  requestAnimationFrame(onAnimationFrame);
  registerServiceWorker().catch(ignore);
}

async function fetchGame() {
  const response = await fetch("tiltwing.wasm");
  if (!response.ok || !response.body)
    throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
  const counter = new TransformStream({
    transform(chunk, output) {
      progress.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  // The browser compiles the game while it downloads, but only with this type. Not every host sets it.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

/**
 * Builds the functions that the game imports. The game fails to start if any import is missing, so
 * a missing function cannot go unnoticed.
 * @param {WebGL2RenderingContext} gl
 * @returns {WebAssembly.Imports}
 */
function imports(gl) {
  /** @type {(address: number, length: number) => Uint8Array} */
  const memory = (address, length) => new Uint8Array(wasm_memory.buffer, address >>> 0, length);
  return {
    env: {
      ...importObject.env,
      glDepthMask: (/** @type {number} */ on) => gl.depthMask(Boolean(on)),
      glGetError: () => gl.getError(),
      glInvalidateFramebuffer(
        /** @type {number} */ target,
        /** @type {number} */ count,
        /** @type {number} */ address,
      ) {
        gl.invalidateFramebuffer(target, [
          ...new Uint32Array(wasm_memory.buffer, address >>> 0, count),
        ]);
      },
      dpi_scale: density,
      setup_canvas_size: ignore,
      run_animation_loop: ignore,
    },
    page: {
      seconds_running: () => performance.now() / 1000,
      seconds_at_frame: () => frameBegan / 1000,
      seconds_since_1970: () => Date.now() / 1000,
      seconds_ahead_of_utc: () => -60 * new Date().getTimezoneOffset(),
      copy_reply: (/** @type {number} */ address) =>
        reply && memory(address, reply.length).set(reply),
      serve(/** @type {number[]} */ ...[request, requestLength, bytes, length]) {
        const { kind, value } = JSON.parse(decoder.decode(memory(request, requestLength)));
        reply = handlers[kind](value, memory(bytes, length).slice());
        return reply ? reply.length : -1;
      },
    },
  };
}

/** @param {number} time */
function onAnimationFrame(time) {
  readPads();
  // A static screen runs at a low frame rate. When input is waiting, run at least 30 frames a
  // second, so that the game responds quickly. This never exceeds the player's frame limit, which
  // is always 30 or more.
  const gap = hasInput() ? Math.min(frameGap, 1000 / 30 - FRAME_SLACK) : frameGap;
  if (time - frameBegan >= gap) runFrame(time);
  requestAnimationFrame(onAnimationFrame);
}

/**
 * Does everything that a browser allows only during a tap, a click or a key press.
 * @param {boolean} isTouch
 */
function onGesture(isTouch) {
  wakeSound((...facts) => {
    if (!game) return new Float32Array();
    const address = game.render_sound(...facts) >>> 0;
    return new Float32Array(game.memory.buffer, address, 2 * facts[0]).slice();
  }).catch(ignore);
  // Browsers do not count the end of a drag as a user gesture.
  const isGesture = navigator.userActivation?.isActive !== false;
  if (isGesture) {
    catchBack();
    prepareWakeLock();
    if (isTouch) askForTilt();
  }
  const isInMenu = !isInFlight();
  // Run a frame before requesting full screen, so that a tapped menu button can open the share
  // sheet or the keyboard. The browser allows only one such action for each tap.
  if (isInMenu) runFrame();
  if (isGesture && isTouch && (isInMenu || !hasBeenTapped)) fillPhoneScreen();
  hasBeenTapped ||= isGesture;
}

function runFrame(time = performance.now()) {
  if (!game || (isAskingForTilt() && !document.hidden)) return;
  // The engine cannot recreate its textures after the WebGL context is lost, so the game saves and
  // the page reloads.
  const isLost = context?.isContextLost();
  if (isLost) setShown(false);
  frameBegan = Math.max(frameBegan, time);
  try {
    if (fitCanvas()) {
      postStatus();
      game.resize(canvas.width, canvas.height);
    }
    repeatSteadyReading();
    game.frame();
  } catch (error) {
    fail(error);
  }
  if (isLost) {
    game = undefined;
    requestAnimationFrame(() => location.reload());
  }
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  stop(String(error));
}

/** @param {string} reason */
function stop(reason) {
  game = undefined;
  isStopped = true;
  setSound(false);
  progress.hidden = true;
  Object.assign(element("failure", HTMLElement), { textContent: reason, hidden: false });
  element("restart", HTMLElement).hidden = false;
  element("cover", HTMLElement).hidden = false;
}

/**
 * Registers the service worker for offline play. A new version is activated only after this page
 * has loaded all its files, and is used from the next start.
 */
async function registerServiceWorker() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const takeOver = () => registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", takeOver);
  registration.addEventListener("updatefound", watch);
  watch();
  takeOver();
}
