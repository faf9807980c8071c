// The tour's guest: a Pico of its own on a virtual clock, a carer at its buttons, and a camera.

import { Pico } from "./pico.js";

/** @typedef {import("./pico.js").Button} Button */
/**
 * @typedef {object} Frame What there is to see and hear for FRAME_MS.
 * @property {import("./pico.js").Screen} screen
 * @property {[hz: number, duty: number]} tone
 * @property {boolean} lit
 * @property {Button | undefined} pressed
 * @property {number} day
 * @property {import("./words.js").Key} caption
 */

export const FRAME_MS = 20;
export const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const BORN_AT_MS = 8 * HOUR_MS;
const TAP_MS = 60;
const MENU_HOLD_MS = 800;
const SHOP_IN_MENU = 3; // lines below the first
const MEETING_MS = 22_000; // long enough for a meal, a greeting, the coins and three cards
const LONGEST_TURN_MS = 10; // of work, before the page gets to draw and to answer its user

/** It lives as fast as the computer can manage, and adds to `film` what it does in a `scene`. */
export class Guest {
  /** @type {Frame[]} */
  film = [];
  pico = new Pico({
    screen: (screen) => Object.assign(this.#now, { screen }),
    tone: (...tone) => Object.assign(this.#now, { tone }),
  });

  #now = /** @type {Frame} */ ({ tone: [0, 0], lit: true });
  #filming = false;
  #clockMs = BORN_AT_MS; // since the midnight before it hatched
  #restedAtMs = 0;
  #signal;

  /** @param {AbortSignal} signal Makes whatever the guest is doing throw. */
  constructor(signal) {
    this.#signal = signal;
  }

  get day() {
    return Math.floor(this.#clockMs / DAY_MS) + 1;
  }

  /**
   * @param {import("./words.js").Key} caption
   * @param {number} ms How long to watch, after the `act`.
   * @param {() => Promise<void>} [act]
   */
  async scene(caption, ms, act) {
    this.#now.caption = caption;
    this.#filming = true;
    await act?.();
    await this.wait(ms);
    this.#filming = false;
  }

  /** @param {number} ms */
  async wait(ms) {
    for (let left = ms; left > 0; ) {
      const step = Math.min(left, this.#filming ? FRAME_MS : 2000);
      this.pico.wait(step);
      this.#clockMs += step;
      left -= step;
      if (this.#filming) this.film.push({ ...this.#now, day: this.day });
      await this.#rest();
    }
  }

  /** Leaps to an hour of today; past 24, of tomorrow. @param {number} hour */
  async until(hour) {
    const ms = Math.max(0, Math.round(hour * HOUR_MS - (this.#clockMs % DAY_MS)));
    this.#clockMs += ms;
    this.pico.leap(ms);
    await this.#rest();
  }

  /** @param {boolean} on */
  light(on) {
    this.#now.lit = on;
    this.pico.light(on);
  }

  /** @param {Button} button */
  async press(button, ms = this.#filming ? 3 * TAP_MS : TAP_MS) {
    this.#now.pressed = button;
    this.pico.down(button);
    await this.wait(ms);
    this.#now.pressed = undefined;
    this.pico.up(button);
    await this.wait(TAP_MS);
  }

  /** Feeds it, plays with it and hears its news. */
  async visit() {
    await this.press("feed");
    await this.press("play");
    await this.listen();
  }

  /** Waits for any news, wish or tip, which would otherwise cover a later scene. */
  async listen() {
    const due = "len(world.life.keeps.news) + world.life.keeps.days - world.life.keeps.wished";
    if (this.day === 1 || this.pico.evaluate(due)) await this.wait(MEETING_MS);
  }

  /** @param {number} good Its page in the shop. */
  async openShop(good) {
    await this.press("speed", MENU_HOLD_MS);
    for (let line = 0; line < SHOP_IN_MENU; line++) await this.press("speed");
    await this.press("play");
    await this.wait(500);
    for (let page = 0; page < good; page++) await this.press("speed");
  }

  /** Asks for what the shop shows, moves from No to Yes, and answers. */
  async buy() {
    for (const button of /** @type {const} */ (["play", "speed", "play"])) {
      await this.wait(400);
      await this.press(button);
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
