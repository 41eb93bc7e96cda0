// The mirror puts what the canvas shows into the page, for screen readers and for the keyboard on a phone's screen.
// The game's words are only ever set as text, and never as markup.

import { canvas, field, spoken, transcript } from "./elements.ts";
import type { Box, Description, Line } from "./game.ts";

const tags = { heading: "h2", text: "p", button: "button" } as const;

function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

function place(element: HTMLElement, box?: Box): void {
  const css = box
    ? `left:${String(box.x)}px;top:${String(box.y)}px;width:${String(box.width)}px;height:${String(box.height)}px`
    : "";
  if (element.dataset.place !== css) element.style.cssText = element.dataset.place = css;
}

/** Keeps each element that it can, so that a screen reader does not lose its place. */
function showLines(lines: Line[]): void {
  lines.forEach(({ kind, text, box }, index) => {
    let element = transcript.children[index] as HTMLElement | undefined;
    if (element?.localName !== tags[kind]) {
      const fresh = document.createElement(tags[kind]);
      // The keyboard steps through the game's own menus, so Tab has no need to stop here.
      if (kind === "button") fresh.tabIndex = -1;
      if (element) element.replaceWith(fresh);
      else transcript.append(fresh);
      element = fresh;
    }
    setText(element, text);
    place(element, box);
  });
  while (transcript.children.length > lines.length) transcript.lastElementChild?.remove();
}

/** An unseen input lies over the field that the game paints, and takes the typing. */
function showField({ field: painted, title }: Description): void {
  if (!painted) {
    if (!field.hidden) canvas.focus();
    field.hidden = true;
    return;
  }
  place(field, painted);
  field.ariaLabel = title;
  if (field.value !== painted.text && !field.dataset.composing) field.value = painted.text;
  if (!field.hidden) return;
  field.hidden = false;
  field.focus({ preventScroll: true });
}

export function mirror(description: Description): void {
  if (document.documentElement.lang !== description.language) document.documentElement.lang = description.language;
  showLines(description.lines);
  showField(description);
  for (const part of ["title", "focus", "alert"] as const) setText(spoken[part], description[part]);
}
