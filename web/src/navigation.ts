// The browser's history has one entry for the game's first screen, and a second while any other is open. Back leaves
// the second entry, which tells the game to go back. If that does not reach the first screen, the entry is entered again.

const inner = "inner";

export class Navigation {
  private canGoBack = false;
  /** This step through the history was asked for here, and not by the player. */
  private travelling = false;
  private hasInnerAhead = false;

  /** Calls `onLink` for a link in the address, now or later, and `onBack` for the Back button. */
  listen(onLink: (text: string) => void, onBack: () => void): void {
    const takeLink = (): boolean => {
      const text = location.hash.slice(1);
      if (text === "") return false;
      // A reload must come back to the game that was being played, and not start the link's game again.
      history.replaceState(null, "", location.pathname + location.search);
      this.hasInnerAhead = false;
      onLink(text);
      return true;
    };
    addEventListener("popstate", () => {
      const byPlayer = !this.travelling;
      this.travelling = false;
      this.hasInnerAhead = history.state !== inner;
      if (!takeLink() && byPlayer && this.hasInnerAhead) onBack();
      this.follow(this.canGoBack);
    });
    takeLink();
  }

  /** Brings the history into step with the game's screen. */
  follow(canGoBack: boolean): void {
    this.canGoBack = canGoBack;
    if (this.travelling || canGoBack === (history.state === inner)) return;
    // Some browsers skip entries that a page adds unasked, so an entry is used again where there is one.
    this.travelling = !canGoBack || this.hasInnerAhead;
    if (this.travelling) history.go(canGoBack ? 1 : -1);
    else history.pushState(inner, "");
  }
}
