// Dresses the living pet in a creature, and remembers its look before that for Undo.

import { fromBase64, toBase64 } from "./bytes.js";
import { byId, setText, showThePet } from "./dom.js";
import { storeOnce } from "./drafts.js";
import { recall, remember } from "./memory.js";
import { BadSave } from "./saves.js";
import { refusal, studio } from "./studio.js";
import { say } from "./words.js";

const NEWS_MS = 15_000;

export class Wardrobe {
  #keeper;
  #endTour;
  #timer = 0;

  /** @param {import("./keeper.js").Keeper} keeper @param {() => void} endTour */
  constructor(keeper, endTour) {
    this.#keeper = keeper;
    this.#endTour = endTour;
    for (const id of ["undo-look", "undo-look-now"]) {
      byId(id).addEventListener("click", () => this.wear(this.#before, "lookUndone"));
    }
    byId("take-off").addEventListener("click", () => this.wear(undefined, "takenOff"));
  }

  /** The file of the creature that the pet has on. */
  get worn() {
    return this.#keeper.creature;
  }

  /** @returns {import("./drafts.js").Draft | undefined} Nothing, too, if that file is damaged. */
  asDraft() {
    try {
      return this.worn && studio("from_file", this.worn);
    } catch (error) {
      refusal(error);
    }
  }

  /** False once another pet has come, with another look. */
  get canUndo() {
    return recall("look").split(" ")[1] === asText(this.worn);
  }

  get #before() {
    const [before] = recall("look").split(" ");
    return before ? fromBase64(before) : undefined;
  }

  /**
   * Closes the dialogs, and shows the pet.
   * @param {Uint8Array | undefined} creature None for the game's own body.
   * @param {import("./words.js").Key} news
   */
  async wear(creature, news = "dressed") {
    const before = asText(this.worn);
    // A creature that came with its pet may be the only copy.
    const itsOwn = !this.canUndo && this.asDraft();
    if (itsOwn) storeOnce(itsOwn);
    this.#endTour();
    try {
      await this.#keeper.dress(creature);
      if (before !== asText(creature)) remember("look", `${before} ${asText(creature)}`);
      if (this.#keeper.keeping !== "kept") news = "unstored";
    } catch (error) {
      if (!(error instanceof BadSave)) throw error;
      news = "elsewhere";
    }
    showThePet();
    byId("new-look").hidden = false;
    byId("undo-look-now").hidden = !this.canUndo || news === "lookUndone";
    setText("new-look-text", () => say(news));
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      byId("new-look").hidden = true;
    }, NEWS_MS);
  }
}

/** @param {Uint8Array | undefined} creature */
const asText = (creature) => (creature ? toBase64(creature) : "");
