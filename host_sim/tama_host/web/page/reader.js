// Reads the text on the LCD to a screen reader: all of a new page, and then what a press changes.

import { word } from "./language.js";
import { SCREENS } from "./pet-words.js";
import { tell } from "./voice.js";
import { say } from "./words.js";

/** @typedef {{text: string, chosen: boolean}} Line */

const TITLE_ROWS = 9; // light text below the title's bar is what the cursor is on
const SAME_LINE_ROWS = 2;

/** @type {Line[]} */
let lines = [];
let screen = "";
let pressed = false;

/** Without a press, only a new title is told, or every ticking timer would be. */
export function notePress() {
  pressed = true;
}

/**
 * @param {string} name Of the screen.
 * @param {import("./pico.js").Drawn[]} texts
 */
export function read(name, texts) {
  const [before, opened] = [lines, name !== screen];
  screen = name;
  lines = name === "pet" ? [] : linesOf(texts); // the narrator has the words for the pet's screen
  const title = SCREENS[name] ? word(SCREENS[name]) : name;
  if (opened && lines[0]?.text !== title) tell(say("screen", title));
  const changed = lines.filter((line) => !before.some((old) => spoken(old) === spoken(line)));
  const left = before.find((line) => line.chosen);
  const moved = lines.some((line) => line.text === left?.text && !line.chosen);
  if (opened || titleOf(lines) !== titleOf(before)) tell(screenText());
  else if (pressed) tell(sentences(moved ? lines.filter((line) => line.chosen) : changed));
  if (opened || changed.length) pressed = false;
}

export const screenText = () => sentences(lines);

/** @type {(all: Line[]) => string | undefined} */
const titleOf = (all) => all[0]?.text.replace(/\d+(?!\/)/g, "");

/** @type {(line: Line) => string} */
const spoken = ({ text, chosen }) => (chosen ? say("chosen", text) : text);

/** @type {(some: Line[]) => string} */
const sentences = (some) => some.map((line) => spoken(line).replace(/([^.!?:])$/, "$1.")).join(" ");

/** In reading order. Neighbours are one line, unless only one is chosen. @param {import("./pico.js").Drawn[]} texts */
function linesOf(texts) {
  /** @type {(a: {top: number}, b: {top: number}) => boolean} */
  const level = (a, b) => Math.abs(a.top - b.top) <= SAME_LINE_ROWS;
  const sorted = [...texts].sort((a, b) => (level(a, b) ? a.left - b.left : a.top - b.top));
  /** @type {Line[]} */
  const found = [];
  for (const [index, piece] of sorted.entries()) {
    const [last, next] = [sorted[index - 1], sorted[index + 1]];
    const touches = last?.right === piece.left && level(last, piece);
    const alone = !touches && next?.left !== piece.right;
    const text = (alone && priced(piece)) || piece.text.replace(/\n/g, " ");
    if (last && level(last, piece) && last.inverted === piece.inverted) {
      found[found.length - 1].text += touches ? text : ` ${text}`;
    } else {
      found.push({ text, chosen: piece.inverted && piece.top >= TITLE_ROWS });
    }
  }
  return found
    .map((line) => ({ ...line, text: line.text.replace(/[<>]/g, "").trim() }))
    .filter((line) => line.text);
}

/** The shop draws a coin before each number. @param {import("./pico.js").Drawn} piece */
function priced({ text, top }) {
  const isPrice = screen === "shop" && /^\d+$/.test(text);
  return isPrice && say(top < TITLE_ROWS ? "purse" : "coins", text);
}
