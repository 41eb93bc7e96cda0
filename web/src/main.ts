// This is the shell's entry. It loads the game, and joins it to the page.

import { canvas, picker } from "./elements.ts";
import { listen } from "./events.ts";
import type { Program, Tab } from "./game.ts";
import { load } from "./load.ts";
import { Loop } from "./loop.ts";
import { mirror } from "./mirror.ts";
import { Navigation, page } from "./navigation.ts";
import { Renderer } from "./renderer.ts";
import { Socket } from "./socket.ts";
import { Speaker } from "./speaker.ts";
import { Storage } from "./storage.ts";
import { copy, download } from "./transfer.ts";

/** index.html has a message for each state but the one in which the game runs. */
function enter(state: "running" | "unsupported" | "not-loaded" | "crashed"): void {
  document.body.className = state;
}

function followSize(renderer: Renderer, loop: Loop): void {
  const observer = new ResizeObserver(([entry]) => {
    renderer.fit((entry as Partial<ResizeObserverEntry> | undefined)?.devicePixelContentBoxSize?.[0]);
    loop.draw(true);
  });
  try {
    observer.observe(canvas, { box: "device-pixel-content-box" });
  } catch {
    observer.observe(canvas); // Safari does not tell the size in the screen's own pixels.
  }
  canvas.addEventListener("contextrestored", () => {
    renderer.fit();
    loop.draw(true);
  });
}

/** A tab that the player comes back to loads what another has saved meanwhile. */
function followStorage(storage: Storage, tab: Tab, loop: Loop): void {
  const reloadIfOutdated = (): void => {
    if (storage.outdated && storage.settled && !document.hidden && document.hasFocus()) location.reload();
  };
  addEventListener("focus", reloadIfOutdated);
  document.addEventListener("visibilitychange", reloadIfOutdated);
  storage.onState = () => {
    tab.onStorage(storage.state);
    loop.wake();
    reloadIfOutdated();
  };
  storage.onState();
}

function run({ FS: files, Tab }: Program, storage: Storage): void {
  storage.unpack(files);
  const renderer = new Renderer(canvas);
  const speaker = new Speaker();
  const navigation = new Navigation();
  const tab: Tab = new Tab({
    renderer,
    speaker,
    languages: navigator.languages,
    address: location.origin + page,
    hasTouch: navigator.maxTouchPoints > 0,
    prefersTouch: matchMedia("(pointer: coarse)").matches,
    describe(description) {
      mirror(description);
      navigation.follow(description.canGoBack, description.link);
    },
    copy,
    download: download.bind(null, files),
    pickFile: picker.click.bind(picker),
    dial: (url): Socket => new Socket(url, loop.wake.bind(loop)),
    save: storage.save.bind(storage, files),
  });
  const loop: Loop = new Loop(tab);
  speaker.nextMusic = () => tab.nextMusic();
  for (const type of ["keydown", "pointerup"]) addEventListener(type, speaker.allow.bind(speaker), { capture: true });
  enter("running");
  renderer.fit();
  listen(tab, loop, files);
  followSize(renderer, loop);
  followStorage(storage, tab, loop);
  const drawingAfter =
    <T extends unknown[]>(pass: (...values: T) => void) =>
    (...values: T) => {
      pass(...values);
      loop.draw();
    };
  navigation.listen(drawingAfter(tab.onLink.bind(tab)), drawingAfter(tab.onBack.bind(tab)));
  canvas.focus();
}

async function start(): Promise<void> {
  const storage = new Storage();
  const [program] = await Promise.all([load(), storage.load()]);
  addEventListener("error", (event) => {
    // Only an error from within the program leaves it in no state to go on.
    if (event.error instanceof WebAssembly.RuntimeError || String(event.error).includes("WebAssembly"))
      enter("crashed");
  });
  run(program, storage);
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(() => undefined);
}

start().catch((error: unknown) => {
  console.error(error);
  const name = error instanceof Error ? error.name : "";
  enter(name === "NotSupportedError" || name === "CompileError" ? "unsupported" : "not-loaded");
});
