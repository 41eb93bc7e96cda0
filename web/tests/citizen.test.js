// These tests check how the page lives in a browser: links, files, storage, other tabs, and what it leaves alone.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, test } from "node:test";
import {
  desktop,
  eventually,
  launch,
  native,
  plainHost,
  Player,
  root,
  serve,
  sleep,
  temporaryFolder,
} from "./harness.js";

let browser;
before(async () => (browser = await launch("chromium")));
after(() => browser.close());

async function openAt(t, address, options) {
  const player = await Player.open(browser, address, options);
  t.after(async () => {
    await player.page.close();
    assert.deepEqual(player.errors, []);
  });
  return Object.assign(player, { address: address.split("#")[0] });
}
const open = async (t, link = "", options = {}) => openAt(t, (await serve()).address + link, options);
const title = (player) => player.page.$eval("#title", (element) => element.textContent);

/** Does `work`, and returns the file that the browser downloads. */
async function downloaded(work) {
  const folder = temporaryFolder();
  const session = await browser.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder });
  await work();
  return eventually(() => {
    const [name] = fs.readdirSync(folder);
    assert.match(name, /\.mw[br]$/);
    return `${folder}/${name}`;
  });
}

test("links open a game, Inside and a position, and a bad one is only shown as text", async (t) => {
  const player = await open(t, "#play=pivot&inside");
  assert.match(await title(player), /^Inside Pivot/);
  const follow = (link) => player.page.evaluate((text) => (location.hash = text), link);
  await follow("fumen=v115%409gF8DeF8DeF8DeF8NeAgH");
  await player.sees(/^Perfect clear, F$/m);
  await follow("play=../config/settings.toml");
  await player.sees(/^That link cannot be opened: no rule set is called "..\/config\/settings.toml"/m);
  await follow(`replay=${"A".repeat(20_000)}`);
  await player.sees(/longer than the limit/);
  assert.equal(new URL(player.page.url()).hash, "#fumen=v115%409gF8DeF8DeF8DeF8NeAgH");
});

test("a link to a lesson stays in the address, and survives a reload, until the player leaves it", async (t) => {
  const player = await open(t, "#play=pivot&inside");
  const hash = (wanted) =>
    eventually(async () => assert.equal(await player.page.evaluate(() => location.hash), wanted));
  await player.reload();
  assert.match(await title(player), /^Inside Pivot/);
  await player.page.evaluate(() => history.back());
  await player.sees(/^Resume$/m);
  await hash("#play=pivot&inside");
  await player.page.evaluate(() => history.back());
  await player.sees(/^Versus$/m);
  await hash("");
});

test("a replay is dropped, copied as a link, opened from that, and saved", async (t) => {
  const file = `${root}/tests/data/replays/tower.mwr`;
  const player = await open(t);
  await browser
    .defaultBrowserContext()
    .overridePermissions(player.address, ["clipboard-read", "clipboard-sanitized-write"]);
  await player.drop("tower.mwr", fs.readFileSync(file));
  await player.press("Copy as link");
  const link = await player.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${player.address}#replay=`), link);
  const friend = await openAt(t, link);
  const saved = await downloaded(() => friend.press("Save"));
  const verdict = (replay) => native(temporaryFolder(), "replay", "verify", replay).replace(replay, "");
  assert.equal(verdict(saved), verdict(file));
});

test("a rule file is picked, kept and discarded, and a wrong one is explained", async (t) => {
  const file = `${temporaryFolder()}/wide.toml`;
  fs.writeFileSync(file, "\uFEFFextends = 'tower'\r\nabout.title = 'Very wide'\r\nwell.width = 20\r\n");
  const player = await open(t);
  const [chooser] = await Promise.all([player.page.waitForFileChooser(), player.press("Open a file")]);
  await chooser.accept([file]);
  await player.sees(/^Very wide is now in the menu/m);
  await player.drop("wrong.toml", "extends = 'tower'\nwell.width = 0");
  await player.sees(/^That rule file cannot be used\. wrong\.toml:2: /m);
  await player.drop("skin.png", "words");
  await player.sees(/skin\.png: it is not a PNG file/);
  await player.stored();
  await player.reload();
  await player.sees(/^Very wide, /m);
  await player.press("Settings", "Files", "wide.toml", "Discard", "Back");
  assert.doesNotMatch(await player.text(), /Very wide/);
});

