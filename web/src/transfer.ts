// Text and files pass in and out of the game here.

import type { Files } from "./game.ts";

/** The game refuses any file beyond its largest limit, so there is no need to read more than one byte past that. */
const mostBytes = (256 << 20) + 1;

export function copy(text: string): void {
  if (isSecureContext) {
    void navigator.clipboard.writeText(text);
    return;
  }
  // A page on plain HTTP has only the older way.
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  document.execCommand("copy");
}

export function download(files: Files, path: string): void {
  const href = URL.createObjectURL(new Blob([files.readFile(path)], { type: "application/octet-stream" }));
  files.unlink(path);
  Object.assign(document.createElement("a"), { href, download: path.slice(path.lastIndexOf("/") + 1) }).click();
  setTimeout(URL.revokeObjectURL.bind(URL), 60_000, href);
}

/** Puts a file where the game can read it, and returns the path, which is all that the game's messages show. */
export async function upload(files: Files, file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
  files.writeFile(file.name, bytes);
  return file.name;
}
