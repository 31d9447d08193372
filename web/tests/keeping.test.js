// Tests that no data is lost with a second tab, a crash or full storage, and that a backup restores
// everything.

import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import * as editor from "./editor.js";
import { BACK, MY_LEVELS, SETTINGS, visit } from "./phone.js";
import { desktop, PROJECT } from "./site.js";

const BACKUP_TAB = [0.775, 0.09];
const EXPORT = [0.5, 0.26];
const IMPORT = [0.5, 0.42];
const FLY = [0.87, 0.72];
const REMOVE = [0.73, 0.09];
const BACKUPS = [1, 2].map((version) => join(PROJECT, `tests/fixtures/progress-${version}.save`));

/** Returns the text of a level that is won in under two seconds by flying straight ahead. */
const sprint = (name) =>
  `format = 1\nname = "${name}"\nhalf_size = 200\nstart.position = [0, 0, 3]\n` +
  "rings = [{ position = [40, 0, 3] }]\n";

function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "tiltwing-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Exports a backup, starting from the title screen. Returns the path of the downloaded file. */
async function exported(t, browser, phone) {
  const downloadPath = temporaryFolder(t);
  await browser.call("Browser.setDownloadBehavior", { behavior: "allow", downloadPath });
  await phone.tap(SETTINGS, "settings");
  await phone.tap(BACKUP_TAB);
  await phone.tap(EXPORT);
  const name = await phone.until("a backup is downloaded", () =>
    readdirSync(downloadPath).find((file) => /^tiltwing-progress-.*\.save$/.test(file)),
  );
  return join(downloadPath, name);
}

/**
 * Imports these backups with the desktop build, and returns its data folder and the stored files.
 */
function unpacked(t, ...backups) {
  const folder = temporaryFolder(t);
  for (const backup of backups) desktop("import", backup, "--data-dir", folder);
  const isStored = (name) => statSync(join(folder, name)).isFile() && !name.endsWith(".backup");
  const names = readdirSync(folder, { recursive: true }).filter(isStored).sort();
  const files = new Map(names.map((name) => [name, readFileSync(join(folder, name), "base64")]));
  return { folder, files };
}

