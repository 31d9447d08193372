// Draws the text that the game's own typeface lacks.

const FAMILY = "system-ui, sans-serif";
const SAMPLE_SIZE = 24;
/** No font has this character. */
const MISSING = "\u{10fffd}";

const scratch = document.createElement("canvas");
/** @type {string | undefined} */
let missingInk;

/**
 * Its width in ems, or null if it is one character that comes out as the box for a missing one.
 * @param {[string, string]} request The text and its language.
 */
export function measureText([text, language]) {
  /** @param {string} sample */
  const ink = (sample) => drawText([sample, language, [32, 32, 2, 26, SAMPLE_SIZE]]).join();
  missingInk ??= ink(MISSING);
  if ([...text].length === 1 && ink(text) === missingInk) return null;
  return (contextFor(language, 100)?.measureText(text).width ?? 0) / 100;
}

/**
 * How much ink covers each pixel.
 * @param {[string, string, number[]]} request
 */
export function drawText([text, language, [width, height, x, y, size]]) {
  Object.assign(scratch, { width, height });
  const context = contextFor(language, size);
  context?.fillText(text, x, y);
  const pixels = context?.getImageData(0, 0, width, height).data ?? [];
  return Uint8Array.from({ length: pixels.length / 4 }, (_, pixel) => pixels[4 * pixel + 3]);
}

/**
 * @param {string} language It decides the shapes of characters that Chinese and Japanese share.
 * @param {number} size
 */
function contextFor(language, size) {
  scratch.lang = language;
  const context = scratch.getContext("2d", { willReadFrequently: true });
  if (context) context.font = `bold ${size}px ${FAMILY}`;
  return context;
}
