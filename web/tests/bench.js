// This benchmark measures the page in Chromium. docs/benchmarks.md has the method and the figures.

import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { desktop, launch, phone, Player, root, serve, sleep } from "./harness.js";

const quantile = (values, part) => values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))].toFixed(1);
const spread = (values) =>
  `median ${quantile(values, 0.5)}, 95% ${quantile(values, 0.95)}, longest ${quantile(values, 1)} ms`;

/** Times each frame and each slice of long work, and notes when the menu first appears. */
function instrument() {
  window.times = { frames: [], slices: [] };
  const timed = (list, work) => () => {
    const began = performance.now();
    work();
    window.times[list].push(performance.now() - began);
  };
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (work) => request(timed("frames", work));
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(work) {
      set.call(this, timed("slices", work));
    },
  });
  new MutationObserver(() => {
    if (document.querySelector("#transcript button")) window.menuAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}

async function timesOver(player, work) {
  await player.page.evaluate(() => (window.times = { frames: [], slices: [] }));
  await work();
  return player.page.evaluate(() => window.times);
}

const folder = `${root}/dist/web`;
const bytes = fs
  .readdirSync(folder)
  .reduce((sum, name) => sum + gzipSync(fs.readFileSync(`${folder}/${name}`)).length, 0);
console.log(`The whole folder, gzipped: ${(bytes / 1e6).toFixed(2)} MB`);

const browser = await launch("chromium");
const open = async (viewport) => Player.open(browser, (await serve()).address, { viewport, prepare: instrument });
const starts = [];
for (let visit = 0; visit < 9; ++visit) {
  const { page } = await open(desktop);
  starts.push(await page.evaluate(() => window.menuAt));
  await page.close();
}
console.log(`The menu, on a first visit: ${spread(starts)}`);

for (const [name, viewport] of Object.entries({ desktop, phone })) {
  const player = await open(viewport);
  await player.page.evaluate(() => (location.hash = "play=modern&bot=5"));
  await sleep(3200);
  const keys = ["ArrowLeft ArrowLeft ArrowLeft", "x", "ArrowRight ArrowRight ArrowRight"];
  const { frames, slices } = await timesOver(player, async () => {
    for (let piece = 0; piece < 60; ++piece) {
      for (const key of `${keys[piece % 3]} Space`.split(" ")) await player.page.keyboard.press(key);
      await sleep(330);
      if (/^Play again/m.test(await player.text())) await player.page.keyboard.press("Enter");
    }
  });
  console.log(`Against the strongest bot, ${name}: ${frames.length} frames, ${spread(frames)}`);
  console.log(`  slices of its thinking: ${spread(slices.filter((time) => time > 0.5))}`);
  await player.page.evaluate(() => (location.hash = "play=modern"));
  await player.keys("Space p");
  await sleep(500);
  console.log(`  frames in 5 s of pause: ${(await timesOver(player, () => sleep(5000))).frames.length}`);
  await player.page.close();
}
await browser.close();
