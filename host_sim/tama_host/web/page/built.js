// What `tama web` put into this page: see contents.py.

import { fromBase64, inflate } from "./bytes.js";

/** @typedef {Record<string, Uint8Array>} Files By path on the board. */

const contents = JSON.parse(document.getElementById("tama-contents")?.textContent ?? "");

/** @type {(texts: Record<string, string>) => Files} */
const files = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, fromBase64(text)]));

/**
 * @type {{
 *   version: string,
 *   pack: string,
 *   id: string,
 *   language: string,
 *   pins: string,
 *   wiring: Record<string, string>,
 *   steps: string,
 *   licence: string,
 * }}
 * The pack's name and id, `--language` and the pack's pins.txt are "" if there is none. `wiring`
 * has the picture's URL for each language, and `licence` covers MicroPython and the libraries.
 */
export const built = contents.built;

/** What `tama flash` installs. */
export const firmware = files(contents.firmware);

/** What else runtime/errands.py needs for an install. */
export const release = contents.release;

/** The Python that only the page runs. */
export const runtime = files(contents.runtime);

export const wasm = inflate(contents.wasm).arrayBuffer();