test("a backup is imported with the picker and exported whole, even when storage is full", async (t) => {
  const { phone, browser, site } = await visit(t, { density: 0.5 });
  await phone.go("", "title");
  await phone.call("Page.setInterceptFileChooserDialog", { enabled: true });
  phone.on("Page.fileChooserOpened", ({ backendNodeId }) =>
    phone.call("DOM.setFileInputFiles", { backendNodeId, files: [BACKUPS[1]] }),
  );
  await phone.tap(SETTINGS, "settings");
  await phone.tap(BACKUP_TAB);
  await phone.tap(IMPORT);
  assert.match(await phone.awaitLine("notice Added"), /levels 4/);
  assert.ok(await phone.read("seen.persists"), "the page asks for persistent storage");

  await phone.go("", "title");
  const origin = new URL(site.url).origin;
  await phone.call("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const backup = await exported(t, browser, phone);
  assert.deepEqual(unpacked(t, backup).files, unpacked(t, BACKUPS[1]).files);
});

test("a tab loads the edit and the win that a newer tab saved", async (t) => {
  const { phone: first, newTab, browser } = await visit(t, { density: 0.4 });
  await editor.openMyLevels(first);
  await editor.beginLaying(first);
  await first.flyFor(4);
  await editor.endLaying(first);
  await editor.savedLevel(first);

  const second = await newTab();
  await editor.openMyLevels(second);
  await second.tap(editor.EDIT_SELECTED, "editor");
  await editor.rename(second, "Renamed");
  await second.drop(sprint("Second"));
  await second.awaitScreen("level");
  await second.tap(FLY, "result");

  first.log = [];
  await first.call("Page.bringToFront");
  await editor.savedLevel(first, (text) => text.includes("Renamed"));
  // The editor looks for a changed file twice a second.
  await first.frames(90);
  await first.tap(editor.tool(1), "flight");
  await first.flyFor(3);
  await editor.endLaying(first);
  await first.tap(BACK, "levels");
  await first.frames(40);
  await first.tap(BACK, "title");
  const { files } = unpacked(t, await exported(t, browser, first));
  const levels = [...files].filter(([name]) => name.startsWith("levels/level-"));
  assert.deepEqual(
    levels.map(([, contents]) => atob(contents).includes("Renamed")),
    [true],
  );
  assert.match(atob(files.get("profile.save")), /file:second-/);
  assert.equal([...files.keys()].filter((name) => name.startsWith("bin")).length, 0);
});

test("two windows that fly, remove, import and crash at once lose nothing", async (t) => {
  // Disable the service worker, because it may run in the process of the window that crashes.
  const script = "delete Navigator.prototype.serviceWorker;";
  const { phone, newTab, browser } = await visit(t, { density: 0.3, newWindow: true, script });
  const kept = [];
  const flown = [];
  const open = async (tab) => {
    await tab.go("", "title");
    return tab;
  };
  const receive = async (tab, name) => {
    tab.log = [];
    await tab.drop(sprint(name));
    await tab.awaitScreen("level");
    kept.push(name);
  };
  const actions = {
    async fly(tab, name) {
      await receive(tab, name);
      await tab.tap(FLY, "result");
      flown.push(name);
    },
    async remove(tab, name) {
      await receive(tab, name);
      await tab.tap(REMOVE, "levels");
    },
    async import(tab, name) {
      tab.log = [];
      await tab.drop(readFileSync(BACKUPS[name.startsWith("a") ? 0 : 1]));
      await tab.awaitLine("notice Added");
    },
    async crash(tab, name) {
      await receive(tab, name);
      // Wait until the game has the lock and has written the level. Then crash without waiting for
      // the database.
      await tab.until("the level is written", async () =>
        (await tab.files("/levels/received")).some((path) => path.includes(`/${name}-`)),
      );
      tab.call("Page.crash").catch(() => {});
      return open(await newTab());
    },
  };
  const play = async (tab, prefix, plan) => {
    for (const [number, action] of plan.entries())
      tab = (await actions[action](tab, `${prefix}${number}`)) ?? tab;
    return tab;
  };
  const tabs = [await open(phone), await open(await newTab())];
  const [last] = await Promise.all([
    play(tabs[0], "a", ["import", "fly", "remove", "crash", "fly"]),
    play(tabs[1], "b", ["import", "fly", "crash", "remove", "fly"]),
  ]);

  const { files, folder } = unpacked(t, await exported(t, browser, await open(last)));
  const has = (pattern) => [...files.keys()].some((name) => name.match(pattern));
  for (const name of kept) assert.ok(has(`^levels/received/${name}-`), `the level ${name}`);
  for (const name of flown) {
    assert.ok(has(`^bests/${name}-`), `the ghost of ${name}`);
    assert.match(atob(files.get("profile.save")), new RegExp(`file:${name}-`));
  }
  assert.deepEqual([kept.length, flown.length], [8, 4]);
  for (const backup of BACKUPS)
    assert.match(desktop("import", backup, "--data-dir", folder), /already have everything/);
});

test("when the clipboard is refused a text box takes its place", async (t) => {
  const script = `Object.defineProperty(navigator, "clipboard", { value: undefined });`;
  const { phone } = await visit(t, { density: 0.5, script });
  const box = () =>
    phone.until("a text box opens", () =>
      phone.read(
        "document.querySelector('dialog').open && [document.getElementById('answer').value]",
      ),
    );
  await phone.go("", "title");
  await phone.drop(sprint("Sent"));
  await phone.awaitScreen("level");
  await phone.tap([0.89, 0.09], "share");
  await phone.frames(10);
  await phone.tap([0.3, 0.74]);
  const [link] = await box();
  assert.match(link, /#TWQZ/);
  await phone.picture("copy-by-hand");

  await phone.go("", "title");
  await phone.tap(MY_LEVELS, "levels");
  await phone.tap([0.2, 0.9]);
  await box();
  await phone.call("Input.insertText", { text: link });
  await phone.read("document.getElementById('accept').click()");
  await phone.awaitScreen("level");
});
