import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BACK, MY_LEVELS, PAUSE, PLAY, SETTINGS, visit } from "./phone.js";
import { desktop, TARGET } from "./site.js";

const WORLDS = ["first-light", "mesa-hop", "whiteout", "caldera", "debris"];
const DISPLAY_TAB = [0.545, 0.09];
const QUALITIES = { low: [0.7, 0.25], medium: [0.78, 0.25], high: [0.87, 0.25] };

const isShown = (phone, id) => phone.read(`document.getElementById("${id}").checkVisibility()`);
const pausedAt = async (phone) => JSON.parse(await phone.awaitLine("paused ")).t;

test("a first visit wins the first mission, and the win survives an update and going offline", async (t) => {
  const { phone, site } = await visit(t, { density: 0.5 });
  await phone.go("?trace", "title");
  await phone.tap(PLAY, "flight");
  await phone.until("the screen is kept on", () =>
    phone.read("seen.locks.some((lock) => !lock.released)"),
  );
  await phone.flyFor(1);
  await phone.picture("first-mission");
  await phone.flyToEnd();
  assert.equal(phone.screen, "result");
  assert.ok((await phone.read("tiltwingTrace")).ship.hull > 0);
  assert.ok((await phone.read("seen.peak")) > 0.05, "the game makes a sound");
  await phone.until("the screen may sleep", () =>
    phone.read("seen.locks.every((lock) => lock.released)"),
  );
  assert.deepEqual((await phone.call("Page.getInstallabilityErrors")).installabilityErrors, []);

  const edit = (file, from, to) =>
    site.files.set(file, site.files.get(file).toString().replace(from, to));
  edit("index.html", "<title>Tiltwing", "<title>Newer");
  edit("service-worker.js", "${PREFIX}", "${PREFIX}newer-");
  await phone.go("", "title");
  await phone.read("navigator.serviceWorker.ready.then((worker) => worker.update())");
  const kept = "caches.keys().then((names) => names.length === 1 && names[0].includes('newer-'))";
  await phone.until("the new version takes over", () => phone.read(kept));

  site.stop();
  await phone.go("?trace", "title");
  assert.equal(await phone.read("document.title"), "Newer");
  await phone.tap(PLAY, "flight");
  await phone.flyFor(0.2);
  await phone.tap(PAUSE, "pause");
  assert.doesNotMatch(
    (await phone.files("/suspended")).join(),
    /^$|first-light/,
    "Play flies the second mission",
  );
});

test("tilt steers the same way in both landscapes", async (t) => {
  const { phone } = await visit(t);
  await phone.go("?level=classic&trace", "flight");
  for (const angle of [270, 90]) {
    await phone.tap(PAUSE, "pause");
    await phone.turn(angle);
    await phone.tilt(0, 0);
    await phone.tap(PLAY, "flight");
    await phone.tilt(20, -20);
    await phone.tick("the ship turns right, fast", (tick) => tick.steer > 0.3 && tick.thrust > 0.8);
    await phone.tilt(-20, 20);
    await phone.tick(
      "the ship turns left, slowly",
      (tick) => tick.steer < -0.3 && tick.thrust < 0.3,
    );
  }
});

test("with no sensor the touch stick steers, and keys and a pad work too", async (t) => {
  const script = "navigator.getGamepads = () => [null, window.pad ?? null];";
  const { phone } = await visit(t, { hasSensor: false, script });
  await phone.go("?level=classic&trace", "flight");
  await phone.finger(1, [0.165, 0.75]);
  await phone.finger(1, [0.25, 0.75]);
  await phone.finger(2, [0.88, 0.8]);
  await phone.tick("the ship turns right and fires", (tick) => tick.steer > 0.5 && tick.fire);
  await phone.picture("touch-stick");
  await phone.finger(1);
  await phone.finger(2);
  await phone.call("Input.dispatchKeyEvent", { type: "keyDown", code: "ArrowLeft" });
  await phone.tick("the ship turns left", (tick) => tick.steer < -0.5 && !tick.fire);
  await phone.call("Input.dispatchKeyEvent", { type: "keyUp", code: "ArrowLeft" });
  await phone.read("window.pad = { axes: [0, 0], buttons: [{ pressed: true }] }");
  await phone.frames(3);
  await phone.read("pad.axes[0] = 1");
  await phone.tick("the ship turns right and climbs", (tick) => tick.steer > 0.5 && tick.climb);
  await phone.read(`
    dispatchEvent(new Event("keyup"));
    dispatchEvent(new KeyboardEvent("keydown", { code: "ControlLeft" }));
  `);
  await phone.tick("a key counts in a frame that has an event with no code", (tick) => tick.fire);
});

