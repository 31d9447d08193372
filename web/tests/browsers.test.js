// Tests of the features that phones' browsers lack, refuse or implement differently.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PAUSE, PLAY, visit } from "./phone.js";
import { serve } from "./site.js";

const CANNOT_LOCK = "delete ScreenOrientation.prototype.lock;";
const CLASSIC = "?level=classic&trace";

const turnsRight = (phone) => phone.tick("the ship turns right", (tick) => tick.steer > 0.3);

test("in a window that stays upright, tilt and touch win the first mission", async (t) => {
  const { phone } = await visit(t, { density: 0.5, script: CANNOT_LOCK });
  await phone.turn(0, 90);
  await phone.go("?trace", "title");
  await phone.tap(PLAY, "flight");
  await phone.flyFor(1);
  await phone.picture("upright");
  await phone.flyToEnd();
  assert.equal(phone.screen, "result");
  assert.ok((await phone.read("tiltwingTrace")).ship.hull > 0);
  assert.equal(
    await phone.read("document.fullscreenElement"),
    null,
    "full screen needs an orientation lock",
  );
});

test("an unfolded phone of 690 by 829 plays, held either way round", async (t) => {
  const { phone } = await visit(t, { density: 0.4, script: CANNOT_LOCK });
  phone.size = [690, 829];
  await phone.turn(0, 270);
  await phone.go("?trace", "title");
  await phone.tap(PLAY, "flight");
  await phone.tilt(20, 0);
  await turnsRight(phone);
  await phone.picture("unfolded");
});

test("when the page turns in flight, the picture and the controls do not", async (t) => {
  const { phone } = await visit(t, { density: 0.4, script: CANNOT_LOCK });
  await phone.go(CLASSIC, "flight");
  await phone.tilt(20, 0);
  for (const angle of [0, 270]) {
    await phone.turn(angle, 90);
    await phone.frames(5);
    assert.ok((await phone.flyFor(0.5)).steer > 0.3);
    const { width, height } = await phone.read(
      "(({ width, height }) => ({ width, height }))(glcanvas)",
    );
    assert.ok(phone.screen === "flight" && width > height);
  }
  await phone.tap(PAUSE, "pause");
});

test("leaving full screen pauses, and the next tap in a menu asks for it again", async (t) => {
  const { phone } = await visit(t, { density: 0.4 });
  const fills = () =>
    phone.until("the page is in full screen", () =>
      phone.read("Boolean(document.fullscreenElement)"),
    );
  await phone.go("", "title");
  await phone.tap(PLAY, "flight");
  await fills();
  await phone.read("document.exitFullscreen()");
  await phone.awaitScreen("pause");
  await phone.tap(PLAY, "flight");
  await fills();
});

test("a tilt that is held still keeps steering for 10 s", async (t) => {
  const { phone } = await visit(t, { density: 0.3 });
  await phone.go(CLASSIC, "flight");
  await phone.tilt(20, 0);
  const began = await turnsRight(phone);
  await phone.tick("10 s pass", (tick) => {
    assert.ok(tick.steer > 0.3, `the turn ended after ${tick.t - began.t} s`);
    return tick.t >= began.t + 10;
  });
});

test("a phone with only an accelerometer steers by tilt", async (t) => {
  const { phone } = await visit(t, { density: 0.3, hasSensor: "accelerometer" });
  await phone.go(CLASSIC, "flight");
  await phone.tilt(20, -20);
  await phone.tick("the ship turns right, fast", (tick) => tick.steer > 0.3 && tick.thrust > 0.8);
});

test("the game waits for the motion prompt, and says what a refusal means", async (t) => {
  const script = `DeviceOrientationEvent.requestPermission = () =>
    new Promise((answer) => (seen.answer = answer));`;
  const { phone } = await visit(t, { density: 0.6, hasSensor: false, script });
  await phone.go("", "title");
  await phone.tap(PLAY);
  await phone.until("the prompt opens", () => phone.read("Boolean(seen.answer)"));
  await phone.frames(30);
  assert.equal(phone.screen, "title");
  await phone.read("seen.answer('denied')");
  assert.match(await phone.awaitLine("notice "), /^Motion access was refused.*To use tilt/);
  await phone.frames(15);
  await phone.picture("motion-refused");
});

