// Runs the kept pet while this tab is in view and no other has it, and moves it in and out.

import { toBase64 } from "./bytes.js";
import { download } from "./download.js";
import { petLanguage } from "./language.js";
import { Python, PythonError } from "./python.js";
import { KEY, lock, Store } from "./store.js";

/** @typedef {"kept" | "elsewhere" | "blocked" | "full"} Keeping */

const SAVES = "tama_host.web.runtime.saves";
const SAVE = "/data/pet.sav";
const READ_BYTES = 65_536; // well past the largest save, which the decoder then says

export class BadSave extends Error {
  /**
   * @param {"damaged" | "newer" | "elsewhere"} kind
   * @param {string} message The decoder's reason, in English.
   */
  constructor(kind, message = "") {
    super(message);
    this.kind = kind;
  }
}

export class Keeper {
  #pico;
  #onChange;
  #store = new Store();
  /** For reading saves, whether or not the pet runs. @type {Python | undefined} */
  #python;
  /** While this tab is in view. @type {AbortController | null} */
  #turn = null;
  /** Settles once the turn's pet runs, or is found to be elsewhere. @type {Promise<unknown>} */
  #entered = Promise.resolve();
  #holding = false; // only then may this tab store anything
  #elsewhere = false;
  /** The kept files as this tab last left them. @type {import("./built.js").Files | undefined} */
  #left;
  /** @type {unknown[]} */
  #told = [];

  /**
   * @param {import("./pico.js").Pico} pico
   * @param {() => void} onChange Called when `keeping` or `shelf` has changed.
   */
  constructor(pico, onChange) {
    this.#pico = pico;
    this.#onChange = onChange;
  }

  /** @returns {Keeping} */
  get keeping() {
    return this.#elsewhere ? "elsewhere" : this.#store.state;
  }

  /** The pets that loads have put aside, newest first. Loading one's save brings it back. */
  get shelf() {
    return this.#store.kept.shelf;
  }

  /** Resolves once the pet runs, or is found to be elsewhere. */
  async start() {
    this.#python = await Python.start();
    this.#pico.onSave = (files) => this.#keep({ files });
    this.#pico.onSuspend = () => this.#turn && this.#run();
    const follow = () => (document.hidden ? this.#leave() : this.#enter());
    document.addEventListener("visibilitychange", follow);
    addEventListener("pageshow", follow);
    addEventListener("pagehide", () => this.#leave());
    addEventListener("storage", ({ key }) => {
      if (key === KEY && this.#pico.running && this.#store.read()) this.#overtaken();
    });
    follow();
    await this.#entered;
  }

  /** The pet as of now, as `tama backup` would copy it. */
  save() {
    this.#pico.running ? this.#pico.save() : this.#store.read();
    return this.#store.kept.files[SAVE] ?? null;
  }

  /** Hands `save()` to the browser, as a file named after the pet. */
  download() {
    const save = this.save();
    if (!save) return;
    const name = this.#python?.call(SAVES, "name_of", save).toLowerCase().normalize("NFKD");
    download(`tama-${name.replace(/[^a-z0-9]/g, "") || "pet"}.sav`, save);
  }

  /**
   * Puts a save on the shelf. True if that has reached the storage.
   * @param {Uint8Array} save
   */
  shelve(save) {
    return this.#keep({ shelf: this.#shelfWith(save) }) && this.keeping === "kept";
  }

  /**
   * Puts the present pet on the shelf and starts this one, or throws BadSave and changes nothing.
   * @param {Uint8Array | Blob} source
   */
  async load(source) {
    const data = await asUtf8(source);
    while (document.hidden) await shown(); // a phone's file chooser covers the page
    await this.#entered;
    const present = this.save();
    if (!this.#holding) throw new BadSave("elsewhere");
    let arrived;
    try {
      arrived = this.#python?.call(SAVES, "arrive", data, present);
    } catch (error) {
      if (!(error instanceof PythonError)) throw error;
      throw new BadSave(error.type === "NewerSave" ? "newer" : "damaged", error.message);
    }
    this.#pico.stop();
    const shelf = this.#shelfWith(present, data);
    if (!this.#keep({ files: { [SAVE]: arrived }, shelf })) throw new BadSave("elsewhere");
    await this.#run();
  }

  /**
   * @param {Uint8Array | null} save To put in front.
   * @param {Uint8Array | null} taken To leave out.
   */
  #shelfWith(save, taken = null) {
    const gone = [save, taken].map((bytes) => bytes && toBase64(bytes));
    const rest = this.shelf.filter((entry) => !gone.includes(toBase64(entry.save)));
    return save ? [{ name: this.#python?.call(SAVES, "name_of", save), save }, ...rest] : rest;
  }

  #enter() {
    if (this.#turn) return;
    this.#turn = new AbortController();
    const { signal } = this.#turn;
    this.#entered = new Promise((settled) => {
      const giveWay = () => {
        if (signal.aborted) return;
        this.#pico.stop();
        settled(this.#tell(true));
      };
      lock(signal, giveWay).then(() => settled(signal.aborted || this.#run()));
    });
  }

  #leave() {
    this.#pico.pause();
    if (this.#holding) this.#left = this.#store.kept.files;
    this.#turn?.abort();
    this.#turn = null;
    this.#holding = false;
  }

  async #run() {
    this.#holding = true;
    this.#store.read();
    this.#tell(false);
    const { files } = this.#store.kept;
    if (files === this.#left && this.#pico.resume()) return;
    await this.#pico.start(files, { language: petLanguage });
  }

  /** @param {Partial<import("./store.js").Kept>} change */
  #keep(change) {
    if (!this.#holding) return false;
    const first = this.#store.write(change);
    first ? this.#tell(false) : this.#overtaken();
    return first;
  }

  /** The last save of the tab before this one has arrived, later than its lock did. */
  #overtaken() {
    this.#holding = false; // so that what stopping saves is dropped
    this.#pico.stop();
    queueMicrotask(() => this.#turn && this.#run());
  }

  /** @param {boolean} elsewhere */
  #tell(elsewhere) {
    this.#elsewhere = elsewhere;
    const news = [this.keeping, this.shelf];
    if (news.some((item, index) => item !== this.#told[index])) {
      this.#told = news;
      this.#onChange();
    }
  }
}

const shown = () =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/**
 * An editor may have saved it as UTF-16.
 * @param {Uint8Array | Blob} source
 * @returns {Promise<Uint8Array>}
 */
function asUtf8(source) {
  const blob = source instanceof Blob ? source : new Blob([source.slice()]);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(new TextEncoder().encode(`${reader.result}`));
    reader.onerror = () => reject(new BadSave("damaged", "it cannot be read"));
    reader.readAsText(blob.slice(0, READ_BYTES));
  });
}
