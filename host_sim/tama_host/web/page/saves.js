// Reads saves with the firmware's own decoder, whether or not a pet runs: see runtime/saves.py.

import { fromBase64, toBase64 } from "./bytes.js";
import { download } from "./download.js";
import { Python, PythonError } from "./python.js";

/**
 * Saves with the same fingerprint are duplicates.
 * @typedef {{name: string, ageMin: number, alive: boolean, savedAtS: number, fingerprint: string}} Pet
 */

const SAVES = "tama_host.web.runtime.saves";
const READ_BYTES = 65_536; // well past the largest save, which the decoder then says
const SAVE_IN_BASE64 = /dGFtYS1zYXZl(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?/g;

export class BadSave extends Error {
  /**
   * @param {"damaged" | "newer" | "elsewhere"} kind
   * @param {string} message The decoder's reason, in English.
   */
  constructor(kind, message = "") {
    super(message);
    this.kind = kind;
  }
}

/** @type {Python} */
let python;
/** @type {WeakMap<Uint8Array, Pet | null>} */
const described = new WeakMap();

/** The other functions need this first. */
export async function startReading() {
  python = await Python.start();
}

/** @param {Uint8Array} save @returns {Pet | null} Null if it cannot be read. */
export function describe(save) {
  if (!described.has(save)) described.set(save, python.call(SAVES, "describe", head(save)));
  return described.get(save) ?? null;
}

/** @type {(save: Uint8Array) => string} */
export const fingerprint = (save) => describe(save)?.fingerprint ?? toBase64(save);

/** A newer release's save is not. @type {(save: Uint8Array) => boolean} */
export const isDamaged = (save) => python.call(SAVES, "is_damaged", head(save));

/** A good save's pet, in the top left of a screen's pixels. @type {(save: Uint8Array) => Uint8Array} */
export const portrait = (save) => python.call(SAVES, "portrait", save);

/**
 * A save from elsewhere, as it is to be kept in place of the `present` one. Throws BadSave.
 * @param {Uint8Array} save @param {Uint8Array | null} present
 * @returns {Uint8Array}
 */
export function arrive(save, present) {
  try {
    return python.call(SAVES, "arrive", save, present);
  } catch (error) {
    if (!(error instanceof PythonError)) throw error;
    throw new BadSave(error.type === "NewerSave" ? "newer" : "damaged", error.message);
  }
}

/** The saves that are still whole in the text of a damaged store. @param {string} text */
export const salvage = (text) =>
  (text.match(SAVE_IN_BASE64) ?? []).map(fromBase64).filter(describe);

/** Hands it to the browser, and returns the file's name. @param {Uint8Array} save */
export function downloadSave(save) {
  const name = describe(save)?.name.toLowerCase().normalize("NFKD") ?? "unreadable";
  const file = `tama-${name.replace(/[^a-z0-9]/g, "") || "pet"}.sav`;
  download(file, save);
  return file;
}

/**
 * An editor may have saved it as UTF-16.
 * @param {Uint8Array | Blob} source
 * @returns {Promise<Uint8Array>}
 */
export function asUtf8(source) {
  const blob = source instanceof Blob ? source : new Blob([source.slice()]);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(new TextEncoder().encode(`${reader.result}`));
    reader.onerror = () => reject(new BadSave("damaged", "it cannot be read"));
    reader.readAsText(blob.slice(0, READ_BYTES));
  });
}

/** @type {(save: Uint8Array) => Uint8Array} */
const head = (save) => save.subarray(0, READ_BYTES);
