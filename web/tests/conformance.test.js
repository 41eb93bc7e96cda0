// The engine must give the same results in a browser as in the native program.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { launch, native, root, serve, temporaryFolder } from "./harness.js";

const home = temporaryFolder();
const filesIn = (folder) =>
  fs.readdirSync(`${root}/tests/data/${folder}`).map((name) => `${root}/tests/data/${folder}/${name}`);
const scenarios = filesIn("scenarios");
const replays = [...filesIn("replays"), ...filesIn("release-0.1.0/replays")];

for (const name of ["chromium", "firefox"]) {
  test(`${name} gives the native results`, async (t) => {
    const folder = temporaryFolder();
    fs.writeFileSync(`${folder}/index.html`, "<!doctype html>");
    for (const file of ["conformance.js", "conformance.wasm"])
      fs.copyFileSync(`${root}/build/web/${file}`, `${folder}/${file}`);
    const site = await serve(folder);
    const browser = await launch(name);
    t.after(() => browser.close());
    const page = await browser.newPage();
    await page.goto(site.address);
    await page.evaluate(async (address) => {
      window.engine = await (await import(address)).default();
    }, `${site.address}conformance.js`);
    const run = (work, file) =>
      page.evaluate(
        (method, bytes) => {
          window.engine.FS.writeFile(
            "input",
            Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)),
          );
          return window.engine[method]("input");
        },
        work,
        fs.readFileSync(file, "base64"),
      );

    await t.test(`for ${scenarios.length} scenario files`, async () => {
      for (const file of scenarios) assert.equal(await run("simulate", file), native(home, "sim", file), file);
    });
    await t.test(`for ${replays.length} replays`, async () => {
      for (const file of replays)
        assert.equal(
          await run("verify", file),
          native(home, "replay", "verify", file).split("; ")[1].split(" in ")[0],
          file,
        );
    });
    await t.test("for a review by the coach", async () => {
      const file = `${root}/tests/data/replays/modern-versus.mwr`;
      assert.equal(await run("review", file), native(home, "replay", "review", "--json", file));
    });
  });
}
