// The keyboard. Its keys are those of `tama run`'s window, but for Tab, Up and Down.

import { BUTTONS } from "./buttons.js";
import { byId } from "./dom.js";
import { openMenu } from "./hints.js";
import { screenInView, showScreen } from "./view.js";

const BUTTON_KEYS = {
  reset: ["r", "1", "backspace", "escape"],
  feed: ["f", "2", "arrowleft", "arrowup"],
  play: ["p", "3", " ", "enter"],
  speed: ["s", "4", "arrowright", "arrowdown"],
};
const CONTROL_KEYS = new Map([
  ["l", "light"],
  ["n", "noise"],
  ["c", "clap"],
  ["b", "buzzer"],
]);
// These screens have nothing to move in, so Up and Down scroll the page. "" is the tour.
const NO_LIST = ["", "pet", "lock", "sitter", "away", "notice"];

/**
 * @param {import("./buttons.js").Buttons} buttons
 * @param {() => string} screen The name of the one that is open.
 * @param {(letter: string) => void} type On the Name screen.
 */
export function listenToKeys(buttons, screen, type) {
  /** Keys that the browser got when they went down. They stay its own, so a scroll does not stick. */
  const browsers = new Set();

  /** What a key does now, if anything. @param {KeyboardEvent} event */
  function actionOf(event) {
    const key = keyOf(event);
    const focused = /** @type {HTMLElement} */ (event.target);
    if (document.querySelector("dialog[open]")) return;
    if (!screenInView() && !focused.matches(".push")) return;
    if (key.startsWith("arrow") && focused.matches("input")) return;
    if (/arrow(up|down)/.test(key) && NO_LIST.includes(screen())) return;
    let button = BUTTONS.find((each) => BUTTON_KEYS[each].includes(key));
    if ((key === " " || key === "enter") && focused.matches("button, a, summary")) {
      button = BUTTONS.find((each) => each === focused.id);
    } else if (screen() === "name" && (event.key.length === 1 || key === "backspace")) {
      const letter = /^[ñáéíóúü]$/i.test(event.key) ? event.key.toLowerCase() : key;
      return () => type(key === "backspace" ? "\b" : letter);
    }
    const control = CONTROL_KEYS.get(key);
    if (event.repeat) return button || control || key === "m" ? () => {} : undefined;
    if (button) return () => buttons.hold(button, event.code);
    if (control) return () => byId(control).click();
    if (key === "m") return () => openMenu(buttons);
  }

  addEventListener("keydown", (event) => {
    // A Mac reports no releases while Command is down.
    if (event.key === "Meta") buttons.letAllGo();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.repeat && browsers.has(event.code)) return;
    const action = actionOf(event);
    if (!action) return void browsers.add(event.code);
    browsers.delete(event.code);
    event.preventDefault();
    showScreen();
    action();
  });

  addEventListener("keyup", (event) => {
    // Firefox would click a focused button now, which would press it again.
    if (/** @type {HTMLElement} */ (event.target).matches(".push")) event.preventDefault();
    buttons.letGo(event.code);
  });

  // What the mouse has clicked must not keep the focus, or Space would click it instead of Play.
  byId("room").addEventListener("click", (event) => {
    if (event.detail && document.activeElement instanceof HTMLButtonElement) {
      document.activeElement.blur();
    }
  });
}

/** A Latin letter goes by itself. Any other goes by what a US keyboard has in its place. */
function keyOf(/** @type {KeyboardEvent} */ { key, code }) {
  const inPlace = !/^[a-z]$/i.test(key) && code.match(/^(?:Key|Digit)(.)$/)?.[1];
  return (inPlace || key).toLowerCase();
}
