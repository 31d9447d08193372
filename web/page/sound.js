// Supplies the audio worklet with blocks of samples from the game's mixer.

import { ignore } from "./dom.js";

const BLOCK_FRAMES = 512;
/**
 * The smallest and the largest number of audio blocks that are queued ahead. The queue starts at
 * the minimum and grows by one block after each underrun, so that it can last through slow frames.
 */
const MIN_QUEUED_BLOCKS = 6;
const MAX_QUEUED_BLOCKS = 14;

/** @type {AudioContext | undefined} */
let context;
let isWanted = true;

/**
 * Starts or resumes the sound. Browsers start sound only from a user gesture, and Safari needs a
 * new gesture after each interruption.
 * @param {(frames: number, rate: number, buffered: number, underruns: number) => Float32Array} render
 */
export async function wakeSound(render) {
  if (navigator.userActivation?.hasBeenActive === false || !window.AudioWorkletNode) return;
  if (context) return setSound(isWanted);
  const opened = new AudioContext();
  context = opened;
  // Start the sound now, because Safari honours the gesture only until the first `await`.
  setSound(isWanted);
  await opened.audioWorklet.addModule("worklet.js");
  const player = new AudioWorkletNode(opened, "block-player", {
    numberOfInputs: 0,
    outputChannelCount: [2],
  });
  player.connect(opened.destination);
  let sent = 0;
  player.port.onmessage = ({ data: { played, underruns } }) => {
    const ahead = Math.min(MIN_QUEUED_BLOCKS + underruns, MAX_QUEUED_BLOCKS);
    for (; isWanted && sent < played + ahead; sent += 1) {
      const block = render(BLOCK_FRAMES, opened.sampleRate, ahead * BLOCK_FRAMES, underruns);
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
