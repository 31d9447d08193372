// Tests the level editor from a first flight to a shared link, by touch alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as editor from "./editor.js";
import { pixel, savedLevel, tool } from "./editor.js";
import { visit } from "./phone.js";
import { desktop } from "./site.js";

const FIRE = [0.88, 0.76];
const GUARDED_RINGS = pixel(578, 105);
const DOOR = pixel(476, 200);

/** Returns the X and Y of each position in a part of a level's text. */
const positions = (text) =>
  [...text.matchAll(/\[(-?[\d.]+), (-?[\d.]+), -?[\d.]+\]/g)].map(([, x, y]) => [+x, +y]);
const firstSolid = (text) => positions(text.match(/^solids = [^]*?position = .*?\]/m)[0]).at(-1);

/** Returns the function that gives a point's pixel, on a map that has just been framed. */
function mapOf(text) {
  const all = positions(text.replaceAll(/size = \[.*?\]/g, ""));
  const [[left, right], [bottom, top]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((end) => end(...all.map((point) => point[axis]))),
  );
  // The course fills half of the map's height, but the map shows at least 900 m.
  const scale = 360 / Math.max(900, 2 * (top - bottom));
  return ([x, y]) =>
    pixel(370 + (x - (left + right) / 2) * scale, 180 - (y - (bottom + top) / 2) * scale);
}

async function drag(phone, from, to) {
  await phone.frames(3);
  for (const place of [from, to, undefined]) {
    await phone.finger(0, place);
    await phone.frames(2);
  }
}

async function add(phone, part, place) {
  await phone.tap(tool(0), "editor-palette");
  await phone.tap(part, "editor");
  await phone.tap(place);
}

test("a course is flown, changed, won, changed again after a reload, and shared", async (t) => {
  const { phone } = await visit(t, { density: 0.6 });
  await editor.openMyLevels(phone);
  await editor.beginLaying(phone);
  await phone.flyFor(3);
  await phone.finger(2, FIRE);
  await phone.flyFor(0.1);
  await phone.finger(2);
  await phone.flyFor(6.5);
  await editor.endLaying(phone);

  const flown = await savedLevel(phone, (text) => text.includes("arch"));
  const onMap = mapOf(flown);
  const [x, y] = firstSolid(flown);
  // The finger takes one leg of the arch, because the rings pass through its middle.
  await drag(phone, onMap([x + 35, y - 35]), onMap([x + 285, y - 35]));
  const moved = await savedLevel(phone, (text) => text !== flown);
  assert.ok(Math.hypot(firstSolid(moved)[0] - x - 250, firstSolid(moved)[1] - y) < 10, moved);

  await add(phone, GUARDED_RINGS, onMap([-550, -100]));
  await savedLevel(phone, (text) => /worth = /.test(text) && /^enemies = /m.test(text));
  await add(phone, DOOR, onMap([-280, -280]));
  await savedLevel(phone, (text) => /open = /.test(text));
  await editor.rename(phone, "Gatehouse");
  await phone.picture("editor");

  await phone.tap(editor.FLY_IT, "flight");
  await phone.flyToEnd();
  await phone.awaitScreen("editor-proof");
  const won = await savedLevel(phone, (text) => text.includes("gold_seconds"));
  await phone.frames(40);
  await phone.tap(editor.SHARE_PROVED, "share");
  await phone.answer("Kit");
  const [, provedLink] = await phone.send();

  await editor.openMyLevels(phone);
  await phone.tap(editor.EDIT_SELECTED, "editor");
  await add(phone, GUARDED_RINGS, pixel(560, 240));
  await savedLevel(phone, (text) => text.length > won.length);
  await phone.tap(tool(5));
  await phone.tap(tool(5), "share");
  const [words, link] = await phone.send();
  assert.match(words, /Gatehouse/);
  assert.match(desktop("check", link), /ok: "Gatehouse"/);
  assert.notEqual(link, provedLink);
});
