// Text and files, on their way to and from the player.

import { canvas, element, ignore } from "./dom.js";
import { post } from "./events.js";

/** One more than the game takes, so that it can tell that a file is too large. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

/** @type {Uint8Array[]} */
const received = [];
const picker = element("picker", HTMLInputElement);
const dialog = element("question", HTMLDialogElement);
const answer = element("answer", HTMLInputElement);

export function watchExchange() {
  const followLink = () => {
    if (location.hash.length <= 1) return;
    receive(new Blob([location.hash]));
    // Or a reload would open it again.
    history.replaceState(null, "", location.pathname + location.search);
  };
  addEventListener("hashchange", followLink);
  followLink();
  addEventListener("paste", ({ clipboardData: data }) => {
    if (data && !dialog.open) receive(data.files[0] ?? new Blob([data.getData("text")]));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const data = event.dataTransfer;
    if (data) receive(data.files[0] ?? new Blob([data.getData("text")]));
  });
  picker.addEventListener("change", async () => {
    for (const file of picker.files ?? []) await receive(file);
    picker.value = "";
  });
  dialog.addEventListener("close", () => {
    if (dialog.returnValue) post({ answer: answer.value.toWellFormed?.() ?? answer.value });
    canvas.focus();
  });
}

export function takeReceived() {
  return received.shift();
}

export function pickFile() {
  picker.click();
}

export function paste() {
  receive((async () => new Blob([await navigator.clipboard.readText()]))());
}

/** @param {string} text */
export function copy(text) {
  navigator.clipboard?.writeText(text).catch(ignore);
}

/** @param {string} text */
export function share(text) {
  navigator.share({ text }).catch(ignore);
}

/** @param {{ title: string, text: string, accept: string, cancel: string }} question */
export function ask({ title, text, accept, cancel }) {
  element("question-title", HTMLElement).textContent = title;
  element("accept", HTMLElement).textContent = accept;
  element("cancel", HTMLElement).textContent = cancel;
  answer.value = text;
  dialog.returnValue = "";
  dialog.showModal();
  answer.select();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  Object.assign(document.createElement("a"), {
    download: name,
    href: URL.createObjectURL(new Blob([bytes])),
  }).click();
}

/** @param {Blob | Promise<Blob>} blob */
async function receive(blob) {
  try {
    received.push(new Uint8Array(await (await blob).slice(0, MOST_BYTES).arrayBuffer()));
    post({ received: null });
  } catch (error) {
    post({ received: error instanceof Error ? error.message : String(error) });
  }
}
