// A Pico with its screen, buttons, sensors and buzzer, running the firmware: see runtime/pico.py.

import { Python } from "./python.js";

/** @typedef {import("./built.js").Files} Files */
/** @typedef {"reset" | "feed" | "play" | "speed"} Button */
/**
 * @typedef {object} Screen
 * @property {Uint8Array} pixels A dot is dark if `pixels[(y >> 3) * 84 + x] >> (y & 7) & 1`.
 * @property {number} contrast The panel's Vop: 49 to 90, or 0 while it is off.
 * @property {boolean} backlight
 */
/** @typedef {{text: string, left: number, right: number, top: number, inverted: boolean}} Drawn */
/**
 * @typedef {object} View How things are now.
 * @property {string} name
 * @property {boolean} alive
 * @property {boolean} asleep
 * @property {boolean} sitter
 * @property {number} health
 * @property {number} happiness
 * @property {number} energy
 * @property {number} mealInMs Real time until it takes food again.
 * @property {boolean} inGame
 * @property {string} language
 * @property {Drawn[]} texts Those on the screen.
 */
/**
 * @typedef {object} Listeners
 * @property {() => void} [powerUp] It is about to start, so set the room now.
 * @property {(screen: Screen) => void} [screen] It has changed.
 * @property {(hz: number, duty: number) => void} [tone] 0 Hz is silence; a duty of 0.5 is loud.
 * @property {(pins: import("./spare-pins.js").Pins) => void} [pins] The spare ones have changed.
 * @property {(line: string) => void} [line] From the serial port.
 * @property {(event: Record<string, any>) => void} [event] That line was an event.
 */

const RUNTIME = "tama_host.web.runtime.pico";
const ONLOOKER = "tama_host.web.runtime.onlooker";
const OWNER = "tama_host.web.runtime.owner";
const DOOR = "tama_host.web.runtime.door";
const LONGEST_SLEEP_MS = 5000;
const SUSPENDED_MS = 10_000; // with no turn for this long, the computer was asleep

export class Pico {
  /** Called with the files in /data, when they have changed. @type {(files: Files) => void} */
  onSave = () => {};
  /** Called once it has stopped itself, as of the moment when the computer went to sleep. */
  onSuspend = () => {};

  #listeners;
  /** @type {Python | null} */
  #python = null;
  /** @type {Python | null} */
  #paused = null;
  /** @type {string[]} */
  #lines = [];
  /** @type {Record<string, boolean>} */
  #inputs = { light: true };
  /** @type {Map<number, number | null>} */
  #spare = new Map();
  #starts = 0;
  #virtual = false;
  #nowMs = 0; // since power-up
  #last = { steady: 0, wall: 0 }; // the computer's two clocks at `#nowMs`
  #timer = 0;

  /** @param {Listeners} listeners */
  constructor(listeners = {}) {
    this.#listeners = listeners;
  }

  get running() {
    return this.#python !== null;
  }

