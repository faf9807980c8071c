// Small choices that outlast a visit. While the storage refuses them, they last as long as the page.

import { built } from "./built.js";

/** @typedef {keyof typeof KEYS} Choice */

// The mute is the visitor's. The others belong to one pack's pet.
const KEYS = {
  mute: "tama-mute",
  dark: `tama-dark:${built.id}`,
  look: `tama-look:${built.id}`,
  language: `tama-language:${built.id}`,
  warned: `tama-warned:${built.id}`,
};

/** @type {Map<Choice, string>} */
const unstored = new Map();

/** @param {Choice} choice */
export function recall(choice) {
  try {
    return unstored.get(choice) ?? localStorage.getItem(KEYS[choice]) ?? "";
  } catch {
    return ""; // the storage is blocked, which the keeper reports
  }
}

/** @param {Choice} choice @param {string | boolean} value */
export function remember(choice, value) {
  try {
    localStorage.setItem(KEYS[choice], String(value));
    unstored.delete(choice);
  } catch {
    unstored.set(choice, String(value));
  }
}
