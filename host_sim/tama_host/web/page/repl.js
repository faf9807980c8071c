// MicroPython's raw REPL: what mpremote and board/link.py are to the `tama` command.

import { parseEvent } from "./pico.js";
import { patience } from "./port.js";
import { Trouble } from "./trouble.js";

const [RAW, FRIENDLY, INTERRUPT, END] = ["\x01", "\x02", "\x03", "\x04"]; // Ctrl-A to Ctrl-D
const PROMPT = ">>> ";
const RAW_PROMPT = "raw REPL; CTRL-B to exit\r\n>";
const REBOOT = "soft reboot\r\n";
const TRIES = 3;

export class Repl {
  #port;
  #stopped = false;

  /** @param {import("./port.js").Port} port */
  constructor(port) {
    this.#port = port;
  }

  /**
   * Interrupt whatever runs, which gives the game time to save, and start a fresh interpreter
   * without main.py. True if boot.py then ended well and soon.
   */
  async stop() {
    // Only the true REPL answers Ctrl-B with this prompt; aiorepl imitates the raw one.
    if (!(await this.#insist(INTERRUPT + FRIENDLY, PROMPT))) throw new Trouble("no-prompt");
    this.#stopped = true;
    this.#port.write(`\r${RAW}`);
    await this.#expect(RAW_PROMPT);
    this.#port.write(END);
    await this.#expect(REBOOT);
    const printed = await this.#port.until(RAW_PROMPT, patience.boot);
    if (printed !== null) return !printed.includes('File "boot.py"');
    if (await this.#insist(INTERRUPT, RAW_PROMPT)) return false;
    this.#stopped = false;
    throw new Trouble("locked");
  }

  /**
   * What the code printed, and its traceback. USB holds back what the board has no room for, so
   * raw-paste mode's windows are not needed.
   * @param {string} code
   */
  async run(code) {
    this.#port.write(code + END);
    await this.#expect("OK");
    return [await this.#expect(END), await this.#expect(`${END}>`)];
  }

  /** A soft reset runs main.py and, unlike a hard one, keeps the port open. */
  async restart() {
    if (!this.#stopped) return;
    this.#stopped = false;
    this.#port.write(`${INTERRUPT}\r${FRIENDLY}${END}`);
    await this.#expect(REBOOT);
  }

  /** Restart, and wait for the game's first screen. */
  async startGame() {
    await this.restart();
    const end = performance.now() + patience.start;
    let last = "";
    for (;;) {
      const line = await this.#port.until("\n", end - performance.now());
      // The banner means that main.py has ended.
      if (line === null || line.startsWith("MicroPython v")) throw new Trouble("no-start", last);
      const event = parseEvent(line);
      if (event?.event === "screen") return;
      if (event?.event === "crash") throw new Trouble("no-start", String(event.error));
      last = line.trim() || last;
    }
  }

  /** @param {string} keys @param {string} answer */
  async #insist(keys, answer) {
    for (let tries = 0; tries < TRIES; tries++) {
      this.#port.write(keys);
      if ((await this.#port.until(answer, patience.interrupt)) !== null) return true;
    }
    return false;
  }

  /** @param {string} ending */
  async #expect(ending) {
    const text = await this.#port.until(ending, patience.answer, true);
    if (text === null) throw new Trouble("lost");
    return text;
  }
}
