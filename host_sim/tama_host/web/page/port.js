// A Web Serial port as text that can be written and waited for.

import { Trouble } from "./trouble.js";

const RASPBERRY_PI = 0x2e8a;

/** The limits on waiting for a board, in ms. They are those of `tama flash`. */
export const patience = { answer: 10_000, interrupt: 3_000, boot: 5_000, start: 60_000 };

/** Why this page cannot reach a port, or "" if it can. */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!("serial" in navigator)) return "browser";
  const policy = /** @type {{featurePolicy?: {allowsFeature(name: string): boolean}}} */ (document);
  return policy.featurePolicy?.allowsFeature("serial") === false ? "forbidden" : "";
}

/**
 * The port of the last visit while it is still plugged in, or else the one that the user picks.
 * @param {SerialPort} [last]
 */
export async function choose(last) {
  const { serial } = navigator;
  try {
    if (last && (await serial.getPorts()).includes(last)) return last;
    return await serial.requestPort({ filters: [{ usbVendorId: RASPBERRY_PI }] });
  } catch (error) {
    const unchosen = error instanceof DOMException && error.name === "NotFoundError";
    throw new Trouble(unchosen ? "no-port" : "forbidden");
  }
}

export class Port {
  #port;
  #reader;
  #writer;
  #unread = "";
  #gone = false;
  #wake = () => {};

  /** @param {SerialPort} port */
  static async open(port) {
    try {
      await port.open({ baudRate: 115_200, bufferSize: 65_536 });
    } catch {
      throw new Trouble("busy"); // a browser does not tell a taken port from a lack of permission
    }
    // MicroPython sends nothing until DTR is set, and not every system sets it on opening.
    await port.setSignals({ dataTerminalReady: true }).catch(() => {});
    return new Port(port);
  }

  /** @param {SerialPort} port */
  constructor(port) {
    this.#port = port;
    if (!port.readable || !port.writable) throw new Trouble("lost");
    this.#reader = port.readable.getReader();
    this.#writer = port.writable.getWriter();
    this.#listen();
  }

  async #listen() {
    const decoder = new TextDecoder();
    while (!this.#gone) {
      const { value } = await this.#reader.read().catch(() => ({ value: undefined }));
      this.#gone = !value;
      this.#unread += decoder.decode(value, { stream: true });
      this.#wake();
    }
  }

  /**
   * It does not wait, as a board that has hung takes nothing. A failure shows as no answer.
   * @param {string} text
   */
  write(text) {
    this.#writer.write(new TextEncoder().encode(text)).catch(() => {});
  }

  /**
   * The text before `ending`, which is used up too. Null if it does not come within `ms`.
   * @param {string} ending @param {number} ms
   * @param {boolean} ofSilence Whatever arrives starts the time afresh.
   */
  async until(ending, ms, ofSilence = false) {
    const end = performance.now() + ms;
    while (!this.#unread.includes(ending)) {
      if (this.#gone) throw new Trouble("lost");
      if (!(await this.#arrival(ofSilence ? ms : end - performance.now()))) return null;
    }
    const at = this.#unread.indexOf(ending);
    const text = this.#unread.slice(0, at);
    this.#unread = this.#unread.slice(at + ending.length);
    return text;
  }

  /** @param {number} ms @returns {Promise<boolean>} */
  async #arrival(ms) {
    if (ms <= 0) return false;
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms, false);
      this.#wake = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  /** A port closes only once its streams are unlocked. One that was unplugged refuses each step. */
  async close() {
    await Promise.allSettled([this.#reader.cancel(), this.#writer.abort()]);
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await this.#port.close().catch(() => {});
  }
}
