// The spare pins that a pack uses: lamps for outputs, switches for inputs and sliders for voltages.

import { byId } from "./dom.js";
import { followLanguage, language, word } from "./language.js";

/** @typedef {[number: number, use: [kind: string, value: any]][]} Pins As in `Device.spare_pins`. */
/** @typedef {import("./language.js").Phrase} Phrase */
/** @typedef {import("./pico.js").Pico} Pico */

/** @type {Phrase} */
const TITLE = ["Spare pins", "Pines libres"];
/** @type {Phrase[]} */
const LEVELS = [
  ["low", "bajo"],
  ["high", "alto"],
];
const LED = 25;
const SUPPLY_VOLTS = 3.3;
const GAMMA = 2.2; // a light at a tenth of its power looks a third as bright

/** @type {Pins} */
let shown = [];

/** @type {(pins: Pins, pico: Pico) => void} */
export function showPins(pins, pico) {
  const kinds = (/** @type {Pins} */ some) => some.map(([number, [kind]]) => kind + number).join();
  if (kinds(pins) !== kinds(shown)) {
    byId("pins").replaceChildren(...pins.map(([number, [kind]]) => make(number, kind, pico)));
    byId("pins").hidden = !pins.length;
  }
  shown = pins;
  update();
}

/** @type {(number: number, kind: string, pico: Pico) => HTMLElement} */
function make(number, kind, pico) {
  const element = document.createElement({ input: "button", adc: "label" }[kind] ?? "div");
  const name = document.createElement("b");
  const part = document.createElement(kind === "adc" ? "input" : "i");
  name.textContent = number === LED ? "LED" : `GP${number}`;
  element.className = kind;
  element.append(name, part, document.createElement("span"));
  if (part instanceof HTMLInputElement) {
    Object.assign(part, {
      type: "range",
      max: SUPPLY_VOLTS,
      step: 0.1,
      ariaLabel: name.textContent,
    });
    part.addEventListener("input", () =>
      pico.setPin(number, (100 * part.valueAsNumber) / SUPPLY_VOLTS),
    );
  } else if (kind === "input") {
    Object.assign(element, { role: "switch", ariaLabel: name.textContent });
    element.addEventListener("click", () =>
      pico.setPin(number, element.ariaChecked === "true" ? 0 : 100),
    );
  }
  return element;
}

function update() {
  byId("pins").ariaLabel = word(TITLE);
  for (const [index, [, [kind, value]]] of shown.entries()) {
    const element = /** @type {HTMLElement} */ (byId("pins").children[index]);
    const [, part, text] = element.children;
    if (part instanceof HTMLInputElement) {
      part.valueAsNumber = value;
      text.textContent = `${value.toLocaleString(language, { minimumFractionDigits: 1 })} V`;
    } else if (kind === "neopixel") {
      part.replaceChildren(...value.map(light));
    } else if (kind === "pwm") {
      element.style.setProperty("--share", String((value[1] / 65535) ** (1 / GAMMA)));
      text.textContent = `${Math.round(value[1] / 655.35)} % ${value[0]} Hz`;
    } else {
      element.style.setProperty("--share", value);
      if (kind === "input") element.ariaChecked = String(Boolean(value));
      text.textContent = word(LEVELS[value]);
    }
  }
}

/** One of a strip. A fourth part is white. @param {number[]} parts */
function light(parts) {
  const dot = document.createElement("i");
  const seen = (/** @type {number} */ part) =>
    255 * ((part + (parts[3] ?? 0)) / 255) ** (1 / GAMMA);
  dot.style.background = `rgb(${parts.slice(0, 3).map(seen)})`;
  Object.assign(dot, { role: "img", title: parts.join(" ") });
  return dot;
}

followLanguage(update);
