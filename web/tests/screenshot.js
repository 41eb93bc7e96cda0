// This script makes the manual's picture of the game on a phone. It needs ImageMagick.

import { execFileSync } from "node:child_process";
import { launch, phone, Player, root, serve, sleep, temporaryFolder } from "./harness.js";

const folder = temporaryFolder();
const browser = await launch("chromium");
const player = await Player.open(browser, (await serve()).address, { viewport: { ...phone, height: 720 } });
const shoot = (number) => player.page.screenshot({ path: `${folder}/${number}.png` });

await shoot(1);
await player.press("Train", "Start");
await shoot(3);
await player.page.evaluate(() => (location.hash = "play=modern&bot=3"));
await sleep(3200);
for (const moves of [Array(5).fill("Move left"), Array(5).fill("Move right"), ["Hold"], ["Move left"]]) {
  await player.press(...moves, "Hard drop");
  await sleep(900);
}
await shoot(2);
await browser.close();

const effects = "-resize 40% -bordercolor none -border 6x0 +append -strip +dither -colors 255".split(" ");
execFileSync("convert", [`${folder}/?.png`, ...effects, `PNG8:${root}/docs/images/phone.png`]);
