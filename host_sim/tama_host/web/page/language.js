// The page's language, and how a phrase is put into it.

import { built } from "./built.js";
import { recall, remember } from "./memory.js";

/** @typedef {readonly [english: string, spanish: string]} Phrase {0} and {1} stand for values */

const LANGUAGES = ["en", "es"];

/** @type {(() => void)[]} */
const followers = [];

/** The one for a new pet. It may be a pack's own, which the page does not speak. */
export let petLanguage = recall("language") || built.language;

/** The game's if the page speaks it, or else the first of the browser's that it does. */
export let language =
  [petLanguage, ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((code) => LANGUAGES.includes(code)) ?? "en";

petLanguage ||= language;

/** Follows the game, or the page's language control. @param {string} code */
export function setLanguage(code) {
  if (code === petLanguage) return;
  petLanguage = code;
  remember("language", code);
  if (LANGUAGES.includes(code)) language = code;
  for (const follower of followers) follower();
}

/** Calls `follower` now, and whenever the language has changed. @param {() => void} follower */
export function followLanguage(follower) {
  followers.push(follower);
  follower();
}

/**
 * The result is text, and may hold anything: never give it to the page as HTML.
 * @param {Phrase} phrase
 * @param {unknown[]} values
 */
export function word(phrase, ...values) {
  return phrase[LANGUAGES.indexOf(language)].replace(/\{(\d)\}/g, (_, at) => String(values[at]));
}
