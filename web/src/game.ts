// These types describe the seam between this shell and the game. src/browser/tab.hpp has the other side.

import type { Renderer } from "./renderer.ts";
import type { Socket } from "./socket.ts";
import type { Speaker } from "./speaker.ts";

/** A box is measured in CSS pixels from the corner of the canvas. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Line {
  kind: "heading" | "text" | "button";
  text: string;
  /** A button has a box while it is in sight. */
  box?: Box;
}

/** A description says in words what the canvas shows. */
export interface Description {
  language: string;
  title: string;
  focus: string;
  alert: string;
  lines: Line[];
  canGoBack: boolean;
  /** This is what the address should have after its #, if anything. */
  link: string;
  field?: Box & { text: string };
}

export type StorageState = "fine" | "denied" | "full" | "changed";

/** The host is all that the game can ask of the browser. */
export interface Host {
  renderer: Renderer;
  speaker: Speaker;
  languages: readonly string[];
  address: string;
  hasTouch: boolean;
  prefersTouch: boolean;
  describe(description: Description): void;
  copy(text: string): void;
  download(path: string): void;
  pickFile(): void;
  dial(url: string): Socket;
  /** The game calls this whenever its files may have changed. */
  save(): void;
}

/** A tab is the running game. */
export interface Tab {
  onKey(event: KeyboardEvent): boolean;
  learnKeyCap(code: string, cap: string): void;
  onPointer(event: PointerEvent, x: number, y: number): void;
  onWheel(x: number, y: number, pixels: number): void;
  onField(text: string): void;
  onPaste(text: string): void;
  onGamepad(gamepad: Gamepad): void;
  onGamepadLost(index: number): void;
  onLine(index: number): void;
  onFile(path: string): void;
  onLink(text: string): void;
  onBack(): void;
  onInterruption(): void;
  onStorage(state: StorageState): void;
  advance(): void;
  draw(all: boolean): boolean;
  work(): boolean;
  timeToSleep(): number;
  animating(): boolean;
  keepsScreenOn(): boolean;
  nextMusic(): Int16Array;
}

/** This is as much of Emscripten's file system as the shell uses. */
export interface Files {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  stat(path: string): { mode: number; size: number; mtime: Date };
  isDir(mode: number): boolean;
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array): void;
  utime(path: string, accessed: number, changed: number): void;
  unlink(path: string): void;
}

export interface Program {
  FS: Files;
  Tab: new (host: Host) => Tab;
}
