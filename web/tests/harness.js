// These helpers serve the page on this machine, open it in a real browser, and play it as a person would. They read the
// screen from the same text that a screen reader gets.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

export { sleep };
export const root = path.resolve(import.meta.dirname, "../..");
export const phone = { width: 390, height: 844, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const desktop = { width: 1280, height: 800 };
/** Chromium is told that this name is this machine. A page from it is not a secure context, just as one on a LAN. */
export const plainHost = "minowell.test";

export function temporaryFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "minowell-web-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}
process.setMaxListeners(0);

/** Runs the native program with that folder as its home, and returns what it prints. */
export function native(home, ...words) {
  const env = { XDG_CONFIG_HOME: `${home}/config`, XDG_DATA_HOME: `${home}/data` };
  return execFileSync(`${root}/build/minowell`, words, { env, encoding: "utf8" });
}

/** Serves a folder under a sub-path, with no header but the types that every host knows. */
export async function serve(folder = `${root}/dist/web`) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
  const server = http.createServer((request, response) => {
    const name = /^\/some\/path\/([\w.-]*)$/.exec(request.url)?.[1];
    const file = `${site.folder}/${name || "index.html"}`;
    if (name === undefined || !fs.existsSync(file)) return response.writeHead(404).end();
    const type = types[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type }).end(fs.readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const site = {
    folder,
    address: `http://127.0.0.1:${server.address().port}/some/path/`,
    stop: () => server.close().closeAllConnections(),
  };
  return site;
}

export function launch(name) {
  const onPath = (program) => execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
  if (name === "firefox") return puppeteer.launch({ browser: "firefox", executablePath: onPath("firefox-esr") });
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update", "--no-proxy-server"];
  args.push(`--host-resolver-rules=MAP ${plainHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`);
  if (process.getuid() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath: onPath("chromium"), args });
}

/** Repeats a check until it passes, and otherwise fails with its last error. */
export async function eventually(check, limit = 20_000) {
  for (const end = Date.now() + limit; ; await sleep(30)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export class Player {
  errors = [];

  /** Opens the game in a new tab. `prepare` runs in the page before anything else. */
  static async open(context, address, { viewport = desktop, prepare } = {}) {
    const player = new Player();
    const page = (player.page = await context.newPage());
    page.on("pageerror", (error) => player.errors.push(error));
    player.byTouch = viewport.hasTouch;
    await page.setViewport(viewport);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(address);
    await player.started();
    return player;
  }

  async started() {
    await eventually(async () => assert.notEqual(await this.page.$eval("body", (body) => body.className), "loading"));
    await this.frame();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  frame() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  /** Returns all the text on the screen, a line for each thing. */
  text() {
    return this.page.$$eval("#transcript > *, #alert", (lines) => lines.map((line) => line.textContent).join("\n"));
  }

  sees(pattern) {
    return eventually(async () => assert.match(await this.text(), pattern));
  }

  /** Presses each of the keys, which have spaces between them. */
  async keys(names) {
    for (const name of names.split(" ")) await this.page.keyboard.press(name === "Space" ? " " : name);
    await this.frame();
  }

  /** Returns the box of the last button in sight that has this label. */
  box(label) {
    const find = (buttons, wanted) =>
      buttons
        .filter((button) => button.style.width && `${button.textContent},`.startsWith(`${wanted},`))
        .at(-1)
        ?.getBoundingClientRect()
        .toJSON();
    return eventually(async () => {
      const box = await this.page.$$eval("#transcript button", find, label);
      assert.ok(box, `There is no button "${label}" in:\n${await this.text()}`);
      return box;
    });
  }

  async centre(label) {
    const { x, y, width, height } = await this.box(label);
    return [x + width / 2, y + height / 2];
  }

  /** Clicks or taps each of these buttons in turn. */
  async press(...labels) {
    for (const label of labels) {
      const [x, y] = await this.centre(label);
      await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.frame();
    }
  }

  /** Moves a finger in a straight line. The events carry their own times, so a busy machine cannot slow it down. */
  async swipe([x, y], [dx, dy], milliseconds) {
    this.session ??= await this.page.createCDPSession();
    const began = Date.now() - milliseconds;
    const send = (type, part) =>
      this.session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : [{ x: x + dx * part, y: y + dy * part }],
        timestamp: (began + milliseconds * part) / 1000,
      });
    await send("touchStart", 0);
    for (let step = 1; step <= 6; ++step) await send("touchMove", step / 6);
    await send("touchEnd", 1);
    await this.frame();
  }

  /** Does `drop` again and again until the game is lost, and returns the text of the result. */
  async lose(drop = () => this.keys("Space")) {
    return eventually(async () => {
      const text = await this.text();
      // The result ignores a thumb until it has paused.
      if (/^Play again/m.test(text)) return sleep(this.byTouch ? 400 : 0, text);
      await drop();
      assert.fail(`The game is not over:\n${text}`);
    }, 60_000);
  }

  /** Drops a file on the page. */
  async drop(name, bytes) {
    const send = (fileName, values) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(values)], fileName));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    };
    await this.page.evaluate(send, name, [...Buffer.from(bytes)]);
  }

  /** Waits until the browser has stored what the game has written so far. */
  async stored() {
    const revision = () =>
      this.page.evaluate(async () => {
        const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
        const database = await result(indexedDB.open("minowell"));
        return result(database.transaction("files").objectStore("files").get("revision"));
      });
    for (let last = null; last !== (last = await revision());) await sleep(100);
  }
}
