// Keeps the page's words in step with the kept pet's game. It polls only when something has happened.

import { byId } from "./dom.js";
import { showHint } from "./hints.js";
import { setLanguage } from "./language.js";
import { narrate, showState, summary } from "./narrator.js";
import { read, screenText } from "./reader.js";
import { tell } from "./voice.js";

const SETTLE_MS = 120; // a press may bring a few frames in a row

export class Follower {
  /** The name of the one that is open. */
  screen = "";

  #pico;
  #buttons;
  #settleTimer = 0;
  #mealTimer = 0;
  #missed = false; // the last poll found the game paused

  /**
   * @param {import("./pico.js").Pico} pico
   * @param {import("./buttons.js").Buttons} buttons
   */
  constructor(pico, buttons) {
    this.#pico = pico;
    this.#buttons = buttons;
  }

  /** @param {Record<string, any>} event */
  onEvent(event) {
    if (!event.state) return;
    this.#poll();
    narrate(event);
    if (event.event === "screen" && event.name !== this.screen) {
      this.screen = event.name;
      const hint = showHint(this.screen, this.#buttons);
      if (hint) tell(hint);
    }
    this.readSoon();
  }

  /** The idle pet's frames change no words. */
  onFrame() {
    if (this.screen !== "pet" || this.#missed) this.readSoon();
  }

  readSoon() {
    this.#settleTimer ||= window.setTimeout(() => {
      this.#settleTimer = 0;
      const view = this.#poll();
      if (!view || !this.screen) return;
      read(this.screen, view.texts);
      byId("glass").setAttribute("aria-label", `${screenText()} ${summary()}`.trim());
    }, SETTLE_MS);
  }

  #poll() {
    const view = this.#pico.poll();
    this.#missed = !view;
    if (!view) return;
    setLanguage(view.language);
    showState(view);
    // No event says that it will eat again.
    clearTimeout(this.#mealTimer);
    if (view.mealInMs) this.#mealTimer = window.setTimeout(() => this.readSoon(), view.mealInMs);
    return view;
  }
}
