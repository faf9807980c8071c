// Help for the screen that is open, and a button for each hold that a mouse or a voice cannot make.

import { byId, setText } from "./dom.js";
import { say } from "./words.js";

/** @typedef {import("./buttons.js").Buttons} Buttons */
/** @typedef {import("./words.js").Key} Key */

const MENU_HOLD_MS = 900;
const UNLOCK_HOLD_MS = 1300;
const SITTER_HOLD_MS = 2300;
const BETWEEN_MS = 150;

/** @type {(buttons: Buttons) => Promise<void>} */
export const openMenu = (buttons) => buttons.press("speed", MENU_HOLD_MS);

/** @param {Buttons} buttons */
async function unlock(buttons) {
  await Promise.all([
    buttons.press("reset", UNLOCK_HOLD_MS),
    buttons.press("speed", UNLOCK_HOLD_MS),
  ]);
  await new Promise((done) => setTimeout(done, BETWEEN_MS));
  await buttons.press("play", 0);
}

/** @type {Record<string, {text: Key, action?: [Key, (buttons: Buttons) => Promise<void>]}>} */
const HINTS = {
  lock: { text: "hintLock", action: ["unlock", unlock] },
  sitter: {
    text: "hintSitter",
    action: ["endSitter", (buttons) => buttons.press("play", SITTER_HOLD_MS)],
  },
  duet: { text: "hintDuet" },
  name: { text: "hintName" },
};

/**
 * Returns the hint's text, if the screen has one.
 * @param {string} screen
 * @param {Buttons} buttons
 */
export function showHint(screen, buttons) {
  const { text, action } = (Object.hasOwn(HINTS, screen) && HINTS[screen]) || {};
  const button = byId("hint-action");
  if (!action && document.activeElement === button) byId("play").focus();
  byId("hint").hidden = !text;
  byId("room").classList.toggle("hinting", Boolean(text));
  button.hidden = !action;
  setText("hint-text", () => (text ? say(text) : ""));
  setText("hint-action", () => (action ? say(action[0]) : ""));
  button.onclick = async () => {
    const again = button.onclick;
    button.onclick = null; // a second click would spoil the hold
    await action?.[1](buttons);
    button.onclick ??= again;
  };
  return text && say(text);
}
