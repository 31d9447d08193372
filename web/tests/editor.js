// Works the level editor by touch, on a phone of 740×360.

import { MY_LEVELS, PAUSE } from "./phone.js";

const WIDTH = 740;
const HEIGHT = 360;
/** Converts CSS pixels into a position on the screen. */
export const pixel = (x, y) => [x / WIDTH, y / HEIGHT];
/** The position of a button of the editor's bottom bar, counted from the left. */
export const tool = (number) => pixel(95 + 92 * number, 322);
export const FLY_IT = pixel(688, 32);
export const SHARE_PROVED = pixel(520, 302);
export const EDIT_SELECTED = pixel(680, 88);

/** Gives the tab the size that the positions are for, and opens My levels. */
export async function openMyLevels(phone) {
  phone.size = [HEIGHT, WIDTH];
  await phone.turn(90);
  await phone.go("?trace", "title");
  await phone.tap(MY_LEVELS, "levels");
}

/** Starts to lay rings over flat land, from My levels. */
export async function beginLaying(phone) {
  await phone.tap([0.8, 0.9], "maker-setup");
  // Two steps back from Hilly is Flat.
  await phone.tap(pixel(75, 213));
  await phone.tap(pixel(75, 213));
  await phone.tap([0.86, 0.9], "flight");
}

export function endLaying(phone) {
  return phone.tap(PAUSE, "editor");
}

export async function rename(phone, name) {
  await phone.tap(pixel(230, 32));
  await phone.answer(name);
  await savedLevel(phone, (text) => text.includes(name));
}

/** Waits until the text of the player's only level satisfies `holds`, and returns that text. */
export function savedLevel(phone, holds = () => true) {
  return phone.until(`the saved level satisfies ${holds}`, async () => {
    const path = (await phone.files("/levels")).find((it) => /\/level-\w+\.toml$/.test(it));
    const text =
      path &&
      (await phone.read(
        `import("./files.js").then((files) => new TextDecoder().decode(files.read("${path}")))`,
      ));
    return text && holds(text) && text;
  });
}
