// The game's files live in memory, and this file keeps a copy of them in IndexedDB.
//
// Each save is one transaction, so the copy is always wholly old or wholly new. It also counts up a revision, and
// goes ahead only if the stored revision is the one that this tab knows. A tab that has missed another's save can
// therefore never write over it. That needs no Web Locks, which a page on plain HTTP would lack.

import type { Files, StorageState } from "./game.ts";

const root = "/minowell";
const storeName = "files";
/** The revision has this key. Every other key is a path. */
const revisionKey = "revision";
/** A browser's clock may be this coarse, so a file that is no older may change again and keep its time. */
const clockStep = 200;

interface StoredFile {
  bytes: Uint8Array;
  changed: number;
}

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error());
    };
  });
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

export class Storage {
  state: StorageState = "fine";
  /** This is called whenever the state has changed. */
  onState: () => void = () => undefined;
  /** Another tab has saved since this one loaded its files. */
  outdated = false;
  private database?: IDBDatabase;
  private revision = 0;
  private saved = new Map<string, StoredFile>();
  private savedAt = 0;
  private saving = false;
  private saveAgain = false;
  private readonly otherTabs = "BroadcastChannel" in window ? new BroadcastChannel(root) : undefined;

  /** Reads the stored files. If the browser refuses, the game starts without them and nothing is saved. */
  async load(): Promise<void> {
    this.otherTabs?.addEventListener("message", () => {
      this.outdated = true;
      this.onState();
    });
    try {
      const opening = indexedDB.open("minowell", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
      const database = await resultOf(opening);
      const store = database.transaction(storeName).objectStore(storeName);
      const [keys, values] = await Promise.all([resultOf(store.getAllKeys()), resultOf<unknown[]>(store.getAll())]);
      keys.forEach((key, index) => {
        if (key === revisionKey) this.revision = values[index] as number;
        else this.saved.set(key as string, values[index] as StoredFile);
      });
      this.database = database;
    } catch {
      this.state = "denied";
    }
  }

  /** Puts the stored files where the game will look for them. */
  unpack(files: Files): void {
    files.mkdirTree(root);
    for (const [path, { bytes, changed }] of this.saved) {
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      files.writeFile(path, bytes);
      files.utime(path, changed, changed);
    }
    this.savedAt = Date.now();
  }

  /** Returns whether a reload would lose nothing. */
  get settled(): boolean {
    return this.state === "fine" && !this.saving;
  }

  /** Stores whatever has changed. While one save is under way, later ones are made as one. */
  save(files: Files): void {
    this.saveAgain = this.saving;
    if (!this.database || this.saving || this.state === "changed") return;
    const began = Date.now();
    const present = new Map<string, StoredFile>();
    this.collect(files, root, present);
    const written = [...present].filter(([path, file]) => file !== this.saved.get(path));
    const deleted = [...this.saved.keys()].filter((path) => !present.has(path));
    if (written.length + deleted.length === 0) return;

    this.saving = true;
    void this.write(this.database, written, deleted).then((state) => {
      this.saving = false;
      if (state === "fine") {
        this.saved = present;
        this.savedAt = began;
        ++this.revision;
        this.otherTabs?.postMessage(this.revision);
      }
      if (state !== this.state) {
        this.state = state;
        this.onState();
      }
      if (this.saveAgain) this.save(files);
    });
  }

  /** Lists the files under a folder. One that has not changed is given as the very object that was saved. */
  private collect(files: Files, folder: string, found: Map<string, StoredFile>): void {
    for (const name of files.readdir(folder).filter((each) => each !== "." && each !== "..")) {
      const path = `${folder}/${name}`;
      const { mode, size, mtime } = files.stat(path);
      const old = this.saved.get(path);
      const changed = mtime.getTime();
      if (files.isDir(mode)) {
        this.collect(files, path, found);
      } else if (old?.changed === changed && old.bytes.length === size && changed < this.savedAt - clockStep) {
        found.set(path, old);
      } else {
        const bytes = files.readFile(path);
        found.set(path, old && sameBytes(old.bytes, bytes) ? Object.assign(old, { changed }) : { bytes, changed });
      }
    }
  }

  private async write(
    database: IDBDatabase,
    written: [string, StoredFile][],
    deleted: string[],
  ): Promise<StorageState> {
    try {
      const transaction = database.transaction(storeName, "readwrite");
      const store = transaction.objectStore(storeName);
      if (((await resultOf<unknown>(store.get(revisionKey))) ?? 0) !== this.revision) return "changed";
      for (const [path, file] of written) store.put(file, path);
      for (const path of deleted) store.delete(path);
      store.put(this.revision + 1, revisionKey);
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => {
          reject(transaction.error ?? new Error());
        };
        transaction.commit();
      });
      return "fine";
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied";
    }
  }
}
