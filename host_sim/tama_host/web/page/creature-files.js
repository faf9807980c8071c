// Makes a draft of a file: a picture, a pack, a shared creature, or a pet that has one.

import { fitted, isSmall, rowsOf } from "./pictures.js";
import { PythonError } from "./python.js";
import { asUtf8 } from "./saves.js";
import { refusal, studio } from "./studio.js";
import { isZip, unzip } from "./zip.js";

/** @typedef {import("./drafts.js").Draft} Draft */

const MAX_BYTES = 32 << 20;
const CREATURE_BYTES = 65_536; // well past the largest, which Python then refuses
const IN_A_ZIP = /(^|\/)art\/[^./][^/]*\.(png|gif|bmp|txt)$|creature\.bin$/;

/**
 * The draft, or what to say of the file. `detail` is Python's reason, in English.
 * @param {File} file
 * @returns {Promise<Draft | {refused: import("./words.js").Key, detail?: string}>}
 */
export async function draftOf(file) {
  if (file.size > MAX_BYTES) return { refused: "fileTooLarge" };
  try {
    const draft = await read(file);
    if (!draft) return { refused: "nothingDrawn" };
    return { ...draft, name: draft.name || file.name.replace(/(-pack)?\.\w+$/, "").slice(0, 20) };
  } catch (error) {
    if (error instanceof RangeError) return { refused: "fileTooLarge" };
    if (!(error instanceof PythonError)) return { refused: "fileUnreadable" };
    if (error.type === "UserError") return { refused: "noBody", detail: error.message };
    return { refused: refusal(error) };
  }
}

/** @param {File} file @returns {Promise<Draft | null>} */
async function read(file) {
  if (await isZip(file)) return fromZip(await unzip(file, IN_A_ZIP));
  if (/\.bin$/i.test(file.name)) {
    return studio("from_file", new Uint8Array(await file.slice(0, CREATURE_BYTES).arrayBuffer()));
  }
  if (/\.txt$/i.test(file.name)) {
    const text = await textOf(file);
    const isArt = /^\s*=/m.test(text);
    return isArt ? studio("from_pack", { [file.name]: text }) : studio("from_link", text);
  }
  const rows = await rowsOf(file);
  const small = fitted(rows);
  return small && studio("from_picture", isSmall(rows) ? rows : null, small);
}

/** @param {{name: string, data: Uint8Array}[]} files */
async function fromZip(files) {
  /** @type {Record<string, string | string[]>} */
  const art = {};
  for (const { name, data } of files) {
    if (name.endsWith(".bin")) return studio("from_file", data);
    const blob = new Blob([data.slice()]);
    const content = await (name.endsWith(".txt") ? textOf(blob) : rowsOf(blob));
    if (typeof content === "string" || isSmall(content)) art[name.replace(/.*\//, "")] = content;
  }
  return studio("from_pack", art);
}

/** @param {Blob} file */
const textOf = async (file) => new TextDecoder().decode(await asUtf8(file));