  /**
   * Powers up. A `virtual` Pico has no clock chip and a seed of zero, and its time moves only in
   * `wait` and `leap`.
   * @param {Files} files Besides the firmware.
   * @param {{virtual?: boolean, language?: string}} options The language is a first pet's.
   */
  async start(files = {}, { virtual = false, language = "" } = {}) {
    this.stop();
    const start = this.#starts;
    const python = await Python.start(files, (line) => this.#lines.push(line.trimEnd()));
    if (start !== this.#starts) return; // it was stopped meanwhile
    this.#listeners.powerUp?.();
    this.#virtual = virtual;
    this.#nowMs = 0;
    this.#connect(python);
    const seed = virtual ? 0 : crypto.getRandomValues(new Uint16Array(1))[0];
    this.#call("power_on", language, virtual ? [] : wallClock(Date.now()), seed);
    this.#goOn();
  }

  /** Saves, and stands still. */
  pause() {
    this.save();
    this.#paused ??= this.#python;
    this.#halt();
  }

  /**
   * Goes on as if no time had passed. False if it was not paused, or for more than `longestMs`.
   * @param {number} longestMs
   */
  resume(longestMs) {
    if (!this.#paused || Date.now() - this.#last.wall > longestMs) return false;
    this.#connect(this.#paused);
    this.#paused = null;
    this.#goOn();
    return true;
  }

  /** Saves, and powers down. */
  stop() {
    this.#tick();
    this.#powerOff();
  }

  /** Has the firmware save now. */
  save() {
    this.#act(RUNTIME, "save");
  }

  /** @param {Button} button */
  down(button) {
    this.#drive(button, true);
  }

  /** @param {Button} button */
  up(button) {
    this.#drive(button, false);
  }

  /** @param {boolean} on */
  light(on) {
    this.#drive("light", on);
  }

  /** @param {boolean} on */
  sound(on) {
    this.#drive("sound", on);
  }

  /**
   * Holds a spare pin at a share of the supply, or lets go of it. That outlasts a power cut.
   * @param {number} number
   * @param {number | null} percent
   */
  setPin(number, percent) {
    this.#spare.set(number, percent);
    this.#act(RUNTIME, "set_pin", number, percent);
  }

  /** @param {string} code */
  setLanguage(code) {
    this.#act(OWNER, "set_language", code);
  }

  /** On the Name screen: a small letter, a space, or "\b" to erase. @param {string} letter */
  type(letter) {
    this.#act(OWNER, "type_letter", letter);
  }

  /**
   * Calls runtime/door.py. It gives nothing while the game is not running.
   * @type {(name: string, ...args: unknown[]) => any}
   */
  door(name, ...args) {
    return this.#act(DOOR, name, ...args);
  }

  /** @returns {View | undefined} Nothing while the game is not running. */
  poll() {
    return this.#python?.call(ONLOOKER, "poll") ?? undefined;
  }

  /** Lets virtual time pass, frame by frame. @param {number} ms */
  wait(ms, leap = false) {
    this.#nowMs += ms;
    const end = this.#nowMs;
    while (this.#python && this.#hear(this.#call("run_until", end, leap)) <= end);
  }

  /** As `wait`, but idle sleeps last a game hour. @param {number} ms */
  leap(ms) {
    this.wait(ms, true);
  }

  /** The value of a Python expression, which may use `app` and `world`. @param {string} code */
  evaluate(code) {
    return this.#call("evaluate", code);
  }

  /** @type {(name: string, ...args: unknown[]) => any} */
  #call(name, ...args) {
    return this.#python?.call(RUNTIME, name, ...args);
  }

  /** @param {Python} python */
  #connect(python) {
    this.#python = python;
    for (const input of Object.entries(this.#inputs)) this.#call("drive", ...input);
    for (const pin of this.#spare) this.#call("set_pin", ...pin);
  }

  #goOn() {
    this.#last = { steady: performance.now(), wall: Date.now() };
    this.#tick();
  }

  /** @type {(input: string, active: boolean) => void} */
  #drive(input, active) {
    if (active === Boolean(this.#inputs[input])) return;
    this.#inputs[input] = active;
    this.#act(RUNTIME, "drive", input, active);
  }

  /**
   * Calls the runtime at the present time, and shows what comes of it.
   * @type {(module: string, name: string, ...args: unknown[]) => any}
   */
  #act(module, name, ...args) {
    this.#tick();
    const answer = this.#python?.call(module, name, ...args);
    this.#tick();
    return answer;
  }

  #tick() {
    if (this.#virtual) return this.wait(0);
    if (!this.#python) return;
    // On some systems only the wall clock runs while the computer sleeps.
    const now = { steady: performance.now(), wall: Date.now() };
    const passed = now.steady - this.#last.steady;
    if (Math.max(passed, now.wall - this.#last.wall) > LONGEST_SLEEP_MS + SUSPENDED_MS) {
      this.#powerOff();
      return this.onSuspend();
    }
    this.#last = now;
    this.#nowMs += passed;
    const report = this.#call("catch_up", this.#nowMs, wallClock(now.wall));
    const sleep = Math.min(report.due - this.#nowMs, LONGEST_SLEEP_MS);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#tick(), sleep - (performance.now() - now.steady));
    this.#hear(report);
  }

  #halt() {
    this.#starts++;
    clearTimeout(this.#timer);
    this.#python = null;
  }

  #powerOff() {
    const report = this.#call("power_off");
    this.#halt();
    this.#paused = null;
    this.#hear({ ...report, screen: [[new Uint8Array(504), 0], false], tone: [0, 0] });
  }

  /** Tells the listeners what has changed. Returns when the firmware is next due. */
  #hear(/** @type {Record<string, any>} */ { screen, tone, pins, files, due }) {
    const listeners = this.#listeners;
    if (files) this.onSave(files);
    if (screen) {
      const [[pixels, contrast], backlight] = screen;
      listeners.screen?.({ pixels, contrast, backlight });
    }
    if (tone) listeners.tone?.(tone[0], tone[1]);
    if (pins) listeners.pins?.(pins);
    for (const line of this.#lines.splice(0)) {
      listeners.line?.(line);
      const event = parseEvent(line);
      if (event) listeners.event?.(event);
    }
    return due;
  }
}

/** Seconds since 1970, and how many the local time is ahead of those. */
const wallClock = (/** @type {number} */ ms) => [
  Math.floor(ms / 1000),
  -60 * new Date(ms).getTimezoneOffset(),
];

/** @param {string} line */
export function parseEvent(line) {
  try {
    return line.startsWith('{"event"') ? JSON.parse(line) : null;
  } catch {
    return null; // a pack's screen may print anything
  }
}
