// These tests exchange links to shared levels with the Android tests (the rig), which run both
// before and after them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as editor from "./editor.js";
import { MY_LEVELS, visit } from "./phone.js";
import { desktop, TARGET } from "./site.js";

const LINKS = join(TARGET, "links");
const FLY = [0.87, 0.72];

test("a minute's course is made, won and sent, and its QR code reads back", async (t) => {
  const { phone, site } = await visit(t, { density: 0.5 });
  await editor.openMyLevels(phone);
  await editor.beginLaying(phone);
  // Make a course by flying wide bends high over the sea. At regular intervals, press the button
  // that places an object.
  await phone.finger(1, [0.25, 0.6]);
  for (const roll of [0, 7, 7, -7, -7, -7, -7, -7, 7, 7]) {
    await phone.tilt(roll, 0);
    await phone.flyFor(5.9);
    await phone.finger(2, [0.88, 0.76]);
    await phone.flyFor(0.1);
    await phone.finger(2);
  }
  await phone.finger(1);
  await phone.tilt(0, 0);
  await editor.endLaying(phone);
  await editor.rename(phone, "<i>Loop</i>");
  for (let attempt = 0; attempt < 3 && phone.screen !== "editor-proof"; attempt += 1) {
    await phone.tap(editor.FLY_IT, "flight");
    await phone.flyToEnd();
    await phone.until("the flight's end has passed", () => phone.screen.startsWith("editor"));
    await phone.frames(40);
  }
  assert.equal(phone.screen, "editor-proof");
  const { score, t: seconds } = await phone.read("tiltwingTrace");
  assert.ok(seconds > 55, `the course lasts a minute, not ${seconds} s`);

  phone.density = 2;
  await phone.turn(90);
  await phone.frames(20);
  await phone.tap(editor.SHARE_PROVED, "share");
  await phone.answer("Kit");
  const [words, link] = await phone.send();
  assert.match(words, /<i>Loop<\/i>/);
  assert.ok(link.startsWith(`${site.url}#`), link);
  assert.match(desktop("check", link), /ok: "<i>Loop<\/i>"/);
  const scan = ["--quiet", "--raw", "--nodbus", await phone.picture("share")];
  assert.equal(spawnSync("zbarimg", scan, { encoding: "utf8" }).stdout.trim(), link);
  t.diagnostic(`${Math.round(seconds)} s make a link of ${link.length} characters`);
  writeFileSync(join(LINKS, "from-browser.txt"), `${link}\nscore ${score}`);
});

test("a course from the Android app opens from its link, with its ghost", async (t) => {
  const [words, link] = readFileSync(join(LINKS, "from-android.txt"), "utf8").split("\n");
  const code = link.split("#").at(-1);
  const { phone } = await visit(t);
  await phone.go(`?trace#${code}`, "level");
  // The shared message gives the result as a time, because a new course is judged by time.
  const [, ticks, score] = (await phone.awaitLine("ghost ")).match(/(\d+) ticks, score (\d+)/);
  const time = words.match(/(\d+):(\d\d\.\d\d)/);
  if (time) assert.equal(Math.round(60 * (60 * Number(time[1]) + Number(time[2]))), Number(ticks));
  else assert.equal(words.match(/([\d,]+) points/)[1].replaceAll(",", ""), score);
  await phone.frames(30);
  await phone.picture("from-android");
  await phone.tap(FLY, "flight");
  await phone.flyFor(2);
  await phone.picture("against-the-ghost");

  await phone.read(`location.hash = "${code.replace("TWQZ", "TWQZAAAAAAAA")}"`);
  assert.match(await phone.awaitLine("notice "), /damaged when it was sent/);
  await phone.go("", "title");
  await phone.tap(MY_LEVELS, "levels");
  await phone.read(
    `navigator.clipboard.writeText(${JSON.stringify(link.replace(/.{60}/g, "$&\n> "))})`,
  );
  await phone.tap([0.2, 0.9], "level");
  assert.equal((await phone.files("/levels/received")).length, 1, "the same level is kept once");
});
