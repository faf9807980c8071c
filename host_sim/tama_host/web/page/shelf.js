// Shows the pets put aside, each with its picture, its age and the date.

import { byId } from "./dom.js";
import { language } from "./language.js";
import { paint } from "./lcd.js";
import { describe, portrait } from "./saves.js";
import { say } from "./words.js";

/** @typedef {"bringBack" | "download" | "remove"} Action */
/** @typedef {Record<Action, (pet: import("./saves.js").Belongings, name: string) => void>} Actions */

/**
 * @param {import("./store.js").Shelved[]} shelf
 * @param {Actions} actions
 */
export function showShelf(shelf, actions) {
  // Its buttons are about to be replaced.
  if (byId("shelf").contains(document.activeElement)) byId("load").focus({ preventScroll: true });
  byId("aside").hidden = !shelf.length;
  byId("shelf").replaceChildren(...shelf.map((entry) => item(entry, actions)));
}

/**
 * @param {import("./store.js").Shelved} entry
 * @param {Actions} actions
 */
function item(entry, actions) {
  const { save, at: putAsideAt } = entry;
  const element = document.importNode(byId("shelved", HTMLTemplateElement).content, true);
  /** @type {(selector: string) => HTMLElement} */
  const part = (selector) => /** @type {HTMLElement} */ (element.querySelector(selector));
  const pet = describe(save);
  const name = pet?.name ?? say("unreadable");
  const at = putAsideAt ?? 1000 * (pet?.savedAtS ?? 0); // earlier pages noted no date
  const when =
    at && new Date(at).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const facts = [pet && say(pet.alive ? "aged" : "lived", age(pet.ageMin)), when];
  part("b").textContent = name;
  part("small").textContent = facts.filter(Boolean).join("\n");
  for (const action of /** @type {Action[]} */ (Object.keys(actions))) {
    const button = part(`.${action}`);
    button.textContent = say(action);
    button.setAttribute("aria-label", `${say(action)} ${name}, ${part("small").textContent}`);
    const act = () => actions[action](entry, name);
    button.onclick = action === "remove" ? () => ask(button, say("reallyRemove", name), act) : act;
  }
  if (pet) paint(/** @type {HTMLCanvasElement} */ (part("canvas")), portrait(entry));
  else part(".bringBack").remove();
  return element;
}

/**
 * Put a question in place of a button's row. It starts at No, where `confirm` would start at OK.
 * @param {HTMLElement} button
 * @param {string} question
 * @param {() => void} agree
 */
function ask(button, question, agree) {
  const row = /** @type {HTMLElement} */ (button.parentElement);
  const before = [...row.childNodes];
  const text = Object.assign(document.createElement("p"), { textContent: question, role: "alert" });
  const no = Object.assign(document.createElement("button"), { textContent: say("no") });
  const yes = Object.assign(document.createElement("button"), { textContent: say("yes") });
  no.onclick = () => {
    row.replaceChildren(...before);
    button.focus();
  };
  yes.onclick = agree;
  row.replaceChildren(text, no, yes);
  no.focus();
}

/** In its largest unit. @param {number} minutes */
function age(minutes) {
  const [unit, size] =
    minutes >= 1440 ? ["day", 1440] : minutes >= 60 ? ["hour", 60] : ["minute", 1];
  const format = new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" });
  return format.format(Math.floor(minutes / size));
}
