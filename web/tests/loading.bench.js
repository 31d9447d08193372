// Measures how long the game takes to start and to load levels, with the processor slowed down four
// times. Prints a Markdown table.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { visit } from "./phone.js";
import { PROJECT } from "./site.js";

const LEVELS = ["first-light", "firewalk", "tether"];
const ROUNDS = 3;
/** The Fly button of a level that was received. */
const FLY = [0.87, 0.72];

/**
 * Runs in the page. Records when the first frame with a 3D picture ends, and the longest time that
 * one frame holds the main thread, which also mixes the sound.
 */
function watchFrames() {
  const timing = (window.timing = { longest: 0, calls: 0 });
  const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...words) {
    timing.calls += 1;
    draw.apply(this, words);
  };
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const began = performance.now();
      callback(time);
      timing.longest = Math.max(timing.longest, performance.now() - began);
      if (timing.calls > 12) timing.picture ??= performance.now();
      timing.calls = 0;
    });
}

async function measure(level) {
  let close;
  const { phone } = await visit({ after: (it) => (close = it) }, { script: `(${watchFrames})();` });
  await phone.call("Emulation.setCPUThrottlingRate", { rate: 4 });
  const picture = () => phone.until("the level shows", () => phone.read("window.timing?.picture"));
  await phone.go(`?level=${level}`, "countdown");
  const start = await picture();

  await phone.go("", "title");
  await picture();
  await phone.frames(30);
  await phone.read("timing.longest = 0");
  const text = readFileSync(join(PROJECT, `assets/levels/${level}.toml`), "utf8");
  await phone.drop(text.replace("format = 2", "format = 2\nclimb_speed = 31"));
  await phone.awaitScreen("level");
  await phone.frames(20);
  await phone.tap(FLY, "countdown");
  await phone.read("delete timing.picture");
  await picture();
  const longest = await phone.read("timing.longest");
  await close();
  return { start, longest };
}

console.log("\n| Level | From a link to the countdown, s | Longest frame while loading, ms |");
console.log("|---|---|---|");
for (const level of LEVELS) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await measure(level));
  const median = (key) => rounds.map((it) => it[key]).sort((a, b) => a - b)[(ROUNDS - 1) / 2];
  const seconds = (median("start") / 1000).toFixed(2);
  console.log(`| \`${level}\` | ${seconds} | ${median("longest").toFixed(0)} |`);
}
