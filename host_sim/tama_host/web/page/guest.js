// The tour's guest: a Pico of its own on a virtual clock, and a carer who works its buttons.

import { showPressed } from "./buttons.js";
import { tone } from "./buzzer.js";
import { show } from "./lcd.js";
import { Pico } from "./pico.js";
import { showLight } from "./room.js";

/** @typedef {import("./pico.js").Button} Button */

export const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const BORN_AT_MS = 8 * HOUR_MS;
const TAP_MS = 60;
const MENU_HOLD_MS = 800;
const LONGEST_FRAME_MS = 100;
const LONGEST_TURN_MS = 30; // of unseen work, before the page gets to answer its user
const MEETING_MS = 14_000; // long enough for a meal, a greeting and a card of news

/** Things are done unseen and at once, unless `seen` is set: then in real time, on the screen. */
export class Guest {
  seen = false;
  /** Since the midnight before it hatched. */
  clockMs = BORN_AT_MS;
  /** @type {import("./pico.js").Screen | undefined} */
  #screen;
  #lit = true;
  #restedAtMs = 0;
  #signal;
  pico;

  /**
   * @param {AbortSignal} signal makes whatever the guest is doing throw
   */
  constructor(signal) {
    this.#signal = signal;
    this.pico = new Pico({
      screen: (screen) => {
        this.#screen = screen;
        if (this.seen) show(screen);
      },
      tone: (hz, duty) => this.seen && tone(hz, duty),
    });
  }

  get day() {
    return Math.floor(this.clockMs / DAY_MS) + 1;
  }

  /**
   * Show the guest while it does something.
   * @param {() => Promise<void>} act
   */
  async onStage(act) {
    this.#signal.throwIfAborted();
    this.seen = true;
    if (this.#screen) show(this.#screen);
    showLight(this.#lit);
    await act();
    this.seen = false;
    tone(0);
  }

  /** @param {number} ms */
  async wait(ms) {
    this.clockMs += ms;
    if (!this.seen) {
      this.pico.wait(ms);
      return this.#rest();
    }
    for (let left = ms, before = performance.now(); left > 0; ) {
      await new Promise(requestAnimationFrame);
      this.#signal.throwIfAborted();
      const step = Math.min(left, LONGEST_FRAME_MS, Math.round(performance.now() - before));
      before = performance.now();
      this.pico.wait(step);
      left -= step;
    }
  }

  /**
   * Leap to a time of today, unless it has passed. Past 24, it is tomorrow's.
   * @param {number} hour
   */
  async until(hour) {
    const ms = Math.round(hour * HOUR_MS - (this.clockMs % DAY_MS));
    if (ms <= 0) return;
    this.clockMs += ms;
    this.pico.leap(ms);
    await this.#rest();
  }

  /** @param {boolean} on */
  light(on) {
    this.#lit = on;
    this.pico.light(on);
    if (this.seen) showLight(on);
  }

  /** @param {Button} button */
  async press(button, ms = this.seen ? 2 * TAP_MS : TAP_MS) {
    this.pico.down(button);
    showPressed(button, this.seen);
    await this.wait(ms);
    this.pico.up(button);
    showPressed(button, false);
    await this.wait(TAP_MS);
  }

  /** Feed it, play with it, and hear its news. */
  async visit() {
    await this.press("feed");
    await this.press("play");
    if (this.pico.evaluate("len(world.life.keeps.news)")) await this.wait(MEETING_MS);
  }

  /** @param {number} good its page in the shop */
  async openShop(good) {
    await this.press("speed", MENU_HOLD_MS);
    for (let line = 0; line < 3; line++) await this.press("speed");
    await this.press("play");
    await this.wait(500);
    for (let page = 0; page < good; page++) await this.press("speed");
  }

  /** Ask for what the shop shows, move from No to Yes, and answer. */
  async buy() {
    for (const button of /** @type {const} */ (["play", "speed", "play"])) {
      await this.press(button);
      await this.wait(300);
    }
  }

  async leaveShop() {
    await this.press("reset");
    await this.wait(500);
    await this.press("reset");
  }

  async #rest() {
    if (performance.now() - this.#restedAtMs > LONGEST_TURN_MS) {
      await new Promise((done) => setTimeout(done));
      this.#restedAtMs = performance.now();
    }
    this.#signal.throwIfAborted();
  }
}