test("a flight survives a hidden tab, a reload and a lost context", async (t) => {
  const { phone, newTab } = await visit(t);
  const continues = async (from) => {
    await phone.awaitScreen("title");
    await phone.tilt(0, 0);
    await phone.tap(PLAY, "countdown");
    await phone.tap(PAUSE, "pause");
    assert.ok((await pausedAt(phone)) >= from);
    await phone.tap(PLAY, "flight");
  };
  await phone.go("?trace", "title");
  await phone.tap(PLAY, "flight");
  await phone.flyFor(1);
  await phone.until("the sound plays", () =>
    phone.read("seen.blocks > 0 && seen.audio.state === 'running'"),
  );
  const other = await newTab();
  await phone.awaitScreen("pause");
  await phone.until("the sound stops", () =>
    phone.read("document.hidden && seen.audio.state === 'suspended'"),
  );
  const hiddenAt = await pausedAt(phone);
  await other.go("", "title");
  assert.equal((await other.files("/suspended")).length, 1, "a hidden tab has saved");
  await phone.call("Page.bringToFront");
  await phone.until("the sound plays again", () => phone.read("seen.audio.state === 'running'"));

  await phone.go("?trace", "title");
  await continues(hiddenAt);
  const { t: lostAt } = await phone.flyFor(0.7);
  const lose =
    "document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()";
  // The browser logs a warning for the lost context. Ignore that warning, but no other.
  phone.on(
    "Log.entryAdded",
    ({ entry }) => entry.text.includes("CONTEXT_LOST_WEBGL") && phone.complaints.pop(),
  );
  await phone.read(lose);
  await continues(lostAt);
  await phone.flyFor(0.2);
});

test("every world is drawn at every quality with no warning", async (t) => {
  for (const [quality, place] of Object.entries(QUALITIES)) {
    // Use a new browser for each quality. Otherwise the level would have a saved unfinished flight,
    // and would open on the pause screen.
    const { phone } = await visit(t, { density: 0.5 });
    await phone.go("", "title");
    await phone.tap(SETTINGS, "settings");
    await phone.tap(DISPLAY_TAB);
    await phone.tap(place);
    await phone.tap(BACK, "title");
    const profile = `import("./files.js").then((files) => new TextDecoder().decode(files.read("/tiltwing/profile.save")))`;
    assert.match(await phone.read(profile), new RegExp(`quality.${quality}`, "i"));
    for (const level of WORLDS) {
      await phone.go(`?level=${level}&trace`, "flight");
      await phone.flyFor(0.2);
      await phone.picture(`${level}-${quality}`);
    }
  }
});

test("the page explains why the game cannot start", async (t) => {
  const script =
    "if (location.search === '?old') HTMLCanvasElement.prototype.getContext = () => null;";
  const { phone } = await visit(t, { script });
  await phone.go("?old");
  await phone.until("WebGL 2 is asked for", () =>
    phone.read("document.getElementById('no-webgl')?.checkVisibility()"),
  );
  await phone.picture("no-webgl");
  await phone.go("?level=<b>nowhere");
  const reason = await phone.until("a reason is given", () =>
    phone.read("document.getElementById('failure')?.textContent"),
  );
  assert.match(reason, /^<b>nowhere: .*no built-in level/);
  assert.ok(await isShown(phone, "restart"));
});

test("a recording from the desktop is verified, to the same checksum", async (t) => {
  const file = join(TARGET, "desktop.recording");
  const { checksum } = JSON.parse(desktop("fly", "leviathan", "--pilot", "ace", "--record", file));
  const { phone } = await visit(t);
  await phone.go("", "title");
  await phone.tap(MY_LEVELS, "levels");
  await phone.call("Page.setInterceptFileChooserDialog", { enabled: true });
  phone.on("Page.fileChooserOpened", ({ backendNodeId }) =>
    phone.call("DOM.setFileInputFiles", { backendNodeId, files: [file] }),
  );
  await phone.tap([0.38, 0.9], "level");
  assert.equal(await phone.awaitLine("verified "), checksum);
  await phone.frames(30);
  await phone.picture("verified");
  await phone.tap(BACK, "levels");
});

test("the browser gives the language, and draws the scripts that the typeface lacks", async (t) => {
  const script = `if (location.search === "?ja") Object.defineProperty(navigator, "languages", { value: ["xx", "ja-JP"] });`;
  const { phone } = await visit(t, { script, density: 1 });
  await phone.go("", "title");
  const card = async (name, picture) => {
    phone.log = [];
    await phone.read(`navigator.clipboard.writeText("format = 2\\nname = '${name}'")`);
    await phone.tap([0.2, 0.9], "level");
    let now;
    await phone.until("the picture is still", async () => {
      await phone.frames(8);
      const before = now;
      now = readFileSync(await phone.picture(picture), "base64");
      return before === now;
    });
    await phone.tap(BACK, "levels");
    return now;
  };
  await phone.tap(MY_LEVELS, "levels");
  for (const [number, name] of [
    "翼の道",
    "하늘길",
    "طريق السماء",
    "आकाश मार्ग",
    "ทางฟ้า",
  ].entries()) {
    const shown = await card(name, `name-${number}`);
    assert.notEqual(shown, await card(name.replace(/\S/gu, "?"), "unknown"), name);
  }
  assert.ok((await card("?", "unknown")) === (await card("?", "unknown")), "only names differ");
  await phone.go("?ja", "title");
  assert.equal(await phone.awaitLine("language "), "ja");
  assert.match(await phone.read("document.getElementById('no-webgl').textContent"), /ブラウザ/);
  await phone.frames(30);
  await phone.picture("japanese");
});
