// Supplies the audio worklet with blocks of samples from the game's mixer.

import { ignore } from "./dom.js";

const BLOCK_FRAMES = 512;
/**
 * The range for the number of queued blocks. Each underrun adds one block, because a slow frame
 * delays the next block.
 */
const FEWEST_AHEAD = 6;
const MOST_AHEAD = 14;

/** @type {AudioContext | undefined} */
let context;
let isWanted = true;

/**
 * Starts or resumes the sound. Browsers start sound only from a user gesture, and Safari needs a
 * new gesture after each interruption.
 * @param {(frames: number, rate: number, buffered: number, gaps: number) => Float32Array} render
 */
export async function wakeSound(render) {
  if (navigator.userActivation?.hasBeenActive === false || !window.AudioWorkletNode) return;
  if (context) return setSound(isWanted);
  const opened = (context = new AudioContext());
  // Start the sound now, because Safari honours the gesture only until the first `await`.
  setSound(isWanted);
  await opened.audioWorklet.addModule("worklet.js");
  const player = new AudioWorkletNode(opened, "block-player", {
    numberOfInputs: 0,
    outputChannelCount: [2],
  });
  player.connect(opened.destination);
  let sent = 0;
  player.port.onmessage = ({ data: { played, gaps } }) => {
    const ahead = Math.min(FEWEST_AHEAD + gaps, MOST_AHEAD);
    for (; isWanted && sent < played + ahead; sent += 1) {
      const block = render(BLOCK_FRAMES, opened.sampleRate, ahead * BLOCK_FRAMES, gaps);
      player.port.postMessage(block, [block.buffer]);
    }
  };
}

/** @param {boolean} on */
export function setSound(on) {
  isWanted = on;
  if (on && context?.state !== "running") context?.resume().catch(ignore);
  if (!on) context?.suspend().catch(ignore);
}
