// The loop gives the game its frames, its timers and time for its long jobs. When it wants none, nothing runs.

import type { Tab } from "./game.ts";

export class Loop {
  private frame?: number;
  private timer?: number;
  private working = false;
  private screenLock?: Promise<WakeLockSentinel | undefined>;
  // A message is the one kind of task that lets input and frames go first, and yet comes without a delay.
  private readonly slices = new MessageChannel();

  constructor(private readonly tab: Tab) {
    this.slices.port1.onmessage = () => {
      this.working = tab.work();
      if (this.working) this.slices.port2.postMessage(null);
    };
  }

  /** Call this after giving the game any input. */
  wake(): void {
    this.tab.advance();
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.draw();
    });
    this.planAhead();
  }

  /** Paints at once. With `all`, it does so even if nothing has changed. */
  draw(all = false): void {
    this.tab.advance();
    this.tab.draw(all);
    if (this.tab.animating()) this.wake();
    else this.planAhead();
    this.keepScreenOn(this.tab.keepsScreenOn());
  }

  private planAhead(): void {
    clearTimeout(this.timer);
    const sleep = this.tab.timeToSleep();
    if (Number.isFinite(sleep)) this.timer = window.setTimeout(this.wake.bind(this), sleep);
    if (!this.working) this.slices.port2.postMessage(null);
    this.working = true;
  }

  private keepScreenOn(wanted: boolean): void {
    if (wanted && "wakeLock" in navigator) {
      this.screenLock ??= navigator.wakeLock.request().catch(() => undefined);
    } else {
      void this.screenLock?.then((lock) => lock?.release());
      this.screenLock = undefined;
    }
  }
}
