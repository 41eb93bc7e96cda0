// These tests play the page from end to end, in both browsers.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, before, describe, test } from "node:test";
import { eventually, launch, Player, root, serve, sleep, temporaryFolder } from "./harness.js";

for (const name of ["chromium", "firefox"]) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());

    /** Each test has a server of its own, and so a storage of its own. */
    async function open(t, link = "", folder = undefined) {
      const site = await serve(folder);
      const player = await Player.open(browser, site.address + link);
      t.after(async () => {
        site.stop();
        await player.page.close();
        assert.deepEqual(player.errors, []);
      });
      return Object.assign(player, { site });
    }
    const installed = (player) => player.page.evaluate(async () => Boolean(await navigator.serviceWorker.ready));

    test("a game is played by keyboard, and its record survives a reload", async (t) => {
      const player = await open(t);
      await player.keys("Enter Enter ArrowLeft ArrowUp c");
      const [, score] = /^Score, ([\d,]+), New best$/m.exec(await player.lose());
      await player.stored();
      await player.reload();
      await player.press("Records", "History");
      await player.sees(new RegExp(`^Marathon.*, ${score}$`, "m"));
      const addresses = await player.page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => name),
      );
      assert.ok(addresses.length > 0);
      assert.deepEqual(
        addresses.filter((address) => !address.startsWith(player.site.address)),
        [],
      );
    });

    test("a game goes on after a reload in the middle of it", async (t) => {
      const player = await open(t, "#play=modern&mode=zen");
      await player.keys("Space ArrowLeft Space Space");
      await player.stored();
      await player.reload();
      await player.press("Continue");
      await player.keys("Enter");
      await player.press("Resume");
      await player.keys("Space p");
      await player.press("Finish");
      await player.sees(/^Pieces, 4$/m);
    });

    test("it opens with the server stopped", async (t) => {
      const player = await open(t);
      await installed(player);
      player.site.stop();
      await player.reload();
      await player.keys("Enter Enter");
      await player.lose();
    });

    test("a new version waits for the next visit, and finds the game", async (t) => {
      const folder = temporaryFolder();
      fs.cpSync(`${root}/dist/web`, folder, { recursive: true });
      const player = await open(t, "#play=tower", folder);
      await installed(player);
      await player.keys("Space");
      const edit = (file, from, to) => fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(from, to));
      edit(`${folder}/index.html`, "<title>minowell", "<title>newer");
      edit(`${folder}/offline.js`, /[0-9a-f]{16}/g, "newer");
      await player.page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        while (registration.installing || registration.waiting) await new Promise((done) => setTimeout(done, 20));
      });
      assert.equal(await player.page.title(), "minowell");
      await player.keys("p");
      await player.sees(/^Paused$/m);
      await player.stored();
      await player.reload();
      assert.equal(await player.page.title(), "newer");
      await player.sees(/^Continue, Tower/m);
    });

    test("Back goes back a screen at a time, and then leaves the game", async (t) => {
      const player = await open(t);
      const back = async (pattern) => {
        await eventually(async () => assert.equal(await player.page.evaluate(() => history.state), "inner"));
        await player.page.evaluate(() => history.back());
        await player.sees(pattern);
      };
      await player.keys("Enter Enter Space p");
      await player.press("Settings", "Video");
      await back(/^Paused$/m);
      await back(/^Continue, /m);
      await player.keys("Enter");
      await back(/^Leave this game\?$/m);
      await back(/^Versus$/m);
      await sleep(200);
      assert.equal(await player.page.evaluate(() => history.state), null);
    });

    test("a name is typed in any script, and stays text", async (t) => {
      const player = await open(t, "#play=modern&practice");
      await player.keys("Escape");
      await player.press("Edit this position");
      await player.keys("s");
      await eventually(async () => assert.equal(await player.page.evaluate(() => document.activeElement.id), "field"));
      await player.page.keyboard.type("<b>井 giếngx");
      await player.keys("Backspace Enter");
      await player.sees(/^Saved as <b>井 giếng$/m);
      assert.equal(await player.page.$("b"), null);
    });
  });
}
