// The pet in words: a line of news for everyone, and its state and events for a screen reader.

import { byId } from "./dom.js";
import { word } from "./language.js";
import { EVENTS, SCREENS, STATES } from "./pet-words.js";
import { say } from "./words.js";

const GATHER_MS = 400; // a press brings several events, which are told together

/** @type {string[]} */
let untold = [];
let gauges = ""; // as they are
let toldGauges = "";
let hearts = 0;
let state = "";
let screen = "pet";
let hushed = false;

/** @param {Record<string, any>} event an event line of the kept pet */
export function narrate(event) {
  if (!event.state) return;
  const name = event.name_of_pet;
  gauges = say("gauges", event.health, event.happiness, event.energy);
  state = word(STATES[event.state], name);

  // Of all that drains or is counted, only a lost heart is worth an interruption.
  const hungrier = event.event === "level" && event.health && event.health < hearts;
  const kind = hungrier ? (event.health === 1 ? "starving" : "hungry") : event.event;
  hearts = event.health;
  const detail = event.cause ?? event.button ?? event.on ?? event.name;
  const phrase = EVENTS[`${kind} ${detail}`] ?? EVENTS[kind];
  const unlocked = kind === "screen" && screen === "lock" && event.name !== screen;
  // A press at the grave is refused too, but not for coming too soon.
  const onlyState = kind === "boot" || unlocked || (kind === "refused" && event.state === "dead");
  const news = onlyState ? state : phrase && word(phrase, name, event.days ?? event.day_hours);
  if (news) {
    if (!hushed) byId("news").textContent = news;
    tell(news);
  }
  if (kind === "screen" && event.name !== screen) {
    screen = event.name;
    tell(say("screen", SCREENS[screen] ? word(SCREENS[screen]) : screen));
  }
  if (!hushed) byId("glass").setAttribute("aria-label", `${state} ${gauges}`);
}

/**
 * Say nothing of the kept pet while a guest has the screen.
 * @param {boolean} on
 */
export function hush(on) {
  hushed = on;
  untold = [];
  byId("news").textContent = on ? say("guest") : state;
  byId("glass").setAttribute("aria-label", on ? say("guest") : `${state} ${gauges}`);
  speak(byId("news").textContent ?? "");
}

/** @param {string} text for a screen reader, now */
export function speak(text) {
  // A new node is announced even if its text is the same as the last.
  byId("spoken").replaceChildren(
    Object.assign(document.createElement("span"), { textContent: text }),
  );
}

/** @param {string} news */
function tell(news) {
  if (hushed) return;
  if (!untold.length) setTimeout(tellAll, GATHER_MS);
  untold.push(news);
}

function tellAll() {
  if (!untold.length) return;
  speak([...new Set(untold), ...(gauges === toldGauges ? [] : [gauges])].join(" "));
  toldGauges = gauges;
  untold = [];
}
