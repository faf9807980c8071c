// What only a screen reader hears.

import { byId } from "./dom.js";

const GATHER_MS = 250; // a press brings several changes, which are told together

/** @type {Set<string>} */
const untold = new Set();

/** @param {string} text */
export function tell(text) {
  if (!text) return;
  if (!untold.size) setTimeout(tellAll, GATHER_MS);
  untold.add(text);
}

function tellAll() {
  // A new node is announced even if its text is the same as the last.
  byId("spoken").replaceChildren(
    Object.assign(document.createElement("span"), { textContent: [...untold].join(" ") }),
  );
  untold.clear();
}
