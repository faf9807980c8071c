// The page's language, and how a phrase is put into it.

import { built } from "./built.js";

/** @typedef {readonly [english: string, spanish: string]} Phrase {0} and {1} stand for values */

const LANGUAGES = ["en", "es"];

/** The one that the file was made for, or else the first of the browser's that the page speaks. */
export const language =
  [built.language, ...navigator.languages]
    .map((tag) => tag.split("-")[0].toLowerCase())
    .find((code) => LANGUAGES.includes(code)) ?? "en";

/** A first pet's. It may be a pack's own, which the page does not speak. */
export const petLanguage = built.language || language;

/**
 * The result is text, and may hold anything: never give it to the page as HTML.
 * @param {Phrase} phrase
 * @param {unknown[]} values
 */
export function word(phrase, ...values) {
  return phrase[LANGUAGES.indexOf(language)].replace(/\{(\d)\}/g, (_, at) => String(values[at]));
}