test("a backup goes from the desktop to the browser and back, with no doubles", async (t) => {
  const home = temporaryFolder();
  for (const folder of ["config", "data"])
    fs.cpSync(`${root}/tests/data/release-0.1.0/${folder}`, `${home}/${folder}/minowell`, { recursive: true });
  const games = () => JSON.parse(native(home, "scores", "--json")).length;
  const gamesBefore = games();
  native(home, "backup", `${home}/desktop.mwb`);

  const player = await open(t, "#play=tower");
  await player.lose();
  await player.keys("Escape");
  await player.drop("desktop.mwb", fs.readFileSync(`${home}/desktop.mwb`));
  await player.sees(new RegExp(`^Restored. New games: ${gamesBefore + 10}. New files: 3.$`, "m"));
  await player.drop("desktop.mwb", fs.readFileSync(`${home}/desktop.mwb`));
  await player.sees(/^Restored. New games: 0. New files: 0.$/m);
  const backup = await downloaded(() => player.press("Settings", "Files", "Save a backup"));
  assert.equal(native(home, "restore", backup), "Added 1 finished game, 0 unfinished games and 0 other files.\n");
  assert.equal(games(), gamesBefore + 1);
});

test("a tab that the player comes back to loads what another has saved", async (t) => {
  const first = await open(t);
  await first.stored();
  const second = await openAt(t, `${first.address}#play=tower`);
  await second.keys("Space p");
  await second.stored();
  await first.page.bringToFront();
  await first.sees(/^Continue, Tower/m);
});

test("a tab that has missed another's save cannot write over it", async (t) => {
  const first = await open(t, "", { prepare: () => delete window.BroadcastChannel });
  await first.stored();
  const second = await openAt(t, `${first.address}#play=tower`);
  await second.lose();
  await second.stored();
  await first.page.bringToFront();
  await first.keys("Enter Enter Space");
  await first.sees(/played in another tab/);
  await first.lose();
  await first.reload();
  await first.press("Records", "History");
  await first.sees(/^Tower, /m);
  assert.doesNotMatch(await first.text(), /^Marathon/m);
});

test("storage that is denied is said on screen, and play goes on", async (t) => {
  const prepare = () => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  };
  const player = await open(t, "", { prepare });
  await player.sees(/does not let the game save/);
  await player.keys("Enter Enter");
  assert.match(await player.lose(), /New best/);
});

test("storage that is full is said on screen, and is caught up with once there is room", async (t) => {
  const site = await serve();
  const session = await (await browser.newPage()).createCDPSession();
  const origin = new URL(site.address).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const player = await openAt(t, `${site.address}#play=tower`);
  assert.match(await player.lose(), /storage is full/);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await player.keys("Escape");
  await player.press("Records", "History");
  await eventually(async () => assert.doesNotMatch(await player.text(), /storage is full/));
  await player.reload();
  await player.press("Records", "History");
  await player.sees(/^Tower, /m);
});

test("it plays and saves on plain HTTP", async (t) => {
  const player = await openAt(t, `${(await serve()).address.replace("127.0.0.1", plainHost)}#play=tower`);
  assert.equal(await player.page.evaluate(() => isSecureContext), false);
  await player.keys("Space");
  await player.stored();
  await player.reload();
  await player.sees(/^Continue, Tower/m);
});

