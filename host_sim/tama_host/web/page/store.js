// The kept pet's place in the browser's storage, and the lock that gives it to one tab.

import { built } from "./built.js";
import { fromJson, toJson } from "./bytes.js";

/** @typedef {import("./saves.js").Belongings & {name: string, at?: number}} Shelved Put aside `at`. */
/** @typedef {{files: import("./built.js").Files, shelf: Shelved[]}} Kept */

// By the pack's id, so that a pet outlasts a new build and a move of the file.
export const KEY = `tama:${built.id}`;
const DAMAGED_KEY = `damaged ${KEY}`; // where the page once left what it could not read

const HANDOVER_MS = 400; // after a reload, the page before this one may hold the lock a moment

export class Store {
  /** It goes on here while the storage will not have it. @type {Kept} */
  kept = { files: {}, shelf: [] };
  /** @type {"kept" | "blocked" | "full"} */
  state = "kept";
  /** Stored texts that could not be read. The keeper takes them. @type {string[]} */
  damaged = [];
  /** The stored text that `kept` comes from. @type {string | null} */
  #known = null;

  constructor() {
    this.#attempt(() => {
      const text = localStorage.getItem(DAMAGED_KEY);
      if (text) this.damaged.push(text);
    });
  }

  /** Takes up what another tab, or an earlier visit, has stored. True if there was any. */
  read() {
    let text = /** @type {string | null} */ (null);
    this.#attempt(() => {
      text = localStorage.getItem(KEY);
    });
    if (text === null || text === this.#known) return false;
    this.#known = text;
    const kept = parse(text);
    if (kept) this.kept = kept;
    else this.damaged.push(text);
    return true;
  }

  /** Stores all of the change or none. False if another tab's came first, and is now `kept`. */
  write(/** @type {Partial<Kept>} */ change) {
    if (this.read()) return false;
    this.kept = { ...this.kept, ...change };
    this.#attempt(() => {
      const text = toJson(this.kept);
      localStorage.setItem(KEY, text);
      if (!this.damaged.length) localStorage.removeItem(DAMAGED_KEY);
      this.#known = text;
      this.state = "kept";
    });
    return true;
  }

  /** @param {() => void} use */
  #attempt(use) {
    try {
      use();
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.state = full ? "full" : "blocked";
    }
  }
}

/** @param {string} text @returns {Kept | undefined} Nothing, if any part makes no sense. */
function parse(text) {
  try {
    /** @type {Kept} */
    const { files, shelf } = fromJson(text);
    const contents = [
      ...Object.values(files),
      ...shelf.flatMap(({ save, creature }) => [save, creature ?? save]),
    ];
    const inPlace = Object.keys(files).every((path) => /^\/data\/[^/]+$/.test(path));
    if (inPlace && contents.every((bytes) => bytes instanceof Uint8Array)) return { files, shelf };
  } catch {
    // It is not JSON, or a part is missing.
  }
}

/**
 * Waits until no other tab has the pet, and holds it until `signal`. A browser that refuses the
 * lock refuses the storage too, and then tabs share nothing.
 * @param {AbortSignal} signal
 * @param {() => void} onTaken Called if it has to wait for another tab.
 */
export async function lock(signal, onTaken) {
  let waiting = true;
  const held = request(signal).catch(() => {});
  // Once a query is answered, so is the request before it, however busy the browser is.
  Promise.allSettled([navigator.locks?.query()]).then(() =>
    setTimeout(() => waiting && onTaken(), HANDOVER_MS),
  );
  await held;
  waiting = false;
}

/** @param {AbortSignal} signal */
function request(signal) {
  const released = new Promise((release) => signal.addEventListener("abort", release));
  return new Promise((held, refused) => {
    const hold = () => {
      held(null);
      return released;
    };
    if (navigator.locks) return navigator.locks.request(KEY, { signal }, hold).catch(refused);
    // Plain http has no locks. But deleting a database waits until nobody has it open.
    indexedDB.deleteDatabase(KEY);
    const opening = indexedDB.open(KEY);
    opening.onsuccess = () => hold().then(() => opening.result.close());
    opening.onerror = refused;
  });
}
