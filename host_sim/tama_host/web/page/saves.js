// Reads saves with the firmware's own decoder, whether or not a pet runs: see runtime/saves.py.

import { fromBase64, toBase64 } from "./bytes.js";
import { download, plain } from "./download.js";
import { Python, PythonError } from "./python.js";
import { isZip, unzip, zip } from "./zip.js";

/**
 * Saves with the same fingerprint are duplicates.
 * @typedef {{name: string, ageMin: number, alive: boolean, savedAtS: number, fingerprint: string}} Pet
 */
/** @typedef {{save: Uint8Array, creature?: Uint8Array}} Belongings A pet's files. */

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

/** @type {(pet: Belongings) => string} */
export const fingerprint = ({ save, creature }) =>
  (describe(save)?.fingerprint ?? toBase64(save)) + (creature ? toBase64(creature) : "");

/** A newer release's save is not. @type {(save: Uint8Array) => boolean} */
export const isDamaged = (save) => python.call(SAVES, "is_damaged", head(save));

/** A good save's pet, in the top left of a screen's pixels. @type {(pet: Belongings) => Uint8Array} */
export const portrait = ({ save, creature }) => python.call(SAVES, "portrait", save, creature);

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

/** Hands it to the browser, and returns the file's name. @param {Belongings} pet */
export function downloadPet({ save, creature }) {
  const name = plain(describe(save)?.name ?? "unreadable") || "pet";
  const file = `tama-${name}.${creature ? "zip" : "sav"}`;
  download(file, creature ? zip({ "pet.sav": save, "creature.bin": creature }) : save);
  return file;
}

/**
 * Undoes `downloadPet`, or throws BadSave. It is `undressed` if its creature cannot be read.
 * @param {Blob} file
 * @returns {Promise<{save: Uint8Array | Blob, creature?: Uint8Array, undressed?: boolean}>}
 */
export async function unpack(file) {
  if (!(await isZip(file).catch(() => false))) return { save: file };
  const files = await unzip(file, /\.sav$|creature\.bin$/).catch(() => []);
  const saves = files.filter(({ name }) => name.endsWith(".sav"));
  if (saves.length !== 1) throw new BadSave("damaged", "it is not a whole zip with one save");
  const drawn = files.find(({ name }) => name.endsWith(".bin"));
  const creature = (drawn && python.call(SAVES, "remade", head(drawn.data))) ?? undefined;
  return { save: saves[0].data, creature, undressed: drawn && !creature };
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
