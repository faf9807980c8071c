// The kept pet's place in the browser's storage, and the lock that gives it to one tab.

import { built } from "./built.js";
import { fromJson, toJson } from "./bytes.js";

/** @typedef {{name: string, save: Uint8Array}} Shelved */
/** @typedef {{files: import("./built.js").Files, shelf: Shelved[]}} Kept */

// By the pack's name, so that a pet outlasts a new build and a move of the file.
export const KEY = `tama:${built.pack}`;

const HANDOVER_MS = 400; // after a reload, the page before this one may hold the lock a moment

export class Store {
  /** It goes on here while the storage will not have it. @type {Kept} */
  kept = { files: {}, shelf: [] };
  /** @type {"kept" | "blocked" | "full"} */
  state = "kept";
  /** The stored text that `kept` comes from. @type {string | null} */
  #known = null;

  /** Takes up what another tab, or an earlier visit, has stored. True if there was any. */
  read() {
    let text = null;
    this.#attempt(() => {
      text = localStorage.getItem(KEY);
    });
    if (text === null || text === this.#known) return false;
    this.#known = text;
    try {
      const { files, shelf } = fromJson(text);
      this.kept = { files: { ...files }, shelf: [...shelf] };
    } catch {
      this.#attempt(() => localStorage.setItem(`damaged ${KEY}`, `${this.#known}`));
    }
    return true;
  }

  /** Stores all of the change or none. False if another tab's came first, and is now `kept`. */
  write(/** @type {Partial<Kept>} */ change) {
    if (this.read()) return false;
    this.kept = { ...this.kept, ...change };
    this.#attempt(() => {
      const text = toJson(this.kept);
      localStorage.setItem(KEY, text);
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
