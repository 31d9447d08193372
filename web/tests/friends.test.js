// Tests that links carry a table of friends between players, each with separate storage.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { BACK, visit } from "./phone.js";

const FLY = [0.87, 0.72];
const TABLE = [0.93, 0.88];
const HOME = [0.2, 0.9];
const LEAVE_TABLE = [0.15, 0.09];
const SHARE = [0.83, 0.9];
const LEVEL =
  'format = 2\nname = "Dash"\nhalf_size = 600\nstart.position = [0, 0, 3]\n' +
  "rings = [{ position = [220, 0, 3] }]\nmedals.gold_seconds = 3\n";

/** Opens the table from a level's page, and returns its rows as "NAME TICKS SCORE". */
async function tableOf(phone) {
  await phone.frames(20);
  phone.log = [];
  await phone.tap(TABLE, "standings");
  return (await phone.awaitLine("table ")).split(", ");
}

/** Wins the level from its page, with the phone tipped by `raise` degrees to set the speed. */
async function win(phone, raise) {
  await phone.frames(20);
  await phone.tap(FLY, "flight");
  await phone.tilt(0, raise);
  await phone.awaitScreen("result");
  await phone.tilt(0, 0);
  await phone.frames(40);
  await phone.tap(HOME, "level");
}

test("three players pass links round twice, and end with the same table", async (t) => {
  const players = [];
  for (const [name, raise] of Object.entries({ Ana: 6, Bo: 0, Cy: 3 })) {
    const { phone } = await visit(t, { density: 0.4 });
    await phone.go("", "title");
    await phone.drop(LEVEL);
    await phone.awaitScreen("level");
    await win(phone, raise);
    players.push({ name, phone, best: new Map() });
  }

  /** Opens the player's table, and checks that no pilot's time has become worse or has gone. */
  const look = async (player) => {
    player.rows = await tableOf(player.phone);
    const now = new Map(player.rows.map((row) => [row.split(" ")[0], Number(row.split(" ")[1])]));
    for (const [name, ticks] of player.best) assert.ok(now.get(name) <= ticks, name);
    now.delete("You");
    player.best = now;
  };
  const share = async (player) => {
    await look(player);
    await player.phone.tap(SHARE, "share");
    if (!player.hasName) await player.phone.answer(player.name);
    player.hasName = true;
    const [, link] = await player.phone.send();
    await player.phone.tap(BACK, "standings");
    await player.phone.tap(LEAVE_TABLE, "level");
    return link.split("#")[1];
  };
  const open = async ({ phone }, code) => {
    phone.log = [];
    await phone.read(`location.hash = "${code}"`);
    await phone.awaitScreen("level");
  };

  const [ana, bo, cy] = players;
  const sent = [];
  const pass = async (from, to) => {
    sent.push(await share(from));
    await open(to, sent.at(-1));
  };
  await pass(ana, bo);
  await pass(cy, ana);
  await pass(bo, cy);
  await win(ana.phone, -12);
  await pass(ana, cy);
  await pass(cy, bo);
  await pass(bo, ana);
  // The oldest links arrive again, with Ana's slower time.
  for (const [number, player] of players.entries()) {
    await open(player, sent[number]);
    await look(player);
  }
  assert.deepEqual([bo.rows, cy.rows], [ana.rows, ana.rows]);
  assert.deepEqual([...ana.best.keys()], ["Ana", "Bo", "Cy"]);

  const { phone } = ana;
  phone.density = 1.5;
  await phone.turn(90);
  await phone.frames(20);
  await phone.tap(SHARE, "share");
  const [, link] = await phone.send();
  const file = await phone.picture("shared");
  writeFileSync(file, Buffer.from(await phone.read("seen.picture")));
  const scan = spawnSync("zbarimg", ["--quiet", "--raw", "--nodbus", file], { encoding: "utf8" });
  assert.equal(scan.stdout.trim(), link, "the shared picture has the link's QR code");
});
