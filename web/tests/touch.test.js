// These tests play by touch alone, on a screen the size of a phone's.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { eventually, launch, phone, Player, serve } from "./harness.js";

let browser;
before(async () => (browser = await launch("chromium")));
after(() => browser.close());

async function open(t, link = "", viewport = phone) {
  const player = await Player.open(browser, (await serve()).address + link, { viewport });
  t.after(async () => {
    const moved = await player.page.evaluate(() => [
      scrollX,
      scrollY,
      visualViewport.scale - 1,
      getSelection().toString().length,
    ]);
    await player.page.close();
    assert.deepEqual(moved, [0, 0, 0, 0], "The page has scrolled, zoomed or selected.");
    assert.deepEqual(player.errors, []);
  });
  return player;
}

/** Returns the fumen code of the position in practice. */
async function position(player) {
  await player.page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
  await player.press("Pause", "Copy as fumen", "Resume");
  return player.page.evaluate(() => window.copied);
}

/** Returns the position that those keys lead to. */
async function positionByKeys(t, link, keys) {
  const player = await open(t, link);
  await player.keys(keys);
  await player.page.touchscreen.tap(2, 2);
  return position(player);
}

/** This position has two bags of known pieces, and the first are J and L. */
const withQueue = "#fumen=v115@vhAAgWhAFLDmClcJSAVDEHBEooRBKoAVBMtjxCPe/V?CzXegCpAAAA";

for (const [side, viewport] of Object.entries({
  upright: phone,
  "on its side": { ...phone, width: 844, height: 390 },
})) {
  test(`a game is played with the buttons, ${side}`, async (t) => {
    const player = await open(t, "", viewport);
    await player.press("Start", "Move left", "Rotate CW", "Hold", "Pause", "Resume");
    await player.lose(async () => {
      if (/^Hard drop$/m.test(await player.text())) await player.press("Hard drop").catch(() => undefined);
    });
    await player.press("Watch the replay", "Back");
    await player.sees(/^Play again/m);
  });
}

test("one finger holds a direction while another rotates", async (t) => {
  const player = await open(t, withQueue);
  const left = await player.page.touchscreen.touchStart(...(await player.centre("Move left")));
  await player.press("Rotate CW");
  await player.page.evaluate(() => new Promise((done) => setTimeout(done, 600)));
  await left.end();
  await player.press("Hard drop");
  const byFingers = await position(player);
  assert.equal(byFingers, await positionByKeys(t, withQueue, `x ${"ArrowLeft ".repeat(5)}Space`));
});

test("gestures move, rotate, hold and drop", async (t) => {
  const player = await open(t);
  await player.press("Settings", "Touch", "Touch controls +");
  await player.page.evaluate((link) => (location.hash = link), withQueue);
  await player.sees(/^Undo$/m);
  await player.swipe([200, 400], [0, -120], 80);
  await player.swipe([200, 400], [56, 4], 300);
  await player.swipe([300, 400], [0, 0], 60);
  await player.swipe([200, 300], [30, 160], 80);
  const byFingers = await position(player);
  assert.equal(byFingers, await positionByKeys(t, withQueue, "c ArrowRight ArrowRight x Space"));
});

test("a list scrolls, and a slider drags", async (t) => {
  const player = await open(t, "", { ...phone, height: 640 });
  await player.press("Settings", "Handling");
  const before = await player.box("Hard drop guard");
  await player.swipe([before.x + 20, before.y + 12], [0, -60], 900);
  const scrolled = await player.box("Hard drop guard");
  assert.ok(Math.abs(before.y - scrolled.y - 60) < 12, `It moved by ${before.y - scrolled.y}.`);
  await player.sees(/^Hard drop guard, 0 ms/m);
  await player.swipe([scrolled.x + 60, scrolled.bottom - 18], [400, 30], 300);
  await player.sees(/^Hard drop guard, 500 ms/m);
  assert.equal((await player.box("Hard drop guard")).y, scrolled.y);
});

test("a text field takes the focus within the touch, which brings up the keyboard", async (t) => {
  const player = await open(t, "#play=modern&practice");
  await player.press("Pause");
  await player.page.evaluate(() => addEventListener("pointerup", () => (window.focused = document.activeElement.id)));
  await player.press("Queue");
  assert.equal(await player.page.evaluate(() => window.focused), "field");
  await player.page.keyboard.sendCharacter("?");
  await player.press("Confirm");
  await eventually(async () => assert.match(await player.text(), /^That queue cannot be used/m));
});
