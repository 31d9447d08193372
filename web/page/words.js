// Translates the page's own few messages into the browser's language. `cargo xtask web` copies the
// messages from the catalogues.

import { element } from "./dom.js";

export function translatePage() {
  /** @type {Record<string, Record<string, string>>} */
  const catalogues = JSON.parse(element("words", HTMLScriptElement).text);
  /** @param {string} tag */
  const nearest = (tag) =>
    Object.keys(catalogues).find((own) => own.split("-")[0] === tag.split("-")[0]);
  const tag = navigator.languages.map(nearest).find(Boolean) ?? "en";
  document.documentElement.lang = tag;
  for (const [id, text] of Object.entries(catalogues[tag]))
    element(id, HTMLElement).textContent = text;
}
