// Four small screens, on which a drawing is happy, hungry, asleep and in a hat.

import { byId } from "./dom.js";
import { paint } from "./lcd.js";
import { studio } from "./studio.js";

const FRAME_MS = 450;
const still = matchMedia("(prefers-reduced-motion: reduce)");

export class Previews {
  #canvases;
  /** @type {Uint8Array[][] | null} */
  #films = null;
  #frame = 0;
  #timer = 0;

  /** @param {string} id Of their place, in a dialog. They move only while that is open. */
  constructor(id) {
    byId(id).append(document.importNode(byId("four-previews", HTMLTemplateElement).content, true));
    this.#canvases = [...byId(id).querySelectorAll("canvas")];
  }

  /** @param {import("./drafts.js").Body} body @param {string} form */
  show(body, form) {
    this.#films = studio("previews", body, form);
    this.#paint();
  }

  #paint() {
    for (const [index, canvas] of this.#canvases.entries()) {
      const film = this.#films?.[index] ?? [new Uint8Array()];
      paint(canvas, film[this.#frame % film.length]);
    }
    if (still.matches || !this.#canvases[0].closest("dialog[open]")) return;
    this.#timer ||= window.setTimeout(() => {
      this.#timer = 0;
      this.#frame++;
      this.#paint();
    }, FRAME_MS);
  }
}
