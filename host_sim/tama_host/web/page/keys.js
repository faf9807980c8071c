// The keys of `tama run`'s window, but for Tab, which moves the focus here.

import { BUTTONS } from "./buttons.js";
import { byId } from "./dom.js";

const BUTTON_KEYS = {
  reset: ["r", "1", "backspace", "escape"],
  feed: ["f", "2", "arrowleft"],
  play: ["p", "3", " ", "enter", "arrowup", "arrowdown"],
  speed: ["s", "4", "arrowright"],
};
const CONTROL_KEYS = new Map([
  ["l", "light"],
  ["n", "noise"],
  ["c", "clap"],
  ["b", "buzzer"],
]);
const MENU_HOLD_MS = 900;

/** @param {import("./buttons.js").Buttons} buttons */
export function listenToKeys(buttons) {
  addEventListener("keydown", (event) => {
    // A Mac reports no releases while Command is down.
    if (event.key === "Meta") buttons.letAllGo();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const focused = /** @type {HTMLElement} */ (event.target);
    if (!screenInView() && !focused.matches(".push")) return;
    let button = BUTTONS.find((each) => BUTTON_KEYS[each].includes(key));
    if ((key === " " || key === "enter") && focused.matches("button, a, summary")) {
      button = BUTTONS.find((each) => each === focused.id);
    }
    if (key.startsWith("arrow") && focused.matches("input")) return;
    const control = CONTROL_KEYS.get(key);
    if (!button && !control && key !== "m") return;
    event.preventDefault();
    if (event.repeat) return;
    if (button) buttons.hold(button, event.code);
    else if (control) byId(control).click();
    else buttons.press("speed", MENU_HOLD_MS);
  });

  addEventListener("keyup", (event) => {
    // Firefox would click a focused button now, which would press it again.
    if (/** @type {HTMLElement} */ (event.target).matches(".push")) event.preventDefault();
    buttons.letGo(event.code);
  });

  // What the mouse has clicked must not keep the focus, or Space would click it instead of Play.
  addEventListener("click", (event) => {
    if (event.detail && document.activeElement instanceof HTMLButtonElement) {
      document.activeElement.blur();
    }
  });
}

/** Once the screen is scrolled away, the keys are the page's again. */
function screenInView() {
  const { top, bottom } = byId("glass").getBoundingClientRect();
  return (top + bottom) / 2 > 0;
}
