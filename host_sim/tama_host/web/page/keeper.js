// Runs the kept pet while this tab is in view and no other has it, and moves it in and out.

import { petLanguage } from "./language.js";
import * as saves from "./saves.js";
import { KEY, lock, Store } from "./store.js";

/** @typedef {"kept" | "elsewhere" | "blocked" | "full"} Keeping */

const SAVE = "/data/pet.sav";
const CREATURE = "/data/creature.bin";
const GUESTS = "/data/guest-"; // friends' drawings, which stay for whichever pet knows them
// A longer pause is time away. The firmware tells of no absence under a minute.
const GLANCE_MS = 60_000;
const TOUR_MS = 600_000;

export class Keeper {
  /** Set once the storage is found damaged: whether that cost the pet. @type {"" | "lost" | "mended"} */
  damage = "";

  #pico;
  #onChange;
  #store = new Store();
  /** While this tab is in view. @type {AbortController | null} */
  #turn = null;
  /** Settles once the turn's pet runs, or is found to be elsewhere. @type {Promise<unknown>} */
  #entered = Promise.resolve();
  #holding = false; // only then may this tab store anything
  #elsewhere = false;
  #paused = false;
  /** The kept files as this tab last left them. @type {import("./built.js").Files | undefined} */
  #left;
  /** @type {unknown[]} */
  #told = [];

  /**
   * @param {import("./pico.js").Pico} pico
   * @param {() => void} onChange Called when `keeping`, `shelf` or `damage` has changed.
   */
  constructor(pico, onChange) {
    this.#pico = pico;
    this.#onChange = onChange;
  }

  /** @returns {Keeping} */
  get keeping() {
    return this.#elsewhere ? "elsewhere" : this.#store.state;
  }

  /** The pets put aside, newest first. Loading one's save brings it back. */
  get shelf() {
    return withoutDuplicates(this.#store.kept.shelf);
  }

  /** The file of the pet's drawn creature. @returns {Uint8Array | undefined} */
  get creature() {
    return this.#store.kept.files[CREATURE];
  }

  /** Resolves once the pet runs, or is found to be elsewhere. */
  async start() {
    await saves.startReading();
    this.#pico.onSave = (files) => this.#keep({ files });
    this.#pico.onSuspend = () => this.#turn && this.#run();
    const follow = () => (document.hidden ? this.#leave() : this.#enter());
    document.addEventListener("visibilitychange", follow);
    document.addEventListener("resume", follow);
    document.addEventListener("freeze", () => this.#leave());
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

  /** Stops the pet's time while a guest has the screen, or lets it go on. @param {boolean} on */
  pause(on) {
    this.#paused = on;
    if (on) this.#standStill();
    else if (this.#holding) return this.#run(TOUR_MS);
  }

  /**
   * Puts a save on the shelf. True if that has reached the storage.
   * @param {Uint8Array} save @param {Uint8Array} [creature]
   */
  shelve(save, creature) {
    const shelf = [shelved(save, creature), ...this.shelf];
    return this.#keep({ shelf }) && this.keeping === "kept";
  }

  /** Takes a pet off the shelf for good, or throws BadSave. @param {saves.Belongings} pet */
  remove(pet) {
    const shelf = without(this.shelf, pet);
    if (!this.#keep({ shelf })) throw new saves.BadSave("elsewhere");
  }

  /**
   * Puts the present pet on the shelf and starts this one, or throws BadSave and changes nothing.
   * @param {Uint8Array | Blob | null} source Null for a new pet.
   * @param {Uint8Array} [creature]
   * @returns {Promise<boolean>} False if no pet was put aside, as when both are the same.
   */
  async load(source, creature) {
    const save = source && (await saves.asUtf8(source));
    while (document.hidden) await shown(); // a phone's file chooser covers the page
    await this.#entered;
    const present = this.save();
    if (!this.#holding) throw new saves.BadSave("elsewhere");
    /** @type {import("./built.js").Files} */
    const files = Object.fromEntries(
      Object.entries(this.#store.kept.files).filter(([path]) => path.startsWith(GUESTS)),
    );
    if (save) files[SAVE] = saves.arrive(save, present);
    if (creature) files[CREATURE] = creature;
    this.#pico.stop();
    let shelf = present ? [shelved(present, this.creature), ...this.shelf] : this.shelf;
    if (save) shelf = without(shelf, { save, creature });
    if (!this.#keep({ files, shelf })) throw new saves.BadSave("elsewhere");
    await this.#run();
    return shelf.some((entry) => entry.save === present);
  }

  /**
   * Gives the pet a drawn creature, or with none the game's own body. Throws BadSave.
   * @param {Uint8Array} [creature]
   */
  async dress(creature) {
    await this.#entered;
    if (!this.#holding) throw new saves.BadSave("elsewhere");
    this.#pico.stop();
    const { [CREATURE]: _, ...files } = this.#store.kept.files;
    if (creature) files[CREATURE] = creature;
    if (!this.#keep({ files })) throw new saves.BadSave("elsewhere");
    await this.#run();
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

  #standStill() {
    this.#pico.pause();
    if (this.#holding) this.#left = this.#store.kept.files;
  }

  #leave() {
    this.#standStill();
    this.#turn?.abort();
    this.#turn = null;
    this.#holding = false;
  }

  async #run(longestPauseMs = GLANCE_MS) {
    this.#holding = true;
    this.#store.read();
    this.#shelveDamage();
    this.#tell(false);
    const { files } = this.#store.kept;
    if (this.#paused || (files === this.#left && this.#pico.resume(longestPauseMs))) return;
    await this.#pico.start(files, { language: petLanguage });
  }

  /** What cannot be read goes on the shelf as it is, with any whole saves that are in it. */
  #shelveDamage() {
    const { files } = this.#store.kept;
    /** @type {Uint8Array[]} */
    const found = this.#store.damaged
      .splice(0)
      .flatMap((text) => [...saves.salvage(text), new TextEncoder().encode(text)]);
    const { [SAVE]: save, ...others } = files;
    const bad = save && saves.isDamaged(save);
    if (bad) found.push(save);
    if (!found.length) return;
    this.damage = Object.values(files).some(saves.describe) ? "mended" : "lost";
    this.#keep({
      files: bad ? others : files,
      shelf: [...found.map((save) => shelved(save)), ...this.shelf],
    });
  }

  /** @param {Partial<import("./store.js").Kept>} change */
  #keep(change) {
    if (!this.#holding) return false;
    if (change.shelf) change.shelf = withoutDuplicates(change.shelf);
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
    const news = [this.keeping, this.#store.kept.shelf, this.damage];
    if (news.some((item, index) => item !== this.#told[index])) {
      this.#told = news;
      this.#onChange();
    }
  }
}

const shown = () =>
  new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));

/** @typedef {import("./store.js").Shelved} Shelved */

/** @type {(save: Uint8Array, creature?: Uint8Array) => Shelved} */
const shelved = (save, creature) => ({
  name: saves.describe(save)?.name ?? "",
  save,
  creature,
  at: Date.now(),
});

/** @type {(shelf: Shelved[], pet: saves.Belongings) => Shelved[]} */
const without = (shelf, pet) =>
  shelf.filter((entry) => saves.fingerprint(entry) !== saves.fingerprint(pet));

/** The first of each is kept. @param {Shelved[]} shelf */
function withoutDuplicates(shelf) {
  const prints = shelf.map(saves.fingerprint);
  return shelf.filter((_, index) => prints.indexOf(prints[index]) === index);
}
