// This file passes the browser's events on to the game, which decides what each of them means.

import { canvas, field, game, picker, transcript } from "./elements.ts";
import type { Files, Tab } from "./game.ts";
import type { Loop } from "./loop.ts";
import { upload } from "./transfer.ts";

interface KeyboardLayouts {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

function listenToKeys(tab: Tab, loop: Loop): void {
  const onKey = (event: KeyboardEvent): void => {
    // A text field edits itself, and leaves the game only the two keys that close it.
    const closesField = (event.key === "Enter" || event.key === "Escape") && !event.isComposing;
    if (event.type === "keydown" && event.target === field && !closesField) return;
    if (tab.onKey(event)) event.preventDefault();
    loop.wake();
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  field.addEventListener("compositionstart", () => (field.dataset.composing = "yes"));
  field.addEventListener("compositionend", () => delete field.dataset.composing);
  field.addEventListener("input", () => {
    tab.onField(field.value);
    loop.draw(true);
  });
  document.addEventListener("paste", (event) => {
    if (event.target === field) return;
    tab.onPaste(event.clipboardData?.getData("text/plain") ?? "");
    loop.wake();
  });
  (navigator as KeyboardLayouts).keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [code, cap] of layout) tab.learnKeyCap(code, cap);
    },
    () => undefined,
  );
}

function listenToPointers(tab: Tab, loop: Loop): void {
  const placeOf = (event: MouseEvent): [number, number] => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  let lastPress = -Infinity;
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"] as const) {
    game.addEventListener(type, (event) => {
      if (type === "pointerdown" && event.target === field) return;
      if (type === "pointerdown") {
        event.preventDefault();
        game.setPointerCapture(event.pointerId);
        (field.hidden ? canvas : field).focus({ preventScroll: true });
      }
      tab.onPointer(event, ...placeOf(event));
      if (type === "pointerdown" || type === "pointerup") lastPress = event.timeStamp;
      // A phone brings up its keyboard only if the field gets the focus within the touch itself.
      if (type === "pointerup") loop.draw();
      else loop.wake();
    });
  }
  // A screen reader may click a button without any pointer.
  transcript.addEventListener("click", (event) => {
    if (event.timeStamp - lastPress < 500) return;
    tab.onLine([...transcript.children].indexOf(event.target as Element));
    loop.draw();
  });
  const onWheel = (event: WheelEvent): void => {
    if (event.ctrlKey) return; // That is the browser's zoom.
    event.preventDefault();
    tab.onWheel(...placeOf(event), event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 40));
    loop.wake();
  };
  game.addEventListener("wheel", onWheel, { passive: false });
  // Not every browser lets the style sheet alone forbid its menu, its magnifier and its zoom.
  for (const type of ["contextmenu", "touchstart", "gesturestart"]) {
    const refuse = (event: Event): void => {
      if (event.target !== field) event.preventDefault();
    };
    game.addEventListener(type, refuse, { passive: false });
  }
}

/** A controller sends no events of its own, so it is read over and over while one is plugged in. */
function listenToGamepads(tab: Tab, loop: Loop): void {
  const lastChange = new Map<number, number>();
  let timer: number | undefined;
  const read = (): void => {
    const gamepads = navigator.getGamepads().filter((gamepad) => gamepad !== null);
    if (gamepads.length === 0) clearInterval(timer);
    for (const gamepad of document.hidden ? [] : gamepads) {
      if (lastChange.get(gamepad.index) === gamepad.timestamp) continue;
      lastChange.set(gamepad.index, gamepad.timestamp);
      tab.onGamepad(gamepad);
      loop.wake();
    }
  };
  addEventListener("gamepadconnected", () => {
    clearInterval(timer);
    timer = window.setInterval(read, 4);
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    lastChange.delete(gamepad.index);
    tab.onGamepadLost(gamepad.index);
    loop.wake();
  });
}

function listenToFiles(tab: Tab, loop: Loop, files: Files): void {
  const open = async (chosen: File[]): Promise<void> => {
    for (const file of chosen) {
      // A folder cannot be read. The game then finds no such file, and says so.
      tab.onFile(await upload(files, file).catch(() => file.name));
      loop.wake();
    }
  };
  picker.addEventListener("change", () => {
    void open([...(picker.files ?? [])]).then(() => (picker.value = ""));
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    void open([...(event.dataTransfer?.files ?? [])]);
  });
}

export function listen(tab: Tab, loop: Loop, files: Files): void {
  listenToKeys(tab, loop);
  listenToPointers(tab, loop);
  listenToGamepads(tab, loop);
  listenToFiles(tab, loop, files);
  const interrupt = (): void => {
    tab.onInterruption();
    loop.wake();
  };
  addEventListener("blur", interrupt);
  addEventListener("pagehide", interrupt);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) interrupt();
  });
}
