// These are the parts of index.html that the shell works with.

function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`index.html has no ${id}`);
  return found;
}

export const game = element("game", HTMLElement);
export const canvas = element("canvas", HTMLCanvasElement);
export const transcript = element("transcript", HTMLElement);
export const field = element("field", HTMLInputElement);
export const picker = element("picker", HTMLInputElement);
export const progress = element("progress", HTMLProgressElement);
export const spoken = {
  title: element("title", HTMLElement),
  focus: element("focus", HTMLElement),
  alert: element("alert", HTMLElement),
};
