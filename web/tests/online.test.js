// These tests play online: the page comes from `minowell serve`, and the other players are the real native program.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, before, test } from "node:test";
import { eventually, launch, native, phone, Player, root, sleep, temporaryFolder } from "./harness.js";

const program = `${root}/build/minowell`;
const children = [];
let browser, url;
let log = "";

const homeIn = (folder) => ({ XDG_CONFIG_HOME: `${folder}/config`, XDG_DATA_HOME: `${folder}/data` });
const logged = (pattern) => eventually(() => assert.match(log, pattern), 60_000);
const firstLine = async (stream) => String((await once(stream, "data"))[0]).trim();

function start(command, words, env = {}) {
  const child = spawn(command, words, { env: { PATH: process.env.PATH, LANG: "C.UTF-8", ...env } });
  children.push(child);
  return child;
}

before(async () => {
  browser = await launch("chromium");
  const server = start(program, ["serve", "--port", "0"]);
  server.stderr.on("data", (bytes) => (log += bytes));
  url = await firstLine(server.stdout);
});

after(async () => {
  await browser.close();
  for (const child of children) child.kill();
});

test("the window, the terminal and the browser play one match, and all three keep it", async () => {
  const link = `${url}/THREE`;
  const homes = { window: temporaryFolder(), terminal: temporaryFolder() };
  const DISPLAY = `:${await firstLine(start("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]).stdout)}`;
  const xdotool = (...words) => execFileSync("xdotool", words, { env: { ...process.env, DISPLAY } });
  const create = ["--create", "--first-to", "1", "--players", "3"];
  start(program, ["join", link, "--window", "--name", "Window", ...create], { DISPLAY, ...homeIn(homes.window) });
  await logged(/"Window" joins/);
  xdotool("search", "--sync", "--name", "minowell", "windowfocus");

  const socket = `${homes.terminal}/tmux`;
  const env = { ...process.env, LANG: "C.UTF-8", ...homeIn(homes.terminal) };
  const tmux = (...words) => execFileSync("tmux", ["-S", socket, ...words], { env, encoding: "utf8" });
  const terminalShows = (pattern) => eventually(() => assert.match(tmux("capture-pane", "-p"), pattern));
  tmux("new", "-d", "-x", "80", "-y", "24", program, "join", link, "--terminal", "--name", "<b>Term");
  children.push({ kill: () => tmux("kill-server") });
  await terminalShows(/I am ready/);

  const player = await Player.open(await browser.createBrowserContext(), link);
  await player.sees(/^<b>Term/m);
  assert.equal(player.page.url(), link);
  await player.press("I am ready");
  tmux("send", "Enter");
  xdotool("key", "Return");
  await logged(/a match of 3 begins/);
  await sleep(3500);

  // The terminal and then the window pile up their pieces, while the browser's tab is hidden.
  const cover = await player.page.browserContext().newPage();
  assert.equal(await player.page.evaluate(() => document.hidden), true);
  await eventually(() => {
    tmux("send", "Space");
    assert.match(tmux("capture-pane", "-p"), /Next player/);
  });
  await eventually(() => {
    xdotool("key", "space");
    assert.match(log, /THREE: the match ends, and is won by "Player"/);
  });
  await cover.close();
  await player.page.bringToFront();
  await player.sees(/You won/);
  await terminalShows(/Place 3 of 3/);

  const places = Object.values(homes).map((home) => JSON.parse(native(home, "scores", "--json"))[0].place);
  assert.deepEqual(places, [2, 3]);
  await player.press("Back to the room");
  await player.keys("Escape");
  await player.press("Leave the room", "Records", "History");
  await player.sees(/Window and 1 more/);
  assert.equal(player.page.url(), `${url}/`);
  assert.deepEqual(player.errors, []);
});

test("a phone makes a room on the page's own server, resumes a cut connection, and leaves when it is closed", async () => {
  const keepSockets = () => {
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
      constructor(address) {
        super(address);
        window.sockets.push(this);
      }
    };
  };
  const player = await Player.open(await browser.createBrowserContext(), url, {
    viewport: phone,
    prepare: keepSockets,
  });
  await player.press("Online", "Make a room");
  assert.equal(await player.page.evaluate(() => window.sockets.length), 0);
  await player.press("Start");
  await player.sees(/you, the owner/);
  const link = player.page.url();
  const bot = start(program, ["join", link, "--bot", "1", "--json"], homeIn(temporaryFolder()));
  await player.sees(/^Bot 1/m);
  await player.press("I am ready");
  await player.box("Hard drop");

  await player.page.evaluate(() => window.sockets[0].close());
  await logged(/"Player" is back/);
  const result = firstLine(bot.stdout);
  await player.page.close();
  assert.equal(JSON.parse(await result).place, 1);
  await logged(new RegExp(`${link.split("/").at(-1)}: "Player" is out: left`));
});
