// Translates the page's own few messages into the language that the player has chosen in the game,
// or else the browser's language. `cargo xtask web` copies the messages from the catalogues.

import { element } from "./dom.js";
import { inStorage } from "./journal.js";

/** The localStorage key of the chosen language. The page needs it before the game has loaded. */
const LANGUAGE_KEY = "tiltwing-language";

/** @param {string | null} chosen A BCP 47 tag, or null for the browser's language. */
export function chooseLanguage(chosen) {
  inStorage((storage) =>
    chosen ? storage.setItem(LANGUAGE_KEY, chosen) : storage.removeItem(LANGUAGE_KEY),
  );
  translatePage(chosen);
}

export function translatePage(chosen = inStorage((storage) => storage.getItem(LANGUAGE_KEY))) {
  /** @type {Record<string, Record<string, string>>} */
  const catalogues = JSON.parse(element("words", HTMLScriptElement).text);
  /** @param {string} tag */
  const nearest = (tag) =>
    Object.keys(catalogues).find((own) => own.split("-")[0] === tag.split("-")[0]);
  const tag = [chosen ?? "", ...navigator.languages].map(nearest).find(Boolean) ?? "en";
  document.documentElement.lang = tag;
  for (const [id, text] of Object.entries(catalogues[tag]))
    element(id, HTMLElement).textContent = text;
}