test("motion that is allowed in flight pauses it once readings come", async (t) => {
  const script = `DeviceOrientationEvent.requestPermission = async () => (seen.answer = "granted");`;
  const { phone } = await visit(t, { density: 0.3, hasSensor: false, script });
  await phone.go(CLASSIC, "flight");
  await phone.tap([0.5, 0.5]);
  await phone.until("the prompt is answered", () => phone.read("seen.answer"));
  await phone.flyFor(0.3);
  phone.hasSensor = true;
  await phone.tilt(0, 0);
  await phone.awaitScreen("pause");
});

test("the game saves without localStorage, and warns when it has no database", async (t) => {
  const script = `if (location.search === "?none") IDBFactory.prototype.open = null;`;
  const { phone } = await visit(t, { density: 0.3, script, flags: ["--disable-local-storage"] });
  await phone.go(CLASSIC, "flight");
  assert.ok(await phone.read("!window.localStorage"));
  await phone.flyFor(0.3);
  await phone.tap(PAUSE, "pause");
  await phone.read(`import("./files.js").then((files) => files.stored())`);
  await phone.go(CLASSIC, "pause");

  await phone.go("?none", "title");
  assert.match(await phone.awaitLine("notice "), /does not let the game save/);
  await phone.drop("format = 2");
  await phone.awaitScreen("level");
});

test("inside another site's frame the touch stick steers, and the game says why", async (t) => {
  const { phone, site } = await visit(t, { density: 0.4 });
  const host = await serve();
  t.after(host.stop);
  const style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
  host.files.set(
    "host.html",
    `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <iframe src="${site.url}" style="${style}"></iframe>`,
  );
  await phone.call("Page.navigate", { url: `${host.url}host.html` });
  await phone.awaitScreen("title");
  await phone.tap(PLAY, "flight");
  assert.match(await phone.awaitLine("notice "), /open the game in its own tab/);
  await phone.finger(1, [0.165, 0.75]);
  await phone.finger(1, [0.25, 0.75]);
  await phone.frames(10);
  await phone.finger(2, PAUSE);
  assert.ok(JSON.parse(await phone.awaitLine("paused ")).steer > 0.5);
});

test("Back pauses, goes up a screen, and leaves the site only from the title", async (t) => {
  const { phone } = await visit(t, { density: 0.3, script: CANNOT_LOCK });
  const back = async () => {
    await phone.until("the page is at its own entry", () => phone.read("history.state?.depth"));
    await phone.read("history.back()");
  };
  await phone.go("", "title");
  await phone.tap(PLAY, "flight");
  for (const screen of ["pause", "title"]) {
    await back();
    await phone.awaitScreen(screen);
  }
  await back();
  await phone.until("the site is left", async () => {
    const { currentIndex, entries } = await phone
      .call("Page.getNavigationHistory")
      .catch(() => ({}));
    return entries?.[currentIndex].url === "about:blank";
  });
});

test("a device that is stuck at one corner neither steers nor cancels a real pad", async (t) => {
  const script = `window.pads = [{ axes: [-1, -1], buttons: [] }, { axes: [0, 0], buttons: [] }];
    navigator.getGamepads = () => pads;`;
  const { phone } = await visit(t, { density: 0.3, script });
  await phone.go(CLASSIC, "flight");
  assert.equal((await phone.flyFor(0.5)).steer, 0);
  await phone.read("pads[1].axes[0] = 1");
  await phone.tick(
    "the ship turns right at cruise",
    (tick) => tick.steer > 0.9 && tick.thrust < 0.9,
  );
});
