// Reaching the page's elements.

import { followLanguage } from "./language.js";

/** @typedef {() => string} Wording Gives a text in whichever language the page then has. */

const FEIGNED_MS = 100;

/** @type {Map<string, Wording>} By the element's id. */
const wordings = new Map();

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {Kind} */ (element);
}

/**
 * Give an element a text that follows the page's language.
 * @param {string} id
 * @param {Wording} wording
 */
export function setText(id, wording) {
  wordings.set(id, wording);
  const text = wording();
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * Show a notice above the room, or with no wording take it away.
 * @param {string} id
 * @param {Wording} [wording]
 */
export function notify(id, wording) {
  setText(id, wording ?? (() => ""));
  byId(id).hidden = !wording;
}

/**
 * Say in a card how something went, and bring that into view.
 * @param {string} id
 * @param {Wording} wording
 */
export function conclude(id, wording, bad = false) {
  setText(id, wording);
  byId(id).classList.toggle("bad", bad);
  byId(id).scrollIntoView({ block: "nearest" });
}

/** Closes the dialogs, and gives the pet the view and the keys. */
export function showThePet() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // The button that opened a dialog has the focus again, and would take Space from the pet.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  scrollTo(0, 0);
}

/**
 * Act as soon as a finger or the mouse lands. A key, a screen reader or a voice command clicks
 * instead, and may or may not feign a pointer first.
 * @param {HTMLElement} element
 * @param {(pointerId?: number) => void} act
 */
export function onLanding(element, act) {
  let pointedAtMs = -Infinity;
  element.addEventListener("pointerdown", (event) => {
    pointedAtMs = event.timeStamp;
    if (event.button === 0 && !element.matches(":disabled")) act(event.pointerId);
  });
  element.addEventListener("click", (event) => {
    if (!event.detail && event.timeStamp - pointedAtMs > FEIGNED_MS) act();
  });
}

followLanguage(() => {
  for (const [id, wording] of wordings) setText(id, wording);
});