test("a hidden game pauses, and a paused one asks for no frames and no timers", async (t) => {
  const prepare = () => {
    window.wakes = 0;
    for (const name of ["requestAnimationFrame", "setTimeout"]) {
      const original = window[name];
      window[name] = (...values) => (++window.wakes, original(...values));
    }
  };
  const player = await open(t, "#play=modern", { prepare });
  const other = await browser.newPage();
  await eventually(async () => assert.ok(await player.page.evaluate(() => document.hidden)));
  await other.close();
  await player.page.bringToFront();
  await player.sees(/^Paused$/m);
  await sleep(500);
  const wakes = await player.page.evaluate(() => window.wakes);
  await sleep(1000);
  assert.equal(await player.page.evaluate(() => window.wakes), wakes);
});

test("the browser keeps its own shortcuts", async (t) => {
  const player = await open(t, "#play=modern");
  const taken = (code, modifiers) =>
    player.page.evaluate(
      (init) =>
        !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })),
      { code, key: "", ...modifiers },
    );
  for (const code of ["Space", "ArrowDown"]) assert.equal(await taken(code), true, code);
  for (const code of ["F5", "F11", "F12"]) assert.equal(await taken(code), false, code);
  for (const code of ["KeyR", "KeyL", "Equal", "Tab"]) assert.equal(await taken(code, { ctrlKey: true }), false, code);
  assert.equal(await taken("KeyR", { metaKey: true }), false);
  assert.equal(await taken("ArrowLeft", { altKey: true }), false);
});

test("it speaks the browser's language, and has a pixel for each of the screen's", async (t) => {
  const prepare = () => Object.defineProperty(navigator, "languages", { value: ["fr", "vi-VN", "en"] });
  const player = await open(t, "", { prepare, viewport: { ...desktop, deviceScaleFactor: 1.5 } });
  await player.sees(/^Cài đặt$/m);
  assert.equal(await player.page.evaluate(() => document.documentElement.lang), "vi");
  assert.deepEqual(await player.page.$eval("canvas", ({ width, height }) => [width, height]), [1920, 1200]);
});

test("a screen reader hears the focus, and can press a button", async (t) => {
  const player = await open(t);
  await player.keys("ArrowDown");
  assert.equal(await player.page.$eval("#focus", (element) => element.textContent), "Versus");
  await (await player.page.$("::-p-aria(Settings)")).evaluate((button) => button.click());
  await player.sees(/^DAS, 167 ms/m);
});

test("a controller plays, and its moves are heard", async (t) => {
  const prepare = () => {
    window.pad = {
      index: 0,
      timestamp: 0,
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    };
    navigator.getGamepads = () => [window.pad, null];
    const start = AudioBufferSourceNode.prototype.start;
    window.loudest = 0;
    AudioBufferSourceNode.prototype.start = function (time) {
      if (time === 0) window.loudest = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), window.loudest);
      start.call(this, time);
    };
  };
  const player = await open(t, "", { prepare });
  await player.keys("Enter");
  await player.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  const tap = async (button) => {
    for (const pressed of [true, false]) {
      await player.page.evaluate(
        (index, down) => ((window.pad.buttons[index].pressed = down), ++window.pad.timestamp),
        button,
        pressed,
      );
      await player.frame();
      await player.frame();
    }
  };
  await tap(0);
  await player.sees(/^Pause, Start$/m);
  await player.lose(() => tap(12));
  const loudest = await player.page.evaluate(() => window.loudest);
  assert.ok(loudest > 0.02 && loudest <= 1, `The loudest sample is ${loudest}.`);
});

test("it can be installed", async (t) => {
  const player = await open(t);
  const session = await player.page.createCDPSession();
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("a browser that lacks something, and a file that is missing, get a plain message", async (t) => {
  const shown = (player) => player.page.$eval("#cover", (cover) => cover.innerText);
  assert.match(await shown(await open(t, "", { prepare: () => delete window.WebAssembly })), /cannot run the game/);
  const folder = temporaryFolder();
  fs.cpSync(`${root}/dist/web`, folder, { recursive: true, filter: (file) => !file.endsWith(".wasm") });
  assert.match(await shown(await openAt(t, (await serve(folder)).address)), /could not be loaded/);
});
