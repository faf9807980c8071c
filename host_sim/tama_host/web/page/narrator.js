// The headline, which says how the pet is now. News takes its place for a moment.

import { byId, setText } from "./dom.js";
import { word } from "./language.js";
import { EVENTS, STATES } from "./pet-words.js";
import { tell } from "./voice.js";
import { say } from "./words.js";

/** @typedef {import("./pico.js").View} View */

const NEWS_MS = 5000;

/** @type {import("./dom.js").Wording | undefined} */
let news;
let newsTimer = 0;
/** @type {View | undefined} */
let view;
let told = { state: "", gauges: "" };
let hushed = false;

/** The first of these that holds. @param {View} now */
function stateOf({ alive, sitter, health, mealInMs, asleep, happiness }) {
  if (!alive) return "dead";
  if (sitter) return "sitter";
  if (health === 1) return mealInMs ? "frail" : "starving";
  if (asleep) return "asleep";
  if (health === 2 && !mealInMs) return "hungry";
  return happiness <= 1 ? "bored" : "awake";
}

/** @param {View} now */
export function showState(now) {
  if (now.name !== view?.name || now.asleep !== view.asleep) news = undefined;
  view = now;
  const gauges = say("gauges", now.health, now.happiness, now.energy);
  const state = word(STATES[stateOf(now)], now.name);
  if (state !== told.state) tell(state);
  if (gauges !== told.gauges) tell(gauges);
  told = { state, gauges };
  showHeadline();
}

/** Call after `showState`. @param {Record<string, any>} event An event line of the kept pet. */
export function narrate(event) {
  const kind = event.event;
  // Opening a game counts as Play, and a press at the grave or with the sitter in is refused.
  const notCare = view?.inGame || !view?.alive || view.sitter;
  if (notCare && (kind === "played" || kind === "refused")) return;
  const detail = event.cause ?? event.button ?? event.on ?? event.granted;
  const phrase = EVENTS[`${kind} ${detail}`] ?? EVENTS[kind];
  if (phrase) {
    const figure = event.guest ?? event.days ?? event.day_hours;
    news = () => word(phrase, event.name_of_pet, figure);
    tell(news());
    clearTimeout(newsTimer);
    newsTimer = window.setTimeout(forgetNews, NEWS_MS);
    showHeadline();
  } else if (kind === "boot" || (kind === "screen" && view?.inGame)) {
    forgetNews();
  }
}

/** The pet's state and gauges, in words. */
export const summary = () => `${told.state} ${told.gauges}`;

/**
 * Say nothing of the kept pet while a guest has the screen.
 * @param {boolean} on
 */
export function hush(on) {
  hushed = on;
  forgetNews();
  tell(byId("news").textContent ?? "");
}

function forgetNews() {
  news = undefined;
  showHeadline();
}

function showHeadline() {
  if (hushed) return setText("news", () => say("guest"));
  if (!view) return setText("news", () => "");
  const [state, { name }] = [stateOf(view), view];
  const urgent = ["dead", "sitter", "frail", "starving"].includes(state);
  setText("news", (!urgent && news) || (() => word(STATES[state], name)));
}
