// The editor's own MicroPython, which starts when it is first wanted: see runtime/studio.py.

import { Python, PythonError } from "./python.js";

/** @type {Promise<Python> | undefined} */
let starting;
/** @type {Python} */
let python;

/** `studio` needs this first. */
export async function startStudio() {
  starting ??= Python.start();
  python = await starting;
}

/** @type {(name: string, ...args: unknown[]) => any} */
export const studio = (name, ...args) => python.call("tama_host.web.runtime.studio", name, ...args);

/**
 * What to say of a link or a creature's file that Python refused. Any other error is thrown again.
 * @param {unknown} error
 */
export function refusal(error) {
  if (error instanceof PythonError && error.type === "Damaged") return "creatureDamaged";
  if (error instanceof PythonError && error.type === "Newer") return "creatureNewer";
  throw error;
}
