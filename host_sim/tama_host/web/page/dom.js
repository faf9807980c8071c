// Reaching the page's elements.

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
 * Show a notice above the room, or with no text take it away.
 * @param {string} id
 * @param {string} text
 */
export function notify(id, text) {
  const notice = byId(id);
  if (notice.textContent !== text) notice.textContent = text;
  notice.hidden = !text;
}

/**
 * Say in a card how something went.
 * @param {string} id
 * @param {string} text
 */
export function conclude(id, text, bad = false) {
  byId(id).textContent = text;
  byId(id).classList.toggle("bad", bad);
}
