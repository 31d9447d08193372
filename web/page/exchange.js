// Handles the clipboard, sharing, share links, the text box, and opening and saving files.

import { forgetLink } from "./back.js";
import { canvas, element, isAllowed } from "./dom.js";
import { post } from "./events.js";

// The magic bytes and size limits must match src/platform/received.rs.
const OWN_FILE_MARK = "TILTWING";
const MAX_OWN_FILE_BYTES = 2 ** 30;
const MAX_OTHER_BYTES = 64 * 2 ** 20;
/** How long a download's URL stays valid, which gives the download time to start. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** @type {Uint8Array[]} */
const received = [];
const picker = element("picker", HTMLInputElement);
const dialog = element("question", HTMLDialogElement);
const answer = element("answer", HTMLInputElement);

export function watchExchange() {
  /** @param {boolean} isNewEntry */
  const followLink = (isNewEntry) => {
    if (location.hash.length <= 1) return;
    receive(new Blob([location.hash]));
    forgetLink(isNewEntry);
  };
  addEventListener("hashchange", () => followLink(true));
  followLink(false);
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

export async function paste() {
  try {
    if (!isAllowed("clipboard-read")) throw new Error("the frame forbids it");
    await receive(new Blob([await navigator.clipboard.readText()]));
  } catch {
    post({ clipboard: "pasteRefused" });
  }
}

/** @param {string} text */
export async function copy(text) {
  try {
    if (!isAllowed("clipboard-write")) throw new Error("the frame forbids it");
    await navigator.clipboard.writeText(text);
    post({ clipboard: "copied" });
  } catch {
    post({ clipboard: "copyRefused" });
  }
}

/**
 * A browser that cannot share files shares the text alone, or downloads a picture that has no text.
 *
 * @param {string} text
 * @param {Uint8Array<ArrayBuffer>} picture A PNG image, or no bytes.
 */
export async function share(text, picture) {
  const files = [new File([picture], "tiltwing.png", { type: "image/png" })];
  const hasPicture = picture.length > 0 && navigator.canShare?.({ files });
  if (!text && !hasPicture) return saveFile(files[0].name, picture);
  try {
    await navigator.share({ ...(text && { text }), ...(hasPicture && { files }) });
  } catch (error) {
    if (!isCancelled(error)) post("shareRefused");
  }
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
export async function saveFile(name, bytes) {
  const file = new File([bytes], name, { type: "application/octet-stream" });
  // On an iPhone, prefer the share sheet, which has Save to Files. A download is unreliable in a
  // Home Screen app.
  if (navigator.standalone !== undefined && navigator.canShare?.({ files: [file] })) {
    try {
      return await navigator.share({ files: [file] });
    } catch (error) {
      if (isCancelled(error)) return;
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { download: name, href }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** @param {Blob} blob */
async function receive(blob) {
  try {
    const isOwnFile = (await blob.slice(0, OWN_FILE_MARK.length).text()) === OWN_FILE_MARK;
    // Read one byte more than the limit, so that the game can tell that the file is too large.
    const maxBytes = (isOwnFile ? MAX_OWN_FILE_BYTES : MAX_OTHER_BYTES) + 1;
    received.push(new Uint8Array(await blob.slice(0, maxBytes).arrayBuffer()));
    post({ received: null });
  } catch (error) {
    post({ received: error instanceof Error ? error.message : String(error) });
  }
}

/** @param {unknown} error The error that `navigator.share` threw. */
function isCancelled(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
