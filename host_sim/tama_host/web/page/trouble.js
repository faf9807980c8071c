// Why a visit to a board failed. The panel has a cure for each code.

/**
 * @typedef {"no-port" | "forbidden" | "busy" | "no-prompt" | "locked" | "lost" | "no-start"
 *   | "not-micropython" | "not-pico" | "too-old" | "too-new" | "too-full" | "full" | "garbled"
 *   | "no-pet" | "no-pet-here" | "damaged" | "newer" | "cancelled" | "stopped" | "unstored"
 *   | "failed"} Code
 */

export class Trouble extends Error {
  /** @param {Code} code @param {string} detail A name, a number or the board's own words. */
  constructor(code, detail = "") {
    super(`${code} ${detail}`);
    this.code = code;
    this.detail = detail;
  }
}
