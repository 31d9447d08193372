// Draws the text that the game's own typeface lacks.

const FAMILY = "system-ui, sans-serif";
/** The image that a single character is drawn into, to compare it with the placeholder box. */
const SAMPLE_IMAGE = { width: 32, height: 32, baselineX: 2, baselineY: 26, em: 24 };
/** A character that no font has. Drawing it shows what the browser's placeholder box looks like. */
const MISSING = "\u{10fffd}";

const scratch = document.createElement("canvas");
/** @type {string | undefined} */
let missingInk;

/**
 * Returns the text's width in ems, or null for a single character that is drawn as the placeholder
 * box.
 * @param {[string, string]} request The text and its language.
 */
export function measureText([text, language]) {
  /** @param {string} sample */
  const ink = (sample) => drawText([sample, language, SAMPLE_IMAGE]).join();
  missingInk ??= ink(MISSING);
  if ([...text].length === 1 && ink(text) === missingInk) return null;
  return (contextFor(language, 100)?.measureText(text).width ?? 0) / 100;
}

/**
 * Draws text and returns each pixel's coverage, from 0 to 255.
 * @param {[string, string, typeof SAMPLE_IMAGE]} request The text, its language and the image.
 */
export function drawText([text, language, { width, height, baselineX, baselineY, em }]) {
  Object.assign(scratch, { width, height });
  const context = contextFor(language, em);
  context?.fillText(text, baselineX, baselineY);
  const pixels = context?.getImageData(0, 0, width, height).data ?? [];
  return Uint8Array.from({ length: pixels.length / 4 }, (_, pixel) => pixels[4 * pixel + 3]);
}

/**
 * @param {string} language Selects the shapes of the characters that Chinese and Japanese share.
 * @param {number} size
 */
function contextFor(language, size) {
  scratch.lang = language;
  const context = scratch.getContext("2d", { willReadFrequently: true });
  if (context) context.font = `bold ${size}px ${FAMILY}`;
  return context;
}
