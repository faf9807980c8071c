// The tour: shows a guest's month in about a minute, while the guest is still living it.

import { BUTTONS, showPressed } from "./buttons.js";
import { tone } from "./buzzer.js";
import { byId } from "./dom.js";
import { FRAME_MS, Guest } from "./guest.js";
import { petLanguage } from "./language.js";
import { show, watched } from "./lcd.js";
import { DAYS, liveMonth } from "./month.js";
import { showLight } from "./room.js";
import { tell } from "./voice.js";
import { say } from "./words.js";

/** @typedef {import("./guest.js").Frame} Frame */

const LONGEST_SKIP_MS = 200;

/** Resolves when it is over, or as soon as `signal` says so. @param {AbortSignal} signal */
export async function tour(signal) {
  const guest = new Guest(signal);
  let living = true;
  const life = guest.pico
    .start({}, { virtual: true, language: petLanguage })
    .then(() => liveMonth(guest))
    .catch((error) => signal.aborted || reportError(error))
    .finally(() => {
      living = false;
      guest.pico.stop();
    });

  /** @type {Partial<Frame>} */
  let shown = {};
  let atMs = 0;
  let before = performance.now();
  byId("day").textContent = byId("caption").textContent = "";
  while (!signal.aborted && (living || atMs < guest.film.length * FRAME_MS)) {
    const frame = guest.film[Math.floor(atMs / FRAME_MS)];
    if (frame) {
      project(frame, shown);
      shown = frame;
    }
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    // A slow computer makes the film wait for the guest, and a hidden tab pauses it.
    atMs = Math.min(atMs + Math.min(now - before, LONGEST_SKIP_MS), guest.film.length * FRAME_MS);
    before = now;
    if (!frame) tone(0);
  }
  await life;
}

/**
 * @param {Frame} frame
 * @param {Partial<Frame>} before
 */
function project(frame, before) {
  watched();
  if (frame.screen !== before.screen) show(frame.screen);
  if (frame.tone !== before.tone) tone(...frame.tone);
  showLight(frame.lit);
  for (const button of BUTTONS) showPressed(button, button === frame.pressed);
  if (frame.day !== before.day) {
    byId("day").textContent = say("day", frame.day);
    byId("month", HTMLProgressElement).value = frame.day / DAYS;
  }
  if (frame.caption !== before.caption) {
    byId("caption").textContent = say(frame.caption);
    tell(say(frame.caption));
  }
}
