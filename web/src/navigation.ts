// The browser's history has one entry for the game's first screen, and a second while any other is open. Back leaves
// the second entry, which tells the game to go back. If that does not reach the first screen, the entry is entered again.

const inner = "inner";

// A minowell server also gives the page for a room's link, whose last part is the code and has no dot.
const roomInPath = (): string => /\/([^/.]+)$/.exec(location.pathname)?.[1] ?? "";

/** This is the path of the page itself. */
export const page = location.pathname.slice(0, location.pathname.length - roomInPath().length);

function showLink(link: string): void {
  const room = /^room=(.*)/.exec(link)?.[1];
  history.replaceState(history.state, "", room ? `./${room}` : page + location.search + (link && `#${link}`));
}

export class Navigation {
  private canGoBack = false;
  private link = "";
  /** This is the link that was last put in the second entry's address. */
  private shownLink?: string;
  /** This step through the history was asked for here, and not by the player. */
  private travelling = false;
  private hasInnerAhead = false;

  /** Calls `onLink` for a link in the address, now or later, and `onBack` for the Back button. */
  listen(onLink: (text: string) => void, onBack: () => void): void {
    const takeLink = (): boolean => {
      const text = location.hash.slice(1) || (roomInPath() && `room=${roomInPath()}`);
      if (text === "") return false;
      // The game says whether the link stays. A reload must not start a second game beside the one that was saved.
      showLink("");
      this.hasInnerAhead = false;
      onLink(text);
      return true;
    };
    addEventListener("popstate", () => {
      const byPlayer = !this.travelling;
      this.travelling = false;
      this.shownLink = undefined;
      this.hasInnerAhead = history.state !== inner;
      const hasOwnLink = !byPlayer && history.state === inner;
      if (!hasOwnLink && !takeLink() && byPlayer && this.hasInnerAhead) onBack();
      this.follow(this.canGoBack, this.link);
    });
    // Reloading or closing the page leaves a room, and forfeits its match, so the browser asks first.
    addEventListener("beforeunload", (event) => {
      if (roomInPath()) event.preventDefault();
    });
    takeLink();
  }

  /** Brings the history and the address into step with the game's screen. */
  follow(canGoBack: boolean, link: string): void {
    this.canGoBack = canGoBack;
    this.link = link;
    if (this.travelling) return;
    if (canGoBack !== (history.state === inner)) {
      // Some browsers skip entries that a page adds unasked, so an entry is used again where there is one.
      this.travelling = !canGoBack || this.hasInnerAhead;
      if (this.travelling) history.go(canGoBack ? 1 : -1);
      else history.pushState(inner, "");
    }
    if (!this.travelling && canGoBack && link !== this.shownLink) showLink((this.shownLink = link));
  }
}
