// The four buttons, under fingers, the mouse and keys. Each is down while anything holds it.

import { byId, onLanding } from "./dom.js";

/** @typedef {import("./pico.js").Button} Button */

/** @type {Button[]} */
export const BUTTONS = ["reset", "feed", "play", "speed"];

const SHORTEST_LEVEL_MS = 35; // the firmware takes anything under 20 ms for bounce

/** @type {(button: Button, down: boolean) => void} */
export const showPressed = (button, down) => void byId(button).classList.toggle("down", down);

export class Buttons {
  /** @type {Map<string | number, Button>} by the key or pointer on it */
  #held = new Map();
  /** @type {Map<Button, Promise<unknown>>} until each may move again */
  #resting = new Map();
  #onMove;

  /** @param {(button: Button, down: boolean) => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    for (const button of BUTTONS) {
      const element = byId(button);
      onLanding(element, (pointerId) =>
        pointerId === undefined ? this.press(button, 0) : this.hold(button, pointerId),
      );
      // Left alone, a long touch buzzes or brings a magnifier, and two quick ones zoom.
      element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    }
    for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(end, (event) => this.letGo(event.pointerId));
    }
    byId("device").addEventListener("contextmenu", (event) => event.preventDefault());
    // The releases would go elsewhere.
    addEventListener("blur", () => this.letAllGo());
    document.addEventListener("visibilitychange", () => this.letAllGo());
  }

  /**
   * @param {Button} button
   * @param {string | number} holder
   */
  hold(button, holder) {
    this.letGo(holder);
    if (!this.#isDown(button)) this.#move(button, true);
    this.#held.set(holder, button);
  }

  /** @param {string | number} holder */
  letGo(holder) {
    const button = this.#held.get(holder);
    this.#held.delete(holder);
    if (button && !this.#isDown(button)) this.#move(button, false);
  }

  letAllGo() {
    for (const holder of this.#held.keys()) this.letGo(holder);
  }

  /**
   * Hold it for a time, unless that is being done.
   * @param {Button} button
   * @param {number} ms
   */
  async press(button, ms) {
    if (this.#held.has(button)) return;
    this.hold(button, button);
    await new Promise((done) => setTimeout(done, ms));
    this.letGo(button);
  }

  /** @param {Button} button */
  #isDown(button) {
    return [...this.#held.values()].includes(button);
  }

  /**
   * @param {Button} button
   * @param {boolean} down
   */
  #move(button, down) {
    const moved = Promise.resolve(this.#resting.get(button)).then(() => this.#onMove(button, down));
    const rest = () => new Promise((done) => setTimeout(done, SHORTEST_LEVEL_MS));
    this.#resting.set(button, moved.catch(reportError).then(rest));
  }
}
